//! The way of a new subject into a corpus: `corpus new`, `check` and `release`, and tags.

use std::process::Command;

use crate::{TestDir, cells, repository, rows};

/// A corpus `c` with one sound subject, `halve`.
pub(crate) fn with_corpus() -> TestDir {
    let dir = TestDir::new();
    dir.write("halve.crn", "# Pairs.\npair: 2 X -> Y\n");
    dir.run("corpus new halve --from halve.crn --corpus c", 0);
    dir.edit("c/subjects/halve/subject.yaml", "description: ''", "description: Halves X.");
    dir.edit("c/subjects/halve/subject.yaml", "# provenance: read", "provenance: composed");
    dir.edit("c/subjects/halve/subject.yaml", "stable: false", "stable: true");
    dir.edit(
        "c/subjects/halve/tests.yaml",
        "tests:\n",
        "tests:\n  - { id: half, property: 'FG(Y == floor(X[0] / 2))' }\n",
    );
    // A fault whose runs diverge would take seconds to grade.
    let operators = "add-product,delete-reaction,add-reactant,remove-reactant";
    dir.run(
        &format!("corpus faults c/subjects/halve --generate 4 --operator {operators} --classify --write"),
        0,
    );
    dir
}

pub(crate) fn problems(dir: &TestDir, options: &str) -> Vec<String> {
    dir.rows(&format!("corpus check {options}"), 1).into_iter().map(|row| row["problem"].clone()).collect()
}

#[track_caller]
pub(crate) fn assert_found(problems: &[String], wanted: &[&str]) {
    assert!(wanted.iter().all(|words| problems.iter().any(|it| it.contains(words))), "{problems:#?}");
}

#[test]
fn a_new_folder_is_told_all_that_it_lacks() {
    let dir = TestDir::new();
    dir.write("m.crn", "X1 -> Y\nX2 + Y -> null\nY -> Z\n");
    dir.run("convert m.crn m.xml", 0);
    for (id, model) in [("text", "m.crn"), ("sbml", "m.xml")] {
        dir.run(&format!("corpus new {id} --from {model}"), 0);
        let subject = dir.read(&format!("{id}/subject.yaml"));
        assert!(
            subject.contains("inputs:\n  X1: 0..30\n  X2: 0..30\n") && subject.contains("outputs: [Z]"),
            "{subject}"
        );
        assert_found(
            &problems(&dir, id),
            &["no description", "no citation", "come from", "no oracle", "no faults"],
        );
    }
    // Its examples are tests as they stand.
    dir.edit("text/tests.yaml", "\n#  ", "\n  ");
    assert!(dir.run("corpus show text", 0).stdout.contains("more-gives-more"));
    dir.refuses("corpus new text --from m.crn", &["text exists"]);
    dir.refuses("corpus new min --from m.crn", &["has a subject `min`"]);
    dir.refuses("corpus new ../out --from m.crn", &["cannot be an id"]);
}

#[test]
fn each_defect_of_a_subject_is_named() {
    let cases = [
        ("tests.yaml", "/ 2)", "/ 3)", "the reference fails its test `half"),
        (
            "tests.yaml",
            "tests:\n",
            "tests:\n  - { id: never, guard: X > 30, property: Y == 0 }\n",
            "`never` is vacuous on every input",
        ),
        ("model.crn", "pair:", "spare: W -> Y\npair:", "the reaction spare fires in no test"),
        // No run would meet this leak.
        (
            "model.crn",
            "pair:",
            "leak: X -> Y [k = 1e-15]\npair:",
            "from X=1 some order of firings breaks `half`",
        ),
        (
            "tests.yaml",
            "tests:\n",
            "tests:\n  - { id: few, property: FG(Y < 15) }\n",
            "fails its test `few` on X=30",
        ),
        ("faults.yaml", "id: f2,", "id: f2, retired: ' ',", "retired without a reason"),
        ("subject.yaml", "outputs:", "outpts:", "did you mean `outputs`"),
        ("subject.yaml", "# oracle", "oracle", "remove one or the other"),
        (
            "faults.yaml",
            "faults:\n",
            "faults:\n  - { id: again, edits: [delete reaction pair] }\n",
            "the same dynamics as again",
        ),
    ];
    for (file, old, new, problem) in cases {
        let dir = with_corpus();
        assert!(dir.run("corpus check --corpus c", 0).stderr.contains("stable on 31 small inputs"));
        dir.edit(&format!("c/subjects/halve/{file}"), old, new);
        assert_found(&problems(&dir, "--corpus c"), &[problem]);
    }
}

