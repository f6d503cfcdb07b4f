//! The review of a reaction system's properties and faults.

use anyhow::Result;
use crnbench_judge::Flaw;
use crnbench_reaction_system::{CheckLimits, Claim, CtlEngine, Fault, Satisfaction, Subject};
use itertools::Itertools;

pub(crate) fn review(subject: &Subject) -> Result<Vec<Flaw>> {
    let (system, mut flaws) = (&subject.reference, Vec::new());
    if system.properties.is_empty() {
        flaws.push(Flaw::of_reference(
            "it has no oracle: its model has no property",
            "add `ctl` or `ltl` lines",
        ));
    }
    for property in &system.properties {
        let answer = system.check(property, CtlEngine::Auto, CheckLimits::for_system(system))?;
        let is_bounded = answer.verdict == Satisfaction::Unknown
            && property.claim() == Claim::EveryPath
            && !answer.gave_up;
        if answer.verdict != Satisfaction::True && !is_bounded {
            let problem = format!("`{}` is {}", property.name, answer.verdict.name());
            flaws.push(Flaw::of_reference(problem, "`crnbench rs check` on its model shows why"));
        }
    }
    let reactions = |fault: &&Fault| fault.apply(system).map(|it| it.reactions).unwrap_or_default();
    flaws.extend(subject.live_faults().duplicates_by(reactions).map(|it| Flaw {
        fault: it.id.clone(),
        problem: "it repeats an earlier fault".to_owned(),
        remedy: "give it a `retired:` reason in faults.yaml",
    }));
    Ok(flaws)
}
