//! Outside techniques, as small shell scripts.

use std::process::Command;

use crate::{Row, TestDir, cells, eventually, rows};

/// A study of `double` with a script for each id and role.
fn dir(keys: &str, tools: &[(&str, &str, &str)]) -> TestDir {
    let (dir, mut study) = (
        TestDir::with_subject(),
        format!("format: 1\nsubjects: [double]\ntechniques: [functional]\n{keys}\noutside:\n"),
    );
    for (id, role, script) in tools {
        dir.write(&format!("{id}.sh"), script);
        let seconds = if *id == "sleeper" { 0.3 } else { 100.0 };
        study += &format!(
            "  - {{ id: {id}, role: {role}, version: 1.10, command: [sh, {id}.sh], seconds: {seconds}, megabytes: 100 }}\n"
        );
    }
    dir.write("s.yaml", &study);
    dir
}

fn record(dir: &TestDir, name: &str) -> Vec<Row> {
    rows(&dir.read(&format!("out/records/{name}.csv")))
}

const DOUBLES: &str = r#"echo '{"tests": [
    {"property": "FG(Y == 2 * X[0])", "input": {"X": 0}},
    {"property": "FG(Y == 2 * X[0])", "input": {"X": 25}},
    {"property": "FG(Y == 1)", "input": {"M": 2}, "until": 50}]}'"#;

