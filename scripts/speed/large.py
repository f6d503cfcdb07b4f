"""The time for one event in networks of 1,000 to 10,000 reactions, beside the quickest exact peer."""

import math
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, groupby
from pathlib import Path
from statistics import fmean

from . import Unmeasurable
from .cost import command_cost
from .networks import EVENTS, Network, families, sparse
from .peers import INSTANT, STEPS, Peer, Run, copasi_runs, rebop_runs, roadrunner_runs
from .table import Row, cost_row, nanoseconds, speed_row

SPEED_GOAL = 3
# The cost counts as nearly flat if ten times the reactions at most double it.
GROWTH_GOAL = 2
# GNU time counts in hundredths of a second.
LEAST_SECONDS = 0.4
WATCHED_SPECIES = 5
# A peer's mean may be this many standard errors from ours.
TOLERANCE = 5
CPU_LIMIT = 120
ALL_PEERS: list[Peer] = [rebop_runs, roadrunner_runs, copasi_runs]
# COPASI and libRoadRunner take from ten seconds to many minutes to load more reactions than this.
QUICK_TO_LOAD = 1_000


@dataclass(frozen=True)
class Ours:
    nanoseconds: float
    runs: int
    # The columns NAME-mean and NAME-sd at each step.
    moments: list[dict[str, str]]


def time_ours(
    binary: Path, network: Network, watched: list[str], runs: int = 50
) -> Ours:
    """The same command with runs of no length gives the time of loading and starting, which is subtracted."""
    with tempfile.TemporaryDirectory() as scratch:
        model = Path(scratch, "model.crn")
        model.write_text(network.text(), "utf-8")
        command: list[object] = [
            binary,
            "simulate",
            model,
            "--species",
            ",".join(watched),
        ]
        command += ["--runs", runs, "--steps", STEPS, "--jobs", 1]
        loading, _ = command_cost(
            [*command, "--until", network.until * INSTANT], CPU_LIMIT
        )
        whole, rows = command_cost([*command, "--until", network.until], CPU_LIMIT)
    if whole.was_stopped:
        raise Unmeasurable(f"crnbench was stopped on {network.name}")
    seconds = whole.cpu_seconds - loading.cpu_seconds
    if seconds < LEAST_SECONDS:
        return time_ours(binary, network, watched, 3 * runs)
    return Ours(
        1e9 * seconds / (runs * float(rows[-1][f"{EVENTS}-mean"])), runs, rows[1:]
    )


def check_means(network: Network, ours: Ours, runs: list[Run]) -> None:
    """Holds each watched count, averaged over the steps, against ours. Our deviations bound that of the average."""
    for name in runs[0].counts:
        mean, deviation = (
            fmean(float(row[f"{name}-{it}"]) for row in ours.moments)
            for it in ["mean", "sd"]
        )
        theirs = fmean(fmean(run.counts[name]) for run in runs)
        if abs(theirs - mean) > TOLERANCE * deviation * math.sqrt(
            1 / len(runs) + 1 / ours.runs
        ):
            raise Unmeasurable(
                f"in {network.name}, {name} averages {theirs:.1f} in {runs[0].peer} and {mean:.1f} in crnbench"
            )


def race(
    binary: Path, network: Network, peers: list[Peer], runs: int = 1
) -> tuple[float, dict[str, float]]:
    """Our nanoseconds for an event, and those of each peer whose runs agree with ours."""
    network = network.counted()
    watched = [
        EVENTS,
        *sorted(network.initial, key=lambda name: -network.initial[name])[
            :WATCHED_SPECIES
        ],
    ]
    ours, times = time_ours(binary, network, watched), {}
    made = chain.from_iterable(peer(network, watched, runs) for peer in peers)
    for peer, group in groupby(made, key=lambda run: run.peer):
        theirs = list(group)
        check_means(network, ours, theirs)
        times[peer] = min(
            1e9 * run.cpu_seconds / run.counts[EVENTS][-1] for run in theirs
        )
        print(
            f"{network.name} ({len(network.reactions):,} reactions), {peer}: {nanoseconds(times[peer])}; "
            f"{fmean(run.counts[EVENTS][-1] for run in theirs):,.0f} events a run, "
            f"and {float(ours.moments[-1][f'{EVENTS}-mean']):,.0f} in crnbench",
            file=sys.stderr,
        )
    return ours.nanoseconds, times


def peers_for(network: Network, is_smallest: bool, slow_peers: bool) -> list[Peer]:
    """Of the peers that load slowly, Gibson-Bruck is the quickest to run on large networks, so each family gets it."""
    if slow_peers or len(network.reactions) <= QUICK_TO_LOAD:
        return ALL_PEERS
    return (
        [rebop_runs, partial(copasi_runs, direct=False)]
        if is_smallest
        else [rebop_runs]
    )


def family_rows(binary: Path, family: list[Network], slow_peers: bool) -> Iterator[Row]:
    """A peer that is too slow to load keeps its time from the smallest network, which can only flatter it."""
    smallest = f"{len(family[0].reactions):,} reactions"
    own_times: list[float] = []
    first: dict[str, float] = {}
    for network in family:
        ours, times = race(binary, network, peers_for(network, not first, slow_peers))
        first = first or times
        own_times.append(ours)
        bounds = {
            f"{peer} at {smallest}": time
            for peer, time in first.items()
            if peer not in times
        }
        peer, theirs = min((times | bounds).items(), key=lambda it: it[1])
        row = speed_row(
            f"{network.name}, {len(network.reactions):,} reactions",
            ours,
            peer,
            theirs,
            SPEED_GOAL,
        )
        if peer in bounds:
            row = replace(
                row,
                ratio=f"over {row.ratio}",
                met="yes" if row.met == "yes" else "not shown",
            )
        yield row
    if len(family) > 1:
        work = f"{family[0].name}, growth to {len(family[-1].reactions):,} reactions"
        yield cost_row(
            work, own_times[-1], f"ours at {smallest}", own_times[0], GROWTH_GOAL
        )


def rows(binary: Path, slow_peers: bool) -> Iterator[Row]:
    # Many runs of a small network show that all read `2 A` alike, which one run of a large one might not.
    race(binary, sparse(40), ALL_PEERS, runs=10)
    for family in families():
        yield from family_rows(binary, family, slow_peers)
