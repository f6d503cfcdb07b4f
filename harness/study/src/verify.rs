//! The judge's part for verifiers: it hides which reaction is the faulty one, and checks each witness.

use anyhow::{Context, Result};
use crnbench_network::Network;
use crnbench_suite::{Evidence, Input, Reference};
use crnbench_techniques::Technique;
use crnbench_techniques::model_checking::{Answer, Conclusion};

use crate::disguise::Disguise;
use crate::outside::{Call, Status, Tool};
use crate::{Verdict, witness};

/// A verifier's answer about one network, with its witness in the network's own labels.
#[derive(Clone, Debug, PartialEq)]
pub struct Verification {
    pub answer: Answer,
    /// Why the witness does not check.
    pub objection: Option<String>,
    /// How an outside verifier's call went, with its words.
    said: Option<(Status, String)>,
}

/// Model-checks one network in place of the reference.
pub fn verify(
    verifier: &Technique,
    reference: &Reference,
    network: &Network,
    seed: u64,
) -> Result<Verification> {
    let checker = verifier.checker(reference).with_context(|| format!("{} is no verifier", verifier.id))?;
    Verification::new(reference, network, seed, |network| checker.check(network))
}

impl Verification {
    pub(crate) fn new(
        reference: &Reference,
        network: &Network,
        seed: u64,
        verifier: impl FnOnce(&Network) -> Answer,
    ) -> Result<Self> {
        let disguise = Disguise::new(network, seed)?;
        Ok(Self::checked(verifier(&disguise.network), reference, &disguise))
    }

    pub(crate) fn outside(
        tool: &Tool,
        reference: &Reference,
        network: &Network,
        seed: u64,
    ) -> Result<(Call, Self)> {
        let disguise = Disguise::new(network, seed)?;
        let (call, answer) = tool.verify(reference, &disguise.network, seed)?;
        let undecided =
            Answer { conclusion: Conclusion::RanOut, decided: Vec::new(), states: 0, unread: Vec::new() };
        let checked = Self::checked(answer.unwrap_or(undecided), reference, &disguise);
        let said = Some((call.status, call.detail.clone()));
        Ok((call, Self { said, ..checked }))
    }

    fn checked(mut answer: Answer, reference: &Reference, disguise: &Disguise) -> Self {
        let mut objection = None;
        if let Conclusion::Wrong(evidence) = &mut answer.conclusion {
            objection =
                witness::check(reference, &disguise.network, evidence).err().map(|why| format!("{why:#}"));
            if let Evidence::WrongOutput { firings, .. } = evidence {
                for label in firings {
                    *label = disguise.old_label(label).unwrap_or(label).to_owned();
                }
            }
        }
        Self { answer, objection, said: None }
    }

    pub fn verdict(&self) -> Verdict {
        match self.answer.conclusion {
            Conclusion::Wrong(_) if self.objection.is_some() => Verdict::Error,
            Conclusion::Wrong(_) => Verdict::Deterministic,
            Conclusion::RanOut => {
                self.said.as_ref().and_then(|(it, _)| it.verdict()).unwrap_or(Verdict::Unsupported)
            }
            Conclusion::Verified | Conclusion::NothingFound => Verdict::Survived,
        }
    }

    /// The test and the input of its witness.
    pub(crate) fn charge(&self) -> Option<(&str, &Input)> {
        match &self.answer.conclusion {
            Conclusion::Wrong(
                Evidence::WrongOutput { test, input, .. } | Evidence::Probability { test, input, .. },
            ) => Some((test, input)),
            _ => None,
        }
    }

    /// Of the reference, that is a false alarm.
    pub(crate) fn is_accusation(&self) -> bool {
        matches!(self.answer.conclusion, Conclusion::Wrong(_))
    }

    pub fn name(&self) -> &'static str {
        match self.answer.conclusion {
            Conclusion::Wrong(_) if self.objection.is_some() => "bad-witness",
            Conclusion::Wrong(_) => "wrong",
            Conclusion::RanOut => self.said.as_ref().map_or("ran-out", |(status, _)| status.name()),
            Conclusion::NothingFound => "nothing-found",
            Conclusion::Verified => "verified",
        }
    }

    /// The witness, or how far the verifier got.
    pub fn detail(&self) -> String {
        match (&self.answer.conclusion, &self.objection, &self.answer.decided[..]) {
            (Conclusion::Wrong(Evidence::Probability { test, input, .. }), why, _) if self.said.is_some() => {
                let claim = format!("from {input}, `{test}` is too likely to fail");
                why.as_ref().map_or(claim.clone(), |why| format!("it says that {claim}; but {why}"))
            }
            (Conclusion::Wrong(evidence), None, _) => evidence.to_string(),
            (Conclusion::Wrong(evidence), Some(why), _) => format!("it says that {evidence}; but {why}"),
            _ if let Some((_, words)) = &self.said => words.clone(),
            (_, _, []) => "no small input was decided".to_owned(),
            (_, _, decided @ [.., last]) => {
                let unread = match &self.answer.unread[..] {
                    [] => String::new(),
                    tests => format!("; tests of outputs not checked: {}", tests.join(", ")),
                };
                let count = decided.len();
                let rest = match self.answer.conclusion {
                    Conclusion::Verified => return format!("right on all {count} intended inputs{unread}"),
                    Conclusion::RanOut => "others exceed the budgets of states or work",
                    _ => "nothing is known beyond that bound",
                };
                format!("right on {count} small inputs, the largest {last}; {rest}{unread}")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crnbench_suite::{Corpus, Subject};

    use super::*;

    fn subject(id: &str) -> Subject {
        Corpus::BuiltIn.subject(id, None).unwrap()
    }

    #[test]
    fn a_witness_that_does_not_check_is_an_error() {
        let reference = subject("min").reference;
        let liar = |_: &Network| {
            let claim = r#"{"wrong-output": {"test": "minimum", "input": "X=1 Y=1", "firings": ["r1"]}}"#;
            let conclusion = Conclusion::Wrong(serde_json::from_str(claim).unwrap());
            Answer { conclusion, decided: Vec::new(), states: 0, unread: Vec::new() }
        };
        let found = Verification::new(&reference, &reference.network, 1, liar).unwrap();
        assert_eq!((found.verdict(), found.name()), (Verdict::Error, "bad-witness"));
    }
}
