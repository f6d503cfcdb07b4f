//! A study file and the command line's changes to it, resolved into a plan.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result, bail, ensure};
use crnbench_base::{Digest, Progress, Source, files, interrupt, yaml};
use crnbench_corpus::{Corpus, FormalismName};
use crnbench_judge::{Overrides, Remedies, Settings};
use crnbench_network::Propensity;
use crnbench_records::{Class, Grade, Role};
use crnbench_technique::Technique;
use crnbench_techniques::{OutsideProgram, Registry};
use itertools::Itertools;
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::design::{Design, ReplayArguments};
use crate::folder::Destination;
use crate::formalisms;
use crate::job::Shard;
use crate::options::{Amount, CoverageOptions, DebuggingOptions, FaultChoice, FreshFaults};
use crate::study_file::WireStudy;
use crate::subject::StudySubject;

const MAX_SEEDS: u64 = 1_000;

/// What a user chooses in place of the study file's own.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    pub subjects: Vec<String>,
    pub techniques: Vec<String>,
    pub seeds: Option<u64>,
    pub settings: Overrides,
    pub classes: Vec<Class>,
    pub grades: Vec<Grade>,
    /// Only the real faults take part.
    pub real: bool,
    /// Faults and variants are drawn with this seed, in place of the stored ones.
    pub fresh_seed: Option<u64>,
    pub stop_early: bool,
    /// Techniques that the front end adds to the study's outside ones.
    pub programs: Vec<OutsideProgram>,
    /// Those techniques take the place of the study's localizers and repairers. A role that none of them has is left out.
    pub programs_alone: bool,
    /// An unfinished run is not resumed, since a technique may have changed in a way that no manifest shows.
    pub afresh: bool,
}

pub struct Plan {
    name: String,
    pub(crate) subjects: Vec<Box<dyn StudySubject>>,
    pub(crate) design: Design,
    /// The study's outside programs that take part, in any role.
    pub programs: Vec<OutsideProgram>,
    /// The named subjects that a study of coupling leaves out.
    without_real_faults: Vec<String>,
    corpus_version: Option<u32>,
    /// Whether it is the study as its file has it, on the built-in corpus.
    unchanged: bool,
    pub(crate) afresh: bool,
}

