name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - run: bash .ci/run

  site:
    runs-on: ubuntu-24.04
    # Ubuntu has Chromium and Firefox only as snaps.
    container:
      image: rust:1.95.0-bookworm
      options: --init --shm-size 2g
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: bash .ci/run --site

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An older C library than the runner's, so that the program starts on more systems.
          - { os: ubuntu-24.04, container: "rust:1.95.0-bookworm" }
          - { os: windows-latest }
          - { os: macos-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      # So that it starts without the Visual C++ Redistributable.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - if: runner.os == 'Linux'
        run: apt-get update && apt-get install -y libasound2-dev
      - run: cargo test --locked --features sound
      - run: cargo build --locked --release --features sound
      - name: Pack
        run: |
          mkdir baby-shark
          cp README.md LICENSE-* "target/release/baby-shark${{ runner.os == 'Windows' && '.exe' || '' }}" baby-shark
          scripts/notices >baby-shark/NOTICES.txt
          tar -czf "baby-shark-$RUNNER_OS-$RUNNER_ARCH.tar.gz" baby-shark
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: "*.tar.gz"

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [checks, site, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}
