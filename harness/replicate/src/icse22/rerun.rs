//! The authors' suites, run as they ran them.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use crnbench_base::Progress;
use crnbench_chemflow::Kind;
use crnbench_network::Model;

use super::PublishedSubject;
use super::published::Published;
use super::suite::{Part, Verdicts};
use crate::PublishedCase;
use crate::trial::{self, Oracle, PublishedVerdict, RUNS, Trial};

/// The results of running one subject's suites.
pub(super) struct Rerun<'a> {
    pub(super) subject: &'a PublishedSubject,
    /// How many abstract tests each part has; a part with none is absent.
    pub(super) sizes: BTreeMap<Part, usize>,
    /// The verdict of each concrete test on the golden model.
    pub(super) golden: Vec<(Part, PublishedVerdict)>,
    /// The verdicts on each mutant, in the subject's order.
    pub(super) mutants: Vec<Verdicts>,
}

struct Tests<'a> {
    subject: &'a PublishedSubject,
    /// Every invariant runs on each of these.
    inputs: Vec<PublishedCase>,
    /// Each oracle with its part, and with its own cases if it is a specification.
    oracles: Vec<(Part, Oracle, Option<&'a [PublishedCase]>)>,
}

pub(super) fn rerun<'a>(
    subjects: &'a [PublishedSubject],
    published: &Published,
    seed: u64,
    progress: Progress,
) -> Result<Vec<Rerun<'a>>> {
    let tests: Vec<Tests> = subjects.iter().map(Tests::of).collect::<Result<_>>()?;
    let mut models = Vec::new();
    for tests in &tests {
        models.push((tests, tests.subject.name, &tests.subject.golden));
        models.extend(
            tests.subject.mutants.iter().map(|mutant| (tests, mutant.name.as_str(), &mutant.network)),
        );
    }
    let outcomes = trial::each_model(&models, progress, |&(tests, name, network)| {
        tests.run(network, |part| published.has_data(name, part), seed).with_context(|| name.to_owned())
    })?;

    let mut outcomes = outcomes.into_iter();
    let gather = |tests: &Tests<'a>| {
        let mut sizes = BTreeMap::new();
        tests.oracles.iter().for_each(|(part, ..)| *sizes.entry(*part).or_default() += 1);
        let golden = outcomes.next().unwrap_or_default();
        let mutants = outcomes.by_ref().take(tests.subject.mutants.len()).map(strongest).collect();
        Rerun { subject: tests.subject, sizes, golden, mutants }
    };
    Ok(tests.iter().map(gather).collect())
}

fn strongest(outcomes: Vec<(Part, PublishedVerdict)>) -> Verdicts {
    let mut verdicts = Verdicts::new();
    for (part, verdict) in outcomes {
        verdicts.entry(part).and_modify(|sofar| *sofar = verdict.max(*sofar)).or_insert(verdict);
    }
    verdicts
}

impl<'a> Tests<'a> {
    fn of(subject: &'a PublishedSubject) -> Result<Self> {
        let (golden, mut oracles) = (&subject.golden, Vec::new());
        for invariant in subject.invariants()? {
            let part = match invariant.kind {
                Kind::Flow => Part::Flows,
                Kind::Inequality => Part::CountedInequalities,
                Kind::Irreducible => Part::Irreducibles,
            };
            let bound = invariant.bound().map(|text| (Part::Inequalities, text));
            for (part, text) in bound.into_iter().chain([(part, invariant.equality())]) {
                oracles.push((part, Oracle::parse(subject.name, &text, golden)?, None));
            }
        }
        for test in &subject.specifications {
            let oracle = Oracle::parse(&format!("{} {}", subject.name, test.name), &test.property, golden)?;
            oracles.push((Part::Specifications, oracle, Some(&test.cases[..])));
        }
        let inputs =
            subject.inputs.iter().map(|input| PublishedCase { source: input.clone(), follow_up: None });
        Ok(Self { subject, inputs: inputs.collect(), oracles })
    }

    /// The verdict of each concrete test in the wanted parts.
    fn run(
        &self,
        network: &Model,
        wanted: impl Fn(Part) -> bool,
        seed: u64,
    ) -> Result<Vec<(Part, PublishedVerdict)>> {
        let (mut parts, mut trials) = (Vec::new(), Vec::new());
        for (part, oracle, cases) in self.oracles.iter().filter(|(part, ..)| wanted(*part)) {
            for case in cases.unwrap_or(&self.inputs) {
                parts.push(*part);
                trials.push(Trial { oracle, case, max_events: part.max_events() });
            }
        }
        let failures = trial::failures(network, &trials, &[self.subject.stop_time], seed)?;
        Ok(parts
            .into_iter()
            .zip(failures.iter().map(|failed| PublishedVerdict::of(failed[0], RUNS)))
            .collect())
    }
}
