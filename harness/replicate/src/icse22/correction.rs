//! Repairs to the package's data, made in memory.

use std::str::FromStr;

use crnbench_base::{Unknown, unknown};
use crnbench_network::{Edit, Rate};

use super::PublishedSubject;
use crate::PublishedInput;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Correction {
    /// Min's specification inputs set X1 and X2, where its models have X and Y.
    MinInputs,
    /// The inputs of EcoliGlycolysis spell two `cpd` species `cdp`.
    GlycolysisSpecies,
    /// The mutants of MolecularWatchdogTimer and PredatorPrey have every rate at 1, unlike their golden models.
    MutantRates,
}

impl Correction {
    pub const ALL: [Self; 3] = [Self::MinInputs, Self::GlycolysisSpecies, Self::MutantRates];

    pub fn name(self) -> &'static str {
        match self {
            Self::MinInputs => "min-inputs",
            Self::GlycolysisSpecies => "glycolysis-species",
            Self::MutantRates => "mutant-rates",
        }
    }

    /// Leaves a subject without the defect as it is.
    pub fn apply(self, subject: &mut PublishedSubject) {
        match (self, subject.name) {
            (Self::MinInputs, "Min") => rename(subject, |name| name.replace("X1", "X").replace("X2", "Y")),
            (Self::GlycolysisSpecies, "EcoliGlycolysis") => {
                rename(subject, |name| name.replace("cdp", "cpd"))
            }
            (Self::MutantRates, _) => restore_rates(subject),
            _ => {}
        }
    }
}

impl FromStr for Correction {
    type Err = Unknown;

    fn from_str(name: &str) -> Result<Self, Unknown> {
        (Self::ALL.into_iter().find(|known| known.name() == name))
            .ok_or_else(|| unknown("correction", name, Self::ALL.map(Self::name)))
    }
}

fn rename(subject: &mut PublishedSubject, mend: fn(&str) -> String) {
    let cases = subject.specifications.iter_mut().flat_map(|test| &mut test.cases);
    let tested = cases.flat_map(|case| std::iter::once(&mut case.source).chain(&mut case.follow_up));
    for input in tested.chain(&mut subject.inputs) {
        *input = input.iter().map(|(name, count)| (mend(name), *count)).collect::<PublishedInput>();
    }
}

/// An added reaction has no rate to go back to, and stays at 1.
fn restore_rates(subject: &mut PublishedSubject) {
    for network in subject.mutants.iter_mut().map(|mutant| &mut mutant.network) {
        if network.reactions().any(|reaction| reaction.law.rate() != Some(Rate::ONE)) {
            continue;
        }
        for golden in subject.golden.reactions() {
            if let (Some(_), Some(rate)) = (network.find_reaction(&golden.label), golden.law.rate()) {
                let edit = Edit::ScaleRate { label: golden.label.clone(), factor: rate.get() };
                edit.apply(network).expect("1 times a valid rate is a valid rate");
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::icse22::subject::tests::doubling;

    #[test]
    fn rates_return_to_the_golden_ones_once_and_an_added_reaction_keeps_its_own() {
        let mut subject = doubling();
        Correction::MutantRates.apply(&mut subject);
        Correction::MutantRates.apply(&mut subject);
        let rates = subject.mutants[1].network.reactions().map(|reaction| reaction.law.rate().unwrap().get());
        assert_eq!(rates.collect::<Vec<_>>(), [0.5, 1.0]);
    }
}
