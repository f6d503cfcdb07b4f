//! Tries outside techniques on one subject, for their authors to read.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use crnbench_analysis::{Table, row};
use crnbench_corpus::{Fault, Reference, Subject};
use crnbench_judge::{
    BudgetedSuite, DebuggingTests, FaultyParts, Generation, PatchJudge, Settings, VerifierJudge, judge_repair,
};
use crnbench_network::{Diff, Model};
use crnbench_records::{Class, REFERENCE, Role, VerifierAnswer};
use crnbench_study::Choices;
use crnbench_technique::{Call, Cost, QueryTally, Technique, Transcript};
use crnbench_techniques::OutsideProgram;
use itertools::{Itertools, chain};

use crate::test_session::TestSession;
use crate::{Harness, Output, working_folder};

/// One call of an outside program.
struct JudgedCall {
    network: String,
    call: Call,
    /// What the judge makes of the answer.
    judged: String,
    /// The answer would count against the technique.
    is_wrong: bool,
}

impl Harness<'_> {
    /// Calls each outside technique of a study once. A copy of each request goes to the new folder `requests`.
    pub fn try_adapters(
        &self,
        study: &str,
        choices: Choices,
        fault: Option<&str>,
        requests: Option<&Path>,
    ) -> Result<Output> {
        let plan = self.plan(study, choices)?;
        ensure!(
            !plan.programs.is_empty(),
            "the study has no tool of yours to try; give a study file that declares one under the key `outside`"
        );
        if let Some(folder) = requests {
            ensure!(!folder.exists(), "{} exists; choose a new folder", folder.display());
        }
        // With one reaction there is nothing to localize.
        let size = |reactions: usize| (reactions < 2, reactions);
        let networks =
            plan.subject_names().filter_map(|name| self.corpus.subject(name, working_folder()).ok());
        let mut subject = networks
            .min_by_key(|it| size(it.reference.network.reactions().len()))
            .context("outside techniques take reaction networks, and the study has none")?;
        plan.settings().propensity.into_iter().for_each(|it| subject.set_propensity(it));
        let columns = [
            "technique",
            "role",
            "subject",
            "network",
            "outcome",
            "seconds",
            "detail",
            "queries",
            "events",
            "evaluations",
        ];
        let (mut table, mut has_problem) = (Table::new(columns), false);
        for program in &plan.programs {
            let technique = program.technique();
            for JudgedCall { network, call, judged, is_wrong } in
                call_program(program, &subject, fault, plan.settings(), requests)?
            {
                let log = call.log().trim_end().replace(|c: char| c.is_control() && c != '\n', " ");
                let log = if call.status().is_failure() { Transcript::abridged(&log) } else { log };
                if !log.is_empty() {
                    self.reporter.notice(&format!("{} on {network} wrote:\n{log}\n", technique.id));
                }
                let seconds = call.transcript.as_ref().map(|it| (it.seconds * 100.0).round() / 100.0);
                let (id, role, status) = (&technique.id, technique.role().name(), call.status());
                let detail = if call.answer.is_ok() { &judged } else { call.detail() };
                let tally = call.transcript.as_ref().and_then(|it| it.queries.as_ref());
                let (asked, cost) = (tally.map(describe).unwrap_or_default(), tally.map(|it| &it.cost));
                let (events, evaluations) = (cost.map(|it| it.events), cost.map(Cost::evaluations));
                table.rows.push(row![
                    id,
                    role,
                    &subject.id,
                    network,
                    status.name(),
                    seconds,
                    detail,
                    asked,
                    events,
                    evaluations
                ]);
                has_problem |= is_wrong || status.is_failure();
            }
        }
        Ok(Output::new(table).finding_if(has_problem))
    }
}

fn describe(tally: &QueryTally) -> String {
    let QueryTally { runs, verdicts, fired, refused, .. } = *tally;
    let counts = [("runs", runs), ("verdicts", verdicts), ("fired", fired), ("refused", refused)];
    counts.iter().filter(|(_, count)| *count > 0).map(|(kind, count)| format!("{kind}: {count}")).join(", ")
}

