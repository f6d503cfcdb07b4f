//! The study keys `localization` and `repair`.

use anyhow::{Error, Result, ensure};
use crnbench_network::unknown;
use crnbench_suite::{Class, Header, Subject, yaml};
use crnbench_techniques::debugging::REPAIRERS;
use crnbench_techniques::reaction_systems::SYNTHESIS;
use itertools::{Itertools, iproduct};
use serde::{Deserialize, Serialize};

use crate::jobs::Job;
use crate::outside::{Role, Tool};
use crate::{Overrides, Settings};

const MAX_SEEDS: u64 = 100;
const MAX_FAULTS: usize = 10_000;

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Design {
    pub(crate) localization: Option<Localization>,
    pub(crate) repair: Vec<Experiment>,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Localization {
    /// Of each subject's faults; default: all.
    pub(super) count: Option<usize>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Experiment {
    pub(super) name: String,
    pub(super) methods: Vec<String>,
    /// Only the study's subjects with one of these; default: all.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) tags: Vec<String>,
    #[serde(default)]
    pub(super) faults: Faults,
    /// For each subject; default: all functional ones, or 10 with two edits.
    pub(super) count: Option<usize>,
    pub(super) seeds: Option<u64>,
    pub(super) runs: Option<usize>,
    /// Evaluations.
    pub(super) budget: Option<u64>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Faults {
    #[default]
    Functional,
    TwoEdit,
}

impl Experiment {
    fn takes(&self, subject: &Header) -> bool {
        self.tags.is_empty() || self.tags.iter().any(|tag| subject.tags.contains(tag))
    }

    pub(super) fn settings(&self, study: &Settings, repeat: u64) -> Result<Settings> {
        // Repairers draw further inputs with the next seed, so repeats stay well apart.
        let seed = Some(study.seed.wrapping_add(1000 * repeat));
        study.clone().with(Overrides { seed, runs: self.runs, ..Overrides::default() })
    }

    /// Of a subject with so many faults. It may turn out to have fewer that suit.
    pub(super) fn most_faults(&self, faults: usize) -> usize {
        match self.faults {
            Faults::Functional => self.count.unwrap_or(faults).min(faults),
            Faults::TwoEdit => self.count.unwrap_or(10),
        }
    }
}

impl Design {
    /// An outside localizer or repairer that takes part and has no place in the study gets one.
    pub(crate) fn new(
        localization: Option<Localization>,
        listed: &[Experiment],
        declared: &[Tool],
        taking_part: &[Tool],
    ) -> Result<Self> {
        let of_role = |tools: &[Tool], role| {
            tools.iter().filter(|it| it.role == role).map(|it| it.id.clone()).collect_vec()
        };
        let (declared, repairers) = (of_role(declared, Role::Repairer), of_role(taking_part, Role::Repairer));
        let (known, mut repair) = (
            || REPAIRERS.iter().map(|it| it.id).chain([SYNTHESIS]).chain(declared.iter().map(String::as_str)),
            listed.to_vec(),
        );
        for experiment in &mut repair {
            yaml::check_id(&experiment.name).map_err(Error::msg)?;
            for id in &experiment.methods {
                ensure!(known().contains(id.as_str()), unknown("method", id, known()));
            }
            experiment.methods = experiment
                .methods
                .iter()
                .unique()
                .filter(|id| repairers.contains(id) || !declared.contains(id))
                .cloned()
                .collect();
            experiment.settings(&Settings::default(), 0)?;
            ensure!(
                experiment.seeds.is_none_or(|it| (1..=MAX_SEEDS).contains(&it)),
                "there are 1 to {MAX_SEEDS} seeds"
            );
            ensure!(
                experiment.count.is_none_or(|it| (1..=MAX_FAULTS).contains(&it)),
                "a count is 1 to {MAX_FAULTS}"
            );
        }
        let unplaced =
            repairers.into_iter().filter(|id| listed.iter().all(|it| !it.methods.contains(id))).collect_vec();
        if !unplaced.is_empty() {
            let (name, methods) =
                ("outside".to_owned(), [vec![REPAIRERS[0].id.to_owned()], unplaced].concat());
            repair.push(Experiment {
                name,
                methods,
                tags: Vec::new(),
                faults: Faults::Functional,
                count: None,
                seeds: None,
                runs: None,
                budget: None,
            });
        }
        ensure!(repair.iter().map(|it| &it.name).all_unique(), "two repair experiments have the same name");
        let implied =
            (!of_role(taking_part, Role::Localizer).is_empty()).then_some(Localization { count: None });
        Ok(Self { localization: localization.or(implied), repair })
    }

    /// For each seed of each experiment on functional faults that has the method: its name, its count and its settings.
    pub(crate) fn using(
        &self,
        method: &str,
        subject: &Header,
        study: &Settings,
    ) -> Result<Vec<(&str, usize, Settings)>> {
        let own = self.repair.iter().filter(|it| {
            it.takes(subject)
                && matches!(it.faults, Faults::Functional)
                && it.methods.iter().any(|id| id == method)
        });
        let repeats = own.flat_map(|it| (0..it.seeds.unwrap_or(1)).map(move |repeat| (it, repeat)));
        repeats
            .map(|(it, repeat)| {
                Ok((it.name.as_str(), it.most_faults(usize::MAX), it.settings(study, repeat)?))
            })
            .collect()
    }

    /// Says which experiments have nothing to repair in a subject whose classes are known.
    pub(crate) fn notices(&self, subject: &Subject) -> Vec<String> {
        let is_other =
            |fault| subject.standing(fault).entry().is_some_and(|it| it.class != Class::Functional);
        let idle = self.repair.iter().filter(|it| {
            it.takes(&subject.header)
                && matches!(it.faults, Faults::Functional)
                && subject.live_faults().all(is_other)
        });
        idle.map(|it| {
            format!("{} has no functional fault for the repair experiment `{}`", subject.id, it.name)
        })
        .collect()
    }

    pub(crate) fn jobs(&self, subject: &Header, faults: usize) -> Vec<Job> {
        let localized = self.localization.map_or(0, |it| it.count.unwrap_or(faults).min(faults));
        let repairs = self.repair.iter().enumerate().filter(|(_, it)| it.takes(subject)).flat_map(
            |(experiment, it)| {
                iproduct!(
                    0..it.seeds.unwrap_or(1),
                    it.methods.iter().positions(|id| id != SYNTHESIS).collect_vec(),
                    0..it.most_faults(faults)
                )
                .map(move |(repeat, method, fault)| Job::Repair {
                    experiment,
                    repeat,
                    method,
                    fault,
                })
            },
        );
        (0..localized).map(|fault| Job::Localize { fault }).chain(repairs).collect()
    }
}
