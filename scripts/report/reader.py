"""A reader of one report.html, in Chromium."""

import csv
import io
import shlex
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import Locator, Page

Row = dict[str, str]

# A table learns that it is too wide in one frame, and shows it in the next.
SETTLED = """async () => {
    const frame = () => new Promise(requestAnimationFrame);
    const end = performance.now() + 60_000;
    do await frame(); while (!document.querySelector("main:not([aria-busy]) h2") && performance.now() < end);
    await frame();
    await frame();
}"""


def parse(text: str) -> list[Row]:
    return list(csv.DictReader(io.StringIO(text)))


def is_manual(url: str) -> bool:
    """The page looks for the manual, which need not be there."""
    return url.startswith("file:") and url.endswith("/book.css")


@dataclass
class Reader:
    page: Page
    results: Path
    crnbench: str
    problems: list[str] = field(default_factory=list)
    """The errors of the page's script, and its requests for other files."""
    replayed: int = 0

    def __post_init__(self) -> None:
        self.address = (self.results / "report.html").as_uri()
        self.page.set_default_timeout(60_000)
        self.page.on(
            "console",
            lambda it: self.complain(
                it.type in ["error", "warning"] and not is_manual(it.location["url"]),
                it.text,
            ),
        )
        self.page.on("pageerror", lambda it: self.problems.append(str(it)))
        self.page.on(
            "request",
            lambda it: self.complain(
                not it.url.startswith((self.address, "blob:"))
                and not is_manual(it.url),
                it.url,
            ),
        )

    def complain(self, is_wrong: bool, text: str) -> None:
        if is_wrong:
            self.problems.append(text)

    def settle(self) -> None:
        self.page.evaluate(SETTLED)
        assert not self.problems, self.problems

    def open(self, **keys: str) -> None:
        self.page.goto(f"{self.address}#{urlencode(keys)}")
        self.settle()

    def reload(self) -> None:
        self.page.reload()
        self.settle()

    def follow(self, link: Locator) -> None:
        link.click()
        self.settle()

    def table(self, key: str) -> Locator:
        return self.page.locator(f"#table-{key}")

    def download(self, within: Locator, label: str) -> str:
        with self.page.expect_download() as download:
            within.locator("button.download", has_text=label).click()
        return Path(download.value.path()).read_text()

    def rows(self, key: str) -> list[Row]:
        """Gives the rows of a table that its filters leave, from its CSV download."""
        return parse(self.download(self.table(key), "CSV"))

    def stored(self, name: str) -> list[Row]:
        """Gives the rows of a CSV file of the folder, or none if it lacks the file."""
        file = self.results / f"{name}.csv"
        return parse(file.read_text()) if file.exists() else []

    def replay(self, command: str) -> str:
        """Runs a command of the page, which must show a failure, and gives its output as CSV."""
        words = [self.crnbench, *shlex.split(command)[1:], "--format", "csv"]
        done = subprocess.run(words, capture_output=True, text=True, check=False)
        assert done.returncode == 1, (command, done.stderr)
        self.replayed += 1
        return done.stdout
