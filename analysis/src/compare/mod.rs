//! Compares techniques. This needs only tidy tables, so it works without records and on any subset.

mod show;
mod tidy;

use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, Result};
use crnbench_records::{Observes, Verdict};
use itertools::Itertools;

use crate::inference::{self, Paired, Ranking};
use crate::manifest::Manifest;
use crate::rows::{group, members, sum, sum_measured};
use crate::statistics::Counts;
use crate::tables::Tables;
use crate::tidy::Detection;

/// The error rate of all paired tests together.
pub(crate) const LEVEL: f64 = 0.05;
/// This word names a column, and marks a technique that has a false alarm.
pub(crate) const DISQUALIFIED: &str = "disqualified";

/// One technique on one subject.
pub(crate) struct Score {
    pub(crate) counts: Counts,
    /// The faults that it does not detect, and whether each is undecided.
    missed: HashMap<String, bool>,
    by_seed: Vec<(u64, usize)>,
}

/// One technique over all subjects.
pub(crate) struct Standing {
    pub(crate) id: String,
    /// Only an outside program has a version.
    pub(crate) version: Option<String>,
    pub(crate) observes: Observes,
    pub(crate) inputs: &'static str,
    pub(crate) counts: Counts,
    pub(crate) false_alarms: usize,
    false_alarms_of_all_seeds: usize,
    /// A verifier has no events.
    pub(crate) events: Option<f64>,
    /// The subject and id of each fault that no other technique detects. A disqualified one has no list.
    pub(crate) sole: Option<Vec<(String, String)>>,
    /// A technique that is disqualified, or shares no subject with the one that ran on most, has no rank.
    pub(crate) mean_rank: Option<f64>,
    /// The faults detected with each seed. The list is empty if there is one seed.
    pub(crate) by_seed: Vec<f64>,
    /// The score on each subject, if the technique ran there.
    pub(crate) scores: Vec<Option<Score>>,
}

/// Two techniques, on the subjects that both ran on.
pub(crate) struct Pair {
    pub(crate) first: usize,
    pub(crate) second: usize,
    pub(crate) counts: Paired,
    /// How many of the faults that only the first, or only the second, detects the other left undecided.
    pub(crate) undecided: [usize; 2],
    pub(crate) holm: f64,
    pub(crate) a12_subjects: Option<f64>,
    pub(crate) a12_seeds: Option<f64>,
}

pub(crate) struct Comparison {
    pub(crate) subjects: Vec<String>,
    pub(crate) standings: Vec<Standing>,
    /// The technique that the others are set against.
    pub(crate) focus: usize,
    /// Each pair that shares a fault, in both orders. Neither is disqualified.
    pub(crate) pairs: Vec<Pair>,
    /// The places of the techniques that are ranked.
    ranked: Vec<usize>,
    pub(crate) ranking: Ranking,
}

impl Comparison {
    pub(crate) fn new(tables: &Tables, manifest: &Manifest) -> Result<Self> {
        let subjects = tables.detection.iter().map(|it| &it.subject).unique().cloned().collect_vec();
        let mut standings = standings(tables, &subjects, manifest);
        let mut pairs = Vec::new();
        if tables.missed.present().is_some() {
            credit_sole(&mut standings, &subjects);
            pairs = all_pairs(&standings)?;
        }
        let widest = standings.iter().rev().max_by_key(|it| it.scores.iter().flatten().count());
        let meets = |a: &Standing, b: &Standing| {
            a.scores.iter().zip(&b.scores).any(|(a, b)| a.is_some() && b.is_some())
        };
        let is_ranked =
            |it: &Standing| !it.is_disqualified() && widest.is_some_and(|widest| meets(it, widest));
        let ranked = standings.iter().positions(is_ranked).collect_vec();
        let block =
            |at: usize| ranked.iter().map(|it| standings[*it].scores[at].as_ref()?.counts.rate()).collect();
        let ranking = inference::rank(&(0..subjects.len()).filter_map(block).collect_vec());
        ranked.iter().zip(&ranking.means).for_each(|(at, mean)| standings[*at].mean_rank = Some(*mean));
        let named = manifest.0["subset"]["techniques"].as_array().into_iter().flatten();
        let focus = (named.filter_map(|id| standings.iter().position(|it| *id == it.id)))
            .chain(standings.iter().positions(|it| it.version.is_some()))
            .chain(0..standings.len())
            .find(|at| !standings[*at].is_disqualified());
        Ok(Self { subjects, focus: focus.unwrap_or(0), standings, pairs, ranked, ranking })
    }

