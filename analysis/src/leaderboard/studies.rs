//! Links to the project's other results. They are listed here, so that a user's own runs do not change the page.

use std::path::Path;

use minijinja::{Value, context};

/// `.gitignore` lets only these studies keep their report.
const KEPT_REPORTS: [&str; 2] = ["default", "real"];

/// Each folder, its main table, and what it holds.
const OTHERS: [(&str, &str, &str); 22] = [
    ("hard-fresh", "standings.csv", "The hard study on newly drawn faults and variants"),
    ("default", "standings.csv", "The study that crnbench runs first, on nine subjects"),
    ("full", "standings.csv", "Every technique on ordinary mutants"),
    ("models", "standings.csv", "Published models of living things"),
    ("fresh-faults", "standings.csv", "Test generators on mutants that are not in the corpus"),
    ("coverage", "prediction.csv", "How well coverage predicts detection"),
    ("flakiness", "flakiness.csv", "What makes tests flaky, and what the remedies save"),
    ("mining", "standings.csv", "Mined invariants as tests"),
    ("localization", "localization.csv", "Finding the faulty reaction of a mutant"),
    ("repair", "repair.csv", "Repairing mutants"),
    ("scaling", "standings.csv", "Families of networks of growing size"),
    ("growth", "growth.svg", "The time that each technique takes on those families"),
    ("reaction-systems", "standings.csv", "Testing reaction systems"),
    ("mutex", "mutex.svg", "The time that synthesis takes on a growing reaction system"),
    ("molecular", "standings.csv", "Model checking in a simulated test tube"),
    ("dna", "errors.csv", "The errors that such a tube makes"),
    ("chemtest", "agreement.csv", "A replication of the ChemTest study"),
    ("icse22", "agreement.csv", "A replication of the ChemFlow study"),
    ("icse22-corrected", "detection.csv", "The ChemFlow study, with corrections"),
    ("crnrepair", "comparison.csv", "A replication of the CRNRepair study"),
    ("traceback", "localization.csv", "A replication of a study of fault localization"),
    ("ratcliff", "shares.csv", "A replication of a study of mined invariants"),
];

/// The path of a study's report, or else of its main table, if that exists.
pub(super) fn link(results: &Path, study: &str, table: &str, is_published: bool) -> Option<String> {
    let report = (is_published || KEPT_REPORTS.contains(&study)).then_some("report.html");
    report
        .into_iter()
        .chain([table])
        .map(|file| format!("{study}/{file}"))
        .find(|it| results.join(it).is_file())
}

pub(super) fn others(results: &Path, is_published: bool) -> Vec<Value> {
    let shown = |(name, table, about)| {
        Some(context! { name, about, link => link(results, name, table, is_published)? })
    };
    OTHERS.into_iter().filter_map(shown).collect()
}
