//! The comparison, the page, subsets and `diff`, from records written by hand.

mod page;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crnbench_analysis::{Results, ResultsDiff};
use itertools::Itertools;
use serde_json::{Value, json};
use tempfile::TempDir;

/// Text that would do harm if any format took it for its own syntax.
const NASTY: &str = r"</script><b>&\input{x}%$β";
/// A subject and a technique, with its verdict on each of four faults.
const VERDICTS: [(&str, &str, &str); 6] = [
    ("a", "own", "DDSS"),
    ("a", "tool", "DFDE"),
    ("a", "prover", "DUUS"),
    ("007", "own", "DSSD"),
    ("007", "tool", "DDDS"),
    ("007", "prover", "DDSS"),
];

fn verdict(letter: char) -> &'static str {
    match letter {
        'D' => "deterministic",
        'F' => "flaky",
        'E' => "error",
        'U' => "unsupported",
        _ => "survived",
    }
}

fn study() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let put = |name: &str, header: &str, rows: &[String]| {
        let text = format!("subject,{header}\n{}", rows.iter().map(|row| format!("{row}\n")).join(""));
        crnbench_base::files::write_text(&folder.path().join(format!("records/{name}.csv")), &text).unwrap();
    };
    let of_a = |rows: &[&str]| rows.iter().map(|row| format!("a,{row}")).collect_vec();
    let both = |rows: &[&str]| {
        ["a", "007"].iter().cartesian_product(rows).map(|(id, row)| format!("{id},{row}")).collect_vec()
    };
    let verdicts = |row: &dyn Fn(&str, &str, usize, &str) -> String| {
        let own = |(subject, technique, letters): (&str, &str, &str)| {
            letters
                .chars()
                .zip(1..)
                .map(|(it, fault)| row(subject, technique, fault, verdict(it)))
                .collect_vec()
        };
        VERDICTS.into_iter().flat_map(own).collect_vec()
    };
    let manifest = json!({
        "format": 1, "study": NASTY, "seed": 7, "settings": { "runs": 5 },
        "techniques": ["own", "tool", "prover"], "subjects": { "a": "1", "007": "2" },
        "outside": [{ "id": "tool", "role": "generator", "version": format!("\n{NASTY}") }],
    });
    put("subjects", "stable,until", &["a,true,9".into(), "007,false,9".into()]);
    fs::write(folder.path().join("manifest.json"), manifest.to_string()).unwrap();
    let costs = ["own,outputs,true,1000", "tool,species,true,500", "prover,network,true,0"];
    put("techniques", "technique,observes,intended_inputs,events", &both(&costs));
    // One track lets all three be compared.
    let entries = ["own,species,false,,0", "tool,species,false,,0", "prover,species,false,,0"];
    put("entries", "technique,track,subject_tests,budget,cases_cut", &both(&entries));
    let faults = (1..=5).map(|it| format!("f{it},edit,{NASTY},functional,proof,{}", it < 5)).collect_vec();
    put(
        "faults",
        "fault,operator,edits,class,strength,counted",
        &both(&faults.iter().map(|it| &it[..]).collect_vec()),
    );
    put("tests", "test,type,observes,property", &both(&[&format!("t,functional,outputs,{NASTY}")]));
    put(
        "cases",
        "test,case,input,follow_up,vacuous",
        &both(&["t,1,X=1,,false", "t,2,X=2,X=3,false", "t,3,X=4,,false"]),
    );
    put("suites", "technique,test,case", &both(&["own,t,1", "own,t,2", "own,t,3"]));
    let cells =
        ["reference,t,1,9,5,0,0,pass", "reference,t,2,9,5,0,0,pass", "reference,t,3,9,5,0,0,diverged"];
    let cells = [cells, ["f1,t,1,9,5,2,0,fail", "f1,t,2,9,5,4,0,fail", "f1,t,3,9,5,5,0,fail"]].concat();
    put("cells", "network,test,case,time,trials,failed,diverged,outcome", &both(&cells));
    let first = verdicts(&|subject, technique, fault, verdict| {
        format!(
            "{subject},{technique},f{fault},9,{verdict},{}",
            if technique == "prover" { "" } else { "t:2" }
        )
    });
    put("verdicts", "technique,fault,time,verdict,witness", &first);
    // With the second seed, `own` detects everything, even the fault that is not counted.
    let mut seeds = verdicts(&|subject, technique, fault, verdict| {
        let second = if technique == "own" { "flaky" } else { verdict };
        format!("{subject},7,{technique},f{fault},{verdict}\n{subject},8,{technique},f{fault},{second}")
    });
    seeds.push("a,8,own,f5,flaky".into());
    put("seeds", "seed,technique,fault,verdict", &seeds);
    put(
        "seed-costs",
        "seed,technique,events,false_alarms",
        &both(&["7,own,1000000,0", "8,own,2000000,0", "7,prover,0,0"]),
    );
    put("replays", "technique,fault,command", &of_a(&["own,f1,again 'a  b'"]));
    put("diffs", "fault,change,reaction", &of_a(&["f1,removed,r: X -> Y", "f1,added,r: X -> 2 Y"]));
    let crash = format!("tool,generator,7,f4,crash,{NASTY},logs/1.txt");
    let calls = ["tool,generator,7,reference,ok,,", "tool,generator,8,reference,output-limit,,", &crash];
    put("calls", "technique,role,seed,network,outcome,detail,log", &of_a(&calls));
    let ranks = [
        "own,finder,f1,wrong,true,5,3,ok",
        "own,finder,f2,wrong,true,5,,timeout",
        "own,other,f1,wrong,true,5,,unsupported",
    ];
    put("rankings", "tests,method,fault,kind,noticed,reactions,rank,outcome", &of_a(&ranks));
    let repairs = [
        "corpus,fixer,1,f1,e,identical,4,40,p",
        "corpus,fixer,1,f2,e,malformed,,,",
        "corpus,fixer,1,f3,e,unsupported,0,0,",
    ];
    put("repairs", "experiment,method,seed,fault,edits,outcome,evaluations,events,patch", &of_a(&repairs));
    put("verifications", "technique,network,answer", &[]);
    ["coverage", "samples"].into_iter().for_each(|unused| put(unused, "technique", &[]));
    folder
}

