//! The techniques for reaction systems, described in `docs/methods/reaction-systems.md`.

use anyhow::Result;
use crnbench_base::Digest;
use crnbench_reaction_system::{Bag, CheckLimits, Claim, Path, Reaction, ReactionPart, Synthesis, System};
use crnbench_technique::{
    FailingModel, Generator, GeneratorInput, Patch, ReactionSystems, RepairBudget, Repairer, Services,
    SystemCase, SystemCheck,
};
use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

/// A reaction is given up after this many patches that fit the runs and break a property.
const MAX_REJECTED: usize = 20;

pub(crate) struct RandomContexts;

impl Generator<ReactionSystems> for RandomContexts {
    fn generate(&self, input: &GeneratorInput<ReactionSystems>) -> Result<Vec<SystemCase>> {
        let run = |number: usize| {
            let seed = Digest::new("random contexts").number(input.seed).number(number as u64).bytes();
            input.services.random_run(input.subject, &mut Xoshiro256PlusPlus::from_seed(seed))
        };
        // A property's name has no full stop, so this id cannot clash with one.
        let case = |(number, run)| SystemCase {
            test: "random.run".to_owned(),
            number,
            check: SystemCheck::Run(run),
        };
        Ok((1..).zip((0..input.runs).map(run).unique_by(|it| it.edges.clone())).map(case).collect())
    }
}

/// The system's own properties in one logic.
#[derive(PartialEq, Eq)]
pub(crate) enum OwnProperties {
    Branching,
    Linear,
}

impl Generator<ReactionSystems> for OwnProperties {
    fn generate(&self, input: &GeneratorInput<ReactionSystems>) -> Result<Vec<SystemCase>> {
        let is_wanted = |case: &&SystemCase| match &case.check {
            SystemCheck::Property(it) if it.claim() == Claim::Branching => *self == Self::Branching,
            _ => *self == Self::Linear,
        };
        Ok(input.specification.iter().filter(is_wanted).cloned().collect())
    }
}

pub(crate) struct RepairBySynthesis;

impl Repairer<ReactionSystems> for RepairBySynthesis {
    fn repair(&self, input: &FailingModel<ReactionSystems>, _: RepairBudget) -> Result<Patch<System>> {
        let runs = input
            .cases
            .iter()
            .filter_map(|it| if let SystemCheck::Run(run) = &it.case.check { Some(run) } else { None });
        Ok(repair(input.subject, &runs.collect_vec(), input.services)?
            .unwrap_or_else(|| input.subject.clone())
            .into())
    }
}

/// Each reaction in turn, and a new one in each process, has its three parts made parameters. Of the valuations that
/// give the runs and break no property, the patch is the one that changes the fewest entities.
fn repair(faulty: &System, runs: &[&Path], services: &Services) -> Result<Option<System>> {
    let label = (1..)
        .map(|number| format!("added{number}"))
        .find(|it| faulty.reactions.iter().all(|own| own.label != *it));
    let new = |process| Reaction {
        label: label.clone().unwrap_or_default(),
        process,
        parts: [(); 3].map(|()| ReactionPart::Bag(Bag::new())),
    };
    let places = (0..faulty.reactions.len()).map(|at| (faulty.clone(), at)).chain(
        (0..faulty.processes()).map(|process| {
            let mut system = faulty.clone();
            system.reactions.push(new(process));
            (system, faulty.reactions.len())
        }),
    );
    let (mut best, limits) = (None::<(usize, System)>, CheckLimits::for_testing(faulty));
    for (mut system, at) in places {
        let old = system.reactions[at].parts.iter().map(|it| it.bag().clone()).collect_vec();
        system.keep_levels();
        system.reactions[at].parts =
            ["reactants", "inhibitors", "products"].map(|name| system.add_parameter(name));
        let (mut synthesis, mut rejected) = (Synthesis::new(&system, &[], limits)?, 0);
        while let Some(found) = synthesis.another()?.filter(|_| rejected < MAX_REJECTED) {
            let (found, distance) = synthesis.nearest(found, &old)?;
            if best.as_ref().is_some_and(|(least, _)| *least <= distance) {
                break;
            }
            let patched = system.instantiate(&found.valuation);
            // Only the steps that a candidate gets wrong go to the solver.
            if let Some((run, step)) = services.first_departure(&patched, runs) {
                synthesis.observe(&run.states[step], run.edges[step], &run.states[step + 1]);
            } else if patched.breaks_a_property(limits)? {
                synthesis.exclude(&found.valuation);
                rejected += 1;
            } else {
                best = Some((distance, patched));
                break;
            }
        }
    }
    Ok(best.map(|(_, it)| it))
}
