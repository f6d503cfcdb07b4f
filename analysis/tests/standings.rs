//! Tracks, variants, curves, grades and paired tests, from synthetic records whose figures can be worked out by hand.

mod page;

use std::collections::BTreeMap;
use std::fs;

use crnbench_analysis::{FaultFilter, Results};
use crnbench_records::Grade;
use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tempfile::TempDir;

const HEADERS: [(&str, &str); 18] = [
    ("subjects", "stable,until"),
    ("faults", "fault,operator,edits,class,strength,counted,grade"),
    ("variants", "variant,kind,description"),
    ("techniques", "technique,observes,intended_inputs,events"),
    ("entries", "technique,track,subject_tests,budget,cases_cut"),
    ("cases", "test,case,input,follow_up,vacuous"),
    ("suites", "technique,test,case"),
    ("cells", "network,test,case,time,trials,failed,diverged,outcome"),
    ("verdicts", "technique,fault,time,verdict,witness"),
    ("seeds", "seed,technique,fault,verdict"),
    ("seed-costs", "seed,technique,events,false_alarms"),
    ("detections", "seed,technique,fault,events"),
    ("rejections", "seed,technique,variant,rejected,cases,witness,command"),
    ("rankings", "tests,method,fault,kind,noticed,reactions,rank,outcome"),
    ("repairs", "experiment,method,seed,fault,edits,outcome,evaluations,events,patch"),
    ("diffs", "fault,change,reaction"),
    ("verifications", "technique,network,answer"),
    ("samples", "size"),
];

/// The records of a study with a budget of 100,000 events, so that its axis spans four powers of ten.
struct Study {
    rows: BTreeMap<&'static str, Vec<String>>,
    settings: Value,
}

impl Study {
    fn new() -> Self {
        Self { rows: BTreeMap::new(), settings: json!({ "budget": 100_000 }) }
    }

    fn add(&mut self, file: &'static str, row: String) {
        self.rows.entry(file).or_default().push(row);
    }

    /// Each fault is given by its grade, or by 0 if it is kinetic. The subject has the variants v1 and v2.
    fn subject(&mut self, id: &str, grades: &[u8]) {
        self.add("subjects", format!("{id},true,9"));
        self.add("cases", format!("{id},t,1,X=1,,false"));
        self.add("cells", format!("{id},reference,t,1,9,5,0,0,pass"));
        for (grade, fault) in grades.iter().zip(1..) {
            let class = if *grade == 0 {
                "kinetic,proof,true,".into()
            } else {
                format!("functional,proof,true,{grade}")
            };
            self.add("faults", format!("{id},f{fault},edit,e,{class}"));
            self.add("cells", format!("{id},f{fault},t,1,9,5,5,0,fail"));
        }
        (1..=2).for_each(|it| self.add("variants", format!("{id},v{it},relay,adds a <relay>")));
    }

    /// For each seed, gives the events after which each fault is detected, or 0; and the cases that fail on v1.
    fn entry(&mut self, subject: &str, id: &str, track: &str, seeds: &[(&[u64], usize)]) {
        let cost: u64 = seeds[0].0.iter().sum();
        self.add("techniques", format!("{subject},{id},{track},true,{cost}"));
        self.add("entries", format!("{subject},{id},{track},{},100000,0", id == "echo"));
        if id != "idle" {
            self.add("suites", format!("{subject},{id},t,1"));
        }
        for ((detections, cases), seed) in seeds.iter().zip(1..) {
            for (events, fault) in detections.iter().zip(1..) {
                let verdict = if *events > 0 { "deterministic" } else { "survived" };
                if seed == 1 {
                    self.add("verdicts", format!("{subject},{id},f{fault},9,{verdict},"));
                }
                if seeds.len() > 1 {
                    self.add("seeds", format!("{subject},{seed},{id},f{fault},{verdict}"));
                }
                if *events > 0 && track != "network" {
                    self.add("detections", format!("{subject},{seed},{id},f{fault},{events}"));
                }
            }
            self.add("seed-costs", format!("{subject},{seed},{id},{cost},0"));
            self.add(
                "rejections",
                format!("{subject},{seed},{id},v1,{},{cases},t:1,replay {id}", *cases > 0),
            );
            self.add("rejections", format!("{subject},{seed},{id},v2,false,0,,"));
        }
    }

