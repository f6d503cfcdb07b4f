//! A system's steps as Boolean functions, for the SAT solver and for BDDs.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct, izip};

use crate::bag::Level;
use crate::condition::Condition;
use crate::logic::{Given, Logic};
use crate::{ReactionPart, System};

/// How many bits each level takes, by owner and then by entity.
pub(crate) struct Layout {
    pub(crate) parameters: Vec<Level>,
    pub(crate) state: Vec<Level>,
}

impl Layout {
    pub(crate) fn of(system: &System) -> Self {
        let (maxima, width) = (system.maxima(), system.entities());
        let allowed = iproduct!(&system.parameters, 0..width);
        let parameters = allowed
            .map(
                |(it, entity)| {
                    if it.allowed.iter().all(|only| only.contains(&entity)) { maxima[entity] } else { 0 }
                },
            )
            .collect_vec();
        let mut state = vec![0; system.processes() * width];
        for reaction in &system.reactions {
            let mut raise = |(entity, level): (usize, &Level)| {
                let most = &mut state[reaction.process * width + entity];
                *most = (*level).max(*most);
            };
            match &reaction.parts[2] {
                ReactionPart::Bag(bag) => bag.iter().for_each(|(entity, level)| raise((*entity, level))),
                ReactionPart::Parameter(number) => {
                    parameters[number * width..][..width].iter().enumerate().for_each(raise)
                }
            }
        }
        Self { parameters, state }
    }
}

/// A system with bits for its parameters.
pub(crate) struct Symbolic<'a, L: Logic> {
    pub(crate) logic: L,
    pub(crate) system: &'a System,
    pub(crate) layout: Layout,
    pub(crate) parameters: Vec<Vec<L::Bit>>,
}

