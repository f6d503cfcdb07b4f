#!/usr/bin/env python3
"""Checks a study's report with the tools that its readers use.

    scripts/check-report.py CRNBENCH [RESULTS] [--keep DIR]

The page is driven in Chromium, a replay command from it is run, every .tex is compiled, every .csv is loaded in
pandas and R, and the statistics are recomputed from the records with SciPy and statsmodels. Without RESULTS it runs a
small study. It needs `chromium`, `Rscript` and `pdflatex` (with booktabs) on the PATH, and
scripts/report-requirements.txt.
"""

import argparse
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import pandas
from numpy.testing import assert_allclose
from playwright.sync_api import expect, sync_playwright
from scipy import stats
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.multitest import multipletests

STUDY = "run --subject min --subject mod --runs 30 --seed 2"
TECHNIQUES = ["functional", "flows", "inequalities", "model-checking"]
IDS = dict.fromkeys(["subject", "technique", "fault", "network", "test", "first", "second"], str)
SHAPES_IN_R = """for (file in commandArgs(TRUE)) {
    frame <- read.csv(file, check.names = FALSE)
    cat(nrow(frame), names(frame), fill = 1e6)
}"""


def tool(name):
    return shutil.which(name) or sys.exit(f"{name} is not on the PATH")


def check_files(results):
    tables = sorted(results.rglob("*.csv"))
    in_r = subprocess.check_output([tool("Rscript"), "-e", SHAPES_IN_R, *tables], text=True).splitlines()
    for file, shape in zip(tables, in_r, strict=True):
        frame = pandas.read_csv(file)
        assert shape.split() == [str(len(frame)), *frame.columns], (file, shape)
        # pandas takes cells beyond the header as an index.
        assert isinstance(frame.index, pandas.RangeIndex) or frame.empty, file
    for file in results.glob("*.svg"):
        ElementTree.parse(file)
    return f"{len(tables)} tables load alike in pandas and R, and the figures are XML"


def check_statistics(results):
    def read(name):
        return pandas.read_csv(results / f"{name}.csv", dtype=IDS)

    faults = read("records/faults").query("counted")
    ends = read("records/subjects").rename(columns={"until": "time"})
    verdicts = read("records/verdicts").merge(ends).merge(faults)
    verdicts["found"] = verdicts.verdict.isin(["deterministic", "flaky"])
    found = verdicts.pivot(index=["subject", "fault"], columns="technique", values="found")
    cells = read("records/cells").merge(ends).query("network == 'reference' and outcome == 'fail'")
    alarmed = {
        *cells.merge(read("records/suites")).technique,
        *read("records/verifications").query("network == 'reference' and answer in ['wrong', 'bad-witness']").technique,
        *read("records/seed-costs").query("false_alarms > 0").technique,
    } & {*found.columns}
    found = found.drop(columns=list(alarmed))
    rates = found.groupby("subject").mean()
    pairs, standings = read("comparison"), read("standings").set_index("technique")
    assert alarmed == {*standings.query("disqualified").index}
    assert standings.loc[list(alarmed), ["mean_rank", "sole", "pareto"]].isna().all(axis=None)
    standings = standings.drop(index=list(alarmed))
    exact = []
    for pair in pairs.itertuples():
        a, b = found[pair.first], found[pair.second]
        table = [[(a & b).sum(), (a & ~b).sum()], [(~a & b).sum(), (~a & ~b).sum()]]
        assert table == [[pair.both, pair.only_first], [pair.only_second, pair.neither]], pair
        exact.append(mcnemar(table, exact=True).pvalue)
        if len(rates) > 1:
            wins = stats.mannwhitneyu(rates[pair.first], rates[pair.second]).statistic
            assert_allclose(pair.a12_subjects, wins / len(rates) ** 2, atol=1e-4)
    if exact:
        assert_allclose(pairs.p, exact, rtol=1e-3, atol=1e-300)
        assert_allclose(pairs.p_holm, multipletests(exact, method="holm")[1], rtol=1e-3, atol=1e-300)
        assert standings.sole.to_dict() == found[found.sum(axis=1) == 1].sum().to_dict()
    assert_allclose(standings.mean_rank, rates.rank(axis=1, ascending=False).mean()[standings.index], atol=1e-4)
    friedman = read("friedman")
    if len(friedman) and len(standings) > 2:
        assert_allclose(friedman.loc[0, ["statistic", "p"]], stats.friedmanchisquare(*rates.T.values), rtol=1e-3)
    return f"{len(pairs)} paired tests and the ranks agree with SciPy and statsmodels"


