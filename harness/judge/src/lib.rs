//! The one judge: verdicts on faults, their classes, and the outcomes of repairs, by the rules of
//! `docs/methods/scoring.md`.
//! It calls techniques through their traits, and knows none of them.
//!
//! This crate is internal to crnbench; its API may change in any release.

mod advice;
mod budget;
mod classify;
mod debugging;
mod detection;
#[cfg(test)]
mod fake_testbed;
mod faulty_parts;
mod generation;
mod grading;
mod hard;
mod network_testbed;
mod patch_judge;
mod rejection;
mod remedies;
mod renaming;
mod repair;
mod sequential;
mod settings;
mod small;
mod systems;
mod testbed;
mod trigger;
mod variants;
mod verification;
mod witness;

pub use advice::Advice;
pub use budget::BudgetedSuite;
pub use classify::{
    CLASSIFY, Flaw, audit, audit_left_out, classify, classify_missing, functional_faults, grade,
};
pub use debugging::DebuggingTests;
pub use detection::{FaultJudge, FaultJudgement, Finding, Judgement, judge};
pub use faulty_parts::FaultyParts;
pub use generation::Generation;
pub use hard::draw_hard_faults;
pub use network_testbed::NetworkTestbed;
pub use patch_judge::PatchJudge;
pub use rejection::Rejections;
pub use remedies::Remedies;
pub use repair::{Appraisal, Repair, RepairTests, judge_repair};
pub use sequential::{judge_lazily, judge_sequentially};
pub use settings::{Overrides, Settings};
pub use systems::{Examination, SystemJudge, SystemTestbed, SystemTests, examine, generate_for_system};
pub use testbed::Testbed;
pub use trigger::replay_trigger;
pub use variants::{audit_variants, draw_variants};
pub use verification::{Verification, VerifierJudge};
