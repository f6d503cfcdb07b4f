#!/usr/bin/env python3
"""Check a folder that `crnbench corpus export` wrote, with libSBML and libRoadRunner.

Every SBML file is validated, and every witness of firings is followed in its file. For a seeded sample of the models,
libRoadRunner's runs of model.xml are compared with crnbench's runs of model.crn.
docs/methods/format-checks.md describes the test.

Install the checkers with `pip install -r scripts/requirements.txt`.
Exit status: 0 if everything passes, 1 otherwise, 2 on bad use.
"""

import argparse
import csv
import hashlib
import io
import json
import math
import multiprocessing
import random
import subprocess
import sys
import warnings
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

try:
    import libsbml
    import roadrunner
    from sbml_validation import Rejected, validated
    from scipy.stats import hypergeom
except ImportError as error:
    print(f"{error}; run `pip install -r scripts/requirements.txt`", file=sys.stderr)
    sys.exit(2)

# The chance that a right model is said to differ.
ERROR_RATE = 1e-5
SPECIES = 10
# crnbench is so much faster that it can make more runs.
OWN_RUNS_FACTOR = 4
PILOT_RUNS = 32
# The times of comparison, as steps of a pilot run. Most networks do their work long before the evaluation time.
STEPS = [1, 16, 256]
GROUPS = ["mass action", "general laws", "real faults", "variants"]

Row = dict[str, str]


class Skipped(Exception):
    """A model cannot be compared."""


@dataclass(frozen=True)
class Cut:
    """One point of a distribution function: is a species below a level at some time?"""

    time: float
    species: str
    level: float


def follow_firings(model: libsbml.Model, trigger: Path) -> bool:
    """Checks that a witness of firings leads to the counts that it states. Tells whether there is one."""
    witness = (
        json.loads(trigger.read_text("utf-8"))["witness"] if trigger.exists() else {}
    )
    if "firings" not in witness:
        return False
    reactions = {it.getName(): it for it in model.getListOfReactions()}
    start = {it.getName(): it.getInitialAmount() for it in model.getListOfSpecies()}
    counts = dict(start)
    for label in witness["firings"]:
        if label not in reactions:
            raise Rejected(f"has no reaction {label}")
        for sign, side in [
            (1, reactions[label].getListOfProducts()),
            (-1, reactions[label].getListOfReactants()),
        ]:
            for reference in side:
                species = model.getSpecies(reference.getSpecies())
                if not species.getBoundaryCondition():
                    counts[species.getName()] += sign * reference.getStoichiometry()
        if min(counts.values()) < 0:
            raise Rejected(f"cannot fire {label} of its witness")
    if counts != start | witness["reached"]:
        raise Rejected("its witness leads to other counts than trigger.json states")
    return True


def check_files(folder: Path) -> int:
    """Gives the number of files that fail. A file with the bytes of a valid one is valid."""
    paths, valid, witnesses, remarks, failed = (
        sorted(folder.rglob("*.xml")),
        set(),
        0,
        0,
        0,
    )
    for path in paths:
        digest, is_model = (
            hashlib.sha256(path.read_bytes()).digest(),
            path.stem == "model",
        )
        if digest in valid and not is_model:
            continue
        try:
            document = validated(path, advice=False)
            valid.add(digest)
            remarks += document.getNumErrors()
            witnesses += is_model and follow_firings(
                document.getModel(), path.with_name("trigger.json")
            )
        except Rejected as why:
            print(f"FAIL  {path}: {why}", flush=True)
            failed += 1
    print(
        f"libSBML: {len(paths) - failed} of {len(paths)} files pass, {len(valid)} of them distinct, "
        f"with {remarks} warnings; {witnesses} witnesses of firings were followed",
        flush=True,
    )
    return failed if paths else 1


def crnbench(
    options: argparse.Namespace, *words: object
) -> subprocess.CompletedProcess[str]:
    command = [options.crnbench, *words, "--format", "csv", "--jobs", 1]
    return subprocess.run(
        [str(it) for it in command], capture_output=True, encoding="utf-8", check=False
    )


def rows(text: str) -> list[Row]:
    return list(csv.DictReader(io.StringIO(text)))


