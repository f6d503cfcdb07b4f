#!/usr/bin/env python3
"""Try crnbench on a folder of SBML files, and compare large system sizes with libRoadRunner's ODE.

Install libRoadRunner with `pip install -r scripts/requirements.txt`. docs/methods/format-checks.md describes the test.
Exit status: 0 if nothing panics, hangs or is wrong, 1 otherwise, 2 on bad use.
"""

import argparse
import csv
import io
import math
import multiprocessing
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from statistics import median
from xml.etree import ElementTree

import roadrunner

RUNS = 16
STEPS = 4
# With 15 degrees of freedom, a right mean is this many standard errors off less than once in a million times.
STANDARD_ERRORS = 8
# A count is whole, and a rare firing may not occur in any run.
MOLECULES = 3
SOLVER_ERROR = 1e-5
SPECIES = "{*}model/{*}listOfSpecies/{*}species"

Table = list[list[float]]


@dataclass
class Outcome:
    """A row of the CSV file. A part that was not tried is empty."""

    file: str
    kind: str = ""
    option: str = ""
    simulate: str = ""
    message: str = ""
    tests: str = ""
    ode: str = ""
    ode_detail: str = ""


class Failed(Exception):
    """A command gave no result. `how` is refused, diverged, failed, panic or timeout."""

    def __init__(self, how: str, stderr: str = "") -> None:
        self.how, self.stderr = how, stderr


