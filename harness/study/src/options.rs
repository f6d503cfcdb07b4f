//! The optional parts of a study, as its file and its manifest have them.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use crnbench_base::whole::whole_number;
use crnbench_base::yaml;
use crnbench_corpus::{Change, Fault, FormalismName, Header, Protocol};
use crnbench_exact::{StateLimit, WorkLimit};
use crnbench_judge::{Overrides, Settings};
use crnbench_records::{Class, FaultSet, Grade, Role};
use crnbench_technique::{RepairBudget, Technique};
use crnbench_techniques::Registry;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

const MAX_FAULTS: usize = 10_000;
const MAX_POOL: usize = 1_000;
const MAX_SUITES: usize = 10_000;
const MAX_RUN_COUNTS: usize = 20;
const MAX_FLAKINESS_SEEDS: u64 = 1_000;
const MAX_REPAIR_SEEDS: u64 = 100;
const DRAWN_FAULTS: usize = 10;

/// The key `faults`: which of each subject's faults take part. By default all do.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields, default, rename_all(deserialize = "kebab-case"))]
pub(crate) struct FaultChoice {
    /// How many of the faults that are not hard ones are taken, from the first on.
    mutants: Option<usize>,
    /// How many mutants of each operator are taken.
    #[serde(skip_serializing_if = "Option::is_none")]
    per_operator: Option<usize>,
    hard: Option<usize>,
    /// Without this key, a real fault counts as one of the `mutants`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) real: Option<Amount>,
    pub(crate) classes: Vec<Class>,
    pub(crate) grades: Vec<Grade>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case", try_from = "String")]
pub(crate) enum Amount {
    All,
    #[serde(untagged)]
    First(usize),
}

impl TryFrom<String> for Amount {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        match whole_number(&text, 0..=usize::MAX as i128) {
            Ok(count) => Ok(Self::First(count as usize)),
            Err(_) if text == "all" => Ok(Self::All),
            Err(_) => Err("expected a whole number or `all`"),
        }
    }
}

impl FaultChoice {
    /// Takes every real fault, and no generated one.
    pub(crate) fn only_real(self) -> Self {
        Self { mutants: Some(0), hard: Some(0), real: Some(Amount::All), ..self }
    }

    /// Keeps the first faults of each sort that are not retired.
    pub(crate) fn take<E: Change>(&self, faults: &mut Vec<Fault<E>>) {
        let real = if let Some(Amount::First(count)) = self.real { Some(count) } else { None };
        let [mut mutants, mut hard, mut real] = [self.mutants, self.hard, real];
        let mut operators = HashMap::new();
        let take_one = |left: &mut Option<usize>| {
            left.as_mut().is_none_or(|left| left.checked_sub(1).inspect(|fewer| *left = *fewer).is_some())
        };
        faults.retain(|fault| match fault {
            _ if fault.retired.is_some() => true,
            _ if fault.real.is_some() && self.real.is_some() => take_one(&mut real),
            _ if fault.is_hard() => take_one(&mut hard),
            _ if fault.real.is_some() => take_one(&mut mutants),
            _ => {
                take_one(operators.entry(fault.operator()).or_insert(self.per_operator))
                    && take_one(&mut mutants)
            }
        });
    }

    pub(crate) fn admits(&self, class: Class, grade: Option<Grade>) -> bool {
        (self.classes.is_empty() || self.classes.contains(&class))
            && (self.grades.is_empty() || grade.is_some_and(|it| self.grades.contains(&it)))
    }
}

/// The key `fresh-faults`: faults that nobody has seen, in place of a subject's stored ones.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FreshFaults {
    pub(crate) seed: u64,
    /// Without a count, there are as many of each kind and grade as are stored, and the variants are fresh too.
    #[serde(rename = "count")]
    pub(crate) per_subject: Option<usize>,
}

impl FreshFaults {
    pub(crate) fn checked(self) -> Result<Self> {
        ensure!(
            self.per_subject.is_none_or(|it| (1..=MAX_FAULTS).contains(&it)),
            "the `count` of `fresh-faults` must be between 1 and {MAX_FAULTS}"
        );
        Ok(self)
    }

