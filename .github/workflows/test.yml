name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - name: Test
        if: runner.os != 'Windows'
        run: cargo test --locked
      - name: Test the screens in a console, and all that needs no terminal
        if: runner.os == 'Windows'
        run: |
          cargo test --locked --package damier-rules --package damier-record --package damier-engine --package damier-app
          cargo test --locked --package damier --bins
          cargo test --locked --package damier --test program -- console:: line_mode:: questions::
      - name: Compile the benchmark and the tools
        run: cargo check --workspace --all-targets --locked

  oldest-rust:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - name: Test with the version that Cargo.toml declares
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"$/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal
          cargo "+$version" test --locked
