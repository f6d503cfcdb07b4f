//! A tube with finitely many copies of each molecule and imperfect binding, as a reaction network.

use std::collections::HashMap;
use std::ops::Range;
use std::str::FromStr;

use anyhow::{Result, bail, ensure};
use crnbench_base::{Unknown, unknown};
use crnbench_network::{Count, Law, Model, Quantity, Rate, Reaction, Side, SpeciesId};
use crnbench_property::{Confidence, Interval};
use crnbench_simulate::{Batch, Observations, Simulation};
use itertools::{Itertools, izip};
use rayon::prelude::*;

use crate::strand::Strand;
use crate::{Compiled, Graph};

/// The most updates of a propensity, over all the runs of one question.
const MAX_WORK: u64 = 20_000_000_000;
/// Every firing uses up an edge molecule, so by now a tube with exact binding is long spent.
const FOR_EVER: f64 = 1e15;

/// Which ways a wrong marking strand has to lie on a sticky end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binding {
    /// Base against base: the flaws are the mismatched pairs.
    InRegister,
    /// A base of either strand may also loop out, which is a flaw and shifts the rest.
    Bulges,
}

impl Binding {
    pub const ALL: [Self; 2] = [Self::InRegister, Self::Bulges];

    pub fn name(self) -> &'static str {
        match self {
            Self::InRegister => "in-register",
            Self::Bulges => "bulges",
        }
    }

    /// The fewest flaws with which a strand binds in place of the right one.
    pub(crate) fn flaws(self, strand: Strand, right: Strand) -> usize {
        match self {
            Self::InRegister => strand.differences(right),
            Self::Bulges => strsim::levenshtein(&strand.to_string(), &right.to_string()),
        }
    }

    /// How fast the strand binds, if the right one binds at rate 1.
    pub(crate) fn weight(self, strand: Strand, right: Strand, mismatch: f64) -> f64 {
        std::iter::repeat_n(mismatch, self.flaws(strand, right)).product()
    }
}

impl FromStr for Binding {
    type Err = Unknown;

