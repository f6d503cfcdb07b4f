//! Techniques and commands on models with laws, rules and events.

use crate::{TestDir, cells, rows};

/// The subject `double` with another network, and without its faults.
fn with_network(model: &str) -> TestDir {
    let dir = TestDir::with_subject();
    dir.write("double/model.crn", model);
    std::fs::remove_file(dir.path("double/faults.yaml")).unwrap();
    dir
}

const SATURATING: &str = "split: X -> 2 M [law = 9 * X / (1 + X)]\nfinish: M -> Y [k = 5]\n";

#[test]
fn a_technique_that_needs_more_says_why() {
    let dir = with_network(SATURATING);
    let answer =
        |id, status| cells(&dir.rows(&format!("test double --technique {id}"), status), &[], "answer detail");
    assert!(answer("model-checking", 0).starts_with("verified"));
    assert!(answer("all-inputs", 1).starts_with("unsupported a proof for all inputs needs mass action"));
    dir.write("double/model.crn", &format!("{SATURATING}@event wash: when time >= 200 then M = 0\n"));
    assert!(answer("model-checking", 1).ends_with("the network has the event `wash`"));
    dir.refuses("check double/model.crn --until 1 --property 'Y == 0' --exact", &["the event `wash`"]);
}

#[test]
fn an_output_that_adds_up_counts_is_proved() {
    let dir = TestDir::new();
    let answer = |model, status| {
        dir.write("mine.crn", model);
        cells(&dir.rows("test min --model mine.crn --technique all-inputs", status), &[], "answer")
    };
    assert_eq!(answer("X + Y -> M [k = 2]\n2 M -> D\n@rule Z = M + 2 * D", 0), "proved");
    assert_eq!(answer("X + Y -> M [k = 2]\n2 M -> D\n@rule Z = M + D", 1), "wrong");
}

#[test]
fn a_study_goes_on_and_gives_laws_only_to_a_program_that_asks() {
    let dir = with_network(SATURATING);
    dir.write(
        "tool.sh",
        r#"grep -q '"law": "9 ' request.json && echo '{"tests": [{"property": "G(Y <= 60)"}]}'"#,
    );
    let entry =
        |id, more| format!("  - {{ id: {id}, role: generator, version: a, command: [sh, tool.sh]{more} }}\n");
    let (old, new) = (entry("old", ""), entry("new", ", general-kinetics: true"));
    dir.write(
        "s.yaml",
        &format!("format: 1\nsubjects: [double]\ntechniques: [all-inputs]\noutside:\n{old}{new}"),
    );
    dir.run("run s.yaml --out out", 0);
    let record = |name| rows(&dir.read(&format!("out/records/{name}.csv")));
    let call = |id, columns| cells(&record("calls"), &[("technique", id)], columns);
    assert_eq!([call("new", "outcome"), call("old", "outcome")], ["ok", "unsupported"]);
    assert!(call("old", "detail").contains("general-kinetics"));
    assert!(record("unsupported").iter().any(|it| it["technique"] == "all-inputs"));
    let page = crate::page::data(&dir.read("out/report.html")).to_string();
    assert!(page.contains("needs mass action") && page.contains("[law = 9 * X"));
}

#[test]
fn a_generated_suite_suits_a_fast_or_slow_model() {
    let dir = TestDir::new();
    for speed in ["1e9", "1e-9"] {
        let model = format!("null -> P [law = {speed} * 50 / (1 + (P / 20)^2)]\nP -> null [k = {speed}]\n");
        dir.write("model.crn", &model);
        dir.run("generate model.crn --out suite.yaml --force", 0);
        dir.run("test suite.yaml --model model.crn", 0);
        dir.edit("model.crn", "^2", "^3");
        dir.run("test suite.yaml --model model.crn", 1);
    }
}

#[test]
fn a_law_is_written_for_prism() {
    let dir = TestDir::new();
    dir.write("model.crn", "lose: A -> null [law = A / (5 + A)]\nA = 3\n@rule Twice = 2 * A\n");
    dir.run("convert model.crn model.prism", 0);
    let (text, law) = (dir.read("model.prism"), "((1.0 * A_) / (5.0 + (1.0 * A_)))");
    assert!(text.contains(&format!("[lose] A_ >= 1 & {law} > 0 -> {law} : (A_' = A_ - 1);")), "{text}");
    assert!(text.contains("formula Twice = (2.0 * (1.0 * A_));"), "{text}");
}
