//! The localizer that searches for patches, and suspects what they change.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::Result;
use crnbench_network::Part;
use crnbench_network::text::Equation;
use crnbench_technique::{FailingModel, Localizer, Suspect};
use indexmap::IndexMap;
use itertools::Itertools;

use super::edits::duplicates;
use super::fitting::Fitter;
use super::flaws::excess_size;
use super::localize::by_suspicion;
use super::proposals::Evidence;
use super::screening::{PatchLevel, Screening};
use super::search::{Candidate, Search};
use super::simplify::simplified;
use super::traces::Traces;

/// The least score of a reaction that a confirmed patch changes, or that fires and breaks a conservation law.
const SURE: f64 = 2.6;
/// Patches whose costs differ by less than this are equally good.
const TIE: f64 = 0.1;
/// After the first confirmed patch, the search for rivals may take this many events.
const RIVAL_EVENTS: u64 = 10_000_000;
/// What a reaction gains by having a duplicate.
const DUPLICATE: f64 = 0.5;
const LAW_EVENTS: u64 = 20_000_000;

pub(crate) struct TrialEdits;

impl Localizer for TrialEdits {
    fn localize(&self, given: &FailingModel) -> Result<Vec<Suspect>> {
        let traces = Traces::new(given, None)?;
        let mut suspects = by_suspicion(given, &traces);
        let evidence = Evidence::new(given, suspects.iter().map(|it| it.score).collect(), None);
        let search = Search::new(evidence, Screening::for_localization(given)?);
        let mut trials = Trials { search, patches: IndexMap::new(), confirmed_at: None };
        // No number can mend a reaction that breaks a conservation law.
        let (mut fitter, fits) = (Fitter::new(given), !trials.search.breaks_laws(&given.subject.network));
        trials.run(|it| it.is_at_duplicates())?;
        let phases: [fn(&Search) -> bool; 2] = [|it| it.goes_before_fitting(), |_| true];
        for goes_on in phases {
            if trials.confirmed_at.is_some() || fits && trials.search.lend(|it| fitter.explains(it))? {
                break;
            }
            // Where a broken law names the reaction, only its likeliest patches are worth a search.
            trials.run(if fits { goes_on } else { |it| it.screening.events() < LAW_EVENTS })?;
        }
        trials.score(&traces, &mut suspects);
        fitter.score(&mut suspects);
        tie_duplicates(given, &mut suspects);
        Ok(suspects)
    }
}

/// No evidence can tell a reaction from its duplicate, and one of the two is likely a slip.
fn tie_duplicates(given: &FailingModel, suspects: &mut [Suspect]) {
    let pairs = duplicates(&given.subject.network);
    let before =
        suspects.iter().filter_map(|it| Some((it.part.reaction()?, it.score))).collect::<HashMap<_, _>>();
    for suspect in suspects {
        let Some(at) = suspect.part.reaction() else { continue };
        let twins =
            pairs.iter().filter(|it| it.0 == at || it.1 == at).flat_map(|it| [before[&it.0], before[&it.1]]);
        if let Some(score) = twins.reduce(f64::max) {
            suspect.score = score + DUPLICATE;
            suspect.reason = format!("it ties with its duplicate; {}", suspect.reason);
        }
    }
}

struct Trials<'a> {
    search: Search<'a>,
    /// For each part, the first patch of the highest level that changes it.
    patches: IndexMap<Part, (PatchLevel, Arc<Candidate>)>,
    /// The events that were spent when the first patch was confirmed.
    confirmed_at: Option<u64>,
}

