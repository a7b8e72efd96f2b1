#!/bin/bash
# Run a command with a fresh Wine at hand, and a Windows Python with the pinned packages in $WINDOWS_PYTHON.
# Both are made once, in the user's cache, and again when this file or the pins change.
# Usage: bash packaging/windows/wine.sh COMMAND...
set -euo pipefail
packaging=$(realpath "$(dirname "$0")/..")
cache=${XDG_CACHE_HOME:-$HOME/.cache}/hangman-gui/windows
python=$cache/python
icu=78

export LANG=C.UTF-8 WINEARCH=win64 WINEDEBUG=-all WINDOWS_PYTHON=$python/python.exe
export WINEPATH="Z:$python;Z:$python/Library/bin"
WINEPATH=${WINEPATH//\//\\}
# No offer to fetch Mono or Gecko, no crash dialog and no entry in the Linux menu. Our mscms is used (see below),
# and Microsoft's C runtime where there is one, since importing numpy crashes with Wine's.
export WINEDLLOVERRIDES='mscoree,mshtml=;winedbg.exe,winemenubuilder.exe=d;mscms=n;ucrtbase=n,b'
unset DISPLAY WAYLAND_DISPLAY

conda_create() { # FOLDER PACKAGE...
    if ! command -v micromamba >/dev/null; then
        echo "micromamba is needed, to fetch a Python for Windows. It is one file, to put on your PATH:" >&2
        echo "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html" >&2
        exit 1
    fi
    micromamba create --quiet --yes --root-prefix "$cache/mamba" --platform win-64 \
        --override-channels --channel conda-forge --prefix "$@"
}

make_python() {
    conda_create "$python" python=3.11
    # pip judges markers by the system that it runs on, so those for Windows are taken off.
    sed '/python_version >=/d; s/;.*//; /^-r /d' "$packaging"/requirements-{run,dev}.txt >requirements.txt
    "$packaging/../.venv/bin/python" -m pip install --quiet --disable-pip-version-check --upgrade --no-compile \
        --target "$python/Lib/site-packages" --platform win_amd64 --python-version 3.11 --only-binary :all: \
        --requirement requirements.txt
}

# Link a DLL that only forwards its exports, which are read from the input as "NAME = TARGET".
# It goes in system32, from which PyInstaller bundles nothing.
link_dll() { # NAME
    { printf 'LIBRARY %s.dll\nEXPORTS\n' "$1" && cat; } >exports.def
    printf '.globl return_zero\nreturn_zero: xor %%eax, %%eax\nret\n' | as -o code.o
    objcopy --output-target pe-x86-64 code.o code.obj
    rm -f "$system32/$1.dll"
    ld -m i386pep --shared --entry 0 -o "$system32/$1.dll" code.obj exports.def
}

# Wine 8 lacks three parts of Windows 10 that the program's libraries call.
make_prefix() {
    export WINEPREFIX=$cache/prefix
    system32=$WINEPREFIX/drive_c/windows/system32
    timeout 600 wine winecfg -v win10 </dev/null &>wine.log || { cat wine.log >&2 && exit 1; }
    wineserver --wait

    # Qt Core calls the system's ICU, whose names have no version.
    conda_create "$cache/icu" --no-deps "icu=$icu"
    cp "$cache"/icu/Library/bin/icu{uc,dt}$icu.dll "$system32"
    objdump --private-headers "$python/Lib/site-packages/PySide6/Qt6Core.dll" |
        sed -n '/DLL Name: icuuc.dll/,/^$/p' | grep -oE '\<(u|ucnv|UCNV)_\w+$' |
        sed "s/.*/& = icuuc$icu.&_$icu/" | link_dll icuuc
    # Rust, in python-calamine, takes its random numbers from here.
    echo 'ProcessPrng = advapi32.SystemFunction036' | link_dll bcryptprimitives
    # Without these, Qt finds no screen. An offscreen test does not notice.
    printf '%s = return_zero\n' {GetColorProfileFromHandle,CloseColorProfile,WcsCreateIccProfile,OpenColorProfileW} |
        link_dll mscms
}

# Run make_PART, unless it was last made from the same input.
update() { # PART
    local inputs
    inputs=$(sha256sum)
    [ "$inputs" = "$(cat "$cache/$1.made" 2>/dev/null)" ] && return
    echo "Making $cache/$1"
    rm -rf "${cache:?}/$1" "$cache/$1.made"
    (cd "$scratch" && "make_$1")
    echo "$inputs" >"$cache/$1.made"
}

scratch=$(mktemp -d)
export WINEPREFIX=$scratch/prefix
trap '{ wineserver --kill && wineserver --wait; } 2>/dev/null || true; rm -rf "$scratch"' EXIT
mkdir -p "$cache"
cat "$0" "$packaging"/requirements-*.txt | update python
{ cat "$0" && grep PySide6 "$packaging/requirements-run.txt" && wine --version 2>/dev/null; } | update prefix

cp -a "$cache/prefix" "$WINEPREFIX"
# Wine's services hold on to the output of whichever program starts them, so they are started here.
{ wineserver --persistent && timeout 600 wine wineboot; } </dev/null &>/dev/null
# Python under Wine can write to a pipe, but not to a file.
"$@" </dev/null 2>&1 | cat
