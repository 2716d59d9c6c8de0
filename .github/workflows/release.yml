name: Release

on:
  push:
    tags: ["v*"]
  # A rehearsal: it builds everything, and drafts no release.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Compare the tag with Cargo.toml
        if: github.event_name == 'push'
        run: |
          version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml)
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml says $version."
            exit 1
          fi

  ci:
    needs: version
    uses: ./.github/workflows/ci.yml

  binary:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        # On Debian 12, since a binary built with the runner's newer glibc would not start there.
        include:
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04, container: "rust:1.95-bookworm" }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04-arm, container: "rust:1.95-bookworm" }
          - { target: x86_64-pc-windows-msvc, runner: windows-2025 }
          - { target: aarch64-apple-darwin, runner: macos-15 }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    env:
      RUSTUP_TOOLCHAIN: "1.95"
      # So that Windows needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      # Not TARGET, which build scripts read.
      TRIPLE: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update --target "$TRIPLE"
      - run: cargo build --locked --profile dist --target "$TRIPLE"
      - run: .ci/archive "$TRIPLE" "target/$TRIPLE/dist" target/archives
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: target/archives
          if-no-files-found: error

  image:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        include:
          - { arch: amd64, runner: ubuntu-24.04 }
          - { arch: arm64, runner: ubuntu-24.04-arm }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    env:
      ARCH: ${{ matrix.arch }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # The name under which deploy/compose.yaml looks for it.
      - run: docker build --tag yaht6-bot .
      - run: docker run --rm --network none yaht6-bot --version
      - run: docker save yaht6-bot | gzip > "yaht6-image-$ARCH.tar.gz"
      - uses: actions/upload-artifact@v6
        with:
          name: image-${{ matrix.arch }}
          path: yaht6-image-*.tar.gz
          if-no-files-found: error

  draft:
    if: github.event_name == 'push'
    needs: [ci, binary, image]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum yaht6-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes yaht6-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
