//! Resuming, shards and `merge`.

use std::fs;

use crate::{TestDir, cells, rows};

const STUDY: &str = "format: 1
subjects: [double, subtraction]
techniques: [functional, flows, model-checking]
faults: { mutants: 10, hard: 1 }
variants: 1
runs: 25
at: [2]
seeds: 2
localization: { count: 2 }
repair: [{ name: few, methods: [guided], count: 1 }]
";

fn dir() -> TestDir {
    let dir = TestDir::with_subject();
    dir.write("s.yaml", STUDY);
    dir
}

#[test]
fn merged_shards_are_a_single_run() {
    let dir = dir();
    let printed = dir.run("run s.yaml --out single --all-tables", 0).stdout;
    for shard in 1..=3 {
        dir.run(&format!("run s.yaml --shard {shard}/3 --out {shard}"), 0);
    }
    dir.refuses("merge 1 3 3 --out merged", &["missing: shard 2/3", "repeated: shard 3/3"]);
    dir.refuses("merge 1 2 single --out merged", &["single was not written by `run --shard`"]);
    dir.refuses("report 1", &["crnbench merge"]);
    dir.refuses("run s.yaml --shard 2/3 --out 1", &["holds shard 1/3"]);
    dir.refuses("run s.yaml --shard 4/3", &["K from 1 to N"]);
    dir.run("run s.yaml --shard 3/3 --seed 2 --out other", 0);
    dir.refuses("merge 1 2 other --out merged", &["different plans", "`seed` differs"]);

    dir.write("1/crnbench-jobs/1.json", "{\"cut short");
    dir.refuses("merge 1 2 3 --out merged", &["unfinished: shard 1/3", "lacks 1 of"]);
    assert_eq!(
        dir.run("run s.yaml --shard 1/3 --out 1 --dry-run --format csv", 1).stdout,
        "job\n\"double: seed 1, lost\"\n"
    );
    assert!(!dir.path("merged").exists());
    dir.run("run s.yaml --shard 1/3 --out 1", 0);
    assert_eq!(dir.run("merge 3 1 2 --out merged --all-tables", 0).stdout, printed);
    assert!(dir.files("merged") == dir.files("single"));
}

#[test]
fn there_may_be_more_shards_than_jobs() {
    let (dir, line) = (TestDir::with_subject(), "run --subject double --technique functional --sequential");
    (1..=3).for_each(|shard| _ = dir.run(&format!("{line} --shard {shard}/3 --out {shard}"), 0));
    assert_eq!(dir.run("merge 1 2 3 --out merged", 0).stdout, dir.run(line, 0).stdout);
}

#[test]
fn a_further_seed_scores_as_a_study_with_that_seed() {
    let (dir, line) = (TestDir::with_subject(), "run --subject double --technique specification --until 6");
    dir.run(&format!("{line} --seeds 3 --out all"), 0);
    let (seeds, columns) =
        (rows(&dir.read("all/seeds.csv")), "faults detected flaky_only diverged events false_alarms");
    for seed in ["1", "3"] {
        assert_eq!(
            cells(&seeds, &[("seed", seed)], columns),
            cells(&dir.rows(&format!("{line} --seed {seed}"), 0), &[], columns)
        );
    }
}

#[test]
fn a_killed_run_resumes_and_a_second_run_is_kept_out() {
    let dir = dir();
    let mut run = dir.start("run s.yaml --out out --jobs 1", "out/crnbench-jobs/3.json");
    dir.refuses("run s.yaml --out out", &["another crnbench is writing"]);
    run.kill().and_then(|()| run.wait()).unwrap();
    assert!(!dir.path("out/detection.csv").exists());

    dir.edit("double/model.crn", "M -> Y", "M -> Y [k = 3]");
    dir.refuses("run s.yaml --out out", &["stale jobs", "`corpus_digest` differs"]);
    dir.edit("double/model.crn", " [k = 3]", "");
    assert!(dir.run("run s.yaml --out out --force", 0).stderr.contains("Resuming: "));
    dir.run("run s.yaml --out whole", 0);
    assert!(dir.files("out") == dir.files("whole"));
}

/// A limit on the size of files fails writes as a full disk does: first those of jobs, then those of the records.
#[cfg(unix)]
#[test]
fn a_failed_write_loses_no_finished_job() {
    let (dir, line) = (TestDir::new(), "run --subject min --technique specification --runs 20");
    for (blocks, expected) in [(16, "finished jobs are kept"), (200, "cells.csv")] {
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" {line} --out out");
        let mut shell = std::process::Command::new("sh");
        let output = shell
            .args(["-c", &script, env!("CARGO_BIN_EXE_crnbench")])
            .current_dir(dir.path(""))
            .output()
            .unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && message.contains(expected), "{message}");
    }
    assert!(dir.run(&format!("{line} --out out"), 0).stderr.contains("53 of 53 jobs are finished"));
    dir.run(&format!("{line} --out whole"), 0);
    assert!(dir.files("out") == dir.files("whole"));
}

#[test]
fn two_subjects_with_one_name_are_refused_before_anything_is_written() {
    let dir = TestDir::with_subject();
    for file in ["model.crn", "subject.yaml", "tests.yaml"] {
        dir.write(&format!("copy/double/{file}"), &dir.read(&format!("double/{file}")));
    }
    dir.refuses("run --subject double --subject copy/double --out out", &["the subject `double` twice"]);
    assert_eq!(fs::read_dir(dir.path("")).unwrap().count(), 2);
}
