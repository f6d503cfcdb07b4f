# Checks the leaderboard's entries that a pull request adds or changes.
name: entries
on:
  pull_request:
    paths: ["results/entries/**"]
permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
        with:
          # HEAD merges the pull request into its base, which is its first parent.
          fetch-depth: 2
          persist-credentials: false
      # The judge and the corpus come from the base, so that a pull request cannot change what judges it.
      - run: git worktree add --detach "$RUNNER_TEMP/base" HEAD^1
      - run: rustup update stable && cargo build --locked --release
        working-directory: ${{ runner.temp }}/base
      - name: Judge the stored answers, on the stored faults and on fresh ones
        shell: bash
        run: |
          git diff -z --name-only --no-renames HEAD^1 HEAD -- results/entries | cut -z -d / -f 1-4 | sort -zu >"$RUNNER_TEMP/changed"
          entries=()
          while IFS= read -r -d '' entry; do
            # An entry that the pull request removes needs no check.
            if [ -e "$entry" ]; then entries+=("$entry"); fi
          done <"$RUNNER_TEMP/changed"
          if [ "${#entries[@]}" -gt 0 ]; then
            "$RUNNER_TEMP/base/target/release/crnbench" leaderboard check --fresh-seed "$GITHUB_RUN_ID" "${entries[@]}"
          fi
