//! The general simulator, on models whose behaviour is known in closed form.

#[path = "../../network/tests/support/mod.rs"]
mod support;

use crnbench_base::Source;
use crnbench_network::formats::{self, Format};
use crnbench_network::{Count, Model, Quantity, text};
use crnbench_simulate::general::{Run, RunStatus};

use crnbench_simulate::{Observations, Simulation, SimulationError};

use support::{Sbml, load};

const RUNS: u64 = 4_000;

fn parse(document: &str) -> Model {
    load(document).unwrap().model
}

fn count(run: &Run, name: &str) -> f64 {
    run.value(&Quantity::Species(name.to_owned())).unwrap()
}

fn run_to(model: &Model, run: u64, until: f64) -> Run<'_> {
    let mut run = Run::new(model, 1, run);
    assert_eq!(run.advance(until, 100_000), Ok(RunStatus::Reached));
    run
}

fn counts_at<const N: usize>(document: &str, until: f64, names: [&str; N]) -> [f64; N] {
    let model = parse(document);
    let run = run_to(&model, 0, until);
    names.map(|name| count(&run, name))
}

/// Within five standard errors, given the variance of one sample.
#[track_caller]
fn assert_mean(expected: f64, variance: f64, sample: impl Fn(u64) -> f64) {
    let mean = (0..RUNS).map(sample).sum::<f64>() / RUNS as f64;
    assert!((mean - expected).abs() < 5.0 * (variance / RUNS as f64).sqrt(), "{mean} for {expected}");
}

#[track_caller]
fn assert_poisson(model: &Sbml, until: f64, expected: f64) {
    let model = parse(&model.text());
    assert_mean(expected, expected, |run| count(&run_to(&model, run, until), "X"));
}

#[test]
fn the_propensity_convention_sets_the_wait() {
    for (convention, wait) in [("binomial", 1.0), ("falling-factorial", 0.5)] {
        let source = Source::new("m.crn", &format!("@propensity {convention}\n2A -> B\nA = 2"));
        let network = text::parse(&source).unwrap();
        let written = formats::render(&network, Format::Sbml);
        for model in [network, parse(&written.unwrap())] {
            assert_mean(wait, wait * wait, |run| {
                let mut run = Run::new(&model, 1, run);
                assert_eq!(run.step(f64::INFINITY), Ok(true));
                run.time()
            });
        }
    }
}

#[test]
fn no_law_takes_a_count_below_zero() {
    for law in ["(power X 2)", "(power X 2.5)"] {
        let pairs = Sbml::new("X=3 Y=0").reaction("r", "X X -> Y", law);
        assert_eq!(counts_at(&pairs.text(), 100.0, ["X", "Y"]), [1.0, 1.0]);
    }
    assert_eq!(counts_at(&Sbml::new("X=2").reaction("r", "X ->", "5").text(), 100.0, ["X"]), [0.0]);
}

#[test]
fn a_catalyst_that_the_law_does_not_read_may_be_absent() {
    let model = Sbml::new("G=1 E=0").reaction("r", "G E -> E", "(divide (times 2 G) (plus 1 G))");
    let (model, left) = (parse(&model.text()), (-1.0_f64).exp());
    assert_mean(left, left * (1.0 - left), |run| count(&run_to(&model, run, 1.0), "G"));
}

#[test]
fn an_event_sets_a_concentration_to_the_nearest_molecule() {
    let dose = |value| Sbml::new("X=0").unit("u", 1e-9, "mole").event("e", "(geq time 1)", &[("X", value)]);
    assert_eq!(counts_at(&dose("100").in_units("u", 1e-15), 2.0, ["X"]), [60.0]);
    assert_eq!(counts_at(&dose("0.000001").in_units("mole", 1e-15), 2.0, ["X"]), [602.0]);
}

#[test]
fn repeated_references_add_up() {
    let model = Sbml::new("P=2 Q=0").reaction("r", "P -> Q Q Q", "P");
    assert_eq!(counts_at(&model.text(), 100.0, ["P", "Q"]), [0.0, 6.0]);
}