fn files(folder: &Path) -> BTreeMap<String, String> {
    let paths =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    paths.map(|it| (it.file_name().unwrap().display().to_string(), fs::read_to_string(it).unwrap())).collect()
}

fn draw(folder: &Path) -> BTreeMap<String, String> {
    Results::read(folder).unwrap().write(folder, false).unwrap();
    files(folder)
}

fn rows(text: &str) -> Vec<&str> {
    text.lines().skip(1).collect()
}

fn edit(folder: &Path, file: &str, old: &str, new: &str) {
    let text = fs::read_to_string(folder.join(file)).unwrap();
    assert!(text.contains(old), "{file} has no `{old}`");
    fs::write(folder.join(file), text.replace(old, new)).unwrap();
}

/// The named cells of each row.
fn cells(results: &Results, table: &str, columns: &str) -> Vec<String> {
    let cells =
        |row: &Value| columns.split(' ').map(|column| row[column].to_string().replace('"', "")).join(" ");
    results.to_json()[table].as_array().unwrap().iter().map(cells).collect()
}

#[test]
fn techniques_are_compared_over_all_seeds() {
    let results = Results::read(study().path()).unwrap();
    let columns =
        "first second faults both only_first only_second second_undecided first_undecided p p_holm a12_seeds";
    assert_eq!(
        cells(&results, "comparison", columns),
        [
            "own tool 8 3 2 3 1 0 1 1 0.5",
            // The leads are 2, 2, 1, 1, 1 and -1. Ten of the 64 ways to sign them are as uneven.
            "own prover 8 2 5 1 2 0 0.1562 0.4688 1",
            "tool prover 8 3 3 0 2 0 0.25 0.5 1"
        ]
    );
    assert_eq!(cells(&results, "sole", "technique subject fault"), ["own a f4", "own 007 f4"]);
    assert_eq!(
        cells(&results, "standings", "detected undecided mean_rank pareto seed_mean seed_sd seed_max"),
        ["4 0 1.5 false 6 2.8284 8", "6 1 1.5 true 6 0 6", "3 2 3 null 3 0 3"]
    );
    assert_eq!(
        cells(&results, "seeds", "seed faults detected events")[..2],
        ["7 4 2 1000000", "8 4 4 2000000"]
    );
}

