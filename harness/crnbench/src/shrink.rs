//! Shrinks the input of a failing test.

use anyhow::Result;
use crnbench_corpus::{Case, Protocol, Reference};
use crnbench_execute::{Budgets, TrialCounts, run_cases};
use crnbench_network::{Count, Input, Model};
use crnbench_records::Outcome;
use itertools::Itertools;

/// Shrinking stops after this many inputs have been run, or this many events.
const MAX_TRIES: usize = 400;
const MAX_EVENTS: u64 = 30_000_000;

/// Looks for the smallest input on which `network` still fails and the reference passes. With no `network`, the
/// reference must still fail. An intended input stays intended, and the guard stays true.
pub(crate) fn shrink(
    reference: &Reference,
    network: Option<&Model>,
    case: &Case,
    protocol: &Protocol,
) -> Result<Option<Case>> {
    let (domain, correct) = (&reference.domain, &reference.network);
    let intended = !domain.ranges.is_empty() && domain.contains(correct, &case.input);
    let on = |counts: &[u64]| {
        let counts =
            case.input.0.iter().zip(counts).map(|((name, _), count)| (name.clone(), Count::clamped(*count)));
        // Among hundreds of species, those that are absent anyway would hide the few that matter.
        let idle = |name: &str| {
            [Some(correct), network]
                .into_iter()
                .flatten()
                .all(|it| Input::default().count(it, name).get() == 0)
        };
        let input =
            Input(counts.filter(|(name, count)| intended || count.get() > 0 || !idle(name)).collect());
        Case { input, ..case.clone() }
    };
    let (mut tries, mut events) = (0, 0);
    let fails = |counts: &[u64]| {
        let case = on(counts);
        let allowed = reference.guard_holds(&case) && (!intended || domain.contains(correct, &case.input));
        if !allowed || tries == MAX_TRIES || events > MAX_EVENTS {
            return Ok(false);
        }
        tries += 1;
        let mut outcome = |network, budgets| {
            let report = run_cases(network, &[&case], protocol, budgets)?.remove(0);
            events += report.events.iter().map(|(_, events)| events).sum::<u64>();
            anyhow::Ok(report.cells.last().unwrap_or(&TrialCounts::default()).outcome())
        };
        let on_reference = outcome(correct, None)?;
        let Some(network) = network else { return Ok(on_reference == Outcome::Fail) };
        let budgets = Budgets::measure(correct, [&case], protocol)?;
        Ok(on_reference == Outcome::Pass && outcome(network, Some(&budgets))? == Outcome::Fail)
    };
    let counts = case.input.0.iter().map(|(_, count)| count.get()).collect_vec();
    let least = minimise(counts.clone(), fails)?;
    Ok((least != counts).then(|| on(&least)))
}

/// Takes the first smaller vector that still fails, until none does.
fn minimise(mut counts: Vec<u64>, mut fails: impl FnMut(&[u64]) -> Result<bool>) -> Result<Vec<u64>> {
    let mut tried = std::collections::HashSet::new();
    'descent: for _ in 0..MAX_TRIES {
        for candidate in smaller(counts.clone()).take(MAX_TRIES * 10) {
            if candidate != counts && tried.insert(candidate.clone()) && fails(&candidate)? {
                counts = candidate;
                continue 'descent;
            }
        }
        break;
    }
    Ok(counts)
}

/// Gives smaller inputs, with the largest steps first. It takes out ever smaller groups of species, as in delta
/// debugging, then lowers all counts together, which keeps their differences, and then lowers one count.
fn smaller(counts: Vec<u64>) -> impl Iterator<Item = Vec<u64>> {
    let present = counts.iter().positions(|count| *count > 0).collect_vec();
    let widths =
        std::iter::successors(Some(present.len().max(1)), |width| (*width > 1).then(|| width.div_ceil(2)));
    let groups = widths.flat_map(|width| present.chunks(width)).map(|group| (group.to_vec(), u64::MAX));
    let steps = |count: u64| {
        let halves =
            std::iter::successors(Some(count / 2), |step| Some(step / 2)).take_while(|step| *step > 0);
        (0..=3).map(move |left| count.saturating_sub(left)).chain(halves).chain([2, 1])
    };
    let least = present.iter().map(|at| counts[*at]).min().unwrap_or(0);
    let together = steps(least).map(|step| (present.clone(), step));
    let alone = present.iter().flat_map(|at| steps(counts[*at]).map(|step| (vec![*at], step)));
    groups.chain(together).chain(alone).collect_vec().into_iter().map(move |(group, step)| {
        let mut lowered = counts.clone();
        group.into_iter().for_each(|at| lowered[at] = lowered[at].saturating_sub(step));
        lowered
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn least(counts: Vec<u64>, fails: impl Fn(&[u64]) -> bool) -> Vec<u64> {
        minimise(counts, |counts| Ok(fails(counts))).unwrap()
    }

    #[test]
    fn thresholds_differences_and_parity_are_kept() {
        assert_eq!(least(vec![1000, 77], |it| it[0] >= 137), [137, 0]);
        assert_eq!(least(vec![90, 85], |it| it[1] > 0 && it[0] == it[1] + 5), [6, 1]);
        assert_eq!(least(vec![199], |it| it[0] % 2 == 1 && it[0] > 40), [41]);
    }

    #[test]
    fn two_species_are_found_among_hundreds() {
        let found = least(vec![10; 400], |it| it[17] > 0 && it[301] > 1);
        assert_eq!((found[17], found[301], found.iter().sum::<u64>()), (1, 2, 3));
    }
}
