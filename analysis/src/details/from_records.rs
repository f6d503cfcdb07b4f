//! What only the records say about a fault: its diff, the tests that fail on it, and how to replay them.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use anyhow::Result;
use crnbench_records::{CaseReplayRow, CaseRow, DiffRow, ReplayRow, SeedRow, TestRow, VerificationRow};
use itertools::Itertools;

use super::{CaseDetails, FailingTest, Failure, SubjectDetails, TestDetails};
use crate::records::{Kill, RecordFiles, Records};
use crate::rows::{count, group, members};

pub(crate) fn add(details: &mut [SubjectDetails], files: &RecordFiles, records: &Records) -> Result<()> {
    let (diffs, replays) = (files.read_optional::<DiffRow>()?, files.read_optional::<ReplayRow>()?);
    let diffs = group(&diffs, |it| (&it.subject, &it.fault));
    let replays = group(&replays, |it| (&it.subject, &it.technique, &it.fault));
    let seeds = files.read_optional::<SeedRow>()?;
    let seeds = group(&seeds, |it| (&it.subject, &it.technique, &it.fault));
    let verdicts = group(records.last_verdicts(), |(it, _)| (&it.subject, &it.technique, &it.fault));
    let verifications = files.read::<VerificationRow>()?;
    let verifications = group(&verifications, |it| (&it.subject, &it.technique, &it.network));
    let cases = group(&records.cases, |it| (&it.subject, format!("{}:{}", it.test, it.case)));
    let mut failing =
        failing_tests(records, files.read_optional()?, &case_details(records, &files.read_optional()?));
    for SubjectDetails { subject, faults } in details {
        for fault in faults {
            let (subject, id) = (&*subject, &fault.id);
            fault.diff =
                members(&diffs, (subject, id)).iter().map(|it| (it.change, it.reaction.clone())).collect();
            fault.failing_tests = failing.remove(&(subject.clone(), id.clone())).unwrap_or_default();
            for finding in &mut fault.findings {
                let key = (subject, &finding.technique, id);
                let Some((row, _)) = verdicts.get(&key).map(|rows| rows[0]) else { continue };
                // Only a verifier's verdict names no case.
                let note = match cases.get(&(subject, row.witness.clone())) {
                    Some(case) => Some(input(case[0])),
                    None => verifications.get(&key).map(|rows| rows[0].detail.clone()),
                };
                if let Some(all) = seeds.get(&key) {
                    finding.seeds = format!("{}/{}", count(all, |it| it.verdict.is_detection()), all.len());
                }
                finding.command = replays.get(&key).map(|rows| rows[0].command.clone()).unwrap_or_default();
                (finding.verdict, finding.witness) = (Some(row.verdict), row.witness.clone());
                finding.note = note.unwrap_or_default();
            }
        }
    }
    Ok(())
}

fn input(CaseRow { input, follow_up, .. }: &CaseRow) -> String {
    if follow_up.is_empty() { input.clone() } else { format!("{input}, then {follow_up}") }
}

fn case_details(records: &Records, replays: &[CaseReplayRow]) -> Vec<Arc<CaseDetails>> {
    let commands: HashMap<_, _> =
        replays.iter().map(|it| ((&it.subject, &it.test, it.case), &it.command)).collect();
    let mut owners = vec![Vec::new(); records.cases.len()];
    for (row, suite) in records.techniques.iter().zip(&records.suites) {
        suite.iter().for_each(|case| owners[*case].push(row.technique.clone()));
    }
    let details = records.cases.iter().zip(owners).map(|(it, techniques)| CaseDetails {
        number: it.case,
        input: input(it),
        techniques,
        command: commands.get(&(&it.subject, &it.test, it.case)).copied().cloned(),
    });
    details.map(Arc::new).collect()
}

/// The kill with the largest share of some of its trials. A tie goes to the earlier case.
fn with_most<'a>(kills: &[&'a Kill], cases: &[CaseRow], part: fn(&Kill) -> usize) -> Option<&'a Kill> {
    kills.iter().copied().min_by(|a, b| {
        let [left, right] = [(b, a), (a, b)].map(|(x, y)| part(x) as u128 * y.trials as u128);
        left.cmp(&right).then(cases[a.case].case.cmp(&cases[b.case].case))
    })
}

/// The failing tests of each subject and fault, in the order of their ids.
fn failing_tests(
    records: &Records,
    rows: Vec<TestRow>,
    details: &[Arc<CaseDetails>],
) -> HashMap<(String, String), Vec<FailingTest>> {
    let Records { cases, tests, faults, .. } = records;
    let mut definitions: HashMap<_, _> =
        rows.into_iter().map(|it| ((it.subject.clone(), it.test.clone()), it)).collect();
    let mut owners = HashMap::<_, BTreeSet<_>>::new();
    for (test, case) in tests.iter().zip(details) {
        owners.entry(*test).or_default().extend(&case.techniques);
    }
    let describe = |(test, owners): (usize, BTreeSet<&String>)| {
        let CaseRow { subject, test: id, .. } = &cases[test];
        let definition = definitions.remove(&(subject.clone(), id.clone()));
        (
            test,
            Arc::new(TestDetails {
                id: id.clone(),
                definition,
                techniques: owners.into_iter().cloned().collect(),
            }),
        )
    };
    let owned: HashMap<_, _> =
        owners.into_iter().filter(|(_, owners)| !owners.is_empty()).map(describe).collect();
    // The cells of a test mostly come together, which spares a look-up for each.
    let mut kills = HashMap::<_, Vec<&Kill>>::new();
    for run in records.kills.chunk_by(|a, b| a.fault == b.fault && tests[a.case] == tests[b.case]) {
        let own = kills.entry((run[0].fault, tests[run[0].case])).or_default();
        own.extend(run.iter().filter(|it| it.is_last));
    }
    let failure =
        |it: &Kill| Failure { case: details[it.case].clone(), failed: it.failed, trials: it.trials };
    let sorted = kills.into_iter().sorted_by_key(|((_, test), _)| &cases[*test].test);
    let failing = sorted.filter_map(|((fault, test), own)| {
        let (first, flaky) =
            (&cases[test], own.iter().copied().filter(|it| it.failed < it.trials).collect_vec());
        let failing = FailingTest {
            test: Arc::clone(owned.get(&test)?),
            cases: own.len(),
            flaky_cases: flaky.len(),
            surest: failure(with_most(&own, cases, |it| it.failed)?),
            flakiest: with_most(&flaky, cases, |it| it.failed.min(it.trials - it.failed)).map(failure),
        };
        Some(((first.subject.clone(), faults[fault].fault.clone()), failing))
    });
    failing.into_group_map()
}
