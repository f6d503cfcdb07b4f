//! `run` and `report`.

use crate::{TestDir, cells, repository, rows};

const TYPES: &str = "--technique specification --technique functional --technique hyper --technique flows";

#[test]
fn faults_are_scored_as_by_hand() {
    let dir = TestDir::with_subject();
    let detection = dir.rows(&format!("run --subject double {TYPES} --out out"), 0);
    assert_eq!(detection, rows(&dir.read("out/detection.csv")));
    assert!(
        dir.read("out/detection.csv")
            .starts_with("subject,technique,faults,detected,flaky_only,diverged,errors,false_alarms,")
    );
    let verdicts = rows(&dir.read("out/records/verdicts.csv"));
    let of = |technique| {
        ["lost", "leaky", "slow", "fast", "busy"]
            .map(|fault| cells(&verdicts, &[("technique", technique), ("fault", fault)], "verdict"))
    };
    assert_eq!(of("functional"), ["deterministic", "flaky", "survived", "survived", "diverged"]);
    assert_eq!(of("hyper")[2], "deterministic");
    let counts = "faults detected flaky_only diverged errors false_alarms tests vacuous observes";
    assert_eq!(cells(&detection, &[("technique", "functional")], counts), "5 2 1 1 0 0 3 0 outputs");
    assert_eq!(cells(&detection, &[("technique", "specification")], counts), "5 3 1 1 0 0 10 2 species");

    // On X = 1 only `lost` fails; on the large input `leaky` sometimes does too.
    let flakiness = rows(&dir.read("out/flakiness.csv"));
    let of =
        |unit| cells(&flakiness, &[("technique", "functional"), ("unit", unit)], "deterministic flaky mixed");
    assert_eq!([of("abstract"), of("concrete"), of("fault")], ["0 0 1", "1 0 1", "1 1 0"]);
}

#[test]
fn a_false_alarm_is_counted_and_detects_nothing() {
    let dir = TestDir::with_subject();
    dir.edit("double/tests.yaml", "2 * X[0])' }", "3 * X[0])' }");
    let detection = dir.rows("run --subject double --technique functional --out out", 0);
    assert_eq!(cells(&detection, &[], "detected false_alarms"), "0 2");
}

#[test]
fn threads_time_zones_and_locales_change_no_byte() {
    let dir = TestDir::with_subject();
    for (out, jobs, zone, locale) in [("a", 1, "UTC", "C"), ("b", 7, "Asia/Kathmandu", "de_DE.UTF-8")] {
        let line = format!(
            "run --subject double --subject min --runs 30 --at 1.5 --budget 1e5 --out {out} --jobs {jobs}"
        );
        assert_eq!(dir.run_with(&line, &[("TZ", zone), ("LC_ALL", locale)]).status, 0);
    }
    assert!(dir.files("a").len() > 15 && dir.files("a") == dir.files("b"));
}

#[test]
fn a_subject_and_technique_score_the_same_in_any_company_as_in_the_committed_table() {
    let committed =
        rows(&std::fs::read_to_string(repository().join("results/default/detection.csv")).unwrap());
    let alone = TestDir::new().rows("run --subject at-least-one --technique metamorphic", 0);
    assert!(committed.contains(&alone[0]), "{alone:?}");
}

#[test]
fn an_earlier_time_reads_the_same_runs() {
    let dir = TestDir::with_subject();
    let line = "run --subject double --technique functional";
    dir.run(&format!("{line} --at 4 --out both"), 0);
    dir.run(&format!("{line} --until 4 --out early"), 0);
    let at_four = |out: &str| {
        let all = rows(&dir.read(&format!("{out}/records/cells.csv")));
        all.into_iter().filter(|row| row["time"] == "4").collect::<Vec<_>>()
    };
    assert_eq!(at_four("both"), at_four("early"));
    assert_eq!(cells(&rows(&dir.read("both/detection-by-time.csv")), &[("time", "4")], "false_alarms"), "2");
}

#[test]
fn report_draws_the_same_tables_with_or_without_records() {
    let dir = TestDir::with_subject();
    let printed = dir.run(&format!("run --subject double {TYPES} --out out --all-tables"), 0).stdout;
    let files = dir.files("out");
    dir.write("out/detection.csv", "spoilt");
    assert_eq!(dir.run("report out --all-tables", 0).stdout, printed);
    std::fs::remove_dir_all(dir.0.path().join("out/records")).unwrap();
    dir.write("out/detection.tex", "spoilt");
    assert_eq!(dir.run("report out --all-tables", 0).stdout, printed);
    assert!(dir.files("out").iter().all(|(name, text)| files[name] == *text));
    dir.refuses("report double", &["not a folder of results"]);
}

#[test]
fn other_results_and_other_files_are_not_replaced_unasked() {
    let dir = TestDir::with_subject();
    let line = "run --subject double --technique functional";
    dir.run(&format!("{line} --out out"), 0);
    dir.run(&format!("{line} --out out"), 0);
    dir.refuses(&format!("{line} --out out --seed 2"), &["`seed` differs", "--force"]);
    dir.edit("double/model.crn", "M -> Y", "M -> Y [k = 3]");
    dir.refuses(&format!("{line} --out out"), &["`corpus_digest` differs"]);
    dir.run(&format!("{line} --out out --force"), 0);
    dir.write("mine/detection.csv", "mine");
    dir.refuses(&format!("{line} --out mine"), &["not written by crnbench"]);
    dir.write("capitals/Detection.CSV", "mine");
    dir.refuses(&format!("{line} --out capitals"), &["not written by crnbench"]);
}

#[test]
fn a_study_file_names_subjects_beside_it() {
    let dir = TestDir::with_subject();
    dir.write("studies/mine.yaml", "format: 1\nsubjects: [../double]\ntechniques: [internal]\nruns: 7\n");
    dir.run("run studies/mine.yaml", 0);
    assert!(rows(&dir.read("results/mine/records/cells.csv")).iter().any(|row| row["trials"] == "7"));
    dir.edit("studies/mine.yaml", "internal", "intern");
    dir.refuses("run studies/mine.yaml", &["mine.yaml:3", "did you mean `internal`"]);
    dir.refuses("run --subject min --subject min", &["twice"]);
}

/// The evidence of the first subject's fault is from model checking, and that of the second from runs.
#[test]
fn each_real_fault_has_a_command_that_shows_its_triggering_test() {
    let dir = TestDir::new();
    dir.write(
        "real.yaml",
        "format: 1\nsubjects: [hailstone-2, cdc2-cyclin]\ntechniques: [flows]\nvariants: 0\n",
    );
    dir.run("run real.yaml --real --runs 1 --out out", 0);
    let faults = rows(&dir.read("out/real-faults.csv"));
    assert_eq!(cells(&faults, &[("subject", "hailstone-2")], "fault test"), "published half");
    assert_eq!(cells(&faults, &[("fault", "r2")], "mistake"), "wrong-initial-count");
    for fault in faults {
        let shown = dir.run(fault["command"].trim_start_matches("crnbench "), 1).stdout;
        assert!(shown.contains(&fault["test"]), "{shown}");
    }
}
