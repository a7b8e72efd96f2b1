name: CI

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12 # The package runs on no older glibc than the one it was built with.
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: chown -R root . # Git will not clone from a folder that another user owns.
      - run: bash .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: Linux
          path: dist/*.tar.gz
          if-no-files-found: error

  other:
    name: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
            program: dist/hangman-gui/hangman-gui.exe
          - os: macos-latest
            program: dist/Cheating Hangman.app/Contents/MacOS/hangman-gui
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash # Unlike PowerShell, it waits for a windowed program's exit status.
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install -r packaging/requirements-dev.txt
      - run: python -m pytest
        env:
          QT_QPA_FONTDIR: ${{ runner.os == 'Windows' && 'C:/Windows/Fonts' || '' }} # Offscreen finds none there.
      - run: python -m PyInstaller --noconfirm --clean packaging/hangman-gui.spec
      - run: '"${{ matrix.program }}" --self-test'
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: |
            dist/*.zip
            dist/*.tar.gz
          if-no-files-found: error