    fn write(&self) -> TempDir {
        let folder = tempfile::tempdir().unwrap();
        let put = |name: &str, text: String| {
            crnbench_base::files::write_text(&folder.path().join(name), &text).unwrap()
        };
        put(
            "manifest.json",
            json!({ "format": 1, "study": "x", "seed": 1, "settings": self.settings }).to_string(),
        );
        for (name, header) in HEADERS.into_iter().chain([("coverage", "technique")]) {
            let rows = self.rows.get(name).into_iter().flatten().map(|row| format!("{row}\n")).join("");
            put(&format!("records/{name}.csv"), format!("subject,{header}\n{rows}"));
        }
        folder
    }

    fn results(&self) -> Results {
        Results::read(self.write().path()).unwrap()
    }
}

/// The named cells of each row.
fn cells(results: &Results, table: &str, columns: &str) -> Vec<String> {
    let cells =
        |row: &Value| columns.split(' ').map(|column| row[column].to_string().replace('"', "")).join(" ");
    results.to_json()[table].as_array().unwrap().iter().map(cells).collect()
}

fn numbers(results: &Results, table: &str, columns: &str) -> Vec<f64> {
    cells(results, table, columns)[0].split(' ').map(|it| it.parse().unwrap()).collect()
}

fn files(results: &Results) -> BTreeMap<String, String> {
    let out = tempfile::tempdir().unwrap();
    results.write(out.path(), false).unwrap();
    let files = fs::read_dir(out.path()).unwrap().map(Result::unwrap);
    files.map(|it| (it.file_name().into_string().unwrap(), fs::read_to_string(it.path()).unwrap())).collect()
}

/// Two subjects alike, each with faults of the grades 1, 2 and 3 and a kinetic one.
fn mixed() -> Study {
    let mut study = Study::new();
    for subject in ["a", "b"] {
        study.subject(subject, &[1, 2, 3, 0]);
        for (id, track, events, cases) in [
            ("restating", "firings", [10, 10, 10, 10], 3),
            ("idle", "outputs", [0, 0, 0, 0], 0),
            ("blind", "outputs", [0, 0, 0, 0], 0),
            ("echo", "outputs", [100, 0, 0, 0], 0),
            ("searching", "outputs", [10, 1000, 100_000, 0], 0),
            ("hasty", "outputs", [10, 10, 10, 10], 2),
            ("prover", "network", [1, 1, 0, 0], 0),
            ("accuser", "network", [1, 1, 1, 0], 1),
        ] {
            study.entry(subject, id, track, &[(&events, cases)]);
        }
    }
    study
}

#[test]
fn techniques_are_compared_only_within_their_tracks() {
    let results = mixed().results();
    let columns =
        "track technique detected variants rejected false_alarms area mean_rank sole pareto disqualified";
    assert_eq!(
        cells(&results, "standings", columns),
        [
            // The area is (1 + 1/2 + 0) / 4.
            "outputs searching 6 4 0 0 0.375 1 4 true false",
            "outputs echo 2 4 0 0 0.1875 2 0 true false",
            "outputs blind 0 4 0 0 0 3.5 0 null false",
            "outputs idle 0 4 0 0 0 3.5 0 null false",
            "outputs hasty 8 4 2 4 1 null null null true",
            "firings restating 8 4 2 0 1 1 0 true false",
            "network prover 4 4 0 0 null 1 0 null false",
            "network accuser 6 4 2 2 null null null null true",
        ]
    );
    assert_eq!(cells(&results, "comparison", "track"), ["outputs"; 6]);
    // Two blocks that agree in full give 2 (k - 1), ties or not.
    assert_eq!(cells(&results, "friedman", "track techniques statistic"), ["outputs 4 6"]);
    assert_eq!(
        cells(&results, "rejected", "subject technique variant kind cases command")[..2],
        ["a restating v1 relay 3 replay restating", "a hasty v1 relay 2 replay hasty"]
    );
    assert!(results.disqualifications()[0].contains("4 of them on the correct variants"));
    assert!(results.to_terminal().unwrap().starts_with("Standings of each track"));
}