#[test]
fn failed_calls_are_counted_apart() {
    let files = draw(study().path());
    assert_eq!(rows(&files["outside.csv"]), ["a,tool,generator,3,1,0,1,0,0,1,false"]);
    assert_eq!(rows(&files["failed-calls.csv"]).len(), 2);
    assert_eq!(
        rows(&files["localization.csv"]),
        [
            "a,own,finder,wrong,2,0,1,0.75,0,1,0,0.4,1.2,0.5,counted",
            "a,own,other,wrong,1,0,0,1,0,0,1,0.2,0.6,0.5,counted"
        ]
    );
    assert!(files["localization.tex"].contains(r"finder & 0/2 & 1/2 & 0.750 & 0 & 1 & 0 \\"));
    assert_eq!(rows(&files["repair.csv"]), ["a,corpus,fixer,1,3,0,1,1,1,0,0,0,4,40,1,1,0,,"]);
    assert_eq!(page::data(&files["report.html"])["failed-calls"][1]["detail"], NASTY);
}

#[test]
fn a_false_alarm_with_any_seed_disqualifies() {
    let study = study();
    edit(study.path(), "records/seed-costs.csv", "a,8,own,2000000,0", "a,8,own,2000000,1");
    let results = Results::read(study.path()).unwrap();
    assert_eq!(
        cells(&results, "standings", "technique mean_rank sole pareto disqualified"),
        ["tool 1 3 true false", "prover 2 0 null false", "own null null null true"]
    );
    assert_eq!(cells(&results, "comparison", "first second p_holm"), ["tool prover 0.25"]);
    let alone = results.subset(&[], &["own".into()]).unwrap();
    assert_eq!(cells(&alone, "standings", "mean_rank disqualified"), ["null true"]);
    alone.write(tempfile::tempdir().unwrap().path(), false).unwrap();
}

#[test]
fn undecided_faults_give_no_share() {
    let study = study();
    for (fault, old) in [("f1", "deterministic"), ("f4", "survived")] {
        edit(
            study.path(),
            "records/verdicts.csv",
            &format!("a,prover,{fault},9,{old}"),
            &format!("a,prover,{fault},9,error"),
        );
    }
    let files = draw(study.path());
    assert!(files["detection.tex"].contains(r"a & 2/4 (15--85) & 3/4 (30--95) {[}1] & -- {[}4] \\"));
    assert!(!files["macros.tex"].contains("subject/a/prover/percent"));
    assert_eq!(
        page::data(&files["report.html"])["report"]["subjects"][0]["heat"][2],
        json!({ "text": "–", "share": null, "detected": 0, "undecided": 4, "faults": 4 })
    );
    assert!(files["heat-map.svg"].contains("\n–\n") && !files["heat-map.svg"].contains("\n0\n"));
    let alone = Results::read(study.path()).unwrap().subset(&["a".into()], &["prover".into()]).unwrap();
    for table in ["detection", "summary", "standings"] {
        assert_eq!(cells(&alone, table, "faults detected lower upper")[0], "4 0 null null", "{table}");
    }
}

