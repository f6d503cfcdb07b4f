use std::fmt;

use crate::StateSpace;

/// A state that was found in a [`StateSpace`].
#[derive(Clone, Copy)]
pub struct State<'a> {
    pub(crate) space: &'a StateSpace,
    pub(crate) index: usize,
}

impl<'a> State<'a> {
    /// The state's index in [`StateSpace::states`].
    pub fn index(self) -> usize {
        self.index
    }

    /// The count of a species, which is 0 if the network lacks the species.
    pub fn count(self, species: &str) -> u64 {
        self.space
            .network
            .find_species(species)
            .map_or(0, |id| self.space.store.count(self.index, id.index()))
    }

    /// Every species with its count, in the network's order.
    pub fn counts(self) -> impl Iterator<Item = (&'a str, u64)> {
        (self.space.network.species_names().enumerate())
            .map(move |(slot, name)| (name, self.space.store.count(self.index, slot)))
    }

    /// Whether it is known to be in a bottom component: every state that it leads to leads back.
    pub fn is_bottom(self) -> bool {
        self.space.structure().is_bottom[self.index]
    }

    /// A successor for each reaction that changes the state. A state on the frontier has none.
    pub fn successors(self) -> impl Iterator<Item = Self> {
        self.space.graph.successors(self.index).iter().map(move |it| Self { index: *it as usize, ..self })
    }

    /// Whether exploration stopped before its successors were known.
    pub fn is_frontier(self) -> bool {
        self.index >= self.space.expanded
    }

    /// The label of a reaction that leads to the state with this index.
    pub fn reaction_to(self, next: usize) -> Option<&'a str> {
        let StateSpace { network, model, store, .. } = self.space;
        let mut counts = model.initial.clone();
        store.unpack(self.index, &mut counts);
        let rule = model.moves(&counts).nth(self.successors().position(|it| it.index == next)?)?;
        Some(&network.reaction(rule.reaction).label)
    }

    /// The labels of a shortest firing sequence from the initial state.
    pub fn witness(self) -> Vec<String> {
        let StateSpace { network, model, store, parents, .. } = self.space;
        let (mut counts, mut key) = (model.initial.clone(), Vec::new());
        let (mut state, mut labels) = (self.index, Vec::new());
        while state != 0 {
            let parent = parents[state] as usize;
            store.unpack(parent, &mut counts);
            // The moves up to the one that found this state were all made, so they all fit.
            let rule = model.moves(&counts).find(|rule| {
                store.successor(parent, &rule.changes, &mut key);
                store.number(&key) == Some(state as u32)
            });
            labels.push(
                network.reaction(rule.expect("a parent has a move to its child").reaction).label.clone(),
            );
            state = parent;
        }
        labels.reverse();
        labels
    }
}

impl fmt::Debug for State<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_map().entries(self.counts()).finish()
    }
}
