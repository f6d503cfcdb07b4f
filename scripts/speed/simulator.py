"""The rows from the simulator's own benchmark: mass action, general laws, events and properties."""

import csv
import io
import subprocess
from collections.abc import Iterator

from . import ROOT, Unmeasurable
from .networks import EVENTS, read
from .peers import rebop_runs
from .table import Row, cost_row, speed_row

COMMAND = ["cargo", "bench", "--quiet", "-p", "crnbench-simulate", "--bench", "speed"]
# Each group has a title, and the least ratio of speeds or the greatest ratio of costs that is its goal.
SPEED_GOALS = {
    "mass-action-small": ("Mass action", 7),
    "mass-action": ("Mass action", 12),
    "general-laws": ("General laws", 8),
    "other": ("Other", None),
}
COST_GOALS = {
    "rules-and-events": ("Rules and events", 1.5),
    "nonlinear-property": ("Nonlinear property", 1.5),
    "nested-property": ("Nested property", 2),
}
# A run this long hides the cost of calling rebop from Python.
REBOP_UNTIL = 1_000
REBOP_RUNS = 5


def time_rebop(workload: str) -> float:
    """rebop takes formulas only through Python. An untimed twin with the same seeds counts its events."""
    network = read(
        ROOT / f"harness/simulate/benches/models/{workload}.crn", workload, REBOP_UNTIL
    )
    events = [
        run.counts[EVENTS][-1]
        for run in rebop_runs(network.counted(), [EVENTS], REBOP_RUNS)
    ]
    return min(
        1e9 * run.cpu_seconds / count
        for sparse in [False, True]
        for run, count in zip(
            rebop_runs(network, [], REBOP_RUNS, sparse), events, strict=True
        )
    )


def rows() -> Iterator[Row]:
    done = subprocess.run(
        COMMAND, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=False
    )
    if done.returncode != 0:
        raise Unmeasurable(f"`{' '.join(COMMAND)}` failed")
    lines = list(csv.DictReader(io.StringIO(done.stdout)))
    if (
        missing := {*SPEED_GOALS, *COST_GOALS}
        - {"other"}
        - {line["group"] for line in lines}
    ):
        raise Unmeasurable(
            f"the simulator's benchmark printed no rows of {', '.join(sorted(missing))}"
        )
    for line in sorted(lines, key=lambda line: line["group"] == "other"):
        group, work = (
            line["group"],
            f"{line['workload']}, {line['reactions']} reactions",
        )
        times = (
            float(line["ours_ns"]),
            line["peer"],
            float(line["peer_ns"] or time_rebop(line["workload"])),
        )
        if group in COST_GOALS:
            title, at_most = COST_GOALS[group]
            yield cost_row(f"{title}: {work}", *times, at_most)
        else:
            title, at_least = SPEED_GOALS[group]
            yield speed_row(f"{title}: {work}", *times, at_least)