def choose_cuts(folder: Path, options: argparse.Namespace) -> list[Cut]:
    """Cuts around the mean of some species, from pilot runs that play no further part."""
    tests = json.loads((folder / "tests.json").read_text("utf-8"))
    for until in (tests["until"] / 4**shortened for shortened in range(20)):
        limits = [
            "--until",
            until,
            "--steps",
            STEPS[-1],
            "--runs",
            PILOT_RUNS,
            "--max-events",
            options.events,
        ]
        pilot = crnbench(
            options,
            "simulate",
            folder / "model.crn",
            *limits,
            "--seed",
            options.seed + 1,
        )
        if pilot.returncode == 0:
            break
    else:
        raise Skipped(f"crnbench cannot simulate it: {pilot.stderr.strip()}")
    course = [rows(pilot.stdout)[step] for step in STEPS]
    names = [
        column.removesuffix("-mean") for column in course[0] if column.endswith("-mean")
    ]
    names = [
        name
        for name in names
        if all(row[f"{name}-mean"] and row[f"{name}-sd"] for row in course)
    ]
    random.Random(options.seed).shuffle(names)
    names.sort(key=lambda name: name not in tests["outputs"])
    cuts = []
    for row in course:
        for name in names[:SPECIES]:
            mean, sd = float(row[f"{name}-mean"]), float(row[f"{name}-sd"])
            levels = {
                math.ceil(mean - sd) - 0.5,
                math.floor(mean) + 0.5,
                math.floor(mean + sd) + 0.5,
            }
            cuts += [Cut(float(row["time"]), name, level) for level in sorted(levels)]
    return cuts


def own_counts(path: Path, cuts: list[Cut], options: argparse.Namespace) -> list[int]:
    """How many of crnbench's runs are below each cut."""
    runs = OWN_RUNS_FACTOR * options.runs
    # `check` gives a row for each term of a claim.
    claim = " && ".join(
        f"#[G[{it.time}, {it.time}]({it.species} < {it.level})] > 0.5" for it in cuts
    )
    limits = ["--until", cuts[-1].time, "--runs", runs, "--seed", options.seed]
    found = crnbench(options, "check", path, "--property", claim, *limits)
    terms = rows(found.stdout)
    if len(terms) != len(cuts) or not all(it["estimate"] for it in terms):
        raise Skipped(f"crnbench cannot simulate {path.name}: {found.stderr.strip()}")
    return [round(float(it["estimate"]) * runs) for it in terms]


def roadrunner_counts(
    path: Path, cuts: list[Cut], options: argparse.Namespace
) -> list[int]:
    """How many of libRoadRunner's runs are below each cut."""
    roadrunner.Logger.disableLogging()
    warnings.filterwarnings("ignore", "Model id .* matches an attribute")
    document = libsbml.readSBMLFromFile(str(path))
    ids = {it.getName(): it.getId() for it in document.getModel().getListOfSpecies()}
    runner = roadrunner.RoadRunner(str(path))
    runner.setIntegrator("gillespie")
    runner.integrator.variable_step_size = False
    runner.integrator.seed = options.seed
    times, names = (
        sorted({0.0} | {it.time for it in cuts}),
        sorted({it.species for it in cuts}),
    )
    runner.timeCourseSelections = [ids[name] for name in names]
    runs = []
    for _ in range(options.runs):
        runner.resetAll()
        runs.append(runner.simulate(times=times).tolist())
    places = [(times.index(it.time), names.index(it.species), it.level) for it in cuts]
    return [
        sum(run[time][species] < level for run in runs)
        for time, species, level in places
    ]


def difference(
    cuts: list[Cut], own: list[int], theirs: list[int], runs: int
) -> str | None:
    """The cut at which two samples differ most, if they do: Fisher's exact test, with Bonferroni's correction."""
    own_runs, below = (
        OWN_RUNS_FACTOR * runs,
        [a + b for a, b in zip(own, theirs, strict=True)],
    )
    lower = hypergeom.cdf(theirs, own_runs + runs, below, runs)
    upper = hypergeom.sf([count - 1 for count in theirs], own_runs + runs, below, runs)
    tail, at = min(
        (min(tails), at) for at, tails in enumerate(zip(lower, upper, strict=True))
    )
    if 2 * tail * len(cuts) >= ERROR_RATE:
        return None
    return (
        f"at time {cuts[at].time}, {cuts[at].species} is below {cuts[at].level} in {own[at]} of {own_runs} runs "
        f"of crnbench, and in {theirs[at]} of {runs} of libRoadRunner"
    )


