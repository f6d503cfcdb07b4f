"""Uses the page as a researcher would, and holds what it shows to the folder's CSV files."""

import json
from collections import Counter, defaultdict
from fractions import Fraction
from xml.etree import ElementTree

from playwright.sync_api import Locator, expect

from .reader import Reader, Row, parse

DETECTIONS = ["deterministic", "flaky", "detected"]
CORRECT = ["identical", "same-speed", "faster", "slower", "correct"]


def check_introduction(reader: Reader) -> None:
    page = reader.page
    reader.open()
    standings = reader.stored("standings")
    own = [
        it
        for it in standings
        if it["track"] == page.locator("h3 .track").first.inner_text()
    ]
    shares = [
        float(it["share"])
        for it in own
        if it["share"] and it["disqualified"] == "false"
    ]
    expect(page.locator(".introduction .result").first).to_contain_text(
        f"{100 * max(shares):.1f}%" if shares else "no "
    )
    assert page.locator("h3 .track").count() == len({it["track"] for it in standings})
    assert page.locator("[id^=plot-curves] [data-series]").count() == len(
        {it["technique"] for it in reader.stored("curves")}
    )
    page.locator(".term", has_text="track").first.hover()
    expect(page.get_by_role("tooltip")).to_contain_text("ranked together")
    reader.follow(page.locator(".introduction a"))
    expect(page.locator("h2")).to_have_text("Help and manual")


def check_downloads(reader: Reader) -> None:
    """A table in its own order gives the same LaTeX as its file, and a figure is XML with the names in it."""
    reader.open(view="comparison", **{"summary.find": ""})
    table = reader.table("summary")
    assert (
        reader.download(table, "LaTeX") in (reader.results / "summary.tex").read_text()
    )
    assert (
        reader.download(table, "Raw numbers")
        == (reader.results / "summary.csv").read_text()
    )
    assert (
        reader.download(table, "SVG") == (reader.results / "detection.svg").read_text()
    )
    ids = {it["Technique"].split(" (")[0] for it in reader.rows("summary")}
    assert ids == {it["technique"] for it in reader.stored("standings")}
    reader.open()
    for tool in json.loads((reader.results / "manifest.json").read_text()).get(
        "outside", []
    ):
        if tool["role"] == "generator" and "name" in tool:
            expect(
                reader.page.locator("tbody th", has_text=tool["name"])
            ).to_have_count(1)
    for plot in reader.page.locator(".plot").all()[:1]:
        texts = set(ElementTree.fromstring(reader.download(plot, "SVG")).itertext())
        assert texts >= {
            it.strip() for it in plot.locator(".legend label").all_inner_texts()
        }


def check_sorting_and_filters(reader: Reader) -> None:
    page, table = reader.page, reader.table("faults")
    reader.open(view="faults")
    everything = reader.rows("faults")
    if len(everything) < 10:
        return
    word = everything[-1]["Edits"].split()[0]
    table.get_by_label("Find").press_sequentially(word)
    expect(table.get_by_label("Find")).to_be_focused()
    wanted = [it for it in everything if word.lower() in " ".join(it.values()).lower()]
    for order in ["ascending", "descending"]:
        table.get_by_role("button", name="Edits").press("Enter")
        expect(table.locator(f"[aria-sort={order}] button")).to_be_focused()
    shown = reader.rows("faults")
    assert sorted(it["Fault"] for it in shown) == sorted(it["Fault"] for it in wanted)
    first_words = [it["Edits"].split()[0].lower() for it in shown]
    assert first_words == sorted(first_words, reverse=True)
    reader.reload()
    assert reader.rows("faults") == shown
    link = table.locator("tbody a").last
    name = link.inner_text()
    reader.follow(link)
    page.go_back()
    reader.settle()
    expect(page.locator(":focus")).to_have_text(name)
    reader.open(view="comparison", **{"summary.sort": "-Detected"})
    shares = [Fraction(it["Detected"]) for it in reader.rows("summary")]
    assert shares == sorted(shares, reverse=True)


def check_heat_map(reader: Reader) -> None:
    reader.open(view="subjects")
    reader.follow(reader.table("heat").locator("tbody td a").last)
    keys = reader.page.evaluate(
        "Object.fromEntries(new URLSearchParams(location.hash.slice(1)))"
    )
    (counts,) = (
        it
        for it in reader.stored("detection")
        if all(it[key] == keys[key] for key in ["subject", "technique"])
    )
    found = [it["Verdict"] in DETECTIONS for it in reader.rows("faults")]
    assert found == sorted(found) and found.count(False) == int(counts["faults"]) - int(
        counts["detected"]
    )
    assert len(found) == int(counts["faults"]) or not reader.stored("fault-list")