def check_latex(results, scratch):
    tables = sorted(file for file in results.glob("*.tex") if file.name != "macros.tex")
    keys = re.findall(r"^\\crnset\{(.*?)\}", (results / "macros.tex").read_text(), re.MULTILINE)
    assert len(keys) == len(set(keys)) > 0

    def latex(name, body):
        head = r"\documentclass{article}\usepackage{booktabs}\usepackage[margin=1cm,landscape]{geometry}"
        source = [head, r"\input{macros.tex}\begin{document}\small\raggedright", *body, r"\end{document}"]
        (scratch / name).write_text("\n".join(source))
        options = ["-interaction=nonstopmode", "-halt-on-error", f"-output-directory={scratch}"]
        command = [tool("pdflatex"), *options, scratch / name]
        return subprocess.run(command, cwd=results, capture_output=True, text=True, errors="replace")

    done = latex("all.tex", [rf"\input{{{it.name}}}\par\bigskip" for it in tables] + [rf"\crn{{{it}}}" for it in keys])
    assert done.returncode == 0, done.stdout[-2000:]
    assert "no number" in latex("unknown.tex", [r"\crn{no/such/key}"]).stdout
    return f"{len(tables)} tables and {len(keys)} numbers compile"


def check_page(results, scratch, crnbench):
    address, problems = (results / "report.html").as_uri(), []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=tool("chromium")).new_page()
        page.on("console", lambda it: it.type in ["error", "warning"] and problems.append(it.text))
        page.on("pageerror", lambda it: problems.append(str(it)))
        page.on("request", lambda it: it.url.startswith(address) or problems.append(f"fetches {it.url}"))
        page.goto(address)
        if page.locator("#first").count():
            page.select_option("#first", index=1)
            chosen = page.input_value("#first")
            expect(page.locator(".versus:visible .caption")).to_contain_text(f"{chosen} against")
        link = page.locator(".heat a").last
        subject = link.inner_text()
        link.click()
        expect(page.locator("#subject")).to_have_value(subject)
        link = page.locator("#matrix tr:has(.verdict-deterministic, .verdict-detected) a").first
        fault = link.inner_text()
        link.click()
        page.reload()
        expect(page.locator("#fault h3")).to_have_text(f"{subject} {fault}")
        commands = page.locator("#fault .command").all_inner_texts()
        for wrong, lacking in [(f"subject=no.such&fault={fault}", "subject"), (f"subject={subject}&fault=no.such", "fault")]:
            page.goto(f"{address}#{wrong}")
            for _ in ["on a change of address", "on loading"]:
                expect(page.locator("#unknown:visible")).to_contain_text(f'no {lacking} "no.such"')
                expect(page.locator("#fault")).to_be_hidden()
                page.reload()
        page.goto(f"{address}#subject={subject}&fault={fault}")
        expect(page.locator("#unknown")).to_be_hidden()
        page.screenshot(path=scratch / "wide.png", full_page=True)
        page.pdf(path=scratch / "print.pdf")
        page.set_viewport_size({"width": 375, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") <= 375, "the page is wider than a phone"
        page.screenshot(path=scratch / "narrow.png", full_page=True)
    assert not problems, problems
    replays = [shlex.split(it)[1:] for it in commands if it.startswith("crnbench test ")]
    for words in replays:
        done = subprocess.run([crnbench, *words], capture_output=True, text=True)
        assert done.returncode == 1, (words, done.stderr)
    return f"the page leads to {subject} {fault}, and {len(replays)} commands replay its failure"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("crnbench", help="the binary")
    parser.add_argument("results", nargs="?", type=Path, help="a folder that `run` or `report` wrote")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="where to keep the screenshots and PDFs")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        scratch = (arguments.keep or Path(temporary)).resolve()
        scratch.mkdir(parents=True, exist_ok=True)
        results = (arguments.results or Path(temporary) / "results").resolve()
        if not arguments.results:
            study = [*STUDY.split(), *(f"--technique={it}" for it in TECHNIQUES), "--out", results]
            subprocess.run([arguments.crnbench, *study], check=True, stdout=subprocess.DEVNULL)
        print(check_files(results))
        print(check_statistics(results) if (results / "records").exists() else "no records: statistics not checked")
        print(check_latex(results, scratch))
        print(check_page(results, scratch, arguments.crnbench))


if __name__ == "__main__":
    main()