impl<L: Logic> Symbolic<'_, L> {
    pub(crate) fn holds(&self, condition: &Condition, levels: &[Vec<L::Bit>]) -> L::Bit {
        self.logic.condition(condition, levels, self.system.entities())
    }

    /// Entities with levels, each with whether the part has at least that. A given part names only its own level.
    fn entries(&self, part: &ReactionPart) -> Vec<(usize, Level, L::Bit)> {
        let width = self.system.entities();
        match part {
            ReactionPart::Bag(bag) => {
                bag.iter().map(|(entity, level)| (*entity, *level, self.logic.constant(true))).collect()
            }
            ReactionPart::Parameter(number) => (self.parameters[number * width..][..width]
                .iter()
                .enumerate())
            .flat_map(|(entity, bits)| izip!(1.., bits).map(move |(level, bit)| (entity, level, bit.clone())))
            .collect(),
        }
    }

    fn has(&self, part: &ReactionPart, entity: usize, level: Level) -> L::Bit {
        match part {
            ReactionPart::Bag(bag) => self.logic.constant(bag.get(&entity).copied().unwrap_or(0) >= level),
            ReactionPart::Parameter(number) => {
                self.logic.reaches(&self.parameters[number * self.system.entities() + entity], level)
            }
        }
    }

    /// Whether no entity is at the level from which it inhibits.
    fn is_clear(&self, inhibitors: &ReactionPart, reaches: impl Fn(usize, Level) -> L::Bit) -> L::Bit {
        let logic = &self.logic;
        let blocks = |(entity, level, bit)| {
            logic.all([bit, logic.not(&self.has(inhibitors, entity, level + 1)), reaches(entity, level)])
        };
        logic.not(&logic.any(self.entries(inhibitors).into_iter().map(blocks)))
    }

    /// The symbolic form of [`System::admits`].
    pub(crate) fn is_admitted(&self) -> L::Bit {
        let (logic, is_free) =
            (&self.logic, |part: &ReactionPart| matches!(part, ReactionPart::Parameter(_)));
        let ordered = self
            .parameters
            .iter()
            .flat_map(|bits| bits.windows(2))
            .map(|pair| logic.implies(&pair[1], pair[0].clone()));
        let mut required = ordered
            .chain(self.system.constraints.iter().map(|it| self.holds(it, &self.parameters)))
            .collect_vec();
        for [reactants, inhibitors, products] in self.system.reactions.iter().map(|it| &it.parts) {
            if is_free(reactants) || is_free(inhibitors) {
                required.push(self.is_clear(inhibitors, |entity, level| self.has(reactants, entity, level)));
            }
            let free = [reactants, products].into_iter().filter(|it| is_free(it));
            required.extend(free.map(|part| logic.any(self.entries(part).into_iter().map(|(.., bit)| bit))));
        }
        logic.all(required)
    }

    /// The symbolic form of [`System::react`].
    pub(crate) fn step(&self, state: &[Vec<L::Bit>], given: &Given<L::Bit>) -> Vec<Vec<L::Bit>> {
        let (logic, width) = (&self.logic, self.system.entities());
        let share = |entity: usize| {
            let most =
                given.keys().map(|process| self.layout.state[process * width + entity]).max().unwrap_or(0);
            let shown = |level| {
                given.iter().map(move |(process, (active, _))| {
                    logic.all([active.clone(), logic.reaches(&state[process * width + entity], level)])
                })
            };
            (1..=most).map(|level| logic.any(shown(level))).collect_vec()
        };
        let (shared, mut made) = ((0..width).map(share).collect_vec(), BTreeMap::<_, Vec<_>>::new());
        for reaction in &self.system.reactions {
            let Some((_, context)) = given.get(&reaction.process) else { continue };
            let reaches = |entity: usize, level| {
                logic.any(
                    [&shared[entity]]
                        .into_iter()
                        .chain(context.get(&entity))
                        .map(|bits| logic.reaches(bits, level)),
                )
            };
            let [reactants, inhibitors, products] = &reaction.parts;
            let present = self
                .entries(reactants)
                .into_iter()
                .map(|(entity, level, bit)| logic.implies(&bit, reaches(entity, level)));
            let enabled = logic.all(present.chain([self.is_clear(inhibitors, reaches)]));
            for (entity, level, bit) in self.entries(products) {
                made.entry((reaction.process * width + entity, level))
                    .or_default()
                    .push(logic.all([enabled.clone(), bit]));
            }
        }
        let mut next = state.to_vec();
        for ((process, (active, _)), entity) in iproduct!(given, 0..width) {
            let (slot, mut higher) = (process * width + entity, logic.constant(false));
            for (level, bit) in izip!(1..self.layout.state[slot] + 1, &mut next[slot]).rev() {
                higher =
                    logic.any(made.remove(&(slot, level)).unwrap_or_default().into_iter().chain([higher]));
                *bit = logic.any([
                    logic.all([active.clone(), higher.clone()]),
                    logic.all([logic.not(active), bit.clone()]),
                ]);
            }
        }
        next
    }

    pub(crate) fn fixed(&self, levels: &[Level]) -> Vec<Vec<L::Bit>> {
        izip!(levels, &self.layout.state).map(|(level, most)| self.logic.fixed(*level, *most)).collect()
    }

    pub(crate) fn equal(&self, a: &[Vec<L::Bit>], b: &[Vec<L::Bit>]) -> L::Bit {
        self.logic.all(izip!(a.iter().flatten(), b.iter().flatten()).map(|(a, b)| self.logic.same(a, b)))
    }

    /// The valuation that these values of the parameters' bits stand for.
    pub(crate) fn valuation(&self, mut bits: impl Iterator<Item = bool>) -> crate::Valuation {
        let mut level = |most: &Level| bits.by_ref().take((*most).into()).filter(|bit| *bit).count() as Level;
        let bag = |sizes: &[Level]| {
            sizes.iter().map(&mut level).enumerate().filter(|(_, level)| *level > 0).collect()
        };
        self.layout.parameters.chunks(self.system.entities().max(1)).map(bag).collect()
    }
}
