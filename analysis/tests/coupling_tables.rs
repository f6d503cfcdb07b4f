//! Coupling and prediction, from synthetic kill matrices whose figures can be counted over all subsets of the cases.

mod page;

use std::collections::BTreeMap;
use std::fs;

use crnbench_analysis::{FaultFilter, Results};
use itertools::{Itertools, iproduct};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tempfile::TempDir;

const CASES: u32 = 8;
const EVERY_CASE: u32 = (1 << CASES) - 1;
const HEADERS: [(&str, &str); 16] = [
    ("subjects", "stable,until"),
    ("faults", "fault,operator,edits,class,strength,counted,grade,source,mistake"),
    (
        "real-faults",
        "fault,mistake,note,repository,path,faulty_commit,fixed_commit,erratum,scaled,test,property,evidence,command",
    ),
    ("techniques", "technique,observes,intended_inputs,events"),
    ("entries", "technique,track,subject_tests,budget,cases_cut"),
    ("cases", "test,case,input,follow_up,vacuous"),
    ("case-coverage", "test,case,reactions"),
    ("suites", "technique,test,case"),
    ("cells", "network,test,case,time,trials,failed,diverged,outcome"),
    ("verdicts", "technique,fault,time,verdict,witness"),
    ("rankings", "tests"),
    ("repairs", "experiment"),
    ("diffs", "fault"),
    ("verifications", "technique"),
    ("samples", "size"),
    ("coverage", "technique"),
];

/// A set of cases is a number, with a bit for each case.
fn members(cases: u32) -> impl Iterator<Item = u32> {
    (0..CASES).filter(move |case| cases >> case & 1 == 1)
}

fn subsets(size: u32) -> Vec<u32> {
    (0..=EVERY_CASE).filter(|it| it.count_ones() == size).collect()
}

