//! Seeded transformations that rewrite a reference and keep what it computes. `docs/methods/variants.md` describes
//! each.
//!
//! They give candidates: a test may still see the difference, and only the judge's check says that none does.

mod draft;
mod forms;
mod rates;
mod steps;

use std::collections::HashSet;

use anyhow::Result;
use crnbench_base::Digest;
use crnbench_network::Count;
use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use self::draft::Draft;
use crate::{Reference, Variant, VariantKind};

/// What the outputs of a network depend on, which says how freely it may be rewritten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RateDependence {
    /// Every order of firings gives the right answer.
    None,
    /// The network comes to rest, in a state that depends on which reactions win their races.
    Ratios,
    /// The distribution at each time matters.
    Values,
}

/// Rewrites the network, and says how in a sentence without its full stop. It gives none if it does not apply.
type Transformation = fn(&mut Rewriter) -> Option<String>;

const TRANSFORMATIONS: [(VariantKind, Transformation); 9] = [
    (VariantKind::Relay, steps::relay),
    (VariantKind::Shortcut, steps::shortcut),
    (VariantKind::Complex, steps::complex),
    (VariantKind::StrandDisplacement, steps::strand_displacement),
    (VariantKind::Rates, rates::rescale),
    (VariantKind::Isoform, forms::isoform),
    (VariantKind::Catalyst, forms::catalyst),
    (VariantKind::Waste, forms::waste),
    (VariantKind::Renaming, forms::renaming),
];

/// Derives a network of this kind from the reference, or none if the kind does not apply to it. `busy` is what
/// [`Reference::busy_reactions`] gives.
pub fn derive_variant(
    reference: &Reference,
    busy: &[usize],
    dependence: RateDependence,
    kind: VariantKind,
    id: &str,
    seed: &Digest,
) -> Result<Option<Variant>> {
    let mut rewriter =
        Rewriter::new(reference, busy, dependence, Xoshiro256PlusPlus::from_seed(seed.bytes()));
    let is_composition = kind == VariantKind::Composition;
    // Waste from a step that can be undone would grow without bound, so waste is not composed.
    let is_wanted = |own| if is_composition { own != VariantKind::Waste } else { own == kind };
    let mut chosen = TRANSFORMATIONS.into_iter().filter(|(own, _)| is_wanted(*own)).collect_vec();
    chosen.shuffle(&mut rewriter.random);
    let wanted = if is_composition { rewriter.choose(&[2, 3]) } else { 1 };
    let (kinds, sentences): (Vec<_>, Vec<_>) = chosen
        .into_iter()
        .filter_map(|(kind, apply)| Some((kind, apply(&mut rewriter)?)))
        .take(wanted)
        .unzip();
    // A rewritten network can pass the limits on rates or reactants, and is then no candidate.
    let Some(written) = rewriter.draft.model().ok().filter(|_| kinds.len() == wanted) else {
        return Ok(None);
    };
    let description = sentences.join("; ") + ".";
    Ok(Some(Variant {
        id: id.to_owned(),
        kind,
        description: description[..1].to_uppercase() + &description[1..],
        citation: kinds.contains(&VariantKind::StrandDisplacement).then(|| steps::CITATION.to_owned()),
        retired: None,
        written,
    }))
}

struct Rewriter<'a> {
    reference: &'a Reference,
    dependence: RateDependence,
    draft: Draft<'a>,
    /// Whether only some of the reactions matter.
    is_partial: bool,
    random: Xoshiro256PlusPlus,
    /// A rate far above every propensity of the reference, so that a step at this rate changes no race.
    instant: f64,
    /// The rate of an added step.
    fast: f64,
    /// Whether an output may be held in an intermediate for a moment.
    holds_outputs: bool,
}

