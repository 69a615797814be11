name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  # The builds below use the oldest Python that the game supports.
  newest-python:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - uses: actions/setup-python@v6
        with:
          python-version: "3.15"

      - run: python3 tools/do.py check

  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build needs a C library as new as its builder's, so the builder is an old one.
          - { name: linux, runner: ubuntu-latest, container: "python:3.11-bookworm" }
          - { name: windows, runner: windows-latest }
          - { name: macos, runner: macos-latest }
    defaults:
      run:
        shell: bash
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"

      - name: Test
        if: runner.os == 'Linux'
        run: bash .ci/run

      - name: Test
        if: runner.os != 'Linux'
        run: python3 tools/do.py check

      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress

      - name: Build
        run: python3 tools/do.py build

      - name: Smoke-test the build
        run: python3 tools/do.py run tools.packaging.smoke

      - name: Install, upgrade and remove
        if: runner.os == 'Windows'
        run: python3 tools/do.py run tools.packaging.installer_check

      - uses: actions/upload-artifact@v6
        with:
          name: calculation-qt-${{ matrix.name }}
          path: |
            dist/*.tar.xz
            dist/*.deb
            dist/SHA256SUMS
            dist/windows/*.zip
            dist/windows/*-setup.exe
            dist/windows/SHA256SUMS
          if-no-files-found: error
          compression-level: 0
