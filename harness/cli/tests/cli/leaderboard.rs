//! The leaderboard, on a corpus whose studies `hard` and `real` are small.

use std::fs;

use itertools::Itertools;

use super::{TestDir, cells, rows};

const ENTRY: &str = "results/entries/hard/mine";
const CHECK: &str = "leaderboard check --corpus c";

/// A generator that asks two queries. Its test holds on both subjects, and fails on each fault but `fast`.
const GENERATOR: &str = r#"read -r request
echo called >> "${0%/*}/calls"
echo '{"query": "runs", "input": {"X": 5}, "runs": 2}'; read -r reply
echo '{"query": "runs", "input": {"X": 7}, "runs": 3}'; read -r reply
echo '{"tests": [{"property": "FG(Y == 6)", "input": {"X": 3}}]}'
"#;

/// A corpus of two subjects that double their input.
fn with_corpus() -> TestDir {
    let dir = TestDir::new();
    for (subject, rate) in [("double", 1), ("twice", 2)] {
        let write = |file: &str, text: &str| dir.write(&format!("c/subjects/{subject}/{file}"), text);
        write("model.crn", &format!("split: X -> 2 M [k = {rate}]\nfinish: M -> Y\n"));
        write(
            "subject.yaml",
            "format: 1\ndescription: Doubles X.\ninputs: { X: 0..9 }\noutputs: [Y]\nprovenance: composed\n",
        );
        write(
            "tests.yaml",
            "format: 1\ncategories:\n  size:\n    some: { where: X > 0 }\ntests:\n  - { id: doubles, property: 'FG(Y == 2 * X[0])' }\n",
        );
        write(
            "faults.yaml",
            "format: 1
faults:
  - { id: lost, edits: [remove product M from split] }
  - { id: more, edits: [add product Y to finish] }
  - { id: fast, edits: [scale rate by 2 in finish] }
",
        );
    }
    dir.write(
        "c/studies/hard.yaml",
        "format: 1\nbudget: 20000\nruns: 20\nfaults: { mutants: 3 }\ntechniques: [functional]\n",
    );
    dir
}

fn declare(dir: &TestDir, keys: &str, script: &str) {
    dir.write("tool.sh", script);
    dir.write(
        "study.yaml",
        &format!("format: 1\noutside:\n  - {{ version: '1.10', command: [sh, tool.sh], {keys} }}\n"),
    );
}

fn add(dir: &TestDir, options: &str) -> String {
    dir.run(&format!("leaderboard add study.yaml --corpus c --address https://example.org/tool {options}"), 0)
        .stdout
}

fn with_entry() -> TestDir {
    let dir = with_corpus();
    declare(&dir, "id: mine, role: generator, track: outputs, queries: true", GENERATOR);
    add(&dir, "");
    dir
}

/// Changes one file of the entry, expects a refusal with these words, and puts the file back.
#[track_caller]
fn is_refused(dir: &TestDir, file: &str, change: impl Fn(&str) -> String, words: &str) {
    let file = format!("{ENTRY}/{file}");
    let honest = dir.read(&file);
    assert_ne!(change(&honest), honest);
    dir.write(&file, &change(&honest));
    let said = dir.run(CHECK, 1).stdout;
    assert!(said.contains("is refused") && said.contains(words), "{said}");
    dir.write(&file, &honest);
}

fn replacing(old: &'static str, new: &'static str) -> impl Fn(&str) -> String {
    move |text| text.replace(old, new)
}

#[test]
fn an_honest_entry_is_accepted_and_its_command_is_never_run() {
    let dir = with_entry();
    assert_eq!(dir.read("calls").lines().count(), 2);
    // Each molecule of X takes three events, and the queries have 2 runs of 5 and 3 runs of 7.
    let detection = rows(&dir.read(&format!("{ENTRY}/detection.csv")));
    assert_eq!(cells(&detection, &[("subject", "twice")], "faults detected generation_events"), "3 2 93");

    // This command would work from any folder.
    let whole = dir.path("tool.sh").display().to_string();
    for file in ["study.yaml", "manifest.json"] {
        dir.edit(&format!("{ENTRY}/{file}"), "tool.sh", &whole);
    }
    let said = dir.run(CHECK, 0).stdout;
    assert!(said.starts_with(&format!("{ENTRY} is accepted: it detects 4 of 6 faults")), "{said}");
    assert_eq!(dir.read("calls").lines().count(), 2);

    // Nor is it looked for.
    for file in ["study.yaml", "manifest.json"] {
        dir.edit(&format!("{ENTRY}/{file}"), "\"sh\"", "\"no-such-program\"");
    }
    dir.run(CHECK, 0);
    dir.refuses(
        "leaderboard add study.yaml --corpus c --address https://example.org",
        &["exists", "--force"],
    );
}