impl<'a> Rewriter<'a> {
    fn new(
        reference: &'a Reference,
        busy: &[usize],
        dependence: RateDependence,
        mut random: Xoshiro256PlusPlus,
    ) -> Self {
        let (network, draft) = (&reference.network, Draft::new(&reference.network, busy));
        let inputs = reference.domain.ranges.iter().map(|(.., high)| *high);
        let most =
            inputs.chain(reference.network.initial_counts()).map(|it| it.get()).fold(10, u64::max) as f64;
        let (mut top_rate, mut top_propensity) = (0.0_f64, 0.0_f64);
        for reaction in draft.reactions.iter().filter(|it| it.law.is_none()) {
            let pairs = if reaction.reactants.values().sum::<u32>() > 1 { most * most } else { most };
            (top_rate, top_propensity) =
                (top_rate.max(reaction.rate), top_propensity.max(reaction.rate * pairs));
        }
        // A general law may be highest where counts are low, as under repression.
        let counts = |count: f64| vec![Count::clamped(count as u64); network.species_ids().len()];
        let states = [network.initial_counts(), counts(1.0), counts(most)].map(|it| network.state(&it));
        for (law, state) in network.reactions().filter_map(|it| it.law.formula()).cartesian_product(&states) {
            let values = [0.0, reference.until].map(|time| law.evaluate(state, time));
            let top = values.into_iter().filter(|it| it.is_finite()).fold(0.0, f64::max);
            (top_rate, top_propensity) = (top_rate.max(top / most), top_propensity.max(top));
        }
        let instant = std::iter::successors(Some(1.0), |power| Some(power * 10.0))
            .find(|power| *power >= 100.0 * top_propensity)
            .unwrap_or(f64::INFINITY);
        let is_free = dependence == RateDependence::None;
        let fast = if is_free { f64::from(5 * random.random_range(1..=4)) * top_rate } else { instant };
        // A test may tie several outputs together. Only where model checking decides it can that be left to the check.
        let holds_outputs = reference.outputs.len() == 1 || is_free && random.random();
        let is_partial = busy.len() < network.reactions().len();
        Self { reference, dependence, draft, is_partial, random, instant, fast, holds_outputs }
    }

    /// Chooses from a list that is not empty.
    fn choose<T: Copy>(&mut self, options: &[T]) -> T {
        *options.choose(&mut self.random).expect("there is an option")
    }

    fn choose_species(&mut self, fits: impl Fn(&Self, &str) -> bool) -> Option<String> {
        let busy = self.draft.reactions.iter().filter(|it| it.is_busy);
        let busy: HashSet<_> = busy.flat_map(|it| it.species()).collect();
        let names = self.draft.species.keys().filter(|name| !self.is_partial || busy.contains(name));
        let fitting = names.filter(|name| fits(self, name)).collect_vec();
        fitting.choose(&mut self.random).map(|name| (*name).clone())
    }

    /// The places of up to three reactions, in order, and their labels as a phrase.
    fn choose_reactions(&mut self) -> Option<(Vec<usize>, String)> {
        let (busy, wanted) = (self.draft.busy(), self.choose(&[1, 2, 3]));
        let places = rand::seq::index::sample(&mut self.random, busy.len(), wanted.min(busy.len()));
        let places = places.into_iter().map(|at| busy[at]).sorted().collect_vec();
        let phrase = self.labels(&places)?;
        Some((places, phrase))
    }

    /// The labels of some reactions, as in "`a`, `b` and `c`", or none if there are no reactions.
    fn labels(&self, places: &[usize]) -> Option<String> {
        let labels = places.iter().map(|at| format!("`{}`", self.draft.reactions[*at].label)).collect_vec();
        Some(match labels.split_last()? {
            (only, []) => only.clone(),
            (last, others) => format!("{} and {last}", others.join(", ")),
        })
    }

    /// Whether a species is an output, or a rule computes one from it.
    fn is_output(&self, species: &str) -> bool {
        let (network, place) = (&self.reference.network, self.draft.species.get_index_of(species));
        let outputs = self.reference.outputs.iter().filter_map(|name| network.find_species(name));
        outputs.flat_map(|id| network.sources(id)).any(|id| Some(id.index()) == place)
    }

    /// Whether molecules of the species may be held in an intermediate for a moment. An event could see that.
    fn may_hold(&self, species: &str) -> bool {
        !self.draft.species[species].constant
            && !self.draft.is_in_event(species)
            && (self.holds_outputs || !self.is_output(species))
    }
}
