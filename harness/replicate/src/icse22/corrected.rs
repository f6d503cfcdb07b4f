//! The authors' subjects and mutants under our own rules, with the package's defects mended.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result, bail, ensure};
use crnbench_base::Progress;
use crnbench_corpus::{Case, Protocol, Reference, Test};
use crnbench_judge::{Generation, NetworkTestbed, judge};
use crnbench_network::{Count, Input, Model};
use crnbench_property::Vocabulary;
use crnbench_records::{Role, Verdict};
use crnbench_technique::Technique;
use itertools::{Itertools, izip};
use rayon::prelude::*;

use super::{Correction, PublishedSubject, load};
use crate::{Options, Replication, TextTable};

/// What one technique made of one version of a subject.
struct Score {
    technique: String,
    tests: usize,
    false_alarms: usize,
    /// The verdict on each mutant.
    verdicts: Vec<Verdict>,
}

/// A subject as shipped, or after a correction and those before it.
struct Version {
    correction: Option<Correction>,
    subject: PublishedSubject,
}

/// Scores techniques on all the authors' mutants with our judge.
///
/// The tables are `detection` and `verdicts` with all of `corrections` made, and `corrections`, which
/// compares each subject before and after each one that changes it.
pub fn corrected(
    options: &Options,
    corrections: &[Correction],
    techniques: &[&Technique],
    progress: Progress,
) -> Result<Replication> {
    ensure!(options.verdicts.is_none(), "the authors' verdicts cannot be compared with those of our rules");
    if let Some(verifier) = techniques.iter().find(|technique| technique.role() == Role::Verifier) {
        bail!("{} needs a subject's intended inputs, and the authors' package states none", verifier.id);
    }
    score_all(load(options, &[])?, corrections, techniques, options.seed, progress)
}

fn score_all(
    subjects: Vec<PublishedSubject>,
    corrections: &[Correction],
    techniques: &[&Technique],
    seed: u64,
    progress: Progress,
) -> Result<Replication> {
    let techniques = techniques.iter().copied().unique_by(|technique| &technique.id).collect_vec();
    let mut notes = vec![
        "These tables follow crnbench's rules, and count every mutant file, equivalent ones too. \
         They are not comparable with the paper's."
            .to_owned(),
        "A technique that has no test for a subject has no row for it.".to_owned(),
    ];
    for subject in subjects.iter().filter(|subject| !subject.unreleased.is_empty()) {
        notes.push(format!("The package does not give the oracles of {}'s specification.", subject.name));
    }
    let versions = subjects.into_iter().flat_map(|subject| versions(subject, corrections)).collect_vec();
    let total = versions.iter().map(|version| 1 + version.subject.mutants.len()).sum();
    let count = AtomicUsize::new(0);
    let done = || progress(count.fetch_add(1, Ordering::Relaxed) + 1, total);
    let one =
        |Version { subject, .. }: &Version| score(subject, &techniques, seed, &done).context(subject.name);
    // All results are collected first, so that the error reported does not depend on the threads.
    let scores: Vec<_> = versions.par_iter().map(one).collect();
    let scored: Vec<_> =
        izip!(versions, scores).map(|(version, it)| it.map(|it| (version, it))).try_collect()?;

    let finals = scored.chunk_by(|a, b| a.0.subject.name == b.0.subject.name).filter_map(<[_]>::last);
    let overview = totals(&techniques, &finals.clone().flat_map(|(_, scores)| scores).collect_vec());
    let [detection, verdicts] = results(finals);
    Ok(Replication { overview, tables: vec![detection, changes(&scored), verdicts], notes })
}

/// Each technique's sums over the subjects for which it has tests.
fn totals(techniques: &[&Technique], scores: &[&Score]) -> TextTable {
    let header = &["technique", "subjects", "faults", "detected", "flaky_only", "false_alarms"];
    let mut table = TextTable::new("totals", header);
    for Technique { id, .. } in techniques {
        let own = scores.iter().filter(|it| it.technique == *id).collect_vec();
        let sum = |count: fn(&Score) -> usize| own.iter().map(|it| count(it)).sum::<usize>();
        table.push(&[
            id,
            &own.len(),
            &sum(|it| it.verdicts.len()),
            &sum(Score::detected),
            &sum(|it| it.count(Verdict::Flaky)),
            &sum(|it| it.false_alarms),
        ]);
    }
    table
}

