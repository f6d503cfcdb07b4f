//! `dna`, and the technique `molecular-checking`.

use itertools::Itertools;

use crate::{Row, TestDir, cells, number, repository, rows};

fn dir() -> TestDir {
    let dir = TestDir::new();
    dir.write(
        "g.dot",
        "digraph { start -> work -> start; work -> error; work -> done -> done; error [label=bad] }",
    );
    dir
}

fn those(rows: &[Row], column: &str) -> String {
    rows.iter().filter(|row| row[column] == "true").map(|row| &row["state"]).join(", ")
}

#[test]
fn check_marks_the_states_that_reach_a_target() {
    let dir = dir();
    let csv = "state,marked\nstart,true\nwork,true\nerror,true\ndone,false\n";
    for options in ["--target error", "--where bad", "--target error work --enzyme foki"] {
        assert_eq!(dir.run(&format!("dna check g.dot {options} --format csv"), 0).stdout, csv);
    }
    assert_eq!(those(&dir.rows("dna check g.dot --always --target start work done", 0), "holds"), "done");
    let json: serde_json::Value =
        serde_json::from_str(&dir.run("dna check g.dot --target done --format json", 0).stdout).unwrap();
    assert_eq!(json[2], serde_json::json!({ "state": "error", "marked": "false" }));
}

#[test]
fn steps_show_the_chain_reaction() {
    let dir = dir();
    let steps = dir.rows("dna check g.dot --target error --steps", 0);
    assert_eq!(cells(&steps, &[("state", "start")], "round from"), "2 work");
    let shown = dir.run("dna check g.dot --target error --steps --enzyme FokI", 0).stdout;
    assert!(
        shown.contains("Round 1: the mark of error binds to work -> error") && shown.contains("5' GGATG")
    );
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let dir = dir();
    dir.write("bad.dot", "digraph {\n  a -- b\n}");
    dir.refuses("dna check bad.dot --target a", &["bad.dot:2:", "undirected"]);
    dir.refuses("dna check g.dot --target eror", &["g.dot", "did you mean `error`"]);
    dir.refuses("dna check g.dot", &["--target"]);
    dir.refuses("dna check g.dot --target error --enzyme Fok1", &["did you mean `FokI`"]);
    dir.refuses("dna check g.dot --target error --enzyme FokI --repeats 4", &["12 bases", "reaches over 9"]);
    dir.refuses("dna simulate g.dot --target error --copies 0", &["copies"]);
    dir.refuses("dna simulate g.dot --target error --copies 1 --mismatch nan", &["mismatch"]);
}

#[test]
fn models_give_their_state_graphs() {
    let dir = dir();
    dir.write("race.crn", "X -> Y\nX -> Z\n");
    let race = dir.rows("dna check race.crn --set X=2 --where 'Y == 2'", 0);
    assert_eq!((race.len(), those(&race, "marked").as_str()), (6, "X=2, X=1 Y=1, Y=2"));
    dir.write("growth.crn", "null -> X\n");
    dir.refuses("dna check growth.crn --where 'X == 1'", &["200000 states"]);
    let contexts =
        "context idle -> busy: a\ncontext idle -> off: .\ncontext busy -> busy: .\ncontext off -> off: .";
    dir.write("relay.rsys", &format!("format 1\nfirst: a -> b\nsecond: b -> c\n{contexts}\n"));
    let relay = dir.rows("dna check relay.rsys --where c", 0);
    assert_eq!((relay.len(), those(&relay, "marked").as_str()), (5, "idle: ., busy: b, busy: c"));
}

#[test]
fn exports_replace_no_file_unasked() {
    let dir = dir();
    dir.run("dna export g.dot --out g.fasta", 0);
    assert_eq!(dir.read("g.fasta").matches('>').count(), 4 + 2 * 5);
    dir.refuses("dna export g.dot --out g.fasta", &["--force"]);
    dir.run("dna export g.dot --target error --copies 1 --out tube.crn", 0);
    let exact = dir.rows("check tube.crn --until 100 --property 'Marked_start > 0' --exact", 0);
    assert!(number(&exact[0], "probability") > 0.999);
}

#[test]
fn finite_tubes_miss_states_until_they_have_the_advised_copies() {
    let dir = TestDir::new();
    dir.write("fork.dot", "digraph { {a b} -> t }");
    let single = dir.rows("dna simulate fork.dot --target t --copies 1", 0);
    assert_eq!(single, dir.rows("dna simulate fork.dot --target t --copies 1 --jobs 1", 0));
    assert_eq!(number(&single[0], "marked_runs") + number(&single[1], "marked_runs"), 1000.0);
    assert_eq!(cells(&dir.rows("dna advise fork.dot --target t", 0), &[("advised", "true")], "copies"), "6");
    dir.run("dna advise fork.dot --target a --mismatch 0.5", 1);
}

#[test]
fn the_study_is_fixed_by_its_seed_and_keeps_other_files() {
    let dir = TestDir::new();
    dir.write("mine/errors.csv", "mine");
    dir.refuses("dna study --out mine", &["--force"]);
    dir.run("dna study --runs 2 --out one --jobs 3", 0);
    assert_eq!(dir.files("one").keys().filter(|name| name.ends_with(".svg")).count(), 8);
    let errors = rows(&dir.read("one/errors.csv"));
    let exact = errors.iter().filter(|row| row["mismatch"] == "0");
    assert_eq!(exact.map(|row| number(row, "false_positive_rate")).dedup().collect_vec(), [0.0]);
    for file in ["repeats.csv", "advice.csv", "capacity.csv"] {
        let committed = std::fs::read_to_string(repository().join("results/dna").join(file)).unwrap();
        assert_eq!(dir.read(&format!("one/{file}")), committed, "{file}");
    }
}

#[test]
fn the_corpus_holds_the_tubes_of_its_graphs() {
    let dir = TestDir::new();
    for id in ["tube-fork", "tube-loop", "tube-ladder"] {
        let read =
            |file| std::fs::read_to_string(repository().join("corpus/subjects").join(id).join(file)).unwrap();
        dir.write("graph.dot", &read("graph.dot"));
        dir.run(&format!("dna subject graph.dot --where target --out {id}"), 0);
        for file in ["model.crn", "subject.yaml", "tests.yaml"] {
            assert_eq!(dir.read(&format!("{id}/{file}")), read(file), "{id}/{file}");
        }
        dir.run(&format!("test ./{id}"), 0);
    }
}

#[test]
fn molecular_checking_is_judged_beside_model_checking() {
    let dir = TestDir::with_subject();
    dir.edit("double/subject.yaml", "0..30", "0..29");
    let answer = |options: &str, status| {
        dir.rows(&format!("test double --technique molecular-checking {options}"), status).remove(0)
    };
    assert_eq!(answer("--fault leaky", 1)["answer"], "wrong");
    let slow = answer("--fault slow", 1);
    assert!(
        slow["answer"] == "nothing-found" && slow["detail"].contains("not checked: one-more, prompt"),
        "{slow:?}"
    );
    let scores = dir
        .rows("run --subject double --technique model-checking --technique molecular-checking --out out", 0);
    let of = |technique| cells(&scores, &[("technique", technique)], "detected errors false_alarms");
    assert_eq!([of("model-checking"), of("molecular-checking")], ["3 0 0", "2 0 0"]);
}
