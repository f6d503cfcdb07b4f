//! Probabilities that are known by other means, and what happens at the limits.

mod common;

use common::{
    FOREVER, explore, explore_up_to, hailstone, majority, network, parse, probability, subtraction,
};
use crnbench_exact::{Error, Limit, Probability, StateLimit, StateSpace, Unsupported, WorkLimit};
use crnbench_property::Undefined;
use statrs::distribution::{Binomial, ContinuousCDF, Discrete, DiscreteCDF, Erlang, Poisson};

/// The bounds hold `expected`, which is itself known only to within `doubt`, and are close.
#[track_caller]
fn near(found: Probability, expected: f64, doubt: f64) {
    let holds = found.lower - doubt <= expected && expected <= found.upper + doubt;
    assert!(holds && found.upper - found.lower < 1e-8, "{found:?} is not {expected}");
    assert!(found.lower <= found.value && found.value <= found.upper && found.limit.is_none(), "{found:?}");
}

#[test]
fn each_operator_on_one_decay_after_another() {
    let space = explore(&network("A -> B; B -> C [k = 2]; A @initial 1"));
    let a = |time: f64| (-time).exp();
    let b = |time: f64| a(time) - a(2.0 * time);
    for (text, until, expected) in [
        ("B == 1", 1.0, b(1.0)),
        ("A == 1", 0.0, 1.0),
        ("FG(C == A[0])", 1.0, 1.0 - a(1.0) - b(1.0)),
        ("F(B == 1)", 1.0, 1.0 - a(1.0)),
        ("F[1, 2](B == 1)", 9.0, b(1.0) + a(1.0) - a(2.0)),
        ("F[1, 2](B == 1)", 1.0, b(1.0)),
        ("F[1, 2](true)", 0.5, 0.0),
        ("F>=1 (B == 1)", FOREVER, b(1.0) + a(1.0)),
        ("G[1, 2](B == 1)", FOREVER, b(1.0) * a(2.0)),
        ("G[1, 2](false)", 0.5, 1.0),
        ("A == 1 U[1, 2] (B == 1)", 9.0, a(1.0) - a(2.0)),
        ("G<=1 (A == 1) && FG(B == 1)", 3.0, a(1.0) * b(2.0)),
        ("F<=1 (B == 1) -> G<=1 (C == 0)", FOREVER, a(1.0) + b(1.0)),
        ("TIME(B == 1) > 2 * A[0]", FOREVER, a(2.0)),
        ("2 > TIME(B == 1)", 1.0, 1.0 - a(1.0)),
        ("TIME(A == 1) < 0", 1.0, 0.0),
        ("TIME(A == 1) == 0", 1.0, 1.0),
    ] {
        near(probability(&space, text, until), expected, 1e-15);
    }
}

#[test]
fn the_long_run_asks_for_a_component_where_the_formula_always_holds() {
    let space = explore(&network("S -> A [k = 3]; S -> C; A -> B; B -> A; S @initial 1"));
    for (text, expected) in [
        ("A + B == 1", 0.75),
        ("FG(A == 1)", 0.0),
        ("FG(A != 1)", 0.25),
        ("!FG(A == 1)", 1.0),
        ("F>=1000 (A == 1) && F(B == 1)", 0.75),
    ] {
        near(probability(&space, text, FOREVER), expected, 0.0);
    }
}

#[test]
fn the_convention_sets_the_rate_of_a_pair() {
    for (convention, rate) in [("falling-factorial", 6.0_f64), ("binomial", 3.0)] {
        let space = explore(&network(&format!("@propensity {convention}\n2 A -> B; A @initial 3")));
        near(probability(&space, "B == 0", 0.5), (-rate / 2.0).exp(), 1e-16);
    }
}

/// The minority wins as often as fair coins, one for each molecule but one, show `x1` heads or more.
fn upset(x1: u32, x2: u32) -> (Probability, f64) {
    let expected = Binomial::new(0.5, (x1 + x2 - 1).into()).unwrap().sf((x1 - 1).into());
    (probability(&explore(&majority(x1, x2)), "X2 == X1[0] + X2[0]", FOREVER), expected)
}

