//! Questions that the graph answers without rates.

use crnbench_property::{Property, Truth};

use crate::limit::Budget;
use crate::predicate::{Reader, cost};
use crate::{Error, Limit, State, StateSpace, Unsupported, WorkLimit};

/// The answer to a question about a state formula.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision {
    pub truth: Truth,
    /// The labels of a shortest firing sequence to a state that decides the question, if one does.
    pub witness: Option<Vec<String>>,
    /// Why the truth is unknown, if it is.
    pub limit: Option<Limit>,
}

impl StateSpace {
    /// EF: whether some reachable state satisfies the formula. If true, the witness leads to one.
    pub fn can_reach(&self, formula: &Property) -> Result<Decision, Error> {
        self.search(formula, true, |_| true)
    }

    /// AG: whether every reachable state satisfies it. If false, the witness leads to one that does not.
    pub fn always(&self, formula: &Property) -> Result<Decision, Error> {
        self.search(formula, false, |_| true)
    }

    /// Stable computation: whether every state of every bottom component satisfies it.
    /// If false, the witness leads to one that does not.
    pub fn stabilizes(&self, formula: &Property) -> Result<Decision, Error> {
        self.search(formula, false, |state| state.is_bottom())
    }

    /// For each state, whether it satisfies the formula.
    pub fn satisfying(&self, property: &Property) -> Result<Vec<bool>, Error> {
        let reader = Reader::new(self, property)?;
        if !property.formula.is_state_formula() {
            return Err(Unsupported::NotAStateFormula.into());
        }
        self.states().map(|state| Ok(reader.holds(&property.formula, state.index)?)).collect()
    }

    /// Looks for a state in which the formula has the truth `wanted`, which is then the answer.
    fn search(
        &self,
        property: &Property,
        wanted: bool,
        among: fn(&State) -> bool,
    ) -> Result<Decision, Error> {
        let reader = Reader::new(self, property)?;
        if !property.formula.is_state_formula() {
            return Err(Unsupported::NotAStateFormula.into());
        }
        let (mut budget, cost) = (Budget::new(WorkLimit::DEFAULT), cost(&property.formula));
        let unknown = |limit| Decision { truth: Truth::Unknown, witness: None, limit: Some(limit) };
        for state in self.states().filter(among) {
            if let Err(limit) = budget.spend(cost) {
                return Ok(unknown(limit));
            }
            if reader.holds(&property.formula, state.index)? == wanted {
                return Ok(Decision { truth: wanted.into(), witness: Some(state.witness()), limit: None });
            }
        }
        Ok(self.limit().map_or(Decision { truth: (!wanted).into(), witness: None, limit: None }, unknown))
    }
}
