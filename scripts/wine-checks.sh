# shellcheck shell=bash
# The steps of scripts/wine that test the app. Each stops at its first failing line.

USER_FILES=$C/users/teacher/AppData
INSTALLED=$USER_FILES/Local/Programs/Next\ Word\ Lab
SAVED=$USER_FILES/Local/next-word-lab
PROGRAM='C:\users\teacher\AppData\Local\Programs\Next Word Lab\next-word-lab.exe'
SHORTCUT=$USER_FILES/Roaming/Microsoft/Windows/Start\ Menu/Programs/Next\ Word\ Lab.lnk
QUESTION='What is the capital of France?'

fails() { if "$@"; then return 1; fi; }
window() { timeout 120 xdotool search --sync --onlyvisible --name 'Next Word Lab$' | sed -n 1p; }
close_window() { xdotool windowactivate --sync "$1" key alt+F4; inside wineserver -w; }
users_work() { find "$SAVED" "$INSTALLED/models/Own" -type f -exec sha256sum {} + | sort; }

# Debian's NSIS stands in for the one that scripts\bundle would find on Windows.
installer() {
    makensis -V2 "$C/src/resources/bundle/installer.nsi"
    mv "$C"/src/dist/*-setup.exe "$OUT/$1"
    ln -f "$OUT/$1" "$C/$1"
}

run() {
    cmd 'scripts\run.cmd --export -' >"$OUT/run.csv"
    grep '^cat,3,' "$OUT/run.csv"
}

tests() { cmd 'scripts\test.cmd -q'; }

bundle() {
    rm -rf "$C/src/dist"
    cmd 'scripts\bundle.cmd'
    cp "$C"/src/dist/*.zip "$OUT"
    installer setup.exe
}

packaged() { # Installing as a tool needs git and the network, so it is left out
    cmd 'scripts\test.cmd -q -m packaged --deselect tests/test_packaging.py::test_it_installs_as_a_tool'
}

classroom() {
    local folder
    folder=$(cd "$REPO" && .venv/bin/python -c 'from tests.support import *; print(real_model("Granite-4.0-350M"))')
    mkdir -p "$ROOT/models/Granite-4.0-350M"
    mount --bind -o ro "$folder" "$ROOT/models/Granite-4.0-350M"
    cmd 'scripts\bundle.cmd --model Z:\models\Granite-4.0-350M'
    installer classroom-setup.exe
}

install() { # Silently, then open a lesson as a double click does
    local key shown code=0
    rm -rf "$INSTALLED" "$SAVED"
    inside wine 'C:\setup.exe' /S
    [[ -f $SHORTCUT ]]
    inside wine reg query 'HKCU\Software\Classes\.txt\OpenWithProgids' /v NextWordLab.Text
    for key in .nextword NextWordLab.Lesson; do # Windows reads a user's file types too; Wine does not
        inside wine reg copy "HKCU\\Software\\Classes\\$key" "HKLM\\Software\\Classes\\$key" /s /f
    done
    cp "$C/src/tests/data/version-1.nextword" "$C/第一課 a.nextword"
    inside wine start 'C:\第一課 a.nextword'
    shown=$(window)
    sleep 8
    import -frame -window "$shown" "$OUT/lesson.png"
    inside wine 'C:\setup.exe' /S || code=$? # while the app is open
    [[ $code == 2 && -f $INSTALLED/_internal/base_library.zip ]]
    close_window "$shown"
    grep -r 第一課 "$SAVED" --files-with-matches
    [[ ! -e $SAVED/errors.log ]]
}

upgrade() { # To the classroom edition
    mkdir -p "$INSTALLED/models"
    cp -rT "$C/src/tests/data/tiny-models/gpt2" "$INSTALLED/models/Own"
    touch "$INSTALLED/_internal/outdated.dll"
    users_work >work.txt
    inside wine 'C:\classroom-setup.exe' /S
    [[ ! -e $INSTALLED/_internal/outdated.dll ]]
    users_work | diff work.txt -
}

answer() {
    rm -f "$C/answer.txt"
    inside wine "$PROGRAM" --ask "$QUESTION" --temperature 0 --export 'C:\answer.txt'
    cp "$C/answer.txt" "$OUT"
    grep Paris "$OUT/answer.txt"
}

# NAME LOCALE SECONDS ARGUMENT...: the app as it starts from the desktop, in the system's language.
picture() {
    local shown
    rm -rf "$C/fresh"
    inside LC_ALL="$2.UTF-8" NEXT_WORD_LAB_HOME='C:\fresh' wine start "$PROGRAM" "${@:4}"
    shown=$(window)
    sleep "$3"
    import -frame -window "$shown" "$OUT/$1.png"
    close_window "$shown"
    [[ ! -e $C/fresh/errors.log ]]
}

screenshots() {
    local scale locale
    for scale in 150 100; do
        inside wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d $((96 * scale / 100)) /f
        inside wineserver -w
        for locale in en_US zh_CN zh_TW; do picture "$locale-$scale" $locale 4; done
    done
    picture question en_US 20 --ask "$QUESTION"
    picture error zh_TW 1 missing.txt
    picture help en_US 1 --help
    inside LC_ALL=zh_TW.UTF-8 wine start 'C:\setup.exe'
    sleep 8
    import -frame -window "$(xdotool getactivewindow)" "$OUT/installer.png"
    inside wineserver -k
}

uninstall() {
    users_work >work.txt
    inside wine "${PROGRAM%\\*}\\uninstall.exe" /S
    inside wineserver -w
    users_work | diff work.txt -
    [[ $(ls -A "$INSTALLED") == models && $(ls -A "$INSTALLED/models") == Own && ! -e $SHORTCUT ]]
    fails inside wine reg query 'HKCU\Software\Classes\.nextword'
    fails inside wine reg query 'HKCU\Software\Classes\.txt\OpenWithProgids' /v NextWordLab.Text
}
