name: Test and bundle

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
        include:
          # A bundle runs on no C library older than the one that it was built with.
          - os: ubuntu-24.04
            container: python:3.11-bookworm
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: git config --global --add safe.directory '*' && .ci/run
      - if: runner.os == 'macOS'
        run: scripts/test && scripts/bundle && scripts/test -m packaged
      - if: runner.os == 'Windows'
        run: choco install nsis --no-progress --yes
      - if: runner.os == 'Windows'
        shell: cmd
        run: call scripts\test && call scripts\bundle && dir dist\*-setup.exe && call scripts\test -m packaged
      - uses: actions/upload-artifact@v4
        with:
          name: next-word-lab-${{ runner.os }}
          path: dist/next-word-lab-*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Check that the tag is the app's version
        run: ls dist/next-word-lab-"${GITHUB_REF_NAME#v}"-*-setup.exe
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
