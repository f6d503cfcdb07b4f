//! Localization and repair as jobs of a study.

use anyhow::{Context, Error, Result};
use crnbench_network::text::reaction_line;
use crnbench_network::{Digest, Edit, Network, Reaction};
use crnbench_suite::{Fault, Subject, generate_faults};
use crnbench_techniques::Technique;
use crnbench_techniques::debugging::{Budget, LOCALIZERS, REPAIRERS};
use itertools::{Itertools, iproduct};

use super::design::{Experiment, Faults};
use super::{Appraisal, Appraiser, Clinic, Ranked, Repair};
use crate::classify::functional_faults;
use crate::evaluate::Clerk;
use crate::jobs::{Job, Piece};
use crate::outside::{Role, Status};
use crate::records::{RANKINGS, REPAIRS, measured};
use crate::{Plan, Settings, cases_of};

/// The tests that localizers are given, by name and technique.
const TEST_SETS: [(&str, &[&str]); 2] =
    [("specification", &["specification"]), ("with-invariants", &["specification", "invariants"])];

pub(crate) fn conduct(plan: &Plan, subject: &Subject, clerk: &Clerk) -> Result<()> {
    let (faults, mut appraiser) = (subject.live_faults().count(), None);
    let ranked = clerk.pending((0..faults).map(|fault| (Job::Localize { fault }, fault)));
    if !ranked.is_empty() {
        let clinics: Vec<_> =
            TEST_SETS.iter().map(|(_, ids)| clinic(subject, ids, &plan.settings)).try_collect()?;
        let counted = subject.live_faults().filter(|fault| subject.standing(fault).counts()).collect_vec();
        clerk.each(ranked, |at, piece| {
            counted.get(at).map_or(Ok(()), |it| localize(plan, subject, it, &clinics, piece))
        })?;
    }
    for (number, experiment) in plan.debugging.repair.iter().enumerate() {
        for repeat in 0..experiment.seeds.unwrap_or(1) {
            let places = iproduct!(0..experiment.methods.len(), 0..experiment.most_faults(faults));
            let jobs = clerk.pending(places.map(|(method, fault)| {
                (Job::Repair { experiment: number, repeat, method, fault }, (method, fault))
            }));
            if jobs.is_empty() {
                continue;
            }
            let appraiser = match &mut appraiser {
                Some(made) => &*made,
                none => none.insert(Appraiser::new(
                    &subject.reference,
                    &plan.settings.protocol(&subject.reference)?,
                )?),
            };
            let (settings, faults) = (
                experiment.settings(&plan.settings, repeat)?,
                to_repair(experiment, subject, &plan.settings)?,
            );
            let attempts = Attempts {
                plan,
                subject,
                experiment,
                appraiser,
                clinic: specification_clinic(subject, &settings)?,
                seed: settings.seed,
            };
            clerk.each(jobs, |(method, at), piece| {
                faults.get(at).map_or(Ok(()), |it| attempts.make(&experiment.methods[method], it, piece))
            })?;
        }
    }
    Ok(())
}

pub(crate) fn specification_clinic<'a>(subject: &'a Subject, settings: &Settings) -> Result<Clinic<'a>> {
    clinic(subject, &["specification"], settings)
}

fn clinic<'a>(subject: &'a Subject, techniques: &[&str], settings: &Settings) -> Result<Clinic<'a>> {
    let techniques: Vec<_> = techniques.iter().map(|id| Technique::named(id)).try_collect()?;
    let reference = &subject.reference;
    Clinic::new(reference, true, cases_of(reference, &techniques, settings)?, &settings.protocol(reference)?)
}

/// The places of the reactions that differ from the reference's. With none, a reaction is missing.
fn guilty(reference: &Network, faulty: &Network) -> Vec<usize> {
    let differs = |own: &Reaction| {
        let sound =
            reference.find_reaction(&own.label).map(|at| reaction_line(reference, reference.reaction(at)));
        sound != Some(reaction_line(faulty, own))
    };
    faulty.reactions().positions(differs).collect()
}

/// The best rank of a faulty reaction, or of the missing one, if it is ranked at all. Ties count against it.
pub(crate) fn rank_of(ranking: &[Ranked], reference: &Network, faulty: &Network) -> Option<usize> {
    let guilty = guilty(reference, faulty);
    let is_guilty = |it: &&Ranked| it.reaction.map_or(guilty.is_empty(), |at| guilty.contains(&at));
    let score = ranking.iter().find(is_guilty)?.score;
    Some(1 + ranking.iter().filter(|it| !is_guilty(it) && it.score >= score).count())
}

