#!/usr/bin/env python3
"""Checks a study's report with the tools that its readers use.

    scripts/check-report.py CRNBENCH [RESULTS] [--keep DIR]

The page is driven in Chromium, replay commands from it are run, every .tex is compiled, every .csv is loaded in
pandas and R, and the statistics are recomputed from the records with SciPy and statsmodels. Without RESULTS it runs
report/small.yaml. It needs `chromium`, `Rscript` and `pdflatex` (with booktabs) on the PATH, and
scripts/report-requirements.txt.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import numpy
import pandas
from numpy.testing import assert_allclose
from playwright.sync_api import sync_playwright
from report import behaviour, guidance, layout
from report.reader import Reader
from scipy import stats
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.multitest import multipletests

STUDY = Path(__file__).parent / "report" / "small.yaml"
TRACKS = ["outputs", "species", "firings", "network", "reaction-systems"]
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


def read(results, name):
    file = results / f"{name}.csv"
    return pandas.read_csv(file, dtype=IDS) if file.exists() else pandas.DataFrame()


def read_verdicts(results):
    """Gives a row for each technique, counted fault and seed, with the events of a detection."""
    verdicts = read(results, "records/seeds")
    if verdicts.empty:
        ends = read(results, "records/subjects").rename(columns={"until": "time"})
        seed = json.loads((results / "manifest.json").read_text())["seed"]
        verdicts = read(results, "records/verdicts").merge(ends).assign(seed=seed)
    verdicts = verdicts.merge(read(results, "records/faults").query("counted"))
    verdicts["found"] = verdicts.verdict.isin(["deterministic", "flaky"])
    return verdicts.merge(read(results, "records/detections").astype({"seed": int}), how="left")


def check_false_alarms(results, standings):
    tracks = read(results, "records/entries").groupby("technique").track.agg(lambda it: max(it, key=TRACKS.index))
    assert tracks.to_dict() == standings.track.to_dict()
    ends = read(results, "records/subjects").rename(columns={"until": "time"})
    cells = read(results, "records/cells").merge(ends).query("network == 'reference' and outcome == 'fail'")
    answers = read(results, "records/verifications").query("network == 'reference'")
    rejections = read(results, "records/rejections")
    alarmed = {
        *cells.merge(read(results, "records/suites")).technique,
        *answers.query("answer in ['wrong', 'bad-witness']").technique,
        *read(results, "records/seed-costs").query("false_alarms > 0").technique,
        *(it.technique for it in rejections.itertuples() if it.rejected and tracks[it.technique] in ["outputs", "network"]),
    }
    assert alarmed == {*standings.query("disqualified").index}
    assert standings.loc[list(alarmed), ["mean_rank", "sole", "pareto"]].isna().all(axis=None)
    first = rejections[rejections.seed == rejections.seed.min()].groupby("technique").rejected.sum()
    assert first.to_dict() == standings.rejected.dropna().to_dict()


def swap_test(leads):
    """Gives the exact p of swapping two techniques fault by fault, from a product of binomial distributions."""
    chances = numpy.ones(1)
    for size, count in leads[leads != 0].abs().value_counts().items():
        spaced = numpy.zeros(size * count + 1)
        spaced[::size] = stats.binom.pmf(range(count + 1), count, 0.5)
        chances = numpy.convolve(chances, spaced)
    return min(1, 2 * chances[: min(leads.clip(lower=0).sum(), -leads.clip(upper=0).sum()) + 1].sum())


def check_track(results, track, standings, verdicts):
    verdicts = verdicts[verdicts.technique.isin(standings.index)]
    seeds = verdicts.seed.nunique()
    found = verdicts.pivot_table(index=["subject", "fault"], columns="technique", values="found", aggfunc="sum")
    rates = (found.groupby("subject").mean() / seeds).round(12)
    pairs, exact = read(results, "comparison").query("track == @track"), []
    assert len(pairs) == len(standings) * (len(standings) - 1) / 2
    for pair in pairs.itertuples():
        a, b = found[pair.first], found[pair.second]
        table = [[((a == b) & (a > 0)).sum(), (a > b).sum()], [(a < b).sum(), (a + b == 0).sum()]]
        assert table == [[pair.both, pair.only_first], [pair.only_second, pair.neither]], pair
        assert_allclose(pair.difference, (a - b).mean() / seeds, atol=1e-4)
        exact.append(mcnemar(table, exact=True).pvalue if seeds == 1 else swap_test(a - b))
        if len(rates) > 1:
            wins = stats.mannwhitneyu(rates[pair.first], rates[pair.second]).statistic
            assert_allclose(pair.a12_subjects, wins / len(rates) ** 2, atol=1e-4)
    if exact:
        assert_allclose(pairs.p, exact, rtol=1e-3, atol=1e-300)
        assert_allclose(pairs.p_holm, multipletests(exact, method="holm")[1], rtol=1e-3, atol=1e-300)
        assert standings.sole.to_dict() == (found > 0)[(found > 0).sum(axis=1) == 1].sum().to_dict()
    assert_allclose(standings.mean_rank, rates.rank(axis=1, ascending=False).mean()[standings.index], atol=1e-4)
    friedman = read(results, "friedman").query("track == @track")
    if len(friedman) and len(standings) > 2:
        assert_allclose(friedman[["statistic", "p"]].values[0], stats.friedmanchisquare(*rates.T.values), rtol=1e-3)
    return len(pairs)


def check_curve(curve, standing, verdicts):
    last = curve.budget.max()
    events = verdicts.events.clip(10, last)
    assert_allclose(curve.share, [(events <= it).mean() for it in curve.budget], atol=1e-4)
    assert curve.detected.iloc[-1] == standing.detected
    areas = verdicts.assign(area=(numpy.log(last / events) / numpy.log(last / 10)).fillna(0))
    assert_allclose(standing.area, areas.area.mean(), atol=1e-4)
    sums = areas.pivot_table(index="subject", columns="seed", values="area", aggfunc="sum").values
    if sums.size > 1:
        faults, random = areas.groupby("subject").fault.nunique().values, numpy.random.default_rng(1)
        subjects = random.integers(len(sums), size=(20_000, len(sums)))
        seeds = random.integers(sums.shape[1], size=(20_000, *sums.shape))
        means = sums[subjects[..., None], seeds].mean(axis=2).sum(axis=1) / faults[subjects].sum(axis=1)
        # The report's ends come from 999 resamples, so each lies near its quantile.
        for end, near in [(standing.area_lower, [0.008, 0.05]), (standing.area_upper, [0.95, 0.992])]:
            low, high = numpy.quantile(means, near)
            assert low - 1e-4 <= end <= high + 1e-4, (standing, low, high)


def check_coupling(results, standings, verdicts):
    """A real fault's coupled mutants are those that the pool kills, and no longer kills without the triggering cases."""
    cells = read(results, "records/cells").merge(read(results, "records/subjects").rename(columns={"until": "time"}))
    entries, suites = read(results, "records/entries"), read(results, "records/suites")
    honest = read(results, "detection").query("false_alarms == 0")[["subject", "technique"]]
    passing = cells.query("network == 'reference' and outcome == 'pass'")[["subject", "test", "case"]]
    kills = cells.query("outcome == 'fail'").rename(columns={"network": "fault"}).merge(passing).merge(suites)
    kills = kills.merge(verdicts.query("found")[["subject", "technique", "fault", "real"]]).merge(entries).merge(honest)
    for row in read(results, "coupling-list").query("group == 'real' and operator.isna()").itertuples():
        own = kills[(kills.subject == row.subject) & ((kills.track == "outputs") | (row.pool == "all"))]
        cases = own.test + ":" + own.case.astype(str)
        is_triggering = cases.isin(cases[own.fault == row.fault])
        coupled = {*own[~own.real].fault} - {*own[~is_triggering].fault}
        assert coupled == {*(row.coupled_mutants.split() if row.coupled else [])}, row
    both = verdicts.groupby("subject").filter(lambda it: not it.real.all())
    scores = both.pivot_table(index="technique", columns="real", values="found", aggfunc="sum")
    for row in read(results, "real-correlation").itertuples():
        own = scores.loc[standings[(standings.track == row.track) & ~standings.disqualified].index]
        assert_allclose(row.tau, stats.kendalltau(*own.T.values).statistic, atol=1e-4)


