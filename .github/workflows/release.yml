# On a tag such as v1.2.0, once every check has passed: the command for each system as a draft
# release, and the app on GitHub Pages.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's packages.
    container:
      image: node:24-bookworm
      options: --init --shm-size 2g
    steps:
      - uses: actions/checkout@v7
      - name: The tag is the version in Cargo.toml
        run: grep --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: .github/install-rust
      - run: .ci/run
      # The app that is published is the very one that was tested.
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/app

  pack:
    needs: check
    strategy:
      matrix:
        include:
          # A program needs the C library that it was built with, or a later one. So Linux builds
          # in Ubuntu 22.04, which has the glibc 2.35 that docs/downloads.md names.
          - os: ubuntu-24.04
            image: buildpack-deps:jammy
            target: x86_64-unknown-linux-gnu
          - os: ubuntu-24.04-arm
            image: buildpack-deps:jammy
            target: aarch64-unknown-linux-gnu
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.image }}
    env:
      # So that Windows needs no Visual C++ runtime installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -Ctarget-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
      - if: matrix.image
        run: .github/install-rust
      - run: rustup update stable --no-self-update
      - run: rustup target add ${{ matrix.target }}
      - run: cargo xtask pack ${{ matrix.target }}
      - if: matrix.image
        run: .ci/glibc target/release/dicecup
      - uses: actions/upload-artifact@v7
        with:
          name: package-${{ matrix.target }}
          path: target/dist/*

  release:
    needs: pack
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --verify-tag dicecup-*
        env:
          GH_TOKEN: ${{ github.token }}

  app:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
