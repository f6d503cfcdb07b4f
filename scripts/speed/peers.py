"""Times the exact methods of other simulators. Loading a model and starting a run are left out."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import COPASI
import rebop
import roadrunner

from . import Unmeasurable
from .networks import Network
from .sbml import sbml

# A run is read at this many evenly spaced times after its start.
STEPS = 10
# No event happens in this share of a run, so a run this short costs only its start.
INSTANT = 1e-12


@dataclass(frozen=True)
class Run:
    peer: str
    cpu_seconds: float
    counts: dict[str, list[float]]


# It is given a network, the species to watch and a number of runs.
Peer = Callable[[Network, list[str], int], Iterator[Run]]


def rebop_runs(
    network: Network, watched: list[str], runs: int, sparse: bool = True
) -> Iterator[Run]:
    model = rebop.Gillespie()
    for it in network.reactions:
        model.add_reaction(it.rate, it.reactants, it.products)

    def run(until: float, seed: int) -> tuple[float, dict[str, list[float]]]:
        start = time.process_time()
        found = model.run(
            network.initial, until, STEPS, rng=seed, sparse=sparse, var_names=watched
        )
        return time.process_time() - start, {
            name: found[name].values[1:].tolist() for name in watched
        }

    # rebop builds its model anew for each run.
    building = min(run(network.until * INSTANT, 0)[0] for _ in range(2))
    for seed in range(runs):
        seconds, counts = run(network.until, seed)
        yield Run("rebop", seconds - building, counts)


def roadrunner_runs(network: Network, watched: list[str], runs: int) -> Iterator[Run]:
    runner = roadrunner.RoadRunner(sbml(network, literal=True))
    runner.setIntegrator("gillespie")
    runner.integrator.variable_step_size = False
    runner.integrator.seed = 1
    runner.timeCourseSelections = watched
    for _ in range(runs):
        runner.reset()
        start = time.process_time()
        found = runner.simulate(0, network.until, STEPS + 1)
        seconds = time.process_time() - start
        yield Run(
            "libRoadRunner",
            seconds,
            {name: found[name][1:].tolist() for name in watched},
        )


def copasi_runs(
    network: Network, watched: list[str], runs: int, direct: bool = True
) -> Iterator[Run]:
    """The runs of Gibson and Bruck's method, and then those of the direct method if it is wanted."""
    data = COPASI.CRootContainer.addDatamodel()
    data.importSBMLFromString(sbml(network, literal=False))
    model, task = data.getModel(), data.getTask("Time-Course")
    # Only a model that is marked deterministic has k A A corrected to k A (A - 1).
    model.setModelType(COPASI.CModel.ModelType_deterministic)
    model.forceCompile()
    species = {it.getSBMLId(): it for it in model.getMetabolites()}
    task.getProblem().setDuration(network.until)
    task.getProblem().setTimeSeriesRequested(False)
    methods = {"COPASI, Gibson-Bruck": COPASI.CTaskEnum.Method_stochastic}
    if direct:
        methods["COPASI, direct"] = COPASI.CTaskEnum.Method_directMethod
    for peer, method in methods.items():
        task.setMethodType(method)
        task.getMethod().getParameter("Use Random Seed").setBoolValue(True)
        for seed in range(runs):
            task.getMethod().getParameter("Random Seed").setUIntValue(seed + 1)
            task.initializeRaw(COPASI.CCopasiTask.NO_OUTPUT)
            task.processStart(True)
            seconds, counts = 0.0, {name: list[float]() for name in watched}
            for step in range(1, STEPS + 1):
                start = time.process_time()
                if not task.processStep(network.until * step / STEPS):
                    raise Unmeasurable(
                        f"{peer} failed: {COPASI.CCopasiMessage.getAllMessageText()}"
                    )
                seconds += time.process_time() - start
                model.getMathContainer().pushState()
                for name in watched:
                    counts[name].append(species[name].getValue())
            task.restore()
            yield Run(peer, seconds, counts)
    COPASI.CRootContainer.removeDatamodel(data)
