//! The digest of what a network does.

use std::collections::BTreeMap;

use crnbench_base::Digest;
use itertools::Itertools;

use crate::{Law, Model, SpeciesId, text};

impl Model {
    /// A digest that is equal for networks whose counts evolve alike from every state. Labels, order and
    /// reactions without effect are ignored, and parallel mass-action reactions add up.
    pub fn dynamics(&self) -> Digest {
        let (mut merged, mut formulas) = (BTreeMap::<_, f64>::new(), Vec::new());
        for reaction in self.reactions().filter(|reaction| !reaction.law.is_zero()) {
            let named = |(id, n): (SpeciesId, i64)| (self.name(id), n);
            let change = self.net_change(reaction).into_iter().map(named).sorted().collect_vec();
            match &reaction.law {
                _ if change.is_empty() => {}
                Law::MassAction(rate) => {
                    let reactants = reaction.reactants.iter().map(|(id, n)| named((id, n.into())));
                    *merged.entry((reactants.sorted().collect_vec(), change)).or_default() +=
                        self.convention().falling_factorial_rate(*rate, &reaction.reactants);
                }
                Law::Expression(law) => formulas.push(format!("{change:?} {}", text::formula(self, law))),
            }
        }
        let mut digest = Digest::new("dynamics");
        for ((reactants, change), rate) in merged {
            // Only twelve digits count, so that the order of additions cannot matter.
            digest.text(&format!("{rate:.11e}"));
            for side in [reactants, change] {
                digest.number(side.len() as u64);
                for (name, n) in side {
                    digest.text(name).number(n.cast_unsigned());
                }
            }
        }
        for line in formulas.into_iter().sorted().chain(text::rule_and_event_lines(self)) {
            digest.text(&line);
        }
        digest
    }
}
