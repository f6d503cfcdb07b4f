"""Checks that the page's sentences follow from the folder's CSV files, and that its links lead somewhere."""

import re
import shutil
import tempfile
from collections import Counter, defaultdict
from fractions import Fraction
from pathlib import Path

from playwright.sync_api import expect

from .behaviour import DETECTIONS
from .reader import Reader

DOCS = Path(__file__).parents[2] / "docs"


def check_manual(reader: Reader) -> None:
    """A copy of the page links to the manual only once that is there, and prefers the built one."""
    with tempfile.TemporaryDirectory() as temporary:
        root = Path(temporary)
        folder = root / "results" / "mine"
        folder.mkdir(parents=True)
        shutil.copy(reader.results / "report.html", folder)
        copy = Reader(reader.page.context.new_page(), folder, reader.crnbench)
        link = copy.page.get_by_role("link", name="Open the manual")
        copy.open(view="help")
        expect(link).to_have_count(0)
        expect(copy.page.locator("main")).to_contain_text(
            "The manual is the folder docs/"
        )
        for manual, start in [("docs", "README.md"), ("book", "index.html")]:
            (root / manual).mkdir()
            shutil.copy(DOCS / "book.css", root / manual)
            copy.reload()
            expect(link).to_have_attribute("href", f"../../{manual}/{start}")
        copy.page.close()


def check_standings(reader: Reader) -> None:
    """The counts of faults add up, and a count of rejected variants leads to as many."""
    page, standings = reader.page, reader.stored("standings")
    reader.open()
    faults = {it["track"]: it["faults"] for it in standings}
    if "reaction-systems" in faults and len(faults) > 1:
        expect(page.locator(".introduction")).to_contain_text(
            f"{faults['reaction-systems']} are in reaction systems"
        )
    for link in page.locator("main a[href*='at=rejected']").all()[:1]:
        count = int(link.inner_text().split("/")[0])
        reader.follow(link)
        assert len(reader.rows("rejected")) == count


def check_comparison(reader: Reader) -> None:
    """Without an outside tool, the leader comes first. The plot and its table have one order."""
    reader.open(view="comparison")
    pairs = reader.stored("comparison")
    if not pairs:
        return
    chosen = reader.page.get_by_label("Technique").first.input_value()
    plot = [it["Technique"] for it in reader.rows(f"comparison-{chosen}-plot")]
    assert plot == [it["Against"] for it in reader.rows("comparison")]
    is_subset = "(a subset)" in reader.page.locator("h1").inner_text()
    if not is_subset and not any(it["version"] for it in reader.stored("standings")):
        assert all(
            float(it["difference"]) >= 0 for it in pairs if it["first"] == chosen
        )


def check_hardest_subject(reader: Reader) -> None:
    reader.open()
    track = reader.page.locator("h3 .track").first.inner_text()
    ranked = {
        it["technique"]
        for it in reader.stored("standings")
        if (it["track"], it["disqualified"]) == (track, "false")
    }
    best: dict[str, Fraction] = defaultdict(Fraction)
    for it in reader.stored("detection"):
        if it["technique"] in ranked and int(it["faults"]) > int(it["errors"]) + int(
            it["unsupported"]
        ):
            best[it["subject"]] = max(
                best[it["subject"]], Fraction(int(it["detected"]), int(it["faults"]))
            )
    reader.open(view="subjects")
    named = reader.page.locator(".result a").all_inner_texts()
    lowest = [min(best.values())] if len(best) > 1 and min(best.values()) < 1 else []
    assert [best[it] for it in named] == lowest


