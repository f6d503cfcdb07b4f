//! Studies of tiny subjects whose causes and probabilities are known by construction.

use std::collections::HashMap;
use std::fs;

use crnbench_corpus::Corpus;
use crnbench_study::{Choices, JobLog, Plan, Schedule, run};
use crnbench_techniques::Registry;
use itertools::Itertools;
use tempfile::TempDir;

type Row = HashMap<String, String>;

/// A subject with the one input A = 1, which is also the follow-up of a metamorphic test.
#[derive(Default)]
struct Tiny<'a> {
    model: &'a str,
    unstable: bool,
    properties: &'a [&'a str],
    faults: &'a [&'a str],
}

struct Records(TempDir);

impl Tiny<'_> {
    fn study(&self, keys: &str) -> anyhow::Result<Records> {
        let folder = TempDir::new()?;
        let write =
            |name: &str, text: String| fs::write(folder.path().join(name), format!("format: 1\n{text}\n"));
        fs::create_dir(folder.path().join("tiny"))?;
        fs::write(folder.path().join("tiny/model.crn"), self.model)?;
        let subject =
            format!("description: Tiny.\ninputs: {{ A: 1 }}\noutputs: [B]\nstable: {}", !self.unstable);
        write("tiny/subject.yaml", subject)?;
        let mut tests =
            (1..).zip(self.properties).map(|(id, it)| format!("{{ id: t{id}, property: \"{it}\" }}"));
        write("tiny/tests.yaml", format!("tests: [{}]", tests.join(", ")))?;
        let mut faults =
            (1..).zip(self.faults).map(|(id, edit)| format!("{{ id: f{id}, edits: [\"{edit}\"] }}"));
        write("tiny/faults.yaml", format!("faults: [{}]", faults.join(", ")))?;
        write("study.yaml", format!("subjects: [tiny]\ntechniques: [specification]\n{keys}"))?;

        let study = folder.path().join("study.yaml").display().to_string();
        let plan = Plan::new(&Corpus::BuiltIn, Registry::built_in(), &study, Choices::default())?;
        let log = JobLog::open(&plan, Schedule::new(&plan, None)?, &folder.path().join("out"), false, false)?;
        run(&plan, &log, &|_, _| ())?;
        log.conclude(|| Ok(()))?;
        Ok(Records(folder))
    }

    /// The distinct causes on one network.
    fn causes(&self, until: f64, network: &str) -> Vec<String> {
        let records = self.study(&format!("until: {until}\nflakiness: {{ causes: true }}")).unwrap();
        records.column("flakiness/causes", "cause", &[("network", network)]).into_iter().unique().collect()
    }

    fn advice(&self, column: &str) -> f64 {
        self.study("advise: true").unwrap().numbers("flakiness/advice", column, &[])[0]
    }
}

impl Records {
    fn column(&self, name: &str, column: &str, wanted: &[(&str, &str)]) -> Vec<String> {
        let reader = csv::Reader::from_path(self.0.path().join(format!("out/records/{name}.csv"))).unwrap();
        let rows = reader.into_deserialize::<Row>().map(Result::unwrap);
        let matching = rows.filter(|row| wanted.iter().all(|(column, value)| row[*column] == *value));
        matching.map(|row| row[column].clone()).collect()
    }

    fn numbers(&self, name: &str, column: &str, wanted: &[(&str, &str)]) -> Vec<f64> {
        self.column(name, column, wanted).iter().map(|it| it.parse().unwrap()).collect()
    }
}

const DECAY: &str = "R1: A -> B";
const FORK: &str = "R1: A -> B\nR2: A -> C";
const ARRIVES: &[&str] = &["FG(B == 1)"];

#[test]
fn one_reaction_that_may_not_have_fired_yet_is_read_too_early() {
    let tiny =
        Tiny { model: DECAY, properties: ARRIVES, faults: &["scale rate by 0.01 in R1"], ..Tiny::default() };
    assert_eq!(tiny.causes(1.0, "reference"), ["too-early"]);
    assert_eq!(tiny.causes(100.0, "f1"), ["too-early"]);
    assert_eq!(tiny.causes(100.0, "reference"), [""; 0]);
}

#[test]
fn a_deadline_inside_the_test_is_read_too_early() {
    let properties = &["F<=1(B == 1)", "TIME(B == 1) < 1", "G>=1(B == 1)"];
    assert_eq!(
        Tiny { model: DECAY, properties, ..Tiny::default() }.causes(100.0, "reference"),
        ["too-early"]
    );
}