#[test]
fn figures_that_do_not_follow_from_the_answers_are_refused() {
    let dir = with_entry();
    is_refused(
        &dir,
        "standings.csv",
        replacing(",6,4,", ",6,5,"),
        "`detected` is `5`, but the answers give `4`",
    );
    is_refused(
        &dir,
        "detection.csv",
        replacing("twice,mine,3,2", "twice,mine,3,3"),
        "subject twice: `detected`",
    );
    is_refused(&dir, "detection.csv", replacing("rejected", "other"), "other columns");
    is_refused(
        &dir,
        "answers.jsonl",
        replacing("Y == 6", "Y >= 6"),
        "`detected` is `4`, but the answers give `2`",
    );
    let query = r#","{\"query\": \"runs\", \"input\": {\"X\": 7}, \"runs\": 3}\n""#;
    is_refused(&dir, "answers.jsonl", replacing(query, ""), "`events` is");
    let first = |text: &str| text.lines().next().unwrap().to_owned();
    is_refused(&dir, "answers.jsonl", first, "no answer is stored");
    let other = |text: &str| first(text).replace(r#""request":""#, r#""request":"0"#);
    is_refused(&dir, "answers.jsonl", |text| text.to_owned() + &other(text), "never asks for");
    is_refused(
        &dir,
        "answers.jsonl",
        |text| text.to_owned() + &first(text),
        "answers.jsonl:3: an earlier line",
    );
    dir.run(CHECK, 0);
}

#[test]
fn an_entry_under_other_rules_is_refused() {
    let dir = with_entry();
    is_refused(
        &dir,
        "study.yaml",
        replacing("mutants: 3", "mutants: 2"),
        "`faults.mutants` is 2, and should be 3",
    );
    is_refused(&dir, "study.yaml", |text| format!("subjects: [../double]\n{text}"), "`subjects`");
    is_refused(&dir, "study.yaml", |text| format!("seed: 2\n{text}"), "`seed` is 2");
    is_refused(&dir, "study.yaml", replacing("\"outputs\"", "\"species\""), "`outside.1.track`");
    is_refused(&dir, "study.yaml", |text| format!("{text}    events: 99999\n"), "one budget");
    is_refused(&dir, "manifest.json", replacing("20000", "30000"), "`settings.budget` is 30000");
    is_refused(
        &dir,
        "manifest.json",
        replacing("\"corpus_version\": null", "\"corpus_version\": 1"),
        "`corpus_version`",
    );

    // An author runs an easier study, and then puts the right study file and manifest into the entry.
    let honest = dir.files(ENTRY);
    for (old, new, words) in [
        ("mutants: 3", "mutants: 2", "`faults` is `4`, but the answers give `6`"),
        ("20000", "40000", "no answer is stored"),
    ] {
        dir.edit("c/studies/hard.yaml", old, new);
        add(&dir, "--force");
        dir.edit("c/studies/hard.yaml", new, old);
        for file in ["study.yaml", "manifest.json"] {
            dir.write(&format!("{ENTRY}/{file}"), &honest[file]);
        }
        let said = dir.run(CHECK, 1).stdout;
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn an_entry_that_has_lost_its_rank_is_refused_only_if_it_is_named() {
    let dir = with_entry();
    dir.run("run hard --corpus c --out results/hard", 0);
    dir.edit("c/studies/hard.yaml", "runs: 20", "runs: 30");
    // The page would still rank it, beside the results that are stored.
    assert!(dir.run(CHECK, 1).stdout.contains("is refused"));
    dir.run("run hard --corpus c --out results/hard --force", 0);
    assert_eq!(cells(&dir.rows(CHECK, 0), &[], "outcome"), "outdated");
    assert!(dir.run("leaderboard site", 0).stderr.contains("is not ranked"));
    assert!(dir.run(&format!("{CHECK} {ENTRY}"), 1).stdout.contains("`runs` is 20, and should be 30"));
    dir.write(&format!("{ENTRY}/page.html"), "");
    assert!(dir.run(CHECK, 1).stdout.contains("page.html is no file of an entry"));
}

#[test]
fn an_entry_holds_only_its_own_small_plain_files() {
    let dir = with_entry();
    is_refused(&dir, "entry.yaml", replacing("https://", "javascript://"), "must start with https://");
    is_refused(&dir, "entry.yaml", replacing("format: 1", "format: 2"), "reads format 1");
    is_refused(&dir, "curves.csv", |_| "\n".repeat(2 << 20), "larger than the limit of 1 MiB");
    let file = |name: &str| dir.path(&format!("{ENTRY}/{name}"));
    fs::write(file("page.html"), "").unwrap();
    assert!(dir.run(CHECK, 1).stdout.contains("page.html is no file of an entry"));
    fs::remove_file(file("page.html")).unwrap();
    fs::rename(file("answers.jsonl"), dir.path("elsewhere")).unwrap();
    std::os::unix::fs::symlink(dir.path("elsewhere"), file("answers.jsonl")).unwrap();
    assert!(dir.run(CHECK, 1).stdout.contains("answers.jsonl is a link"));
    dir.refuses("leaderboard check nowhere", &["nowhere does not exist"]);
}

#[test]
fn stored_tests_score_on_fresh_faults_as_the_tool_itself_does() {
    let dir = with_corpus();
    // The study takes no fault of this subject, so the tool is never asked about it.
    for (file, text) in dir.files("c/subjects/double") {
        dir.write(&format!("c/subjects/mended/{file}"), &text);
    }
    let real = "{ id: r1, real: M was left out., edits: [remove product M from split] }";
    dir.write("c/subjects/mended/faults.yaml", &format!("format: 1\nfaults: [{real}]\n"));
    dir.edit("c/studies/hard.yaml", "mutants: 3", "mutants: 3, real: 0");
    declare(&dir, "id: mine, role: generator, track: outputs, queries: true", GENERATOR);
    add(&dir, "");
    let said = dir.run(&format!("{CHECK} --fresh-seed 5"), 0).stdout;
    dir.write(&format!("{ENTRY}/tool.sh"), GENERATOR);
    dir.run(&format!("run {ENTRY}/study.yaml --corpus c --fresh-seed 5 --out fresh"), 0);
    let standings = rows(&dir.read("fresh/standings.csv"));
    let score = cells(&standings, &[("technique", "mine")], "detected faults").replace(' ', " of ");
    assert!(said.contains(&format!("with the fresh seed 5, it detects {score} faults")), "{said}");
}

#[test]
fn an_interrupted_run_goes_on_with_the_calls_that_it_has() {
    let dir = with_corpus();
    // The second call ends crnbench, once.
    let ending = r#"here=${0%/*}
if [ -e "$here/calls" ] && mkdir "$here/ended"; then kill -s KILL "$PPID"; exit; fi
"#;
    declare(
        &dir,
        "id: mine, role: generator, track: outputs, queries: true",
        &format!("{ending}{GENERATOR}"),
    );
    let line = "leaderboard add study.yaml --corpus c --address https://example.org --jobs 1";
    assert!(!dir.start(line, "ended").wait().unwrap().success());
    assert!(add(&dir, "").contains("detects 4 of 6"));
    assert_eq!(dir.read("calls").lines().count(), 2);
    dir.run(CHECK, 0);
}

/// The rank and the text of each row in the table under a heading.
fn ranking(page: &str, heading: &str) -> Vec<String> {
    let table = page.split_once(heading).unwrap().1.split("<tbody>").nth(1).unwrap();
    let text = |row: &str| row.split('<').filter_map(|it| Some(it.split_once('>')?.1)).join(" ");
    let rows = table.split("</tbody>").next().unwrap().split_terminator("</tr>\n").map(text);
    rows.map(|it| it.replace("&#x2f;", "/").split_whitespace().join(" "))
        .filter(|it| !it.is_empty())
        .collect()
}

#[test]
fn the_site_ranks_entries_beside_built_in_techniques_of_their_track() {
    let dir = with_corpus();
    dir.refuses("leaderboard site", &["neither `hard` nor `real`"]);
    dir.run("run hard --corpus c --out results/hard", 0);
    declare(
        &dir,
        "id: weak, name: Weak & <b>, role: generator, track: outputs, queries: true",
        &GENERATOR.replace("==", ">="),
    );
    add(&dir, "--note '<script>alert(1)</script>'");
    declare(
        &dir,
        "id: guesser, role: generator, track: outputs",
        r#"echo '{"tests": [{"property": "Y > 0"}]}'"#,
    );
    add(&dir, "");
    // This verifier crashes on some networks, and its crashes are stored too.
    declare(
        &dir,
        "id: idle, role: verifier",
        r#"grep -q 'k = 2' network.crn && exit 3; echo '{"verified": "none"}'"#,
    );
    add(&dir, "");
    assert_eq!(dir.rows(CHECK, 0).len(), 3);

    dir.run("leaderboard site --check", 1);
    dir.run("leaderboard site", 0);
    let page = dir.read("results/index.html");
    let outputs = ranking(&page, "Tests of outputs");
    assert_eq!(outputs.len(), 3);
    assert!(outputs[0].starts_with("1 functional built in") && outputs[0].contains(" 4/6 "), "{outputs:?}");
    assert!(
        outputs[1].starts_with("2 Weak &amp; &lt;b&gt; version 1.10 submitted")
            && outputs[1].contains(" 2/6 "),
        "{outputs:?}"
    );
    assert!(
        outputs[2].starts_with("– guesser") && outputs[2].contains("cost unknown , disqualified"),
        "{outputs:?}"
    );
    assert!(ranking(&page, "<h3>Verifiers")[0].starts_with("1 idle"));
    assert!(page.contains("&lt;script&gt;") && !page.contains("<script"));

    // The page does not depend on what git leaves out.
    for it in ["hard/records", "entry-runs"] {
        fs::remove_dir_all(dir.path("results").join(it)).unwrap();
    }
    fs::remove_file(dir.path("results/hard/report.html")).unwrap();
    dir.run("leaderboard site --check", 0);

    dir.run("run hard --corpus c --out results/hard --runs 30 --force", 0);
    assert!(dir.run("leaderboard site", 0).stderr.contains("entries/hard/weak is not ranked"));
    assert_eq!(ranking(&dir.read("results/index.html"), "Tests of outputs").len(), 1);
    dir.write("results/index.html", "Mine.");
    dir.refuses("leaderboard site", &["not written by crnbench"]);
}

#[test]
fn localizers_and_repairers_enter_the_study_real() {
    let dir = with_corpus();
    let debugging =
        "localization: {}\nrepair: [{ name: real, methods: [guided], faults: counted, budget: 20 }]";
    dir.write(
        "c/studies/real.yaml",
        &format!("format: 1\nsubjects: [double]\nruns: 20\ntechniques: [functional]\n{debugging}\n"),
    );
    dir.run("run real --corpus c --out results/real", 0);
    declare(&dir, "id: first, role: localizer", r#"echo '{"ranking": [{"reaction": "r1", "score": 1}]}'"#);
    dir.refuses(
        "leaderboard add study.yaml --corpus c --address http://a.org --study hard",
        &["enters the study real"],
    );
    assert!(add(&dir, "").contains("first in"));
    declare(
        &dir,
        "id: mender, role: repairer",
        r#"printf '%s\n' '{"repaired": "r1: X -> 2 M\nr2: M -> Y"}'"#,
    );
    assert!(add(&dir, "").contains("repairs 2 of 3"));
    dir.run(CHECK, 0);
    dir.run("leaderboard site", 0);
    let page = dir.read("results/index.html");
    assert_eq!(ranking(&page, "<h3>Localizers").iter().filter(|it| it.contains("submitted")).count(), 1);
    let repairers = ranking(&page, "<h3>Repairers");
    assert!(
        repairers.len() == 2 && repairers.iter().any(|it| it.contains("mender") && it.ends_with("2/3 2/3"))
    );

    dir.edit("results/entries/real/mender/answers.jsonl", "2 M", "3 M");
    assert!(dir.run(CHECK, 1).stdout.contains("`plausible` is `2`, but the answers give `0`"));
}