def check_missed_faults(reader: Reader) -> None:
    """The view counts the faults that all miss, and a subject has a column for each technique that ran on it."""
    verdicts = reader.stored("verdict-list")
    if not verdicts:
        return
    first = [it for it in verdicts if it["seed"] == verdicts[0]["seed"]]
    found = {
        (it["subject"], it["fault"]) for it in first if it["verdict"] in DETECTIONS
    }
    faults = {(it["subject"], it["fault"]) for it in first}
    reader.open(view="faults")
    missed = len(faults - found)
    expect(reader.page.locator(".result")).to_contain_text(
        re.compile(f" {len(faults)} faults?, {missed or 'none'} ")
    )
    subject = first[0]["subject"]
    reader.open(view="faults", subject=subject)
    expect(reader.page.locator("thead .upright")).to_have_count(
        len({it["technique"] for it in first if it["subject"] == subject})
    )
    reader.open(subject=subject, fault=first[0]["fault"])
    for side, word in [("del", "correct"), ("ins", "faulty")]:
        assert all(word in it for it in reader.page.locator(side).all_inner_texts())
    if reader.table("failing").count():
        cases = [int(it["Failing cases"]) for it in reader.rows("failing")]
        assert cases == sorted(cases, reverse=True)


def check_coupling(reader: Reader) -> None:
    """The list of real faults has as many coupled ones as the sentence above it."""
    if not reader.stored("coupling"):
        return
    reader.open(view="real")
    coupled = sum(
        bool(re.match("[1-9]", it.get("Mutants coupled to it", "")))
        for it in reader.rows("real")
    )
    expect(reader.page.locator(".result")).to_contain_text(f"For {coupled} of them")


def check_best_repairer(reader: Reader) -> None:
    """A method is called unbeaten only among methods that had as many attempts."""
    rows = reader.stored("repair")
    if not rows:
        return
    attempts: Counter[str] = Counter()
    for it in (it for it in rows if it["experiment"] == rows[0]["experiment"]):
        attempts[it["method"]] += int(it["faults"])
    reader.open(view="repair")
    is_comparable = len(attempts) > 1 and len(set(attempts.values())) == 1
    assert (
        "no method does better" in reader.page.locator(".result").inner_text()
    ) == is_comparable


def check_flaky_links(reader: Reader) -> None:
    """Only a subject that has flaky tests leads to them, and Back returns to the link that was followed."""
    page = reader.page
    reader.open(view="flakiness", **{"flaky-subjects.rows": "1000"})
    if not reader.table("flaky-tests").count():
        expect(page.get_by_text("A name leads to")).to_have_count(0)
        return
    flaky = {it["Subject"] for it in reader.rows("flaky-tests")}
    assert (
        set(reader.table("flaky-subjects").locator("tbody a").all_inner_texts())
        == flaky
    )
    link = reader.table("flaky-tests").locator("tbody td a").last
    reader.follow(link)
    expect(page.get_by_role("link", name="its flaky tests")).to_have_count(1)
    page.go_back()
    reader.settle()
    expect(link).to_be_focused()
    for subject in sorted({it["subject"] for it in reader.stored("detection")} - flaky)[
        :1
    ]:
        reader.open(view="subjects", subject=subject)
        expect(page.get_by_role("link", name="its flaky tests")).to_have_count(0)


def check_words(reader: Reader) -> None:
    """Settings and sets of tests are explained, and no filter has two choices of one name."""
    page = reader.page
    reader.open(view="all")
    # The page then scrolls under the pointer, which must not hide the definition.
    page.mouse.move(400, 400)
    page.locator("dt .term", has_text="max_events").focus()
    page.wait_for_timeout(500)
    expect(page.get_by_role("tooltip")).to_contain_text("most events")
    cells = reader.table("localization").locator(
        "tbody tr > *", has_text=re.compile("^specification$")
    )
    assert all(cells.evaluate_all("all => all.map((it) => it.dataset.definition)"))
    for labels in page.locator("select").evaluate_all(
        "all => all.map((it) => [...it.options].map((it) => it.text))"
    ):
        assert len(labels) == len(set(labels)), labels


CHECKS = [
    check_manual,
    check_standings,
    check_comparison,
    check_hardest_subject,
    check_missed_faults,
    check_coupling,
    check_best_repairer,
    check_flaky_links,
    check_words,
]