#[test]
fn the_overview_keeps_tracks_and_outcomes_apart() {
    let overview = mixed().results().overview();
    let lines = overview.lines().map(|line| line.split_whitespace().join(" ")).collect_vec();
    assert!(lines[0].starts_with("The study `x` tried 8 techniques on 8 faults and 4 correct variants of 2"));
    assert_eq!(
        lines[5..15],
        [
            "Track Place Technique Detected % (95% CI) Variants rejected Undecided",
            "outputs 1 of 5 searching 6/8 75 (75–75) 0/4 0",
            "outputs 2 of 5 echo * 2/8 25 (25–25) 0/4 0",
            "outputs 3 of 5 blind 0/8 0 (0–0) 0/4 0",
            "outputs 3 of 5 idle 0/8 0 (0–0) 0/4 0",
            "outputs disqualified hasty 8/8 100 (100–100) 2/4 0",
            "firings 1 of 1 restating 8/8 100 (100–100) 2/4 0",
            "network 1 of 2 prover 4/8 50 (50–50) 0/4 0",
            "network disqualified accuser 6/8 75 (75–75) 2/4 0",
            "* Given the subjects' own tests.",
        ]
    );
    assert!(overview.contains("No test was flaky"));
}

#[test]
fn the_overview_says_why_two_equal_shares_have_different_places() {
    let mut study = Study::new();
    study.subject("a", &[1, 1]);
    study.entry("a", "slow", "outputs", &[(&[10_000, 0], 0)]);
    study.entry("a", "quick", "outputs", &[(&[10, 0], 0)]);
    let words = study.results().overview().split_whitespace().join(" ");
    for part in ["1 of 2 quick 1/2", "2 of 2 slow 1/2", "A tie goes to"] {
        assert!(words.contains(part), "{part}: {words}");
    }
}

#[test]
fn the_overview_of_a_large_study_fits_one_screen_and_shows_its_outside_program() {
    let mut study = Study::new();
    for subject in (6..8).map(|it| format!("s{it}")) {
        study.subject(&subject, &[1, 1]);
        for (track, number) in ["outputs", "species", "firings"].into_iter().cartesian_product(0..9) {
            let id = format!("{track}{}{number}", "-long".repeat(12));
            study.entry(&subject, &id, track, &[(&[10, 10], 0), (&[10, 0], 0)]);
        }
        study.entry(&subject, "mine", "firings", &[(&[0, 0], 0), (&[0, 0], 0)]);
    }
    let cells = study.rows.get_mut("cells").unwrap();
    cells.iter_mut().filter(|it| it.starts_with("s7,f1")).for_each(|it| *it = it.replace("5,5,0", "5,2,0"));
    let folder = study.write();
    let manifest = json!({ "format": 1, "study": "x", "outside": [{ "id": "mine", "version": "" }] });
    fs::write(folder.path().join("manifest.json"), manifest.to_string()).unwrap();
    let overview = Results::read(folder.path()).unwrap().overview();
    assert!(overview.lines().count() <= 32, "{overview}");
    assert!(overview.lines().all(|line| line.chars().count() <= 100), "{overview}");
    let words = overview.split_whitespace().join(" ");
    for part in ["with 2 seeds", "of 28 rows", "firings 10 of 10 mine 0/4", "s7 28 28 100%", "first seed"] {
        assert!(words.contains(part), "{part}: {overview}");
    }
}

