"""The rows of the benchmark's table."""

from dataclasses import astuple, dataclass

NONE = "–"
HEADER = "| Work | Ours | Peer | Ratio | Goal | Met |\n|---|---|---|---|---|---|"


@dataclass(frozen=True)
class Row:
    work: str
    ours: str
    peer: str = NONE
    ratio: str = NONE
    goal: str = NONE
    met: str = NONE

    def markdown(self) -> str:
        return (
            "| " + " | ".join(cell.replace("|", "\\|") for cell in astuple(self)) + " |"
        )


def yes_or_no(is_met: bool) -> str:
    return "yes" if is_met else "no"


def nanoseconds(time: float) -> str:
    return f"{time:,.{1 if time < 100 else 0}f} ns"


def speed_row(
    work: str, ours: float, peer: str, theirs: float, at_least: float | None
) -> Row:
    """Ours should be so many times as fast as the peer. Times are for one event."""
    goal = (
        []
        if at_least is None
        else [f"at least {at_least:g}", yes_or_no(theirs / ours >= at_least)]
    )
    ratio = f"{theirs / ours:.2f} times the speed"
    return Row(work, nanoseconds(ours), f"{peer}: {nanoseconds(theirs)}", ratio, *goal)


def cost_row(work: str, ours: float, peer: str, theirs: float, at_most: float) -> Row:
    """Ours should take no more than so many times as long as the peer."""
    goal = [f"at most {at_most:g}", yes_or_no(ours / theirs <= at_most)]
    ratio = f"{ours / theirs:.2f} times the cost"
    return Row(work, nanoseconds(ours), f"{peer}: {nanoseconds(theirs)}", ratio, *goal)