#[test]
fn approximate_majority_follows_a_binomial_tail() {
    for (x1, x2) in [(6, 4), (12, 8), (60, 40), (150, 100)] {
        let (found, expected) = upset(x1, x2);
        near(found, expected, 1e-11 * expected);
    }
}

#[test]
fn a_rare_upset_among_a_thousand_molecules_keeps_four_digits() {
    let (found, expected) = upset(600, 400);
    near(found, expected, 0.0);
    assert!(found.upper - found.lower < 1e-4 * expected, "{found:?}");
}

/// The values come from numerical inversion of the Laplace transform.
#[test]
fn literature_networks_at_a_time() {
    near(probability(&explore(&subtraction(10, 4)), "Y == 6", 2.0), 0.2353427828513, 1e-13);
    near(probability(&explore(&hailstone(3)), "Y == 10", 10.0), 0.9574501875, 1e-10);
    near(probability(&explore(&hailstone(5)), "Y == 16", 10.0), 0.918326188185, 1e-12);
}

#[test]
fn a_fast_equilibrium_costs_no_more_than_a_slow_one() {
    let space = explore(&network("A -> B [k = 1e15]; B -> A [k = 3e15]; B -> C; A @initial 30"));
    let work = WorkLimit::new(200_000_000).unwrap();
    let found = space.probability(&parse(space.network(), "C == 12"), 2.0, work).unwrap();
    near(found, Binomial::new(1.0 - (-0.5_f64).exp(), 30).unwrap().pmf(12), 1e-13);
}

#[test]
fn an_equilibrium_holds_at_any_late_time() {
    let space = explore(&network("A -> B; B -> A [k = 3]; A @initial 20"));
    for time in [50.0, 1e9, 1e300] {
        near(probability(&space, "B == 5", time), Binomial::new(0.25, 20).unwrap().pmf(5), 1e-14);
    }
}

/// The hardest shape for long steps: a sharp front that travels.
#[test]
fn a_long_relay_with_a_fast_step_is_an_erlang_delay() {
    let space = explore(&network("Ready -> Busy; Busy -> Ready + N [k = 1e14]; Ready @initial 1"));
    near(probability(&space, "F(N == 400)", 410.0), Erlang::new(400, 1.0).unwrap().cdf(410.0), 1e-11);
}

#[test]
fn a_rare_exit_from_a_cycle_is_resolved() {
    let space = explore(&network("A -> B; B -> A; A -> C [k = 1e-30]; B -> D [k = 3e-30]; A @initial 5"));
    near(probability(&space, "C == 2", FOREVER), Binomial::new(0.25, 5).unwrap().pmf(2), 1e-14);
}

#[test]
fn an_unbounded_network_has_close_bounds_while_its_mass_stays_inside() {
    let space = explore_up_to(&network("null -> X [k = 900]; X -> null"), 100_000);
    let law = Poisson::new(900.0 * (1.0 - (-2.0_f64).exp())).unwrap();
    near(probability(&space, "X <= 780", 2.0), law.cdf(780), 1e-11);
    let found = space.distribution(2.0, WorkLimit::DEFAULT).unwrap();
    let error: f64 =
        space.states().map(|it| (found.probabilities[it.index()] - law.pmf(it.count("X"))).abs()).sum();
    assert!(error < found.error + 1e-11 && found.error < 1e-8, "{error} {}", found.error);
}

#[test]
fn mass_that_leaves_the_explored_states_widens_the_bounds() {
    let space = explore_up_to(&network("X -> 2 X [k = 3]; X -> null; X @initial 1"), 5_000);
    let extinct = probability(&space, "X == 0", FOREVER);
    assert!((extinct.lower - 1.0 / 3.0).abs() < 1e-9 && extinct.upper > 1.0 - 1e-9, "{extinct:?}");
    assert_eq!(extinct.limit, space.limit());
}

