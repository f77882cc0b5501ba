# Builds the downloads for each system, tries them, and on a version tag drafts a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  standalone:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-latest
            # A Linux build runs only where the C library is at least as new as the builder's.
            container: ubuntu:22.04
            trial: tests.packaging.trial dist/cavoke/cavoke
            download: dist/*.tar.gz
          - os: windows-latest
            trial: tests.packaging.installer dist
            download: dist/*.exe
          - os: macos-latest
            trial: tests.packaging.trial dist/Cavoke.app/Contents/MacOS/cavoke
            download: dist/*.dmg
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - if: runner.os == 'Linux'
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends ca-certificates git binutils \
            libexpat1 libreadline8 libsqlite3-0 xvfb openbox wmctrl x11-utils xdotool
      - if: runner.os == 'Windows'
        shell: powershell
        run: |
          choco install nsis --yes --no-progress
          Set-DisplayResolution -Width 1920 -Height 1080 -Force
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install --constraint requirements.txt --editable ".[dev,standalone]"
      - run: python -m launcher.system.libraries
      - run: python resources/packaging/build.py
      - run: python -m ${{ matrix.trial }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: ${{ matrix.download }}
          if-no-files-found: error

  wheel:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: make .venv/installed
      - run: .venv/bin/python -m launcher.system.libraries --offscreen
      - run: make wheel-check
      - run: .venv/bin/python -m pip wheel --no-deps --wheel-dir dist .
      - uses: actions/upload-artifact@v4
        with:
          name: wheel
          path: dist/*.whl
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [standalone, wheel]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum -- cavoke* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --title "Cavoke $GITHUB_REF_NAME" -- *
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
