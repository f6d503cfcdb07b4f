//! Gerten, Lathrop, Cohen and Klinge, "ChemTest: An Automated Software Testing Framework for an
//! Emerging Paradigm", ASE 2020, doi:10.1145/3324884.3416638.

mod data;
mod inputs;
mod layout;
mod recount;
mod rerun;

use anyhow::{Context, Result, ensure};
use crnbench_base::Progress;
use crnbench_network::formats;

use super::{Options, Replication, TextTable, trial};
use data::{Data, Failures};
use layout::{SUBJECTS, UPSTREAM};

const NOTES: [&str; 4] = [
    "These tables follow the authors' rules, not crnbench's: see docs/methods/replication.md.",
    "`table1` and `detection` count the authors' own data at time 100. The published detection rates \
     do not follow from those data by any rule we know.",
    "ApproximateMajority is not simulated, as its models are not in the package. Nor are Subtraction's \
     tests s5 to s8, whose follow-up inputs were not kept.",
    "A cell is a concrete test on a model at a time. Its two counts agree if Fisher's test gives p >= 0.01, \
     so a few differ by chance.",
];

/// Recounts the paper's figures from the authors' data, and simulates their models again.
///
/// The tables are `table1`, `detection`, `agreement`, `differences` and `verdicts`, in which a
/// suite is one abstract test.
pub fn replicate(options: &Options, progress: Progress) -> Result<Replication> {
    ensure!(
        options.verdicts.is_none(),
        "ChemTest's package holds its results; a file of verdicts is for icse22"
    );
    let layouts = options.choose(&SUBJECTS, |layout| layout.name)?;
    let package = UPSTREAM.find(&options.packages)?;
    let (mut subjects, mut inputs, mut models) = (Vec::new(), Vec::new(), Vec::new());
    for layout in layouts {
        let files = layout.read(&package)?;
        let data = Data::parse(&files, layout)?;
        for (model, path) in data.models.iter().filter_map(|name| layout.model_file(name)).enumerate() {
            models.push((
                subjects.len(),
                model,
                formats::parse(files.file(&path)?)?.model.into_mass_action()?,
            ));
        }
        inputs.push(if layout.has_models() { inputs::numbered(layout.name, options)? } else { Vec::new() });
        subjects.push(data);
    }

    let outcomes = trial::each_model(&models, progress, |(subject, model, network)| {
        let data = &subjects[*subject];
        rerun::run(data, &inputs[*subject], *model, network, options.seed)
            .context(data.models[*model].clone())
    })?;
    let mut reruns = vec![Vec::<Failures>::new(); subjects.len()];
    for ((subject, ..), by_time) in models.iter().zip(outcomes) {
        reruns[*subject].resize(by_time.len(), Failures::new());
        reruns[*subject].iter_mut().zip(by_time).for_each(|(all, failures)| all.extend(failures));
    }

    let whole = subjects.len() == SUBJECTS.len();
    let mut tables = vec![recount::table1(&subjects, &reruns)?, recount::detection(&subjects, whole)?];
    tables.extend(rerun::comparison(&subjects, &reruns)?);
    tables.push(verdicts(&subjects, &reruns));
    Ok(Replication { overview: tables[0].clone(), tables, notes: NOTES.map(str::to_owned).into() })
}

/// Our verdicts at the last time.
fn verdicts(subjects: &[Data], reruns: &[Vec<Failures>]) -> TextTable {
    let mut table = TextTable::verdicts();
    for (data, rerun) in subjects.iter().zip(reruns) {
        for ((model, test), verdict) in rerun.last().map(|it| recount::verdicts(data, it)).unwrap_or_default()
        {
            table.push(&[&data.layout.name, &data.models[model], &data.tests[test].name, &verdict.name()]);
        }
    }
    table
}
