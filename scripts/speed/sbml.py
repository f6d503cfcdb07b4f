"""Writes a network as SBML, in the way that each peer reads as mass action."""

from collections import Counter

from .networks import Network, Reaction

UNITS = """<listOfUnitDefinitions><unitDefinition id="substance">
<listOfUnits><unit kind="item"/></listOfUnits></unitDefinition></listOfUnitDefinitions>"""


def references(names: list[str]) -> str:
    return "".join(
        f'<speciesReference species="{name}" stoichiometry="{copies}"/>'
        for name, copies in Counter(names).items()
    )


def reaction_element(index: int, reaction: Reaction, literal: bool) -> str:
    factors = ""
    for at, name in enumerate(reaction.reactants):
        less = reaction.reactants[:at].count(name) if literal else 0
        count = f"<ci>{name}</ci>"
        factors += f"<apply><minus/>{count}<cn>{less}</cn></apply>" if less else count
    volume = "" if literal else "<ci>cell</ci>"
    return f"""<reaction id="r{index}" reversible="false">
<listOfReactants>{references(reaction.reactants)}</listOfReactants>
<listOfProducts>{references(reaction.products)}</listOfProducts>
<kineticLaw><math xmlns="http://www.w3.org/1998/Math/MathML"><apply><times/>{volume}<ci>k</ci>{factors}</apply></math>
<listOfParameters><parameter id="k" value="{reaction.rate}"/></listOfParameters></kineticLaw></reaction>"""


def sbml(network: Network, *, literal: bool) -> str:
    """With `literal`, the law of `2 A` is k A (A - 1) in amounts. Without, it is k A A, for the reader to correct."""
    species = "\n".join(
        f'<species id="{name}" compartment="cell" initialAmount="{network.initial.get(name, 0)}" '
        f'hasOnlySubstanceUnits="{str(literal).lower()}"/>'
        for name in network.species()
    )
    reactions = "\n".join(
        reaction_element(at, it, literal) for at, it in enumerate(network.reactions)
    )
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<sbml xmlns="http://www.sbml.org/sbml/level2/version4" level="2" version="4"><model id="network">{UNITS}
<listOfCompartments><compartment id="cell" size="1"/></listOfCompartments>
<listOfSpecies>{species}</listOfSpecies>
<listOfReactions>{reactions}</listOfReactions>
</model></sbml>
"""
