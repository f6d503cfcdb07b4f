//! The chain reaction with unlimited copies and exact binding. It knows molecules and an enzyme, and no graph.

use std::collections::HashMap;

use indexmap::IndexMap;

use crate::Enzyme;
use crate::molecule::Molecule;
use crate::strand::Strand;

pub(crate) struct Tube {
    pub(crate) enzyme: &'static Enzyme,
    pub(crate) molecules: Vec<Molecule>,
    /// For a strand: each molecule to whose sticky end it is the complement, with each strand that then comes free.
    firings: HashMap<Strand, Vec<(usize, Strand)>>,
    /// What the enzyme frees before any strand has bound.
    leaks: Vec<Strand>,
}

/// How a strand first came to be free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// The firings between it and a strand that was poured in.
    pub round: usize,
    /// The molecule that it was cut from, which is that of the edge with this number.
    pub edge: Option<usize>,
}

/// The single strands in a tube.
pub(crate) type Free = IndexMap<Strand, Mark>;

fn freed(molecule: &Molecule, enzyme: &Enzyme) -> impl Iterator<Item = Strand> + use<> {
    molecule.digest(enzyme).into_iter().filter_map(|product| product.single())
}

impl Tube {
    pub(crate) fn new(enzyme: &'static Enzyme, molecules: Vec<Molecule>) -> Self {
        let mut firings = HashMap::<_, Vec<_>>::new();
        for (number, molecule) in molecules.iter().enumerate() {
            let strand = molecule.sticky_end().partner();
            firings
                .entry(strand)
                .or_default()
                .extend(freed(&molecule.anneal(strand), enzyme).map(|it| (number, it)));
        }
        let leaks = molecules.iter().flat_map(|it| freed(it, enzyme)).collect();
        Self { enzyme, molecules, firings, leaks }
    }

    /// The single strands that come free when a strand binds to a molecule.
    pub(crate) fn fire(&self, molecule: usize, strand: Strand) -> impl Iterator<Item = Strand> + use<> {
        freed(&self.molecules[molecule].anneal(strand), self.enzyme)
    }

    /// Every strand that is ever free after these are poured into a fresh tube.
    pub(crate) fn react(&self, poured: impl IntoIterator<Item = Strand>) -> Free {
        let mut free = Free::new();
        self.pour(&mut free, poured.into_iter().chain(self.leaks.iter().copied()));
        free
    }

    /// Adds strands to a tube whose reaction has ended, and lets it end again.
    pub(crate) fn pour(&self, free: &mut Free, poured: impl IntoIterator<Item = Strand>) {
        let mut next = free.len();
        poured.into_iter().for_each(|strand| _ = free.entry(strand).or_insert(Mark { round: 0, edge: None }));
        while let Some((strand, &Mark { round, .. })) = free.get_index(next) {
            for &(molecule, released) in self.firings.get(strand).into_iter().flatten() {
                free.entry(released).or_insert(Mark { round: round + 1, edge: Some(molecule) });
            }
            next += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An edge's molecule for FokI, which takes the mark of the code `from` and holds that of `to`.
    fn edge(from: &str, to: &str) -> Molecule {
        let top = Strand::of(&format!("GGATG{from}CACACACACAGGAT"));
        Molecule::duplex(top, Strand::of(&format!("CACACACACAGGATG{to}")).partner(), 8)
    }

    fn mark(code: &str) -> Strand {
        Strand::of(&format!("GGATG{code}")).partner()
    }

    #[test]
    fn a_mark_travels_only_by_exact_complement() {
        let edges = vec![edge("AAA", "TTA"), edge("TTA", "CTC"), edge("TTT", "AGA")];
        let free = Tube::new(Enzyme::named("FokI").unwrap(), edges).react([mark("AAA")]);
        assert_eq!(free[&mark("CTC")], Mark { round: 2, edge: Some(1) });
        assert!(!free.contains_key(&mark("AGA")));
    }

    #[test]
    fn another_enzyme_frees_nothing() {
        let tube = Tube::new(Enzyme::named("BbvI").unwrap(), vec![edge("AAA", "TTA")]);
        assert_eq!(tube.react([mark("AAA")]).len(), 1);
    }

    #[test]
    fn a_molecule_with_a_complete_site_leaks() {
        let top = Strand::of("GGATGAAACACACACACAGGAT");
        let whole = Molecule::duplex(top, (top + Strand::of("GTTA")).partner(), 0);
        let free = Tube::new(Enzyme::named("FokI").unwrap(), vec![whole]).react([]);
        assert!(free.contains_key(&mark("TTA")));
    }

    #[test]
    fn the_other_sticky_end_of_an_edge_completes_no_site() {
        let tube = Tube::new(Enzyme::named("FokI").unwrap(), vec![edge("TTA", "CTC")]);
        assert_eq!(tube.fire(0, Strand::of("GTTA").partner()).count(), 0);
    }
}