fn localize(
    plan: &Plan,
    subject: &Subject,
    fault: &Fault,
    clinics: &[Clinic],
    piece: &mut Piece,
) -> Result<()> {
    let reference = &subject.reference.network;
    let faulty = fault.apply(reference).map_err(Error::msg)?;
    let kind = if guilty(reference, &faulty).is_empty() { "missing" } else { "wrong" };
    for (group, ((tests, _), clinic)) in TEST_SETS.iter().zip(clinics).enumerate() {
        let record = |piece: &mut Piece, method: &str, ranking: Option<&Vec<Ranked>>, status: Status| {
            let rank = ranking.and_then(|it| rank_of(it, reference, &faulty)).iter().join("");
            let reactions = faulty.reactions().len();
            piece.push(
                RANKINGS,
                group,
                &[tests, &method, &fault.id, &kind, &ranking.is_some(), &reactions, &rank, &status.name()],
            );
        };
        let rankings = clinic.localize(&faulty, &LOCALIZERS.iter().collect_vec())?;
        for (at, localizer) in LOCALIZERS.iter().enumerate() {
            record(piece, localizer.id, rankings.as_ref().map(|all| &all[at]), Status::Ok);
        }
        // All localizers are scored on the same faults.
        for tool in plan.tools.iter().filter(|it| it.role == Role::Localizer) {
            let (call, ranking) =
                rankings.as_ref().map_or(Ok(None), |_| clinic.localize_outside(&faulty, tool))?.unzip();
            call.iter()
                .for_each(|it| it.record(piece, tool, &subject.id, plan.settings.seed, &fault.id, tests));
            record(piece, &tool.id, ranking.as_ref(), call.map_or(Status::Ok, |it| it.status));
        }
    }
    Ok(())
}

fn to_repair(experiment: &Experiment, subject: &Subject, settings: &Settings) -> Result<Vec<Fault>> {
    match experiment.faults {
        Faults::Functional => functional_faults(subject, experiment.most_faults(usize::MAX), settings.seed),
        Faults::TwoEdit => two_edit_faults(subject, experiment.most_faults(0), settings),
    }
}

/// What the repairs of one experiment and seed share.
struct Attempts<'a> {
    plan: &'a Plan,
    subject: &'a Subject,
    experiment: &'a Experiment,
    appraiser: &'a Appraiser<'a>,
    clinic: Clinic<'a>,
    seed: u64,
}

impl Attempts<'_> {
    fn make(&self, method: &str, fault: &Fault, piece: &mut Piece) -> Result<()> {
        let (faulty, name) =
            (fault.apply(&self.subject.reference.network).map_err(Error::msg)?, &self.experiment.name);
        let built_in = REPAIRERS.iter().find(|it| it.id == method);
        let usual = built_in.unwrap_or(&REPAIRERS[0]).usual_budget();
        let budget = Budget { evaluations: self.experiment.budget.unwrap_or(usual.evaluations), ..usual };
        let (status, Repair { patch, failing, cost, .. }) = match built_in {
            Some(repairer) => (Status::Ok, self.clinic.repair(&faulty, repairer, budget)?),
            None => {
                let tool = self.plan.tools.iter().find(|it| it.id == method).context("no such repairer")?;
                let (call, repair) = self.clinic.repair_outside(&faulty, tool, budget.evaluations)?;
                call.iter()
                    .for_each(|it| it.record(piece, tool, &self.subject.id, self.seed, &fault.id, name));
                (call.map_or(Status::Ok, |it| it.status), repair)
            }
        };
        let outcome = match failing {
            _ if status != Status::Ok => status.name(),
            // A network that passes as it is has not been repaired, whatever the held-out tests say.
            0 if patch.is_empty() => "unnoticed",
            0 => Appraisal::name(&self.appraiser.appraise(&patch.apply(&faulty)?)?),
            _ => "none",
        };
        // An edit that still fails tests is no patch, and nobody counts what an outside program tries.
        let patch = if failing == 0 { patch.describe(&faulty) } else { String::new() };
        let [evaluations, events] =
            [cost.evaluations, cost.events].map(|it| measured(built_in.is_some(), it));
        piece.push(
            REPAIRS,
            0,
            &[
                name,
                &method,
                &self.seed,
                &fault.id,
                &fault.describe(),
                &outcome,
                &evaluations,
                &events,
                &patch,
            ],
        );
        Ok(())
    }
}

/// Pairs of edits of different reactions, each of which fails a test alone, and which fail one together.
fn two_edit_faults(subject: &Subject, count: usize, settings: &Settings) -> Result<Vec<Fault>> {
    let (reference, clinic) = (&subject.reference.network, specification_clinic(subject, settings)?);
    let fails =
        |fault: &Fault| fault.apply(reference).map_or(Ok(false), |it| anyhow::Ok(clinic.failing(&it)? > 0));
    let singles = generate_faults(reference, &[], 6 * count, settings.seed.wrapping_add(1)).into_iter();
    let singles = singles
        .sorted_by_cached_key(|it| Digest::new("pairing").number(settings.seed).text(&it.describe()).bytes());
    let (mut faults, mut waiting) = (Vec::new(), Vec::<Edit>::new());
    for single in singles {
        if faults.len() == count || !fails(&single)? {
            continue;
        }
        let second = &single.edits[0];
        // Two edits of one reaction often come to a single edit.
        let Some(at) =
            waiting.iter().position(|first| first.target().is_none() || first.target() != second.target())
        else {
            waiting.push(second.clone());
            continue;
        };
        let pair = Fault {
            id: format!("pair-{}", faults.len() + 1),
            edits: vec![waiting.remove(at), second.clone()],
            ..single
        };
        faults.extend(fails(&pair)?.then_some(pair));
    }
    Ok(faults)
}