def crnbench(options: argparse.Namespace, *words: str | Path) -> str:
    command = [options.binary, *words, "--jobs", "1", "--format", "csv"]
    try:
        done = subprocess.run(
            command,
            capture_output=True,
            text=True,
            timeout=options.timeout,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise Failed("timeout") from None
    if done.returncode != 0:
        finding = "diverged" if "diverged: " in done.stderr else "failed"
        raise Failed(
            {1: finding, 2: "refused"}.get(done.returncode, "panic"), done.stderr
        )
    return done.stdout


def kind_of(path: Path) -> str:
    """A stochastic count model has that word in its notes, and amounts that are items or start whole."""
    try:
        root = ElementTree.parse(path).getroot()
    except ElementTree.ParseError:
        return "not SBML"
    if not root.tag.endswith("sbml"):
        return "not SBML"
    notes = " ".join(
        text
        for it in root.findall("{*}notes") + root.findall("{*}model/{*}notes")
        for text in it.itertext()
    )
    species = root.findall(SPECIES)
    changing = [it for it in species if it.get("boundaryCondition") != "true"]
    amounts = [
        float(it.get("initialAmount") or it.get("initialConcentration") or 0)
        for it in changing
    ]
    is_whole = all(amount.is_integer() for amount in amounts)
    unit = next(
        (it.get("substanceUnits", "substance") for it in root.findall("{*}model")), ""
    )
    definitions = [
        it for it in root.findall(".//{*}unitDefinition") if it.get("id") == unit
    ]
    is_item = "item" in [
        unit,
        *(part.get("kind") for it in definitions for part in it.findall(".//{*}unit")),
    ]
    return (
        "stochastic"
        if "stochastic" in notes.lower() and (is_item or is_whole)
        else "other"
    )


def simulate(path: Path, options: argparse.Namespace, outcome: Outcome) -> None:
    """Runs the file, and once more with the option that a failure suggests."""
    outcome.simulate = "yes"
    try:
        crnbench(
            options,
            "simulate",
            path,
            "--until=1",
            "--runs=1",
            "--steps=1",
            *outcome.option.split(),
        )
    except Failed as failure:
        suggested = re.search(r"`(--system-size \S+)`", failure.stderr)
        if suggested and not outcome.option and failure.how != "panic":
            outcome.option = suggested[1]
            return simulate(path, options, outcome)
        causes = re.findall(
            r"^(?:error: (?:\S+:\d+: )?|(?=diverged))(.*)", failure.stderr, re.MULTILINE
        )
        outcome.simulate, outcome.message = failure.how, "".join(causes[:1])


def generate(path: Path, options: argparse.Namespace, option: list[str]) -> str:
    with tempfile.TemporaryDirectory() as folder:
        suite = Path(folder, "suite.yaml")
        steps: list[list[str | Path]] = [
            ["invariants", path],
            ["generate", path, "--out", suite],
            ["test", suite, "--model", path],
        ]
        for step in steps:
            try:
                crnbench(options, *step, *option)
            except Failed as failure:
                return f"{step[0]} {failure.how}"
    return "yes"


def solve(path: Path, until: float) -> Table:
    """The ODE's amount of each species, in the file's order, at STEPS + 1 times."""
    roadrunner.Logger.disableLogging()
    model = roadrunner.RoadRunner(str(path))
    ids = [it.attrib["id"] for it in ElementTree.parse(path).findall(SPECIES)]
    model.integrator.relative_tolerance = 1e-9
    model.integrator.absolute_tolerance = 1e-14
    # The many steps keep the solver from passing over a short pulse.
    table: Table = model.simulate(0, until, 250 * STEPS + 1, ids)[::250].tolist()
    return table


def ode(path: Path, until: float, options: argparse.Namespace) -> Table:
    """The solver has a process of its own, since it may crash or hang."""
    with multiprocessing.get_context("forkserver").Pool(1) as pool:
        try:
            table = pool.apply_async(solve, (path, until)).get(options.timeout)
        except (RuntimeError, multiprocessing.TimeoutError):
            raise Failed("no ODE solution") from None
    if not all(math.isfinite(amount) for row in table for amount in row):
        raise Failed("no ODE solution")
    return table


def sample(
    path: Path,
    size: float,
    until: float,
    runs: int,
    events: float,
    options: argparse.Namespace,
) -> str:
    limits = [
        f"--until={until}",
        f"--runs={runs}",
        f"--steps={STEPS}",
        f"--max-events={events:.0f}",
    ]
    return crnbench(
        options,
        "simulate",
        path,
        f"--system-size={size}",
        f"--seed={options.seed}",
        *limits,
    )


def horizon(path: Path, size: float, options: argparse.Namespace) -> float:
    """A time that a run reaches within its events. It is not round, so that no event falls on a sample."""
    until: float = options.until
    while until > 1e-12:
        try:
            sample(path, size, until, 1, options.events, options)
            break
        except Failed as failure:
            reached = re.search(r"at time ([\d.e-]+\d)", failure.stderr)
            if not reached or (float(reached[1]) == 0 and failure.how != "diverged"):
                raise
            # The message has four decimals, so a shorter time must be searched for.
            until = float(reached[1]) or min(until, 1e-4) / 10
            if float(reached[1]):
                break
    return 0.9123 * until


def system_size(path: Path, options: argparse.Namespace) -> float:
    """A power of ten that suits the species that reactions change, by their largest amounts until time 1."""
    root = ElementTree.parse(path)
    changed = {it.get("species") for it in root.findall(".//{*}speciesReference")}
    species = zip(
        root.findall(SPECIES),
        zip(*ode(path, 1, options)),
    )
    largest = [
        max(map(abs, course))
        for it, course in species
        if it.get("id") in changed and it.get("boundaryCondition") != "true"
    ]
    amounts = [it for it in largest if it > 0] or [1]
    return 10.0 ** math.floor(
        math.log10(min(options.molecules / median(amounts), 1e12 / max(amounts)))
    )


def worst_error(
    path: Path,
    size: float,
    until: float,
    expected: Table,
    events: float,
    options: argparse.Namespace,
) -> tuple[float, float, str]:
    """The largest error as a multiple of its tolerance, that error in the file's units, and where it is."""
    header, *rows = csv.reader(
        io.StringIO(sample(path, size, until, RUNS, events, options))
    )
    root = ElementTree.parse(path)
    computed = {it.get("variable") for it in root.findall(".//{*}assignmentRule")}
    species = root.findall(SPECIES)
    errors = [(0.0, 0.0, "")]
    for at, amounts in enumerate(zip(*expected)):
        noise = MOLECULES / size + SOLVER_ERROR * max(map(abs, amounts))
        for row, amount in zip(rows, amounts):
            mean, sd = (
                float(cell or "nan") / size for cell in row[2 * at + 1 : 2 * at + 3]
            )
            where = f"{header[2 * at + 1]} at time {float(row[0]):.4g} is {mean:.6g} for {amount:.6g}"
            # A rule may multiply a molecule that no run has made, so its 0 has no known tolerance.
            is_unseen = species[at].get("id") in computed and mean == sd == 0
            if not math.isnan(mean) and not is_unseen:
                error = abs(mean - amount)
                errors.append(
                    (
                        error / (STANDARD_ERRORS * sd / math.sqrt(RUNS) + noise),
                        error,
                        where,
                    )
                )
    return max(errors)


def compare(path: Path, options: argparse.Namespace) -> tuple[str, str]:
    """An error that is beyond its tolerance must shrink with the system size, as that of rounding or noise does."""
    size = system_size(path, options)
    until = horizon(path, size, options)
    expected = ode(path, until, options)
    detail = f"size {size:g}, until {until:.4g}"
    share, error, where = worst_error(
        path, size, until, expected, 10 * options.events, options
    )
    if share <= 1:
        return "agrees", detail
    share, later_error, later = worst_error(
        path, 30 * size, until, expected, 300 * options.events, options
    )
    detail += f"; {where}; at 30 times the size, {later}"
    if share <= 1 or later_error < error / 3:
        return "converges", detail
    is_negative = any(min(it) < -SOLVER_ERROR * max(it) for it in zip(*expected))
    return "the ODE goes below 0" if is_negative else "WRONG", detail


def check(
    path: Path, options: argparse.Namespace, samples: dict[str, list[Path]]
) -> Outcome:
    outcome = Outcome(path.name, kind_of(path))
    simulate(path, options, outcome)
    if outcome.simulate == "yes" and path in samples["tests"]:
        outcome.tests = generate(path, options, outcome.option.split())
    if outcome.simulate == "yes" and path in samples["ode"]:
        try:
            outcome.ode, outcome.ode_detail = compare(path, options)
        except Failed as failure:
            outcome.ode, outcome.ode_detail = (
                failure.how,
                "".join(failure.stderr.splitlines()[-1:]),
            )
    return outcome


def report(outcomes: list[Outcome]) -> int:
    """Prints the tables, and gives the number of panics, hangs and wrong results."""
    sbml = [it for it in outcomes if it.kind != "not SBML"]
    stochastic = [it for it in sbml if it.kind == "stochastic"]
    panics = sum("panic" in it.simulate + it.tests + it.ode for it in outcomes)
    hangs = sum(it.simulate == "timeout" for it in outcomes)
    wrong = sum(it.ode == "WRONG" for it in outcomes)
    shares = {
        "Simulate, with at most one suggested option": [it.simulate for it in sbml],
        "Simulate, with no option": [it.option or it.simulate for it in sbml],
        "Count models whose notes say that they are stochastic": [
            it.simulate for it in stochastic
        ],
        "Get invariants and a generated suite that the model passes": [
            it.tests for it in sbml if it.tests
        ],
    }
    print(f"| On the {len(sbml)} files that are SBML | |\n|---|---|")
    for row, results in shares.items():
        share = f"{results.count('yes')} of {len(results)}" if results else "not tried"
        print(f"| {row} | {share} |")
    print(f"| Panics, hangs, silently wrong | {panics}, {hangs}, {wrong} |")
    causes = (
        re.sub(r"`[^`]*`|\S*\d\S*|(?<=of )\w+(?= must)", "_", it.message)[:100]
        for it in sbml
        if it.message
    )
    for title, results in {
        "Commonest reasons not to simulate": list(causes),
        "Invariants and a generated suite": [it.tests for it in sbml if it.tests],
        "Against libRoadRunner's ODE": [it.ode for it in sbml if it.ode],
    }.items():
        if results:
            print(f"\n| {title} | Files |\n|---|---|")
            for result, count in Counter(results).most_common(12):
                print(f"| {result} | {count} |")
    return panics + hangs + wrong


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path, help="holds the .xml and .sbml files")
    parser.add_argument("binary", help="the crnbench program")
    parser.add_argument(
        "--csv",
        type=Path,
        required=True,
        help="gets a row for each file; files that it has are skipped",
    )
    parser.add_argument(
        "--tests",
        type=int,
        default=100,
        help="files drawn for invariants and a suite (100)",
    )
    parser.add_argument(
        "--ode", type=int, default=100, help="files drawn for the comparison (100)"
    )
    parser.add_argument(
        "--molecules",
        type=float,
        default=1e4,
        help="of the median species in the comparison (1e4)",
    )
    parser.add_argument(
        "--events", type=float, default=1e5, help="of a run in the comparison (1e5)"
    )
    parser.add_argument(
        "--until",
        type=float,
        default=100,
        help="the latest time in the comparison (100)",
    )
    parser.add_argument(
        "--timeout", type=float, default=120, help="the seconds for each command (120)"
    )
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    paths = sorted(
        it for it in options.folder.rglob("*") if it.suffix in (".xml", ".sbml")
    )
    if not paths or len({it.name for it in paths}) < len(paths):
        parser.error(
            f"{options.folder} must hold .xml or .sbml files, all with different names"
        )
    drawn = random.Random(options.seed).sample(paths, len(paths))
    samples = {"tests": drawn[: options.tests], "ode": drawn[: options.ode]}
    multiprocessing.set_forkserver_preload(["__main__", "roadrunner"])
    with (
        options.csv.open("a+", newline="", buffering=1) as file,
        ThreadPoolExecutor(options.jobs) as pool,
    ):
        file.seek(0)
        outcomes = {row["file"]: Outcome(**row) for row in csv.DictReader(file)}
        writer = csv.DictWriter(file, [it.name for it in fields(Outcome)])
        if file.tell() == 0:
            writer.writeheader()
        for outcome in pool.map(
            lambda it: check(it, options, samples),
            [it for it in paths if it.name not in outcomes],
        ):
            outcomes[outcome.file] = outcome
            writer.writerow(asdict(outcome))
    return 1 if report([outcomes[it.name] for it in paths]) else 0


if __name__ == "__main__":
    sys.exit(main())
