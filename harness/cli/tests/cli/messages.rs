//! The usual mistakes of a new user, and what each is told.

use crate::{TestDir, cells};

#[test]
fn a_whole_number_gives_the_same_results_however_it_is_written() {
    let dir = TestDir::with_subject();
    let results = |out: &str, [runs, events, one]: [&str; 3], options: &str| {
        let study = format!(
            "format: 1\nsubjects: [double]\ntechniques: [functional]\nruns: {runs}\nmax-events: {events}\n\
             faults: {{ mutants: {one}, real: {one} }}\n"
        );
        dir.write("s.yaml", &study);
        dir.run(&format!("run s.yaml --out {out} {options}"), 0);
        ["manifest.json", "detection.csv"].map(|file| dir.read(&format!("{out}/{file}")))
    };
    let plain = results("a", ["10", "1000000", "1"], "--seed 9007199254740993");
    assert_eq!(results("b", ["10.0", "1e6", "1e0"], "--seed 9.007199254740993e15"), plain);
    assert_eq!(results("c", ["0xa", "1_000_000", "1.0"], "--seed 9_007_199_254_740_993"), plain);
    let counts = dir.rows("simulate double/model.crn --set X=1_000 --until 1_000 --steps 1e0 --runs 2.0", 0);
    assert_eq!(cells(&counts, &[("time", "0")], "X-mean"), "1000");
    assert_eq!(cells(&counts, &[("time", "1000")], "X-mean"), "0");
}

#[test]
fn a_mistake_in_a_study_file_is_named_in_plain_words_at_its_place() {
    let dir = TestDir::new();
    let tool = "outside:\n  - id: a\n    role: generator\n    version: 1\n   ";
    for (lines, expected) in [
        ("runs: 1.5", "2:7: expected a whole number, such as 100 or 1e7"),
        ("runs: -1", "2:7: expected a whole number of at least 0"),
        ("runs: 1,000", "2:7: expected a whole number without commas"),
        ("runs: 1.000", "2:7: this may mean 1 or 1000"),
        ("runs: [1]", "2:7: expected one value, and not a list"),
        ("propensity:\n  - binomial", "3:3: expected one value, and not a list"),
        ("until: soon", "2:8: expected a number"),
        ("stop-early: yes", "2:13: expected `true` or `false`"),
        (
            "techniques: functional, hyper",
            "2:13: expected a list; put it in square brackets, as in `[functional, hyper]`",
        ),
        ("techniques:\n  -functional", "3:3: put a space after the `-`"),
        ("repair:\n  name: a", "3:3: expected a list; start each item with `- `"),
        ("localization: true", "2:15: expected keys with values, as in `count: ...`; known: count, faults"),
        ("repair: [{ name: a }]", "2:10: the key `methods` is missing"),
        ("faults: { classes: [functionl] }", "2:21: unknown value `functionl`; did you mean `functional`?"),
        ("faults: { hard:4 }", "2:11: put a space after the colon"),
        ("runs:\u{a0}5", "2:1: a no-break space"),
        ("runs: 5\nruns: 6", "3:1: this key is given twice"),
        ("# é\ntechniques:\n\t- functional", "4:2: YAML allows no tab here"),
        ("techniques:\n  - functional\n - hyper", "4:2: this does not line up"),
        ("seed: 1\nruns = 5\nseeds: 2", "3:1: expected `key: value`"),
        ("tags: ['a]", "2:8: this quotation mark is never closed"),
        (
            &format!("{tool} command: sh -c 'a b'"),
            "6:14: a command is a list of words, since no shell is used; write `[sh, -c, 'a b']`",
        ),
    ] {
        dir.write("s.yaml", &format!("format: 1\n{lines}\n"));
        dir.refuses("run s.yaml", &[&format!("s.yaml:{expected}")]);
    }
    for text in ["", "runs: 5\n"] {
        dir.write("s.yaml", text);
        dir.refuses("run s.yaml", &["must have the line `format: 1`"]);
    }
}