#[test]
fn the_placeholders_of_the_first_release_are_read_as_not_measured() {
    let study = study();
    let repairs = "subject,experiment,method,seed,fault,edits,outcome,evaluations,events,patch
a,x,tool,1,f1,e,slower,0,0,p
a,x,guided,1,f1,e,none,9,90,leftover
a,x,synthesis,1,f1,e,same-speed,7,0,p
a,x,synthesis,1,f2,e,undecided,7,0,p\n";
    fs::write(study.path().join("records/repairs.csv"), repairs).unwrap();
    let check = || {
        let results = Results::read(study.path()).unwrap();
        assert_eq!(
            cells(&results, "repair", "method plausible correct undecided same_speed evaluations events"),
            ["tool 1 1 0 0 null null", "guided 0 0 0 0 9 90", "synthesis 2 1 1 null 14 null"]
        );
        assert_eq!(cells(&results, "patches", "outcome patch")[1..3], ["none null", "correct p"]);
        assert_eq!(cells(&results, "detection", "events")[..3], ["1000", "500", "null"]);
        assert!(!cells(&results, "seeds", "events").contains(&"0".to_owned()));
        assert_eq!(cells(&results, "localization", "mean_normalised_rank"), ["0.75", "1"]);
        results
    };
    let with_records = check();
    assert!(draw(study.path())["repair.tex"].contains("tool & 1 & 0 & 1 & 1 & 0 & 0 & 0 & 1 & -- & -- &"));
    fs::remove_dir_all(study.path().join("records")).unwrap();
    let ranks =
        "subject,tests,method,kind,faults,first,top_3,mean_normalised_rank,unnoticed,errors,unsupported
a,own,finder,wrong,2,0,1,0.5,0,1,0\na,own,other,wrong,1,0,0,,0,0,1\n";
    fs::write(study.path().join("localization.csv"), ranks).unwrap();
    fs::remove_file(study.path().join("ranking-list.csv")).unwrap();
    fs::write(study.path().join("patches.csv"), repairs).unwrap();
    edit(study.path(), "detection.csv", "network,true,,", "network,true,0,");
    assert_eq!(ResultsDiff::between(&with_records, &check()).to_terminal(), "Nothing differs.\n");
    draw(study.path());
    check();
}

#[test]
fn the_page_leads_to_the_diff_the_tests_and_a_command() {
    let study = study();
    let data = page::data(&draw(study.path())["report.html"]);
    let (test, fault) = (&data["subject:a"]["tests"][0], &data["subject:a"]["faults"][0]);
    assert_eq!(fault["diff"], json!([["removed", "r: X -> Y"], ["added", "r: X -> 2 Y"]]));
    // Two cases fail, and both are flaky. Case 2 fails most often, and case 1 nearest to half of the time. Case 3
    // always fails, but does not pass on the reference.
    assert_eq!(fault["failing"], json!([[0, 2, 2, 2, 4, 5, 1, 2, 5]]));
    assert_eq!([&test["property"], &test["cases"]["2"]["input"]], [NASTY, "X=2, then X=3"]);
    assert_eq!(
        fault["findings"][0],
        json!({
            "technique": "own", "verdict": "deterministic", "witness": "t:2", "note": "X=2, then X=3", "seeds": "2/2",
            "command": "again 'a  b'",
        })
    );
    assert_eq!([&data["flaky-tests"][0]["flakyFaults"], &data["flaky-tests"][0]["flakyCells"]], [1, 2]);
}

#[test]
fn the_page_gives_the_result_in_a_sentence() {
    let study = study();
    let result = |named: &[&str]| {
        let (named, out) =
            (named.iter().map(|it| it.to_string()).collect_vec(), tempfile::tempdir().unwrap());
        Results::read(study.path()).unwrap().subset(&[], &named).unwrap().write(out.path(), false).unwrap();
        let data = page::data(&files(out.path())["report.html"]);
        data["report"]["findings"]["standings"].as_array().unwrap().iter().filter_map(Value::as_str).join(" ")
    };
    assert!(
        result(&[]).ends_with(
            "own and tool share the lead: each detects 75.0% of 8 faults, as the mean of 2 seeds."
        )
    );
    assert!(
        result(&["tool", "prover"]).ends_with("seeds. Its lead over prover could be chance (p = 0.250).")
    );
    edit(study.path(), "records/seed-costs.csv", "a,8,own,2000000,0", "a,8,own,2000000,1");
    assert!(result(&[]).contains("tool detects the most"));
    assert!(result(&["own"]).contains("no technique has a score"));
}

