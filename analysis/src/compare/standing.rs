//! What each technique scored, before it is compared with any other.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Result, ensure};
use crnbench_records::{Observes, Track};
use itertools::Itertools;

use crate::bootstrap::{self, Mean, Sample};
use crate::budget::{Curve, Detections};
use crate::manifest::Manifest;
use crate::rows::{count, group, members, sum, sum_measured};
use crate::statistics::Counts;
use crate::tables::Tables;
use crate::tidy::{Detection, ListedVerdict, Missed, SeedDetection};
use crate::variants::Rejections;
use crate::verdicts::is_undecided;

/// A fault that a technique does not detect with every seed.
#[derive(Default)]
pub(super) struct Miss {
    seeds: usize,
    /// Whether some seed left it undecided.
    pub(super) is_undecided: bool,
}

/// One technique on one subject.
pub(crate) struct Score {
    pub(crate) counts: Counts,
    pub(crate) rejections: Rejections,
    pub(super) budget: Option<u64>,
    /// How many seeds `missed` covers. Without the list of verdicts, it covers only the first.
    pub(super) seeds: usize,
    pub(super) missed: HashMap<String, Miss>,
    /// The faults detected with each seed. The list is empty if there is one seed.
    by_seed: Vec<(u64, usize)>,
    /// For each seed, the events of each detection, if they were measured.
    pub(super) events: Option<Vec<Vec<u64>>>,
}

/// One technique over all subjects.
pub(crate) struct Standing {
    pub(crate) id: String,
    /// The display name of an outside program, if its study gives one.
    pub(super) name: Option<String>,
    /// Only an outside program has a version.
    pub(crate) version: Option<String>,
    pub(crate) track: Track,
    /// Whether it was given the subject's own tests, if the folder says.
    pub(crate) subject_tests: Option<bool>,
    pub(crate) observes: Observes,
    pub(crate) inputs: &'static str,
    pub(super) has_tests: bool,
    pub(crate) cases_cut: Option<u64>,
    pub(crate) counts: Counts,
    pub(crate) rejections: Rejections,
    pub(crate) false_alarms: usize,
    pub(super) false_alarms_of_all_seeds: usize,
    /// The part of `false_alarms_of_all_seeds` that was raised on variants.
    pub(super) variant_alarms: u64,
    /// A verifier has no events.
    pub(crate) events: Option<f64>,
    /// The share of faults detected, over all seeds. There is none if no fault was decided.
    pub(crate) share: Option<Mean>,
    pub(crate) curve: Option<Curve>,
    /// The subject and id of each fault that no other technique of its track detects. A disqualified one has no list.
    pub(crate) sole: Option<Vec<(String, String)>>,
    /// A disqualified technique has no rank.
    pub(crate) mean_rank: Option<f64>,
    /// The faults detected with each seed. The list is empty if there is one seed.
    pub(crate) by_seed: Vec<f64>,
    /// The score on each subject, if the technique ran there.
    pub(crate) scores: Vec<Option<Score>>,
}

impl Score {
    fn new(
        row: &Detection,
        verdicts: &[&ListedVerdict],
        first_misses: &[&Missed],
        seeds: &[&SeedDetection],
        first_seed: u64,
    ) -> Result<Self> {
        let listed = verdicts.iter().map(|it| (&it.fault, it.verdict));
        let of_first_seed =
            first_misses.iter().filter(|_| verdicts.is_empty()).map(|it| (&it.fault, it.verdict));
        let mut missed = HashMap::<_, Miss>::new();
        for (fault, verdict) in listed.chain(of_first_seed).filter(|(_, verdict)| !verdict.is_detection()) {
            let miss = missed.entry(fault.clone()).or_default();
            miss.seeds += 1;
            miss.is_undecided |= is_undecided(verdict);
        }
        let mut by_seed = group(verdicts.iter().copied(), |it| it.seed);
        by_seed.sort_by_key(|seed, _| seed.wrapping_sub(first_seed));
        let is_whole = |own: &Vec<&ListedVerdict>| {
            own.len() == row.faults && own.iter().map(|it| &it.fault).all_unique()
        };
        let detected = by_seed.first().map(|(_, own)| count(own, |it| it.verdict.is_detection()));
        ensure!(
            by_seed.values().all(is_whole) && detected.is_none_or(|it| it == row.detected),
            "the verdicts of `{}` on `{}` and detection.csv do not agree",
            row.technique,
            row.subject
        );
        let events = |own: &Vec<&ListedVerdict>| {
            own.iter().filter(|it| it.verdict.is_detection()).map(|it| it.events).collect()
        };
        // A folder that says nothing of the subject's tests is too old to have events, even where nothing was detected.
        let is_measured =
            row.subject_tests.is_some() && row.observes != Some(Observes::Network) && !verdicts.is_empty();
        Ok(Self {
            counts: Detection::counts(&[row]),
            rejections: Rejections::of(&[row]),
            budget: row.budget,
            seeds: by_seed.len().max(1),
            missed,
            by_seed: seeds.iter().map(|it| (it.seed, it.detected)).collect(),
            events: is_measured.then(|| by_seed.values().map(events).collect()).flatten(),
        })
    }

    /// With how many of its seeds the technique detects a fault.
    pub(super) fn detections(&self, fault: &str) -> usize {
        self.seeds.saturating_sub(self.missed.get(fault).map_or(0, |it| it.seeds))
    }