fn versions(mut subject: PublishedSubject, corrections: &[Correction]) -> Vec<Version> {
    let mut versions = vec![Version { correction: None, subject: subject.clone() }];
    for correction in corrections {
        correction.apply(&mut subject);
        if versions.last().is_some_and(|last| last.subject != subject) {
            versions.push(Version { correction: Some(*correction), subject: subject.clone() });
        }
    }
    versions
}

/// One of the authors' subjects in our terms.
pub(super) struct Setting {
    pub(super) reference: Reference,
    inputs: Vec<Input>,
    pub(super) specification: Vec<Case>,
    pub(super) protocol: Protocol,
}

impl Setting {
    pub(super) fn new(subject: &PublishedSubject, seed: u64) -> Result<Self> {
        let inputs = subject.inputs.iter().map(input).collect_vec();
        let mut reference =
            Reference::bare(subject.golden.clone(), span(&subject.golden, &inputs), subject.stop_time);
        reference.outputs = subject.outputs.iter().map(|name| (*name).to_owned()).collect();
        let (runs, max_events) = (Protocol::DEFAULT_RUNS, Protocol::DEFAULT_MAX_EVENTS);
        let protocol = Protocol { seed, runs, times: vec![subject.stop_time], max_events, round: 0 };
        Ok(Self { specification: specification(subject, &reference.outputs)?, reference, inputs, protocol })
    }

    pub(super) fn suite(&self, technique: &Technique) -> Result<Vec<Case>> {
        Generation::with_tests(
            &self.reference,
            self.inputs.clone(),
            self.specification.clone(),
            self.protocol.clone(),
        )?
        .cases(&[technique])
    }
}

fn score(
    subject: &PublishedSubject,
    techniques: &[&Technique],
    seed: u64,
    done: &(dyn Fn() + Sync),
) -> Result<Vec<Score>> {
    let setting = Setting::new(subject, seed)?;
    let mut suites: Vec<_> = techniques.iter().map(|it| setting.suite(it)).try_collect()?;
    let faults = subject.mutants.iter().map(|mutant| with_all_species(&mutant.network, &subject.golden));
    let testbed =
        NetworkTestbed::new(subject.golden.clone(), faults.try_collect()?, &mut suites, setting.protocol)?;
    let judgement = judge(&testbed, &testbed.suites, 1, None, done)?;

    let scores = izip!(0.., techniques, &testbed.suites).map(|(suite, technique, cases)| Score {
        technique: technique.id.clone(),
        tests: cases.len(),
        false_alarms: crnbench_records::false_alarms(
            cases.iter().map(|case| judgement.reference[*case].cells[0].outcome()),
            None,
        ),
        verdicts: judgement.findings.iter().map(|findings| findings[suite][0].verdict).collect(),
    });
    Ok(scores.filter(|score| score.tests > 0).collect())
}

/// The package states no intended inputs, so they are taken to be the smallest box around its own.
fn span(golden: &Model, inputs: &[Input]) -> Vec<(String, Count, Count)> {
    let range = |name: &str| {
        let (low, high) = inputs.iter().map(|input| input.count(golden, name)).minmax().into_option()?;
        (high.get() > 0).then(|| (name.to_owned(), low, high))
    };
    golden.species_names().filter_map(range).collect()
}

fn input(input: &crate::PublishedInput) -> Input {
    Input(input.clone().into_iter().collect())
}

fn specification(subject: &PublishedSubject, outputs: &[String]) -> Result<Vec<Case>> {
    let (names, mut cases) = (Vocabulary::new(&subject.golden), Vec::new());
    for written in &subject.specifications {
        let property = names.property(&written.property).context(written.name.clone())?;
        let test = Arc::new(Test::new(written.name.clone(), property, outputs));
        for (number, case) in izip!(1.., &written.cases) {
            let follow_up = case.follow_up.as_ref().map(input);
            cases.push(Case { follow_up, ..Case::new(&test, number, input(&case.source)) });
        }
    }
    Ok(cases)
}

/// By our rules, a species that an edit removed from all reactions keeps its initial count.
pub(super) fn with_all_species(mutant: &Model, golden: &Model) -> Result<Model> {
    let mut network = mutant.clone();
    golden.species_names().try_for_each(|name| network.intern(name).map(drop))?;
    Ok(network)
}

impl Score {
    fn count(&self, wanted: Verdict) -> usize {
        self.verdicts.iter().filter(|verdict| **verdict == wanted).count()
    }

    fn detected(&self) -> usize {
        self.verdicts.iter().filter(|verdict| verdict.is_detection()).count()
    }