def replay_row(reader: Reader, row: Row) -> None:
    """The command of a row must fail in as many trials as the row says."""
    (result,) = parse(reader.replay(row["Replay"]))
    # A case of a reaction system has one trial, which its command does not count.
    assert (
        f"{result.get('failed', 1)}/{result.get('trials', 1)}" == row["Trials failed"]
    ), (row, result)


def by_technique(rows: list[Row]) -> list[Row]:
    """Gives one row for each way in which a command names its case."""
    return list(
        {
            it["Replay"].partition("--technique ")[2].split(" ")[0]: it
            for it in rows
            if it.get("Replay")
        }.values()
    )


def check_fault(reader: Reader) -> None:
    page = reader.page
    for replay in reader.stored("records/replays")[:1]:
        reader.open(subject=replay["subject"], fault=replay["fault"])
        commands = [it["Replay"] for it in reader.rows("verdicts")]
        assert replay["command"] in commands
        for command in [it for it in commands if it.startswith("crnbench test ")][:3]:
            reader.replay(command)
        for row in by_technique(reader.rows("failing"))[:3]:
            replay_row(reader, row)
        copy = page.get_by_role("button", name="Copy").first
        copy.press("Enter")
        expect(page.get_by_role("status")).to_have_text("Copied the command")
        assert page.evaluate("navigator.clipboard.readText()") == next(
            filter(None, commands)
        )
    for keys, lacking in [
        ({"subject": "no.such", "fault": "f1"}, "subject"),
        ({"view": "no.such"}, "view"),
    ]:
        reader.open(**keys)
        expect(page.get_by_role("alert")).to_contain_text(f'no {lacking} "no.such"')
    reader.open(subject=reader.stored("detection")[0]["subject"], fault="no.such")
    reader.reload()
    expect(page.get_by_role("alert")).to_contain_text('no fault "no.such"')


def check_variants_and_real_faults(reader: Reader) -> None:
    if any(it["command"] for it in reader.stored("rejected")):
        reader.open(view="comparison")
        reader.replay(
            next(it["Replay"] for it in reader.rows("rejected") if it["Replay"])
        )
    for real in reader.stored("real-faults")[:3]:
        reader.open(subject=real["subject"], fault=real["fault"])
        assert (
            reader.page.locator(
                "main a:not([href^='https://github.com/'], [href^='#'])"
            ).count()
            == 0
        )
        for command in reader.page.locator("dd .command code").all_text_contents():
            reader.replay(command)


def flaky_faults(reader: Reader) -> Counter[tuple[str, str]]:
    """Counts the faults on which each subject's test is flaky, from the cells."""
    ends = {it["subject"]: it["until"] for it in reader.stored("records/subjects")}
    counted = {
        (it["subject"], it["fault"])
        for it in reader.stored("fault-list")
        if it["counted"] == "true"
    }
    cells = [
        it for it in reader.stored("records/cells") if it["time"] == ends[it["subject"]]
    ]
    passing = {
        (it["subject"], it["test"], it["case"])
        for it in cells
        if (it["network"], it["outcome"]) == ("reference", "pass")
    }
    flaky = {
        (it["subject"], it["test"], it["network"])
        for it in cells
        if it["outcome"] == "fail" and it["failed"] != it["trials"]
        if (it["subject"], it["network"]) in counted
        and (it["subject"], it["test"], it["case"]) in passing
    }
    return Counter(it[:2] for it in flaky)


def check_flakiness(reader: Reader) -> None:
    cases: dict[str, Counter[str]] = defaultdict(Counter)
    for row in (it for it in reader.stored("flakiness") if it["unit"] == "concrete"):
        cases[row["subject"]].update(
            {kind: int(row[kind]) for kind in ["deterministic", "mixed", "flaky"]}
        )
    steady = {
        subject: Fraction(it["deterministic"], it.total())
        for subject, it in cases.items()
        if it.total()
    }
    if not steady:
        return
    reader.open(view="flakiness")
    assert [steady[it["Subject"]] for it in reader.rows("flaky-subjects")] == sorted(
        steady.values()
    )
    expected = flaky_faults(reader)
    if not expected:
        return
    tests = reader.rows("flaky-tests")
    assert {
        (it["Subject"], it["Test"]): int(it["Flaky on"]) for it in tests
    } == expected
    assert [int(it["Flaky on"]) for it in tests] == sorted(
        expected.values(), reverse=True
    )
    reader.follow(reader.table("flaky-subjects").locator("tbody a").first)
    (subject,) = {it["Subject"] for it in reader.rows("flaky-tests")}
    assert steady[subject] == min(steady.values())
    for test in {
        it["Techniques"]: it for it in tests if it["Subject"] == subject
    }.values():
        reader.open(view="flakiness", subject=subject, test=test["Test"])
        rows = reader.rows("flaky-cases")
        assert len(rows) == int(test["Flaky on"])
        # An older folder has no commands for the cases of an outside program.
        is_older = not (reader.results / "records/case-replays.csv").exists()
        if reader.replayed < 20 and ("Replay" in rows[0] or not is_older):
            replay_row(reader, rows[0])