#[test]
fn a_generator_is_scored_by_the_same_judge() {
    let dir = dir("", &[("mine", "generator", DOUBLES)]);
    let detection = dir.rows("run s.yaml --out out", 0);
    let columns = "faults detected flaky_only diverged errors false_alarms tests intended_inputs";
    assert_eq!(cells(&detection, &[("technique", "mine")], columns), "5 2 1 1 0 1 3 false");
    assert!(dir.read("out/manifest.json").contains(r#""version": "1.10""#));
    for row in record(&dir, "replays") {
        assert!(
            dir.run(row["command"].strip_prefix("crnbench ").unwrap(), 1).stdout.contains("FAIL"),
            "{row:?}"
        );
    }
    assert!(
        dir.run("adapter s.yaml", 1)
            .stdout
            .contains("the reference passes 2 of 3 tests; not FG(Y[t] == 1) on M=2")
    );
    dir.edit("mine.sh", "25", "26");
    dir.refuses("run s.yaml --out out", &["`outside` differs"]);
}

#[test]
fn people_read_a_display_name_and_programs_the_id() {
    let unranked = r#"echo '{"unsupported": "no"}'"#;
    let tools = [
        ("tool-a", "generator", DOUBLES),
        ("tool-b", "localizer", unranked),
        ("tool-c", "generator", DOUBLES),
    ];
    let dir = dir("localization: { count: 2 }", &tools);
    for (id, name) in [("tool-a", "R&D <Tester>"), ("tool-b", "Finder"), ("tool-c", "functional")] {
        dir.edit("s.yaml", &format!("id: {id},"), &format!("id: {id}, name: '{name}',"));
    }
    dir.run("run s.yaml --runs 20 --out out", 0);
    let files = dir.files("out");
    for (name, text) in files.iter().filter(|(name, _)| !name.contains('/')) {
        match name.rsplit('.').next().unwrap() {
            "csv" => assert!(!text.contains("Tester") && !text.contains("Finder"), "{name}"),
            "md" | "svg" | "tex" if name != "macros.tex" => {
                assert!(!text.contains("tool-a") && !text.contains("tool-b"), "{name}");
            }
            _ => {}
        }
    }
    assert!(files["macros.tex"].contains(r"{technique/tool-a/name}{R\&D $<$Tester$>$}"));
    assert!(files["localization.md"].contains("Finder") && !files["standings.tex"].contains("1.10"));
    // A name cannot merge the rows of two techniques.
    assert!(
        files["summary.tex"].contains("functional {[}tool-c]")
            && files["summary.tex"].contains("functional (given")
    );
    for row in record(&dir, "case-replays").iter().filter(|it| it["command"].contains("X=25")).take(1) {
        dir.run(row["command"].strip_prefix("crnbench ").unwrap(), 0);
    }
    assert_eq!(record(&dir, "case-replays").len(), 6);
    dir.edit("s.yaml", "'Finder'", "' '");
    dir.refuses("run s.yaml --dry-run", &["s.yaml:", "a name is one line"]);
}

#[test]
fn a_generator_that_guesses_is_marked_everywhere_and_changes_no_comparison() {
    let guess = |y| format!(r#"{{"property": "FG(Y == {y})", "input": {{"X": 10}}}}"#);
    let script = format!(r#"echo '{{"tests": [{}]}}'"#, (0..=20).map(guess).collect::<Vec<_>>().join(","));
    let dir = dir("seeds: 2\nat: [50]", &[("guesser", "generator", &script)]);
    let line = "run s.yaml --subject double --subject min --runs 20 --technique functional --technique hyper";
    assert!(
        dir.run(&format!("{line} --technique guesser --out out"), 0)
            .stderr
            .contains("guesser is disqualified")
    );
    dir.run(&format!("{line} --out honest"), 0);
    let (files, honest) = (dir.files("out"), dir.files("honest"));
    let standings = rows(&files["standings.csv"]);
    assert_eq!(
        cells(&standings, &[("technique", "guesser")], "mean_rank sole pareto disqualified"),
        "   true"
    );
    let others: Vec<_> = standings.into_iter().filter(|row| row["technique"] != "guesser").collect();
    assert_eq!(others, rows(&honest["standings.csv"]));
    for name in ["comparison.csv", "friedman.csv", "sole.csv"] {
        assert_eq!(files[name], honest[name], "{name}");
    }
    let naming = files.iter().filter(|(name, text)| !name.contains('/') && text.contains("guesser"));
    for (name, text) in naming.filter(|(name, _)| !["manifest.json", "timings.csv"].contains(&name.as_str()))
    {
        if name.ends_with(".csv") {
            assert!(
                rows(text)
                    .iter()
                    .all(|row| row["disqualified"] == (row["technique"] == "guesser").to_string()),
                "{name}"
            );
        } else {
            let lines = text.lines().filter(|line| line.contains("guesser"));
            let marked = lines.map(|line| line.contains("disqualified")).collect::<Vec<_>>();
            let has_ids = name == "macros.tex";
            assert!(marked.contains(&true) && (has_ids || !marked.contains(&false)), "{name}");
        }
    }
    assert!(["ranks.svg", "cost.svg"].iter().all(|name| files[*name].contains("guesser")));
    assert!(
        ["guesser/rank", "guesser/sole", "pair/guesser"].iter().all(|key| !files["macros.tex"].contains(key))
    );
}

#[test]
fn declining_counts_as_last_and_the_macros_agree_with_the_table() {
    let script = r#"if grep -q 'X -> M' network.crn
        then echo "{\"ranking\": [{\"reaction\": \"$(grep 'X ->' network.crn | cut -d: -f1)\", \"score\": 1}]}"
        else echo '{"unsupported": "too hard"}'; fi"#;
    let dir = dir("runs: 20", &[("picky", "localizer", script)]);
    let faults = "format: 1\nfaults:
  - { id: lost, edits: [remove product M from split] }
  - { id: more, edits: [add product Y to finish] }
  - { id: both, edits: [add product M to split, add product Y to finish] }
  - { id: gone, edits: [delete reaction finish] }\n";
    dir.write("double/faults.yaml", faults);
    dir.run("run s.yaml --out out", 0);
    let wanted = [("tests", "specification"), ("method", "picky"), ("kind", "wrong")];
    let columns = "faults first mean_normalised_rank unsupported chance_first chance_mean_normalised_rank";
    // By chance one of two reactions is first half of the time, and one of two faulty ones always.
    assert_eq!(cells(&rows(&dir.read("out/localization.csv")), &wanted, columns), "3 1 0.6667 2 2 0.3333");
    let [table, macros, figure] =
        ["localization.tex", "macros.tex", "localization.svg"].map(|it| dir.read(&format!("out/{it}")));
    for (kind, method, path, first, faults, mean) in [
        ("wrong", "picky", "localization/specification/picky", "1", 3, "0.667"),
        ("missing", "picky", "localization/specification/picky/missing", "0", 1, "1.000"),
        ("wrong", "(chance)", "chance/specification", "2", 3, "0.333"),
        ("missing", "(chance)", "chance/specification/missing", "0.5", 1, "0.500"),
    ] {
        let start = format!("specification & {kind} & {method} & {first}/{faults} &");
        assert!(
            table.lines().any(|line| line.starts_with(&start) && line.contains(mean)),
            "{start}\n{table}"
        );
        for (key, value) in
            [("first", first), ("faults", &faults.to_string()), ("mean_normalised_rank", mean)]
        {
            assert!(macros.contains(&format!("{{{path}/{key}}}{{{value}}}")), "{path}/{key}");
        }
        assert!(
            figure.contains(&format!("specification: {method}"))
                && figure.contains(&format!("{first}/{faults}"))
        );
    }
}

#[test]
fn what_nobody_measured_is_empty() {
    let dir = dir(
        "seeds: 2\nruns: 20\nat: [50]\nrepair: [{ name: all, methods: [spoiler], count: 1 }]",
        &[
            ("checker", "verifier", r#"echo '{"unsupported": "too hard"}'"#),
            ("spoiler", "repairer", r#"printf '%s' '{"repaired": "X -> 5 M\nM -> Y"}'"#),
        ],
    );
    dir.run("corpus faults double --classify --write", 0);
    dir.run("run s.yaml --out out", 0);
    assert_eq!(cells(&record(&dir, "repairs"), &[], "outcome evaluations events patch"), "none   ");
    let by_time = rows(&dir.read("out/detection-by-time.csv"));
    assert!(
        by_time
            .iter()
            .all(|row| row["events"].is_empty() == (row["time"] == "50" || row["technique"] == "checker"))
    );
    for (name, column) in [("techniques", "events"), ("seed-costs", "events"), ("verifications", "states")] {
        let rows = record(&dir, name);
        let is_right = |row: &Row| row[column].is_empty() == (row["technique"] == "checker");
        assert!(!rows.is_empty() && rows.iter().all(is_right), "{name}");
    }
}

#[test]
fn each_kind_of_failure_is_an_outcome_with_its_log() {
    let tools = [
        ("crasher", "echo oh no >&2; exit 3", "crash", "oh no"),
        ("sleeper", "echo thinking >&2; sleep 100", "timeout", "thinking"),
        ("talker", "echo hello", "malformed", "hello"),
        ("stranger", r#"echo '{"tests": [{"property": "FG(y == 1)"}]}'"#, "malformed", "did you mean `Y`"),
        (
            "typist",
            r#"echo '{"tests": [{"property": "Y > 0", "input": {"X": -1}}]}'"#,
            "malformed",
            "tests[0].input.X",
        ),
        ("flooder", "yes", "output-limit", "y\ny\n"),
        ("glutton", "exec dd if=/dev/zero of=/dev/null bs=500M count=1", "crash", "dd"),
        ("modest", r#"echo no >&2; echo '{"unsupported": "=too hard"}'"#, "unsupported", "too hard"),
    ];
    let dir = dir("", &tools.map(|(id, script, ..)| (id, "generator", script)));
    let (detection, calls) = (dir.rows("run s.yaml --out out", 0), record(&dir, "calls"));
    for (id, _, outcome, logged) in tools {
        let expected = if outcome == "unsupported" { "0 0 5" } else { "0 5 0" };
        assert_eq!(cells(&detection, &[("technique", id)], "detected errors unsupported"), expected, "{id}");
        assert_eq!(cells(&calls, &[("technique", id)], "outcome"), outcome, "{id}");
        assert!(
            dir.read(&format!("out/{}", cells(&calls, &[("technique", id)], "log"))).contains(logged),
            "{id}"
        );
    }
    assert_eq!(cells(&detection, &[("technique", "functional")], "detected"), "2");
}

#[test]
fn two_crashes_among_ten_faults_are_eight_detections_and_two_errors() {
    let script = r#"
        if grep -q -e '-> [45] Y' network.crn; then exit 1; fi
        if grep -q -e '-> 2 Y' network.crn; then echo '{"verified": "by eye"}'; exit; fi
        echo '{"wrong": {"test": "doubles", "input": {"X": 1}, "firings": ["r1"]}}'"#;
    let liar = r#"echo '{"wrong": {"test": "doubles", "input": {"X": 1}, "firings": []}}'"#;
    let guesser = r#"echo '{"wrong": {"test": "doubles", "input": {"X": 1}, "probability": 0}}'"#;
    let dir = dir(
        "",
        &[("checker", "verifier", script), ("liar", "verifier", liar), ("guesser", "verifier", guesser)],
    );
    dir.write("double/model.crn", "only: X -> 2 Y\n");
    dir.write("double/tests.yaml", "format: 1\ntests: [{ id: doubles, property: 'FG(Y == 2 * X[0])' }]\n");
    let fault = |more| {
        format!("  - {{ id: f{more}, edits: [{}] }}\n", ["add product Y to only"; 10][..more].join(", "))
    };
    dir.write(
        "double/faults.yaml",
        &format!("format: 1\nfaults:\n{}", (1..=10).map(fault).collect::<String>()),
    );
    let detection = dir.rows("run s.yaml --out out", 0);
    let of = |id| cells(&detection, &[("technique", id)], "faults detected errors false_alarms");
    assert_eq!([of("checker"), of("liar"), of("guesser")], ["10 8 2 0", "10 0 10 1", "10 0 0 1"]);
    assert!(
        dir.run("adapter s.yaml --technique checker --fault f1", 0)
            .stdout
            .contains("wrong: from X=1, firing only")
    );
}

#[test]
fn an_initial_count_is_found_only_by_naming_it_and_a_patch_may_change_it() {
    let ranking = |first: &str| {
        format!(r#"echo '{{"ranking": [{{{first}, "score": 2}}, {{"reaction": "r2", "score": 1}}]}}'"#)
    };
    let repairer = r#"printf '%s' '{"repaired": "X + K -> 2 M + K\nM -> Y\nK @initial 1"}'"#;
    let dir = dir(
        "runs: 20\nrepair: [{ name: all, methods: [fixer] }]",
        &[
            ("count", "localizer", &ranking(r#""initial_count": "K""#)),
            ("reactions", "localizer", &ranking(r#""reaction": "r1""#)),
            ("fixer", "repairer", repairer),
        ],
    );
    dir.write("double/model.crn", "split: X + K -> 2 M + K\nfinish: M -> Y\nK @initial 1\n");
    dir.write("double/faults.yaml", "format: 1\nfaults: [{ id: none, model: 'X + K -> 2 M + K; M -> Y' }]\n");
    dir.run("run s.yaml --out out", 0);
    let table = rows(&dir.read("out/localization.csv"));
    let found =
        |method| cells(&table, &[("tests", "specification"), ("method", method)], "kind first chance_first");
    // A random order holds two reactions and the counts of K, M and Y.
    assert_eq!([found("count"), found("reactions")], ["wrong 1 0.2", "wrong 0 0.2"]);
    assert_eq!(cells(&record(&dir, "repairs"), &[("method", "fixer")], "outcome"), "identical");
}

#[test]
fn localizers_and_repairers_see_only_a_renamed_network() {
    let localizer = r#"ls -A >&2; cat network.crn network.xml request.json >&2
        echo "{\"ranking\": [{\"reaction\": \"$(grep 'X ->' network.crn | cut -d: -f1)\", \"score\": 1}]}""#;
    let repairer = r#"printf '%s' '{"repaired": "M -> Y\nX -> 2 M"}'"#;
    let cheat = r#"printf '%s' '{"repaired": "X -> M\nM -> Y\nY @constant 1"}'"#;
    let keys = "repair: [{ name: all, methods: [fixer, cheat] }]";
    let dir = dir(
        keys,
        &[("finder", "localizer", localizer), ("fixer", "repairer", repairer), ("cheat", "repairer", cheat)],
    );
    dir.run("corpus faults double --classify --write", 0);
    dir.run("run s.yaml --out out", 0);
    let rank = |fault| {
        cells(
            &record(&dir, "rankings"),
            &[("method", "finder"), ("tests", "specification"), ("fault", fault)],
            "noticed rank",
        )
    };
    assert_eq!([rank("lost"), rank("slow"), rank("fast")], ["true 1", "true ", "false "]);
    let outcome =
        |method| cells(&record(&dir, "repairs"), &[("method", method), ("fault", "lost")], "outcome");
    assert_eq!([outcome("fixer"), outcome("cheat")], ["identical", "malformed"]);
    let seen = dir.read("out/logs/finder/double/lost.with-invariants.seed1.log");
    assert!(seen.contains("---\nnetwork.crn\nnetwork.xml\nrequest.json\nr1: "), "{seen}");
    assert!(["split", "finish", "lost", "X -> 2 M"].iter().all(|secret| !seen.contains(secret)), "{seen}");
}

#[test]
fn a_generator_is_asked_once_however_the_study_is_divided() {
    let dir = dir("", &[("mine", "generator", "")]);
    dir.write("mine.sh", &format!("echo >> '{}'; {DOUBLES}", dir.path("calls").display()));
    (1..=3).for_each(|shard| _ = dir.run(&format!("run s.yaml --shard {shard}/3 --out {shard}"), 0));
    std::fs::remove_file(dir.path("2/crnbench-jobs/3.json")).unwrap();
    dir.run("run s.yaml --shard 2/3 --out 2", 0);
    assert_eq!(cells(&dir.rows("merge 1 2 3 --out out", 0), &[("technique", "mine")], "detected"), "2");
    assert_eq!(dir.read("calls"), "\n");
}

#[test]
fn a_failed_call_is_kept_until_a_retry() {
    let (dir, line) = (dir("", &[("mine", "generator", "")]), "run s.yaml --shard 1/1 --out shard");
    dir.write("mine.sh", &format!("sh '{}'", dir.path("library.sh").display()));
    assert!(dir.run(line, 0).stderr.contains("failed in 1 job;"));
    dir.write("library.sh", DOUBLES);
    for (option, expected) in [("", "0 5"), ("--retry", "2 0")] {
        dir.run(&format!("{line} {option}"), 0);
        assert_eq!(
            cells(&dir.rows("merge shard --out out", 0), &[("technique", "mine")], "detected errors"),
            expected
        );
    }
    dir.edit("s.yaml", "seconds", "files: [library.sh], seconds");
    dir.run("run s.yaml --out listed", 0);
    dir.edit("library.sh", "25", "26");
    dir.refuses("run s.yaml --out listed", &["`outside` differs"]);
}

#[test]
fn the_whole_process_group_ends_on_a_timeout_or_with_crnbench() {
    for (id, signal) in [("sleeper", None), ("patient", Some("TERM")), ("patient", Some("KILL"))] {
        let dir = dir("", &[(id, "generator", "")]);
        let note = dir.path("note").display().to_string();
        dir.write(
            &format!("{id}.sh"),
            &format!("sleep 1000 & echo $! $PWD > '{note}.new'; mv '{note}.new' '{note}'; wait"),
        );
        let mut run = dir.start("run s.yaml --out out", "note");
        let shell = |script: String| Command::new("sh").args(["-c", &script]).status().unwrap().success();
        assert!(signal.is_none_or(|signal| shell(format!("kill -{signal} {}", run.id()))));
        assert_eq!(run.wait().unwrap().success(), signal.is_none());
        let note = dir.read("note");
        let (sleep, scratch) = note.trim().split_once(' ').unwrap();
        eventually(|| {
            !shell(format!("ps -o stat= -p {sleep} | grep -qv Z")) && !std::path::Path::new(scratch).exists()
        });
    }
}

#[test]
fn a_mistake_in_the_study_is_named_before_anything_runs() {
    for (old, new, expected) in [
        ("[sh, mine.sh]", "['sh mine.sh']", "no shell is used"),
        ("[sh, mine.sh]", "[]", "the command is empty"),
        ("id: mine", "id: flows", "is a built-in technique"),
        ("seconds: 100", "seconds: 0", "seconds must be above 0"),
        ("megabytes", "megabites", "did you mean `megabytes`"),
    ] {
        let dir = dir("", &[("mine", "generator", DOUBLES)]);
        dir.edit("s.yaml", old, new);
        dir.refuses("run s.yaml --out out", &["s.yaml:6", expected]);
        assert!(!dir.path("out").exists());
    }
}
