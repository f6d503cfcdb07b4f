//! A Python function as an outside technique.
//!
//! Functions run one at a time on the caller's thread. So they need not be thread-safe, a global random generator
//! that one seeds is its own, and Ctrl-C reaches them.

use std::sync::{Arc, mpsc};

use anyhow::{Context, Result};
use crnbench::outside::{Entry, Found, OutsideProgram, Queries, RequestTexts, Response, Transport};
use crnbench::{Role, Track, Workers, interrupt};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyDict;

use crate::arguments::{Argument, Arguments, refusal, term};
use crate::array::Array;
use crate::call::Caller;
use crate::error::{Error, OutOfBudget, raised};

/// A technique that the caller has chosen.
enum Chosen {
    Id(String),
    Function(Py<PyDict>),
}

impl Argument for Chosen {
    fn read(name: &str, value: &Bound<PyAny>) -> PyResult<Self> {
        let function = value.cast::<PyDict>().map(|entry| Self::Function(entry.clone().unbind()));
        let id = |_| value.extract().map(Self::Id).map_err(|_| refusal(name, "an id or a function", value));
        function.or_else(id)
    }
}

/// The functions among the techniques of one call.
pub(crate) struct Functions {
    caller: Caller,
    pub(crate) programs: Vec<OutsideProgram>,
    /// Whether each has a version, by which its author vouches that it has not changed.
    pub(crate) have_versions: bool,
}

impl Functions {
    pub(crate) fn new(caller: &Caller) -> Self {
        Self { caller: caller.clone(), programs: Vec::new(), have_versions: true }
    }

    /// Gives the ids of the techniques that an argument lists, and keeps the functions among them.
    pub(crate) fn ids(&mut self, py: Python, arguments: Arguments, name: &str) -> PyResult<Vec<String>> {
        let id = |chosen| match chosen {
            Chosen::Id(id) => Ok(id),
            Chosen::Function(entry) => self.add(Arguments(Some(entry.bind(py)))),
        };
        arguments.choice(name)?.into_iter().map(id).collect()
    }

    fn add(&mut self, given: Arguments) -> PyResult<String> {
        let track = |word: String| term("track", &word, &Track::ALL.map(|it| (it.name(), it)));
        let entry = Entry {
            id: given.required("id")?,
            role: term("role", &given.required::<String>("role")?, &Role::ALL.map(|it| (it.name(), it)))?,
            version: given.or_default("version")?,
            track: given.optional("track")?.map(track).transpose()?,
            subject_tests: given.required("subject_tests")?,
            general_kinetics: true,
            events: given.optional("events")?,
        };
        self.have_versions &= !entry.version.is_empty();
        let identity = [("code_digest".to_owned(), given.required::<String>("code_digest")?.into())];
        let function = Function { answer: Arc::new(given.required("answer")?), caller: self.caller.clone() };
        let id = entry.id.clone();
        let program = OutsideProgram::in_process(entry, identity.into_iter().collect(), Arc::new(function));
        let program = match given.optional::<String>("name")? {
            Some(name) => program.and_then(|it| it.named(&name)),
            None => program,
        };
        self.programs.push(program.map_err(raised)?);
        Ok(id)
    }
}

struct Function {
    /// It takes a request as JSON and a simulator.
    answer: Arc<Py<PyAny>>,
    caller: Caller,
}

#[derive(FromPyObject)]
enum Returned {
    Answer(String),
    /// An exception in one line, and its traceback.
    Exception(String, String),
}

impl Transport for Function {
    fn call(&self, request: &RequestTexts, queries: &Arc<Queries>) -> Result<Response> {
        let (answer, request, (sender, receiver)) =
            (Arc::clone(&self.answer), request.json.to_owned(), mpsc::channel());
        let simulator = Simulator {
            queries: Arc::clone(queries),
            caller: self.caller.clone(),
            workers: PyOnceLock::new(),
        };
        self.caller.send(move |py| {
            _ = sender.send(answer.call1(py, (request, simulator))?.extract(py)?);
            Ok(())
        });
        let returned = receiver.recv();
        // An interrupted function must not go on record as one that failed.
        interrupt::check();
        Ok(match returned.context("the function was interrupted")? {
            Returned::Answer(answer) => Response { output: Ok(answer), log: String::new() },
            Returned::Exception(detail, traceback) => Response::crash(&detail, traceback),
        })
    }
}

/// The metered simulator of one call of a function.
#[pyclass(frozen, module = "crnbench._native")]
pub(crate) struct Simulator {
    queries: Arc<Queries>,
    caller: Caller,
    /// Queries have threads of their own, since all the others may be waiting for their turn to call a function.
    workers: PyOnceLock<Workers>,
}

#[pymethods]
impl Simulator {
    /// Gives an array for runs, and JSON for any other reply.
    fn ask(&self, py: Python, query: &str) -> PyResult<Py<PyAny>> {
        let workers = self.workers.get_or_try_init(py, || self.caller.workers())?;
        let reply = self.caller.inner_call().run_on(py, workers, || self.queries.ask(query))?;
        let reply = reply.map_err(|why| {
            if why.out_of_budget { OutOfBudget::new_err(why.error) } else { Error::new_err(why.error) }
        })?;
        match reply.found {
            Found::Runs(it) => {
                Array::of_floats([it.runs, it.times.len(), it.names.len()], it.values).into_py_any(py)
            }
            found => serde_json::to_string(&found).map_err(raised)?.into_py_any(py),
        }
    }

    fn events_left(&self, py: Python) -> u64 {
        py.detach(|| self.queries.events_left())
    }

    fn evaluations_left(&self, py: Python) -> Option<u64> {
        py.detach(|| self.queries.evaluations_left())
    }
}
