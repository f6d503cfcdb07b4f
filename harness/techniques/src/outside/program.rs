//! An outside program, as a study declares it.

use std::ffi::OsString;
use std::fmt;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use crnbench_base::yaml::{self, Spanned, Text};
use crnbench_base::{Diagnostic, Source};
use crnbench_records::{Role, Track};
use crnbench_technique::{Method, Technique};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};

use super::command::Words;
use super::process::Process;
use super::protocol::Budget;
use super::roles::Adapter;
use super::stored::{Recorder, StoredAnswers};
use super::transport::Transport;

const MAX_SECONDS: f64 = 1e6;
/// A longer name would not fit a table.
const MAX_NAME: usize = 60;
const MEGABYTES: std::ops::RangeInclusive<u64> = 64..=1 << 30;
const CHOICE_OF_TRACK: &str = "only a generator chooses its track: outputs, species or firings";

/// An entry of the study key `outside`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WireProgram {
    pub id: Text,
    name: Option<Text>,
    role: Role,
    version: String,
    command: Spanned<Words>,
    #[serde(default)]
    files: Vec<Text>,
    seconds: Option<Spanned<f64>>,
    megabytes: Option<Spanned<u64>>,
    events: Option<Spanned<u64>>,
    track: Option<Spanned<Track>>,
    #[serde(rename = "subject-tests")]
    subject_tests: Option<Spanned<bool>>,
    #[serde(default, rename = "general-kinetics")]
    general_kinetics: bool,
    #[serde(default)]
    queries: bool,
}

/// What an outside technique declares of itself, however it is called.
#[derive(Clone, Debug)]
pub struct Entry {
    pub id: String,
    pub role: Role,
    pub version: String,
    pub track: Option<Track>,
    /// Whether it is given the subject's own tests. Only a generator can do without them.
    pub subject_tests: bool,
    /// Whether it reads the keys for general laws, rules, events and levels.
    pub general_kinetics: bool,
    /// Its budget in a study that sets none.
    pub events: Option<u64>,
}

#[derive(Clone)]
pub struct OutsideProgram {
    adapter: Adapter,
    /// The program's entry in the manifest.
    pub identity: Value,
}

impl fmt::Debug for OutsideProgram {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.identity, f)
    }
}

impl OutsideProgram {
    /// A technique that may ask queries, and has no limit on time or memory. `identity` adds keys to its entry in the
    /// manifest, so that results go stale when one changes.
    pub fn in_process(
        entry: Entry,
        identity: Map<String, Value>,
        transport: Arc<dyn Transport>,
    ) -> Result<Self> {
        yaml::check_id(&entry.id).map_err(anyhow::Error::msg)?;
        ensure!(entry.track.is_none_or(|it| may_choose(entry.role, it)), CHOICE_OF_TRACK);
        let entry = Entry { subject_tests: entry.subject_tests || entry.role != Role::Generator, ..entry };
        let limits = Budget::default();
        Ok(Self::new(Adapter { entry, transport, limits, asks_queries: true, requests: None }, identity))
    }

    fn new(adapter: Adapter, more: Map<String, Value>) -> Self {
        let Entry { id, role, version, track, subject_tests, general_kinetics, events } = &adapter.entry;
        let mut identity = json!({ "id": id, "role": role, "version": version });
        let usual =
            [("events", json!(events)), ("track", json!(track)), ("subject_tests", json!(subject_tests))];
        let switches = [("general_kinetics", *general_kinetics), ("queries", adapter.asks_queries)];
        more.into_iter().for_each(|(key, value)| identity[key] = value);
        usual.into_iter().for_each(|(key, value)| identity[key] = value);
        switches.into_iter().filter(|(_, is_on)| *is_on).for_each(|(key, _)| identity[key] = true.into());
        Self { adapter, identity }
    }

    /// Sets the name that the report shows in place of the id.
    pub fn named(mut self, name: &str) -> Result<Self> {
        let name = name.trim();
        let fits = (1..=MAX_NAME).contains(&name.chars().count()) && !name.contains(char::is_control);
        ensure!(fits, "a name is one line of 1 to {MAX_NAME} characters");
        self.identity["name"] = name.into();
        Ok(self)
    }

    /// Gives the same program, which also stores each of its calls in `folder`.
    pub fn recording(mut self, folder: PathBuf) -> Self {
        self.adapter.transport = Arc::new(Recorder::new(self.adapter.transport, folder));
        self
    }

    pub fn technique(&self) -> Technique {
        self.keeping_requests(None)
    }

    /// Gives the technique, which also writes each request to `folder` if there is one.
    pub fn keeping_requests(&self, folder: Option<PathBuf>) -> Technique {
        let adapter = Arc::new(Adapter { requests: folder, ..self.adapter.clone() });
        let Entry { ref id, role, track, subject_tests, events, .. } = self.adapter.entry;
        let method = match role {
            Role::Generator => Method::Generator(adapter),
            Role::Verifier => Method::Verifier(adapter),
            Role::Localizer => Method::Localizer(adapter),
            Role::Repairer => Method::Repairer(adapter),
        };
        let usual = Technique::built_in(id, "an outside program", method);
        Technique { track: track.or(usual.track), subject_tests, events, is_outside: true, ..usual }
    }
}

fn may_choose(role: Role, track: Track) -> bool {
    role == Role::Generator && track <= Track::Firings
}

