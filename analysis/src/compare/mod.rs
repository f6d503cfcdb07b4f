//! Compares the techniques of each track. This needs only tidy tables, so it works without records and on any subset.

mod methods;
mod names;
mod pairs;
mod show;
mod standing;
mod tidy;

use std::collections::HashMap;

use anyhow::Result;
use crnbench_records::Track;
use itertools::Itertools;

pub(crate) use self::methods::Contest;
pub(crate) use self::pairs::Pair;
pub(crate) use self::standing::Standing;
use crate::budget;
use crate::inference::{self, Ranking};
use crate::manifest::Manifest;
use crate::statistics::Counts;
use crate::tables::Tables;

/// The error rate of all paired tests of a track together.
pub(crate) const LEVEL: f64 = 0.05;
/// This word names a column, and marks a technique that has a false alarm.
pub(crate) const DISQUALIFIED: &str = "disqualified";

/// What holds for one track as a whole.
pub(crate) struct TrackSummary {
    pub(crate) track: Track,
    pub(crate) ranking: Ranking,
    /// Where its curves end, if it has any.
    pub(crate) budget: Option<u64>,
}

pub(crate) struct Comparison {
    pub(crate) subjects: Vec<String>,
    /// The techniques, in the order of the study.
    pub(crate) standings: Vec<Standing>,
    /// The tracks that have a technique, with `outputs` first.
    pub(crate) tracks: Vec<TrackSummary>,
    /// The technique that the others of its track are set against.
    pub(crate) focus: usize,
    /// Each pair of one track that shares a fault, in both orders. Neither is disqualified.
    pub(crate) pairs: Vec<Pair>,
    /// The paired tests of localizers and of repairers.
    pub(crate) contests: Vec<Contest>,
    /// The display name of each outside program that has one, by its id.
    pub(crate) names: HashMap<String, String>,
}

impl Comparison {
    pub(crate) fn new(tables: &Tables, manifest: &Manifest) -> Result<Self> {
        let subjects = tables.detection.iter().map(|it| &it.subject).unique().cloned().collect_vec();
        let names = names::all(tables, manifest);
        let mut standings = standing::all(tables, &subjects, manifest, &names)?;
        let (mut tracks, mut pairs) = (Vec::new(), Vec::new());
        for track in Track::ALL {
            let members = standings.iter().positions(|it| it.track == track).collect_vec();
            if members.is_empty() {
                continue;
            }
            let budget = last_budget(members.iter().map(|at| &standings[*at]), manifest);
            members.iter().for_each(|at| standings[*at].estimate(budget, manifest.seed()));
            let qualified = members.into_iter().filter(|at| !standings[*at].is_disqualified()).collect_vec();
            if tables.missed.present().is_some() {
                credit_sole(&mut standings, &qualified, &subjects);
                pairs.extend(pairs::all(&qualified, |a, b| pairs::of_techniques(&standings, a, b)));
            }
            tracks.push(TrackSummary {
                track,
                ranking: rank(&mut standings, &qualified, subjects.len()),
                budget,
            });
        }
        let named = manifest.0["subset"]["techniques"].as_array().into_iter().flatten();
        let focus = (named.filter_map(|id| standings.iter().position(|it| *id == it.id)))
            .chain(standings.iter().positions(|it| it.version.is_some()))
            .chain(pairs.iter().map(|it| it.first))
            .chain((0..standings.len()).sorted_by_key(|at| standings[*at].track))
            .find(|at| !standings[*at].is_disqualified());
        let contests = methods::contests(tables);
        Ok(Self { subjects, focus: focus.unwrap_or(0), standings, tracks, pairs, contests, names })
    }

    /// The display name of a technique of any role, or else its id.
    pub(crate) fn name<'a>(&'a self, id: &'a str) -> &'a str {
        self.names.get(id).map_or(id, String::as_str)
    }

    pub(crate) fn faults(&self) -> usize {
        let on = |at: usize| self.counts_on(at).iter().flatten().map(|it| it.faults).max();
        (0..self.subjects.len()).filter_map(on).sum()
    }

