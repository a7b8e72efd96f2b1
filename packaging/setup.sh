#!/bin/sh
# Install what a job needs and does not have yet: Debian's packages, then the pinned ones in .venv.
# Usage: sh packaging/setup.sh run|test|bench|package|test-package|deb|test-deb|windows|test-windows|wordlists|ci
set -eu
cd "$(dirname "$0")/.."
python=${PYTHON:-python3}

qt="libgl1 libegl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon0 fonts-dejavu-core
    libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0 libwayland-cursor0"
desktop="git xvfb openbox xdotool weston desktop-file-utils libglib2.0-bin shared-mime-info"
dictionaries="wfrench wngerman wspanish hunspell-en-us kdeedu-kvtml-data"
word_sources="scowl wordnet-base wordnet-sense-index unicode-cldr-core npm
    $(sed 's/[a-z]*-[a-z]*/dict-freedict-&/g' wordlists/scripts/dictionaries.txt)"
wine="wine wine64 fonts-wine fonts-liberation fonts-dejavu-core binutils"
pins=dev
case $1 in
    run) wanted=$qt pins=run ;;
    test) wanted=$qt ;;
    bench) wanted="$qt g++ wamerican-insane scowl" pins=bench ;;
    package) wanted="$qt binutils libpython3-dev" ;;
    test-package) wanted="$qt $desktop" ;;
    wordlists) wanted=$word_sources pins=wordlists ;;
    deb) wanted="$qt help2man patchelf" ;;
    test-deb) wanted="$qt $desktop debootstrap lintian appstream" ;;
    windows) wanted="$wine nsis" ;;
    test-windows) wanted="$wine $desktop" ;;
    ci) wanted="$qt make binutils libpython3-dev $desktop $dictionaries" ;;
    *) echo "There is no job called $1." >&2 && exit 2 ;;
esac

apt_install() {
    $sudo apt-get update -qq || true # One unreachable source need not stop the rest.
    $sudo env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq -o DPkg::Lock::Timeout=120 --no-install-recommends "$@"
}

if command -v dpkg-query >/dev/null; then
    [ -x .venv/bin/pip ] || "$python" -c "import ensurepip" 2>/dev/null || wanted="$wanted python3-venv"
    # A package that a later release renamed still provides its old name.
    present=" $(dpkg-query -Wf '${db:Status-Status} ${Package} ${Provides}\n' | grep ^installed | tr ',\n' '  ')"
    missing=
    for name in $wanted; do
        case $present in *" $name "*) ;; *) missing="$missing $name" ;; esac
    done
    if [ "$missing" ]; then
        echo "Installing$missing"
        if [ "$(id -u)" = 0 ]; then sudo=; else sudo=sudo; fi
        # shellcheck disable=SC2086
        if ! { $sudo true && apt_install $missing; }; then
            printf '\nAsk an administrator to run this, then try again:\n\n' >&2
            printf '    sudo apt-get update && sudo apt-get install%s\n\n' "$missing" >&2
            exit 1
        fi
    fi
fi

if ! { [ -x .venv/bin/python ] && [ -x .venv/bin/pip ]; }; then
    "$python" -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed.")'
    "$python" -m venv --clear .venv
fi
if ! cat packaging/requirements-*.txt | cmp -s - ".venv/$pins.installed"; then
    echo "Installing packaging/requirements-$pins.txt into .venv"
    .venv/bin/python -m pip install --quiet --disable-pip-version-check -r "packaging/requirements-$pins.txt"
    cat packaging/requirements-*.txt | tee .venv/run.installed >".venv/$pins.installed"
fi