    /// Fresh faults are not stored, so they must not take the ids that stored ones will get.
    pub(crate) fn numbered<E: Change>(self, mut faults: Vec<Fault<E>>) -> Vec<Fault<E>> {
        (1..).zip(&mut faults).for_each(|(number, fault)| fault.id = format!("fresh{}-{number}", self.seed));
        faults
    }
}

/// The key `coverage`.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CoverageOptions {
    /// How many random starts the suites are drawn from.
    pub(crate) pool: usize,
    /// How many starts a suite has.
    pub(crate) sizes: Vec<usize>,
    #[serde(rename = "suites")]
    pub(crate) suites_per_size: usize,
}

impl CoverageOptions {
    pub(crate) fn checked(mut self) -> Result<Self> {
        self.sizes = self.sizes.into_iter().sorted().dedup().collect();
        ensure!(
            (1..=MAX_POOL).contains(&self.pool),
            "the `pool` of `coverage` must be between 1 and {MAX_POOL}"
        );
        ensure!(
            self.sizes.iter().all(|size| (1..=self.pool).contains(size)),
            "each of the `sizes` of `coverage` must be between 1 and its `pool`"
        );
        ensure!(
            self.suites_per_size.saturating_mul(self.sizes.len()) <= MAX_SUITES,
            "`suites` times the number of `sizes` may be at most {MAX_SUITES}"
        );
        Ok(self)
    }
}

/// The key `flakiness`.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct FlakinessOptions {
    /// The study is made again with each of these numbers of runs.
    pub(crate) runs: Vec<usize>,
    pub(crate) causes: bool,
    pub(crate) exact: Option<ExactLimits>,
    /// The first technique is judged with this many seeds, with and without the remedies.
    pub(crate) seeds: u64,
}

impl FlakinessOptions {
    pub(crate) fn checked(mut self, first: Option<&Technique>) -> Result<Self> {
        ensure!(
            self.seeds == 0 || first.is_some_and(|it| it.generator().is_ok()),
            "`seeds` repeats the tests of the first technique, and a verifier has none"
        );
        ensure!(
            self.runs.len() <= MAX_RUN_COUNTS,
            "flakiness may list at most {MAX_RUN_COUNTS} numbers of runs"
        );
        ensure!(
            self.runs.iter().all(|runs| (1..=Protocol::MAX_RUNS).contains(runs)),
            "runs must be between 1 and {}",
            Protocol::MAX_RUNS
        );
        ensure!(
            self.seeds <= MAX_FLAKINESS_SEEDS,
            "`flakiness` may have at most {MAX_FLAKINESS_SEEDS} seeds"
        );
        self.exact.map(ExactLimits::checked).transpose()?;
        self.runs = self.runs.into_iter().sorted().dedup().collect();
        Ok(self)
    }
}

/// The most states of one state space, and the most work for one probability.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ExactLimits {
    states: usize,
    work: u64,
}

impl ExactLimits {
    pub(crate) fn checked(self) -> Result<(StateLimit, WorkLimit)> {
        Ok((StateLimit::new(self.states)?, WorkLimit::new(self.work)?))
    }
}

/// The keys `localization` and `repair`.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct DebuggingOptions {
    pub(crate) localization: Option<Localization>,
    pub(crate) repair: Vec<Experiment>,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Localization {
    /// How many faults of each set and subject are localized.
    count: Option<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    faults: Vec<FaultSet>,
}

impl Localization {
    /// Each set, with the most faults that it has for a subject that stores this many.
    pub(crate) fn sets(&self, stored: usize) -> Vec<(FaultSet, usize)> {
        let sets = self.faults.iter().copied().pad_using(1, |_| FaultSet::Counted).unique();
        sets.map(|set| (set, most_faults(set, self.count, stored))).collect()
    }
}