def compare(row: Row, options: argparse.Namespace) -> Counter[str]:
    """Compares one model. As a control, the runs of a fault of grade 1 are also held against the reference's."""
    folder = options.folder / row["path"]
    try:
        cuts = choose_cuts(folder, options)
        own = own_counts(folder / "model.crn", cuts, options)
    except Skipped as why:
        print(f"skip  {row['path']}: {why}", flush=True)
        return Counter(["skipped"])
    # The solver has a process of its own, since a wrongly written model may never reach the end.
    with multiprocessing.get_context("forkserver").Pool(1) as pool:
        try:
            theirs = pool.apply_async(
                roadrunner_counts, (folder / "model.xml", cuts, options)
            ).get(options.timeout)
        except (RuntimeError, multiprocessing.TimeoutError) as why:
            print(
                f"FAIL  {row['path']}: {str(why) or 'libRoadRunner passed --timeout'}",
                flush=True,
            )
            return Counter(["differ"])
    if found := difference(cuts, own, theirs, options.runs):
        print(f"FAIL  {row['path']}: {found}", flush=True)
    outcomes = Counter(["differ" if found else "agree"])
    if row["grade"] == "1":
        # The reference lacks any species that the fault adds.
        reference = libsbml.readSBMLFromFile(str(folder / "reference.xml"))
        names = {it.getName() for it in reference.getModel().getListOfSpecies()}
        theirs = [
            count
            for cut, count in zip(cuts, theirs, strict=True)
            if cut.species in names
        ]
        cuts = [cut for cut in cuts if cut.species in names]
        outcomes["controls"] = 1
        own = own_counts(folder / "reference.crn", cuts, options)
        outcomes["controls that differ"] = int(
            difference(cuts, own, theirs, options.runs) is not None
        )
    return outcomes


def group_of(row: Row, options: argparse.Namespace) -> str | None:
    """There is none for a model that is left out of the sample."""
    if row["formalism"] != "crn" or row["kind"] == "reference":
        return None
    text = (options.folder / row["path"] / "model.crn").read_text("utf-8")
    # libRoadRunner's Gillespie solver looks at events only when a reaction fires, and compiles large networks slowly.
    if "\n@event " in text or text.count(" -> ") > options.reactions:
        return None
    usual = "general laws" if "[law = " in text else "mass action"
    return {"real": "real faults", "variant": "variants"}.get(row["kind"], usual)


def check_sample(options: argparse.Namespace) -> int:
    """Gives the number of failures. A test whose controls mostly pass is too weak, which is a failure too."""
    index = [
        (group_of(row, options), row)
        for row in rows((options.folder / "index.csv").read_text("utf-8"))
    ]
    total: Counter[str] = Counter()
    for group in GROUPS:
        members = [row for own, row in index if own == group]
        random.Random(options.seed).shuffle(members)
        found = sum(
            (compare(row, options) for row in members[: options.sample]), Counter[str]()
        )
        print(
            f"libRoadRunner, {group} ({len(members)} to draw from): {found['agree']} agree, {found['differ']} differ, "
            f"{found['skipped']} skipped; {found['controls that differ']} of {found['controls']} controls differ",
            flush=True,
        )
        total += found
    is_weak = 2 * total["controls that differ"] <= total["controls"]
    if is_weak:
        print(
            "FAIL  too few faults are told from their references; raise --sample, --runs or --events"
        )
    return total["differ"] + is_weak


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path, help="the folder of the export")
    parser.add_argument("crnbench", type=Path, help="the binary")
    parser.add_argument(
        "--only", choices=["files", "runs"], help="do one half of the check"
    )
    for name, default, meaning in [
        ("sample", 40, f"models from each group: {', '.join(GROUPS)}"),
        ("runs", 300, "runs of each model in libRoadRunner"),
        (
            "events",
            2000,
            "the time is shortened until a run takes about this many events at most",
        ),
        ("reactions", 150, "larger networks are left out of the sample"),
        ("timeout", 120, "the seconds that libRoadRunner may take for one model"),
        ("seed", 1, "it fixes the sample and the runs"),
    ]:
        parser.add_argument(
            f"--{name}",
            type=int,
            default=default,
            metavar="N",
            help=f"{meaning} [{default}]",
        )
    options = parser.parse_args()
    for path in [options.folder / "index.csv", options.crnbench]:
        if not path.is_file():
            parser.error(f"{path}: no such file")
    options.crnbench = options.crnbench.resolve()
    multiprocessing.set_forkserver_preload(["libsbml", "roadrunner", "scipy.stats"])
    failures = 0 if options.only == "runs" else check_files(options.folder)
    failures += 0 if options.only == "files" else check_sample(options)
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
