//! The replications on the authors' own packages.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crnbench_network::Count;
use crnbench_property::Vocabulary;
use crnbench_replicate::icse22::{self, Correction};
use crnbench_replicate::{self as replicate, Options, Replication};
use crnbench_techniques::Registry;

const CHEAP: &[&str] = &["Min", "Mod", "PredatorPrey", "EcoliGlycolysis"];

fn reference(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("CRNBENCH_REFERENCE").unwrap()).join(path)
}

fn options(subjects: &[&str]) -> Options {
    Options {
        packages: vec![reference("chemtest/package"), reference("icse22/package")],
        subjects: subjects.iter().map(|name| (*name).to_owned()).collect(),
        seed: 1,
        verdicts: None,
    }
}

fn rows<'a>(replication: &'a Replication, table: &str) -> &'a [Vec<String>] {
    &replication.table(table).unwrap().rows
}

fn row<'a>(replication: &'a Replication, table: &str, start: &[&str]) -> &'a [String] {
    &rows(replication, table).iter().find(|row| row[..start.len()] == *start).unwrap()[start.len()..]
}

#[test]
fn an_unknown_subject_is_refused_before_any_package_is_read() {
    let options = Options { subjects: vec!["Hailstone3".to_owned()], ..Options::default() };
    let error = replicate::chemtest(&options, &|_, _| {}).unwrap_err();
    assert_eq!(error.to_string(), "unknown subject `Hailstone3`; did you mean `Hailstone`?");
}

#[test]
#[ignore = "needs CRNBENCH_REFERENCE"]
fn icse22_detects_what_the_authors_detected() {
    let options = Options { verdicts: Some(reference("icse22/verdicts.csv")), ..options(CHEAP) };
    let replication = replicate::icse22(&options, &|_, _| {}).unwrap();
    assert!(row(&replication, "agreement", &["all"])[2].parse::<f64>().unwrap() >= 99.0);

    let cell = |row: &[&str]| (row[..3].join(","), row[3] == "no-data");
    let ours = rows(&replication, "verdicts")
        .iter()
        .map(|row| cell(&Vec::from_iter(row.iter().map(String::as_str))));
    let theirs = fs::read_to_string(reference("icse22/verdicts.csv")).unwrap();
    let theirs =
        theirs.lines().map(|line| Vec::from_iter(line.split(','))).filter(|row| CHEAP.contains(&row[0]));
    assert_eq!(BTreeSet::from_iter(ours), theirs.map(|row| cell(&row)).collect());
}

#[test]
#[ignore = "needs CRNBENCH_REFERENCE"]
fn a_subjects_verdicts_depend_on_neither_threads_nor_other_subjects() {
    let run = |threads, subjects| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let replication = pool.install(|| replicate::icse22(&options(subjects), &|_, _| {})).unwrap();
        Vec::from_iter(rows(&replication, "verdicts").iter().filter(|row| row[0] == "Mod").cloned())
    };
    let alone = run(1, &["mod"]);
    assert!(alone.iter().any(|row| row[3] == "flaky"));
    assert_eq!(alone, run(3, &["Mod", "Min"]));
}

#[test]
#[ignore = "needs CRNBENCH_REFERENCE"]
fn all_subjects_load_with_tests_in_our_language() {
    let subjects = icse22::load(&options(&[]), &[]).unwrap();
    assert_eq!((subjects.len(), subjects.iter().map(|it| it.mutants.len()).sum()), (13, 354));
    // The numbers of concrete tests in the paper's Table 3.
    let concrete = subjects.iter().map(|it| it.specifications.iter().map(|test| test.cases.len()).sum());
    assert_eq!(Vec::<usize>::from_iter(concrete)[..8], [430, 354, 279, 74, 160, 262, 70, 22]);
    for subject in &subjects {
        for test in &subject.specifications {
            let property = Vocabulary::new(&subject.golden).property(&test.property).unwrap();
            assert!(test.cases.iter().all(|case| case.follow_up.is_some() == property.reads_follow_up()));
        }
    }
}

#[test]
#[ignore = "needs CRNBENCH_REFERENCE"]
fn each_correction_mends_only_its_own_subjects() {
    let shipped = icse22::load(&options(&[]), &[]).unwrap();
    let touched: [&[&str]; 3] = [&["Min"], &["EcoliGlycolysis"], &["MolecularWatchdogTimer", "PredatorPrey"]];
    for (correction, expected) in Correction::ALL.into_iter().zip(touched) {
        let corrected = icse22::load(&options(&[]), &[correction]).unwrap();
        let changed = corrected.iter().zip(&shipped).filter(|(after, before)| after != before);
        assert_eq!(Vec::from_iter(changed.map(|(subject, _)| subject.name)), expected);
    }
    for subject in icse22::load(&options(&[]), &Correction::ALL).unwrap() {
        let cases = subject.specifications.iter().flat_map(|test| &test.cases);
        for input in cases.flat_map(|case| case.follow_up.iter().chain([&case.source])).chain(&subject.inputs)
        {
            let stray = input.iter().find(|(name, _)| subject.golden.find_species(name).is_none());
            assert_eq!(stray, None::<(&String, &Count)>, "{}", subject.name);
        }
    }
}