#[derive(Default)]
struct Study(BTreeMap<&'static str, Vec<String>>);

impl Study {
    fn add(&mut self, file: &'static str, row: String) {
        self.0.entry(file).or_default().push(row);
    }

    /// Each fault has an id, an operator and the cases that fail on it. Each technique has an id, a track and its
    /// cases. The failures of a fault named `lucky` are not confirmed. Case n fires the reactions 1 to n / 3 + 1.
    fn subject(&mut self, id: &str, faults: &[(&str, &str, u32)], techniques: &[(&str, &str, u32)]) {
        self.add("subjects", format!("{id},true,9"));
        for case in 0..CASES {
            self.add("cases", format!("{id},t,{case},X=1,,false"));
            self.add("cells", format!("{id},reference,t,{case},9,5,0,0,pass"));
            self.add("case-coverage", format!("{id},t,{case},{}", (1..=case / 3 + 1).join(" ")));
        }
        for &(fault, operator, cases) in faults {
            let class = if operator == "scale" { "kinetic" } else { "functional" };
            let mistake = if operator == "real" { "wrong-rate" } else { "" };
            self.add(
                "faults",
                format!("{id},{fault},{operator},edit {fault},{class},proof,true,,,{mistake}"),
            );
            if operator == "real" {
                self.add("real-faults", format!("{id},{fault},{mistake},</script><b>slip,,,,,,,t,,,"));
            }
            members(cases).for_each(|case| self.add("cells", format!("{id},{fault},t,{case},9,5,1,0,fail")));
        }
        for &(technique, track, suite) in techniques {
            self.add("techniques", format!("{id},{technique},{track},true,1"));
            self.add("entries", format!("{id},{technique},{track},false,100,0"));
            members(suite).for_each(|case| self.add("suites", format!("{id},{technique},t,{case}")));
            for &(fault, _, cases) in faults {
                let failing = if fault == "lucky" { "unconfirmed" } else { "flaky" };
                let verdict = if cases & suite == 0 { "survived" } else { failing };
                self.add("verdicts", format!("{id},{technique},{fault},9,{verdict},"));
            }
        }
    }

    fn write(&self, coupling: bool) -> TempDir {
        let folder = tempfile::tempdir().unwrap();
        let put = |name: &str, text: &str| {
            crnbench_base::files::write_text(&folder.path().join(name), text).unwrap()
        };
        put(
            "manifest.json",
            &json!({ "format": 1, "study": "x", "settings": { "coupling": coupling } }).to_string(),
        );
        for (name, header) in HEADERS {
            let rows = self.0.get(name).into_iter().flatten().map(|row| format!("{row}\n")).join("");
            put(&format!("records/{name}.csv"), &format!("subject,{header}\n{rows}"));
        }
        folder
    }

    fn tables(&self) -> Value {
        Results::read(self.write(true).path()).unwrap().to_json()
    }
}

/// The named cells of the rows that have the wanted values.
fn cells(table: &Value, wanted: Value, columns: &str) -> Vec<String> {
    let is_wanted = |row: &&Value| wanted.as_object().unwrap().iter().all(|(key, value)| row[key] == *value);
    let text = |row: &Value| columns.split(' ').map(|it| row[it].to_string().replace('"', "")).join(" ");
    table.as_array().unwrap().iter().filter(is_wanted).map(text).collect()
}

fn small_study() -> Study {
    let faults = [
        ("r1", "real", 0b0000_0111),
        ("r2", "real", 0b0001_1000),
        ("r3", "real", 0b1000_0000),
        ("f1", "delete", 0b0000_0011),
        ("f2", "delete", 0b0010_1100),
        ("f3", "scale", 0b0100_0001),
        ("f4", "scale", 0),
        ("lucky", "scale", 0b0000_1000),
    ];
    let mut study = Study::default();
    study.subject("a", &faults, &[("outer", "outputs", 0b0000_1111), ("inner", "firings", 0b1111_0000)]);
    study
}

#[test]
fn a_mutant_is_coupled_if_only_triggering_cases_kill_it_and_luck_kills_nothing() {
    let tables = small_study().tables();
    let real = json!({ "group": "real", "operator": null });
    assert_eq!(
        cells(&tables["coupling-list"], real, "pool fault cases triggering coupled_mutants"),
        [
            "outputs r1 4 3 f1 f3",
            "outputs r2 4 1 null",
            "outputs r3 4 0 null",
            "all r1 8 3 f1",
            "all r2 8 2 null",
            "all r3 8 1 null"
        ]
    );
    assert_eq!(
        cells(&tables["coupling"], json!({}), "pool group faults triggered coupled"),
        ["outputs real 3 2 1", "outputs generated 5 3 1", "all real 3 3 1", "all generated 5 3 0"]
    );
    assert_eq!(
        cells(&tables["coupling-by-operator"], json!({}), "pool operator coupled sole"),
        ["outputs delete 1 0", "outputs scale 1 0", "all delete 1 1", "all scale 0 0"]
    );
    assert_eq!(
        cells(&tables["uncoupled"], json!({ "pool": "all" }), "fault mistake closest overlap"),
        ["r2 wrong-rate f2 0.3333", "r3 wrong-rate null null"]
    );
}

#[test]
fn a_technique_with_a_false_alarm_gives_no_case_to_a_pool() {
    let mut study = small_study();
    study.0.get_mut("cells").unwrap()[7] = "a,reference,t,7,9,5,1,0,fail".to_owned();
    let first = json!({ "fault": "r1", "pool": "all", "operator": null });
    assert_eq!(cells(&study.tables()["coupling-list"], first, "cases coupled_mutants"), ["4 f1 f3"]);
}

#[test]
fn only_a_study_of_coupling_scores_the_real_faults_alone() {
    let study = small_study();
    let tables = study.tables();
    assert_eq!(
        cells(&tables["standings"], json!({}), "technique faults detected"),
        ["outer 3 2", "inner 3 2"]
    );
    // The interval of 2 in 3 is from `scipy.stats.binomtest(2, 3).proportion_ci(method="wilson")`.
    let outer = || json!({ "technique": "outer" });
    assert_eq!(cells(&tables["real-summary"], outer(), "lower upper")[0], "0.2077 0.9385");
    assert_eq!(
        cells(&tables["real-summary"], outer(), "group faults detected"),
        ["real 3 2", "generated-functional 2 2", "generated 5 3"]
    );
    let plain = Results::read(study.write(false).path()).unwrap().to_json();
    assert_eq!(cells(&plain["standings"], outer(), "faults detected"), ["8 5"]);
    assert_eq!(cells(&plain["real-faults"], json!({}), "fault"), ["r1", "r2", "r3"]);
    assert!(plain.get("coupling").is_none());
}

/// The tolerances are over three standard errors of 500 draws.
#[test]
fn sampled_figures_are_near_those_of_all_subsets() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..6 {
        let [real, mutants @ ..]: [u32; 5] = std::array::from_fn(|_| {
            random.random_range(0..EVERY_CASE) & random.random_range(0..EVERY_CASE)
                | 1 << random.random_range(0..CASES)
        });
        let names =
            ["f1", "f2", "f3", "f4"].into_iter().zip(mutants).map(|(id, cases)| (id, "delete", cases));
        let mut study = Study::default();
        study.subject(
            "a",
            &names.chain([("r1", "real", real)]).collect_vec(),
            &[("one", "firings", EVERY_CASE)],
        );
        let tables = study.tables();
        let number =
            |table: &str, wanted, column| cells(&tables[table], wanted, column)[0].parse::<f64>().unwrap();

        // This is the definition in the words of Just et al.: the triggering cases kill a mutant that the others do not.
        let killed = |suite: u32| mutants.iter().filter(|it| **it & suite != 0).count();
        let gain = |triggering: u32| killed(EVERY_CASE) - killed(EVERY_CASE & !triggering);
        let own = || json!({ "fault": "r1", "pool": "all" });
        assert_eq!(number("coupling-list", own(), "coupled"), gain(real) as f64);
        let alike = subsets(real.count_ones());
        let chance = alike.iter().filter(|it| gain(**it) > 0).count() as f64 / alike.len() as f64;
        assert!((number("coupling-list", own(), "chance") - chance).abs() < 0.07);

        let covered = |suite: u32| members(suite).map(|case| case as usize / 3).max().unwrap();
        let (detecting, missing): (Vec<_>, Vec<_>) = subsets(2).into_iter().partition(|it| it & real != 0);
        for (column, score) in [("mutation", &killed as &dyn Fn(u32) -> usize), ("coverage", &covered)] {
            let halves: i32 =
                iproduct!(&detecting, &missing).map(|(a, b)| score(*a).cmp(&score(*b)) as i32 + 1).sum();
            let exact = f64::from(halves) / (2 * detecting.len() * missing.len()) as f64;
            assert!(
                (number("real-prediction", json!({ "size": 2 }), column) - exact).abs() < 0.1,
                "{column}"
            );
        }
    }
}

