//! Checks a witness that a network is functionally wrong, without trusting the search that found it.

use anyhow::{Context, Result, bail, ensure};
use crnbench_corpus::{Evidence, Reference};
use crnbench_exact::bounded::{Limits, OutputTest, Scope};
use crnbench_exact::{StateLimit, StateSpace, WorkLimit, explore, replay};
use crnbench_network::{Count, Input, Model};
use crnbench_property::{Interval, Moment, Property, Reading, Truth};

pub(crate) const MAX_STATES: usize = Limits::THOROUGH.most_states();
/// The search's own budget of work is tried first, since with more the engine may choose another method and end with
/// wider bounds.
const WORK: [u64; 2] = [Limits::THOROUGH.work, 4 * Limits::THOROUGH.work];
/// Bounds on a probability that are this close need no more work.
const TIGHT: f64 = 1e-6;

pub(crate) fn check(reference: &Reference, faulty: &Model, witness: &Evidence) -> Result<()> {
    match witness {
        Evidence::WrongOutput { test, input, firings } => {
            wrong_output(reference, faulty, &output_test(reference, test, [input, input])?, input, firings)
        }
        Evidence::Probability { test, input, faulty: own, reference: theirs, states } => {
            let output_test = output_test(reference, test, [input, input])?;
            ensure!(*states <= MAX_STATES, "it needs {states} states, and the limit is {MAX_STATES}");
            let holds = |network, states, [low, high]: [f64; 2]| {
                let (space, mut known) = (explore(network, input, states)?, Interval { low: 0.0, high: 1.0 });
                for work in WORK {
                    let work = WorkLimit::new(work)?;
                    let it = space.probability(&output_test.property, reference.until, work)?;
                    ensure!(
                        low <= it.upper && it.lower <= high,
                        "`{test}` holds with probability {:.4}, not {low} to {high}",
                        it.value
                    );
                    known = Interval { low: known.low.max(it.lower), high: known.high.min(it.upper) };
                    if known.high - known.low <= TIGHT {
                        break;
                    }
                }
                Ok(known)
            };
            let (own, theirs) =
                (holds(faulty, *states, *own)?, holds(&reference.network, MAX_STATES, *theirs)?);
            ensure!(
                output_test.is_broken(own, theirs) == Truth::True,
                "`{test}` is not broken by {}",
                OutputTest::MARGIN
            );
            Ok(())
        }
        _ => bail!("it is neither a firing sequence to a wrong output nor an exact probability"),
    }
}

/// Finds the test of outputs with this id, and checks that the inputs are intended and satisfy its guard.
pub(crate) fn output_test(reference: &Reference, test: &str, inputs: [&Input; 2]) -> Result<OutputTest> {
    let output_test = reference.output_tests().into_iter().find(|output_test| output_test.id == test);
    let output_test =
        output_test.with_context(|| format!("the specification has no test `{test}` of outputs alone"))?;
    inputs.iter().try_for_each(|input| intended(reference, input))?;
    ensure!(
        output_test.applies(&reference.network, inputs),
        "the guard of `{test}` is false on {}",
        inputs[0]
    );
    Ok(output_test)
}

pub(crate) fn intended(reference: &Reference, input: &Input) -> Result<()> {
    ensure!(reference.domain.contains(&reference.network, input), "{input} is not an intended input");
    Ok(())
}

fn wrong_output(
    reference: &Reference,
    faulty: &Model,
    output_test: &OutputTest,
    input: &Input,
    firings: &[String],
) -> Result<()> {
    let test = &output_test.id;
    let (scope, condition) =
        output_test.condition().with_context(|| format!("no single state breaks `{test}`"))?;
    let start = input.state(faulty);
    let end = replay(faulty, &start, firings)?;
    ensure!(truth(&condition, faulty, &start, &end)? == Truth::False, "`{test}` holds after the firings");
    let space = explore(&reference.network, input, MAX_STATES)?;
    let verdict = match scope {
        Scope::Reachable => space.always(&condition)?,
        Scope::Bottom => {
            let counts: Result<Vec<_>, _> =
                end.iter().map(|count| Count::new("a species", *count as f64)).collect();
            let limit = StateLimit::new(MAX_STATES)?;
            let after = StateSpace::explore(faulty, &counts?, limit)?;
            ensure!(after.states().take(1).all(|it| it.is_bottom()), "a run can leave that state for good");
            space.stabilizes(&condition)?
        }
    };
    ensure!(verdict.truth == Truth::True, "the reference may break `{test}` on {input} too");
    Ok(())
}

fn truth(condition: &Property, network: &Model, start: &[Count], end: &[u64]) -> Result<Truth> {
    let read = |reading: Reading| {
        let count = network.find_species(condition.quantities[reading.slot].name()).map_or(0, |id| {
            if reading.moment == Moment::Initial { start[id.index()].get() } else { end[id.index()] }
        });
        (count as f64).into()
    };
    Ok(condition.formula.truth_in_state(read)?)
}
