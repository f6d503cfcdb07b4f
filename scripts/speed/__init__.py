"""The parts of bench-speed.py."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class Unmeasurable(Exception):
    """A program failed, or did other work than was meant, so its time would mislead."""