#[test]
fn text_stays_text() {
    let study = study();
    for file in ["techniques", "entries", "verdicts", "suites", "seeds", "seed-costs"] {
        edit(study.path(), &format!("records/{file}.csv"), "own,", "<b>; rm},");
    }
    let files = draw(study.path());
    for (name, text) in &files {
        let code = text.lines().filter(|line| !line.starts_with('%')).join("\n");
        assert!(!name.ends_with(".tex") || !(code.contains(r"\input") || code.contains('β')), "{name}");
        assert!(
            !["html", "svg", "md"].iter().any(|kind| name.ends_with(kind)) || !text.contains("<b>"),
            "{name}"
        );
    }
    assert!(!files["report.html"].contains(NASTY));
    assert!(files["macros.tex"].contains(r"\crnset{technique/+3C+b+3E++3B++20+rm+7D+/detected}{4}"));
    assert_eq!(
        page::data(&files["report.html"])["subject:a"]["faults"][0]["findings"][0]["technique"],
        "<b>; rm}"
    );
}

#[test]
fn a_subset_is_the_same_with_or_without_records() {
    let study = study();
    let whole = draw(study.path());
    let subset = || {
        let named = ["prover", "own", "finder"].map(String::from);
        let results =
            Results::read(study.path()).unwrap().subset(&["007".into(), "a".into()], &named).unwrap();
        let out = tempfile::tempdir().unwrap();
        results.write(out.path(), false).unwrap();
        let mut files = files(out.path());
        files.remove("report.html").unwrap();
        files
    };
    let full = subset();
    assert!(rows(&full["comparison.csv"]).len() == 1 && full["comparison.md"].starts_with("prover against"));
    let sole = ["a,own,f2", "a,own,f3", "a,own,f4", "007,own,f3", "007,own,f4"];
    assert_eq!(rows(&full["sole.csv"]), sole.map(|it| format!("{it},species")));
    assert_eq!([rows(&full["localization.csv"]).len(), rows(&full["repair.csv"]).len()], [1, 1]);
    assert!(!full.contains_key("outside.csv") && !full.contains_key("minimal-set.csv"));

    fs::remove_dir_all(study.path().join("records")).unwrap();
    assert!(subset() == full && draw(study.path()) == whole);
    let one = Results::read(study.path()).unwrap().subset(&["007".into()], &["own".into()]).unwrap();
    assert_eq!(cells(&one, "summary", "subjects faults detected"), ["all 4 2", "stable 0 0", "unstable 4 2"]);
}

#[test]
fn records_with_only_a_header_add_nothing_and_stale_tables_go() {
    let study = study();
    assert!(draw(study.path()).contains_key("seeds.svg"));
    for name in ["seeds", "seed-costs", "calls", "diffs"] {
        let file = study.path().join(format!("records/{name}.csv"));
        fs::write(&file, format!("{}\n", fs::read_to_string(&file).unwrap().lines().next().unwrap()))
            .unwrap();
    }
    let left = draw(study.path())
        .into_keys()
        .filter(|it| ["seeds", "outside", "failed"].iter().any(|stem| it.starts_with(stem)));
    assert_eq!(left.collect_vec(), [""; 0]);
}

#[test]
fn a_table_with_fewer_columns_is_replaced_only_if_it_starts_like_ours() {
    let study = study();
    let ours = draw(study.path());
    let [earlier, mine] = ["technique,version,observes,inputs,disqualified\n", "track,budget,detected\n"];
    fs::write(study.path().join("standings.csv"), earlier).unwrap();
    fs::write(study.path().join("curves.csv"), mine).unwrap();
    let again = draw(study.path());
    assert_eq!([&again["standings.csv"], &again["curves.csv"]], [&ours["standings.csv"], mine]);
}

