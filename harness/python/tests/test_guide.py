"""The examples of docs/how-to/python.md."""

import re
from pathlib import Path

GUIDE = Path(__file__).resolve().parents[3] / "docs" / "how-to" / "python.md"


def test_the_examples_of_the_guide_run_in_order() -> None:
    examples = re.findall(r"```python\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)
    assert len(examples) > 5
    exec("".join(examples), {})  # noqa: S102
