//! The judge of patches, against networks that are known to be right or wrong.

use std::time::Instant;

use crnbench_base::Source;
use crnbench_corpus::{Corpus, Reference, Subject};
use crnbench_judge::{Appraisal, PatchJudge, Settings};
use crnbench_network::{Edit, Model, text};
use crnbench_records::{Assurance, Class};
use itertools::Itertools;

fn subject(id: &str) -> Subject {
    Corpus::BuiltIn.subject(id, None).unwrap()
}

fn judge(reference: &Reference, seed: u64) -> PatchJudge<'_> {
    PatchJudge::new(reference, &Settings { seed, ..Settings::default() }.protocol(reference).unwrap())
}

fn network(lines: &str) -> Model {
    text::parse(&Source::new("patch", lines)).unwrap()
}

fn objection(appraisal: Appraisal) -> String {
    let Appraisal::Wrong(why) = appraisal else { panic!("{appraisal:?}") };
    why
}

#[test]
fn a_function_may_be_computed_faster_and_must_be_right_on_every_input() {
    let reference = subject("min").reference;
    let appraise = |lines| judge(&reference, 1).appraise(&network(lines)).unwrap();
    assert_eq!(appraise("other: Y + X -> Z"), Appraisal::Identical);
    let Appraisal::Correct { is_proved: true, time_ratio: Some(ratio), .. } = appraise("X + Y -> Z [k = 4]")
    else {
        panic!("it is not proved");
    };
    assert!((0.2..0.3).contains(&ratio), "{ratio}");
    // No run meets this fault, and no small input shows it.
    assert!(objection(appraise("X + Y -> Z\nlose: 35 Z -> 34 Z [k = 1e-95]")).contains("X=35 Y=35"));
}

#[test]
fn a_test_that_has_a_guard_or_only_bounds_an_output_does_not_define_it() {
    let ids =
        ["min-sum-tree-500", "at-least-one", "mapk-cascade", "weighted-choice", "sir-epidemic", "watchdog"];
    assert_eq!(
        ids.map(|id| subject(id).reference.complete_specification),
        [true, true, false, false, false, false]
    );
}

/// The subject's tests only ask that B stays within bounds, which any rates keep.
fn loose() -> Reference {
    let mut reference = subject("isomerization").reference;
    let first = reference.output_tests().remove(0).id;
    reference.specification.tests.retain(|(_, test)| test.id == first);
    reference.specification.frames.truncate(3);
    reference
}

#[test]
fn a_model_must_keep_its_distribution_however_loose_its_tests_are() {
    let reference = loose();
    let with = |sentences: &[&str]| {
        let mut network = reference.network.clone();
        sentences.iter().for_each(|it| Edit::parse(it).unwrap().apply(&mut network).unwrap());
        network
    };
    // Both rates double, so only the approach to the equilibrium differs.
    let faster = with(&["scale rate by 2 in forward", "scale rate by 2 in back"]);
    let mut alike = with(&[]);
    alike.add_species_of(&network("@species Idle\nIdle = 1"));
    for seed in 1..=3 {
        let judge = judge(&reference, seed);
        assert!(objection(judge.appraise(&faster).unwrap()).contains("than in the reference"));
        assert_eq!(judge.appraise(&alike).unwrap().assurance(), Some(Assurance::Tested));
    }
}

#[test]
fn without_a_reference_only_a_proof_makes_a_patch_correct() {
    let (min, loose) = (subject("min").reference, loose());
    let appraise = |reference, patch: &Model| judge(reference, 1).appraise_without_reference(patch).unwrap();
    assert_eq!(appraise(&min, &min.network).assurance(), Some(Assurance::Proved));
    assert!(objection(appraise(&min, &network("X + Y -> 2 Z"))).contains("does not pass"));
    assert!(matches!(appraise(&loose, &loose.network), Appraisal::Undecided(_)));
}

/// Prints the figures of `docs/methods/repair.md`, for the subjects in `CRNBENCH_SUBJECTS` or else the core ones.
#[test]
#[ignore = "it takes minutes"]
fn stored_faults_are_wrong_and_stored_variants_are_correct() {
    let core = "approximate-majority at-least-one hailstone-1 hailstone-2 max min mod subtraction watchdog";
    for id in std::env::var("CRNBENCH_SUBJECTS").unwrap_or(core.to_owned()).split_whitespace() {
        let subject = subject(id);
        let (reference, judge) = (&subject.reference, judge(&subject.reference, 1));
        let functional =
            subject.live_faults().filter(|it| subject.class_status(it).class() == Class::Functional);
        let (functional, mut missed) = (functional.collect_vec(), Vec::new());
        for fault in &functional {
            let appraisal = judge.appraise(&fault.apply(&reference.network).unwrap()).unwrap();
            assert!(
                appraisal.assurance() != Some(Assurance::Proved) || !fault.is_hard(),
                "{id} {}",
                fault.id
            );
            missed
                .extend(appraisal.assurance().map(|it| format!("{} ({}, {it})", fault.id, fault.operator())));
        }
        println!("{id}: of {} functional faults, these count as correct: {missed:?}", functional.len());
        let start = Instant::now();
        let appraisals =
            subject.live_variants().map(|it| judge.appraise(&it.network(reference).unwrap()).unwrap());
        let words =
            appraisals.map(|it| it.assurance().map_or(format!("{it:?}"), |it| it.to_string())).join(", ");
        println!("{id}: variants in {:.1?}: {words}", start.elapsed());
    }
}