#[test]
fn a_copy_and_a_test_that_says_nothing_are_named_and_not_released() {
    let dir = with_corpus();
    dir.run("corpus new copy --from halve.crn --corpus c", 0);
    assert_found(&problems(&dir, "--corpus c copy"), &["the same network as halve"]);
    dir.refuses("corpus release --corpus c", &["copy reference: it has no description"]);
    dir.edit("c/subjects/halve/tests.yaml", "Y == floor(X[0] / 2)", "Y >= 0");
    dir.run("corpus faults c/subjects/halve --classify --write", 0);
    assert_found(&problems(&dir, "--corpus c halve"), &["no fault breaks a test of its outputs"]);
}

#[test]
fn a_costly_subject_is_over_budget() {
    let dir = TestDir::new();
    dir.write("m.crn", "X -> Y\n");
    dir.run("corpus new big --from m.crn", 0);
    dir.edit("big/subject.yaml", "0..30", "1100000");
    dir.write("big/tests.yaml", "format: 1\ntests: [{ id: all, property: 'Y == X[0]' }]\n");
    assert_found(&problems(&dir, "big"), &["110000000 events on the reference"]);
}

#[test]
fn invariants_can_be_the_only_oracle() {
    let dir = TestDir::new();
    dir.write("m.crn", "bind: A + B -> C\nfree: C -> A + B\nA @initial 5\nB @initial 5\n");
    dir.run("corpus new pair --from m.crn", 0);
    dir.write("pair/subject.yaml", "format: 1\ndescription: Binds.\nprovenance: composed\ninputs: { A: 0..5 }\noutputs: [C]\noracle: invariants\n");
    dir.write("pair/faults.yaml", "format: 1\nfaults: [{ id: loss, edits: [remove product A from free] }]\n");
    assert_eq!(cells(&dir.rows("corpus faults pair --classify --write", 0), &[], "class"), "internal");
    dir.run("corpus check pair", 0);
    dir.run("test pair --fault loss", 1);
    let detection =
        dir.rows("run --subject pair --technique specification --technique invariants --out out", 0);
    let of = |id| cells(&detection, &[("technique", id)], "detected unsupported");
    assert_eq!(["specification", "invariants"].map(of), ["0 1", "1 0"]);
}

#[test]
fn released_ids_keep_their_meaning() {
    let released = || {
        let dir = with_corpus();
        (0..2).for_each(|_| assert!(dir.run("corpus release --corpus c", 0).stderr.contains("version 1")));
        dir
    };
    let (faults, deletion) = ("c/subjects/halve/faults.yaml", "[\"delete reaction pair\"]");
    for (old, new, problem) in
        [(deletion, "[scale rate by 3 in pair]", "as another network"), ("id: f1", "id: f9", "is gone")]
    {
        let dir = released();
        dir.edit(faults, old, new);
        assert_found(&problems(&dir, "c/subjects/halve"), &[problem]);
        dir.refuses("corpus release --corpus c", &["f1", problem]);
    }
    let dir = released();
    dir.edit("c/subjects/halve/model.crn", "pair:", "Y @initial 1\npair:");
    assert_found(&problems(&dir, "--corpus c"), &["as another network"]);

    let dir = released();
    dir.edit(faults, deletion, &format!("{deletion}, retired: Too easy."));
    dir.run("corpus faults c/subjects/halve --classify --write", 0);
    dir.run("corpus check --corpus c", 0);
    assert!(dir.run("corpus release --corpus c", 0).stderr.contains("version 2"));
    dir.edit(faults, ", retired: Too easy.", "");
    assert_found(&problems(&dir, "--corpus c"), &["in use again"]);
    std::fs::rename(dir.path("c/subjects/halve"), dir.path("c/subjects/half")).unwrap();
    assert_found(&problems(&dir, "--corpus c"), &["the subject was released, and is gone"]);
}

#[test]
fn a_branch_is_checked_where_it_changed_and_against_its_base() {
    let dir = with_corpus();
    let git = |line: &str| {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=t", "-c", "user.email=t@example.org", "-c", "commit.gpgsign=false"]);
        assert!(
            git.args(line.split(' ')).current_dir(dir.path("")).output().unwrap().status.success(),
            "{line}"
        );
    };
    dir.run("corpus release --corpus c", 0);
    ["init", "add .", "commit -m base", "tag base"].into_iter().for_each(git);
    assert!(dir.run("corpus check --corpus c --since base", 0).stderr.contains("no subject to check"));

    dir.run("corpus new fresh --from halve.crn --corpus c", 0);
    assert!(dir.rows("corpus check --corpus c --since base", 1).iter().all(|row| row["subject"] == "fresh"));
    // Taking the id out of the release as well does not hide it.
    dir.edit("c/subjects/halve/faults.yaml", "id: f2", "id: f9");
    dir.edit("c/released.yaml", "f2", "f9");
    assert_found(&problems(&dir, "--corpus c --since base"), &["version 1 of the corpus, and is gone"]);
    dir.refuses("corpus check --corpus c --since nowhere", &["--since nowhere"]);
    std::fs::remove_file(dir.path("c/released.yaml")).unwrap();
    dir.refuses("corpus check --corpus c --since base", &["released.yaml is gone"]);
}

