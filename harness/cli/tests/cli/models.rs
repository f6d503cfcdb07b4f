//! `simulate`, `check`, `invariants` and `convert`.

use crate::{TestDir, cells, number};

fn with_model(text: &str) -> TestDir {
    let dir = TestDir::new();
    dir.write("m.crn", text);
    dir
}

/// Of 50 molecules that decay at rate 1, a binomial number is left.
#[test]
fn simulate_gives_the_binomial_moments_at_even_times() {
    let dir = with_model("X -> null");
    let rows = dir.rows("simulate m.crn --set X=50 --until 3 --steps 10 --runs 20000 --plot p.svg", 0);
    assert_eq!((rows.len(), rows[1]["time"].as_str(), rows[10]["time"].as_str()), (11, "0.3", "3"));
    for row in &rows {
        let left = (-number(row, "time")).exp();
        assert!((number(row, "X-mean") - 50.0 * left).abs() < 0.12, "{row:?}");
        assert!((number(row, "X-sd") - (50.0 * left * (1.0 - left)).sqrt()).abs() < 0.1, "{row:?}");
    }
    assert!(dir.read("p.svg").contains("<polygon"));
    dir.refuses("simulate m.crn --until 3 --plot p.svg", &["p.svg", "--force"]);
}

#[test]
fn a_seed_is_recorded_and_threads_do_not_matter() {
    let dir = with_model("0 -> X [k = 5]");
    let line = "simulate m.crn --until 1 --runs 5000 --format csv";
    let unchosen = dir.run(&format!("{line} --jobs 1"), 0);
    assert!(unchosen.stderr.contains("seed 1"));
    assert_eq!(unchosen.stdout, dir.run(&format!("{line} --jobs 3 --seed 1"), 0).stdout);
    assert_ne!(unchosen.stdout, dir.run(&format!("{line} --seed 2"), 0).stdout);
}

#[test]
fn a_runaway_ends_as_diverged() {
    let dir = with_model("X -> 2X\nX = 1");
    let output = dir.run("simulate m.crn --until 100 --max-events 10000 --format csv", 1);
    assert!(output.stderr.contains("diverged") && output.stdout.lines().count() < 12, "{output:?}");
    assert!(
        output.stderr.contains("1 run with seed 1") && output.stderr.contains("has 1 run;"),
        "{output:?}"
    );
    let rows = dir.rows("check m.crn --until 100 --max-events 10000 --property 'FG(X > 0)'", 1);
    assert_eq!(cells(&rows, &[], "probability lower upper"), " 0 1");
}

#[test]
fn sampled_and_exact_probabilities_match_the_closed_form_in_both_conventions() {
    let dir = with_model("2A -> B");
    for (convention, rate) in [("falling-factorial", 2.0_f64), ("binomial", 1.0)] {
        let line =
            format!("check m.crn --set A=2 --until 0.5 --property 'F(B == 1)' --propensity {convention}");
        let expected = 1.0 - (-0.5 * rate).exp();
        for (method, width) in [("--confidence 0.9999", 0.04), ("--exact", 1e-9)] {
            let row = &dir.rows(&format!("{line} {method}"), 0)[0];
            let (lower, upper) = (number(row, "lower"), number(row, "upper"));
            assert!(lower <= expected && expected <= upper && upper - lower < width, "{row:?}");
        }
    }
}

#[test]
fn bounds_and_decisions_set_the_exit_status() {
    let dir = with_model("win: A -> B [k = 3]\nlose: A -> C\nA = 1");
    for (bound, method, status, verdict) in [
        (0.7, "--until 50", 0, "true"),
        (0.8, "--until 50", 1, "false"),
        (0.75, "--until 50", 0, "unknown"),
        (0.751, "--until inf --exact", 1, "false"),
    ] {
        let rows = dir.rows(&format!("check m.crn --property 'P>={bound} [FG(B == 1)]' {method}"), status);
        assert_eq!(rows[0]["verdict"], verdict);
    }
    for (claim, is_unsettled) in
        [("P>=0.75 [B == 1]", true), ("mean[B] >= 0.75", true), ("P>=0.5 [B == 1]", false)]
    {
        let notes = dir.run(&format!("check m.crn --until 50 --property '{claim}'"), 0).stderr;
        assert_eq!(notes.contains("More --runs may settle it"), is_unsettled, "{claim}: {notes}");
    }
    assert_eq!(
        cells(&dir.rows("check m.crn --property 'B == 1' --decide stable", 1), &[], "verdict witness"),
        "false lose"
    );
    assert_eq!(
        cells(&dir.rows("check m.crn --property 'B == 1' --decide reachable", 0), &[], "verdict witness"),
        "true win"
    );
}

/// A Poisson process has mean and variance 20 at time 20.
#[test]
fn an_estimate_has_an_interval_and_a_comparison_has_a_verdict() {
    let dir = with_model("0 -> X");
    let check =
        |property: &str, status| dir.rows(&format!("check m.crn --until 20 --property '{property}'"), status);
    let row = &check("mean[X]", 0)[0];
    let [lower, estimate, upper] = ["lower", "estimate", "upper"].map(|it| row[it].parse::<f64>().unwrap());
    assert!([19.5, lower, estimate, upper, 20.5].is_sorted() && !row.contains_key("verdict"), "{row:?}");
    assert_eq!(cells(&check("19 < mean[X] < 21", 0), &[], "term verdict"), "mean[X[t]] true");
    assert_eq!(cells(&check("variance[X] / mean[X] > 2", 1), &[], "verdict"), "false");
    dir.refuses("check m.crn --until 20 --property 'mean[X]' --exact", &["does not support `mean`"]);
    dir.refuses(
        "check m.crn --until 20 --property 'average(X) > 1' --exact",
        &["does not support `average`"],
    );
}