#[test]
fn local_parameters_hide_a_global_one() {
    let model = Sbml::new("X=0").parameter("k", 100.0).reaction("birth", "-> X", "k where k=6");
    assert_poisson(&model.reaction("death", "X ->", "(times k X) where k=2"), 10.0, 3.0);
}

#[test]
fn a_boundary_species_is_read_and_never_used_up() {
    let model = Sbml::new("$S=4 X=0").reaction("r", "S -> X", "S");
    assert_poisson(&model, 2.0, 8.0);
    assert_eq!(counts_at(&model.text(), 100.0, ["S"]), [4.0]);
    assert_poisson(&Sbml::new("$S=0 X=0").reaction("r", "S -> X", "(exp S)"), 2.0, 2.0);
}

#[test]
fn the_mass_action_simulator_refuses_another_law() {
    let model = parse(&Sbml::new("X=1").reaction("r", "-> X", "(divide 1 X)").text());
    let observations = Observations { times: &[1.0], samples: &[], watches: &[] };
    let refusal = Simulation::new(&model, &model.initial_counts(), observations).err();
    assert!(matches!(refusal, Some(SimulationError::NotMassAction(_))));
}

#[test]
fn a_rule_overrides_the_value_of_its_parameter() {
    let model = Sbml::new("X=0").parameter("h", 3.0).parameter("k", 1.0).rule("k", "(times 2 h)");
    assert_poisson(&model.reaction("r", "-> X", "k"), 1.0, 6.0);
}

#[test]
fn a_computed_species_follows_the_counts_that_are_set() {
    let model = Sbml::new("X=1 T=0").rule("T", "(divide X 2)").reaction("r", "X ->", "X");
    let mut model = parse(&model.text());
    let five = Count::new("X", 5.0).unwrap();
    assert!(model.set_initial("T", five).unwrap_err().to_string().contains("a rule computes it"));
    assert!(model.set_initial("x", five).unwrap_err().to_string().contains("did you mean `X`?"));
    model.set_initial("X", five).unwrap();
    assert!(model.species_names().eq(["X", "T"]) && model.labels().eq(["r"]));
    let mut run = Run::new(&model, 1, 0);
    let mut trace = vec![count(&run, "T")];
    while run.step(100.0).unwrap() {
        trace.push(count(&run, "T"));
    }
    assert_eq!(trace, [2.5, 2.0, 1.5, 1.0, 0.5, 0.0]);
    assert_eq!((run.time(), run.events()), (100.0, 5));
    assert_eq!(run.value(&Quantity::Firings("r".to_owned())), Some(5.0));
    assert_eq!(run.value(&Quantity::Firings("X".to_owned())), None);
}

#[test]
fn a_timed_event_switches_a_rate_while_nothing_can_fire() {
    let model = Sbml::new("X=0").parameter("k", 0.0).reaction("r", "-> X", "k");
    let model = model.event("on", "(geq time 1)", &[("k", "4")]).event("off", "(lt 3 time)", &[("k", "0")]);
    assert_poisson(&model, 10.0, 8.0);
}

