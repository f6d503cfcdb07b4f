//! One outside technique on one subject, for its author to read: what `crnbench adapter` does.

use std::path::Path;

use anyhow::{Context, Error, Result};
use crnbench_corpus::{Fault, Reference, Subject};
use crnbench_judge::{
    DebuggingTests, Generation, PatchJudge, Repair, Settings, Verification, VerifierJudge, judge_repair,
    rank_of,
};
use crnbench_network::{Diff, Network};
use crnbench_records::{Class, REFERENCE, Role, VerifierAnswer};
use crnbench_technique::{Call, Technique};
use crnbench_techniques::OutsideProgram;
use itertools::Itertools;

use crate::TestSession;

pub struct AdapterCheck {
    pub network: String,
    pub call: Call,
    /// What the judge makes of the answer.
    pub judged: String,
    /// Whether the call failed, or its answer would count against the technique.
    pub has_problem: bool,
}

impl AdapterCheck {
    fn new(network: &str, call: Call, judged: String, has_problem: bool) -> Self {
        let judged = if call.answer.is_ok() { judged } else { call.detail().to_owned() };
        Self {
            network: network.to_owned(),
            has_problem: has_problem || call.status().is_failure(),
            call,
            judged,
        }
    }
}

/// Without `fault`, it takes the first functional one. A copy of each request goes to a folder in `requests`.
pub fn check_adapter(
    program: &OutsideProgram,
    subject: &Subject,
    fault: Option<&str>,
    settings: &Settings,
    requests: Option<&Path>,
) -> Result<Vec<AdapterCheck>> {
    let (reference, technique) = (&subject.reference, program.technique());
    let on = |network: &str| {
        program.keeping_requests(requests.map(|it| it.join(format!("{}-{network}", technique.id))))
    };
    if technique.role() == Role::Generator {
        return Ok(vec![check_generator(&on(REFERENCE), reference, settings)?]);
    }
    let is_functional = |it: &&Fault| subject.standing(it).class() == Class::Functional;
    let fault = match fault {
        Some(id) => subject.fault(id).map_err(Error::msg)?,
        None => (subject.live_faults().find(is_functional).or(subject.live_faults().next()))
            .with_context(|| format!("{} has no fault to try a {} on", subject.id, technique.role()))?,
    };
    let (id, faulty) = (fault.id.as_str(), fault.apply(&reference.network).map_err(Error::msg)?);
    if technique.role() == Role::Verifier {
        let judge = VerifierJudge::new(reference, settings.seed);
        let ask = |(id, network)| {
            let Verification { answer, detail, call, .. } = judge.verify(&on(id), network)?;
            let has_problem =
                answer == VerifierAnswer::BadWitness || id == REFERENCE && answer == VerifierAnswer::Wrong;
            Ok(AdapterCheck::new(id, call, format!("{answer}: {detail}"), has_problem))
        };
        return [(REFERENCE, &reference.network), (id, &faulty)].into_iter().map(ask).collect();
    }
    let (protocol, passes) =
        (settings.protocol(reference)?, || format!("{id} passes every test; choose another with --fault"));
    let (tests, technique) =
        (DebuggingTests::new(reference, true, reference.cases(settings.seed)?, &protocol)?, on(id));
    let (call, judged) = if technique.role() == Role::Localizer {
        let (ranking, call) = tests.localize(&faulty, &[&technique])?.with_context(passes)?.remove(0).split();
        let rank = ranking.and_then(|it| rank_of(&it, &reference.network, &faulty));
        (
            call,
            format!(
                "the fault ({}) has {}",
                fault.describe(),
                rank.map_or("no rank".to_owned(), |it| format!("rank {it}"))
            ),
        )
    } else {
        let (repairer, appraise) =
            (technique.repairer()?, |it: &Network| PatchJudge::new(reference, &protocol)?.appraise(it));
        let Repair { outcome, patched, failing, call, .. } =
            judge_repair(&tests, &faulty, repairer, repairer.usual_budget(), appraise)?;
        let outcome =
            if outcome.is_plausible() { outcome.to_string() } else { format!("{failing} cases still fail") };
        let patch = patched.map_or("no patch".to_owned(), |it| Diff::new(&faulty, &it).describe());
        (call.with_context(passes)?, format!("{outcome}: {patch}"))
    };
    Ok(vec![AdapterCheck::new(id, call, judged, false)])
}

fn check_generator(
    technique: &Technique,
    reference: &Reference,
    settings: &Settings,
) -> Result<AdapterCheck> {
    let (cases, call) = Generation::new(reference, settings)?.call(technique, None)?.split();
    let session = TestSession::new(reference, None, cases.unwrap_or_default(), settings)?;
    let results = session.run(&|_, _| ())?;
    let alarms = results.iter().filter(|it| !it.cell.passes()).collect_vec();
    let first = alarms
        .iter()
        .take(1)
        .map(|it| format!("; not {} on {}", it.case.test.property, it.case.input))
        .join("");
    let vacuous = session.notices.iter().take(1).map(|notice| format!("; {notice}")).join("");
    let judged = format!(
        "the reference passes {} of {} tests{first}{vacuous}",
        results.len() - alarms.len(),
        results.len()
    );
    Ok(AdapterCheck::new(REFERENCE, call, judged, !alarms.is_empty()))
}