    pub(crate) fn faults(&self) -> usize {
        self.standings.iter().map(|it| it.counts.faults).max().unwrap_or(0)
    }

    pub(crate) fn seeds(&self) -> usize {
        self.standings.iter().map(|it| it.by_seed.len()).fold(1, usize::max)
    }

    pub(crate) fn against(&self, first: usize) -> impl Iterator<Item = &Pair> {
        self.pairs.iter().filter(move |pair| pair.first == first)
    }

    /// Whether no other technique detects as many faults for as few events. There is no answer if it
    /// simulates nothing, or is not ranked.
    pub(crate) fn on_front(&self, technique: &Standing) -> Option<bool> {
        let point = |it: &Standing| Some((it.rate(), it.events.filter(|events| *events > 0.0)?));
        let ranked = || self.ranked.iter().map(|it| &self.standings[*it]);
        let own = point(ranked().find(|it| it.id == technique.id)?)?;
        let mut others = ranked().filter_map(point);
        Some(!others.any(|other| other != own && other.0 >= own.0 && other.1 <= own.1))
    }

    /// The techniques, with the best detection first and the disqualified last.
    pub(crate) fn best_first(&self) -> impl Iterator<Item = &Standing> {
        let by_rate = self.standings.iter().sorted_by(|a, b| b.rate().total_cmp(&a.rate()));
        by_rate.sorted_by_key(|it| it.is_disqualified())
    }

    /// The counts of each technique on one subject, in the order of `best_first`.
    pub(crate) fn counts_on(&self, subject: usize) -> Vec<Option<Counts>> {
        self.best_first().map(|it| Some(it.scores[subject].as_ref()?.counts)).collect()
    }
}

impl Standing {
    /// Tests that are true of the reference fail on it once in a million subjects and seeds. So in any study that
    /// can be run, one false alarm is more than the error rate allows.
    pub(crate) fn is_disqualified(&self) -> bool {
        self.false_alarms_of_all_seeds > 0
    }

    fn rate(&self) -> f64 {
        self.counts.rate().unwrap_or(0.0)
    }
}

fn standings(tables: &Tables, subjects: &[String], manifest: &Manifest) -> Vec<Standing> {
    let missed = group(tables.missed.iter(), |it| (&it.subject, &it.technique));
    let seeds = group(tables.seeds.iter(), |it| (&it.subject, &it.technique));
    let score = |row: &Detection| {
        let key = (&row.subject, &row.technique);
        let is_undecided = |verdict| matches!(verdict, Verdict::Error | Verdict::Unsupported);
        Score {
            counts: Detection::counts(&[row]),
            missed: members(&missed, key)
                .iter()
                .map(|it| (it.fault.clone(), is_undecided(it.verdict)))
                .collect(),
            by_seed: members(&seeds, key).iter().map(|it| (it.seed, it.detected)).collect(),
        }
    };
    let standings = group(tables.detection.iter(), |it| &it.technique).into_iter().map(|(id, own)| {
        let ((observes, inputs), rows) = (Detection::access(&own), group(own.clone(), |it| &it.subject));
        let scores = subjects.iter().map(|subject| rows.get(subject).map(|it| score(it[0]))).collect_vec();
        let false_alarms = sum(&own, |it| it.false_alarms);
        let repeats = subjects.iter().flat_map(|subject| members(&seeds, (subject, id)));
        let of_all_seeds: u64 = repeats.filter_map(|it| it.false_alarms).sum();
        Standing {
            id: id.clone(),
            version: manifest.outside_version(id),
            observes,
            inputs,
            counts: Detection::counts(&own),
            false_alarms,
            false_alarms_of_all_seeds: false_alarms.max(of_all_seeds as usize),
            events: sum_measured(&own, |it| it.events).map(|it| it as f64),
            sole: None,
            mean_rank: None,
            by_seed: pooled(scores.iter().flatten()),
            scores,
        }
    });
    standings.collect()
}

/// Faults detected with each seed, over some subjects.
fn pooled<'a>(scores: impl Iterator<Item = &'a Score>) -> Vec<f64> {
    let mut totals = BTreeMap::<_, f64>::new();
    for (seed, detected) in scores.flat_map(|score| &score.by_seed) {
        *totals.entry(seed).or_default() += *detected as f64;
    }
    totals.into_values().collect()
}

