//! The seeded generator of faults.

use std::collections::HashSet;

use crnbench_network::text::Equation;
use crnbench_network::{Edit, Model, Rate, SideKind};
use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::{Fault, faults};

const RATE_FACTORS: [f64; 4] = [0.1, 0.5, 2.0, 10.0];

/// All the edits of one operator. They are made from their numbers, because there can be too many to list.
struct Operator<'a> {
    size: usize,
    edit: Box<dyn Fn(usize) -> Edit + 'a>,
}

impl<'a> Operator<'a> {
    /// An edit for each pair of a place and a number below `options`.
    fn new<P: 'a>(places: Vec<P>, options: usize, edit: impl Fn(&P, usize) -> Edit + 'a) -> Self {
        let size = places.len().saturating_mul(options);
        Self {
            size,
            edit: Box::new(move |number| edit(&places[number % places.len()], number / places.len())),
        }
    }
}

fn operators(network: &Model) -> Vec<Operator<'_>> {
    let labels = || network.labels().map(str::to_owned).collect_vec();
    let count = network.species_ids().len();
    let name = move |at: usize| network.species_names().nth(at).map(str::to_owned);
    let species = move |at| name(at).expect("a number below the count of species");
    // A side has two slots, each holding a species or nothing.
    let sides = (count + 1) * (count + 1);
    let side = move |number: usize| {
        let names = [number % (count + 1), number / (count + 1)].into_iter().sorted().filter_map(name);
        names.dedup_with_count().map(|(copies, name)| (name, copies as u32)).collect()
    };
    let mut all = vec![
        Operator::new(vec![()], sides.saturating_mul(sides), move |(), number| Edit::AddReaction {
            equation: Equation { reactants: side(number % sides), products: side(number / sides) },
            rate: Rate::ONE,
        }),
        Operator::new(labels(), 1, |label, _| Edit::DeleteReaction { label: label.clone() }),
    ];
    for role in [SideKind::Reactant, SideKind::Product] {
        let present = network.reactions().flat_map(|reaction| {
            role.of(reaction).iter().map(|(id, _)| (reaction.label.clone(), network.name(id).to_owned()))
        });
        let present = present.collect_vec();
        all.extend([
            Operator::new(labels(), count, move |label, at| Edit::Add {
                label: label.clone(),
                role,
                species: species(at),
            }),
            Operator::new(present.clone(), 1, move |(label, old), _| Edit::Remove {
                label: label.clone(),
                role,
                species: old.clone(),
            }),
            Operator::new(present, count, move |(label, old), at| Edit::Replace {
                label: label.clone(),
                role,
                old: old.clone(),
                new: species(at),
            }),
        ]);
    }
    all.push(Operator::new(labels(), RATE_FACTORS.len(), |label, at| Edit::ScaleRate {
        label: label.clone(),
        factor: RATE_FACTORS[at],
    }));
    all
}

/// Up to `wanted` faults that differ in their dynamics from the reference, from `known` and from each other.
/// The operators take turns.
pub fn generate_faults(reference: &Model, known: &[Fault], wanted: usize, seed: u64) -> Vec<Fault> {
    let mut random = Xoshiro256PlusPlus::from_seed(reference.dynamics().number(seed).bytes());
    let faulty = known.iter().filter_map(|fault| fault.apply(reference).ok());
    let mut seen: HashSet<_> =
        faulty.map(|network| network.dynamics()).chain([reference.dynamics()]).map(|it| it.bytes()).collect();
    let queues = operators(reference)
        .into_iter()
        .map(|operator| {
            // These are enough tries for every edit of a network so small that it could run out of them.
            let tries = operator.size.min(10_000 + 10 * (wanted + known.len()));
            rand::seq::index::sample(&mut random, operator.size, tries).into_iter().map(operator.edit)
        })
        .collect_vec();
    let is_new = |edit: &Edit| {
        let mut network = reference.clone();
        edit.apply(&mut network).is_ok() && seen.insert(network.dynamics().bytes())
    };
    faults::take_in_turn(queues, is_new, known, wanted)
}
