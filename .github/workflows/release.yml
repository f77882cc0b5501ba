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
          # A Linux build runs only where the C library is at least as new as the builder's.
          - { os: ubuntu-22.04, command: dist/cavoke/cavoke, download: "dist/*.tar.gz" }
          - { os: windows-latest, command: dist/cavoke/cavoke.exe, download: "dist/*.exe" }
          - { os: macos-latest, command: dist/Cavoke.app/Contents/MacOS/cavoke, download: "dist/*.dmg" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      # Line endings are part of a game's hash.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install --constraint requirements.txt --editable ".[standalone]"
      - run: python -m launcher.system.libraries
      - if: runner.os == 'Windows'
        run: choco upgrade innosetup --yes --no-progress
      - run: python resources/packaging/build.py
      - run: python -m tests.packaging.trial "${{ matrix.command }}"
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