fn credit_sole(standings: &mut [Standing], subjects: &[String]) {
    let mut standings = standings.iter_mut().filter(|it| !it.is_disqualified()).collect_vec();
    standings.iter_mut().for_each(|it| it.sole = Some(Vec::new()));
    for (at, subject) in subjects.iter().enumerate() {
        let ran = standings.iter().enumerate().filter_map(|(who, it)| Some((who, it.scores[at].as_ref()?)));
        let ran = ran.collect_vec();
        let misses = ran.iter().flat_map(|(_, score)| score.missed.keys()).counts();
        let sole = misses.into_iter().filter(|(_, count)| count + 1 == ran.len()).map(|(fault, _)| fault);
        let finder = |fault: &String| ran.iter().find(|(_, score)| !score.missed.contains_key(fault));
        let sole = sole.sorted_by_key(|fault| (fault.len(), *fault));
        let sole = sole.filter_map(|fault| Some((finder(fault)?.0, fault.clone()))).collect_vec();
        for (who, fault) in sole {
            standings[who].sole.get_or_insert_default().push((subject.clone(), fault));
        }
    }
}

fn all_pairs(standings: &[Standing]) -> Result<Vec<Pair>> {
    let qualified = standings.iter().positions(|it| !it.is_disqualified()).collect_vec();
    let each =
        qualified.into_iter().tuple_combinations().map(|(first, second)| pair(standings, first, second));
    let mut pairs: Vec<_> = each.filter_ok(|pair| pair.counts.total() > 0).try_collect()?;
    let adjusted = inference::holm(&pairs.iter().map(|pair| pair.counts.mcnemar()).collect_vec());
    pairs.iter_mut().zip(adjusted).for_each(|(pair, holm)| pair.holm = holm);
    let mirrored = pairs.iter().map(Pair::mirrored).collect_vec();
    Ok(pairs.into_iter().chain(mirrored).sorted_by_key(|pair| (pair.first, pair.second)).collect())
}

fn pair(standings: &[Standing], first: usize, second: usize) -> Result<Pair> {
    let scores = standings[first].scores.iter().zip(&standings[second].scores);
    let shared = scores.filter_map(|(a, b)| a.as_ref().zip(b.as_ref())).collect_vec();
    let (mut counts, mut undecided) = (Paired::default(), [0; 2]);
    for (a, b) in &shared {
        let [only_a, only_b] = [(a, b), (b, a)].map(|(finder, other)| {
            let found = other.missed.iter().filter(|(fault, _)| !finder.missed.contains_key(*fault));
            found.map(|(_, undecided)| *undecided).collect_vec()
        });
        let agree = [a, b].iter().all(|it| it.counts.detected + it.missed.len() == it.counts.faults)
            && a.counts.faults == b.counts.faults;
        let both = a.counts.detected.checked_sub(only_a.len()).filter(|_| agree);
        counts.both += both.context("missed.csv and detection.csv do not agree")?;
        counts.first += only_a.len();
        counts.second += only_b.len();
        counts.neither += a.missed.len() - only_b.len();
        for (count, only) in undecided.iter_mut().zip([only_a, only_b]) {
            *count += only.into_iter().filter(|undecided| *undecided).count();
        }
    }
    let (ours, theirs): (Vec<_>, Vec<_>) =
        shared.iter().filter_map(|(a, b)| a.counts.rate().zip(b.counts.rate())).unzip();
    let by_seed = [pooled(shared.iter().map(|it| it.0)), pooled(shared.iter().map(|it| it.1))];
    Ok(Pair {
        first,
        second,
        counts,
        undecided,
        holm: 1.0,
        a12_subjects: inference::a12(&ours, &theirs).filter(|_| ours.len() > 1),
        a12_seeds: inference::a12(&by_seed[0], &by_seed[1]),
    })
}

impl Pair {
    fn mirrored(&self) -> Self {
        Self {
            first: self.second,
            second: self.first,
            counts: Paired { first: self.counts.second, second: self.counts.first, ..self.counts },
            undecided: [self.undecided[1], self.undecided[0]],
            holm: self.holm,
            a12_subjects: self.a12_subjects.map(|it| 1.0 - it),
            a12_seeds: self.a12_seeds.map(|it| 1.0 - it),
        }
    }

    pub(crate) fn is_significant(&self) -> bool {
        self.holm < LEVEL
    }
}