impl Trials<'_> {
    fn part(&self, label: &str) -> Part {
        self.search.root.network.find_reaction(label).map_or(Part::MissingReaction, Part::Reaction)
    }

    fn level(&self, label: &str) -> PatchLevel {
        self.patches.get(&self.part(label)).map_or(PatchLevel::Fails, |it| it.0)
    }

    fn has_time(&self) -> bool {
        let screening = &self.search.screening;
        !screening.is_out_of_events()
            && self.confirmed_at.is_none_or(|at| screening.events() - at < RIVAL_EVENTS)
    }

    /// A confirmed patch ends the search, except that the other single edits are still tried.
    fn run(&mut self, goes_on: fn(&Search) -> bool) -> Result<()> {
        while goes_on(&self.search)
            && self.has_time()
            && (self.confirmed_at.is_none() || self.search.is_at_single_edits())
            && let Some(passed) = self.search.next_round()?
        {
            for mut candidate in passed {
                let is_known = candidate.changed.iter().all(|it| self.level(it) == PatchLevel::Confirmed);
                let is_only_added = candidate.changed.iter().all(|it| self.part(it) == Part::MissingReaction);
                if is_known || !self.has_time() || is_only_added && self.confirmed_at.is_some() {
                    continue;
                }
                let level = self.search.screening.examine(&candidate.network)?;
                if level == PatchLevel::Confirmed {
                    candidate = simplified(&mut self.search, &candidate)?;
                    self.confirmed_at.get_or_insert(self.search.screening.events());
                }
                for label in &candidate.changed {
                    if level > self.level(label) {
                        self.patches.insert(self.part(label), (level, candidate.clone()));
                    }
                }
            }
        }
        Ok(())
    }

    fn score(&self, traces: &Traces, suspects: &mut Vec<Suspect>) {
        let Search { root, evidence, nearest_by_label, .. } = &self.search;
        let network = &root.network;
        let mut note = |part: &Part,
                        score: &dyn Fn(f64) -> f64,
                        finding: String,
                        edited: Option<&Candidate>| {
            let at = suspects.iter().position(|it| it.part == *part).unwrap_or_else(|| {
                suspects.push(Suspect {
                    part: part.clone(),
                    score: 0.0,
                    reason: String::new(),
                    edited: None,
                });
                suspects.len() - 1
            });
            let suspect = &mut suspects[at];
            suspect.score = score(suspect.score);
            suspect.reason =
                if suspect.reason.is_empty() { finding } else { format!("{finding}; {}", suspect.reason) };
            suspect.edited = edited.map(|it| it.network.clone()).or(suspect.edited.take());
        };
        if self.confirmed_at.is_none() {
            let gains =
                nearest_by_label.iter().sorted_by(|a, b| a.1.distance.total.total_cmp(&b.1.distance.total));
            for (label, nearest) in gains.unique_by(|it| self.part(it.0)) {
                let gain = 1.0 - nearest.distance.total / root.distance.total;
                let finding = format!(
                    "{} brings a few runs {:.0}% nearer to passing",
                    nearest.describe(),
                    100.0 * gain
                );
                note(&self.part(label), &|old| old + 0.9 * gain, finding, Some(nearest));
            }
            for (at, excess) in (0..network.reactions().len()).map(|at| (at, excess_size(network, at))) {
                if excess > 1.0 {
                    let finding = format!("it has {excess} molecules more than the usual reaction");
                    note(&Part::Reaction(at), &|old| old + (0.1 * excess).min(0.6), finding, None);
                }
            }
        }
        let confirmed = || self.patches.iter().filter(|(_, it)| it.0 == PatchLevel::Confirmed);
        let least = confirmed().map(|(_, it)| it.1.cost).fold(f64::INFINITY, f64::min);
        for (part, (level, patch)) in &self.patches {
            let finding = format!("{} passes all tests", patch.describe());
            if *level < PatchLevel::Confirmed {
                note(part, &|old| old + 1.0, finding, Some(patch));
                continue;
            }
            let steps = |it: &Candidate| ((it.cost - least) / TIE).floor();
            let tied = confirmed().filter(|(other, it)| *other != part && steps(&it.1) == steps(patch));
            let mut tied = tied.filter_map(|(other, it)| {
                let equation = Equation::of(network, network.reaction(other.reaction()?));
                Some(match Arc::ptr_eq(&it.1, patch) {
                    true => format!("; that patch changes {equation} too"),
                    false => format!("; it ties with {equation}, where as likely a change passes"),
                })
            });
            let finding = format!("{finding}, also on further inputs{}", tied.join(""));
            // Among the parts that one patch changes, the other evidence decides.
            let size = part.reaction().map_or(0.0, |at| 1.0 + excess_size(network, at));
            let other =
                |old: f64| if patch.changed.len() > 1 { (old + 0.2 * size).min(3.0) * 1e-3 } else { 0.0 };
            note(part, &|old| SURE + 1.0 / (1.0 + TIE * steps(patch)) + other(old), finding, Some(patch));
        }
        for (at, reaction) in network.reactions().enumerate() {
            let Some(test) = evidence.laws.broken_by(reaction) else { continue };
            let fires = traces.of_reaction(at).is_covered();
            let finding = format!("it changes the sum that test `{test}` keeps constant");
            note(&Part::Reaction(at), &|old| old + if fires { SURE } else { 0.5 }, finding, None);
        }
    }
}
