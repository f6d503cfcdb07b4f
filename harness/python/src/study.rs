//! Running a study, and its results.

use std::path::PathBuf;

use anyhow::Context;
use crnbench::{Choices, Class, RunOptions, Table};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arguments::{Arguments, Name, term};
use crate::call::Call;
use crate::error::{raised, reworded};
use crate::function::Functions;
use crate::table::{Columns, columns};

#[pyclass(frozen, module = "crnbench._native")]
pub(crate) struct Results {
    results: crnbench::Results,
    tables: Vec<(&'static str, Table)>,
}

impl From<crnbench::Results> for Results {
    fn from(results: crnbench::Results) -> Self {
        Self { tables: results.tidy_tables().collect(), results }
    }
}

#[pymethods]
impl Results {
    #[staticmethod]
    #[pyo3(signature = (**arguments))]
    fn read(py: Python, arguments: Option<&Bound<PyDict>>) -> PyResult<Self> {
        let folder: PathBuf = Arguments(arguments).required("folder")?;
        Call::on_one_thread()
            .operate(py, Arguments(arguments), |_| crnbench::read_results(&folder).map(Self::from))
    }

    fn names(&self) -> Vec<&'static str> {
        self.tables.iter().map(|(name, _)| *name).collect()
    }

    fn table(&self, py: Python, name: &str) -> PyResult<Columns> {
        columns(
            py,
            term("table", name, &self.tables.iter().map(|(name, table)| (*name, table)).collect::<Vec<_>>())?,
        )
    }

    fn figures(&self, py: Python) -> PyResult<Vec<(String, String)>> {
        py.detach(|| self.results.figures()).map_err(raised)
    }

    fn standings(&self, py: Python) -> PyResult<(String, Vec<Columns>)> {
        let (caption, parts) = self.results.readable_standings();
        Ok((caption, parts.iter().map(|part| columns(py, part)).collect::<PyResult<_>>()?))
    }

    fn disqualifications(&self) -> Vec<String> {
        self.results.disqualifications()
    }
}

fn choices(py: Python, arguments: Arguments, mut functions: Functions) -> PyResult<Choices> {
    let class = |word: String| term("class", &word, &Class::ALL.map(|it| (it.name(), it)));
    let grade = |number: u64| number.to_string().parse().map_err(raised);
    Ok(Choices {
        subjects: arguments.choice("subjects")?.into_iter().map(|Name(name)| name).collect(),
        techniques: functions.ids(py, arguments, "techniques")?,
        seeds: arguments.optional("seeds")?,
        settings: arguments.overrides()?,
        classes: arguments.choice("classes")?.into_iter().map(class).collect::<PyResult<_>>()?,
        grades: arguments.choice("grades")?.into_iter().map(grade).collect::<PyResult<_>>()?,
        real: arguments.or_default("real")?,
        fresh_seed: arguments.optional("fresh_seed")?,
        stop_early: arguments.or_default("stop_early")?,
        // A function may read a global variable that has changed, and no digest of its code shows that.
        afresh: !functions.have_versions,
        programs: functions.programs,
        programs_alone: false,
    })
}

#[pyfunction]
#[pyo3(signature = (**arguments))]
pub(crate) fn run(py: Python, arguments: Option<&Bound<PyDict>>) -> PyResult<(Results, Vec<String>)> {
    let arguments = Arguments(arguments);
    let (Name(study), call) = (arguments.required("study")?, Call::new(arguments)?);
    let options = RunOptions {
        choices: choices(py, arguments, Functions::new(&call.caller))?,
        tags: arguments.choice("tags")?,
        out: Some(arguments.required("out")?),
        shard: None,
        retry: arguments.or_default("retry")?,
        force: arguments.or_default("force")?,
    };
    if !options.tags.is_empty() && !options.choices.subjects.is_empty() {
        return Err(raised("give subjects or tags, not both"));
    } else if options.choices.real && options.choices.fresh_seed.is_some() {
        return Err(raised("give real or fresh_seed, not both"));
    }
    call.operate(py, arguments, |harness| {
        let output = harness.run(&study, options)?;
        let notes = output.notes.iter().map(|note| reworded(note)).collect();
        Ok((output.results.context("only a shard has no results")?.into(), notes))
    })
}

#[pyfunction]
#[pyo3(signature = (**arguments))]
pub(crate) fn read_table(py: Python, arguments: Option<&Bound<PyDict>>) -> PyResult<Columns> {
    let path: PathBuf = Arguments(arguments).required("path")?;
    columns(py, &py.detach(|| Table::read_csv(&path)).map_err(raised)?)
}
