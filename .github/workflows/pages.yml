# Publishes the leaderboard at /results and the manual at /book. In the repository's settings, the source of Pages must
# be "GitHub Actions".
name: pages
on:
  push:
    branches: [main]
  workflow_dispatch:
permissions:
  contents: read
concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup update stable
      - run: cargo build --locked --release
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Build the manual
        run: |
          micromamba create -qy -p "$RUNNER_TEMP/tools" -f .ci/docs-tools.yml
          "$RUNNER_TEMP/tools/bin/mdbook" build
      - name: Draw the reports that git does not keep
        run: |
          for standings in results/*/standings.csv; do
            study=$(dirname "$standings")
            [ -e "$study/report.html" ] || target/release/crnbench report "$study" >/dev/null
          done
      - run: target/release/crnbench leaderboard site --published
      - name: Put the site together
        run: |
          # The manual also links to the study files and the scripts.
          mkdir _site
          cp -r --parents book results corpus/studies scripts _site
          echo '<!DOCTYPE html><title>crnbench</title><meta http-equiv="refresh" content="0; url=results/">' >_site/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
