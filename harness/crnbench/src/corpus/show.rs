//! Describes one subject.

use std::path::Path;

use anyhow::{Result, ensure};
use crnbench_analysis::plot::{LINES, Line};
use crnbench_analysis::{NetworkMap, Table, row};
use crnbench_base::files;
use crnbench_corpus::{Reference, Subject};
use crnbench_execute::SampleRun;
use crnbench_network::text;
use crnbench_property::Guard;
use crnbench_reaction_system::Claim;
use itertools::{Itertools, chain, izip};
use serde_json::json;

use crate::{Harness, Output, check_free, extension, model, working_folder};

const TEST_COLUMNS: [&str; 4] = ["test", "type", "guard", "property"];

impl Harness<'_> {
    /// The table has the subject's tests. `plot` is an SVG file for its network and a sample run.
    pub fn show_subject(&self, name: &str, plot: Option<&Path>, force: bool) -> Result<Output> {
        if let Some(it) = self.system_subject(name, working_folder())? {
            let advice = "`crnbench rs simulate` shows a run of this one";
            ensure!(plot.is_none(), "--plot draws reaction networks; {advice}");
            return Ok(describe_system(&it));
        }
        if let Some(path) = plot {
            ensure!(extension(path) == "svg", "--plot writes SVG; name a file that ends in .svg");
            check_free(path, force)?;
        }
        let subject = self.subject(name)?;
        let run = SampleRun::of(&subject.reference, self.seed())?;
        if let Some(path) = plot {
            files::write_text(path, &drawing(&subject.reference, &run)?)?;
        }
        describe(&subject, &run, self.seed())
    }
}

fn drawing(reference: &Reference, run: &SampleRun) -> Result<String> {
    let line = |(species, counts): &(String, Vec<f64>)| Line {
        label: species.clone(),
        points: izip!(&run.times, counts).map(|(time, count)| (*time, *count, 0.0)).collect(),
    };
    let map = NetworkMap {
        inputs: reference.domain.ranges.iter().map(|(species, ..)| species.clone()).collect(),
        outputs: reference.outputs.clone(),
        ..model::map(&reference.network)
    };
    map.to_svg_with_run(&run.input.to_string(), &run.counts.iter().map(line).collect_vec())
}

fn sparklines(run: &SampleRun) -> String {
    const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let shown = &run.counts[..run.counts.len().min(LINES)];
    let width = shown.iter().map(|(species, _)| species.len()).max().unwrap_or(0);
    let line = |(species, counts): &(String, Vec<f64>)| {
        let most = counts.iter().copied().fold(0.0, f64::max);
        let bar = |count: &f64| BARS[((8.0 * count / most).ceil() as usize).min(8)];
        let bars: String = counts.iter().step_by(2).map(bar).collect();
        format!("  {species:width$} |{bars}| {} to {}, at most {most}\n", counts[0], counts[counts.len() - 1])
    };
    let (input, until) = (&run.input, run.times[run.times.len() - 1]);
    let (some, all) = (shown.len(), run.counts.len());
    let part = if some < all { format!(" ({some} of {all} species)") } else { String::new() };
    format!("One run from {input}, up to time {until}{part}:\n{}", shown.iter().map(line).join(""))
}

fn describe(subject: &Subject, run: &SampleRun, seed: u64) -> Result<Output> {
    let (reference, specification) = (&subject.reference, &subject.reference.specification);
    let tests = Table::new(TEST_COLUMNS).with(specification.tests.iter().map(|(guard, test)| {
        let guard = if *guard == Guard::TRUE { String::new() } else { guard.to_string() };
        row![&test.id, test.kind.name(), guard, test.property.to_string()]
    }));
    let inputs = izip!(1_usize.., &specification.frames, reference.inputs(seed)?);
    let rows = inputs.map(|(number, frame, input)| row![number, frame.choices.join(" "), input.to_string()]);
    let frames = Table::new(["case", "frame", "input"]).with(rows);
    let ranges = [
        ("inputs", reference.domain.to_string()),
        ("outputs", reference.outputs.join(", ")),
        ("oracle", subject.oracle.technique().to_owned()),
        ("stable", reference.stable.to_string()),
        ("until", reference.until.to_string()),
    ];
    let facts = chain!([("id", subject.id.clone())], subject.header.facts(), ranges).collect_vec();
    let network = text::write(&reference.network);
    let parts =
        [list(&facts, 13), network.clone(), sparklines(run), tests.to_terminal(), frames.to_terminal()];
    Ok(description(facts, &network, tests, &frames).with_text(parts.join("\n")))
}

fn describe_system(subject: &crnbench_reaction_system::Subject) -> Output {
    let system = &subject.reference;
    let tests = Table::new(TEST_COLUMNS).with(system.properties.iter().map(|it| {
        let guard = if it.claim() == Claim::EveryPath { "on every path" } else { "" };
        row![&it.name, it.logic(), guard, &it.text]
    }));
    let facts = chain!([("id", subject.id.clone())], subject.header.facts()).collect_vec();
    let reactions = system.reactions.iter().map(|it| system.show_reaction(it) + "\n").join("");
    let parts = [list(&facts, 0), reactions.clone(), tests.to_terminal()];
    description(facts, &reactions, tests, &Table::default()).with_text(parts.join("\n"))
}

/// The later lines of a fact start with `indent` spaces.
fn list(facts: &[(&str, String)], indent: usize) -> String {
    let (facts, next_line) = (facts.iter().filter(|(_, text)| !text.is_empty()), format!("\n{:indent$}", ""));
    facts.map(|(name, text)| format!("{name:12} {}\n", text.trim().replace('\n', &next_line))).join("")
}

fn description(facts: Vec<(&str, String)>, network: &str, tests: Table, frames: &Table) -> Output {
    let parts = [("network", json!(network)), ("tests", tests.to_json()), ("frames", frames.to_json())];
    let facts = facts.into_iter().map(|(name, text)| (name, json!(text.trim())));
    Output::new(tests).with_json(facts.chain(parts).collect())
}
