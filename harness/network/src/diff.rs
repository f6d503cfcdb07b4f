//! The difference between two networks. It goes by the names of species and by what reactions do, so their order
//! plays no part, and a label only chooses among reactions that are otherwise alike.

use std::collections::HashMap;

use itertools::Itertools;

use crate::text::{Equation, reaction_line};
use crate::{Network, Reaction};

pub struct Diff<'a> {
    old: &'a Network,
    new: &'a Network,
    /// For each reaction of the new network, the place of its counterpart in the old one, if it has one.
    counterparts: Vec<Option<(usize, Likeness)>>,
}

/// What a reaction has in common with its counterpart, from most to least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// The equation and the law are the same.
    Same,
    Equation,
    Label,
}

impl<'a> Diff<'a> {
    pub fn new(old: &'a Network, new: &'a Network) -> Self {
        let (mut counterparts, mut taken) =
            (vec![None; new.reactions().len()], vec![false; old.reactions().len()]);
        // Reactions that agree in more pair off first.
        for (likeness, by_label) in [
            (Likeness::Same, true),
            (Likeness::Same, false),
            (Likeness::Equation, true),
            (Likeness::Equation, false),
            (Likeness::Label, true),
        ] {
            let key = |network: &Network, reaction: &Reaction| {
                let Equation { reactants, products } = Equation::of(network, reaction);
                let sides = [reactants, products].map(|side| side.into_iter().sorted().collect_vec());
                // Twelve digits, since scaling a rate and scaling it back leaves a trace in the last ones.
                let law = (likeness == Likeness::Same)
                    .then(|| format!("{:.11e}", network.falling_factorial_rate(reaction)));
                (
                    (likeness <= Likeness::Equation).then_some(sides),
                    law,
                    by_label.then(|| reaction.label.clone()),
                )
            };
            let free = taken.iter().positions(|taken| !taken).rev();
            let mut free: HashMap<_, Vec<_>> = free.into_group_map_by(|at| key(old, old.reaction(*at)));
            for (counterpart, reaction) in
                counterparts.iter_mut().zip(new.reactions()).filter(|(it, _)| it.is_none())
            {
                *counterpart = free.get_mut(&key(new, reaction)).and_then(Vec::pop).map(|at| (at, likeness));
                counterpart.iter().for_each(|(at, _)| taken[*at] = true);
            }
        }
        Self { old, new, counterparts }
    }

    /// For each reaction of the new network, the place of its counterpart in the old one, if it has one.
    pub fn counterparts(&self) -> &[Option<(usize, Likeness)>] {
        &self.counterparts
    }

    /// The places of each old reaction that is deleted or changed and of what it becomes, then of the added ones.
    pub fn changes(&self) -> Vec<(Option<usize>, Option<usize>)> {
        let mut successors = vec![None; self.old.reactions().len()];
        for (new, counterpart) in self.counterparts.iter().enumerate() {
            counterpart.iter().for_each(|(old, likeness)| successors[*old] = Some((new, *likeness)));
        }
        let changed =
            successors.into_iter().enumerate().filter(|(_, it)| !matches!(it, Some((_, Likeness::Same))));
        let added = self.counterparts.iter().positions(Option::is_none).map(|new| (None, Some(new)));
        changed.map(|(old, successor)| (Some(old), successor.map(|(new, _)| new))).chain(added).collect()
    }

    /// The same as [`Self::changes`], with each reaction as a line of the text format.
    pub fn lines(&self) -> Vec<(Option<String>, Option<String>)> {
        let line =
            |network: &Network, at: Option<usize>| at.map(|at| reaction_line(network, network.reaction(at)));
        self.changes().into_iter().map(|(old, new)| (line(self.old, old), line(self.new, new))).collect()
    }

    /// The changes on one line, in words, since a spreadsheet takes a leading sign for a formula.
    pub fn describe(&self) -> String {
        let words = |change| match change {
            (Some(_), Some(new)) => Some(format!("change to {new}")),
            (None, Some(new)) => Some(format!("add {new}")),
            (old, None) => old.map(|old: String| format!("delete {old}")),
        };
        self.lines().into_iter().filter_map(words).join("; ")
    }
}

#[cfg(test)]
mod tests {

    use crnbench_base::Source;

    use super::*;
    use crate::text::parse;

    fn describe(old: &str, new: &str) -> String {
        let [old, new] = [old, new].map(|text| parse(&Source::new("model", text)).unwrap());
        Diff::new(&old, &new).describe()
    }

    #[test]
    fn order_labels_and_the_convention_for_rates_are_no_difference() {
        assert_eq!(
            describe(
                "a: 2 X -> Y\nb: Y + Z -> X",
                "@propensity binomial\na: Z + Y -> X\nb: 2 X -> Y [k = 2]"
            ),
            ""
        );
    }

    #[test]
    fn a_changed_reaction_is_found_by_its_equation_or_its_label() {
        let changed =
            describe("a: X -> Y\nb: Y -> Z\nc: Z -> X", "d: Z -> Y\nb: Y -> 2 Z\ne: X -> Y [k = 3]");
        assert_eq!(
            changed,
            "change to e: X -> Y [k = 3]; change to b: Y -> 2 Z; delete c: Z -> X; add d: Z -> Y"
        );
    }
}
