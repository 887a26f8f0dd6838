name: Test and bundle

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH" .ci/run
      - if: runner.os == 'macOS'
        run: scripts/test && scripts/bundle && scripts/test -m packaged
      - if: runner.os == 'Windows'
        shell: cmd
        run: call scripts\test && call scripts\bundle && call scripts\test -m packaged
      - uses: actions/upload-artifact@v4
        with:
          name: next-word-lab-${{ runner.os }}
          path: dist/next-word-lab-*
