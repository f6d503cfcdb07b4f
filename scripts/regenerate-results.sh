#!/bin/sh
# Rewrites results/, which takes about two hours on two cores.
# Usage: scripts/regenerate-results.sh [PACKAGES]
# The replications that need a package are included if the folder that scripts/fetch-packages.sh filled is named.
set -eu
if [ $# -gt 1 ]; then
    echo "usage: $0 [PACKAGES]" >&2
    exit 2
fi
packages=${1:+$(cd "$1" && pwd)}
cd "$(dirname "$0")/.."
crnbench() { cargo run --quiet --release -- "$@" --force >/dev/null; }

for study in corpus/studies/*.yaml; do
    crnbench run "$(basename "$study" .yaml)"
done
crnbench run hard --fresh-seed 7 --out results/hard-fresh
crnbench replicate ratcliff --out results/ratcliff
crnbench dna study --out results/dna
# These two are timings, which differ from machine to machine. They need GNU time and matplotlib.
binary=${CARGO_TARGET_DIR:-target}/release/crnbench
scripts/bench-mutex.py "$binary" results/mutex
scripts/bench-scaling.py "$binary" results/growth
cargo run --quiet --release -- leaderboard site
[ -n "$packages" ] || exit 0
for paper in icse22 chemtest crnrepair traceback; do
    crnbench replicate "$paper" --out "results/$paper" \
        --package "$packages/icse22" --package "$packages/chemtest" --package "$packages/crnrepair"
done
crnbench replicate icse22 --package "$packages/icse22" --corrected --out results/icse22-corrected \
    --technique specification --technique invariants --technique random-inputs \
    --technique directed --technique directed-any-state
