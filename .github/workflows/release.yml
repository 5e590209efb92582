name: Release

on:
  push:
    tags: ["v*"]
  # By hand, it builds and checks everything, and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  program:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, archive: carnet-windows.zip }
          - { os: macos-latest, archive: carnet-macos-apple.zip }
          - { os: macos-15-intel, archive: carnet-macos-intel.zip }
          # The program runs on this system's glibc and newer ones.
          - { os: ubuntu-22.04, archive: carnet-linux.tar.gz }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      ARCHIVE: ${{ matrix.archive }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python scripts/support/app_build.py dist/carnet
      # An artifact would lose the executable bit and the links, so the archive is made here.
      - name: Pack, and unpack as a family would
        working-directory: dist
        run: |
          mkdir unpacked
          case $RUNNER_OS in
            Windows) 7z a "$ARCHIVE" carnet; 7z x "$ARCHIVE" -ounpacked ;;
            macOS) ditto -c -k --keepParent carnet "$ARCHIVE"; ditto -x -k "$ARCHIVE" unpacked ;;
            Linux) tar -czf "$ARCHIVE" carnet; tar -xzf "$ARCHIVE" -C unpacked ;;
          esac
      - name: Start it, and play a move
        run: python scripts/support/app_check.py --compiled dist/unpacked/carnet
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.archive }}
          path: dist/${{ matrix.archive }}
          if-no-files-found: error

  compiled-wheels:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install cibuildwheel==4.4.0
      - run: python -m cibuildwheel --output-dir dist
      - uses: actions/upload-artifact@v6
        with:
          name: wheels-${{ matrix.os }}
          path: dist/*.whl
          if-no-files-found: error

  plain-wheel:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: pipx run build
      - name: The tag names this version
        if: github.event_name == 'push'
        run: ls "dist/carnet_de_cartes-${GITHUB_REF_NAME#v}.tar.gz"
      - uses: actions/upload-artifact@v6
        with:
          name: plain-wheel
          path: dist/*
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: [test, program, compiled-wheels, plain-wheel]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
