#!/usr/bin/env python3
"""Follow Markdown pages as a reader would: each in an empty folder, with only crnbench on the PATH.

Each `sh` block is run, and must succeed. If a `text` block comes right after it, the output must match that text, in
which `...` stands for anything. A block that comes after the words "as `NAME`:" is saved under that name.

A comment on the line before an `sh` block changes how it is run:

    <!-- exits with 1 -->         It must end with this exit status.
    <!-- run with: OPTIONS -->    Each line gets these options, which make a long command quick.
    <!-- not run: REASON -->      It is skipped.

Exit status: 0 if every page works, 1 otherwise, 2 on bad use.
"""

import argparse
import doctest
import re
import subprocess
import sys
import tempfile
import textwrap
from dataclasses import dataclass
from pathlib import Path

SECONDS_FOR_A_BLOCK = 300


@dataclass(frozen=True)
class Block:
    line: int
    prose_before: str
    language: str
    code: str

    def marker(self, pattern: str) -> str | None:
        """Return the pattern's group, if the pattern ends the prose before this block."""
        found = re.search(pattern + r"\Z", self.prose_before)
        return found[1] if found else None


def read_blocks(markdown: str) -> list[Block]:
    blocks = []
    end = 0
    for fence in re.finditer(
        r"^ *```(\w*)\n(.*?)^ *```$", markdown, re.MULTILINE | re.DOTALL
    ):
        line = markdown.count("\n", 0, fence.start()) + 1
        blocks.append(
            Block(
                line,
                markdown[end : fence.start()].strip(),
                fence[1],
                textwrap.dedent(fence[2]),
            )
        )
        end = fence.end()
    return blocks


def run_block(block: Block, shown: str, folder: Path, programs: Path) -> str | None:
    """Run an `sh` block, and return what is wrong with it, if anything."""
    script = block.code
    if options := block.marker(r"<!-- run with: (.+) -->"):
        script = "".join(f"{line} {options}\n" for line in script.splitlines())
    result = subprocess.run(
        ["/bin/sh", "-ec", script],
        cwd=folder,
        env={"PATH": str(programs)},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=SECONDS_FOR_A_BLOCK,
        check=False,
    )
    status = int(block.marker(r"<!-- exits with (\d+) -->") or 0)
    if result.returncode != status:
        return f"the exit status is {result.returncode}, and should be {status}\n{script}{result.stdout}"
    if not doctest.OutputChecker().check_output(
        shown, result.stdout, doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    ):
        return f"the output differs\n{script}--- The page shows:\n{shown}--- The output is:\n{result.stdout}"
    return None


def follow(page: Path, folder: Path, programs: Path) -> bool:
    """Follow a page up to its first mistake, and return whether it has none."""
    blocks = read_blocks(page.read_text(encoding="utf-8"))
    ran = 0
    for block, after in zip(blocks, [*blocks[1:], None], strict=False):
        if name := block.marker(r"\bas\s+`([^`]+)`:"):
            (folder / name).write_text(block.code, encoding="utf-8")
        elif block.language == "sh" and not block.marker(r"<!-- not run: (.+) -->"):
            shown = (
                after.code
                if after and after.language == "text" and not after.prose_before
                else "..."
            )
            if problem := run_block(block, shown, folder, programs):
                print(f"{page}:{block.line}: {problem}", file=sys.stderr)
                return False
            ran += 1
    print(f"{page}: {ran} blocks of commands work")
    return ran > 0


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("crnbench", type=Path)
    parser.add_argument("pages", type=Path, nargs="+")
    parser.add_argument(
        "--python", action="store_true", help="also put python3 on the PATH"
    )
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        programs = Path(scratch, "bin")
        programs.mkdir()
        (programs / "crnbench").symlink_to(arguments.crnbench.resolve())
        if arguments.python:
            (programs / "python3").symlink_to(Path(sys.executable).resolve())
        followed = [
            follow(page, Path(tempfile.mkdtemp(dir=scratch)), programs)
            for page in arguments.pages
        ]
    return 0 if all(followed) else 1


if __name__ == "__main__":
    sys.exit(main())