#[test]
fn studies_choose_subjects_by_tag() {
    let dir = TestDir::new();
    let subjects =
        |line: &str| dir.rows(line, 0).into_iter().map(|row| row["subject"].clone()).collect::<Vec<_>>();
    dir.write("s.yaml", "format: 1\ntags: [scalable]\nexcept-tags: [large]\ntechniques: [flows]\nruns: 2\n");
    assert_eq!(subjects("run s.yaml --out a"), ["capped-mean-100", "min-sum-tree-5"]);
    assert_eq!(subjects("run s.yaml --tag neural-network --out b"), ["relu", "relu-network"]);
    dir.refuses("run s.yaml --tag scalabel", &["did you mean `scalable`"]);

    // The default study's tags are those of the built-in corpus.
    let own = with_corpus();
    own.run("run --corpus c --technique flows --out out", 0);
    assert_eq!(cells(&rows(&own.read("out/detection.csv")), &[], "subject"), "halve");
}

#[test]
fn a_subject_is_drawn_with_a_run_that_keeps_its_law() {
    let dir = with_corpus();
    dir.run("corpus show halve --corpus c --plot halve.svg", 0);
    dir.refuses("corpus show halve --corpus c --plot halve.svg", &["--force"]);
    dir.run("run --corpus c --technique flows --out out", 0);
    let map = crate::page::data(&dir.read("out/report.html"))["subject:halve"]["network"]["map"].to_string();
    for label in ["X (input)", "Y (output)", "rate"] {
        assert!(dir.read("halve.svg").contains(label) && map.contains(label), "{label}");
    }
    let run = rows(&dir.read("out/records/sample-runs.csv"));
    let of = |species: &'static str| {
        run.iter().filter(move |it| it["species"] == species).map(|it| crate::number(it, "count"))
    };
    let start: f64 = run[0]["input"].strip_prefix("X=").unwrap().parse().unwrap();
    assert!(of("X").zip(of("Y")).all(|(x, y)| x + 2.0 * y == start));
    assert_eq!(of("Y").next_back(), Some((start / 2.0).floor()));
}

/// A schema that fell behind would have an editor mark sound files.
#[test]
fn the_schemas_list_the_keys_that_are_read() {
    let dir = with_corpus();
    dir.write("s.yaml", "format: 1\n");
    dir.write("c/subjects/halve/variants.yaml", "format: 1\n");
    let (show, run) = ("corpus show halve --corpus c", "run s.yaml --dry-run");
    let folder = |name| format!("c/subjects/halve/{name}.yaml");
    for (name, file, line) in [
        ("subject", folder("subject"), show),
        ("tests", folder("tests"), show),
        ("faults", folder("faults"), show),
        ("variants", folder("variants"), show),
        ("study", "s.yaml".to_owned(), run),
    ] {
        let schema = std::fs::read_to_string(repository().join(format!("docs/schemas/{name}.json"))).unwrap();
        let schema: serde_json::Value = serde_json::from_str(&schema).unwrap();
        let sound = dir.read(&file);
        for key in schema["properties"].as_object().unwrap().keys() {
            dir.write(&file, &format!("format: 1\n{key}x: 0\n"));
            dir.refuses(line, &[&format!("did you mean `{key}`")]);
        }
        dir.write(&file, &sound);
    }
}

#[test]
fn the_example_with_a_hill_law_works_as_written_and_its_faults_can_be_repaired() {
    let guide = std::fs::read_to_string(repository().join("docs/how-to/add-a-subject.md")).unwrap();
    let example: Vec<&str> = guide.split("\n## ").next().unwrap().split("```").collect();
    let dir = TestDir::new();
    for step in example.chunks_exact(2) {
        let (language, code) = step[1].split_once('\n').unwrap();
        if language == "sh" {
            for line in code.lines() {
                dir.run(line.strip_prefix("crnbench ").unwrap(), 0);
            }
        } else {
            // The sentence before a file ends with its name, in backticks.
            dir.write(step[0].rsplit('`').nth(1).unwrap(), code);
        }
    }
    let faults = dir.rows("corpus faults repressor --corpus corpus", 0);
    assert_eq!(cells(&faults, &[("id", "f2")], "operator class"), "drop-factor functional");
    assert_eq!(dir.rows("corpus variants repressor --corpus corpus", 0).len(), 3);

    let right = dir.read("repressor.crn");
    dir.write("mine.crn", &right.replace("K = 5", "K = 10"));
    let mine = "repressor --corpus corpus --model mine.crn";
    dir.run(&format!("test {mine}"), 1);
    assert_eq!(cells(&dir.rows(&format!("localize {mine}"), 0), &[("reaction", "make")], "rank"), "1");
    assert_eq!(dir.rows(&format!("repair {mine} --out fixed.crn"), 0)[0]["class"], "identical");
    assert_eq!(dir.read("fixed.crn"), right);
}
