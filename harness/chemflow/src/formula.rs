//! Invariants as state formulas of the test language.

use crnbench_base::Scanner;
use crnbench_network::{Model, Quantity};
use num_bigint::BigInt;
use num_traits::{One, Signed};

use super::{Invariant, Kind};

type Term = (Quantity, BigInt);

impl Invariant {
    /// The whole invariant, such as `X1 + Y + 2 * Reaction2 == X1[0] + Y[0]`.
    ///
    /// `network` is the one it was derived from. The text is exact at any size, while the test
    /// language refuses a weight of 2^53 or more.
    pub fn equality(&self, network: &Model) -> String {
        let (counters, species) = self.split();
        let now = sum(species.iter().chain(counters), "", network);
        format!("{now} == {}", sum(species, "[0]", network))
    }

    /// What an inequality says of the species alone, such as `X1 + Y <= X1[0] + Y[0]`.
    /// The other kinds of invariant give `None`.
    pub fn bound(&self, network: &Model) -> Option<String> {
        let (_, species) = self.split();
        (self.kind == Kind::Inequality)
            .then(|| format!("{} <= {}", sum(species, "", network), sum(species, "[0]", network)))
    }

    /// The counters and the species.
    fn split(&self) -> (&[Term], &[Term]) {
        self.terms.split_at(self.terms.partition_point(|(it, _)| matches!(it, Quantity::Firings(_))))
    }
}

fn sum<'a>(terms: impl IntoIterator<Item = &'a Term>, moment: &str, network: &Model) -> String {
    let mut text = String::new();
    for (quantity, weight) in terms {
        text += match (text.is_empty(), weight.is_negative()) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        };
        if !weight.magnitude().is_one() {
            text += &format!("{} * ", weight.magnitude());
        }
        match quantity {
            Quantity::Firings(label) if needs_quotes(label, network) => {
                text += &crnbench_property::quoted(label)
            }
            _ => text += quantity.name(),
        }
        text += moment;
    }
    text
}

fn needs_quotes(label: &str, network: &Model) -> bool {
    Scanner::new(label).name() != Some(label) || network.find_species(label).is_some()
}
