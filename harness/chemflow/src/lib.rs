//! Linear invariants of a network, as defined for ChemFlow by Gerten et al. (ICSE 2022,
//! doi:10.1145/3510003.3510176) and described in `docs/methods/invariants.md`.
//!
//! This crate is internal to crnbench; its API may change in any release.

mod balance;
mod echelon;
mod formula;
mod row;

use std::sync::Arc;

use crnbench_network::{Model, Quantity};
use num_bigint::BigInt;
use num_traits::Signed;

pub use balance::balancing_changes;
pub use echelon::{TooMuchWork, WORK_LIMIT};
use row::Row;

/// What the reaction counters in an invariant look like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// There are none: the species' weighted sum is conserved.
    Flow,
    /// All have positive weights, so the species' weighted sum never rises.
    Inequality,
    /// Their weights have both signs.
    Irreducible,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Flow => "flow",
            Self::Inequality => "inequality",
            Self::Irreducible => "irreducible",
        }
    }
}

/// A weighted sum of species and reaction counters that no firing changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invariant {
    pub kind: Kind,
    row: Row,
    columns: Arc<Columns>,
}

impl Invariant {
    /// The weights are coprime and not zero. The counters come first, then the species, in the network's order.
    pub fn terms(&self) -> impl Iterator<Item = (&Quantity, BigInt)> {
        self.row.entries().map(|(column, weight)| (&self.columns.quantities[column as usize], weight))
    }

    pub fn term_count(&self) -> usize {
        self.row.columns().len()
    }
}

/// The counters of a network and then its species, which all its invariants share.
#[derive(Debug, PartialEq, Eq)]
struct Columns {
    quantities: Vec<Quantity>,
    spellings: Vec<String>,
    reactions: usize,
}

impl Columns {
    /// How many of a row's entries are counters.
    fn counters(&self, row: &Row) -> usize {
        row.columns().take_while(|column| *column < self.reactions).count()
    }
}

/// One invariant for each species that only reactions change: flows, then inequalities, then irreducibles.
/// They hold whatever the laws are.
///
/// Together they are equivalent to the state equation. Which basis of it they form depends on the
/// order of the network's reactions and species.
pub fn invariants(network: &Model) -> Result<Vec<Invariant>, TooMuchWork> {
    let reactions = network.reactions().len();
    let mut changes = vec![Vec::new(); network.species_ids().len()];
    for (column, reaction) in (0..).zip(network.reactions()) {
        for (species, change) in network.net_change(reaction) {
            changes[species.index()].push((column, change));
        }
    }
    let rows = network.species_ids().zip(changes).filter(|(id, _)| network.follows_reactions(*id));
    let rows = rows.map(|(id, mut entries)| {
        entries.push(((reactions + id.index()) as u32, -1));
        Row::primitive(entries)
    });

    let quantities: Vec<_> = (network.labels().map(|label| Quantity::Firings(label.to_owned())))
        .chain(network.species_names().map(|name| Quantity::Species(name.to_owned())))
        .collect();
    let spellings = quantities.iter().map(|it| formula::spelling(it, network)).collect();
    let columns = Arc::new(Columns { quantities, spellings, reactions });
    let classify = |row: Row| {
        let kind = match columns.counters(&row) {
            0 => Kind::Flow,
            count if row.entries().take(count).all(|(_, weight)| weight.is_positive()) => Kind::Inequality,
            _ => Kind::Irreducible,
        };
        Invariant { kind, row, columns: Arc::clone(&columns) }
    };
    let reduced = echelon::reduce(rows.collect(), columns.quantities.len())?;
    let mut invariants: Vec<_> = reduced.into_iter().map(classify).collect();
    invariants.sort_by_key(|invariant| invariant.kind);
    Ok(invariants)
}