    /// The mutants that this score detects and `other` does not.
    fn beyond(&self, other: &Self, subject: &PublishedSubject) -> String {
        (izip!(&subject.mutants, &self.verdicts, &other.verdicts))
            .filter(|(_, ours, theirs)| ours.is_detection() && !theirs.is_detection())
            .map(|(mutant, ..)| &mutant.name)
            .join(" ")
    }
}

fn results<'a>(scored: impl Iterator<Item = &'a (Version, Vec<Score>)>) -> [TextTable; 2] {
    let header = &[
        "subject",
        "technique",
        "faults",
        "detected",
        "flaky_only",
        "diverged",
        "errors",
        "false_alarms",
        "tests",
        "equivalent",
        "missed",
    ];
    let (mut detection, mut verdicts) = (TextTable::new("detection", header), TextTable::verdicts());
    for (Version { subject, .. }, scores) in scored {
        let dynamics = subject.golden.dynamics().bytes();
        let equivalent =
            subject.mutants.iter().map(|it| it.network.dynamics().bytes() == dynamics).collect_vec();
        for score in scores {
            let missed = izip!(&subject.mutants, &score.verdicts, &equivalent)
                .filter(|(_, verdict, equivalent)| !verdict.is_detection() && !**equivalent);
            detection.push(&[
                &subject.name,
                &score.technique,
                &score.verdicts.len(),
                &score.detected(),
                &score.count(Verdict::Flaky),
                &score.count(Verdict::Diverged),
                &score.count(Verdict::Error),
                &score.false_alarms,
                &score.tests,
                &equivalent.iter().filter(|it| **it).count(),
                &missed.map(|(mutant, ..)| &mutant.name).join(" "),
            ]);
        }
        for ((at, mutant), score) in subject.mutants.iter().enumerate().cartesian_product(scores) {
            verdicts.push(&[&subject.name, &mutant.name, &score.technique, &score.verdicts[at].name()]);
        }
    }
    [detection, verdicts]
}

fn changes(scored: &[(Version, Vec<Score>)]) -> TextTable {
    let header = &[
        "correction",
        "subject",
        "technique",
        "faults",
        "detected_before",
        "detected",
        "flaky_only_before",
        "flaky_only",
        "false_alarms_before",
        "false_alarms",
        "gained",
        "lost",
    ];
    let mut table = TextTable::new("corrections", header);
    for ((_, before), (Version { correction, subject }, after)) in scored.iter().tuple_windows() {
        let Some(correction) = correction else { continue };
        for (before, after) in izip!(before, after) {
            table.push(&[
                &correction.name(),
                &subject.name,
                &after.technique,
                &after.verdicts.len(),
                &before.detected(),
                &after.detected(),
                &before.count(Verdict::Flaky),
                &after.count(Verdict::Flaky),
                &before.false_alarms,
                &after.false_alarms,
                &after.beyond(before, subject),
                &before.beyond(after, subject),
            ]);
        }
    }
    table
}

#[cfg(test)]
mod tests {

    use crnbench_techniques::Registry;

    use super::*;
    use crate::icse22::subject::tests::doubling;
    use crate::trial::tests::network;

    fn lines(subject: PublishedSubject, techniques: &[&str], table: &str) -> Vec<String> {
        let techniques = techniques.iter().map(|id| Registry::built_in().named(id).unwrap()).collect_vec();
        let replication = score_all(vec![subject], &Correction::ALL, &techniques, 1, &|_, _| {}).unwrap();
        replication.table(table).unwrap().rows.iter().map(|row| row.join(",")).collect()
    }

    #[test]
    fn a_detection_that_rested_on_a_reset_rate_is_lost() {
        let mut subject = doubling();
        subject.golden = network("Reaction1: N -> 2 Out [k = 1e-9]");
        subject.specifications.truncate(1);
        subject.specifications[0].property = "FG(Out == 0)".to_owned();
        assert_eq!(
            lines(subject, &["specification", "hyper"], "corrections"),
            ["mutant-rates,Twice,specification,3,3,0,1,0,0,0,,T-01 T-11 T-101"]
        );
    }

    #[test]
    fn a_species_that_a_mutant_lacks_is_no_failure_in_itself() {
        let mut subject = doubling();
        subject.mutants.truncate(1);
        subject.mutants[0].network = network("Reaction1: Out -> Out");
        assert_eq!(lines(subject, &["flows"], "verdicts"), ["Twice,T-01,flows,survived"]);
    }
}