def check_statistics(results):
    standings, verdicts = read(results, "standings").set_index("technique"), read_verdicts(results)
    if (results / "real-summary.csv").exists():
        verdicts["real"] = verdicts.source.notna()
        if (results / "coupling.csv").exists():
            check_coupling(results, standings, verdicts[verdicts.seed == verdicts.seed.min()])
        verdicts = verdicts.query("real")
    check_false_alarms(results, standings)
    pairs = sum(check_track(results, *it, verdicts) for it in standings.query("not disqualified").groupby("track"))
    curves = read(results, "curves").groupby("technique")
    for technique, curve in curves:
        check_curve(curve, standings.loc[technique], verdicts.query("technique == @technique"))
    return f"{pairs} paired tests, the ranks and {len(curves)} curves agree with NumPy, SciPy and statsmodels"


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
        return subprocess.run(command, cwd=results, capture_output=True, text=True, errors="replace", check=False)

    done = latex("all.tex", [rf"\input{{{it.name}}}\par\bigskip" for it in tables] + [rf"\crn{{{it}}}" for it in keys])
    assert done.returncode == 0, done.stdout[-2000:]
    assert "no number" in latex("unknown.tex", [r"\crn{no/such/key}"]).stdout
    return f"{len(tables)} tables and {len(keys)} numbers compile"


def check_page(results: Path, screenshots: Path | None, crnbench: str) -> str:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=tool("chromium"), args=["--disable-gpu"])
        context = browser.new_context(offline=True, permissions=["clipboard-read", "clipboard-write"])
        reader = Reader(context.new_page(), results, crnbench)
        views = layout.check(reader, screenshots)
        for check in behaviour.CHECKS + guidance.CHECKS:
            check(reader)
        browser.close()
    return f"{views} views fit a desktop, a phone and paper, agree with the tables, and {reader.replayed} commands replay"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("crnbench", help="the binary")
    parser.add_argument("results", nargs="?", type=Path, help="a folder that `run` or `report` wrote")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="where to keep screenshots of every view, and the PDFs")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        scratch = (arguments.keep or Path(temporary)).resolve()
        scratch.mkdir(parents=True, exist_ok=True)
        results = (arguments.results or Path(temporary) / "results").resolve()
        if not arguments.results:
            study = ["run", STUDY, "--out", results]
            subprocess.run([arguments.crnbench, *study], check=True, stdout=subprocess.DEVNULL)
        print(check_files(results))
        print(check_statistics(results) if (results / "records/entries.csv").exists() else "statistics not checked")
        print(check_latex(results, scratch))
        print(check_page(results, arguments.keep and scratch, arguments.crnbench))


if __name__ == "__main__":
    main()
