//! A study file and the command line's changes to it, resolved into a plan.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use crnbench_network::{Digest, Propensity, Source, files};
use crnbench_reaction_system::Subject as SystemSubject;
use crnbench_simulate::Batch;
use crnbench_suite::yaml::{self, Spanned, Text};
use crnbench_suite::{Corpus, Formalism, Protocol, Reference, Subject};
use crnbench_techniques::reaction_systems::Technique as SystemTechnique;
use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Remedies;
use crate::coverage::Design;
use crate::debugging::{self, Experiment, Localization};
use crate::entrant::{Entrant, entrants};
use crate::flakiness::Parts;
use crate::fresh::FreshFaults;
use crate::outside::{Tool, WireTool};
use crate::replay::Origin;
use crate::tagged;

const MAX_RUNS: usize = Protocol::MAX_RUNS;
const MAX_SEEDS: u64 = 1_000;
const MAX_TIMES: usize = 100;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WireStudy {
    #[serde(rename = "format")]
    _format: u32,
    subjects: Option<Vec<Text>>,
    #[serde(default)]
    tags: Vec<String>,
    #[serde(default, rename = "except-tags")]
    except_tags: Vec<String>,
    #[serde(rename = "fresh-faults")]
    fresh_faults: Option<FreshFaults>,
    coverage: Option<Design>,
    localization: Option<Localization>,
    #[serde(default)]
    repair: Vec<Experiment>,
    techniques: Option<Vec<Text>>,
    #[serde(default)]
    outside: Vec<WireTool>,
    seed: Option<u64>,
    seeds: Option<u64>,
    runs: Option<usize>,
    until: Option<f64>,
    #[serde(default)]
    at: Vec<f64>,
    #[serde(rename = "max-events")]
    max_events: Option<u64>,
    propensity: Option<Spanned<String>>,
    #[serde(default)]
    advise: bool,
    #[serde(default)]
    sequential: bool,
    #[serde(rename = "miss-rate")]
    miss_rate: Option<f64>,
    flakiness: Option<Parts>,
}

/// Settings that may each be left to a default.
#[derive(Clone, Debug, Default)]
pub struct Overrides {
    pub seed: Option<u64>,
    /// Of a study; it is no setting of a single evaluation.
    pub seeds: Option<u64>,
    pub runs: Option<usize>,
    pub until: Option<f64>,
    pub at: Vec<f64>,
    pub max_events: Option<u64>,
    pub propensity: Option<Propensity>,
    pub advise: bool,
    pub sequential: bool,
    pub miss_rate: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub seed: u64,
    pub runs: usize,
    /// The evaluation time, if not each subject's own.
    pub until: Option<f64>,
    /// Earlier times at which the same runs are also judged.
    pub at: Vec<f64>,
    pub max_events: u64,
    pub propensity: Option<Propensity>,
    pub remedies: Remedies,
}

impl Default for Settings {
    fn default() -> Self {
        let (runs, max_events) = (Protocol::DEFAULT_RUNS, Protocol::DEFAULT_MAX_EVENTS);
        Self {
            seed: 1,
            runs,
            until: None,
            at: Vec::new(),
            max_events,
            propensity: None,
            remedies: Remedies::default(),
        }
    }
}

impl Settings {
    pub fn with(self, changes: Overrides) -> Result<Self> {
        let mut settings = Self {
            remedies: self.remedies.with(&changes)?,
            seed: changes.seed.unwrap_or(self.seed),
            runs: changes.runs.unwrap_or(self.runs),
            until: changes.until.or(self.until),
            at: if changes.at.is_empty() { self.at } else { changes.at },
            max_events: changes.max_events.unwrap_or(self.max_events),
            propensity: changes.propensity.or(self.propensity),
        };
        ensure!((1..=MAX_RUNS).contains(&settings.runs), "runs must be between 1 and {MAX_RUNS}");
        ensure!(
            (1..=Batch::MAX_EVENTS).contains(&settings.max_events),
            "max-events must be between 1 and {}",
            Batch::MAX_EVENTS
        );
        ensure!(settings.at.len() <= MAX_TIMES, "there may be at most {MAX_TIMES} earlier times");
        for time in settings.at.iter().chain(&settings.until) {
            Protocol::check_time(*time).map_err(|why| anyhow!(why))?;
        }
        settings.at.sort_by(f64::total_cmp);
        settings.at.dedup();
        Ok(settings)
    }

    pub fn protocol(&self, reference: &Reference) -> Result<Protocol> {
        let until = self.until.unwrap_or(reference.until);
        if let Some(late) = self.at.iter().find(|time| **time > until) {
            bail!("the earlier time {late} is after the evaluation time {until}");
        }
        let times = self.at.iter().copied().chain([until]).dedup().collect();
        Ok(Protocol { seed: self.seed, runs: self.runs, times, max_events: self.max_events, round: 0 })
    }
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub name: String,
    pub subjects: Vec<Subject>,
    /// The subjects that are reaction systems, and the techniques for those.
    pub(crate) systems: Vec<SystemSubject>,
    pub(crate) system_techniques: Vec<SystemTechnique>,
    pub(crate) fresh_faults: Option<FreshFaults>,
    pub(crate) coverage: Option<Design>,
    pub(crate) debugging: debugging::Design,
    pub(crate) techniques: Vec<Entrant>,
    /// Those of the study's outside techniques that take part, in any role.
    pub tools: Vec<Tool>,
    /// How many seeds, counting up from that of the settings.
    pub(crate) seeds: u64,
    pub(crate) origin: Origin,
    pub(crate) corpus_version: Option<u32>,
    pub settings: Settings,
    pub(crate) flakiness: Option<Parts>,
    /// It is the study as its file has it, on the built-in corpus.
    pub(crate) unchanged: bool,
}