    fn from_str(name: &str) -> Result<Self, Unknown> {
        (Self::ALL.into_iter().find(|it| it.name() == name))
            .ok_or_else(|| unknown("binding", name, Self::ALL.map(Self::name)))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Conditions {
    /// The copies of each edge molecule, and of each target's marking strand.
    pub copies: u64,
    /// The probability that binding goes on past one flaw.
    pub mismatch: f64,
    pub binding: Binding,
    /// When the tube is read. In time 1, a marking strand meets a copy of one unspent edge about once.
    pub until: Option<f64>,
}

impl Conditions {
    pub const MAX_COPIES: u64 = 1_000_000;

    pub fn exact(copies: u64) -> Self {
        Self { copies, mismatch: 0.0, binding: Binding::InRegister, until: None }
    }

    /// The time at which the tube is read. Left for ever, a tube with any mismatches would mark wrong states.
    pub fn time(&self) -> f64 {
        self.until.unwrap_or(if self.mismatch == 0.0 { FOR_EVER } else { 100.0 })
    }
}

/// The species of a lowered tube.
pub(crate) struct Species {
    /// For each state, its free marking strands.
    pub(crate) free: Vec<SpeciesId>,
    /// For each state, how many of its marking strands have been cut out. They can be found even when bound again.
    /// Where no molecule holds the strand, this is the free species.
    pub(crate) marked: Vec<SpeciesId>,
    pub(crate) edges: Vec<SpeciesId>,
}

/// A network with no molecules yet. The graph gives only names: what reacts, how fast and to what is in the strands.
pub(crate) fn lower(graph: &Graph, compiled: &Compiled, conditions: Conditions) -> Result<(Model, Species)> {
    let Conditions { copies, mismatch, binding, .. } = conditions;
    ensure!(
        (1..=Conditions::MAX_COPIES).contains(&copies),
        "the copies must be 1 to {}",
        Conditions::MAX_COPIES
    );
    ensure!((0.0..=1.0).contains(&mismatch), "the mismatch probability must be 0 to 1, and is {mismatch}");
    let (marks, tube) = (&compiled.marks, &compiled.tube);
    let reactions = tube.molecules.len() * if mismatch > 0.0 { marks.len() } else { 1 };
    let species = 2 * marks.len() + tube.molecules.len();
    ensure!(
        reactions.max(species) <= Model::MAX_SIZE,
        "as a network this tube has {species} species and {reactions} reactions, and the limit on each is {}",
        Model::MAX_SIZE
    );
    let (names, mut network) = (graph.plain_names(), Model::default());
    let edge_names =
        graph.edges().iter().map(|(tail, head)| format!("{}_{}", names[*tail], names[*head])).collect_vec();
    let intern =
        |network: &mut Model, kind, name: &String| anyhow::Ok(network.intern(&format!("{kind}_{name}"))?);
    let free: Vec<_> = names.iter().map(|it| intern(&mut network, "M", it)).try_collect()?;
    let edges = edge_names.iter().map(|it| intern(&mut network, "E", it)).try_collect()?;
    let mut species = Species { marked: free.clone(), free, edges };
    let state_of: HashMap<_, usize> = marks.iter().copied().zip(0..).collect();
    let side = |all: &[SpeciesId]| {
        let mut side = Side::default();
        all.iter().try_for_each(|it| side.add(*it, 1)).map(|()| side)
    };
    for (edge, molecule) in tube.molecules.iter().enumerate() {
        let right = molecule.sticky_end().partner();
        // Every marking strand completes the same site, so a wrong one leads to the same cuts.
        let mut products = Vec::new();
        for &state in tube.fire(edge, right).filter_map(|strand| state_of.get(&strand)) {
            species.marked[state] = intern(&mut network, "Marked", &names[state])?;
            products.extend([species.free[state], species.marked[state]]);
        }
        let products = side(&products)?;
        let binders = if mismatch > 0.0 {
            (0..marks.len()).collect()
        } else {
            Vec::from_iter(state_of.get(&right).copied())
        };
        for state in binders {
            // The volume grows with the copies, so that time means the same in a tube of any size.
            let Ok(rate) = Rate::new(binding.weight(marks[state], right, mismatch) / copies as f64) else {
                continue;
            };
            let label = match &edge_names[edge] {
                name if marks[state] == right => format!("fire_{name}"),
                name => format!("misfire_{name}_by_{}", names[state]),
            };
            let reactants = side(&[species.free[state], species.edges[edge]])?;
            let reaction =
                Reaction { label, reactants, products: products.clone(), law: Law::MassAction(rate) };
            network.add_reaction(reaction)?;
        }
    }
    Ok((network, species))
}

pub struct Finite {
    pub network: Model,
    /// What a tube with unlimited copies and exact binding marks.
    pub ideal: Vec<bool>,
    targets: Vec<bool>,
    simulation: Simulation,
    /// About how many propensities an event changes.
    cost: u64,
}

/// What some runs of a tube marked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MarkCounts {
    pub runs: usize,
    /// For each state, the runs that marked it.
    pub marked: Vec<usize>,
    /// The runs that missed some state.
    pub with_misses: usize,
    /// The runs that marked some state wrongly.
    pub with_false_marks: usize,
    /// The runs that did either.
    pub wrong: usize,
    pub events: u64,
}

impl MarkCounts {
    pub(crate) fn add(&mut self, other: &Self) {
        self.marked.resize(self.marked.len().max(other.marked.len()), 0);
        izip!(&mut self.marked, &other.marked).for_each(|(own, more)| *own += more);
        self.runs += other.runs;
        self.with_misses += other.with_misses;
        self.with_false_marks += other.with_false_marks;
        self.wrong += other.wrong;
        self.events += other.events;
    }