/// Without `fault`, it takes the first functional one.
fn call_program(
    program: &OutsideProgram,
    subject: &Subject,
    fault: Option<&str>,
    settings: &Settings,
    requests: Option<&Path>,
) -> Result<Vec<JudgedCall>> {
    let (reference, technique) = (&subject.reference, program.technique());
    let on = |network: &str| {
        program.keeping_requests(requests.map(|it| it.join(format!("{}-{network}", technique.id))))
    };
    if technique.role() == Role::Generator {
        return Ok(vec![call_generator(&on(REFERENCE), reference, settings)?]);
    }
    let is_functional = |it: &&Fault| subject.class_status(it).class() == Class::Functional;
    let fault = match fault {
        Some(id) => subject.fault(id)?,
        None => (subject.live_faults().find(is_functional).or(subject.live_faults().next()))
            .with_context(|| format!("{} has no fault to try a {} on", subject.id, technique.role()))?,
    };
    let (id, faulty) = (fault.id.as_str(), fault.apply(&reference.network)?);
    if technique.role() == Role::Verifier {
        let judge = VerifierJudge::new(reference, settings.seed)?;
        let ask = |(id, network): (&str, _)| {
            let crnbench_judge::Verification { answer, detail, call, .. } = judge.verify(&on(id), network)?;
            let is_wrong =
                answer == VerifierAnswer::BadWitness || id == REFERENCE && answer == VerifierAnswer::Wrong;
            Ok(JudgedCall { network: id.to_owned(), call, judged: format!("{answer}: {detail}"), is_wrong })
        };
        return [(REFERENCE, &reference.network), (id, &faulty)].into_iter().map(ask).collect();
    }
    let (protocol, passes) =
        (settings.protocol(reference)?, || format!("{id} passes every test; choose another with --fault"));
    let (tests, technique) =
        (DebuggingTests::new(reference, true, reference.cases(settings.seed)?, &protocol)?, on(id));
    let (call, judged) = if technique.role() == Role::Localizer {
        let (ranking, call) = tests.localize(&faulty, &[&technique])?.with_context(passes)?.remove(0).split();
        let rank = ranking.and_then(|it| FaultyParts::new(reference, &faulty).rank_in(&it));
        let rank = rank.map_or("no rank".to_owned(), |it| format!("rank {it}"));
        (call, format!("the fault ({}) has {rank}", fault.describe()))
    } else {
        let (repairer, appraise) =
            (technique.repairer()?, |it: &Model| PatchJudge::new(reference, &protocol).appraise(it));
        let crnbench_judge::Repair { outcome, patched, failing, call, .. } =
            judge_repair(&tests, &faulty, repairer, repairer.usual_budget(), appraise)?;
        let outcome =
            if outcome.is_plausible() { outcome.to_string() } else { format!("{failing} cases still fail") };
        let patch = patched.map_or("no patch".to_owned(), |it| Diff::new(&faulty, &it).describe());
        (call.with_context(passes)?, format!("{outcome}: {patch}"))
    };
    Ok(vec![JudgedCall { network: id.to_owned(), call, judged, is_wrong: false }])
}

fn call_generator(technique: &Technique, reference: &Reference, settings: &Settings) -> Result<JudgedCall> {
    let (suite, call) = Generation::new(reference, settings)?.call(technique, None)?.split();
    let BudgetedSuite { cases, cut, .. } = suite.unwrap_or_default();
    let session = TestSession::new(reference, None, cases, settings)?;
    let results = session.run(&|_, _| ())?;
    let (passed, all) = (results.iter().filter(|it| it.cell.passes()).count(), results.len());
    let first = results.iter().find(|it| !it.cell.passes()).map(|it| it.case);
    let first = first.map(|case| format!("not {} on {}", case.test.property, case.input));
    let count = format!("the reference passes {passed} of {all} tests");
    let cut = (cut > 0).then(|| format!("{cut} were dropped or shortened to keep to the budget"));
    let judged = chain!([&count], &first, &cut, session.notices.first()).join("; ");
    Ok(JudgedCall { network: REFERENCE.to_owned(), call, judged, is_wrong: passed < all })
}
