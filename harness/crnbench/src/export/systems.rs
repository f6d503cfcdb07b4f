//! Checks out reaction systems. SBML cannot hold them, and their contexts stand in for inputs.

use anyhow::Result;
use crnbench_base::{Source, unknown};
use crnbench_judge::SystemJudge;
use crnbench_reaction_system::{CheckLimits, Claim, CtlEngine, Property, Subject, System};

use super::checkout::{Checkout, Exportable, ModelChoice, live_fault, reference_and_faults};
use super::documents::{self, About, FORMAT, Test, Tests, Trigger, Witness};
use crate::rs::path::contexts;

pub(super) struct SystemSubject<'a> {
    subject: &'a Subject,
    /// The subject's model file.
    source: Source,
    judge: SystemJudge<'a>,
}

impl<'a> SystemSubject<'a> {
    pub(super) fn new(subject: &'a Subject, source: Source) -> Result<Self> {
        Ok(Self { subject, source, judge: SystemJudge::new(&subject.reference)? })
    }

    fn trigger(&self, fault: &str, property: &Property, faulty: &System) -> Result<Trigger> {
        let path = faulty.check(property, CtlEngine::Auto, CheckLimits::for_system(faulty))?.path;
        let path = path.filter(|it| !it.edges.is_empty());
        let [fails, passes] = self.commands_in_folder(&self.subject.id, fault, &property.name)?;
        Ok(Trigger {
            format: FORMAT,
            test: property.name.clone(),
            property: property.text.clone(),
            input: None,
            follow_up: None,
            until: None,
            witness: Witness::ModelChecking {
                contexts: path.as_ref().map(|it| contexts(faulty, it)),
                repeats_from: path.and_then(|it| Some(it.lasso? + 1)),
            },
            fails,
            passes,
        })
    }
}

impl Exportable for SystemSubject<'_> {
    fn models(&self) -> Vec<(ModelChoice, Option<&str>)> {
        reference_and_faults(&self.subject.faults)
    }

    fn checkout(&self, choice: &ModelChoice) -> Result<Checkout> {
        let Subject { id, header, reference, faults, .. } = self.subject;
        let (mut about, mut trigger) = (About::reference(id, "reaction-system", header), None);
        let model = match choice {
            ModelChoice::Reference => reference.clone(),
            ModelChoice::Variant(id) => return Err(unknown("variant", id, []).into()),
            ModelChoice::Fault(id) => {
                let fault = live_fault(faults, id)?;
                let faulty = fault.apply(reference)?;
                let (class, _, broken) = self.judge.classify(&faulty)?;
                about = about.of_fault(fault, class.name());
                if let Some(property) = reference.properties.iter().find(|it| Some(&*it.name) == broken) {
                    let caveat = match property.claim() {
                        Claim::EveryPath => {
                            "; on the reference, a search of bounded depth may only answer `unknown`"
                        }
                        _ => "",
                    };
                    about.evidence = Some(format!("`{}` is false{caveat}", property.name));
                    trigger = Some(self.trigger(id, property, &faulty)?);
                }
                faulty
            }
        };
        let test = |it: &Property| Test {
            id: it.name.clone(),
            kind: it.logic(),
            observes: None,
            guard: (it.claim() == Claim::EveryPath).then(|| "on every path".to_owned()),
            property: it.text.clone(),
        };
        let tests = reference.properties.iter().map(test).collect();
        let files = vec![
            ("model.rsys", model.to_text(&self.source)?),
            ("reference.rsys", reference.to_text(&self.source)?),
            (
                documents::TESTS,
                documents::render(&Tests { format: FORMAT, until: None, outputs: None, tests })?,
            ),
        ];
        Ok(Checkout { about, trigger, files })
    }

    fn replay_command(&self, _: &str, _: &str, test: &str, stem: &str) -> Vec<String> {
        ["crnbench", "rs", "check", &format!("{stem}.rsys"), "--property", test].map(str::to_owned).into()
    }
}