#[test]
fn whatever_shows_faults_detected_shows_variants_rejected_and_the_marks() {
    let files = files(&mixed().results());
    for name in [
        "detection",
        "summary",
        "standings",
        "detection-by-class",
        "detection-by-operator",
        "detection-by-grade",
    ] {
        assert!(
            files[&format!("{name}.csv")].lines().next().unwrap().contains(",variants,rejected,"),
            "{name}"
        );
        for text in ["md", "tex"].map(|kind| &files[&format!("{name}.{kind}")]) {
            assert!(text.contains("Variants rejected") && text.contains("2/4"), "{name}");
            assert_eq!(text.matches("echo").count(), text.matches("echo (given tests)").count(), "{name}");
        }
    }
    assert!(
        files["detection-by-grade.tex"].contains(r"echo (given tests) & outputs & 2/2 & 0/2 & 0/2 & 0/4 \\")
    );
    for set in
        ["technique/restating/rejected}{2}", "technique/searching/area}{0.375}", "grade/2/echo/detected}{0}"]
    {
        assert!(files["macros.tex"].contains(set), "{set}");
    }
    assert!(
        files["comparison.svg"].contains("hasty (disqualified)")
            && !files["comparison.svg"].contains("accuser")
    );
    let data = page::data(&files["report.html"]);
    assert!(
        data["rejected"].to_string().contains("replay hasty") && !files["report.html"].contains("<relay>")
    );
    assert!(files["curves-outputs.svg"].starts_with(data["files"]["curves-outputs.svg"].as_str().unwrap()));
    assert!(files.contains_key("curves-firings.svg") && !files.contains_key("curves-network.svg"));
}

#[test]
fn the_widest_track_decides_whether_a_rejection_with_any_seed_is_a_false_alarm() {
    let mut study = Study::new();
    for (subject, track) in [("a", "outputs"), ("b", "species")] {
        study.subject(subject, &[1]);
        study.entry(subject, "tool", track, &[(&[10], 0), (&[10], 5)]);
    }
    let columns = "track rejected disqualified";
    assert_eq!(cells(&study.results(), "standings", columns), ["species 0 false"]);
    let narrowed = study.results().subset(&["a".into()], &[]).unwrap();
    assert_eq!(cells(&narrowed, "standings", columns), ["outputs 0 true"]);
    assert_eq!(cells(&narrowed, "seeds", "seed rejected false_alarms"), ["1 0 0", "2 1 5"]);
}

#[test]
fn a_curve_counts_the_faults_detected_within_each_budget() {
    let mut study = Study::new();
    study.settings = json!({ "budget": 300 });
    study.subject("a", &[1, 1, 1, 1]);
    study.entry("a", "tool", "outputs", &[(&[3, 50, 51, 900], 0), (&[20, 0, 0, 0], 0)]);
    let results = study.results();
    assert_eq!(
        cells(&results, "curves", "budget faults detected share"),
        ["10 4 1 0.125", "20 4 1 0.25", "50 4 2 0.375", "100 4 3 0.5", "200 4 3 0.5", "300 4 4 0.625"]
    );
    // The midpoint rule over the logarithm of the budget gives the same area.
    let height = |step: u32| {
        let budget = 10.0 * 30_f64.powf((f64::from(step) + 0.5) / 1e5);
        [3.0, 50.0, 51.0, 900.0, 20.0].iter().filter(|it| **it <= budget).count() as f64 / 8.0
    };
    assert!(
        (numbers(&results, "standings", "area")[0] - (0..100_000).map(height).sum::<f64>() / 1e5).abs()
            < 1e-4
    );
    // A quarter of the resamples have the first seed twice, and a quarter the second.
    assert_eq!(cells(&results, "standings", "share share_lower share_upper"), ["0.625 0.25 1"]);
}

#[test]
fn a_list_of_verdicts_that_a_spreadsheet_sorted_and_saved_gives_the_same_curves() {
    let (mut study, out) = (Study::new(), tempfile::tempdir().unwrap());
    study.subject("a", &[1, 1]);
    study.entry("a", "tool", "outputs", &[(&[30, 0], 0), (&[500, 7000], 0)]);
    study.results().write(out.path(), false).unwrap();
    let file = out.path().join("verdict-list.csv");
    let text = fs::read_to_string(&file).unwrap();
    let (header, rows) = text.split_once('\n').unwrap();
    fs::write(file, format!("\u{feff}{header}\r\n{}", rows.lines().rev().join("\r\n"))).unwrap();
    assert_eq!(Results::read(out.path()).unwrap().to_json()["curves"], study.results().to_json()["curves"]);
}

