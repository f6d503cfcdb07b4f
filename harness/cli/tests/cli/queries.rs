//! Outside programs that ask queries, as small shell scripts. A run of `double` from X takes 3 X events.

use serde_json::{Value, json};

use crate::{Row, TestDir, cells, rows};

/// Each reply goes to the log.
const START: &str = r#"read -r request
    say() { printf '%s\n' "$1"; }
    ask() { say "$1"; read -r reply; say "$reply" >&2; }
"#;
const ANSWER: &str = r#"say '{"tests": [{"property": "FG(Y == 10)", "input": {"X": 5}, "runs": 40}]}'"#;

/// A study of `double` with a script for each id, which comes with further keys of its entry.
fn dir(keys: &str, tools: &[(&str, &str, &str)]) -> TestDir {
    let dir = TestDir::with_subject();
    let mut study =
        format!("format: 1\nsubjects: [double]\ntechniques: [functional]\nruns: 20\n{keys}\noutside:\n");
    for (id, entry, script) in tools {
        dir.write(&format!("{id}.sh"), &format!("{START}{script}"));
        study += &format!("  - {{ id: {id}, version: 1, command: [sh, {id}.sh], queries: true, {entry} }}\n");
    }
    dir.write("s.yaml", &study);
    dir
}

/// A script that asks these queries, and then answers as a generator.
fn asking(queries: &[&str]) -> String {
    queries.iter().map(|it| format!("ask '{it}'\n")).chain([ANSWER.to_owned()]).collect()
}

fn replies(log: &str) -> Vec<Value> {
    log.lines().filter(|it| it.starts_with('{')).map(|it| serde_json::from_str(it).unwrap()).collect()
}

fn record(dir: &TestDir, name: &str) -> Vec<Row> {
    rows(&dir.read(&format!("out/records/{name}.csv")))
}

#[test]
fn a_generator_pays_for_its_queries_in_any_shard_and_its_tests_get_the_rest() {
    let script = asking(&[
        r#"{"query": "runs", "input": {"X": 5}, "times": [0, 100], "runs": 2}"#,
        r#"{"query": "runs", "input": {"X": 5}, "firings": ["finish"], "runs": 1}"#,
        r#"{"query": "verdicts", "tests": [{"property": "FG(Y == 10)", "input": {"X": 5}},
            {"property": "G(M == 0)", "input": {"X": 5}, "runs": 3}, {"property": "FG(Y >= 0)"}]}"#
            .replace('\n', "")
            .as_str(),
        r#"{"query": "fired", "tests": [{"property": "Y > 0"}, {"property": "Y > 0", "input": {"X": 1}}]}"#,
    ]);
    let dir = dir("budget: 810", &[("mine", "role: generator, track: outputs", &script)]);
    (1..=2).for_each(|shard| _ = dir.run(&format!("run s.yaml --shard {shard}/2 --out {shard}"), 0));
    let detection = dir.rows("merge 1 2 --out out", 0);
    let verdict = |outcome, trials, failed| json!({"outcome": outcome, "trials": trials, "failed": failed, "diverged": 0});
    let run = json!([[5, 0, 0], [0, 0, 10]]);
    assert_eq!(
        replies(&dir.read("out/logs/mine/double/reference.seed1.log")),
        [
            json!({"runs": {"times": [0.0, 100.0], "names": ["X", "M", "Y"], "counts": [run, run]}, "events": 30, "events_left": 780}),
            json!({"runs": {"times": [100.0], "names": ["finish"], "counts": [[[10]]]}, "events": 15, "events_left": 765}),
            json!({"verdicts": [verdict("pass", 20, 0), verdict("fail", 3, 3), verdict("vacuous", 0, 0)], "events": 300, "events_left": 465}),
            json!({"fired": [[], ["split", "finish"]], "events": 15, "events_left": 450}),
        ]
    );
    assert_eq!(
        cells(&detection, &[("technique", "mine")], "generation_events cases_cut false_alarms"),
        "360 1 0"
    );
    let mut cell_rows = record(&dir, "cells");
    cell_rows.retain(|row| row["test"] == "mine@1" && row["network"] == "reference");
    assert_eq!(cells(&cell_rows, &[], "trials"), "30");
    let tried = dir.rows("adapter s.yaml", 0);
    assert_eq!(cells(&tried, &[], "queries events"), "runs: 2, verdicts: 1, fired: 1 360");

    // As for a built-in generator, the track binds the answer and not the queries.
    dir.edit(
        "mine.sh",
        r#""FG(Y == 10)", "input": {"X": 5}, "runs": 40"#,
        r#""FG(M == 0)", "input": {"X": 5}"#,
    );
    assert_eq!(cells(&dir.rows("adapter s.yaml", 1), &[], "outcome events"), "malformed 360");
}

