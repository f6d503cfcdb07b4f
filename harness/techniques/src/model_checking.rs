//! Model checking on small intended inputs: by graph search, or by chain reactions in a simulated tube as
//! `docs/methods/dna.md` describes.

use anyhow::Result;
use crnbench_dna::TubeChecker;
use crnbench_exact::StateSpace;
use crnbench_exact::bounded::{Answer, Conclusion, Engine, Exact, Expectations, Scope, Search};
use crnbench_network::Input;
use crnbench_property::Truth;
use crnbench_technique::{NoAnswer, Verifier, VerifierInput, VerifierReport};

/// A molecule costs more than a transition, so a tube takes smaller graphs than plain search does.
const TUBE_STATES: usize = 2_000;
const TUBE_TOTAL_STATES: usize = 10_000;

pub(crate) struct ModelChecking;

impl Verifier for ModelChecking {
    fn verify(&self, input: &VerifierInput) -> Result<VerifierReport> {
        check(input.expectations, input, &Exact)
    }
}

pub(crate) struct MolecularChecking;

impl Verifier for MolecularChecking {
    fn verify(&self, input: &VerifierInput) -> Result<VerifierReport> {
        check(&input.expectations.for_firings_within(TUBE_STATES, TUBE_TOTAL_STATES), input, self)
    }
}

impl Engine for MolecularChecking {
    const HAS_PROBABILITIES: bool = false;

    /// One tube serves all the tests on a state space.
    fn search<'a>(&self, space: &'a StateSpace) -> Search<'a> {
        let tube = TubeChecker::new(space).ok();
        Box::new(move |test| {
            let (scope, condition) = test.condition()?;
            let decision = tube.as_ref().and_then(|tube| match scope {
                Scope::Reachable => tube.always(&condition).ok(),
                Scope::Bottom => tube.stabilizes(&condition).ok(),
            });
            Some(decision.map_or((Truth::Unknown, None), |it| (it.truth, it.witness)))
        })
    }
}

fn check(expectations: &Expectations, input: &VerifierInput, engine: &impl Engine) -> Result<VerifierReport> {
    let Answer { conclusion, decided } = expectations
        .check(&input.subject.network, &input.services.explorer, engine)
        .map_err(NoAnswer::unsupported)?;
    let unread = match &expectations.unread[..] {
        [] => String::new(),
        tests => format!("; tests of outputs not checked: {}", tests.join(", ")),
    };
    let up_to = |last: &Input, rest| {
        format!("right on {} small inputs, the largest {last}; {rest}{unread}", decided.len())
    };
    let bound = match (&conclusion, decided.last()) {
        (_, None) => "no small input was decided".to_owned(),
        (Conclusion::Verified, _) => format!("right on all {} intended inputs{unread}", decided.len()),
        (Conclusion::RanOut, Some(last)) => up_to(last, "others exceed the budgets of states or work"),
        (_, Some(last)) => up_to(last, "nothing is known beyond that bound"),
    };
    Ok(match conclusion {
        Conclusion::Wrong(witness) => VerifierReport::Wrong(witness),
        Conclusion::Verified => VerifierReport::Verified(bound),
        Conclusion::NothingFound => VerifierReport::NothingFound(bound),
        Conclusion::RanOut => VerifierReport::RanOut(bound),
    })
}
