# Runs the tests on each system.
name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # The tests make network namespaces.
      options: --privileged --init
    timeout-minutes: 45
    steps:
      # Without git, the next step would download an archive.
      - run: apt-get update -qq && apt-get install -y -qq ca-certificates git curl bzip2
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD"
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
          post-cleanup: none
      - run: .ci/run

  others:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
      - run: python -m pip install --constraint requirements.txt --editable ".[dev,standalone]"
      - run: cavoke doctor
      - run: python -m pytest -n auto --dist loadfile --ignore tests/windows
      # These use the mouse, so nothing else may have a window meanwhile.
      - if: runner.os == 'Windows' && !cancelled()
        shell: powershell
        run: |
          Set-DisplayResolution -Width 1920 -Height 1080 -Force
          python -m pytest tests/windows