#[test]
fn a_network_written_in_another_order_has_the_same_columns_and_is_one_evaluation() {
    let script = asking(&[
        r#"{"query": "runs", "input": {"X": 9}, "times": [1]}"#,
        r#"{"query": "runs", "input": {"X": 9}, "times": [1], "network": "M -> Y; X -> 2 M"}"#,
    ]);
    let output = dir("", &[("mine", "role: generator", &script)]).run("adapter s.yaml --format csv", 0);
    let replies = replies(&output.stderr);
    assert_eq!(replies[0]["runs"], replies[1]["runs"]);
    assert_eq!(cells(&rows(&output.stdout), &[], "queries evaluations"), "runs: 2 1");
}

#[test]
fn a_query_past_the_budget_is_refused_and_uses_it_up() {
    let (fits, later) = (r#"{"query": "runs", "input": {"X": 5}, "runs": 60}"#, r#"{"query": "runs"}"#);
    // Left to run, each of the last three would take at least 10^11 events.
    let endless = r#""network": "X -> 2 X", "runs": 100000"#;
    let scripts = [
        r#"{"query": "runs", "input": {"X": 5}, "runs": 7}"#.to_owned(),
        format!(r#"{{"query": "runs", {endless}, "input": {{"X": 1}}}}"#),
        format!(r#"{{"query": "fired", {endless}, "tests": [{{"property": "Y > 0", "input": {{"X": 1}}}}]}}"#),
        r#"{"query": "verdicts", "runs": 100000, "tests": [{"property": "P>=0.5 [F(Y > 1)]", "input": {"X": 100000}}]}"#.to_owned(),
    ]
    .map(|query| asking(&[fits, &query, later]));
    let ids = ["a", "b", "c", "d"];
    let tools: Vec<_> =
        ids.iter().zip(&scripts).map(|(id, it)| (*id, "role: generator, events: 1000", &**it)).collect();
    let dir = dir("", &tools);
    let detection = dir.rows("run s.yaml --out out", 0);
    let refusal = json!({"error": "the budget of 1000 events has run out", "out_of_budget": true});
    for id in ids {
        let replies = replies(&dir.read(&format!("out/logs/{id}/double/reference.seed1.log")));
        assert_eq!(
            (&replies[0]["events_left"], &replies[1], &replies[2]),
            (&json!(100), &refusal, &refusal),
            "{id}"
        );
        assert_eq!(
            cells(&detection, &[("technique", id)], "generation_events cases_cut detected"),
            "1000 1 0",
            "{id}"
        );
    }
}

#[test]
fn a_bad_query_gets_its_reason_and_costs_nothing() {
    let bad = [
        ("hello", "other text belongs on standard error"),
        (r#"{"runs": 3}"#, "has the key `query`"),
        (r#"{"query": "run"}"#, "did you mean `runs`"),
        (r#"{"query": "runs", "seed": 1}"#, "unknown key `seed`"),
        (r#"{"query": "runs", "input": {"x": 1}}"#, "did you mean `X`"),
        (r#"{"query": "runs", "input": {"X": -1}}"#, "input.X"),
        (r#"{"query": "runs", "input": {"X": 18446744073709551615}}"#, "X"),
        (r#"{"query": "runs", "times": []}"#, "at least one time"),
        (r#"{"query": "runs", "times": [2, 1]}"#, "increasing order"),
        (r#"{"query": "runs", "times": [-1]}"#, "not negative"),
        (r#"{"query": "runs", "times": [1e300]}"#, "1000 times the evaluation time"),
        (r#"{"query": "runs", "runs": 0}"#, "between 1 and 1000000"),
        (r#"{"query": "runs", "runs": 1000000, "times": [1, 2]}"#, "the limit is 5000000"),
        (r#"{"query": "runs", "max_events": 0}"#, "max_events"),
        (r#"{"query": "runs", "species": ["Y", "Y"]}"#, "twice"),
        (r#"{"query": "runs", "firings": ["splat"]}"#, "did you mean `split`"),
        (r#"{"query": "runs", "network": "X -> -> Y"}"#, "network:1"),
        (r#"{"query": "runs", "network": "X -> Z"}"#, "unknown species `Z`"),
        (r#"{"query": "verdicts"}"#, "the request has no cases"),
        (r#"{"query": "fired", "cases": [0]}"#, "the request has 0"),
        (r#"{"query": "fired", "cases": [], "tests": []}"#, "either"),
        (r#"{"query": "verdicts", "tests": [{"property": "FG("}]}"#, "tests[0]"),
        (r#"{"query": "verdicts", "tests": [{"property": "Y > 0", "until": 1e9}]}"#, "1000 times"),
    ];
    let dir = dir("", &[("mine", "role: generator, track: outputs", &asking(&bad.map(|it| it.0)))]);
    let output = dir.run("adapter s.yaml --format csv", 0);
    let expected = format!("ok refused: {} 0", bad.len());
    assert_eq!(cells(&rows(&output.stdout), &[], "outcome queries events"), expected);
    assert!(output.stderr.contains("--- refused queries ---\nquery 1: a query is one JSON object"));
    for ((query, why), reply) in itertools::zip_eq(bad, replies(&output.stderr)) {
        assert!(
            reply["error"].as_str().unwrap().contains(why) && reply["out_of_budget"] == false,
            "{query}: {reply}"
        );
    }
}

#[test]
fn full_pipes_and_missing_answers_end_in_an_outcome() {
    // Both the queries and their replies are several times what a pipe holds.
    let ahead = format!(r#"yes '{{"query": "runs", "runs": 10}}{:300}' | head -n 1000"#, "");
    let tools = [
        ("eager", "", format!("{ahead}; head -n 1000 | grep -c counts >&2; {ANSWER}"), "ok", "runs: 1000"),
        ("deaf", "", format!("{ahead}; {ANSWER}"), "ok", "runs: 1000"),
        (
            "windows",
            "",
            r#"printf '\357\273\277{"query": "runs"}\r\n\r\n{"tests": []}'"#.to_owned(),
            "ok",
            "runs: 1",
        ),
        ("spread", "", r#"printf '{\n"tests": []\n}\n'"#.to_owned(), "malformed", "without an answer"),
        ("waiter", "seconds: 0.2", "cat".to_owned(), "timeout", "read one line at a time"),
        ("flooder", "", "yes".to_owned(), "output-limit", "16 MiB"),
        ("endless", "", "cat /dev/zero".to_owned(), "output-limit", "16 MiB"),
        ("quitter", "", format!("{ANSWER}; exit 3"), "crash", "3"),
    ];
    for (id, keys, script, outcome, said) in tools {
        let dir = dir("", &[(id, &format!("role: generator, {keys}"), &script)]);
        let output = dir.run("adapter s.yaml --format csv", i32::from(outcome != "ok"));
        let row = cells(&rows(&output.stdout), &[], "outcome detail queries");
        assert!(row.starts_with(outcome) && row.contains(said), "{id}: {row}");
        assert!(id != "eager" || output.stderr.contains("\n1000\n"), "{output:?}");
    }
}

#[test]
fn a_repairer_needs_no_simulator_and_is_held_to_its_evaluations() {
    let script = r#"for copies in 3 3 4 2; do
            patch="X -> $copies M\\nM -> Y"
            ask "{\"query\": \"verdicts\", \"network\": \"$patch\"}"
            case $reply in *'"fail"'* | *'"error"'*) ;; *) say "{\"repaired\": \"$patch\"}"; exit; esac
        done
        say '{"repaired": null}'"#;
    let keys = "repair: [{ name: ample, methods: [fixer] }, { name: tight, methods: [fixer], budget: 2 }]";
    let dir = dir(keys, &[("fixer", "role: repairer", script)]);
    dir.write(
        "double/faults.yaml",
        "format: 1\nfaults: [{ id: lost, edits: [remove product M from split] }]\n",
    );
    dir.run("run s.yaml --out out", 0);
    dir.run("report out", 0);
    for (experiment, expected) in [("ample", "identical 3"), ("tight", "none 2")] {
        let replies = replies(&dir.read(&format!("out/logs/fixer/double/lost.{experiment}.seed1.log")));
        let events: u64 = replies.iter().filter_map(|it| it["events"].as_u64()).sum();
        assert!(events > 0 && (replies[3]["out_of_budget"] == true) == (experiment == "tight"));
        for table in [record(&dir, "repairs"), rows(&dir.read("out/patches.csv"))] {
            let found = cells(&table, &[("experiment", experiment)], "outcome evaluations events");
            assert_eq!(found, format!("{expected} {events}"));
        }
    }
}

#[test]
fn a_spectrum_localizer_ranks_as_the_built_in_one_and_sees_no_true_label() {
    let ochiai = r#"ask '{"query": "fired"}'
        say "$request" | grep -o '"passes":[a-z]*' >passes
        say "$reply" | sed 's/^[^[]*\[//' | grep -o '\[[^]]*\]' | paste passes - | awk '
            { all += /false/; for (r = 1; r <= 3; r++) if ($0 ~ "r" r) { fired[r]++; failed[r] += /false/ } }
            END { printf "{\"ranking\": ["
                  for (r = 1; r <= 3; r++) printf "%s{\"reaction\": \"r%d\", \"score\": %f}", (r > 1 ? "," : ""), r,
                      failed[r] ? failed[r] / sqrt(all * fired[r]) : 0
                  print "]}" }'"#;
    let verifier = r#"ask '{"query": "fired"}'; ask '{"query": "verdicts"}'; ask '{"query": "runs", "firings": ["split"]}'
        say '{"verified": "by eye"}'"#;
    let dir = dir("", &[("mine", "role: localizer", ochiai), ("checker", "role: verifier", verifier)]);
    dir.write("double/model.crn", "split: X -> 2 M\nfinish: M -> Y\npair: 2 X -> 4 M\n");
    let faults =
        "[{ id: some, edits: [add product M to pair] }, { id: all, edits: [add product M to split] }]";
    dir.write("double/faults.yaml", &format!("format: 1\nfaults: {faults}\n"));
    dir.run("run s.yaml --out out", 0);
    let rankings = record(&dir, "rankings");
    let rank = |method, fault| {
        cells(&rankings, &[("method", method), ("tests", "specification"), ("fault", fault)], "rank")
    };
    assert_eq!(["some", "all"].map(|it| rank("mine", it)), ["some", "all"].map(|it| rank("ochiai", it)));
    assert_eq!(rank("mine", "some"), "1");
    let seen = replies(&dir.read("out/logs/checker/double/all.seed1.log"));
    assert!(seen[0].to_string().contains("r1") && !seen[0].to_string().contains("split"));
    assert!(seen[1].to_string().contains("fail") && seen[2].to_string().contains("unknown reaction `split`"));
    assert!(record(&dir, "verifications").iter().all(|row| row["states"].is_empty()));
}
