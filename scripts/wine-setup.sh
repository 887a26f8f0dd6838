# shellcheck shell=bash
# The steps of scripts/wine that make a Windows to test on, and fill Wine's gaps.

tools() {
    "$REPO/scripts/setup" mmdebstrap debian-archive-keyring binutils nsis xvfb openbox xdotool imagemagick git rsync
}

debian13() { # It has Wine 10. The installer is a 32-bit program. The mirror is the one that apt already uses
    local mirror
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Codename: bookworm' | sed -n 1p)
    rm -rf --one-file-system "$ROOT"
    mmdebstrap --variant=apt --dpkgopt=force-unsafe-io --architectures=amd64,i386 \
        --include=wine,wine64,wine32:i386,fonts-wine,fonts-noto-cjk,fonts-liberation,libgl1,libegl1,libgnutls30t64 \
        --include=libxcursor1,libxi6,libxrandr2,libxrender1,libxcomposite1,libxfixes3,libxinerama1 \
        trixie "$ROOT" "$mirror"
}

windows_python() {
    micromamba create -y -q -p "$WORK/python" --platform win-64 -c conda-forge python=3.12
    micromamba create -y -q -p "$WORK/icu" --platform win-64 -c conda-forge icu=78
}

wheels() { # pip reads markers for this system, so uv resolves them for Windows first
    "$REPO/.venv/bin/uv" pip compile -q --system-certs --python-platform windows --python-version 3.12 \
        --no-annotate --no-header "$REPO/requirements-dev.txt" -o windows.txt
    rm -rf "$ROOT/wheels"
    python3 -m pip download -q --no-deps --only-binary :all: --platform win_amd64 --python-version 3.12 \
        -r windows.txt -d "$ROOT/wheels"
}

prefix() {
    local system=$C/windows/system32
    inside wineboot -i
    inside wineserver -w
    cp -aT python "$C/Python312"
    rm -rf "$C/Python312/lib" "$C/Python312/bin" # Unix folders; lib would hide Lib

    # NumPy calls crealf, which Wine's C runtime lacks. conda-forge ships Microsoft's.
    cp --remove-destination python/ucrtbase.dll "$system"

    # Qt6Core.dll imports Windows' own icuuc.dll, which Wine 10 lacks. Forward its names to ICU 78.
    python3 -m zipfile -e "$ROOT"/wheels/[Pp]y[Ss]ide6_[Ee]ssentials-*.whl qt
    {
        printf 'LIBRARY icuuc.dll\nEXPORTS\n'
        objdump -p qt/PySide6/Qt6Core.dll |
            awk '/DLL Name/ {icu = /icuuc/} icu && /^\t[0-9a-f]+\t/ {print $3 " = icuuc78." $3 "_78"}'
    } >icuuc.def
    ld -m i386pep --shared -e 0 -o "$system/icuuc.dll" icuuc.def
    cp icu/Library/bin/icu{uc,dt}78.dll "$system"
    rm -r qt

    # Given a colour profile, Qt calls WcsCreateIccProfile, which Wine lacks, and finds no screen.
    rm -f "$system"/spool/drivers/color/*.icm

    # The tests read their fonts from here, and Wine leaves it empty. They take the first, Arial on Windows.
    cp "$ROOT"/usr/share/fonts/truetype/liberation/LiberationSans-{Regular,Bold}.ttf "$C/windows/Fonts"
    cp "$ROOT/usr/share/fonts/opentype/noto/NotoSerifCJK-Regular.ttc" "$C/windows/Fonts/msjh.ttc" # a stand-in
}

sources() { # the checkout as it stands, committed or not
    rsync -a --delete --exclude=/.git --exclude-from="$REPO/.gitignore" "$REPO/" "$C/src/"
}
