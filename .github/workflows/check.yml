name: check
on:
  pull_request:
  push:
    branches: [main]
permissions:
  contents: read

jobs:
  subjects:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          # --since needs the commit at which the branch left its base.
          fetch-depth: 0
      - run: rustup update stable
      - run: cargo run --locked --release -- corpus check --corpus corpus --since "origin/$GITHUB_BASE_REF"

  all:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      # The lints are those of the oldest Rust that is supported.
      - run: rustup default 1.95.0
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run