def check_repairs(reader: Reader) -> None:
    attempts = reader.stored("patches")
    if not attempts:
        return
    reader.open(view="repair")
    assert [it["Edits"].strip() for it in reader.rows("attempts")] == [
        it["edits"].strip() for it in attempts
    ]
    links = reader.table("outcomes").locator(".key a")
    assert sum(int(it.split()[0]) for it in links.all_inner_texts()) == len(attempts)
    for at in range(min(links.count(), 8)):
        count, outcome = links.nth(at).inner_text().split(" ", 1)
        reader.follow(links.nth(at))
        shown = reader.rows("attempts")
        own = [
            it
            for it in attempts
            if (it["experiment"], it["method"])
            == (shown[0]["Experiment"], shown[0]["Method"])
        ]
        own = [
            it
            for it in own
            if it["outcome"]
            in {"correct": CORRECT, "no patch": ["none"]}.get(outcome, [outcome])
        ]
        assert len(shown) == len(own) == int(count)
        assert all(
            row["Patch"] and it["patch"].strip() in row["Patch"]
            for row, it in zip(shown, own, strict=True)
        )
    figure = reader.table("repair").locator("tbody td a").last
    count = figure.inner_text()
    reader.follow(figure)
    assert len(reader.rows("attempts")) == int(count)


def check_subject(reader: Reader) -> None:
    page = reader.page
    runs = Counter(
        subject
        for subject, _ in {
            (it["subject"], it["species"]): 1
            for it in reader.stored("records/sample-runs")
        }
    )
    for subject, species in runs.most_common(1):
        reader.open(view="subjects", subject=subject)
        labels = {
            it.strip() for it in page.locator(".map > svg text").all_text_contents()
        }
        for reference in (
            it for it in reader.stored("records/references") if it["subject"] == subject
        ):
            for role in ["input", "output"]:
                marked = {
                    it.split(" (")[0] for it in labels if role in it.partition(" (")[2]
                }
                assert marked == set(reference[f"{role}s"].split()) and "rate" in labels
        boxes, lines = (
            page.locator("#plot-run input"),
            page.locator("#plot-run [data-series]"),
        )
        assert (boxes.count(), lines.count()) == (species, min(species, 7))
        boxes.first.press("Space")
        if species > 7:
            boxes.last.press("Space")
        reader.reload()
        assert boxes.last.is_checked() == (species > 1) and not boxes.first.is_checked()
        assert lines.count() == min(species - 1, 7)


def tab_to(reader: Reader, target: Locator) -> None:
    for _ in range(200):
        reader.page.keyboard.press("Tab")
        if target.evaluate_all("all => all.includes(document.activeElement)"):
            return
    raise AssertionError(f"the keyboard does not reach {target}")


def check_keyboard(reader: Reader) -> None:
    """Goes from the first view through the heat map to a replay command, with keys alone."""
    page, keyboard = reader.page, reader.page.keyboard
    reader.open()
    reader.reload()
    tab_to(reader, page.locator(".term"))
    expect(page.get_by_role("tooltip")).to_be_visible()
    keyboard.press("Escape")
    expect(page.get_by_role("tooltip")).to_be_hidden()
    reader.reload()
    for target, keys in [
        ("nav a[data-view=subjects]", []),
        ("#table-heat tbody a", ["ArrowRight"]),
        ("tbody tr:last-child a", []),
    ]:
        tab_to(reader, page.locator(target))
        for key in [*keys, "Enter"]:
            keyboard.press(key)
        reader.settle()
        expect(page.locator("h2")).to_be_focused()
    expect(page.locator("h2")).to_contain_text("Fault ")
    if page.locator(".command").count():
        tab_to(reader, page.get_by_role("button", name="Copy"))
        expect(page.locator(":focus")).to_be_in_viewport()


CHECKS = [
    check_introduction,
    check_downloads,
    check_sorting_and_filters,
    check_heat_map,
    check_fault,
    check_variants_and_real_faults,
    check_flakiness,
    check_repairs,
    check_subject,
    check_keyboard,
]
