name: Publish

on:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

jobs:
  site:
    if: github.ref_type == 'branch'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable
      - run: scripts/web --build --site "$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url)"
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/web
      - id: deploy
        uses: actions/deploy-pages@v5

  package:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup update stable
      - run: python scripts/package
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: target/package/*

  linux:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    # An old Linux, because a program runs only where the C library is as new as its builder's.
    container: ubuntu:22.04
    steps:
      - run: apt-get update && apt-get install -y ca-certificates curl git python3
      - run: |
          curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - uses: actions/checkout@v6
      - run: scripts/package
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: target/package/*

  release:
    needs: [package, linux]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
