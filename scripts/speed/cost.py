"""What one whole command costs. It needs Linux and GNU time."""

import csv
import io
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from . import Unmeasurable

# GNU time exits with 128 plus the number of the signal that ended the command.
SIGNALLED = 128


@dataclass(frozen=True)
class Cost:
    cpu_seconds: float
    wall_seconds: float
    megabytes: float
    # Whether a signal ended it, as at the limit of CPU time.
    was_stopped: bool


def command_cost(
    command: Sequence[object], cpu_limit: int
) -> tuple[Cost, list[dict[str, str]]]:
    """Runs a command of crnbench. Gives its cost, and the rows that it printed."""
    words = [str(word) for word in [*command, "--format", "csv"]]
    with tempfile.NamedTemporaryFile("r") as usage:
        limits = [
            "time",
            "-q",
            "-o",
            usage.name,
            "-f",
            "%U %S %e %M",
            "prlimit",
            f"--cpu={cpu_limit}",
        ]
        done = subprocess.run(
            limits + words, capture_output=True, text=True, check=False
        )
        if 0 < done.returncode < SIGNALLED:
            raise Unmeasurable(f"`{' '.join(words)}` failed: {done.stderr.strip()}")
        user, system, wall, kilobytes = map(float, usage.read().split())
    cost = Cost(user + system, wall, kilobytes / 1024, done.returncode != 0)
    return cost, list(csv.DictReader(io.StringIO(done.stdout)))


def technique_cost(
    binary: Path | str, subject: str, technique: str, cpu_limit: int
) -> tuple[Cost, dict[str, str]]:
    """One run of the study `scaling` on one thread, and the technique's row, which is empty if it was stopped."""
    with tempfile.TemporaryDirectory() as scratch:
        options = [
            "--subject",
            subject,
            "--technique",
            technique,
            "--jobs",
            1,
            "--out",
            Path(scratch, "out"),
        ]
        cost, rows = command_cost([binary, "run", "scaling", *options], cpu_limit)
    return cost, next(iter(rows), {})
