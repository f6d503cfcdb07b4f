//! The model, and its plain semantics, by which every witness is replayed.

use std::collections::HashSet;

use indexmap::IndexSet;
use itertools::Itertools;

use crate::Property;
use crate::bag::{Bag, Context, Level, Valuation};
use crate::condition::Condition;

const NOTICES: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ReactionPart {
    Bag(Bag),
    Parameter(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reaction {
    pub label: String,
    pub process: usize,
    /// Reactants, inhibitors and products.
    pub parts: [ReactionPart; 3],
}

#[derive(Clone, Debug)]
pub(crate) struct Edge {
    pub(crate) from: usize,
    pub(crate) to: usize,
    pub(crate) guard: Condition,
    pub(crate) context: Context,
}

#[derive(Clone, Debug)]
pub(crate) struct Parameter {
    pub(crate) name: String,
    /// The entities that it may hold, if not all.
    pub(crate) allowed: Option<Vec<usize>>,
}

#[derive(Clone, Debug, Default)]
pub struct System {
    pub(crate) entities: IndexSet<String>,
    /// Levels that entities can reach although no reaction or context says so.
    pub(crate) declared: Bag,
    /// A system without processes has one, whose name is empty.
    pub(crate) processes: IndexSet<String>,
    pub reactions: Vec<Reaction>,
    pub(crate) parameters: Vec<Parameter>,
    pub(crate) constraints: Vec<Condition>,
    pub(crate) locations: IndexSet<String>,
    pub(crate) start: usize,
    pub(crate) edges: Vec<Edge>,
    pub properties: Vec<Property>,
    /// The depth of bounded checks, if the file states one.
    pub depth: Option<usize>,
}

/// A location of the automaton, and the last result of each process.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub(crate) location: usize,
    /// The levels, by process and then by entity.
    pub(crate) levels: Box<[Level]>,
}

impl ReactionPart {
    /// The part's bag, which is empty for a parameter.
    pub fn bag(&self) -> &Bag {
        static EMPTY: Bag = Bag::new();
        if let Self::Bag(bag) = self { bag } else { &EMPTY }
    }
}

impl Reaction {
    /// Whether no reactant is at a level that inhibits the reaction.
    pub(crate) fn is_valid(&self) -> bool {
        self.parts[1]
            .bag()
            .iter()
            .all(|(entity, from)| self.parts[0].bag().get(entity).is_none_or(|needed| needed < from))
    }
}

impl Edge {
    pub(crate) fn gives(&self, condition: &Condition) -> bool {
        condition.holds(&|process, entity| {
            self.context.get(&process).and_then(|bag| bag.get(&entity)).copied().unwrap_or(0)
        })
    }
}

impl System {
    pub fn entities(&self) -> usize {
        self.entities.len()
    }

    pub fn processes(&self) -> usize {
        self.processes.len()
    }

    pub fn parameters(&self) -> impl ExactSizeIterator<Item = &str> {
        self.parameters.iter().map(|it| it.name.as_str())
    }

    /// A further parameter, which may hold any entity.
    pub fn add_parameter(&mut self, name: &str) -> ReactionPart {
        self.parameters.push(Parameter { name: name.to_owned(), allowed: None });
        ReactionPart::Parameter(self.parameters.len() - 1)
    }

    /// The highest level of each entity.
    pub(crate) fn maxima(&self) -> Vec<Level> {
        let contexts = self.edges.iter().flat_map(|edge| edge.context.values());
        let bags = self
            .reactions
            .iter()
            .flat_map(|it| &it.parts)
            .map(ReactionPart::bag)
            .chain(contexts)
            .chain([&self.declared]);
        let mut maxima = vec![1; self.entities.len()];
        bags.flatten().for_each(|(entity, level)| maxima[*entity] = maxima[*entity].max(*level));
        maxima
    }

    /// What is probably a slip in a file, though it has a meaning.
    pub fn notices(&self) -> Vec<String> {
        let read: HashSet<_> =
            self.reactions.iter().flat_map(|it| &it.parts).flat_map(|it| it.bag().keys()).collect();
        let given = self.edges.iter().flat_map(|edge| edge.context.values()).flat_map(Bag::keys).unique();
        // A parameter may come to read any entity.
        let idle = given.filter(|it| self.parameters.is_empty() && !read.contains(it));
        let idle = idle.map(|it| format!("`{}` is in a context, and in no reaction", self.entities[*it]));
        let entered: HashSet<_> =
            self.edges.iter().filter(|it| it.from != it.to).map(|it| it.to).chain([self.start]).collect();
        let cut_off = self.locations.iter().enumerate().filter(|(at, _)| !entered.contains(at));
        idle.chain(cut_off.map(|(_, name)| format!("no transition leads to the location `{name}`")))
            .take(NOTICES)
            .collect()
    }

    /// A location that no transition leaves.
    pub fn dead_end(&self) -> Option<&str> {
        let left: HashSet<_> = self.edges.iter().map(|it| it.from).collect();
        self.locations.iter().enumerate().find(|(at, _)| !left.contains(at)).map(|(_, name)| name.as_str())
    }

    /// Declares the present highest levels, so that they stay possible when reactions are taken out.
    pub fn keep_levels(&mut self) {
        self.declared = self.maxima().into_iter().enumerate().collect();
    }

    pub fn instantiate(&self, valuation: &Valuation) -> Self {
        let mut system = Self { parameters: Vec::new(), constraints: Vec::new(), ..self.clone() };
        for part in system.reactions.iter_mut().flat_map(|it| &mut it.parts) {
            if let ReactionPart::Parameter(number) = part {
                *part = ReactionPart::Bag(valuation[*number].clone());
            }
        }
        system
    }

    /// Whether a valuation satisfies the constraints and gives reactions that have reactants and products and can fire.
    pub fn admits(&self, valuation: &Valuation) -> bool {
        let level = |parameter: usize, entity| valuation[parameter].get(&entity).copied().unwrap_or(0);
        let is_proper = |reaction: &Reaction| {
            let fill = |part: &ReactionPart| {
                if let ReactionPart::Parameter(it) = part {
                    ReactionPart::Bag(valuation[*it].clone())
                } else {
                    part.clone()
                }
            };
            let filled = Reaction { parts: reaction.parts.each_ref().map(fill), ..reaction.clone() };
            let is_given = |at: usize| matches!(reaction.parts[at], ReactionPart::Bag(_));
            (is_given(0) && is_given(1) || filled.is_valid())
                && [0, 2].iter().all(|at| is_given(*at) || !filled.parts[*at].bag().is_empty())
        };
        let is_allowed = |(it, bag): (&Parameter, &Bag)| {
            it.allowed.iter().all(|allowed| bag.keys().all(|entity| allowed.contains(entity)))
        };
        self.parameters.iter().zip(valuation).all(is_allowed)
            && self.constraints.iter().all(|it| it.holds(&level))
            && self.reactions.iter().all(is_proper)
    }

    pub fn initial(&self) -> State {
        State { location: self.start, levels: vec![0; self.processes.len() * self.entities.len()].into() }
    }

    pub(crate) fn satisfies(&self, state: &State, condition: &Condition) -> bool {
        condition.holds(&|process, entity| state.levels[process * self.entities.len() + entity])
    }

    /// The reactions that fire. An active process reads its own context, and the results of all active processes.
    pub fn enabled<'a>(
        &'a self,
        state: &State,
        context: &'a Context,
    ) -> impl Iterator<Item = &'a Reaction> + use<'a> {
        let (width, mut shared) = (self.entities.len(), vec![0; self.entities.len()]);
        for process in context.keys() {
            shared
                .iter_mut()
                .zip(&state.levels[process * width..])
                .for_each(|(most, level)| *most = (*level).max(*most));
        }
        self.reactions.iter().filter(move |reaction| {
            context.get(&reaction.process).is_some_and(|given| {
                let reaches = |(entity, level): (&usize, &Level)| {
                    shared[*entity] >= *level || given.get(entity) >= Some(level)
                };
                reaction.parts[0].bag().iter().all(reaches) && !reaction.parts[1].bag().iter().any(reaches)
            })
        })
    }

    /// The next results, at the same location. The system has no parameters.
    pub fn react(&self, state: &State, context: &Context) -> State {
        let (width, mut next) = (self.entities.len(), state.clone());
        context.keys().for_each(|process| next.levels[process * width..][..width].fill(0));
        for reaction in self.enabled(state, context) {
            for (entity, level) in reaction.parts[2].bag() {
                let own = &mut next.levels[reaction.process * width + entity];
                *own = (*level).max(*own);
            }
        }
        next
    }

    /// The state that the edge leads to, or `None` if the edge cannot be taken.
    pub fn follow(&self, state: &State, edge: usize) -> Option<State> {
        let edge = &self.edges[edge];
        (edge.from == state.location && self.satisfies(state, &edge.guard))
            .then(|| State { location: edge.to, ..self.react(state, &edge.context) })
    }

    pub(crate) fn successors(&self, state: &State) -> impl Iterator<Item = (usize, State)> {
        (0..self.edges.len()).filter_map(move |edge| Some((edge, self.follow(state, edge)?)))
    }

    pub fn context(&self, edge: usize) -> &Context {
        &self.edges[edge].context
    }

    /// The number of contexts, if the automaton is one sequence of them.
    pub fn sequence(&self) -> Option<usize> {
        self.edges
            .iter()
            .enumerate()
            .all(|(at, it)| (it.from, it.to) == (at, at + 1))
            .then_some(self.edges.len())
    }

    pub fn location(&self, state: &State) -> &str {
        self.locations.get_index(state.location).map_or("", String::as_str)
    }

    /// A bag as text, such as `a b=2`, or `.` if it is empty.
    pub fn show_bag(&self, bag: &Bag) -> String {
        let show = |(entity, level): (&usize, &Level)| {
            let name = &self.entities[*entity];
            let name = if crate::tokens::is_plain(name) { name.clone() } else { format!("\"{name}\"") };
            if *level == 1 { name } else { format!("{name}={level}") }
        };
        if bag.is_empty() { ".".to_owned() } else { bag.iter().map(show).join(" ") }
    }

    /// A context as text. With several processes it is such as `p(a) q()`.
    pub fn show_context(&self, context: &Context) -> String {
        let own = |(process, bag): (&usize, &Bag)| match self.processes.len() {
            1 => self.show_bag(bag),
            _ => format!(
                "{}({})",
                self.processes[*process],
                if bag.is_empty() { String::new() } else { self.show_bag(bag) }
            ),
        };
        if context.is_empty() { "()".to_owned() } else { context.iter().map(own).join(" ") }
    }

    pub fn show_state(&self, state: &State) -> String {
        let bag = |levels: &[Level]| {
            levels.iter().copied().enumerate().filter(|(_, level)| *level > 0).collect::<Bag>()
        };
        let bags = state.levels.chunks(self.entities.len().max(1)).map(bag).enumerate();
        let held: Context = bags.filter(|(_, bag)| !bag.is_empty()).collect();
        if held.is_empty() { ".".to_owned() } else { self.show_context(&held) }
    }

    /// A reaction as a file has it.
    pub fn show_reaction(&self, reaction: &Reaction) -> String {
        let [reactants, inhibitors, products] = reaction.parts.each_ref().map(|part| match part {
            ReactionPart::Bag(bag) => self.show_bag(bag),
            ReactionPart::Parameter(number) => format!("?{}", self.parameters[*number].name),
        });
        let inhibitors = if inhibitors == "." { String::new() } else { format!(" | {inhibitors}") };
        format!("{}: {reactants}{inhibitors} -> {products}", reaction.label)
    }

    pub fn show_valuation(&self, valuation: &Valuation) -> String {
        self.parameters()
            .zip(valuation)
            .map(|(name, bag)| format!("?{name}: {}", self.show_bag(bag)))
            .join("; ")
    }
}
