# On a tag such as v1.2.0, once every check has passed and every system is packed: a release with the
# downloads, a container image, and the app on GitHub Pages.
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
        env:
          DICECUP_APP_SERVER: ${{ vars.DICECUP_APP_SERVER }}
      # The app that is published is the very one that was tested.
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/app

  pack:
    needs: check
    strategy:
      matrix:
        include:
          # With musl, a Linux download needs no C library.
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    env:
      # So that Windows needs no Visual C++ runtime installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -Ctarget-feature=+crt-static
      CC_aarch64_unknown_linux_musl: musl-gcc
    steps:
      - uses: actions/checkout@v7
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y musl-tools
      - run: rustup update stable --no-self-update
      - run: rustup target add ${{ matrix.target }}
      - run: cargo xtask pack ${{ matrix.target }}
      - if: runner.os == 'Linux'
        run: .ci/try-package target/dist/*.tar.gz
      - uses: actions/upload-artifact@v7
        with:
          name: package-${{ matrix.target }}
          path: target/dist/*

  release:
    needs: pack
    runs-on: ubuntu-latest
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
          path: dist
      - name: Publish the image, and name it in the Compose file
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}
          version=${GITHUB_REF_NAME#v}
          .ci/image dicecup dist/*-linux-musl.tar.gz
          echo "$GH_TOKEN" | buildah login --username "$GITHUB_ACTOR" --password-stdin "${image%%/*}"
          for tag in "$version" latest; do
            buildah manifest push --all dicecup "docker://$image:$tag"
          done
          sed "s|build: \.|image: $image:$version|" compose.yaml >dist/compose.yaml
      - name: Publish the downloads
        run: |
          awk '/^## / { releases++; next } releases == 1' CHANGELOG.md >notes.md
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file notes.md dist/*

  app:
    needs: release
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
