//! The authors' verdict on each mutant, which the paper does not print.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use crnbench_base::{Source, unknown};

use super::suite::{NO_DATA, NOT_REGENERABLE, Part, SUITES, Verdicts};
use crate::package::PackageFiles;
use crate::sheet::Sheet;
use crate::trial::PublishedVerdict;

/// The verdicts by the mutant's name.
pub(super) type Recorded = BTreeMap<String, Verdicts>;

/// Reads summaries, each a row per concrete test with its runs and those that did not pass.
pub(super) fn from_results(summaries: &PackageFiles) -> Result<Recorded> {
    let mut recorded = Recorded::new();
    // Job numbers have equal lengths, so where a job was repeated the later one comes last and counts.
    for (path, source) in &summaries.0 {
        let (mutant, part) =
            job(path).with_context(|| format!("{}: names no model and suite", source.name))?;
        let sheet = Sheet::parse(source)?;
        let (runs, not_passed) = (sheet.column("Number_R")?, sheet.column("Number_NP")?);
        let verdicts =
            sheet.rows.iter().map(|row| Ok(PublishedVerdict::of(row.value(not_passed)?, row.value(runs)?)));
        if let Some(verdict) = verdicts.collect::<Result<Vec<_>>>()?.into_iter().max() {
            recorded.entry(mutant).or_default().insert(part, verdict);
        }
    }
    Ok(recorded)
}

fn job(path: &str) -> Option<(String, Part)> {
    let [prefix, suite, number, _] = path.rsplit('/').next()?.split('-').collect::<Vec<_>>()[..] else {
        return None;
    };
    let part = match suite {
        "F" => Part::Flows,
        "IN" => Part::Inequalities,
        "EQ" => Part::CountedInequalities,
        "U" => Part::Irreducibles,
        "M" => Part::Specifications,
        _ => return None,
    };
    Some((format!("{prefix}-{number}"), part))
}

/// Reads a file like our `verdicts.csv`. Its unions are skipped, as they follow from their parts.
pub(super) fn from_verdicts(source: &Source) -> Result<Recorded> {
    let sheet = Sheet::parse(source)?;
    let (mutant, suite, verdict) =
        (sheet.column("mutant")?, sheet.column("suite")?, sheet.column("verdict")?);
    let mut recorded = Recorded::new();
    for row in &sheet.rows {
        let (suite, name) = (row.text(suite)?, row.text(verdict)?);
        if SUITES.iter().all(|known| known.name != suite) {
            return Err(row.error(unknown("suite", suite, SUITES.map(|known| known.name))));
        }
        if [NO_DATA, NOT_REGENERABLE].contains(&name) {
            continue;
        }
        let verdict = PublishedVerdict::ALL.into_iter().find(|known| known.name() == name);
        let verdict = verdict.ok_or_else(|| {
            row.error(unknown("verdict", name, PublishedVerdict::ALL.map(PublishedVerdict::name)))
        })?;
        if let Some(part) = Part::named(suite)
            && recorded.entry(row.text(mutant)?.to_owned()).or_default().insert(part, verdict).is_some()
        {
            return Err(row.error(format!("{} has a second verdict for {suite}", row.text(mutant)?)));
        }
    }
    Ok(recorded)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_strongest_test_of_the_latest_job_counts_and_an_empty_summary_does_not() {
        let summaries = PackageFiles::of(&[
            ("T-M-01-500/T-M-01-summary.csv", "Test, Number_R, Number_NP\nA,100,100"),
            ("T-M-01-600/T-M-01-summary.csv", "Test, Number_R, Number_NP\nA,100,3\nB,100,0"),
            ("T-EQ-01-700/T-EQ-01-summary.csv", "Test, Number_R, Number_NP\nA,100,100\nB,100,3"),
            ("T-U-01-800/T-U-01-summary.csv", "Test, Number_R, Number_NP\n"),
        ]);
        let expected = [
            (Part::CountedInequalities, PublishedVerdict::Deterministic),
            (Part::Specifications, PublishedVerdict::Flaky),
        ];
        assert_eq!(from_results(&summaries).unwrap(), [("T-01".to_owned(), expected.into())].into());
    }

    #[test]
    fn a_bad_row_of_verdicts_is_refused_with_its_line() {
        for (row, complaint) in [
            ("T,T-01,S,flakey", "v.csv:3: unknown verdict `flakey`; did you mean `flaky`?"),
            ("T,T-01,F,survived", "v.csv:3: T-01 has a second verdict for F"),
            ("T,T-01,inwrc,flaky", "v.csv:3: unknown suite `inwrc`; did you mean `INwRC`?"),
        ] {
            let source =
                Source::new("v.csv", &format!("subject,mutant,suite,verdict\nT,T-01,F,flaky\n{row}"));
            assert_eq!(from_verdicts(&source).unwrap_err().to_string(), complaint);
        }
    }
}
