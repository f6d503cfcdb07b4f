//! The calls of an outside technique, stored so that they can be judged again without it.
//!
//! A call is stored with its queries and not with their cost. Replaying it asks them again, so the harness charges them.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, bail, ensure};
use crnbench_base::{Digest, Source, files, interrupt};
use crnbench_records::CallStatus;
use crnbench_technique::NoAnswer;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::queries::Queries;
use super::transport::{RequestTexts, Response, Transport};

/// One line of a file of answers. It has either an answer or a failure.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct StoredCall {
    /// The digest of the request.
    request: String,
    queries: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    failure: Option<NoAnswer>,
}

fn digest(request: &RequestTexts) -> String {
    Digest::new("request").text(request.json).hex()[..32].to_owned()
}

impl StoredCall {
    fn replay(&self, queries: &Queries) -> Result<Response> {
        let output = match (&self.answer, &self.failure) {
            (Some(answer), None) => Ok(answer.clone()),
            (None, Some(it)) if it.status != CallStatus::Ok => Err(NoAnswer::new(it.status, &it.detail)),
            _ => bail!("the call {} must have either an answer or a failure", self.request),
        };
        for query in &self.queries {
            interrupt::check();
            // A query that was refused is refused again, at the same cost.
            _ = queries.ask(query);
        }
        Ok(Response { output, log: String::new() })
    }
}

/// Calls a technique, and keeps each call as a file, so that a run which resumes still has all of them.
pub struct Recorder {
    transport: Arc<dyn Transport>,
    folder: PathBuf,
    writing: Mutex<()>,
}

impl Recorder {
    pub(super) fn new(transport: Arc<dyn Transport>, folder: PathBuf) -> Self {
        Self { transport, folder, writing: Mutex::new(()) }
    }

    /// Joins the calls in a folder into the text that [`StoredAnswers::parse`] reads.
    pub fn joined(folder: &Path) -> Result<String> {
        let paths: Vec<_> = fs::read_dir(folder)
            .and_then(|entries| entries.map_ok(|it| it.path()).try_collect())
            .with_context(|| format!("cannot read {}", folder.display()))?;
        let calls = paths.iter().filter(|it| it.extension().is_some_and(|it| it == "json")).sorted();
        calls.map(|path| Ok(files::read(path)?.text)).collect()
    }
}

impl Transport for Recorder {
    fn call(&self, request: &RequestTexts, queries: &Arc<Queries>) -> Result<Response> {
        let digest = digest(request);
        let path = self.folder.join(format!("{digest}.json"));
        // A request has one stored answer, so the technique is not asked twice.
        if path.exists() {
            return serde_json::from_str::<StoredCall>(&files::read(&path)?.text)?.replay(queries);
        }
        queries.keep_texts();
        let response = self.transport.call(request, queries)?;
        let (answer, failure) = (response.output.clone().ok(), response.output.clone().err());
        let call = StoredCall { request: digest, queries: queries.take_texts(), answer, failure };
        let (line, _writing) = (serde_json::to_string(&call)? + "\n", self.writing.lock());
        ensure!(
            !path.exists() || files::read(&path)?.text == line,
            "the tool gave two answers to one request; give the same command again to go on with the first"
        );
        files::write_text(&path, &line)?;
        Ok(response)
    }
}

/// Answers each request as a technique once did, and starts no program.
pub struct StoredAnswers {
    /// Each call by its request, and whether it has been replayed.
    calls: HashMap<String, (StoredCall, AtomicBool)>,
}

impl StoredAnswers {
    pub fn parse(source: &Source) -> Result<Self> {
        let mut calls = HashMap::new();
        for (line, number) in source.text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
            let place = || format!("{}:{number}", source.name);
            let call: StoredCall = serde_json::from_str(line).with_context(place)?;
            let earlier = calls.insert(call.request.clone(), (call, AtomicBool::new(false)));
            ensure!(earlier.is_none(), "{}: an earlier line answers the same request", place());
        }
        Ok(Self { calls })
    }

    /// How many of the calls no request has asked for.
    pub fn unused(&self) -> usize {
        self.calls.values().filter(|(_, is_used)| !is_used.load(Ordering::Relaxed)).count()
    }
}

impl Transport for StoredAnswers {
    fn call(&self, request: &RequestTexts, queries: &Arc<Queries>) -> Result<Response> {
        let (call, is_used) = (self.calls.get(&digest(request)))
            .context("no answer is stored for this request; it was left out, or given to another request")?;
        is_used.store(true, Ordering::Relaxed);
        call.replay(queries)
    }
}
