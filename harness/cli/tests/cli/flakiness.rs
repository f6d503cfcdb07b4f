//! A study with the key `flakiness`, and the remedies.

use crate::{TestDir, cells, number, rows};

const STUDY: &str = "format: 1
subjects: [double]
techniques: [specification, functional]
at: [4]
flakiness: { runs: [5], causes: true, exact: { states: 2000, work: 5000000 }, seeds: 3 }
";

fn dir() -> TestDir {
    let dir = TestDir::with_subject();
    dir.write("study.yaml", STUDY);
    dir
}

#[test]
fn the_tables_agree_with_studies_made_one_by_one() {
    let dir = dir();
    dir.run("run study.yaml --out out", 0);
    let table = |name: &str| rows(&dir.read(&format!("out/{name}.csv")));
    let alone =
        |options: &str| dir.rows(&format!("run --subject double --technique specification {options}"), 0);

    let (counts, few) = ("detected flaky_only events", [("runs", "5"), ("technique", "specification")]);
    assert_eq!(cells(&table("detection-by-runs"), &few, counts), cells(&alone("--runs 5"), &[], counts));

    let is_flaky = |row: &&crate::Row| !["0", &row["trials"]].contains(&&row["failed"][..]);
    let causes = ["too-early", "race", "by-design", "sampling", "undecided"];
    let explained: f64 = table("causes").iter().flat_map(|row| causes.map(|it| number(row, it))).sum();
    assert_eq!(explained, table("records/cells").iter().filter(is_flaky).count() as f64);

    // Each of the 2 M is lost with chance 0.002 / 1.002.
    let leak = [("network", "leaky"), ("test", "doubles"), ("case", "2")];
    let exact: f64 = cells(&table("exact"), &leak, "exact").parse().unwrap();
    assert!((exact - (1.0 - 1.002_f64.powi(-2))).abs() < 1e-9);

    // `lost` and `slow` fail every time, and `leaky` in a tenth of runs or more.
    let fixed = cells(&table("remedies"), &[("method", "fixed")], "faults seeds flipped detections");
    assert_eq!(fixed, "5 3 0 9");
    let spent = cells(&table("costs"), &[("method", "remedied"), ("seed", "1")], "faults");
    assert!(spent.parse::<f64>().unwrap() < number(&alone("--advise --sequential")[0], "events"));
}

#[test]
fn threads_change_no_byte_and_report_draws_all_again() {
    let dir = dir();
    let printed = dir.run("run study.yaml --advise --out a --jobs 1 --all-tables", 0).stdout;
    dir.run("run study.yaml --advise --out b --jobs 5", 0);
    assert!(dir.files("a") == dir.files("b"));

    std::fs::remove_dir_all(dir.0.path().join("b/records")).unwrap();
    ["b/causes.md", "b/detection-by-runs.svg"].iter().for_each(|file| dir.write(file, "spoilt"));
    assert_eq!(dir.run("report b --all-tables", 0).stdout, printed);
    let mut files = dir.files("a");
    files.retain(|name, _| !name.starts_with("records/"));
    assert!(files == dir.files("b"));
}

#[test]
fn a_plain_study_in_the_same_folder_leaves_none_of_these_tables() {
    let dir = dir();
    dir.run("run study.yaml --out used", 0);
    for out in ["used", "new"] {
        dir.run(&format!("run --subject double --technique functional --out {out} --force"), 0);
    }
    assert!(dir.files("used") == dir.files("new"));
}

#[test]
fn settings_that_cannot_work_are_refused() {
    let dir = dir();
    dir.refuses("run study.yaml --technique model-checking", &["study.yaml", "verifier"]);
    dir.refuses("run study.yaml --miss-rate -1", &["miss-rate"]);
}