#[test]
fn a_network_that_never_rests_can_be_read_too_early() {
    let tiny = Tiny { model: "A -> B\nnull -> C", properties: ARRIVES, ..Tiny::default() };
    assert_eq!(tiny.causes(3.0, "reference"), ["too-early"]);
}

#[test]
fn a_competing_reaction_is_a_race_whatever_the_subject_claims() {
    for unstable in [false, true] {
        let tiny = Tiny { model: DECAY, unstable, properties: ARRIVES, faults: &["add reaction A -> null"] };
        assert_eq!(tiny.causes(100.0, "f1"), ["race"]);
        assert_eq!(tiny.causes(1.0, "f1"), ["race"]);
    }
}

#[test]
fn a_coin_is_by_design_unless_the_subject_claims_to_be_stable() {
    let coin = |unstable| Tiny { model: FORK, unstable, properties: ARRIVES, faults: &[] };
    assert_eq!(coin(true).causes(100.0, "reference"), ["by-design"]);
    assert_eq!(coin(false).causes(100.0, "reference"), ["race"]);
}

#[test]
fn a_fault_on_one_side_of_a_coin_is_flaky_by_design() {
    let (properties, faults) = (&["FG(B == 1 || C == 1)"], &["remove product C from R2"]);
    assert_eq!(Tiny { model: FORK, unstable: true, properties, faults }.causes(100.0, "f1"), ["by-design"]);
}

/// With 100 runs the claim is refuted by about 50 successes or fewer.
#[test]
fn a_claim_at_the_edge_of_refutation_has_sampling_error_with_a_binomial_chance() {
    let tiny = Tiny { model: FORK, properties: &["P>=0.78 [FG(B == 1)]"], ..Tiny::default() };
    assert_eq!(tiny.causes(100.0, "reference"), ["sampling"]);

    let chance = |p: f64, k: i32| {
        (1..=k).map(|i| f64::from(101 - i) / f64::from(i)).product::<f64>()
            * p.powi(k)
            * (1.0 - p).powi(100 - k)
    };
    let at_most = |p, most| (0..=most).map(|k| chance(p, k)).sum::<f64>();
    let refuting = (0..100).rfind(|most| at_most(0.78, *most) < 0.5e-9).unwrap();
    let records = tiny.study("flakiness: { exact: { states: 10, work: 1000000 } }").unwrap();
    assert!(
        (records.numbers("flakiness/exact", "probability", &[])[0] - at_most(0.5, refuting)).abs() < 1e-8
    );
}

#[test]
fn exact_probabilities_match_closed_forms() {
    let properties = &["FG(B == 1)", "F<=1(A == 0)", "FG(B' == B)", "FG(B' >= B + A'[0])"];
    let tiny = Tiny { model: FORK, properties, ..Tiny::default() };
    let records = tiny.study("until: 2\nflakiness: { exact: { states: 10, work: 1000000 } }").unwrap();
    let made = (1.0 - (-4.0_f64).exp()) / 2.0;
    let expected = [1.0 - made, (-2.0_f64).exp(), 2.0 * made * (1.0 - made), 1.0 - made * (1.0 - made)];
    for (found, expected) in
        records.numbers("flakiness/exact", "probability", &[]).into_iter().zip_eq(expected)
    {
        assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
    }
}

#[test]
fn a_cell_beyond_a_limit_says_which() {
    let tiny = Tiny { model: FORK, properties: &["FG(B == 1)", "F<=1(A == 0)"], ..Tiny::default() };
    for (limits, status) in
        [("states: 2, work: 1000000", "state-limit"), ("states: 3, work: 1", "work-limit")]
    {
        let records = tiny.study(&format!("flakiness: {{ exact: {{ {limits} }} }}")).unwrap();
        assert_eq!(records.column("flakiness/exact", "status", &[]), [status; 2]);
    }
}

/// The last of 100 runs ends between 2.6 and 12 times the mean, but for a chance of 1 in 1,000.
#[test]
fn the_advised_time_follows_the_speed_of_the_reference() {
    for rate in [5.0, 0.01] {
        let model = &format!("A -> B [k = {rate}]");
        let until = Tiny { model, properties: ARRIVES, ..Tiny::default() }.advice("until");
        assert!((2.0 * 2.6..=4.0 * 12.0).contains(&(until * rate)), "{until} at rate {rate}");
    }
}

