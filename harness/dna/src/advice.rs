//! How many copies a tube needs to be right about every state with a wanted probability.

use anyhow::{Result, ensure};
use crnbench_property::Confidence;

use crate::{Compiled, Conditions, Finite, Graph, MarkCounts};

/// The chance that the advice is too low. The copy numbers that could be tried share it.
const ERROR_RATE: f64 = 0.05;
/// Each copy number gets so many runs that a tube at exactly the wanted confidence would be wrong in this many.
const EXPECTED_WRONG: f64 = 100.0;

/// A copy number that was tried. Its runs stop once too many are wrong.
#[derive(Clone, Debug)]
pub struct CopyTrial {
    pub copies: u64,
    pub tally: MarkCounts,
}

#[derive(Clone, Debug)]
pub struct CopyAdvice {
    pub trials: Vec<CopyTrial>,
    /// The last copy number tried, or why none will do.
    pub copies: Result<u64, NoCopyNumber>,
}

/// Why no number of copies can be advised.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum NoCopyNumber {
    #[error(
        "fewer than {copies} copies are not shown to do, and {runs} runs of so many pass the limit on work"
    )]
    TooMuchWork { copies: u64, runs: usize },
    #[error(
        "at {copies} copies false positives alone are too likely, and more copies make more of them; \
         raise the distance or read the tube sooner"
    )]
    FalsePositives { copies: u64 },
    #[error("no number up to {} is shown to do", Conditions::MAX_COPIES)]
    NoneEnough,
}

/// The copy numbers to try: 1, 2, 3, 4, 6, 8, 12, 16 and so on.
fn copy_numbers() -> impl Iterator<Item = u64> {
    let steps = (1..).flat_map(|power| [2 << (power - 1), 3 << (power - 1)]);
    [1].into_iter().chain(steps).take_while(|copies| *copies <= Conditions::MAX_COPIES)
}

/// Tries ever more copies until runs show the confidence. The copies of `conditions` are not read.
pub fn advise(
    graph: &Graph,
    compiled: &Compiled,
    targets: &[bool],
    conditions: Conditions,
    confidence: f64,
    seed: u64,
) -> Result<CopyAdvice> {
    ensure!(
        (0.5..=0.9999).contains(&confidence),
        "the confidence must be 0.5 to 0.9999, and is {confidence}"
    );
    let runs = (EXPECTED_WRONG / (1.0 - confidence)).round() as usize;
    // The intervals have two sides, and only the upper one is used.
    let bounds = Confidence::new(runs, 2.0 * ERROR_RATE / copy_numbers().count() as f64);
    let too_many =
        (0..runs).find(|wrong| bounds.probability(*wrong, 0).high > 1.0 - confidence).unwrap_or(runs);
    let mut trials = Vec::new();
    for copies in copy_numbers() {
        let tube = Finite::new(graph, compiled, targets, Conditions { copies, ..conditions })?;
        let mut tally = MarkCounts::default();
        while tally.runs < runs && tally.wrong < too_many {
            match tube.run_part(seed, tally.runs..runs.min(2 * tally.runs + too_many), runs) {
                Ok(more) => tally.add(&more),
                Err(_) => {
                    let why = NoCopyNumber::TooMuchWork { copies, runs };
                    return Ok(CopyAdvice { trials, copies: Err(why) });
                }
            }
        }
        let verdict = if tally.wrong < too_many {
            Some(Ok(copies))
        } else if tally.interval(tally.with_false_marks).low > 1.0 - confidence {
            Some(Err(NoCopyNumber::FalsePositives { copies }))
        } else {
            None
        };
        trials.push(CopyTrial { copies, tally });
        if let Some(copies) = verdict {
            return Ok(CopyAdvice { trials, copies });
        }
    }
    Ok(CopyAdvice { trials, copies: Err(NoCopyNumber::NoneEnough) })
}