#[test]
fn past_the_state_limit_only_bounds_are_given() {
    let output = with_model("0 -> X")
        .run("check m.crn --until 500 --property 'X > 600' --exact --max-states 100 --format csv", 1);
    assert!(output.stdout.contains("\n,0,1,") && output.stderr.contains("100"), "{output:?}");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let dir = with_model("Foo -> Bar");
    dir.refuses("simulate m.crn --until 1 --set foo=1", &["unknown species `foo`", "`Foo`"]);
    dir.refuses("simulate m.crn --until 1 --set Foo=2.5", &["Foo", "whole number"]);
    dir.refuses("simulate m.crn --until 1 --set Foo=1 --set Foo=2", &["twice"]);
    dir.refuses("simulate m.crn --until -1", &["negative"]);
    dir.refuses("simulate missing.crn --until 1", &["missing.crn"]);
    dir.refuses("check m.crn --until 1 --property 'F(Baz > 0)'", &["Baz", "`Bar`"]);
    dir.refuses("check m.crn --until inf --property 'F(Bar > 0)'", &["--exact"]);
    for (rate, cause) in [("-1", "negative"), ("1e999", "finite")] {
        dir.write("m.crn", &format!("A -> B\nB -> C [k = {rate}]"));
        dir.refuses("simulate m.crn --until 1", &["m.crn:2", cause, "B -> C"]);
    }
}

#[test]
fn a_model_runs_alike_after_a_trip_through_sbml() {
    let dir = with_model("@propensity binomial\npair: 2A -> B [k = 0.5]\nB -> A\nA = 9");
    dir.run("convert m.crn m.xml", 0);
    dir.refuses("convert m.crn m.xml", &["--force"]);
    dir.run("convert m.xml back.crn", 0);
    let runs = ["m.crn", "m.xml", "back.crn"]
        .map(|file| dir.run(&format!("simulate {file} --until 2 --species A,B"), 0).stdout);
    assert!(runs[0] == runs[1] && runs[0] == runs[2]);
}

#[test]
fn amounts_in_wrongly_declared_units_can_be_read_as_counts() {
    let dir = with_model("A -> B\nA = 9");
    dir.run("convert m.crn m.xml", 0);
    dir.write("m.xml", &dir.read("m.xml").replace("\"item\"", "\"avogadro\""));
    for line in ["simulate m.xml --until 1", "invariants m.xml", "convert m.xml back.crn"] {
        dir.refuses(line, &["5.420e24 molecules", "--amounts counts"]);
        dir.run(&format!("{line} --amounts counts"), 0);
    }
    assert!(dir.read("back.crn").contains("A @initial 9"));
}

#[test]
fn invariants_are_printed_by_kind_and_hold() {
    let dir = with_model("bind: 2 A -> B\nsplit: B -> 2 A\nleak: B -> C\nA = 9");
    let rows = dir.rows("invariants m.crn", 0);
    assert_eq!(
        rows.iter().map(|row| &row["kind"]).collect::<Vec<_>>(),
        ["flow", "inequality", "irreducible"]
    );
    for row in rows {
        assert_eq!(
            dir.rows(&format!("check m.crn --until 5 --property 'G({})'", row["invariant"]), 0)[0]["probability"],
            "1"
        );
    }
}

/// In this case of the discrete stochastic model test suite an event sets X to 50 at time 25.
#[test]
#[ignore = "needs CRNBENCH_REFERENCE"]
fn a_model_with_events_is_simulated_and_checked() {
    let model = format!("'{}/dsmts/00028/00028-sbml-l3v1.xml'", std::env::var("CRNBENCH_REFERENCE").unwrap());
    let dir = TestDir::new();
    assert_eq!(
        cells(&dir.rows(&format!("simulate {model} --until 50"), 0), &[("time", "25")], "X-mean X-sd"),
        "50 0"
    );
    let rows = dir.rows(
        &format!("check {model} --until 50 --runs 300 --property 'G<=24(X < 50) && F[25, 25](X == 50)'"),
        0,
    );
    assert_eq!(rows[0]["probability"], "1");
    // The event breaks any law about X, which is the only species.
    assert!(dir.rows(&format!("invariants {model}"), 0).is_empty());
}

/// Half a unit that decays at rate 1 is a binomial count of the system size's molecules.
#[test]
fn a_model_in_concentrations_runs_with_the_size_that_its_refusal_suggests() {
    let dir = TestDir::new();
    dir.write("m.ant", "decay: A => ; A\nA = 0.5\n");
    let line = "simulate m.ant --until 1 --steps 1 --runs 2000";
    dir.refuses(line, &["m.ant", "`--system-size 1000`"]);
    let rows = dir.rows(&format!("{line} --system-size 1000"), 0);
    assert_eq!(number(&rows[0], "A-mean"), 500.0);
    assert!((number(&rows[1], "A-mean") - 500.0 * (-1.0_f64).exp()).abs() < 1.2, "{rows:?}");
}

#[test]
fn a_condition_with_large_coefficients_has_a_verdict() {
    let dir = with_model("X -> Y\nX = 5");
    let rows = dir.rows("check m.crn --until 99 --runs 20 --property 'F(20000000 * Y > 70000000 * X)'", 0);
    assert_eq!(rows[0]["probability"], "1");
}
