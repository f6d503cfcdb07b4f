#!/usr/bin/env python3
"""Times each technique alone on each size of the scalable families, and draws how the cost grows.

Usage: scripts/bench-scaling.py BINARY FOLDER. It needs Linux, GNU time and matplotlib. A figure is one whole run of the
study `scaling` on one thread: making the tests, running them on every fault, and the tables.
"""

import csv
import sys
from pathlib import Path

from matplotlib import pyplot
from speed import Unmeasurable
from speed.cost import technique_cost

FAMILIES = {"min-sum-tree": ("reactions", [5, 50, 500]), "capped-mean": ("molecules", [100, 10_000, 1_000_000])}
TECHNIQUES = ["specification", "invariants", "directed", "model-checking", "molecular-checking", "mined", "templates"]
CPU_SECONDS = 120


def measure(binary, subject, technique):
    """Seconds, megabytes, faults, detected and unsupported. The last three are blank if it was stopped."""
    try:
        cost, row = technique_cost(binary, subject, technique, CPU_SECONDS)
    except Unmeasurable as why:
        sys.exit(str(why))
    return round(cost.cpu_seconds, 2), round(cost.megabytes), *(row.get(it, "") for it in ["faults", "detected", "unsupported"])


if len(sys.argv) != 3:
    sys.exit(__doc__)
binary, folder = sys.argv[1], Path(sys.argv[2])
rows = [
    (family, size, technique, *measure(binary, f"{family}-{size}", technique))
    for family, (_, sizes) in FAMILIES.items()
    for technique in TECHNIQUES
    for size in sizes
]
folder.mkdir(parents=True, exist_ok=True)
with open(folder / "growth.csv", "w") as file:
    header = ["family", "size", "technique", "cpu_seconds", "megabytes", "faults", "detected", "unsupported"]
    csv.writer(file, lineterminator="\n").writerows([header, *rows])

pyplot.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "growth"})
figure, panels = pyplot.subplots(1, 2, figsize=(10, 4), layout="constrained", sharey=True)
for panel, (family, (unit, sizes)) in zip(panels, FAMILIES.items()):
    for technique, marker in zip(TECHNIQUES, "os^vDPX"):
        seconds = [row[3] for row in rows if row[0] == family and row[2] == technique]
        panel.loglog(sizes, seconds, marker=marker, label=technique)
    panel.axhline(CPU_SECONDS, color="grey", linestyle=":", label="time limit")
    panel.set(title=family, xlabel=unit)
panels[0].set(ylabel="CPU seconds")
figure.legend(*panels[0].get_legend_handles_labels(), loc="outside right center")
figure.savefig(folder / "growth.svg", metadata={"Date": None})