/// Copies a folder's files with Windows line ends.
fn check_out(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for file in from.read_dir().unwrap().map(Result::unwrap) {
        let text = fs::read_to_string(file.path()).unwrap().replace('\n', "\r\n");
        fs::write(to.join(file.file_name()), text).unwrap();
    }
}

#[test]
#[ignore = "needs CRNBENCH_REFERENCE"]
fn a_windows_checkout_is_accepted_and_a_lost_mutant_is_noticed() {
    let copy = tempfile::tempdir().unwrap();
    for folder in ["Subjects/Min", "TestCases/Min"] {
        check_out(&reference("icse22/package").join(folder), &copy.path().join(folder));
    }
    let copied = Options { packages: vec![copy.path().into()], ..options(&["Min"]) };
    assert_eq!(icse22::load(&copied, &[]).unwrap(), icse22::load(&options(&["Min"]), &[]).unwrap());
    fs::remove_file(copy.path().join("Subjects/Min/MIN-07.crn")).unwrap();
    let error = icse22::load(&copied, &[]).unwrap_err().to_string();
    assert!(error.contains("Subjects/Min or TestCases/Min differ from"), "{error}");
}

#[test]
#[ignore = "needs CRNBENCH_REFERENCE"]
fn chemtest_is_recounted_and_simulated_again() {
    let replication = replicate::chemtest(&options(&[]), &|_, _| {}).unwrap();
    let table1 = rows(&replication, "table1");
    let differing =
        Vec::from_iter(table1.iter().filter(|row| row[5] != "same").map(|row| row[..5].join(" ")));
    assert_eq!((table1.len(), differing), (27, vec!["Hailstone concrete-tests flaky 0 3".to_owned()]));
    assert_eq!(row(&replication, "detection", &["functional", "all"]), ["75", "52", "69.3", "66.5"]);
    assert_eq!(row(&replication, "detection", &["metamorphic", "all"]), ["85", "60", "70.6", "80.4"]);
    assert_eq!(row(&replication, "detection", &["hyper-metamorphic", "all"]), ["180", "126", "70.0", ""]);
    for subject in ["Subtraction", "Hailstone"] {
        assert!(row(&replication, "agreement", &[subject])[2].parse::<f64>().unwrap() >= 99.0, "{subject}");
    }
}

#[test]
#[ignore = "needs CRNBENCH_REFERENCE"]
fn chemtest_asks_for_the_package_that_has_its_inputs() {
    let options = Options { packages: vec![reference("chemtest/package")], ..options(&[]) };
    let error = format!("{:#}", replicate::chemtest(&options, &|_, _| {}).unwrap_err());
    assert!(error.contains("add a copy of LavaOps/ICSE-2022-Artifacts with --package"), "{error}");
}

#[test]
#[ignore = "needs CRNBENCH_REFERENCE"]
fn mending_the_inputs_lets_the_same_tests_find_more() {
    let techniques = ["specification", "invariants"].map(|id| Registry::built_in().named(id).unwrap());
    let options = options(&["Min", "EcoliGlycolysis"]);
    let replication = icse22::corrected(&options, &Correction::ALL, &techniques, &|_, _| {}).unwrap();
    for mended in
        [["min-inputs", "Min", "specification"], ["glycolysis-species", "EcoliGlycolysis", "invariants"]]
    {
        let counts = row(&replication, "corrections", &mended);
        assert!(counts[1].parse::<u32>().unwrap() < counts[2].parse().unwrap(), "{counts:?}");
        assert_eq!(row(&replication, "detection", &mended[1..])[1], counts[2]);
    }
    assert_eq!(row(&replication, "corrections", &["min-inputs", "Min", "invariants"])[7..], ["", ""]);
    let detected =
        |subject| row(&replication, "detection", &[subject, "invariants"])[1].parse::<u32>().unwrap();
    let totals = &replication.overview.rows[1];
    assert_eq!(totals[..2], ["invariants", "2"]);
    assert_eq!(totals[3], (detected("Min") + detected("EcoliGlycolysis")).to_string());
}
