//! What becomes of users' files: how they are read, changed and replaced.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use crate::{TestDir, cells, rows};

#[test]
fn a_repairer_may_send_back_the_request_with_its_fix() {
    let dir = TestDir::new();
    let answer = |filter| {
        format!(
            r#"printf '{{"repaired": "%sX + Y -> Z"}}' "$({filter} network.crn | sed 's/$/\\n/' | tr -d '\n')""#
        )
    };
    dir.write("echo.sh", &answer("cat"));
    dir.write("old.sh", &answer("sed s/@initial/@constant/"));
    let tool = |id| format!("  - {{ id: {id}, role: repairer, version: 1, command: [sh, {id}.sh] }}\n");
    dir.write("s.yaml", &format!("format: 1\nsubjects: [min]\noutside:\n{}{}", tool("echo"), tool("old")));
    let calls = dir.rows("adapter s.yaml --fault f2", 0);
    for id in ["echo", "old"] {
        let outcome = cells(&calls, &[("technique", id)], "outcome detail");
        assert!(outcome.starts_with("ok") && outcome.contains("identical"), "{outcome}");
    }
}

#[test]
fn convert_keeps_a_species_that_is_in_no_reaction_ordinary() {
    let (dir, model) = (TestDir::new(), "r: A -> B\nC @initial 0\n@species D\nD @initial 5\nE @constant 2\n");
    dir.write("m.crn", model);
    dir.run("convert m.crn m.xml", 0);
    dir.run("convert m.xml back.crn", 0);
    assert_eq!(dir.read("back.crn"), model);
}

#[test]
fn a_decimal_means_what_it_says_in_every_engine() {
    let dir = TestDir::new();
    dir.write("m.crn", "X1 -> Z\nY -> Y\nX1 = 100\nY = 7");
    for (property, probability) in [
        ("Y >= 0.07 * X1[0]", "1"),
        ("G(Y >= 0.07 * X1[0])", "1"),
        ("G(Y == 0.07 * (X1 + Z))", "1"),
        ("F(Y < 0.07 * X1[0])", "0"),
    ] {
        for engine in ["--runs 3", "--exact"] {
            let found = dir.rows(&format!("check m.crn --until 0.1 --property '{property}' {engine}"), 0);
            assert!(
                (crate::number(&found[0], "probability") - probability.parse::<f64>().unwrap()).abs() < 1e-6,
                "{property} {engine}"
            );
        }
    }
    dir.refuses("simulate m.crn --until 1 --set Y=1.000", &["may be 1 or 1000"]);
}

#[test]
fn any_label_and_rate_that_is_read_can_be_tested() {
    let dir = TestDir::new();
    for model in ["the \"fast\" one\"\": A -> B", "r: A -> B [1e100]", "a\\b\t[t] && 'c': A -> B [1e20]"] {
        dir.write("m.crn", model);
        dir.run("generate m.crn --out suite.yaml --force", 0);
        dir.run("test suite.yaml --model m.crn", 0);
        dir.write("m.crn", &model.replace("-> B", "-> 2 B"));
        dir.run("test suite.yaml --model m.crn", 1);
    }
}

#[test]
fn a_repair_in_place_changes_one_line_and_keeps_the_file() {
    let dir = TestDir::new();
    let model =
        "# My minimum\r\nspeed = 1.0  # per second\r\n\r\npair:  X + Y -> 2 Z  [speed]  # the only step\r\n";
    dir.write("real/mine.crn", model);
    fs::set_permissions(dir.path("real/mine.crn"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real/mine.crn", dir.path("mine.crn")).unwrap();
    dir.run("repair min --model mine.crn --out mine.crn --force --technique functional", 0);
    assert_eq!(dir.files("real"), [("mine.crn".to_owned(), model.replace("2 Z", "Z"))].into());
    assert!(dir.path("mine.crn").is_symlink());
    assert_eq!(fs::metadata(dir.path("mine.crn")).unwrap().permissions().mode() & 0o777, 0o640);
}

/// Whether the command succeeds under a limit of the shell's.
fn succeeds_under(dir: &TestDir, limit: &str, line: &str) -> bool {
    let script = format!("ulimit -c 0; ulimit {limit}; exec \"$0\" {line}");
    let mut command = Command::new("sh");
    command.args(["-c", &script, env!("CARGO_BIN_EXE_crnbench")]).current_dir(dir.path(""));
    command.output().unwrap().status.success()
}

#[test]
fn the_next_run_removes_what_a_killed_one_left() {
    let dir = TestDir::with_subject();
    let unfinished = || dir.files("out").into_keys().filter(|name| name.contains(".tmp")).count();
    // The limit on a file's size kills the process in the middle of a write.
    assert!(!succeeds_under(&dir, "-f 0", "convert double/model.crn out/m.xml"));
    assert_eq!(unfinished(), 1);
    dir.run("convert double/model.crn out/m.xml", 0);
    assert_eq!(unfinished(), 0);

    dir.write("s.yaml", "format: 1\nsubjects: [double]\ntechniques: [functional]\nruns: 5\n");
    dir.write("out/records/.tmpA1b2C3", "half a table");
    dir.run("run s.yaml --out out --force", 0);
    assert_eq!(unfinished(), 0);
}

#[cfg(target_os = "linux")]
#[test]
fn bdds_fit_under_a_limit_on_address_space() {
    let dir = TestDir::new();
    let properties: String = (0..10).map(|number| format!("ctl p{number}: EF(b)\n")).collect();
    dir.write("m.rsys", &format!("format 1\nr: a -> b\ncontext s -> s: a\n{properties}"));
    assert!(succeeds_under(&dir, "-v 4000000", "rs check m.rsys --engine bdd --jobs 10"));
}

#[test]
fn an_anchor_may_be_used_often_but_cannot_blow_a_file_up() {
    let dir = TestDir::with_subject();
    let faults: String =
        (1..2_000).map(|number| format!("  - {{ id: f{number}, edits: *same }}\n")).collect();
    let first = "format: 1\nfaults:\n  - { id: f0, edits: &same [delete reaction split] }\n";
    dir.write("double/faults.yaml", &format!("{first}{faults}"));
    assert_eq!(rows(&dir.run("corpus faults double --format csv", 0).stdout).len(), 2_000);
    let long = first.replace("[delete", &format!("[{}delete", "scale rate by 1 in split, ".repeat(1_000)));
    dir.write("double/faults.yaml", &format!("{long}{faults}"));
    dir.refuses("corpus faults double", &["at most 250000 nodes"]);
}
