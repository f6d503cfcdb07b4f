//! Calls verifiers. It hides which reaction is the faulty one, and checks each witness.

use anyhow::{Context, Result};
use crnbench_corpus::{Evidence, Reference};
use crnbench_exact::bounded::{Conclusion, Expectations, Limits, Witness};
use crnbench_network::{Input, Model};
use crnbench_records::{Observes, Verdict, VerifierAnswer};
use crnbench_technique::{Call, Services, Technique, VerifierInput, VerifierReport};

use crate::renaming::Renaming;
use crate::witness;

pub struct VerifierJudge<'a> {
    reference: &'a Reference,
    expectations: Expectations,
    seed: u64,
}

/// A verifier's answer about one network, after the judge has checked it.
#[derive(Clone, Debug)]
pub struct Verification {
    pub answer: VerifierAnswer,
    /// The witness in the network's own labels, or how far the verifier got.
    pub detail: String,
    /// The test and the input of the witness.
    witness_case: Option<(String, Input)>,
    pub call: Call,
}

impl<'a> VerifierJudge<'a> {
    pub fn new(reference: &'a Reference, seed: u64) -> Result<Self> {
        Ok(Self { reference, expectations: reference.expectations(Limits::VERIFIER)?, seed })
    }

    pub fn verify(&self, technique: &Technique, network: &Model) -> Result<Verification> {
        let renaming = Renaming::new(network, self.seed)?;
        let mut subject = Reference { network: renaming.network.clone(), ..self.reference.clone() };
        // A test of other species would describe the reference's reactions.
        subject.specification.tests.retain(|(_, test)| test.observes == Observes::Outputs);
        let verify = |services: &Services| {
            let input = VerifierInput {
                subject: &subject,
                expectations: &self.expectations,
                seed: self.seed,
                services,
            };
            technique.verifier()?.verify(&input)
        };
        let (report, call) = Call::make(None, verify).context(technique.id.clone())?.split();
        let (answer, detail) = match report {
            Some(VerifierReport { conclusion, bound }) => match conclusion {
                Conclusion::Wrong(witness) => return Ok(self.check(witness, &renaming, call)),
                Conclusion::Verified => (VerifierAnswer::Verified, bound),
                Conclusion::NothingFound => (VerifierAnswer::NothingFound, bound),
                Conclusion::RanOut => (VerifierAnswer::RanOut, bound),
            },
            None => (
                VerifierAnswer::without_answer(call.status()).unwrap_or(VerifierAnswer::RanOut),
                call.detail().to_owned(),
            ),
        };
        Ok(Verification { answer, detail, witness_case: None, call })
    }

    fn check(&self, mut witness: Witness, renaming: &Renaming, call: Call) -> Verification {
        let objection = witness::check(self.reference, &renaming.network, &witness.clone().into()).err();
        if let Witness::Firings { firings, .. } = &mut witness {
            firings
                .iter_mut()
                .for_each(|label| *label = renaming.old_label(label).unwrap_or(label).to_owned());
        }
        let (Witness::Firings { test, input, .. } | Witness::Probability { test, input, .. }) =
            witness.clone();
        let claim = match witness {
            Witness::Probability { reference: [0.0, 1.0], .. } => {
                format!("from {input}, `{test}` is too likely to fail")
            }
            _ => Evidence::from(witness).to_string(),
        };
        let (answer, detail) = match objection {
            Some(why) => (VerifierAnswer::BadWitness, format!("it says that {claim}; but {why:#}")),
            None => (VerifierAnswer::Wrong, claim),
        };
        Verification { answer, detail, witness_case: Some((test, input)), call }
    }
}

impl Verification {
    /// If a verifier calls the correct network wrong, that is a false alarm. The same test and input then earn it
    /// nothing on a fault.
    pub fn verdict(&self, on_reference: &Self) -> Verdict {
        match self.answer {
            VerifierAnswer::Wrong if self.witness_case == on_reference.witness_case => Verdict::Unconfirmed,
            answer => answer.verdict(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use crnbench_corpus::Corpus;
    use crnbench_technique::{Method, Verifier};

    use super::*;

    struct Liar;

    impl Verifier for Liar {
        fn verify(&self, input: &VerifierInput) -> Result<VerifierReport> {
            let (test, firings) = ("minimum".to_owned(), vec!["r1".to_owned()]);
            let input = Input::parse("X=1 Y=1", &input.subject.network).unwrap();
            Ok(VerifierReport {
                conclusion: Conclusion::Wrong(Witness::Firings { test, input, firings }),
                bound: String::new(),
            })
        }
    }

    #[test]
    fn a_witness_that_does_not_check_is_an_error() {
        let reference = Corpus::BuiltIn.subject("min", None).unwrap().reference;
        let liar = Technique::built_in("liar", "", Method::Verifier(Arc::new(Liar)));
        let found = VerifierJudge::new(&reference, 1).unwrap().verify(&liar, &reference.network).unwrap();
        assert_eq!((found.answer, found.answer.verdict()), (VerifierAnswer::BadWitness, Verdict::Error));
    }
}