impl WireProgram {
    /// `base` is the folder of the study's file.
    pub fn checked(&self, source: &Source, base: &Path) -> Result<OutsideProgram, Diagnostic> {
        self.check_keys(source)?;
        let at_command = |why: anyhow::Error| yaml::at(source, &self.command, format!("{why:#}"));
        let command = resolve(&self.command.value.0, base).map_err(at_command)?;
        if let Some(missing) = self.files.iter().find(|it| !base.join(&it.value).is_file()) {
            return Err(yaml::at(source, missing, "there is no such file beside the study"));
        }
        let named = self.command.value.0.iter().chain(self.files.iter().map(|it| &it.value));
        let files = digest(named.map(|it| base.join(it))).map_err(at_command)?;
        let (seconds, megabytes) = self.limits();
        let process = Process { command, seconds, megabytes, asks_queries: self.queries };
        self.program(source, Arc::new(process), Some(files))
    }

    /// The program as its stored answers have it. Its command and its files are never looked for.
    pub fn replayed(
        &self,
        source: &Source,
        answers: Arc<StoredAnswers>,
    ) -> Result<OutsideProgram, Diagnostic> {
        self.check_keys(source)?;
        self.program(source, answers, None)
    }

    fn check_keys(&self, source: &Source) -> Result<(), Diagnostic> {
        let id = &self.id.value;
        yaml::check_id(id).map_err(|why| yaml::at(source, &self.id, why))?;
        if let Some(seconds) = self.seconds.as_ref().filter(|it| !(it.value > 0.0 && it.value <= MAX_SECONDS))
        {
            let why = format!("seconds must be above 0 and at most {MAX_SECONDS}");
            return Err(yaml::at(source, seconds, why));
        } else if let Some(megabytes) = self.megabytes.as_ref().filter(|it| !MEGABYTES.contains(&it.value)) {
            let why = format!("megabytes must be between {} and {}", MEGABYTES.start(), MEGABYTES.end());
            return Err(yaml::at(source, megabytes, why));
        } else if let Some(events) =
            self.events.as_ref().filter(|_| self.role != Role::Generator && !self.queries)
        {
            return Err(yaml::at(
                source,
                events,
                "only a generator, or a program with `queries: true`, has a budget of events",
            ));
        } else if let Some(track) = self.track.as_ref().filter(|it| !may_choose(self.role, it.value)) {
            return Err(yaml::at(source, track, CHOICE_OF_TRACK));
        } else if let Some(key) = self.subject_tests.as_ref().filter(|_| self.role != Role::Generator) {
            return Err(yaml::at(source, key, "only a generator can do without the subject's tests"));
        }
        Ok(())
    }

    /// The seconds of a call, and the megabytes of a process.
    fn limits(&self) -> (f64, u64) {
        let seconds = self.seconds.as_ref().map_or(60.0, |it| it.value);
        (seconds, self.megabytes.as_ref().map_or(4_096, |it| it.value))
    }

    fn program(
        &self,
        source: &Source,
        transport: Arc<dyn Transport>,
        files: Option<String>,
    ) -> Result<OutsideProgram, Diagnostic> {
        let (seconds, megabytes) = self.limits();
        let events = self.events.as_ref().map(|it| it.value);
        let track = self.track.as_ref().map(|it| it.value);
        // An entry that names no track is written to protocol 1, whose requests have the tests.
        let subject_tests = self.subject_tests.as_ref().map_or(track.is_none(), |it| it.value);
        let Self { role, general_kinetics, queries: asks_queries, .. } = *self;
        let (id, version) = (self.id.value.clone(), self.version.clone());
        let adapter = Adapter {
            entry: Entry { id, role, version, track, subject_tests, general_kinetics, events },
            transport,
            limits: Budget { seconds: Some(seconds), megabytes: Some(megabytes), ..Budget::default() },
            asks_queries,
            requests: None,
        };
        let identity = [
            ("command", json!(self.command.value.0)),
            ("files_digest", json!(files)),
            ("seconds", json!(seconds)),
            ("megabytes", json!(megabytes)),
        ];
        let identity = identity.into_iter().map(|(key, value)| (key.to_owned(), value)).collect();
        let program = OutsideProgram::new(adapter, identity);
        let Some(name) = &self.name else { return Ok(program) };
        program.named(&name.value).map_err(|why| yaml::at(source, name, why.to_string()))
    }
}

/// Digests the contents of the paths that are files, so that editing one makes the results stale.
fn digest(paths: impl Iterator<Item = PathBuf>) -> Result<String> {
    let mut digest = Sha256::new();
    for path in paths.filter(|it| it.is_file()) {
        let mut bytes = Vec::new();
        std::fs::File::open(&path)
            .and_then(|file| file.take(1 << 28).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {}", path.display()))?;
        digest.update(Sha256::digest(bytes));
    }
    Ok(digest.finalize().iter().take(16).map(|byte| format!("{byte:02x}")).collect())
}

/// The program runs elsewhere, so a word that names a file beside the study becomes its whole path.
fn resolve(words: &[String], base: &Path) -> Result<Vec<OsString>> {
    let whole = |word: &String| {
        let path = std::path::absolute(base.join(word))
            .ok()
            .filter(|it| it.is_file() || word.contains(std::path::is_separator) && it.is_dir());
        path.map_or_else(|| word.into(), PathBuf::into_os_string)
    };
    let mut command: Vec<_> = words.iter().map(whole).collect();
    let program = command
        .first()
        .context("the command is empty; give the program and its arguments, as in [python3, tool.py]")?;
    let hint = if words[0].contains(' ') {
        "; no shell is used, so each argument is an item of the list"
    } else {
        ""
    };
    let found = which::which(program).ok().with_context(|| {
        format!("`{}` is no program beside the study or on the PATH, or is not executable{hint}", words[0])
    })?;
    command[0] = std::path::absolute(found)?.into();
    Ok(command)
}
