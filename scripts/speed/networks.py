"""The networks that are timed. `2 A` fires at k n (n - 1) in all of them."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from . import ROOT, Unmeasurable

SIZES = [1_000, 3_000, 10_000]
EVENTS = "Events"
HUBS = 4


@dataclass(frozen=True)
class Reaction:
    """A molecule is listed once for each copy."""

    reactants: list[str]
    products: list[str]
    # A number is a constant of mass action, and a text is a whole law.
    rate: float | str


@dataclass(frozen=True)
class Network:
    name: str
    reactions: list[Reaction]
    initial: dict[str, int]
    until: float

    def species(self) -> list[str]:
        return sorted(
            {name for it in self.reactions for name in it.reactants + it.products}
        )

    def counted(self) -> "Network":
        """Every reaction also makes one of the species `EVENTS`, so that a simulator counts its own events."""
        reactions = [
            replace(it, products=[*it.products, EVENTS]) for it in self.reactions
        ]
        return replace(self, reactions=reactions)

    def text(self) -> str:
        lines = [f"{name} @initial {count}" for name, count in self.initial.items()]
        for it in self.reactions:
            left, right = (
                " + ".join(side) or "null" for side in [it.reactants, it.products]
            )
            kind = "law" if isinstance(it.rate, str) else "k"
            lines.append(f"{left} -> {right} [{kind} = {it.rate}]")
        return "\n".join(lines) + "\n"


def sparse(size: int) -> Network:
    """Random reactions that keep the number of molecules. About six read each species."""
    draw = random.Random(size)
    names = [f"S{at}" for at in range(size // 4)]
    reactions = []
    for at, name in enumerate(names):
        a, b, c, d, e, f, g = draw.sample(names, 7)
        reactions += [
            Reaction([name], [names[at - 1]], draw.uniform(0.5, 2)),
            Reaction([name], [a], draw.uniform(0.5, 2)),
            Reaction([name, b], [c, d], draw.uniform(0.05, 0.2)),
            Reaction([name, name if at % 2 else e], [f, g], draw.uniform(0.05, 0.2)),
        ]
    return Network("Sparse", reactions, dict.fromkeys(names, 10), 2_000 / size)


def hubs(size: int, molecules: int, name: str) -> Network:
    """A protein has many forms. Each binds one of a few kinases, which turns it into the next."""
    draw = random.Random(size)
    forms = [f"Form{at}" for at in range(size // 4)]
    kinases = [f"Kinase{at}" for at in range(HUBS)]
    reactions = []
    for at, form in enumerate(forms):
        kinase, bound = draw.choice(kinases), f"Bound{at}"
        reactions += [
            Reaction([form, kinase], [bound], draw.uniform(4, 16) / molecules),
            Reaction([bound], [form, kinase], draw.uniform(0.5, 2)),
            Reaction([bound], [forms[at - 1], kinase], draw.uniform(0.5, 2)),
            Reaction([form], [draw.choice(forms)], draw.uniform(0.5, 2)),
        ]
    initial = dict.fromkeys(kinases, molecules // HUBS)
    for form in draw.choices(forms, k=molecules):
        initial[form] = initial.get(form, 0) + 1
    return Network(name, reactions, initial, 5_000 / molecules)


def read(path: Path, name: str, until: float) -> Network:
    """The reactions and initial counts of a model file. Its rules may only add up species, and are left out."""

    def side(terms: str) -> list[str]:
        found = re.findall(r"(?:(\d+) )?(\w+)", "" if terms == "null" else terms)
        return [name for copies, name in found for _ in range(int(copies or 1))]

    reactions, initial = [], {}
    for line in path.read_text("utf-8").splitlines():
        if found := re.fullmatch(
            r"(?:\w+: )?([\w +]+) -> ([\w +]+) \[(k|law) = (.*)\]", line
        ):
            left, right, kind, rate = found.groups()
            reactions.append(
                Reaction(side(left), side(right), float(rate) if kind == "k" else rate)
            )
        elif found := re.fullmatch(r"(\w+) @initial (\d+)", line):
            initial[found[1]] = int(found[2])
        elif line and not line.startswith(("#", "@rule")):
            raise Unmeasurable(f"{path}: the benchmark cannot read `{line}`")
    return Network(name, reactions, initial, until)


def families() -> Iterator[list[Network]]:
    """Each family is in order of size."""
    yield [sparse(size) for size in SIZES]
    yield [hubs(size, 100, "Hubs, 100 proteins") for size in SIZES]
    yield [hubs(size, size, "Hubs, nearly every form present") for size in SIZES]
    for subject, until in [("fceri-signalling", 125), ("egfr-signalling", 200)]:
        yield [
            read(
                ROOT / "corpus/subjects" / subject / "model.crn", f"`{subject}`", until
            )
        ]