    pub(crate) fn seeds(&self) -> usize {
        self.standings.iter().map(|it| it.by_seed.len()).fold(1, usize::max)
    }

    pub(crate) fn against(&self, first: usize) -> impl Iterator<Item = &Pair> {
        self.pairs.iter().filter(move |pair| pair.first == first)
    }

    /// Whether no other technique of its track detects as many faults for as few events. There is no answer if it
    /// simulates nothing, or is disqualified.
    pub(crate) fn on_front(&self, technique: &Standing) -> Option<bool> {
        let point = |it: &Standing| {
            Some((it.rate(), it.events.filter(|events| *events > 0.0 && !it.is_disqualified())?))
        };
        let own = point(technique)?;
        let mut others = self.standings.iter().filter(|it| it.track == technique.track).filter_map(point);
        Some(!others.any(|other| other != own && other.0 >= own.0 && other.1 <= own.1))
    }

    /// The techniques by track. In each, the best detection comes first and the disqualified last. A tie goes to the
    /// larger area, and then to a technique that has tests.
    pub(crate) fn best_first(&self) -> impl Iterator<Item = &Standing> {
        let merit = |it: &Standing| {
            let [share, area] = [it.share, it.area()].map(|mean| mean.map_or(0.0, |it| it.value));
            (share, area, it.has_tests)
        };
        let by_merit =
            self.standings.iter().sorted_by(|a, b| merit(b).partial_cmp(&merit(a)).expect("no mean is NaN"));
        by_merit.sorted_by_key(|it| (it.track, it.is_disqualified()))
    }

    pub(crate) fn of_track(&self, track: Track) -> impl Iterator<Item = &Standing> {
        self.best_first().filter(move |it| it.track == track)
    }

    /// The counts of each technique on one subject, in the order of `best_first`.
    pub(crate) fn counts_on(&self, subject: usize) -> Vec<Option<Counts>> {
        self.best_first().map(|it| Some(it.scores[subject].as_ref()?.counts)).collect()
    }
}

/// The study's budget; or else the largest that a technique had; or else one that covers every detection.
fn last_budget<'a>(members: impl Iterator<Item = &'a Standing>, manifest: &Manifest) -> Option<u64> {
    let scores =
        members.flat_map(|it| it.scores.iter().flatten()).filter(|it| it.events.is_some()).collect_vec();
    let events = scores.iter().flat_map(|it| it.events.iter().flatten().flatten());
    let budget = manifest.budget().or_else(|| scores.iter().filter_map(|it| it.budget).max());
    (!scores.is_empty())
        .then(|| budget.unwrap_or_else(|| budget::covering(events.copied().max().unwrap_or(0))))
}

/// Ranks some techniques on each subject that all of them ran on.
fn rank(standings: &mut [Standing], members: &[usize], subjects: usize) -> Ranking {
    let block =
        |at: usize| members.iter().map(|it| standings[*it].scores[at].as_ref()?.mean_rate()).collect();
    let ranking = inference::rank(&(0..subjects).filter_map(block).collect_vec());
    members.iter().zip(&ranking.means).for_each(|(at, mean)| standings[*at].mean_rank = Some(*mean));
    ranking
}

/// Finds the faults that only one of some techniques detects with any seed.
fn credit_sole(standings: &mut [Standing], members: &[usize], subjects: &[String]) {
    members.iter().for_each(|at| standings[*at].sole = Some(Vec::new()));
    for (at, subject) in subjects.iter().enumerate() {
        let ran =
            members.iter().filter_map(|who| Some((*who, standings[*who].scores[at].as_ref()?))).collect_vec();
        let missed = ran.iter().flat_map(|(_, score)| score.missed.keys()).unique();
        let finder =
            |fault: &String| ran.iter().filter(|(_, score)| score.detections(fault) > 0).exactly_one().ok();
        let sole = missed.filter(|_| ran.len() > 1).sorted_by_key(|fault| (fault.len(), *fault));
        let sole = sole.filter_map(|fault| Some((finder(fault)?.0, fault.clone()))).collect_vec();
        for (who, fault) in sole {
            standings[who].sole.get_or_insert_default().push((subject.clone(), fault));
        }
    }
}