#[test]
fn running_out_of_work_widens_the_bounds() {
    for (network, text, until) in [(hailstone(3), "Y == 10", 10.0), (majority(30, 20), "X1 == 50", FOREVER)] {
        let (space, property) = (explore(&network), parse(&network, text));
        let expected = probability(&space, text, until).value;
        let mut stops = 0;
        for work in (0..28).map(|power| WorkLimit::new(1 << power).unwrap()) {
            let found = space.probability(&property, until, work).unwrap();
            assert!(found.lower <= expected && expected <= found.upper, "{found:?}");
            assert!(found.limit == Some(Limit::Work(work)) || found.upper - found.lower < 1e-8, "{found:?}");
            stops += usize::from(found.limit.is_some());
        }
        assert!((15..28).contains(&stops), "{stops}");
    }
}

#[test]
fn numbers_out_of_range_widen_the_bounds() {
    for text in [
        "100 A -> B [k = 1e100]; 100 A -> C; A @initial 10000",
        "A -> D; D -> A [k = 1e100]; 5 D -> B + 5 E; 5 D -> C + 5 E; A @initial 5",
    ] {
        let found = probability(&explore(&network(text)), "B == 0", FOREVER);
        assert_eq!((found.lower, found.limit), (0.0, Some(Limit::Range)), "{found:?}");
    }
}

#[test]
fn a_reaction_counter_becomes_a_part_of_the_state() {
    let reference = network("tick: K -> K [k = 2]; gone: K -> null [k = 0]; K @initial 1");
    let network = network("tick: K -> K [k = 2]; K @initial 1");
    let property = parse(&reference, "tick + gone == 3");
    let limit = StateLimit::new(100).unwrap();
    let space = StateSpace::explore_for(&network, &network.initial_counts(), [&property], limit).unwrap();
    let found = space.probability(&property, 1.5, WorkLimit::DEFAULT).unwrap();
    near(found, Poisson::new(3.0).unwrap().pmf(3), 1e-14);
    let uncounted = explore(&network).probability(&property, 1.5, WorkLimit::DEFAULT);
    assert_eq!(uncounted, Err(Unsupported::Uncounted("tick".into()).into()));
}

#[test]
fn what_cannot_be_computed_is_named() {
    let space = explore(&subtraction(2, 0));
    let refusal =
        |text: &str, until| space.probability(&parse(space.network(), text), until, WorkLimit::DEFAULT).err();
    for (text, cause) in [
        ("FG(Y' == Y)", Unsupported::FollowUp),
        ("G(F(Y > 0))", Unsupported::Nested),
        ("X(Y > 0)", Unsupported::Next),
        ("TIME(Y > 0) < TIME(Y > 1)", Unsupported::FirstTime),
        ("P>=0.5 [F(Y > 0)]", Unsupported::Statistical),
        (&["F(Y > 0)"; 33].join(" && "), Unsupported::ManyOperators),
    ] {
        assert_eq!(refusal(text, 1.0), Some(cause.into()), "{text}");
    }
    assert_eq!(refusal(&["F(Y > 0)"; 32].join(" && "), 1.0), None);
    assert_eq!(refusal("Y > 0", -1.0), Some(Error::Time(-1.0)));
    assert_eq!(space.distribution(FOREVER, WorkLimit::DEFAULT), Err(Error::Time(FOREVER)));
    assert_eq!(refusal("2 / Y == 1", 1.0), Some(Undefined::DivisionByZero.into()));
    assert_eq!(refusal("2 / Y == 1", FOREVER), None);
    assert_eq!(refusal("X2[0] > 0 && F(Y / X2[0] > 1)", 1.0), None);
}

/// A change here changes published numbers.
#[test]
fn every_method_gives_the_same_bits_everywhere() {
    let found = [
        probability(&explore(&subtraction(10, 4)), "Y == 6", 2.0),
        probability(&explore(&hailstone(3)), "Y == 10", 10.0),
        probability(&explore(&majority(60, 40)), "X1 == 100", FOREVER),
    ];
    assert_eq!(found.map(|it| it.value), [0.23534278285130406, 0.957450187469638, 0.9780623532064928]);
}