#[test]
fn tables_that_disagree_are_an_error() {
    let study = study();
    draw(study.path());
    fs::remove_dir_all(study.path().join("records")).unwrap();
    edit(study.path(), "detection.csv", "a,own,4,2,", "a,own,4,0,");
    assert!(format!("{:#}", Results::read(study.path()).err().unwrap()).contains("do not agree"));
}

#[test]
fn diff_says_as_much_as_both_sides_can_tell() {
    let (before, after) = (study(), study());
    let changes = || {
        let [before, after] = [&before, &after].map(|it| Results::read(it.path()).unwrap());
        rows(&ResultsDiff::between(&before, &after).to_table().to_csv())
            .into_iter()
            .map(str::to_owned)
            .collect_vec()
    };
    assert_eq!(changes(), [""; 0]);
    edit(after.path(), "manifest.json", r#""runs":5"#, r#""runs":6"#);
    edit(after.path(), "records/verdicts.csv", "a,tool,f2,9,flaky", "a,tool,f2,9,deterministic");
    edit(after.path(), "records/verdicts.csv", "a,prover,f4,9,survived", "a,prover,f4,9,deterministic");
    let counts = [
        "setting,,,runs,5,6",
        "count,a,tool,detection/flaky_only,1,0",
        "count,a,prover,detection/detected,1,2",
        "count,a,tool,seeds/7/flaky_only,1,0",
        "count,a,prover,seeds/7/detected,1,2",
    ];
    let verdicts = ["verdict,a,tool,f2,flaky,deterministic", "verdict,a,prover,f4,survived,deterministic"];
    assert_eq!(changes(), [&counts[..], &verdicts].concat());

    draw(after.path());
    fs::remove_dir_all(after.path().join("records")).unwrap();
    let coarse = [&counts[..], &["verdict,a,prover,f4,survived,detected"]].concat();
    assert_eq!(changes(), coarse);
    fs::remove_file(after.path().join("fault-list.csv")).unwrap();
    assert_eq!(changes(), coarse);
}

#[test]
fn the_events_of_making_tests_come_last_and_are_empty_in_older_folders() {
    let (old, new) = (study(), study());
    let file = new.path().join("records/techniques.csv");
    let text = fs::read_to_string(&file)
        .unwrap()
        .replace('\n', ",\n")
        .replace("events,", "events,generation_events");
    fs::write(file, text.replace(",1000,", ",1000,300")).unwrap();
    let [before, after] = [&old, &new].map(|it| draw(it.path()));
    assert!(after["detection.csv"].lines().next().unwrap().ends_with(",disqualified,generation_events"));
    assert!(rows(&after["detection.csv"])[0].ends_with(",false,300"));
    assert!(rows(&before["detection.csv"])[0].ends_with(",false,"));
    let counts_generation =
        [&before, &after].map(|it| page::data(&it["report.html"])["report"]["countsGeneration"] == true);
    assert_eq!(counts_generation, [false, true]);
    fs::remove_dir_all(new.path().join("records")).unwrap();
    let [old, new] = [&old, &new].map(|it| Results::read(it.path()).unwrap());
    assert_eq!(cells(&new, "detection", "generation_events")[..3], ["300", "null", "null"]);
    assert!(ResultsDiff::between(&old, &new).is_empty());
}

#[test]
fn a_record_that_cannot_be_read_is_named_with_its_line() {
    for (file, old, new, expected) in [
        ("verdicts", "a,own,f2,9,deterministic", "a,own,f2,9,Deterministic", "line 3"),
        ("cells", "a,f1,t,2,9,5,4", "a,f1,t,2,9,5,four", "line 6"),
        ("cases", "a,t,3", "a,t,4", "lacks the case t:3 of `a`"),
    ] {
        let study = study();
        edit(study.path(), &format!("records/{file}.csv"), old, new);
        let message = format!("{:#}", Results::read(study.path()).err().unwrap());
        assert!(message.contains(&format!("{file}.csv")) && message.contains(expected), "{message}");
    }
}
