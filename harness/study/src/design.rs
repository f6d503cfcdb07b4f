//! The design of a study: what it does with each of its subjects.

use std::collections::HashMap;

use crnbench_corpus::Header;
use crnbench_judge::Settings;
use crnbench_records::{ReplayCommand, Role};
use crnbench_technique::Technique;
use crnbench_techniques::Registry;
use itertools::{Itertools, iproduct};

use crate::job::Job;
use crate::options::{
    CoverageOptions, DebuggingOptions, Experiment, FaultChoice, FlakinessOptions, FreshFaults,
};

#[derive(Clone)]
pub(crate) struct Design {
    /// The generators and verifiers that are scored.
    pub(crate) detectors: Vec<Technique>,
    /// The built-in techniques, and the outside ones that take part.
    pub(crate) registry: Registry,
    pub(crate) settings: Settings,
    /// How many seeds there are, counting up from that of the settings.
    pub(crate) seeds: u64,
    /// Whether a suite's later cases are left out once it has detected a fault.
    pub(crate) stop_early: bool,
    pub(crate) faults: FaultChoice,
    /// How many of each subject's correct variants take part. The default is all.
    pub(crate) variants: Option<usize>,
    pub(crate) fresh_faults: Option<FreshFaults>,
    pub(crate) coverage: Option<CoverageOptions>,
    /// Whether the real faults alone are scored, and the generated ones are compared with them.
    pub(crate) coupling: bool,
    pub(crate) flakiness: Option<FlakinessOptions>,
    pub(crate) debugging: DebuggingOptions,
    pub(crate) arguments: ReplayArguments,
}

/// The arguments by which a replay command names the study, its corpus and its subjects.
#[derive(Clone, Debug)]
pub(crate) struct ReplayArguments {
    pub(crate) study: String,
    pub(crate) corpus: Option<String>,
    pub(crate) subjects_by_id: HashMap<String, String>,
    /// The ids of the techniques that a front end has added, and that no study file declares.
    pub(crate) added: Vec<String>,
}

impl Design {
    pub(crate) fn detectors(&self, subject: &Header) -> Vec<&Technique> {
        self.detectors.iter().filter(|it| it.formalism() == subject.formalism).collect()
    }

    pub(crate) fn localizers(&self, subject: &Header) -> Vec<&Technique> {
        self.registry.with_role(Role::Localizer, subject.formalism).collect()
    }

    /// There are no repairers if the experiment does not take the subject.
    pub(crate) fn repairers(&self, experiment: &Experiment, subject: &Header) -> Vec<&Technique> {
        let methods = experiment.methods.iter().filter_map(|id| self.registry.named(id).ok());
        methods.filter(|it| experiment.takes(subject) && it.formalism() == subject.formalism).collect()
    }

    /// Every technique that takes part on a subject, in any role.
    pub(crate) fn techniques(&self, subject: &Header) -> impl Iterator<Item = &Technique> {
        let mut all = self.detectors(subject);
        all.extend(self.debugging.localization.iter().flat_map(|_| self.localizers(subject)));
        all.extend(self.debugging.repair.iter().flat_map(|it| self.repairers(it, subject)));
        all.into_iter().unique_by(|it| it.id.clone())
    }

    pub(crate) fn settings_of(&self, repeat: u64) -> Settings {
        Settings { seed: self.settings.seed.wrapping_add(repeat), ..self.settings.clone() }
    }

    /// Lists the jobs of a subject with this many faults, in the order of their records.
    pub(crate) fn jobs(&self, subject: &Header, faults: usize) -> Vec<Job> {
        let mut jobs = Vec::new();
        for repeat in 0..self.seeds {
            let is_outside_generator = |it: &Technique| it.is_outside && it.role() == Role::Generator;
            let generators = self.detectors(subject).into_iter().positions(is_outside_generator);
            jobs.extend(generators.map(|technique| Job::Generate { repeat, technique }));
            if self.settings.remedies.sequential || self.flakiness.is_some() && repeat == 0 {
                jobs.push(Job::Whole { repeat });
            } else {
                jobs.push(Job::Reference { repeat });
                jobs.extend((0..faults).map(|fault| Job::Fault { repeat, fault }));
            }
        }
        let localization =
            self.debugging.localization.iter().filter(|_| !self.localizers(subject).is_empty());
        for (set, most) in localization.flat_map(|it| it.sets(faults)) {
            jobs.extend((0..most).map(|fault| Job::Localize { set, fault }));
        }
        for (experiment, it) in self.debugging.repair.iter().enumerate() {
            let attempts =
                iproduct!(0..it.seeds(), 0..self.repairers(it, subject).len(), 0..it.most_faults(faults));
            jobs.extend(attempts.map(|(repeat, method, fault)| Job::Repair {
                experiment,
                repeat,
                method,
                fault,
            }));
        }
        jobs
    }

    /// Starts the command that replays a detection or a rejection. No command knows a fresh fault or variant.
    pub(crate) fn replay(&self, subject: &str, seed: u64) -> Option<ReplayCommand> {
        self.fresh_faults.is_none().then(|| ReplayCommand {
            subject: self.arguments.subjects_by_id[subject].clone(),
            seed: (seed != Settings::default().seed).then_some(seed),
            propensity: self.settings.propensity.map(|it| it.name().to_owned()),
            corpus: self.arguments.corpus.clone(),
            ..ReplayCommand::default()
        })
    }

    /// A generator's case can be spelled out, but a verifier must be called again.
    pub(crate) fn can_replay(&self, technique: &Technique) -> bool {
        technique.verifier().is_err() || !self.arguments.added.contains(&technique.id)
    }
}