    fn detected_by_seed(&self) -> Vec<f64> {
        let first = self.by_seed.is_empty().then_some(self.counts.detected);
        self.by_seed.iter().map(|it| it.1).chain(first).map(|it| it as f64).collect()
    }

    /// The share of faults detected, over all seeds.
    pub(super) fn mean_rate(&self) -> Option<f64> {
        let seeds = self.detected_by_seed();
        (self.counts.faults > 0)
            .then(|| seeds.iter().sum::<f64>() / (seeds.len() * self.counts.faults) as f64)
    }
}

impl Standing {
    /// Tests that are true of the reference fail on it once in a million subjects and seeds. So in any study that
    /// can be run, one false alarm is more than the error rate allows.
    pub(crate) fn is_disqualified(&self) -> bool {
        self.false_alarms_of_all_seeds > 0
    }

    pub(super) fn rate(&self) -> f64 {
        self.counts.rate().unwrap_or(0.0)
    }

    pub(crate) fn area(&self) -> Option<Mean> {
        self.curve.as_ref().map(|it| it.area)
    }

    /// The place among the techniques of its track, from 1. Those with the same share and area have the same place.
    pub(crate) fn place(&self, track: &[&Self]) -> usize {
        let merit = |it: &Self| [it.share, it.area()].map(|mean| mean.map_or(0.0, |it| it.value));
        1 + track.iter().filter(|it| !it.is_disqualified() && merit(it) > merit(self)).count()
    }

    /// Works out the share and the curve, with their intervals.
    pub(super) fn estimate(&mut self, budget: Option<u64>, seed: u64) {
        if self.counts.estimate().is_none() && self.by_seed.iter().all(|it| *it == 0.0) {
            return;
        }
        let scores = self.scores.iter().flatten().filter(|it| it.counts.faults > 0);
        let timed = scores
            .clone()
            .map(|it| Some(Detections { faults: it.counts.faults, seeds: it.events.as_ref()? }));
        let timed: Option<Vec<_>> = timed.collect();
        self.curve = timed.zip(budget).and_then(|(subjects, budget)| Curve::new(&subjects, budget, seed));
        let sample = |it: &Score| Sample {
            faults: it.counts.faults,
            seeds: it.detected_by_seed().into_iter().map(|detected| vec![detected]).collect(),
        };
        self.share = match &self.curve {
            Some(curve) => curve.points.last().map(|it| it.share),
            None => bootstrap::means(&scores.map(sample).collect_vec(), seed).pop(),
        };
    }
}

pub(super) fn all(
    tables: &Tables,
    subjects: &[String],
    manifest: &Manifest,
    names: &HashMap<String, String>,
) -> Result<Vec<Standing>> {
    let verdicts = group(tables.verdict_list.iter(), |it| (&it.subject, &it.technique));
    let missed = group(tables.missed.iter(), |it| (&it.subject, &it.technique));
    let seeds = group(tables.seeds.iter(), |it| (&it.subject, &it.technique));
    let score = |row: &Detection| {
        let key = (&row.subject, &row.technique);
        let misses = members(&missed, key);
        let agree = tables.missed.present().is_none() || row.detected + misses.len() == row.faults;
        ensure!(agree, "missed.csv and detection.csv do not agree");
        Score::new(row, members(&verdicts, key), misses, members(&seeds, key), manifest.seed())
    };
    let standings = group(tables.detection.iter(), |it| &it.technique).into_iter().map(|(id, own)| {
        let ((observes, inputs), rows) = (Detection::access(&own), group(own.clone(), |it| &it.subject));
        let scores: Vec<_> = subjects
            .iter()
            .map(|subject| rows.get(subject).map(|it| score(it[0])).transpose())
            .try_collect()?;
        let (track, false_alarms) = (Detection::track(&own), sum(&own, |it| it.false_alarms));
        let repeats =
            subjects.iter().flat_map(|subject| members(&seeds, (subject, id))).copied().collect_vec();
        let of_all_seeds = sum_measured(&repeats, |it| it.false_alarms).unwrap_or(0);
        let on_variants = sum_measured(&own, |it| it.failed_on_variants)
            .max(sum_measured(&repeats, |it| it.failed_on_variants));
        Ok(Standing {
            id: id.clone(),
            name: names.get(id).cloned(),
            version: manifest.outside_version(id),
            track,
            subject_tests: own.iter().filter_map(|it| it.subject_tests).max(),
            observes,
            inputs,
            has_tests: own.iter().any(|it| it.tests > 0),
            cases_cut: sum_measured(&own, |it| it.cases_cut),
            counts: Detection::counts(&own),
            rejections: Rejections::of(&own),
            false_alarms,
            false_alarms_of_all_seeds: false_alarms.max(of_all_seeds as usize),
            variant_alarms: on_variants.filter(|_| track.forbids_rejections()).unwrap_or(0),
            events: sum_measured(&own, |it| it.events).map(|it| it as f64),
            share: None,
            curve: None,
            sole: None,
            mean_rank: None,
            by_seed: pooled(scores.iter().flatten()),
            scores,
        })
    });
    standings.collect()
}

/// Faults detected with each seed, over some subjects.
pub(super) fn pooled<'a>(scores: impl Iterator<Item = &'a Score>) -> Vec<f64> {
    let mut totals = BTreeMap::<_, f64>::new();
    for (seed, detected) in scores.flat_map(|score| &score.by_seed) {
        *totals.entry(seed).or_default() += *detected as f64;
    }
    totals.into_values().collect()
}
