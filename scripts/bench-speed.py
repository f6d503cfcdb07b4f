#!/usr/bin/env python3
"""Print one Markdown table of crnbench's speeds, each beside its peer from the same run and its goal.

  simulator  mass action, general laws, events and properties, from `cargo bench`, which needs CRNBENCH_REFERENCE
  large      1,000 to 10,000 reactions, beside COPASI, libRoadRunner and rebop
  commands   `invariants`, `generate`, `directed` and the miners on large networks
  studies    the studies `default` and `full`, which take minutes

COPASI and libRoadRunner load large networks slowly. Above 1,000 reactions, a generated network is therefore held
against rebop and against their times at 1,000, and a published one against rebop and COPASI's Gibson-Bruck method.

Nanoseconds are for one event on one thread. Seconds are CPU time, unless a row says otherwise. Use an idle machine
with Linux and GNU time, and install the peers with `pip install -r scripts/speed-requirements.txt`.
Exit status: 0 if every goal is met, 1 otherwise, 2 on bad use or if something could not be measured.
"""

import argparse
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

try:
    from speed import Unmeasurable, commands, large, simulator
    from speed.table import HEADER, NONE, Row
except ImportError as error:
    print(
        f"{error}; run `pip install -r scripts/speed-requirements.txt`", file=sys.stderr
    )
    sys.exit(2)

GROUPS = ["simulator", "large", "commands", "studies"]


def program(name: str) -> Path:
    if found := shutil.which(name):
        return Path(found).resolve()
    raise argparse.ArgumentTypeError(f"{name}: no such program")


def rows(options: argparse.Namespace) -> Iterator[Row]:
    if "simulator" in options.only:
        yield from simulator.rows()
    if "large" in options.only:
        yield from large.rows(options.binary, options.slow_peers)
    if "commands" in options.only:
        yield from commands.rows(commands.COMMANDS, options.binary, options.earlier)
    if "studies" in options.only:
        yield from commands.rows(commands.STUDIES, options.binary, options.earlier)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("binary", type=program, help="a release build of crnbench")
    parser.add_argument(
        "--only",
        nargs="+",
        choices=GROUPS,
        default=GROUPS,
        metavar="GROUP",
        help="measure only these groups",
    )
    parser.add_argument(
        "--earlier",
        type=program,
        metavar="BINARY",
        help="an earlier build, as the peer of commands and studies",
    )
    parser.add_argument(
        "--slow-peers",
        action="store_true",
        help="time every peer on every large network, which may take an hour",
    )
    options = parser.parse_args()
    table: list[Row] = []
    try:
        # The table comes last, so that no progress is printed into it. A failure keeps the rows before it.
        for row in rows(options):
            print(f"measured {row.work}", file=sys.stderr)
            table.append(row)
    except (Unmeasurable, OSError) as why:
        print(f"error: {why}", file=sys.stderr)
        return 2
    finally:
        if table:
            print(HEADER, *(row.markdown() for row in table), sep="\n")
    return int(any(row.met not in ["yes", NONE] for row in table))


if __name__ == "__main__":
    sys.exit(main())