impl Plan {
    /// `study` is a file or the name of one of the corpus's studies. Subjects and techniques that are
    /// given replace the study's.
    pub fn new(
        corpus: &Corpus,
        study: &str,
        subjects: &[String],
        techniques: &[String],
        changes: Overrides,
    ) -> Result<Self> {
        let path = Path::new(study);
        let is_file = path.extension().is_some() || study.contains(std::path::is_separator);
        let source = if is_file { files::read(path)? } else { corpus.study(study)? };
        let wire: WireStudy = yaml::load(&source)?;
        let place = |text: &Text, error: anyhow::Error| yaml::at(&source, text, format!("{error:#}"));

        let fresh_faults =
            wire.fresh_faults.map(FreshFaults::checked).transpose().context(source.name.clone())?;
        let coverage = wire.coverage.clone().map(Design::checked).transpose().context(source.name.clone())?;
        let base = path.parent().filter(|_| is_file);
        let declared: Vec<_> =
            wire.outside.iter().map(|it| it.checked(&source, base.unwrap_or(Path::new("")))).try_collect()?;
        if let Some(twice) = wire.outside.iter().map(|it| &it.id).duplicates_by(|it| &it.value).next() {
            bail!(yaml::at(&source, twice, format!("the study has the technique `{}` twice", twice.value)));
        }
        let takes_part = |it: &&Tool| techniques.is_empty() || techniques.contains(&it.id);
        let tools = declared.iter().filter(takes_part).cloned().collect_vec();
        let debugging = debugging::Design::new(wire.localization, &wire.repair, &declared, &tools)
            .context(source.name.clone())?;
        let seeds = changes.seeds.or(wire.seeds).unwrap_or(1);
        ensure!((1..=MAX_SEEDS).contains(&seeds), "there are 1 to {MAX_SEEDS} seeds");
        let listed_settings = listed_settings(&source, &wire)?;
        let settings = listed_settings.clone().with(changes)?;
        let unchanged = settings == listed_settings
            && seeds == wire.seeds.unwrap_or(1)
            && subjects.is_empty()
            && techniques.is_empty()
            && matches!(corpus, Corpus::BuiltIn);
        let (is_named, is_chosen) = (!subjects.is_empty() || wire.subjects.is_some(), !techniques.is_empty());
        let listed = wire.techniques.as_ref().map(|ids| ids.iter().map(|id| id.value.clone()).collect_vec());
        let wanted = Some(techniques.to_vec()).filter(|_| is_chosen).or(listed);
        let mut system_techniques =
            wanted.iter().flatten().filter_map(|id| SystemTechnique::named(id)).collect_vec();
        // So `run --subject mutex` works although the default study has only techniques for networks.
        if wanted.is_none() || system_techniques.is_empty() && is_named && !is_chosen {
            system_techniques = SystemTechnique::ALL.into();
        }
        let techniques = entrants(&source, wire.techniques.as_deref(), techniques, &declared)?;
        ensure!(
            wire.subjects.is_none() || wire.tags.is_empty() && wire.except_tags.is_empty(),
            "{}: a study names its subjects or chooses them by tags, not both",
            source.name
        );
        // The tags of a borrowed study speak of another corpus.
        let is_borrowed = !is_file && corpus.borrows(study);
        let (names, from) = match &wire.subjects {
            _ if !subjects.is_empty() => (subjects.to_vec(), Some(Path::new(""))),
            Some(names) => {
                for name in names {
                    corpus.subject_folder(&name.value, base).map_err(|why| place(name, why))?;
                }
                (names.iter().map(|name| name.value.clone()).collect(), base)
            }
            None if is_borrowed => (corpus.subject_ids()?, None),
            None => (tagged(corpus, &wire.tags, &wire.except_tags).context(source.name.clone())?, None),
        };
        let (mut subjects, mut systems, mut named) = (Vec::new(), Vec::new(), Vec::new());
        for name in &names {
            let folder = corpus.open(name, from)?;
            match folder.header()?.formalism {
                Formalism::Crn if !techniques.is_empty() => subjects.push(corpus.subject(name, from)?),
                Formalism::ReactionSystem if !system_techniques.is_empty() => {
                    systems.push(SystemSubject::load(corpus, name, from)?)
                }
                _ if is_named => {
                    bail!("{}: the study has no technique for the formalism of {name}", source.name)
                }
                _ => continue,
            }
            named.push((name, folder.id));
        }
        system_techniques.retain(|_| !systems.is_empty());
        // A repair experiment may name any tag of the corpus, or of a subject from outside it.
        let own = subjects
            .iter()
            .map(|it| &it.header)
            .chain(systems.iter().map(|it| &it.header))
            .flat_map(|it| &it.tags)
            .collect_vec();
        let strays =
            wire.repair.iter().flat_map(|it| &it.tags).filter(|tag| !is_borrowed && !own.contains(tag));
        tagged(corpus, &strays.cloned().collect_vec(), &[]).context(source.name.clone())?;
        ensure!(!named.is_empty(), "{}: a study needs a subject and a technique", source.name);
        let origin = Origin::new(corpus, study, &named, from)?;
        let ids = techniques.iter().map(Entrant::id).chain(system_techniques.iter().map(|it| it.id()));
        let names =
            named.iter().map(|(_, id)| ("subject", id.as_str())).chain(ids.map(|id| ("technique", id)));
        if let Some((kind, id)) = names.duplicates().next() {
            bail!("the study has the {kind} `{id}` twice");
        }
        for subject in &mut subjects {
            settings.protocol(&subject.reference).map_err(|why| why.context(subject.id.clone()))?;
            settings.propensity.into_iter().for_each(|propensity| subject.set_propensity(propensity));
            fresh_faults.into_iter().for_each(|fresh| fresh.replace_faults(subject));
        }
        fresh_faults
            .into_iter()
            .for_each(|fresh| systems.iter_mut().for_each(|it| fresh.replace_system_faults(it)));
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let flakiness = wire
            .flakiness
            .map(|parts| parts.checked(&techniques).map_err(|why| why.context(source.name.clone())))
            .transpose()?;
        Ok(Self {
            name,
            subjects,
            systems,
            system_techniques,
            fresh_faults,
            coverage,
            debugging,
            techniques,
            tools,
            seeds,
            origin,
            corpus_version: corpus.release()?.map(|it| it.version),
            settings,
            flakiness,
            unchanged,
        })
    }