#[test]
fn a_wrong_name_or_value_is_told_what_is_needed() {
    let dir = TestDir::with_subject();
    dir.write("mine.crn", "X -> Y\n");
    for (line, expected) in [
        ("run max", "`crnbench run --subject max`"),
        ("run mine.crn", "mine.crn is a model, and a study is needed"),
        ("run --subject nothing-like-it", "`crnbench corpus list` shows"),
        ("run --runs -5", "a whole number of at least 0"),
        ("run --jobs 2000", "a whole number of at most 1024"),
        ("run --until soon", "expected a number"),
        ("run --corpus double", "double is no corpus"),
        ("run --subject double --out mine.crn", "mine.crn is a file"),
        ("report results", "there is no such folder"),
        ("localize mine.crn", "give a model with --model"),
        ("simulate min --until 1", "`min` is a subject, and a model file is needed"),
        ("simulate mien.crn --until 1", "there is no such file; did you mean `mine.crn`?"),
        ("simulate double/tests.yaml --until 1", "is a YAML file"),
        ("simulate mine.crn --until 1 --set X=1,Y=2", "its own --set"),
        ("simulate mine.crn --until 1 --plot a.png", "--plot writes SVG"),
        ("mine mine.crn", "a subject or a CSV file"),
        ("rs check min", "min is a reaction network"),
    ] {
        dir.refuses(line, &[expected]);
    }
}

#[test]
fn a_property_that_cannot_be_checked_is_told_the_cause_once() {
    let dir = TestDir::new();
    dir.write("m.crn", "X -> Y\n");
    for (options, expected) in [
        ("'G(X/Y>0)'", "in some run the property has no value: division by zero"),
        ("'G(X/Y>0)' --exact", "in a reachable state the property has no value: division by zero"),
        ("'G(F(Y>0))' --exact", "exact checking does not support a path operator inside another"),
    ] {
        let said = dir.run(&format!("check m.crn --set X=2 --until 1 --property {options}"), 2).stderr;
        assert_eq!(said, format!("error: {expected}\n"));
    }
}

#[test]
fn a_long_line_is_quoted_only_round_the_mistake() {
    let dir = TestDir::new();
    dir.write("m.crn", &format!("{} -> ? {}\n", "A + ".repeat(500) + "A", "B ".repeat(500)));
    let message = dir.run("invariants m.crn", 2).stderr;
    let [_, quoted, marks] = message.lines().collect::<Vec<_>>()[..] else { panic!("{message}") };
    assert!(quoted.chars().count() <= 100, "{message}");
    assert_eq!(quoted.chars().nth(marks.find('^').unwrap()), Some('?'));
    let message = dir.run(&format!("test {}/a", "x".repeat(9000)), 2).stderr;
    assert!(message.len() < 300, "{message}");
}

#[test]
fn a_damaged_table_is_named_with_its_line_and_column() {
    let dir = TestDir::with_subject();
    dir.run("run --subject double --technique functional --runs 5 --out out", 0);
    dir.edit("out/records/subjects.csv", ",false,", ",perhaps,");
    dir.refuses("report out", &["subjects.csv: line 2, column `stable`: this is not as crnbench wrote it"]);
}

#[test]
fn a_repair_says_how_many_cases_failed_before_it() {
    let message = TestDir::with_subject().run("repair double --fault lost --runs 5", 0).stderr;
    assert!(
        message.starts_with("Before the patch, ") && message.contains(" cases failed. With it, all pass.")
    );
}

#[cfg(unix)]
#[test]
fn a_malformed_answer_is_quoted_briefly_at_its_place() {
    let dir = TestDir::with_subject();
    let tool = "{ id: mine, role: generator, version: 1, command: [cat, answer.json] }";
    dir.write("s.yaml", &format!("format: 1\nsubjects: [double]\noutside: [{tool}]\n"));
    let sound = r#"{"property": "FG(Y == 2 * X[0])", "input": {"X": 2.0}, "runs": 1e1}, "#.repeat(200);
    let long = "x".repeat(12_000);
    for (last, expected) in [
        ("{'property': 1}]}", "it goes wrong in line 1, column 13813, at `…"),
        ("{\"property\"", "it ends too early, after `…"),
        (r#"{"property": ["a"]}]}"#, r#"tests[200].property: expected text in quotes, and found `["a"]`"#),
        (r#"{"property": "Y > 0", "runs": 1.5}]}"#, "tests[200].runs: expected a whole number"),
        (r#"{"property": "Y > 0", "inputs": {}}]}"#, "unknown key `inputs`; did you mean `input`?"),
        ("{}]}", "tests[200]: the key `property` is missing"),
        (r#"{"property": "F>10(Y > 0)"}]}"#, "tests[200]: in `F>10(Y > 0)`: a time bound includes its end"),
        (&format!("\"{long}\"]}}"), "tests[200]: expected an object, and found `\"xxx"),
    ] {
        dir.write("answer.json", &format!(r#"{{"tests": [{sound}{last}"#));
        let output = dir.run("adapter s.yaml --format csv", 1);
        let detail = cells(&crate::rows(&output.stdout), &[], "detail");
        assert!(detail.contains(expected) && output.stderr.len() < 400, "{detail}\n{}", output.stderr);
    }
}
