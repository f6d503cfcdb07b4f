//! ChemFlow's invariants against those in the package of Gerten et al. (ICSE 2022).

use std::collections::BTreeMap;
use std::path::PathBuf;

use crnbench_base::files;
use crnbench_chemflow::{Kind, invariants};
use crnbench_network::text;

type Row = (Kind, BTreeMap<String, String>);

fn package() -> PathBuf {
    PathBuf::from(std::env::var_os("CRNBENCH_REFERENCE").unwrap()).join("icse22/package")
}

/// The models given to the authors' tool; their watchdog lacks O1 to O4.
fn ours(subject: &str) -> Vec<Row> {
    let path = package().join(format!("Docker/ChemFlow/Subjects/{subject}.crn"));
    let network = text::parse(&files::read(&path).unwrap()).unwrap();
    let found = invariants(&network).unwrap().into_iter();
    found
        .map(|it| (it.kind, it.terms().map(|(of, by)| (of.name().into(), by.to_string())).collect()))
        .collect()
}

/// Rows such as `+1 Reaction1 -1 Z`, under a heading for each kind.
fn tool_output(file: &str) -> Vec<Row> {
    let source =
        files::read(&package().join(format!("Docker/ChemFlow/GeneratedInvariants/{file}.txt"))).unwrap();
    let mut kinds = [Kind::Flow, Kind::Inequality, Kind::Irreducible].into_iter();
    let (mut kind, mut rows) = (None, Vec::new());
    for line in source.text.lines().filter(|line| !line.trim().is_empty()) {
        if line.trim_end().ends_with(':') {
            kind = kinds.next();
            continue;
        }
        let words: Vec<&str> = line.split_whitespace().collect();
        let terms = words.chunks(2).map(|term| (term[1].into(), term[0].trim_start_matches('+').into()));
        rows.push((kind.unwrap(), terms.collect()));
    }
    rows
}

/// The left sides of tests such as `A1,1,(3)*vT(V) + (2)*vT(X) == ...`.
fn shipped_tests(subject: &str) -> Vec<Row> {
    let mut rows = Vec::new();
    for (kind, suite) in [(Kind::Flow, "F"), (Kind::Inequality, "INwRC"), (Kind::Irreducible, "IR")] {
        let source = files::read(&package().join(format!("TestCases/{subject}/Tests-{suite}.csv"))).unwrap();
        for line in source.text.lines().skip(1) {
            let left = line.split(',').nth(2).unwrap().split("==").next().unwrap();
            let terms = left.split('+').map(|term| term.split(['(', ')']).collect::<Vec<_>>());
            rows.push((kind, terms.map(|parts| (parts[3].into(), parts[1].into())).collect()));
        }
    }
    rows
}

#[test]
#[ignore = "needs CRNBENCH_REFERENCE"]
fn all_thirteen_networks_give_the_authors_rows_in_their_order() {
    for subject in [
        "ApproximateMajority",
        "AtLeast1",
        "Ecoli",
        "Hailstone1",
        "Hailstone2",
        "Hailstone4",
        "Max",
        "Min",
        "MolecularWatchdogTimer",
        "PredatorPrey",
        "Subtraction",
    ] {
        assert_eq!(ours(subject), tool_output(subject), "{subject}");
    }
    assert_eq!(ours("EcoliGlycolysis"), tool_output("EcoliGlycolylis"));
    // The package has no output of the tool for Mod.
    assert_eq!(ours("Mod"), shipped_tests("Mod"));
}
