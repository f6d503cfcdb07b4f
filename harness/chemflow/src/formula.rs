//! Invariants as state formulas of the test language.

use std::fmt::{Display, Write};

use crnbench_base::Scanner;
use crnbench_network::{Model, Quantity};
use num_traits::Signed;

use crate::row::Row;
use crate::{Invariant, Kind};

impl Invariant {
    /// The whole invariant, such as `X1 + Y + 2 * Reaction2 == X1[0] + Y[0]`.
    ///
    /// The text is exact at any size, while the test language refuses a weight of 2^53 or more.
    pub fn equality(&self) -> String {
        self.relation(true, "==")
    }

    /// What an inequality says of the species alone, such as `X1 + Y <= X1[0] + Y[0]`.
    /// The other kinds of invariant give `None`.
    pub fn bound(&self) -> Option<String> {
        (self.kind == Kind::Inequality).then(|| self.relation(false, "<="))
    }

    fn relation(&self, has_counters: bool, sign: &str) -> String {
        match &self.row {
            Row::Small(terms) => self.relation_of(terms, has_counters, sign),
            Row::Big(terms) => self.relation_of(terms, has_counters, sign),
        }
    }

    fn relation_of<T: Signed + Display>(&self, terms: &[(u32, T)], has_counters: bool, sign: &str) -> String {
        let (counters, species) = terms.split_at(self.columns.counters(&self.row));
        let mut text = String::new();
        self.write_sum(&mut text, species.iter().chain(counters.iter().filter(|_| has_counters)), "");
        _ = write!(text, " {sign} ");
        self.write_sum(&mut text, species.iter(), "[0]");
        text
    }

    fn write_sum<'a, T: Signed + Display + 'a>(
        &self,
        text: &mut String,
        terms: impl Iterator<Item = &'a (u32, T)>,
        moment: &str,
    ) {
        for (number, (column, weight)) in terms.enumerate() {
            text.push_str(match (number, weight.is_negative()) {
                (0, false) => "",
                (0, true) => "-",
                (_, false) => " + ",
                (_, true) => " - ",
            });
            if !weight.abs().is_one() {
                _ = write!(text, "{} * ", weight.abs());
            }
            text.push_str(&self.columns.spellings[*column as usize]);
            text.push_str(moment);
        }
    }
}

/// How the test language writes a quantity of the network.
pub(crate) fn spelling(quantity: &Quantity, network: &Model) -> String {
    match quantity {
        Quantity::Firings(label)
            if Scanner::new(label).name() != Some(label) || network.find_species(label).is_some() =>
        {
            crnbench_property::quoted(label)
        }
        _ => quantity.name().to_owned(),
    }
}