#[test]
fn the_correlation_of_techniques_matches_scipy_and_its_interval_draws_whole_subjects() {
    let techniques = [
        ("p", "species", 0b0001),
        ("q", "species", 0b0011),
        ("s", "species", 0b0111),
        ("t", "species", 0b1000),
    ];
    let mutants = [("f1", "delete", 0b0001), ("f2", "delete", 0b0010), ("f3", "delete", 0b0100)];
    let mut study = Study::default();
    study.subject(
        "a",
        &[&mutants[..], &[("r1", "real", 0b0010), ("r2", "real", 0b0100)]].concat(),
        &techniques,
    );
    study.subject("b", &[&mutants[..], &[("r1", "real", 0b1000)]].concat(), &techniques);
    // `scipy.stats.kendalltau` gives these for [2, 4, 6, 0] against [0, 1, 2, 1], and for `b` and `a` alone.
    assert_eq!(
        cells(&study.tables()["real-correlation"], json!({}), "tau lower upper"),
        ["0.5477 -0.7071 0.9129"]
    );
}

#[test]
fn a_report_without_records_has_the_same_tables_and_a_subset_only_those_that_hold() {
    let mut study = small_study();
    study.subject(
        "b",
        &[("r1", "real", 1), ("f1", "delete", 1)],
        &[("outer", "outputs", 7), ("inner", "firings", 8)],
    );
    let folder = study.write(true);
    let read = || Results::read(folder.path()).unwrap();
    let whole = read().to_json();
    assert_eq!(read().write(folder.path(), false).unwrap(), [""; 0]);
    let page = fs::read_to_string(folder.path().join("report.html")).unwrap();
    assert!(page::data(&page)["real-faults"].to_string().contains("<b>slip") && !page.contains("<b>slip"));

    fs::remove_dir_all(folder.path().join("records")).unwrap();
    assert_eq!(read().to_json(), whole);
    let one_subject = read().subset(&["b".to_owned()], &[]).unwrap().to_json();
    assert_eq!(cells(&one_subject["coupling"], json!({ "group": "real" }), "faults coupled"), ["1 1", "1 1"]);
    let one_technique = read().subset(&[], &["outer".to_owned()]).unwrap().to_json();
    assert!(one_technique.get("coupling").is_none() && one_technique.get("real-summary").is_some());
    let filter = FaultFilter::new(&["functional".to_owned()], &[]).unwrap();
    assert!(Results::read_faults(folder.path(), &filter).unwrap().to_json().get("real-summary").is_none());
}