    /// What the user should know before the work starts.
    pub fn notices(&self) -> Vec<String> {
        let of = |subject: &Subject| match subject.live_faults().next() {
            None => vec![format!("{} has no faults", subject.id)],
            Some(_) => subject.stale_notice().into_iter().chain(self.debugging.notices(subject)).collect(),
        };
        self.subjects.iter().flat_map(of).collect()
    }

    /// All that decides the results, and nothing else: no date, path or machine.
    pub(crate) fn manifest(&self) -> Value {
        let Settings { seed, runs, until, at, max_events, propensity, remedies } = &self.settings;
        let mut corpus = Digest::new("corpus");
        let digests = self
            .subjects
            .iter()
            .map(|it| (&it.id, &it.digest))
            .chain(self.systems.iter().map(|it| (&it.id, &it.digest)));
        digests.clone().for_each(|(id, digest)| _ = corpus.text(id).text(digest));
        let subjects: serde_json::Map<_, _> =
            digests.map(|(id, digest)| (id.clone(), json!(digest))).collect();
        let techniques = self.techniques.iter().map(Entrant::id).filter(|_| !self.subjects.is_empty());
        let techniques = techniques.chain(self.system_techniques.iter().map(|it| it.id())).collect_vec();
        let mut manifest = json!({
            "format": 1,
            "version": env!("CARGO_PKG_VERSION"),
            "study": self.name,
            "seed": seed,
            "settings": {
                "fresh_faults": self.fresh_faults,
                "coverage": self.coverage,
                "runs": runs,
                "until": until,
                "at": at,
                "max_events": max_events,
                "propensity": propensity.map(Propensity::name),
            },
            "techniques": techniques,
            "corpus_version": self.corpus_version,
        "corpus_digest": corpus.hex(),
            "subjects": subjects,
        });
        if *remedies != Remedies::default() {
            manifest["settings"]["remedies"] = json!(remedies);
        }
        if self.debugging.localization.is_some() || !self.debugging.repair.is_empty() {
            manifest["settings"]["debugging"] = json!(self.debugging);
        }
        if let Some(parts) = &self.flakiness {
            manifest["settings"]["flakiness"] = json!(parts);
        }
        if self.seeds > 1 {
            manifest["settings"]["seeds"] = json!(self.seeds);
        }
        if !self.tools.is_empty() {
            manifest["outside"] = self.tools.iter().map(|it| it.identity.clone()).collect();
        }
        manifest
    }
}

fn listed_settings(source: &Source, wire: &WireStudy) -> Result<Settings> {
    let propensity = wire
        .propensity
        .as_ref()
        .map(|name| name.value.parse().map_err(|why: String| yaml::at(source, name, why)));
    let WireStudy { seed, runs, until, max_events, advise, sequential, miss_rate, .. } = *wire;
    let listed = Overrides {
        seed,
        seeds: None,
        runs,
        until,
        at: wire.at.clone(),
        max_events,
        propensity: propensity.transpose()?,
        advise,
        sequential,
        miss_rate,
    };
    Settings::default().with(listed).map_err(|why| why.context(source.name.clone()))
}
