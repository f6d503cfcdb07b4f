//! Proves the tests `G(p)` and `FG(p)` for every intended input, as `docs/methods/all-inputs.md` describes.

use anyhow::{Result, ensure};
use crnbench_exact::bounded::{Conclusion, Exact, OutputTest, Scope};
use crnbench_prover::{Error, Finding, decide};
use crnbench_technique::{NoAnswer, Verifier, VerifierInput, VerifierReport};

pub(crate) struct AllInputs;

impl Verifier for AllInputs {
    fn verify(&self, input: &VerifierInput) -> Result<VerifierReport> {
        let VerifierInput { subject, expectations, certain, services, .. } = *input;
        ensure!(subject.network.is_petri_net(), NoAnswer::unsupported(Error::NotPetriNet));
        let (mut tests, others): (Vec<_>, Vec<_>) =
            subject.output_tests().into_iter().partition(|it| !it.requirements().is_empty());
        // A correct network may break a test that is not certain, so only the certain ones can show a fault.
        let is_certain = |test: &OutputTest| certain.contains(&test.id);
        // Tests `G(p)` are quicker to decide.
        tests.sort_by_cached_key(|it| (!is_certain(it), it.requirements()[0].scope == Scope::Bottom));
        let mut obstacle = if tests.is_empty() {
            Some("the subject has no test G(p) or FG(p) of outputs".to_owned())
        } else if !subject.stable && !others.is_empty() {
            Some("the subject is not stable, and some of its tests of outputs have another form".to_owned())
        } else {
            None
        };
        let can_be_proved = obstacle.is_none();
        let mut certificates = Vec::new();
        for test in &tests {
            if obstacle.is_some() && !is_certain(test) {
                break;
            }
            let why = match decide(&subject.network, &subject.domain, test, &services.explorer) {
                Finding::Proved(found) => {
                    certificates.push((test.id.clone(), found));
                    continue;
                }
                Finding::Broken(witness) if is_certain(test) => return Ok(VerifierReport::Wrong(witness)),
                Finding::Broken(_) => {
                    "some order of firings breaks it, as may happen to a correct network".to_owned()
                }
                Finding::Undecided(why) => why.to_string(),
            };
            obstacle.get_or_insert(format!("`{}` is not proved: {why}", test.id));
        }
        // A certificate ignores rates, and a small input may show that the network is too slow, or wrong
        // by a test that is not certain on larger ones.
        if can_be_proved {
            let answer = expectations.check(&subject.network, &services.explorer, &Exact)?;
            if let Conclusion::Wrong(witness) = answer.conclusion {
                return Ok(VerifierReport::Wrong(witness));
            }
        }
        Ok(obstacle.map_or(VerifierReport::Proved(certificates), VerifierReport::Unknown))
    }
}
