name: CI

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

defaults:
  run:
    shell: bash # Unlike PowerShell, it waits for a windowed program's exit status.

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12 # The package runs on no older glibc than the one it was built with.
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v7
      - run: chown -R root . # Git will not clone from a folder that another user owns.
      - run: bash .ci/run
      - run: make deb
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: |
            dist/*.tar.gz
            dist/*.deb
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: choco install nsis --no-progress
      - run: python packaging/build_windows.py
      - run: build/windows/dist/hangman-gui/hangman-gui.exe --self-test
      - run: build/windows/venv/Scripts/python.exe -m pytest
        env:
          QT_QPA_FONTDIR: C:/Windows/Fonts # Offscreen, Qt finds no font by itself.
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: |
            dist/*-setup.exe
            dist/*.zip
          if-no-files-found: error

  macos:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel] # Most wheels are for one processor, so each has its own image.
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: make test package
      - run: '"dist/Cheating Hangman.app/Contents/MacOS/hangman-gui" --self-test'
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: dist/*.dmg
          if-no-files-found: error

  release:
    # A system whose job failed has uploaded nothing. Running that job again adds its download.
    if: ${{ !cancelled() && startsWith(github.ref, 'refs/tags/v') }}
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Check that the tag is the program's version
        run: ls hangman-gui[-_]"${GITHUB_REF_NAME#v}"[-_]*
      - run: sha256sum hangman-gui* >SHA256SUMS
      - name: Publish
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber hangman-gui* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