#[test]
fn an_event_takes_place_exactly_when_its_trigger_turns_true() {
    let model = |trigger| Sbml::new("X=0").event("e", trigger, &[("X", "(plus X 1)")]);
    for (trigger, until, times) in [
        ("(geq time 2)", 1.999, 0.0),
        ("(geq time 2)", 2.0, 1.0),
        ("(gt time 2)", 2.0, 0.0),
        ("(gt time 2)", 9.0, 1.0),
        ("(or (eq time 2) (eq time 3))", 9.0, 2.0),
        ("(geq time (plus X 1))", 4.5, 4.0),
        ("(geq time 0)", 9.0, 0.0),
    ] {
        assert_eq!(counts_at(&model(trigger).text(), until, ["X"]), [times], "{trigger} until {until}");
    }
    let at_start = model("(geq time 0)").edited(r#"initialValue="true""#, r#"initialValue="false""#);
    assert_eq!(counts_at(&at_start, 0.0, ["X"]), [1.0]);
}

#[test]
fn simultaneous_events_follow_their_attributes() {
    let model = Sbml::new("A=1 B=2").event("first", "(geq time 1)", &[("A", "B")]);
    let model = model.event("second", "(and (geq time 1) (eq A 1))", &[("B", "(times 10 A)")]);
    assert_eq!(counts_at(&model.text(), 2.0, ["A", "B"]), [2.0, 10.0]);
    let late = model.edited(r#"TriggerTime="true""#, r#"TriggerTime="false""#);
    assert_eq!(counts_at(&late, 2.0, ["A", "B"]), [2.0, 20.0]);
    let cancelled = model.edited(r#"persistent="true""#, r#"persistent="false""#);
    assert_eq!(counts_at(&cancelled, 2.0, ["A", "B"]), [2.0, 2.0]);
}

#[test]
fn a_run_depends_on_its_seed_and_number_but_not_on_when_it_is_looked_at() {
    let model = Sbml::new("X=0").reaction("r", "-> X", "1000").event("e", "(geq time 1)", &[("X", "0")]);
    let model = parse(&model.text());
    let end = |seed, run, looks: u32| {
        let mut run = Run::new(&model, seed, run);
        for look in 1..=looks {
            assert_eq!(
                run.advance(8.0 * f64::from(look) / f64::from(looks), 100_000),
                Ok(RunStatus::Reached)
            );
        }
        (count(&run, "X"), run.events())
    };
    assert_eq!(end(1, 0, 1), end(1, 0, 64));
    assert_ne!(end(1, 0, 1), end(1, 1, 1));
    assert_ne!(end(1, 0, 1), end(2, 0, 1));
}

#[test]
fn the_budget_stops_only_a_run_that_needs_more() {
    let decay = parse(&Sbml::new("X=5").reaction("r", "X ->", "X").text());
    assert_eq!(Run::new(&decay, 1, 0).advance(100.0, 5), Ok(RunStatus::Reached));
    assert_eq!(Run::new(&decay, 1, 0).advance(100.0, 4), Ok(RunStatus::Diverged));
    let explosion = parse(&Sbml::new("X=2").reaction("r", "X X -> X X X", "(power X 2)").text());
    let mut run = Run::new(&explosion, 1, 0);
    for _ in 0..2 {
        assert_eq!((run.advance(100.0, 1_000), run.events()), (Ok(RunStatus::Diverged), 1_001));
    }
}

#[test]
fn a_run_that_cannot_go_on_names_the_cause() {
    let model = || Sbml::new("X=1 T=0");
    let flip = model().event("down", "(and (geq time 1) (eq X 1))", &[("X", "0")]);
    for (model, cause) in [
        (model().reaction("r", "-> X", "(minus 2.5 X)"), "the propensity of reaction `r` is -0.5"),
        (model().reaction("r", "-> X", "(divide X T)"), "the propensity of reaction `r` is inf"),
        (model().event("e", "(geq time 1)", &[("X", "0.5")]), "at time 1, event `e`: the count of X must be"),
        (model().event("e", "(geq time 1)", &[("X", "1e-13")]), "must be a whole number, and is 1e-13"),
        (model().event("e", "(gt (divide T T) 1)", &[]), "the trigger of event `e` is undefined"),
        (model().rule("T", "(ln X)").reaction("r", "X ->", "X"), "the rule for T gives -inf"),
        (flip.event("up", "(eq X 0)", &[("X", "1")]), "cascade of more than 1000 events"),
        (Sbml::new("X=1e15").reaction("r", "-> X", "1"), "takes the count of X above 1e15"),
    ] {
        let model = parse(&model.text());
        let mut run = Run::new(&model, 1, 0);
        let error = run.advance(100.0, 100).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(run.step(100.0), Err(error));
    }
}