impl Plan {
    /// `study` is a file, or the name of one of the corpus's studies. Its outside programs join the `known` techniques.
    pub fn new(corpus: &Corpus, known: &Registry, study: &str, choices: Choices) -> Result<Self> {
        let path = Path::new(study);
        let base =
            path.parent().filter(|_| path.extension().is_some() || study.contains(std::path::is_separator));
        let source = if base.is_some() { files::read(path)? } else { corpus.study(study)? };
        let (wire, in_file): (WireStudy, _) = (yaml::load(&source)?, || source.name.clone());

        let (mut declared, mut registry, mut programs) = (known.clone(), known.clone(), Vec::new());
        for entry in &wire.outside {
            let program = entry.checked(&source, base.unwrap_or(Path::new("")))?;
            declared.add(program.technique()).map_err(|why| yaml::at(&source, &entry.id, why.to_string()))?;
            if choices.techniques.is_empty() || choices.techniques.contains(&entry.id.value) {
                registry.add(program.technique())?;
                programs.push(program);
            }
        }
        for program in &choices.programs {
            declared.add(program.technique())?;
            registry.add(program.technique())?;
            programs.push(program.clone());
        }
        let mut detectors = wire.detectors(&source, &declared, &choices.techniques)?;
        let is_named = !choices.subjects.is_empty() || wire.subjects.is_some();
        // This makes `run --subject mutex` work, although the default study has only techniques for networks.
        if is_named
            && choices.techniques.is_empty()
            && detectors.iter().all(|it| it.formalism() == FormalismName::Crn)
        {
            detectors.extend(known.with_role(Role::Generator, FormalismName::ReactionSystem).cloned());
        }
        detectors.sort_by_key(Technique::formalism);

        let (listed, seeds) = (wire.settings(&source)?, choices.seeds.or(wire.seeds).unwrap_or(1));
        ensure!((1..=MAX_SEEDS).contains(&seeds), "seeds must be between 1 and {MAX_SEEDS}");
        let settings = listed.clone().with(choices.settings)?;
        let stop_early = choices.stop_early || wire.stop_early;
        ensure!(
            !stop_early
                || settings.at.is_empty() && !settings.remedies.sequential && wire.flakiness.is_none(),
            "stop-early leaves cases unrun, so it does not go with `at`, `sequential` or `flakiness`"
        );
        let mut faults = if choices.real { wire.faults.clone().only_real() } else { wire.faults.clone() };
        faults.classes = if choices.classes.is_empty() { faults.classes } else { choices.classes };
        faults.grades = if choices.grades.is_empty() { faults.grades } else { choices.grades };
        let per_subject = wire.fresh_faults.and_then(|it| it.per_subject);
        let fresh_faults =
            choices.fresh_seed.map(|seed| FreshFaults { seed, per_subject }).or(wire.fresh_faults);
        let unchanged = (&settings, seeds) == (&listed, wire.seeds.unwrap_or(1))
            && (stop_early, &faults, choices.fresh_seed) == (wire.stop_early, &wire.faults, None)
            && choices.subjects.is_empty()
            && choices.techniques.is_empty()
            && choices.programs.is_empty()
            && matches!(corpus, Corpus::BuiltIn);
        if wire.coupling {
            ensure!(
                !stop_early && !settings.remedies.sequential && wire.flakiness.is_none(),
                "coupling reads every case on every fault, with one number of runs, so it does not go with \
                 `stop-early`, `sequential` or `flakiness`"
            );
            faults.real.get_or_insert(Amount::All);
        }
        ensure!(
            fresh_faults.is_none() || faults.real.is_none_or(|it| it == Amount::First(0)),
            "fresh faults replace the stored ones, so they do not go with real faults"
        );
        let mut debugging =
            DebuggingOptions { localization: wire.localization.clone(), repair: wire.repair.clone() };
        if choices.programs_alone {
            debugging.keep_only(&choices.programs.iter().map(OutsideProgram::technique).collect_vec());
            registry.retain(|it| it.is_outside || it.role() != Role::Localizer);
        }
        let coverage = wire.coverage.clone().map(CoverageOptions::checked);
        let flakiness = wire.flakiness.clone().map(|it| it.checked(detectors.first()));
        let mut design = Design {
            stop_early,
            faults,
            variants: wire.variants,
            fresh_faults: fresh_faults.map(FreshFaults::checked).transpose().with_context(in_file)?,
            coverage: coverage.transpose().with_context(in_file)?,
            coupling: wire.coupling,
            flakiness: flakiness.transpose().with_context(in_file)?,
            debugging: debugging.checked(&declared, &registry).with_context(in_file)?,
            arguments: ReplayArguments {
                study: with_slashes(path),
                corpus: corpus.folder().map(with_slashes),
                subjects_by_id: HashMap::new(),
                added: choices.programs.iter().map(|it| it.technique().id).collect(),
            },
            detectors,
            registry,
            settings,
            seeds,
        };

        // The tags of a study that is borrowed from the built-in corpus speak of another corpus.
        let is_borrowed = base.is_none() && corpus.borrows(study);
        let (names, from) = match &choices.subjects[..] {
            [] => (subject_names(&wire, &source, corpus, base, is_borrowed)?, base.filter(|_| is_named)),
            chosen => (chosen.to_vec(), Some(Path::new(""))),
        };
        let (mut subjects, ids) = (Vec::new(), corpus.subject_ids()?);
        let mut without_real_faults = Vec::new();
        for name in names {
            interrupt::check();
            let header = corpus.open(&name, from)?.header()?;
            if design.detectors(&header).is_empty() {
                ensure!(
                    !is_named,
                    "{}: the study has no technique for the formalism of {name}; reaction networks and reaction systems each need their own",
                    source.name
                );
                continue;
            }
            let subject = formalisms::load(header.formalism, corpus, &name, from, &design)?;
            if design.coupling && !subject.has_real_fault() {
                without_real_faults.extend(is_named.then_some(name));
                continue;
            }
            if !is_named && design.faults != FaultChoice::default() && subject.fault_ids().is_empty() {
                continue;
            }
            let folder =
                from.filter(|_| !ids.contains(&name)).map(|from| Path::new(".").join(from).join(&name));
            let argument = folder.map_or(name, |it| with_slashes(&it.components().collect::<PathBuf>()));
            if design.arguments.subjects_by_id.insert(subject.id().to_owned(), argument).is_some() {
                bail!("the study has the subject `{}` twice", subject.id());
            }
            subjects.push(subject);
        }
        subjects.sort_by_key(|it| it.header().formalism);
        design
            .detectors
            .retain(|technique| subjects.iter().any(|it| it.header().formalism == technique.formalism()));
        // A repair experiment may name any tag of the corpus, or of a subject from outside it.
        let tags = wire.repair.iter().flat_map(|it| &it.tags);
        let others =
            tags.filter(|tag| !is_borrowed && subjects.iter().all(|it| !it.header().tags.contains(tag)));
        corpus.tagged(&others.cloned().collect_vec(), &[]).with_context(in_file)?;
        let needed = if design.coupling { "a real fault" } else { "some of its faults" };
        ensure!(
            !subjects.is_empty(),
            "{}: a study needs a technique, and a subject that has {needed}",
            source.name
        );
        if let Some(id) = design.detectors.iter().map(|it| &it.id).duplicates().next() {
            bail!("the study has the technique `{id}` twice");
        }
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self {
            name,
            subjects,
            design,
            programs,
            without_real_faults,
            corpus_version: corpus.release()?.map(|it| it.version),
            unchanged,
            afresh: choices.afresh,
        })
    }

    pub fn settings(&self) -> &Settings {
        &self.design.settings
    }

    /// How a command in the current folder names each subject.
    pub fn subject_names(&self) -> impl Iterator<Item = &str> {
        self.subjects.iter().map(|it| self.design.arguments.subjects_by_id[it.id()].as_str())
    }

    /// Checks what the study is about to rely on, and says what the user should know.
    pub fn check(&self) -> Result<Vec<String>> {
        let notices = |subject: &dyn StudySubject| {
            interrupt::check();
            if subject.fault_ids().is_empty() {
                Ok(vec![format!("{} has no faults that this study takes", subject.id())])
            } else {
                subject.check(&self.design)
            }
        };
        let left_out = self
            .without_real_faults
            .iter()
            .map(|name| Ok(format!("{name} has no real fault, and is left out")));
        left_out.chain(self.subjects.iter().map(|it| notices(&**it)).flatten_ok()).collect()
    }

    /// Does the slow work that comes before any job, such as drawing and classifying fresh faults.
    pub fn prepare(&mut self, progress: Progress) -> Result<()> {
        if self.design.fresh_faults.is_none() {
            return Ok(());
        }
        let (done, total) = (AtomicUsize::new(0), self.subjects.len());
        let prepare = |subject: &mut Box<dyn StudySubject>| {
            let prepared = subject.prepare(&self.design).context(subject.id().to_owned());
            progress(done.fetch_add(1, Ordering::Relaxed) + 1, total);
            prepared
        };
        // All are collected in order first, so that the error reported does not depend on timing.
        self.subjects.par_iter_mut().map(prepare).collect::<Vec<_>>().into_iter().collect()
    }

    /// Refuses a folder of other finished results, so that no slow work is wasted on it.
    pub fn check_destination(&self, folder: &Path, force: bool) -> Result<()> {
        Destination::new(folder, self.manifest(), force).map(drop)
    }

    /// Results go to `results/<study>`, with a suffix if options change the study or if this is a shard.
    pub fn usual_folder(&self, shard: Option<Shard>) -> PathBuf {
        let stamp = format!("-{}", &Digest::new("plan").text(&self.manifest().to_string()).hex()[..8]);
        let part = shard.map_or(String::new(), |it| format!("-shard-{}-of-{}", it.number, it.count));
        Path::new("results").join(format!("{}{}{part}", self.name, if self.unchanged { "" } else { &stamp }))
    }

    /// The manifest holds all that decides the results, and no date, path or machine.
    pub fn manifest(&self) -> Value {
        let Design {
            detectors,
            settings,
            seeds,
            fresh_faults,
            coverage,
            coupling,
            flakiness,
            debugging,
            stop_early,
            faults,
            variants,
            ..
        } = &self.design;
        let Settings { seed, runs, until, at, max_events, budget, propensity, remedies } = settings;
        let mut corpus = Digest::new("corpus");
        self.subjects.iter().for_each(|it| _ = corpus.text(it.id()).text(it.digest()));
        let mut manifest = json!({
            "format": 1,
            "version": env!("CARGO_PKG_VERSION"),
            "study": self.name,
            "seed": seed,
            "settings": {
                "fresh_faults": fresh_faults,
                "coverage": coverage,
                "runs": runs,
                "until": until,
                "at": at,
                "max_events": max_events,
                "propensity": propensity.map(Propensity::name),
            },
            "techniques": detectors.iter().map(|it| &it.id).collect_vec(),
            "corpus_version": self.corpus_version,
            "corpus_digest": corpus.hex(),
            "subjects": self.subjects.iter().map(|it| (it.id(), it.digest())).collect::<Value>(),
        });
        let has_debugging = debugging.localization.is_some() || !debugging.repair.is_empty();
        for (key, is_used, value) in [
            ("remedies", *remedies != Remedies::default(), json!(remedies)),
            ("debugging", has_debugging, json!(debugging)),
            ("flakiness", flakiness.is_some(), json!(flakiness)),
            ("coupling", *coupling, json!(coupling)),
            ("seeds", *seeds > 1, json!(seeds)),
            ("budget", budget.is_some(), json!(budget)),
            ("stop_early", *stop_early, json!(stop_early)),
            ("faults", *faults != FaultChoice::default(), json!(faults)),
            ("variants", variants.is_some(), json!(variants)),
        ] {
            if is_used {
                manifest["settings"][key] = value;
            }
        }
        if !self.programs.is_empty() {
            manifest["outside"] = self.programs.iter().map(|it| it.identity.clone()).collect();
        }
        manifest
    }
}

/// A path for the records, which must be the same on every platform. Windows reads `/` too.
fn with_slashes(path: &Path) -> String {
    path.display().to_string().replace(std::path::MAIN_SEPARATOR, "/")
}

/// The subjects that the file names, or chooses by tags.
fn subject_names(
    wire: &WireStudy,
    source: &Source,
    corpus: &Corpus,
    base: Option<&Path>,
    is_borrowed: bool,
) -> Result<Vec<String>> {
    let Some(names) = &wire.subjects else {
        return if is_borrowed {
            corpus.subject_ids()
        } else {
            corpus.tagged(&wire.tags, &wire.except_tags).context(source.name.clone())
        };
    };
    ensure!(
        wire.tags.is_empty() && wire.except_tags.is_empty(),
        "{}: a study names its subjects or chooses them by tags, not both",
        source.name
    );
    for name in names {
        corpus.subject_folder(&name.value, base).map_err(|why| yaml::at(source, name, format!("{why:#}")))?;
    }
    Ok(names.iter().map(|name| name.value.clone()).collect())
}
