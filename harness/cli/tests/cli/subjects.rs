//! `test` and `corpus`, and the files of a subject.

use itertools::Itertools;

use crate::{TestDir, cells, number};

#[test]
fn a_failure_shows_its_values_and_its_command_replays_it() {
    let dir = TestDir::with_subject();
    assert!(
        dir.run("test double", 0).stdout.contains("10 passed, 0 failed, 0 diverged, 0 errors, 2 vacuous")
    );
    dir.write("my model.crn", "X -> 2M\nM -> Y\nM -> null [k = 0.05]");
    let failures = dir.rows("test double --model 'my model.crn' --seed 7", 1);
    assert_eq!(
        failures.iter().map(|row| &row["type"]).unique().collect_vec(),
        ["functional", "metamorphic", "hyper"]
    );
    for failure in &failures {
        let replayed = &dir.rows(failure["replay"].strip_prefix("crnbench ").unwrap(), 1)[0];
        for column in ["input", "follow_up", "expected", "actual", "replay"] {
            assert_eq!(replayed[column], failure[column]);
        }
    }
    let shown = dir.run("test double --fault lost --case doubles:2", 1).stdout;
    for line in [
        "fails in 100 of 100 runs",
        "input:     X=1",
        "expected:  Y[t] == 2",
        "actual:    Y[t] = 1 at time 100",
    ] {
        assert!(shown.contains(line), "{shown}");
    }
}

#[test]
fn a_test_gives_the_same_counts_alone_and_in_its_suite() {
    let dir = TestDir::with_subject();
    let whole = dir.rows("test double --fault leaky --runs 400", 1);
    assert!(whole.iter().any(|row| row["test"] == "one-more" && number(row, "failed") < 400.0));
    for row in &whole {
        let alone = dir
            .rows(&format!("test double --fault leaky --runs 400 --case {}:{}", row["test"], row["case"]), 1);
        // Only a test's first failure is shrunk.
        for column in row.keys().filter(|column| !column.starts_with("shrunk")) {
            assert_eq!(alone[0][column], row[column]);
        }
    }
}

#[test]
fn a_species_that_a_model_lacks_is_named() {
    let dir = TestDir::with_subject();
    dir.write("direct.crn", "X -> 2Y");
    assert!(
        dir.run("test double --model direct.crn", 0)
            .stderr
            .contains("has no M, so these tests do not apply: no-middle")
    );
    dir.write("typo.crn", "X -> 2y");
    dir.refuses("test double --model typo.crn", &["--rename y=Y"]);
}

#[test]
fn an_undefined_value_is_an_error_and_no_failure() {
    let dir = TestDir::with_subject();
    dir.edit("double/tests.yaml", "FG(M == 0)", "FG(Y / M > 0)");
    assert_eq!(
        cells(&dir.rows("test double", 1), &[("case", "2")], "test outcome failed"),
        "no-middle error 0"
    );
}

#[test]
fn mistakes_in_a_subject_name_their_file_line_and_cause() {
    for (file, old, new, words) in [
        ("subject.yaml", "outputs:", "output:", &["subject.yaml:4", "did you mean `outputs`"][..]),
        ("subject.yaml", "[Y]", "[y]", &["subject.yaml:4", "unknown species `y`"]),
        ("subject.yaml", "X: 0..30", "X: 0..30, X: 4", &["subject.yaml:3", "given twice"]),
        ("subject.yaml", "0..30", "0-30", &["subject.yaml:3", "range such as"]),
        ("subject.yaml", "format: 1", "format: 2\nnew: key", &["subject.yaml:1", "format 1, not 2"]),
        ("tests.yaml", "M == 0", "MM == 0", &["tests.yaml:9", "`MM`", "`M`"]),
        ("tests.yaml", "guard: X > 0", "guard: ! X > 0", &["tests.yaml:9", "in quotes"]),
        ("tests.yaml", "guard: X > 0", "guard: !X", &["tests.yaml:9", "in quotes"]),
        ("tests.yaml", "id: prompt", "id: doubles", &["tests.yaml:11", "twice"]),
        ("tests.yaml", "id: no-middle", "type: functional, id: a", &["tests.yaml:9", "`internal`"]),
        ("tests.yaml", "X' == X + 1", "M' == 1", &["tests.yaml:10", "not an input"]),
        ("tests.yaml", "X == 1", "X == 31", &["tests.yaml", "size=one", "no intended input"]),
        ("tests.yaml", "X == 1", "X == 1, if: big", &["tests.yaml:5", "`big`"]),
        ("faults.yaml", "from split", "from spilt", &["faults.yaml:3", "did you mean `split`"]),
        ("faults.yaml", "id: slow", "id: lost", &["faults.yaml:5", "twice"]),
    ] {
        let dir = TestDir::with_subject();
        dir.edit(&format!("double/{file}"), old, new);
        dir.refuses("test double", words);
    }
}

#[test]
fn aliases_cannot_blow_a_file_up() {
    let dir = TestDir::with_subject();
    let levels = (1..12)
        .map(|level| format!("a{level}: &a{level} [{}]\n", vec![format!("*a{}", level - 1); 9].join(", ")));
    dir.write(
        "double/tests.yaml",
        &format!("a0: &a0 [x]\n{}format: 1\ntests: *a11\n", levels.collect::<String>()),
    );
    dir.refuses("test double", &["tests.yaml"]);
}

#[test]
fn names_that_yaml_could_take_for_booleans_stay_names() {
    let dir = TestDir::new();
    dir.write("s/model.crn", "N + NO -> Y + ON");
    dir.write(
        "s/subject.yaml",
        "\u{feff}format: 1\r\ndescription: x\r\n\r\ninputs: { N: 3, NO: 2 }\r\noutputs: [Y, ON]\r\n",
    );
    dir.write("s/tests.yaml", "format: 1\ntests:\n  - { id: no, property: FG(Y == ON == 2) }\n");
    assert!(dir.run("test s", 0).stdout.contains("1 passed"));
}

#[test]
fn generated_faults_are_appended_under_new_ids() {
    let dir = TestDir::with_subject();
    let before = dir.read("double/faults.yaml");
    for _ in 0..2 {
        dir.run("corpus faults double --generate 9 --write", 0);
    }
    let faults = dir.rows("corpus faults double", 0);
    assert!(dir.read("double/faults.yaml").starts_with(&before));
    assert_eq!((faults.len(), faults[23]["id"].as_str()), (24, "f18"));
    assert!(faults.iter().map(|row| &row["edits"]).all_unique());
    dir.refuses("corpus faults min --generate 1 --write", &["built-in"]);
}

#[test]
fn the_corpus_is_listed_and_shown() {
    let dir = TestDir::new();
    let subjects = dir.rows("corpus list", 0);
    assert_eq!(cells(&subjects, &[("id", "hailstone-1")], "formalism species reactions"), "crn 11 11");
    let mut families = std::collections::HashMap::new();
    for subject in &subjects {
        let shown: serde_json::Value =
            serde_json::from_str(&dir.run(&format!("corpus show {} --format json", subject["id"]), 0).stdout)
                .unwrap();
        assert!(shown["citation"] != "" || shown["provenance"] == "composed", "{shown}");
        if subject["formalism"] == "crn" {
            let family = shown["family"].as_str().filter(|it| !it.is_empty()).unwrap_or(&subject["id"]);
            families.insert(family.to_owned(), number(subject, "faults"));
        }
    }
    assert!(families.len() >= 50 && families.values().sum::<f64>() >= 2000.0);
    dir.refuses("corpus show substraction", &["did you mean `subtraction`"]);
}
