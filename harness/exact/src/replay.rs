//! Checking a witness. It shares nothing with the search that found it.

use crnbench_network::{Count, Model, NotMassAction};

/// Why a firing sequence is not one of the network's. Steps count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error(transparent)]
    NotMassAction(#[from] NotMassAction),
    #[error("step {step}: the network has no reaction `{label}`")]
    UnknownReaction { step: usize, label: String },
    #[error("step {step}: `{label}` cannot fire")]
    Disabled { step: usize, label: String },
    #[error("step {step}: `{label}` takes a count above 1e15")]
    Overflow { step: usize, label: String },
}

/// The count of each species after the reactions with these labels have fired in turn.
///
/// # Panics
/// Unless `initial` has one count for each species.
pub fn replay(
    network: &Model,
    initial: &[Count],
    labels: impl IntoIterator<Item = impl AsRef<str>>,
) -> Result<Vec<u64>, ReplayError> {
    assert_eq!(initial.len(), network.species_ids().len(), "one initial count for each species");
    let network = network.mass_action()?;
    let mut counts: Vec<u64> = initial.iter().map(|count| count.get()).collect();
    for (step, label) in (1..).zip(labels) {
        let label = label.as_ref().to_owned();
        let Some(reaction) = network.find_reaction(&label).map(|index| network.reaction(index)) else {
            return Err(ReplayError::UnknownReaction { step, label });
        };
        let lacks = reaction.reactants.iter().any(|(id, copies)| counts[id.index()] < copies.into());
        if lacks || reaction.law.is_zero() {
            return Err(ReplayError::Disabled { step, label });
        }
        for (id, copies) in reaction.reactants.iter().filter(|(id, _)| !network.species(*id).constant) {
            counts[id.index()] -= u64::from(copies);
        }
        for (id, copies) in reaction.products.iter().filter(|(id, _)| !network.species(*id).constant) {
            counts[id.index()] += u64::from(copies);
            if counts[id.index()] > Count::MAX.get() {
                return Err(ReplayError::Overflow { step, label });
            }
        }
    }
    Ok(counts)
}
