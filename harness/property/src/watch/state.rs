//! State formulas as conditions, each with a second condition for the states in which the first is in doubt.
//!
//! A condition is in doubt where floating point may be wrong, or the formula may have no value. A run that enters such
//! a state is read from its trace.

use crnbench_network::Quantity;

use super::{Condition, Value, fractions, rounded};
use crate::{Atom, Formula, Interval, Moment, Reading, Relation, Term, Undefined, Which};

/// A path formula with more nonlinear comparisons is read from a trace.
const MAX_NONLINEAR: usize = 256;

/// What is known of a property's quantities before a run.
#[derive(Clone, Copy)]
pub(crate) struct Amounts<'a> {
    pub(crate) quantities: &'a [Quantity],
    /// For each quantity, whether it is always a whole number.
    pub(crate) are_whole: &'a [bool],
    /// The initial amount of the quantity in a slot.
    pub(crate) initial: &'a dyn Fn(Which, usize) -> f64,
    /// The run whose current amounts are read.
    pub(crate) which: Which,
}

impl Amounts<'_> {
    pub(super) fn start(&self, slot: usize) -> f64 {
        (self.initial)(self.which, slot)
    }

    pub(super) fn known(&self, atom: &Atom) -> Result<Interval, Undefined> {
        match atom.reading() {
            Some(reading) if reading.moment == Moment::Initial => {
                Ok((self.initial)(reading.which, reading.slot).into())
            }
            _ => Ok(Interval::ANY),
        }
    }

    pub(super) fn current(&self, reading: Reading) -> Value {
        let quantity = self.quantities[reading.slot].clone();
        if self.are_whole[reading.slot] { Value::Sum(vec![(quantity, 1)]) } else { Value::Amount(quantity) }
    }
}

impl Term<Atom> {
    pub(super) fn is_constant(&self) -> bool {
        !self.has_leaf(|atom| atom.reading().is_none_or(|it| it.moment == Moment::Current))
    }
}

/// Translates the state formulas of one path formula, which all read the same run.
pub(crate) struct Translator<'a> {
    amounts: Amounts<'a>,
    doubts: Vec<Condition>,
    nonlinear: usize,
}

impl<'a> Translator<'a> {
    /// A trace has no value if any of the property's amounts has none, so all are checked.
    pub(crate) fn new(amounts: Amounts<'a>) -> Self {
        let others = amounts.quantities.iter().zip(amounts.are_whole).filter(|(_, is_whole)| !**is_whole);
        let doubts = others.map(|(quantity, _)| Value::Amount(quantity.clone()).is_too_large()).collect();
        Self { amounts, doubts, nonlinear: 0 }
    }

    pub(crate) fn condition(&mut self, formula: &Formula<Atom>) -> Condition {
        let (condition, doubt) = self.translate(formula);
        self.doubts.push(doubt);
        condition
    }

    /// Whether all comparisons so far were linear, with whole coefficients.
    pub(crate) fn is_linear(&self) -> bool {
        self.nonlinear == 0
    }

    /// The condition that any of the conditions so far is in doubt.
    pub(crate) fn doubt(self) -> Condition {
        Condition::any(self.doubts)
    }

    /// Gives the condition, and the doubt that counts only if the formula is evaluated.
    fn translate(&mut self, formula: &Formula<Atom>) -> (Condition, Condition) {
        match formula {
            Formula::Leaf(_) => unreachable!("a state formula has no path operator"),
            Formula::Not(inner) => {
                let (condition, doubt) = self.translate(inner);
                (condition.negated(), doubt)
            }
            Formula::All(list) => self.list(list, false),
            Formula::Any(list) => self.list(list, true),
            Formula::Compare(left, relation, right) => match self.amounts.linear(left, *relation, right) {
                Some(condition) => (condition, false.into()),
                None => self.nonlinear(left, *relation, right),
            },
        }
    }

    /// The first operand that is `deciding` hides the doubts of the later ones, as in `n > 0 && m / n > 1`.
    fn list(&mut self, list: &[Formula<Atom>], deciding: bool) -> (Condition, Condition) {
        let (undecided, doubts): (Vec<_>, Vec<_>) = (list.iter().map(|operand| self.translate(operand)))
            .map(|(condition, doubt)| (condition.negated_if(deciding), doubt))
            .unzip();
        let doubt =
            undecided.iter().zip(doubts).rfold(
                false.into(),
                |later: Condition, (undecided, own)| match later.constant() {
                    Some(false) => own,
                    _ => Condition::any([own, Condition::all([later, undecided.clone()])]),
                },
            );
        (Condition::all(undecided).negated_if(deciding), doubt)
    }

    fn nonlinear(
        &mut self,
        left: &Term<Atom>,
        relation: Relation,
        right: &Term<Atom>,
    ) -> (Condition, Condition) {
        self.nonlinear += 1;
        if self.nonlinear > MAX_NONLINEAR {
            self.doubts.push(true.into());
            return (false.into(), false.into());
        }
        let exact = fractions::compare(self.amounts, left, relation, right);
        let may_be_undefined = exact.as_ref().is_none_or(|it| it.divides);
        let (mut condition, mut doubt) =
            exact.map_or((false.into(), true.into()), |it| (it.condition, it.doubt));
        let is_fractional = |atom: &Atom| atom.reading().is_some_and(|it| !self.amounts.are_whole[it.slot]);
        if (doubt.constant() == Some(true) || left.has_leaf(is_fractional) || right.has_leaf(is_fractional))
            && let Some(rounded) = rounded::compare(self.amounts, left, relation, right)
        {
            // Fractions are left to decide the ties, which they can while the amounts happen to be whole.
            let is_tie = || rounded.is_tie.clone();
            condition = Condition::any([
                Condition::all([is_tie(), condition]),
                Condition::all([is_tie().negated(), rounded.condition]),
            ]);
            doubt = Condition::any([Condition::all([is_tie(), doubt]), rounded.doubt]);
        }
        if may_be_undefined {
            return (condition, doubt);
        }
        // Other doubts are rare, and cost less to watch if nothing hides them.
        self.doubts.push(doubt);
        (condition, false.into())
    }
}
