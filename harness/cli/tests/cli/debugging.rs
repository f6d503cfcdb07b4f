//! `localize` and `repair`, and both in a study.

use crate::{Desk, cells, number, rows};

/// It adds half of X to Y, by way of M.
fn with_subject() -> Desk {
    let desk = Desk::new();
    desk.write("half/model.crn", "pair: 2X -> M\nfinish: M -> Y\ncopy: Z -> Y\n");
    desk.write(
        "half/subject.yaml",
        "format: 1\ndescription: x\ninputs: { X: 0..20, Z: 0..9 }\noutputs: [Y]\n",
    );
    desk.write(
        "half/tests.yaml",
        "format: 1
categories:
  x: { none: { where: X == 0 }, odd: { where: X % 2 == 1 && X > 2 }, even: { where: X % 2 == 0 && X > 2 } }
  z: { none: { where: Z == 0 }, some: { where: Z > 0 } }
tests:
  - { id: sum, property: 'FG(Y == floor(X[0] / 2) + Z[0])' }
  - { id: used, property: FG(X < 2 && M + Z == 0) }
  - { id: prompt, property: 'P>=0.9 [F<=12(X < 2 && M + Z == 0)]' }
",
    );
    desk
}

#[test]
fn the_wrong_reaction_comes_first_under_its_own_label() {
    let desk = with_subject();
    desk.write("bad.crn", "a: M -> Y\nb: 2X -> M\nc: Z -> 2Y");
    for options in ["", "--method ochiai", "--method species-dstar", "--method traces --technique invariants"]
    {
        let ranking = desk.rows(&format!("localize half --model bad.crn {options}"), 0);
        assert_eq!(cells(&ranking, &[("rank", "1")], "reaction equation"), "c Z -> 2 Y", "{options}");
    }
    assert!(desk.run("localize half", 0).stderr.contains("No test fails"));
}

#[test]
fn a_missing_reaction_is_said_to_be_missing() {
    let desk = with_subject();
    desk.write("short.crn", "2X -> M\nM -> Y\n@species Z");
    let ranking = desk.rows("localize half --model short.crn", 0);
    assert_eq!(cells(&ranking, &[("rank", "1")], "reaction edit"), "(missing) add Added: Z -> Y");
}

#[test]
fn each_kind_of_fault_is_repaired_and_the_file_passes() {
    let desk = with_subject();
    for (model, diff) in [
        ("a: 2X -> M\nb: M -> Y\nc: Z -> Y\nd: Y + X -> X", "- d: Y + X -> X\n"),
        ("a: 3X -> M\nb: M -> Y\nc: Z -> Y", "- a: 3 X -> M\n+ a: 2 X -> M\n"),
        ("a: 2X -> M\nb: M -> Y\nc: Z -> Y [k = 0.03]", "- c: Z -> Y [k = 0.03]\n+ c: Z -> Y\n"),
        ("a: 2X -> M\nb: M -> Y\n@species Z", "+ Added: Z -> Y\n"),
        ("a: X -> M\nb: M -> Y\nc: Z -> 2Y", "- a: X -> M\n+ a: 2 X -> M\n- c: Z -> 2 Y\n+ c: Z -> Y\n"),
    ] {
        desk.write("bad.crn", model);
        let output = desk.run("repair half --model bad.crn --out good.crn --force", 0);
        assert_eq!(output.stdout, diff);
        assert!(output.stderr.contains("identical"), "{}", output.stderr);
        desk.run("test half --model good.crn", 0);
    }
    desk.refuses("repair half --model bad.crn --out good.crn", &["--force"]);
}

#[test]
fn the_output_matches_the_input_and_threads_change_nothing() {
    let desk = with_subject();
    desk.write("bad.crn", "2X -> M\nM -> Y + Z\nZ -> Y");
    desk.run("convert bad.crn bad.xml", 0);
    let [one, two] = [1, 2]
        .map(|jobs| desk.rows(&format!("repair half --model bad.xml --out good{jobs} --jobs {jobs}"), 0));
    assert!(one == two && desk.read("good1").contains("<sbml"));
    desk.run("test half --model good1", 0);
}

#[test]
fn a_subject_can_have_its_own_model_repaired() {
    let desk = with_subject();
    desk.edit("half/model.crn", "Z -> Y", "Z + M -> Y");
    assert!(desk.run("repair half", 0).stdout.contains("+ copy: Z -> Y"));
}

#[test]
fn a_search_that_finds_nothing_ends_at_its_budget_and_writes_nothing() {
    let desk = with_subject();
    desk.write("bad.crn", "X -> 3M\nM -> 3Y\nZ -> 4Y");
    for method in ["guided", "annealing", "random-search"] {
        let result = desk
            .rows(&format!("repair half --model bad.crn --out good.crn --budget 60 --method {method}"), 1);
        // The baselines draw some networks again, and the harness counts each once.
        let tried = if method == "guided" { 60..=60 } else { 20..=60 };
        assert!(
            result[0]["plausible"] == "false" && tried.contains(&result[0]["evaluations"].parse().unwrap()),
            "{result:?}"
        );
    }
    assert!(!desk.files(".").contains_key("good.crn"));
}

/// The last reaction cannot fire on an intended input, so only the larger held-out ones show it.
#[test]
fn a_patch_that_only_fits_the_tests_is_judged_wrong() {
    let desk = with_subject();
    desk.edit("half/subject.yaml", "Z: 0..9", "Z: 0..4");
    desk.write("bad.crn", "2X -> M\nM -> Y\nZ -> 2Y\n5Z -> null [k = 100]");
    let result = desk.rows("repair half --model bad.crn --out good.crn", 1);
    assert_eq!(cells(&result, &[], "plausible class"), "true wrong");
    assert!(!desk.files(".").contains_key("good.crn"));
}

#[test]
fn a_study_counts_ranks_and_repairs() {
    let desk = with_subject();
    desk.write(
        "half/faults.yaml",
        "format: 1\nfaults:\n  - { id: more, edits: [add product Y to copy] }\n  - { id: gone, edits: [delete reaction copy] }\n",
    );
    desk.run("corpus faults half --classify --write", 0);
    let study = "format: 1\nsubjects: [half]\ntechniques: [flows]\nlocalization: {}\nrepair:
  - { name: one, methods: [guided, annealing, no-new-reactions], budget: 3000 }
  - { name: two, methods: [guided], faults: two-edit, count: 1, seeds: 2, budget: 3000 }\n";
    desk.write("study.yaml", study);
    desk.run("run study.yaml --out out", 0);
    let ranks = rows(&desk.read("out/localization.csv"));
    let rank = |method, kind| {
        cells(&ranks, &[("tests", "specification"), ("method", method), ("kind", kind)], "faults first top_3")
    };
    assert_eq!(
        [rank("trial-edits", "missing"), rank("ochiai", "missing"), rank("ochiai", "wrong")],
        ["1 1 1", "1 0 0", "1 1 1"]
    );
    let patches = rows(&desk.read("out/patches.csv"));
    let outcome = |method, fault| cells(&patches, &[("method", method), ("fault", fault)], "outcome");
    assert_eq!([outcome("guided", "gone"), outcome("annealing", "more")], ["identical"; 2]);
    assert_ne!(outcome("no-new-reactions", "gone"), "identical");
    let repairs = rows(&desk.read("out/repair.csv"));
    assert_eq!(repairs.iter().map(|row| number(row, "faults")).sum::<f64>(), 8.0);
    desk.write("study.yaml", &study.replace("annealing", "anealing"));
    desk.refuses("run study.yaml --out other", &["did you mean `annealing`"]);
}