#[test]
fn the_bootstrap_draws_whole_subjects() {
    let interval = |subjects: usize| {
        let mut study = Study::new();
        for at in 0..subjects {
            study.subject(&format!("s{at}"), &[1; 5]);
            study.entry(
                &format!("s{at}"),
                "tool",
                "outputs",
                &[(&[if at % 2 == 0 { 1000 } else { 0 }; 5], 0)],
            );
        }
        study.results()
    };
    assert_eq!(cells(&interval(1), "standings", "share share_lower area_upper"), ["1 null null"]);
    // A resample's share is binomial with n = 40 and p = 1/2, whose quantiles are 14 and 26. By fault, n would be 200.
    let ends = numbers(&interval(40), "standings", "share_lower share_upper area_lower area_upper");
    for (end, expected) in ends.iter().zip([14.0, 26.0]) {
        assert!((40.0 * end - expected).abs() < 1.01, "{ends:?}");
    }
    assert_eq!(ends[2..], [ends[0] / 2.0, ends[1] / 2.0]);
}

#[test]
fn the_paired_test_is_the_share_of_all_swaps_that_are_as_uneven() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..8 {
        let mut study = Study::new();
        study.subject("a", &[1; 10]);
        let found = [("x", 0.7), ("y", 0.4)].map(|(id, chance)| {
            let seeds = [(); 3].map(|_| [(); 10].map(|_| u64::from(random.random_bool(chance))));
            study.entry("a", id, "network", &seeds.each_ref().map(|it| (&it[..], 0)));
            (0..10).map(|fault| seeds.iter().map(|it| it[fault] as i32).sum::<i32>()).collect_vec()
        });
        let lead = |swaps: i32| {
            (0..10).map(|at| (found[0][at] - found[1][at]) * (1 - 2 * (swaps >> at & 1))).sum::<i32>()
        };
        let p = (0..1024).filter(|swaps| lead(*swaps).abs() >= lead(0).abs()).count() as f64 / 1024.0;
        let ours = numbers(&study.results(), "comparison", "p difference faults seeds");
        assert!(
            (ours[0] / p - 1.0).abs() < 1e-3 && (ours[1] - f64::from(lead(0)) / 30.0).abs() < 1e-4,
            "{ours:?}"
        );
        assert_eq!(ours[2..], [10.0, 3.0]);
    }
}

#[test]
fn seeds_that_repeat_each_other_add_no_evidence() {
    let compared = |seeds: usize| {
        let mut study = Study::new();
        study.subject("a", &[1; 6]);
        study.entry("a", "x", "outputs", &vec![(&[10, 10, 10, 10, 10, 0][..], 0); seeds]);
        study.entry("a", "y", "outputs", &vec![(&[10, 0, 0, 0, 0, 0][..], 0); seeds]);
        cells(&study.results(), "comparison", "p only_first difference lower upper")
    };
    assert!(compared(1)[0].starts_with("0.125 4 0.6667"));
    assert_eq!(compared(5), compared(1));
}

fn with_methods() -> Study {
    let mut study = mixed();
    for (method, ranks) in [("sharp", ["1", "1", "1", "2"]), ("blunt", ["1", "2", "", "4"])] {
        for (rank, fault) in ranks.iter().zip(1..) {
            let outcome = if rank.is_empty() { "timeout" } else { "ok" };
            study.add("rankings", format!("a,own,{method},f{fault},wrong,true,5,{rank},{outcome}"));
        }
    }
    for (seed, fault) in (1..=2).cartesian_product(1..=3) {
        study.add("repairs", format!("a,all,steady,{seed},f{fault},e,identical,1,1,p"));
        let outcome = if seed == fault { "faster" } else { "wrong" };
        study.add("repairs", format!("a,all,lucky,{seed},f{fault},e,{outcome},1,1,p"));
    }
    study
}

#[test]
fn localizers_and_repairers_are_compared_in_pairs() {
    let results = with_methods().results();
    let columns = "role setting measure first faults both only_first second_undecided difference p seeds";
    assert_eq!(
        cells(&results, "method-comparison", columns),
        [
            "localizer own first sharp 4 1 2 1 0.5 0.5 1",
            "localizer own top_3 sharp 4 2 2 1 0.5 0.5 1",
            "repairer all correct steady 3 0 3 0 0.6667 0.25 2",
        ]
    );
    assert!(files(&results)["macros.tex"].contains("{repairer/all/lucky/steady/correct/losses}{3}"));
}

