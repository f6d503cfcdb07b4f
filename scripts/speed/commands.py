"""The time and the peak memory of whole commands."""

import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from .cost import Cost, command_cost, technique_cost
from .table import NONE, Row, yes_or_no

CPU_LIMIT = 3_600
TREE = "min-sum-tree-500"


@dataclass(frozen=True)
class Figures:
    """What a command took and found, or its goal. A figure that does not apply is None."""

    seconds: float
    megabytes: float | None = None
    detected: int | None = None

    def meets(self, goal: "Figures") -> bool:
        is_small = goal.megabytes is None or (self.megabytes or 0) <= goal.megabytes
        return (
            self.seconds <= goal.seconds
            and is_small
            and (self.detected or 0) >= (goal.detected or 0)
        )

    def __str__(self) -> str:
        units = [
            (round(self.seconds, 2), "s"),
            (self.megabytes, "MB"),
            (self.detected, "faults detected"),
        ]
        return ", ".join(
            f"{value:,g} {unit}" for value, unit in units if value is not None
        )


@dataclass(frozen=True)
class Work:
    name: str
    # It is given a binary, and gives None if the command was stopped.
    measure: Callable[[Path], Figures | None]
    goal: Figures


def figures(
    cost: Cost, detected: int | None = None, on_clock: bool = False
) -> Figures | None:
    seconds = cost.wall_seconds if on_clock else cost.cpu_seconds
    return (
        None if cost.was_stopped else Figures(seconds, round(cost.megabytes), detected)
    )


def on_chain(command: str, reactions: int, binary: Path) -> Figures | None:
    with tempfile.TemporaryDirectory() as scratch:
        model = Path(scratch, "chain.crn")
        model.write_text(
            "".join(f"S{at} -> S{at + 1}\n" for at in range(reactions)), "utf-8"
        )
        out = ["--out", Path(scratch, "suite.yaml")] if command == "generate" else []
        return figures(
            command_cost([binary, command, model, *out, "--jobs", 1], CPU_LIMIT)[0]
        )


def on_tree(technique: str, binary: Path) -> Figures | None:
    cost, row = technique_cost(binary, TREE, technique, CPU_LIMIT)
    return figures(cost, int(row["detected"]) if row else None)


def study(name: str, binary: Path, on_clock: bool = False) -> Figures | None:
    """It has two threads, since memory and the time on the clock depend on their number."""
    with tempfile.TemporaryDirectory() as scratch:
        command = [binary, "run", name, "--out", Path(scratch, "out"), "--jobs", 2]
        return figures(command_cost(command, CPU_LIMIT)[0], on_clock=on_clock)


COMMANDS = [
    Work(
        "`invariants` on a chain of 3,000 reactions",
        partial(on_chain, "invariants", 3_000),
        Figures(2, 100),
    ),
    Work(
        "`generate` on a chain of 600 reactions",
        partial(on_chain, "generate", 600),
        Figures(5),
    ),
    Work(f"`directed` on `{TREE}`", partial(on_tree, "directed"), Figures(10, 300, 9)),
    # Five are most of its nine faults.
    Work(f"`mined` on `{TREE}`", partial(on_tree, "mined"), Figures(20, None, 5)),
    Work(
        f"`templates` on `{TREE}`", partial(on_tree, "templates"), Figures(20, None, 5)
    ),
]
STUDIES = [
    Work("The study `default`", partial(study, "default"), Figures(35)),
    Work(
        "The study `full`, by the clock on two threads",
        partial(study, "full", on_clock=True),
        Figures(300, 600),
    ),
]


def rows(works: list[Work], binary: Path, earlier: Path | None) -> Iterator[Row]:
    """No other program does this work, so the only peer is an earlier build."""
    for work in works:
        ours, peer, ratio = work.measure(binary), NONE, NONE
        if earlier:
            theirs = work.measure(earlier)
            peer = f"the earlier build: {theirs or 'stopped'}"
            if ours and theirs and ours.seconds > 0:
                ratio = f"{theirs.seconds / ours.seconds:.2f} times the speed"
        is_met = ours is not None and ours.meets(work.goal)
        yield Row(
            work.name,
            str(ours or "stopped"),
            peer,
            ratio,
            str(work.goal),
            yes_or_no(is_met),
        )