/// Without a count, a study takes all the stored faults of a set, or some drawn ones. Fewer may turn out to suit it.
fn most_faults(set: FaultSet, count: Option<usize>, stored: usize) -> usize {
    match set {
        FaultSet::Counted | FaultSet::Functional | FaultSet::Real => count.unwrap_or(stored).min(stored),
        FaultSet::TwoEdit | FaultSet::ThreeEdit | FaultSet::Rewritten => count.unwrap_or(DRAWN_FAULTS),
    }
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Experiment {
    pub(crate) name: String,
    pub(crate) methods: Vec<String>,
    /// If there are tags, only the study's subjects that have one of them take part.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) tags: Vec<String>,
    #[serde(default = "functional")]
    pub(crate) faults: FaultSet,
    /// How many of each subject's faults are repaired.
    count: Option<usize>,
    seeds: Option<u64>,
    runs: Option<usize>,
    /// How many models a repairer may try.
    budget: Option<u64>,
    /// How many events it may simulate.
    #[serde(skip_serializing_if = "Option::is_none")]
    events: Option<u64>,
}

fn functional() -> FaultSet {
    FaultSet::Functional
}

impl Experiment {
    pub(crate) fn takes(&self, subject: &Header) -> bool {
        self.tags.is_empty() || self.tags.iter().any(|tag| subject.tags.contains(tag))
    }

    pub(crate) fn seeds(&self) -> u64 {
        self.seeds.unwrap_or(1)
    }

    pub(crate) fn settings(&self, study: &Settings, repeat: u64) -> Result<Settings> {
        // Repairers draw further inputs with the next seed, so repeats stay well apart.
        let seed = Some(study.seed.wrapping_add(1000 * repeat));
        study.clone().with(Overrides { seed, runs: self.runs, ..Overrides::default() })
    }

    pub(crate) fn budget(&self, usual: RepairBudget) -> RepairBudget {
        let evaluations = self.budget.unwrap_or(usual.evaluations);
        RepairBudget { evaluations, events: self.events.or(usual.events), ..usual }
    }

    /// The most faults that are repaired of a subject that stores this many.
    pub(crate) fn most_faults(&self, stored: usize) -> usize {
        most_faults(self.faults, self.count, stored)
    }
}

impl DebuggingOptions {
    /// Keeps the parts that these techniques have a role in, and makes them the methods of each experiment.
    pub(crate) fn keep_only(&mut self, techniques: &[Technique]) {
        let ids =
            |role| techniques.iter().filter(|it| it.role() == role).map(|it| it.id.clone()).collect_vec();
        self.localization.take_if(|_| ids(Role::Localizer).is_empty());
        self.repair.iter_mut().for_each(|it| it.methods = ids(Role::Repairer));
        self.repair.retain(|it| !it.methods.is_empty());
    }

    /// An outside localizer switches localization on, and an outside repairer that no experiment names gets its own.
    pub(crate) fn checked(mut self, declared: &Registry, taking_part: &Registry) -> Result<Self> {
        for experiment in &mut self.repair {
            yaml::check_id(&experiment.name)?;
            for id in &experiment.methods {
                declared.find("method", id, |it| it.role() == Role::Repairer)?;
            }
            experiment.methods = experiment
                .methods
                .iter()
                .unique()
                .filter(|id| taking_part.named(id).is_ok())
                .cloned()
                .collect();
            experiment.settings(&Settings::default(), 0)?;
            ensure!(
                (1..=MAX_REPAIR_SEEDS).contains(&experiment.seeds()),
                "the `seeds` of a repair experiment must be between 1 and {MAX_REPAIR_SEEDS}"
            );
            ensure!(
                experiment.count.is_none_or(|it| (1..=MAX_FAULTS).contains(&it)),
                "the `count` of a repair experiment must be between 1 and {MAX_FAULTS}"
            );
        }
        ensure!(
            self.localization.iter().flat_map(|it| it.sets(0)).all(|(_, count)| count <= MAX_FAULTS),
            "the `count` of `localization` may be at most {MAX_FAULTS}"
        );
        let outside = |role| taking_part.with_role(role, FormalismName::Crn).filter(|it| it.is_outside);
        let unplaced = outside(Role::Repairer)
            .filter(|own| self.repair.iter().all(|it| !it.methods.contains(&own.id)))
            .collect_vec();
        if !unplaced.is_empty() {
            let built_in = taking_part.with_role(Role::Repairer, FormalismName::Crn).take(1);
            let methods = built_in.chain(unplaced).map(|it| it.id.clone()).collect();
            let (name, faults) = ("outside".to_owned(), functional());
            self.repair.push(Experiment { name, methods, faults, ..Experiment::default() });
        }
        ensure!(
            self.repair.iter().map(|it| &it.name).all_unique(),
            "two repair experiments have the same name"
        );
        self.localization =
            self.localization.or(outside(Role::Localizer).next().map(|_| Localization::default()));
        Ok(self)
    }
}