/// A fault that spoils a fifth of the runs on a branch taken with chance p needs ln 0.001 / ln(1 - p/5) runs.
#[test]
fn the_advised_runs_follow_the_rarest_reaction_and_ignore_the_faults() {
    let properties = &["FG(A == 0)"];
    assert_eq!(Tiny { model: DECAY, properties, ..Tiny::default() }.advice("runs"), 31.0);
    let coin = |faults| Tiny { model: FORK, properties, faults, unstable: true };
    assert!((66.0..=105.0).contains(&coin(&[]).advice("runs")));
    for column in ["runs", "until"] {
        assert_eq!(coin(&["scale rate by 0.01 in R1"]).advice(column), coin(&[]).advice(column));
    }
}

#[test]
fn a_test_that_stopping_spared_is_not_a_pass() {
    let (properties, faults) = (&["FG(B == 1)", "P>=0.5 [FG(A == 0)]"], &["remove product B from R1"]);
    let records =
        Tiny { model: DECAY, properties, faults, unstable: false }.study("sequential: true").unwrap();
    assert_eq!(records.column("cells", "outcome", &[("network", "f1")]), ["fail", "not-run"]);
}

#[test]
fn runs_made_in_parts_are_those_made_at_once() {
    let properties = &["FG(B == 1)", "P>=0.78 [FG(B == 1)]"];
    let faults = &["add reaction A -> null", "scale rate by 2 in R1"];
    for properties in properties.chunks(1) {
        let tiny = Tiny { model: DECAY, properties, faults, unstable: false };
        let [fixed, sequential] =
            ["runs: 30", "runs: 30\nsequential: true"].map(|keys| tiny.study(keys).unwrap());
        for (name, column) in [("cells", "trials"), ("cells", "failed"), ("verdicts", "verdict")] {
            assert_eq!(sequential.column(name, column, &[]), fixed.column(name, column, &[]));
        }
    }
}

/// Every run of every network here has one event, so the costs are numbers of runs.
#[test]
fn every_event_is_counted() {
    let faults = &["remove product B from R1", "add reaction A -> null", "scale rate by 2 in R1"];
    let tiny = Tiny { model: "R1: A -> B [k = 5]", properties: ARRIVES, faults, unstable: false };
    let records = tiny.study("flakiness: { seeds: 1 }").unwrap();
    let costs = |column| records.numbers("flakiness/costs", column, &[]);
    assert_eq!(costs("advice"), [0.0, 100.0]);
    assert_eq!(costs("reference"), [200.0, 131.0]);
    assert_eq!(costs("faults")[0], 300.0);
    assert!([2.0, 8.0, 31.0].map(|looked| 33.0 + (looked + 31.0) + 31.0).contains(&costs("faults")[1]));
    // A sixth of the runs fail: 100 more of each network are too few to confirm that, and 1,000 are enough.
    assert_eq!(costs("confirmation")[0], 2200.0);
    assert!([2.0 * (31.0 + 310.0), 2.0 * (31.0 + 310.0 + 3100.0)].contains(&costs("confirmation")[1]));

    // With a remedy on, the fixed runs are made apart from the study's, and cost the same.
    let apart = tiny.study("sequential: true\nflakiness: { seeds: 1 }").unwrap();
    for column in ["reference", "faults", "confirmation"] {
        assert_eq!(apart.numbers("flakiness/costs", column, &[]), costs(column));
    }
}

/// A nested property is judged on traces, whose verdict is kept once a run is at rest.
#[test]
fn a_traced_test_fails_at_each_time_as_a_watched_one_that_means_the_same() {
    let properties = &["F(G(B == 1))", "FG(B == 1)"];
    let records = Tiny { model: FORK, properties, ..Tiny::default() }.study("at: [0.1, 0.5, 1, 9]").unwrap();
    let [traced, watched] = ["t1", "t2"].map(|test| records.numbers("cells", "failed", &[("test", test)]));
    assert!(traced == watched && traced[0] > traced[1] && traced[1] > traced[4]);
}

#[test]
fn settings_out_of_range_are_refused() {
    let tiny = Tiny { model: DECAY, properties: ARRIVES, ..Tiny::default() };
    for (keys, complaint) in [
        ("miss-rate: 0", "miss-rate must be"),
        ("flakiness: { runs: [0] }", "runs must be"),
        ("flakiness: { seeds: 5000 }", "at most 1000 seeds"),
        ("flakiness: { exact: { states: 0, work: 1 } }", "state limit must be"),
        ("flakiness: { cause: true }", "cause"),
    ] {
        let error = format!("{:#}", tiny.study(keys).err().expect(keys));
        assert!(error.contains(complaint), "{error}");
    }
}