    /// The 95% Clopper-Pearson interval for the probability of something that happened in `count` of the runs.
    pub fn interval(&self, count: usize) -> Interval {
        Confidence::new(self.runs, 0.05).probability(count, 0)
    }

    /// The false-negative and false-positive rates: the shares of the states that the ideal tube marks, and of those
    /// that it does not, on which a run differs from it. Targets are left out, since they cannot be missed.
    pub fn rates(&self, tube: &Finite) -> [Option<f64>; 2] {
        [true, false].map(|wanted| {
            let states = izip!(&self.marked, &tube.ideal, &tube.targets)
                .filter(|(_, it, target)| **it == wanted && !**target);
            let errors =
                states.map(|(marked, ..)| if wanted { self.runs - marked } else { *marked }).collect_vec();
            (!errors.is_empty())
                .then(|| errors.iter().sum::<usize>() as f64 / (errors.len() * self.runs) as f64)
        })
    }
}

impl Finite {
    pub fn new(graph: &Graph, compiled: &Compiled, targets: &[bool], conditions: Conditions) -> Result<Self> {
        let until = conditions.time();
        ensure!((0.0..=FOR_EVER).contains(&until), "the time must be 0 to {FOR_EVER:e}, and is {until}");
        let (mut network, species) = lower(graph, compiled, conditions)?;
        let poured = targets.iter().positions(|it| *it).map(|state| species.free[state]);
        for id in poured.chain(species.edges) {
            network.species_mut(id).initial = Count::clamped(conditions.copies);
        }
        let samples =
            species.marked.iter().map(|id| Quantity::Species(network.name(*id).to_owned())).collect_vec();
        let observations = Observations { times: &[until], samples: &samples, watches: &[] };
        let simulation = Simulation::new(&network, &network.initial_counts(), observations)?;
        let ideal = compiled.mark(targets).iter().map(Option::is_some).collect();
        let cost = 20 + 8 * (network.reactions().len() / graph.states().max(1)) as u64;
        Ok(Self { network, ideal, targets: targets.to_vec(), simulation, cost })
    }

    pub fn run(&self, seed: u64, runs: usize) -> Result<MarkCounts> {
        self.run_part(seed, 0..runs, runs)
    }

    /// Makes some of `planned` runs, each with its share of the limit on work.
    pub(crate) fn run_part(&self, seed: u64, runs: Range<usize>, planned: usize) -> Result<MarkCounts> {
        const CHUNK: usize = 32;
        let setting_up = 10 * (self.network.reactions().len() + self.network.species_ids().len()) as u64;
        let max_events = (MAX_WORK / planned.max(1) as u64).saturating_sub(setting_up) / self.cost;
        let chunk = |start: usize| {
            let batch =
                Batch { max_events, max_diverged: 1, ..Batch::new(seed, start..runs.end.min(start + CHUNK)) };
            let (made, mut tally) = (self.simulation.run(&batch), MarkCounts::default());
            for run in 0..made.len() {
                if made.diverged(run) {
                    bail!(
                        "{planned} runs of this tube may take {max_events} firings each, and one needs more; ask for fewer runs or copies"
                    );
                }
                let marked = izip!(made.samples(run, 0), &self.targets)
                    .map(|(cut, target)| *target || *cut > 0.0)
                    .collect_vec();
                let errs = |wanted| {
                    izip!(&marked, &self.ideal).any(|(own, ideal)| *ideal == wanted && *own != wanted)
                };
                tally.add(&MarkCounts {
                    runs: 1,
                    with_misses: errs(true).into(),
                    with_false_marks: errs(false).into(),
                    wrong: (marked != self.ideal).into(),
                    events: made.events(run),
                    marked: marked.into_iter().map(usize::from).collect(),
                });
            }
            Ok(tally)
        };
        let join = |mut all: MarkCounts, more: MarkCounts| {
            all.add(&more);
            Ok(all)
        };
        runs.clone().into_par_iter().step_by(CHUNK).map(chunk).try_reduce(MarkCounts::default, join)
    }
}
