//! The sets of faults that are localized and repaired, which `docs/reference/studies.md` describes.

use std::collections::HashSet;

use anyhow::Result;
use crnbench_base::Digest;
use crnbench_corpus::{Fault, FaultContent, Reference, Subject, species_among};
use crnbench_judge::{DebuggingTests, functional_faults};
use crnbench_network::{Edit, Model, Reaction, Side};
use crnbench_records::FaultSet;
use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// This many edits, or rewritten reactions, are drawn for each one that is needed.
const EDIT_DRAWS: usize = 3;
const REWRITING_DRAWS: usize = 10;
/// The number of species on a rewritten side is one of these.
const SIDE_SIZES: [usize; 8] = [0, 1, 1, 1, 2, 2, 2, 3];
const MAX_COEFFICIENT: u32 = 4;

/// Up to `count` faults of a set. A drawn fault must fail one of the `tests`.
pub(super) fn choose<'a>(
    subject: &Subject,
    set: FaultSet,
    count: usize,
    seed: u64,
    tests: impl FnOnce() -> Result<DebuggingTests<'a>>,
) -> Result<Vec<Fault>> {
    let stored =
        |suits: &dyn Fn(&&Fault) -> bool| subject.live_faults().filter(suits).take(count).cloned().collect();
    let drawing = || anyhow::Ok(Drawing { reference: &subject.reference, tests: tests()?, count, seed });
    match set {
        FaultSet::Counted => Ok(stored(&|it| subject.class_status(it).counts())),
        FaultSet::Real => Ok(stored(&|it| it.real.is_some())),
        FaultSet::Functional => functional_faults(subject, count, seed),
        FaultSet::TwoEdit => drawing()?.combined(2, "pair"),
        FaultSet::ThreeEdit => drawing()?.combined(3, "triple"),
        FaultSet::Rewritten => drawing()?.rewritten(),
    }
}

struct Drawing<'a> {
    reference: &'a Reference,
    tests: DebuggingTests<'a>,
    count: usize,
    seed: u64,
}

impl Drawing<'_> {
    fn fails(&self, content: &FaultContent) -> Result<bool> {
        content.apply(&self.reference.network).map_or(Ok(false), |it| Ok(!self.tests.passes(&it)?))
    }

    /// Faults of `size` edits of different reactions. Each edit fails a test alone, and so do they all together.
    fn combined(&self, size: usize, name: &str) -> Result<Vec<Fault>> {
        let Self { reference, count, seed, .. } = *self;
        let singles =
            reference.generate_faults(&[], EDIT_DRAWS * size * count, seed.wrapping_add(size as u64 - 1))?;
        let order = |it: &Fault| Digest::new("pairing").number(seed).text(&it.describe()).bytes();
        let (mut faults, mut waiting) = (Vec::new(), Vec::<Vec<Edit>>::new());
        for single in singles.into_iter().sorted_by_cached_key(order) {
            if faults.len() == count || !self.fails(&single.content)? {
                continue;
            }
            let edit = &single.edits()[0];
            // Two edits of one reaction often come to a single edit.
            let is_apart = |other: &Edit| other.target().is_none() || other.target() != edit.target();
            let Some(at) = waiting.iter().position(|group| group.iter().all(is_apart)) else {
                waiting.push(vec![edit.clone()]);
                continue;
            };
            waiting[at].push(edit.clone());
            if waiting[at].len() == size {
                let (id, edits) =
                    (format!("{name}-{}", faults.len() + 1), FaultContent::Edits(waiting.remove(at)));
                faults.extend(self.fails(&edits)?.then(|| Fault::generated(id, edits, None)));
            }
        }
        Ok(faults)
    }

    /// Faults in which one reaction keeps its label and its law, and has both sides drawn afresh.
    fn rewritten(&self) -> Result<Vec<Fault>> {
        let (network, places) = (&self.reference.network, self.reference.busy_reactions()?);
        let names = species_among(network, &places);
        let mut random =
            Xoshiro256PlusPlus::from_seed(network.dynamics().text("rewritten").number(self.seed).bytes());
        let (mut faults, mut seen) = (Vec::new(), HashSet::from([network.dynamics().bytes()]));
        for _ in 0..REWRITING_DRAWS * self.count {
            let Some(old) = places.choose(&mut random).map(|at| network.reaction(*at)) else { break };
            let (reactants, products) =
                (draw_side(network, &names, &mut random)?, draw_side(network, &names, &mut random)?);
            let new = Reaction { reactants, products, ..old.clone() };
            let reactions = network.reactions().map(|it| if it.label == old.label { &new } else { it });
            let faulty = network.with_reactions(reactions.cloned())?;
            if faults.len() < self.count && seen.insert(faulty.dynamics().bytes()) {
                let (id, whole) =
                    (format!("rewritten-{}", faults.len() + 1), FaultContent::whole(&faulty, network)?);
                faults.extend(self.fails(&whole)?.then(|| Fault::generated(id, whole, None)));
            }
        }
        Ok(faults)
    }
}

fn draw_side(network: &Model, names: &[&str], random: &mut Xoshiro256PlusPlus) -> Result<Side> {
    let (mut side, size) = (Side::default(), SIDE_SIZES[random.random_range(0..SIDE_SIZES.len())]);
    for name in names.sample(random, size).collect_vec() {
        side.add(network.require_species(name)?, random.random_range(1..=MAX_COEFFICIENT))?;
    }
    Ok(side)
}
