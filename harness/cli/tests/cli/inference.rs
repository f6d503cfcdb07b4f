//! Faults that no single edit undoes, on networks of our own.

use crate::{TestDir, cells};

const SPLIT: &str = "split: X -> 5 A + 2 B\npair: 2 A -> Y\nboth: B + Z -> W\n";

/// From X and Z it makes Y = floor(5 X / 2) and W = min(2 X, Z).
fn with_subject(model: &str, more_tests: &str) -> TestDir {
    let dir = TestDir::new();
    dir.write("own/model.crn", model);
    dir.write(
        "own/subject.yaml",
        "format: 1\ndescription: x\ninputs: { X: 0..20, Z: 0..30 }\noutputs: [Y, W]\nstable: true\n",
    );
    let tests = "format: 1
categories:
  x: { none: { where: X == 0 }, odd: { where: X % 2 == 1 && X > 2 }, even: { where: X % 2 == 0 && X > 2 } }
  z: { few: { where: Z <= X }, many: { where: Z > 2 * X } }
tests:
  - { id: y, property: 'FG(Y == floor(5 * X[0] / 2))' }
  - { id: w, property: 'FG(W == min(2 * X[0], Z[0]))' }
";
    dir.write("own/tests.yaml", &format!("{tests}{more_tests}"));
    dir
}

/// Repairs the network, checks that the written file passes, and gives the diff.
fn repaired(dir: &TestDir, network: &str) -> String {
    dir.write("bad.crn", network);
    let diff = dir.run("repair own --model bad.crn --out good.crn --force --budget 20000", 0).stdout;
    dir.run("test own --model good.crn", 0);
    diff
}

#[test]
fn a_rewritten_reaction_is_ranked_first_and_written_anew() {
    let dir = with_subject(SPLIT, "");
    let diff = repaired(&dir, &SPLIT.replace("B + Z -> W", "4 W + 3 Y -> 2 A + 4 B\n@species Z"));
    assert_eq!(diff.replace("Z + B", "B + Z"), "- both: 4 W + 3 Y -> 2 A + 4 B\n+ both: B + Z -> W\n");
    assert_eq!(cells(&dir.rows("localize own --model bad.crn", 0), &[("rank", "1")], "reaction"), "both");
}

#[test]
fn a_coefficient_of_any_size_follows_from_the_error() {
    let dir = with_subject(SPLIT, "");
    let diff = repaired(&dir, &SPLIT.replace("-> Y", "-> 40 Y"));
    assert_eq!(diff, "- pair: 2 A -> 40 Y\n+ pair: 2 A -> Y\n");
    dir.run("repair own --model bad.crn --budget 300 --method no-inference", 1);
}

#[test]
fn a_large_missing_reaction_is_made() {
    let dir = with_subject(SPLIT, "");
    let diff = repaired(&dir, "pair: 2 A -> Y\nboth: B + Z -> W\n@species X");
    // `X -> A + 2 B + 2 Y` is as right as the reaction that was lost.
    assert!(diff.starts_with("+ Added: X -> ") && diff.lines().count() == 1, "{diff}");
}

#[test]
fn three_faults_are_repaired_and_nothing_else_changes() {
    let dir = with_subject(SPLIT, "");
    dir.write("bad.crn", "split: X -> 5 A + 2 B + W\npair: 2 A -> 2 Y\nboth: B + Z -> W\nleak: Z -> null\n");
    assert_eq!(cells(&dir.rows("repair own --model bad.crn", 0), &[], "class"), "identical");
}

#[test]
fn a_conservation_law_names_the_reaction_and_its_stoichiometry() {
    let law = "  - { id: kept, property: 'G(5 * X + A + 2 * Y == 5 * X[0])' }\n";
    let dir = with_subject(SPLIT, law);
    dir.write("bad.crn", &SPLIT.replace("5 A", "17 A"));
    let why = cells(&dir.rows("localize own --model bad.crn", 0), &[("rank", "1")], "reaction why");
    assert!(why.starts_with("split it changes the sum that test `kept` keeps constant"), "{why}");
    assert_eq!(cells(&dir.rows("repair own --model bad.crn --budget 30", 0), &[], "class"), "identical");
}

#[test]
fn all_duplicates_go_at_once() {
    let dir = with_subject(SPLIT, "  - { id: slow, property: 'P>=0.8 [G<=0.1(X >= X[0] / 2 - 1)]' }\n");
    let copies = "X -> 5 A + 2 B\n".repeat(12);
    let diff = repaired(&dir, &format!("{SPLIT}{copies}"));
    assert!(diff.lines().count() == 12 && diff.lines().all(|it| it.starts_with('-')), "{diff}");
}

#[test]
fn a_species_is_added_where_one_served_two_ends() {
    let dir = TestDir::new();
    dir.write("own/model.crn", "X -> P + S\nY -> Q + S\nP + Q + S -> null\n");
    dir.write(
        "own/subject.yaml",
        "format: 1\ndescription: x\ninputs: { X: 0..20, Y: 0..20 }\noutputs: [S]\nstable: true\n",
    );
    dir.write(
        "own/tests.yaml",
        "format: 1
categories:
  order: { less: { where: X + 3 < Y }, same: { where: X == Y && X > 2 }, more: { where: X > Y + 3 } }
tests:
  - { id: larger, property: 'FG(S == max(X[0], Y[0]))' }
  - { id: used, property: 'FG(X + Y == 0)' }
  - { id: slowly, property: 'G(S <= X[0] - X + Y[0] - Y)' }
",
    );
    let diff = repaired(&dir, "a: X -> P + S\nb: Y -> P + S\nc: 2 P + S -> null\n");
    assert_eq!(diff.lines().filter(|it| it.starts_with("+ ") && it.contains("->")).count(), 2, "{diff}");
}