#[test]
fn a_class_or_grade_limits_every_statistic_with_records_and_without() {
    let folder = with_methods().write();
    let limited = |classes: &[String], grades: &[usize]| {
        let grades = grades.iter().map(|it| Grade::ALL[it - 1]).collect_vec();
        Results::read_faults(folder.path(), &FaultFilter::new(classes, &grades)?)
    };
    let results = limited(&[], &[2, 3]).unwrap();
    assert_eq!(
        cells(&results, "standings", "technique faults detected area sole rejected events")[..2],
        ["searching 4 4 0.25 4 0 null", "blind 4 0 0 0 0 null"]
    );
    assert_eq!(cells(&results, "comparison", "faults"), ["4"; 6]);
    assert_eq!(cells(&results, "localization", "method faults first"), ["sharp 2 2", "blunt 2 0"]);
    assert_eq!(cells(&results, "repair", "faults"), ["2"; 4]);
    assert_eq!(cells(&results, "flakiness", "unit deterministic")[2], "fault 2");
    assert_eq!(cells(&limited(&["kinetic".into()], &[]).unwrap(), "summary", "faults detected")[0], "2 2");
    let refusal = format!("{:#}", limited(&["kinetic".into()], &[1]).err().unwrap());
    assert!(refusal.contains("has the class kinetic and the grade 1"), "{refusal}");

    let whole = Results::read(folder.path()).unwrap();
    whole.write(folder.path(), false).unwrap();
    fs::remove_dir_all(folder.path().join("records")).unwrap();
    assert_eq!(Results::read(folder.path()).unwrap().to_json(), whole.to_json());
    let (full, lean) = (files(&results), files(&limited(&[], &[2, 3]).unwrap()));
    assert!(lean.contains_key("curves.csv") && !lean.contains_key("flakiness.csv"));
    for (name, text) in lean.iter().filter(|it| it.0 != "report.html") {
        assert_eq!(*text, full[name], "{name}");
    }
    fs::remove_file(folder.path().join("verdict-list.csv")).unwrap();
    assert!(format!("{:#}", limited(&[], &[2]).err().unwrap()).contains("need records/"));
}

#[test]
fn a_study_that_stops_early_has_no_flakiness_or_subsumption() {
    let (mut study, out) = (mixed(), tempfile::tempdir().unwrap());
    let kept = |study: &Study| {
        study.results().write(out.path(), false).unwrap();
        ["flakiness.csv", "flakiness.svg", "subsumption.csv", "minimal-set.md"]
            .map(|it| out.path().join(it).exists())
    };
    assert_eq!(kept(&study), [true; 4]);
    study.settings["stop_early"] = json!(true);
    assert_eq!(kept(&study), [false; 4]);
    assert_eq!(Results::read(out.path()).unwrap().to_json(), study.results().to_json());
}

#[test]
fn an_older_folder_gets_tracks_and_nothing_that_it_did_not_measure() {
    let mut study = Study::new();
    study.subject("a", &[0]);
    study.subject("system", &[0]);
    study.entry("a", "idle", "outputs", &[(&[0], 0)]);
    study.entry("a", "prover", "network", &[(&[1], 0)]);
    study.entry("system", "random-contexts", "species", &[(&[10], 0)]);
    study.entry("system", "rsctl", "network", &[(&[0], 0)]);
    let folder = study.write();
    for name in ["entries", "variants", "rejections", "detections"] {
        fs::remove_file(folder.path().join(format!("records/{name}.csv"))).unwrap();
    }
    let results = Results::read(folder.path()).unwrap();
    assert_eq!(
        cells(&results, "standings", "track mean_rank"),
        ["outputs 1", "network 1", "reaction-systems 1", "reaction-systems 2"]
    );
    assert_eq!(
        cells(&results, "standings", "variants rejected area subject_tests"),
        ["null null null null"; 4]
    );
    assert_eq!(files(&results)["curves.csv"].lines().count(), 1);
}
