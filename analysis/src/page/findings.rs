//! The results of a study, in sentences.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::compare::{Comparison, Standing};
use crate::debugging::{CHANCE, pooled_localization};
use crate::flaky::ranking;
use crate::numbers::{counted, p_value, percent};
use crate::overview::meaning;
use crate::results::Results;
use crate::rows::{group, sum};
use crate::tidy::{FaultGroup, Pool};

/// The sentences of each view that has any.
pub(super) fn all(results: &Results) -> Value {
    json!({
        "standings": detection(results),
        "real": coupling(results),
        "flakiness": flakiness(results),
        "localization": localization(results),
        "repair": repair(results),
    })
}

/// Says who leads the first track, and then where each outside program stands.
pub(super) fn detection(results: &Results) -> Vec<String> {
    let comparison = &results.comparison;
    let Some(track) = comparison.tracks.first().map(|it| it.track) else { return Vec::new() };
    let noun = if results.manifest.has_coupling() { "real fault" } else { "fault" };
    let score = |it: &Standing| {
        let (share, faults) = (percent(it.share?.value), counted(it.counts.faults, noun));
        Some(match comparison.seeds() {
            1 => format!("{} of {faults} ({share}%)", it.counts.detected),
            seeds => format!("{share}% of {faults}, as the mean of {seeds} seeds"),
        })
    };
    let scored = comparison.of_track(track).filter(|it| !it.is_disqualified());
    let scored = scored.filter_map(|it| Some((it, it.share?.value, score(it)?))).collect_vec();
    let (leaders, others) = scored.split_at(scored.partition_point(|it| it.1 == scored[0].1));
    let result = match (leaders, others.first()) {
        ([], _) => "no technique has a score, since each is disqualified or decided no fault".to_owned(),
        ([(only, _, score)], None) => format!("{} detects {score}", only.marked_name()),
        ([(best, _, score)], Some((next, ..))) => {
            format!("{} detects the most: {score}{}", best.marked_name(), lead(comparison, best, next))
        }
        ([.., (last, _, score)], _) => {
            let names = leaders[..leaders.len() - 1].iter().map(|it| it.0.marked_name()).join(", ");
            format!("{names} and {} share the lead: each detects {score}", last.marked_name())
        }
    };
    let is_named = |it: &Standing| leaders.iter().any(|leader| leader.0.id == it.id);
    let outside = comparison.best_first().filter(|it| it.version.is_some() && !is_named(it)).map(|it| {
        let (name, rivals) = (it.marked_name(), comparison.of_track(it.track).collect_vec());
        let (place, all) = (it.place(&rivals), rivals.len());
        match score(it) {
            _ if it.is_disqualified() => {
                format!("{} is disqualified, since it called a correct network wrong.", it.name())
            }
            Some(score) => format!(
                "{name} detects {score}, and takes place {place} of {all} in the track “{}”.",
                it.track
            ),
            None => format!("{name} decided no fault."),
        }
    });
    [format!("In the track “{track}”, where {}, {result}.", meaning(track))]
        .into_iter()
        .chain(outside)
        .collect()
}

/// Continues a sentence with the paired test of two techniques, if they have one.
fn lead(comparison: &Comparison, best: &Standing, next: &Standing) -> String {
    let ids = |first: usize, second: usize| [first, second].map(|at| &comparison.standings[at].id);
    let pair = comparison.pairs.iter().find(|it| ids(it.first, it.second) == [&best.id, &next.id]);
    pair.map_or(String::new(), |pair| {
        let reading = if pair.is_significant() { "is unlikely to be chance" } else { "could be chance" };
        let p = format!("p = {}", p_value(pair.holm)).replace("= <", "< ");
        format!(". Its lead over {} {reading} ({p})", next.marked_name())
    })
}

fn coupling(results: &Results) -> Option<String> {
    let row =
        results.tables.coupling.iter().find(|it| it.pool == Pool::Outputs && it.group == FaultGroup::Real)?;
    Some(format!(
        "Tests of the outputs find {}. For {} of them a mutant can stand in: every test that finds the mutant also \
         finds the real fault.",
        counted(row.triggered, "real fault"),
        row.coupled
    ))
}

fn flakiness(results: &Results) -> Option<String> {
    let first = ranking::flakiest(&results.tables.flakiness, |it| &it.subject).next()?;
    Some(match first.flaky_on_some_fault() {
        0 => "No test was flaky: each that failed on a fault did so in every run.".to_owned(),
        flaky => format!(
            "The flakiest subject is {}: {flaky} of its {} are flaky on some fault.",
            first.id,
            counted(first.all(), "failing case")
        ),
    })
}

/// Methods are compared on the same faults and tests, so this reads only the study's first set of each.
fn localization(results: &Results) -> Option<String> {
    let pooled = pooled_localization(&results.tables.localization);
    let first = pooled.first()?;
    let alike = pooled.iter().filter(|it| it.fault_set == first.fault_set && it.tests == first.tests);
    let mut methods = group(alike, |it| it.method.as_str());
    let chance = methods
        .shift_remove(CHANCE)
        .map(|own| format!(" A random order would do so for about {:.0}.", sum(&own, |it| it.first)));
    let scores = methods.iter().map(|(id, own)| (id, sum(own, |it| it.first), sum(own, |it| it.faults)));
    let (best, hits, faults) = scores.rev().max_by(|a, b| a.1.total_cmp(&b.1))?;
    Some(format!(
        "With the tests “{}”, {} ranks the faulty part first for {hits} of {}{}.{}",
        first.tests,
        results.comparison.name(best),
        counted(faults, "fault"),
        unbeaten(methods.values().map(|own| sum(own, |it| it.faults))),
        chance.unwrap_or_default()
    ))
}

/// This too reads only the first experiment.
fn repair(results: &Results) -> Option<String> {
    let (experiment, own) = group(results.tables.repair.iter(), |it| &it.experiment).into_iter().next()?;
    let methods = group(own, |it| &it.method);
    let scores = methods.iter().map(|(id, own)| (id, sums!(own; correct, faults)));
    let (best, [correct, attempts]) = scores.rev().max_by_key(|(_, [correct, _])| *correct)?;
    Some(format!(
        "In the experiment “{experiment}”, {} finds a correct patch in {correct} of {}{}.",
        results.comparison.name(best),
        counted(attempts, "attempt"),
        unbeaten(methods.values().map(|own| sum(own, |it| it.faults)))
    ))
}

/// Takes the number of faults of each method. Counts out of different numbers do not say which method is better.
fn unbeaten(mut faults: impl ExactSizeIterator<Item = usize>) -> &'static str {
    if faults.len() > 1 && faults.all_equal() { ", and no method does better" } else { "" }
}
