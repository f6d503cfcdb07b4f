use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use crnbench_analysis::plot::Line;
use crnbench_analysis::{Link, NetworkDrawing, Table, row};
use crnbench_base::files;
use crnbench_corpus::Subject;
use crnbench_execute::SampleRun;
use crnbench_network::{Network, text};
use crnbench_property::Guard;
use itertools::{Itertools, chain, izip};
use serde_json::json;

use crate::Common;
use crate::commands::rs::subject as system;
use crate::output::{self, Format};

#[derive(Args)]
pub(crate) struct Show {
    /// A corpus id, or the folder of your own subject
    subject: String,
    /// Also draw the network and the sample run as SVG
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
    /// Replace the plot's file if it exists
    #[arg(long)]
    force: bool,
}

impl Show {
    pub(super) fn run(self, common: &Common) -> Result<()> {
        let here = Some(Path::new(""));
        if let Some(it) = system::load(&self.subject, here, common)? {
            ensure!(
                self.plot.is_none(),
                "--plot draws reaction networks; `crnbench rs simulate` shows a run of this one"
            );
            return system::show(&it, common);
        }
        if let Some(path) = &self.plot {
            ensure!(
                path.extension().is_some_and(|it| it.eq_ignore_ascii_case("svg")),
                "--plot writes SVG; name a file that ends in .svg"
            );
            output::check_free(path, self.force)?;
        }
        let subject = common.subject(&self.subject, here)?;
        let run = SampleRun::of(&subject.reference, common.seed())?;
        if let Some(path) = &self.plot {
            files::write_text(path, &drawing(&subject.reference.network, &run).to_svg()?)?;
        }
        describe(&subject, &run, common)
    }
}

fn drawing(network: &Network, run: &SampleRun) -> NetworkDrawing {
    let link = |(reaction, species, takes, gives): (&str, &str, _, _)| Link {
        reaction: reaction.to_owned(),
        species: species.to_owned(),
        takes,
        gives,
    };
    let line = |(species, counts): &(String, Vec<i64>)| Line {
        label: species.clone(),
        points: izip!(&run.times, counts).map(|(time, count)| (*time, *count as f64, 0.0)).collect(),
    };
    NetworkDrawing {
        links: network.links().map(link).collect(),
        input: run.input.to_string(),
        run: run.counts.iter().map(line).collect(),
    }
}

fn sparklines(run: &SampleRun) -> String {
    const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let width = run.counts.iter().map(|(species, _)| species.len()).max().unwrap_or(0);
    let line = |(species, counts): &(String, Vec<i64>)| {
        let most = counts.iter().copied().max().unwrap_or(0);
        let bar = |count: &i64| BARS[(8.0 * *count as f64 / most.max(1) as f64).ceil() as usize];
        let bars: String = counts.iter().step_by(2).map(bar).collect();
        format!("  {species:width$} |{bars}| {} to {}, at most {most}\n", counts[0], counts[counts.len() - 1])
    };
    format!(
        "One run from {}, up to time {}:\n{}",
        run.input,
        run.times[run.times.len() - 1],
        run.counts.iter().map(line).join("")
    )
}

fn describe(subject: &Subject, run: &SampleRun, common: &Common) -> Result<()> {
    let (reference, specification) = (&subject.reference, &subject.reference.specification);
    let tests = Table::new(["test", "type", "guard", "property"]).with(specification.tests.iter().map(
        |(guard, test)| {
            row![
                &test.id,
                test.kind.name(),
                if *guard == Guard::TRUE { String::new() } else { guard.to_string() },
                test.property.to_string()
            ]
        },
    ));
    let inputs = (1_usize..).zip(&specification.frames).zip(reference.inputs(common.seed())?);
    let frames = Table::new(["case", "frame", "input"]).with(
        inputs.map(|((number, frame), input)| row![number, frame.choices.join(" "), input.to_string()]),
    );
    let ranges = [
        ("inputs", reference.domain.to_string()),
        ("outputs", reference.outputs.join(", ")),
        ("oracle", subject.oracle.technique().to_owned()),
        ("stable", reference.stable.to_string()),
        ("until", reference.until.to_string()),
    ];
    let facts = chain!([("id", subject.id.clone())], subject.header.facts(), ranges).collect_vec();
    let network = text::write(&reference.network);
    match common.format {
        Format::Csv => common.format.print(&tests),
        Format::Json => {
            let parts =
                [("network", json!(network)), ("tests", tests.to_json()), ("frames", frames.to_json())];
            let whole: serde_json::Value =
                facts.into_iter().map(|(name, text)| (name, json!(text.trim()))).chain(parts).collect();
            output::print(format_args!("{whole:#}\n"))
        }
        Format::Table => {
            let mut page = String::new();
            for (name, text) in facts.iter().filter(|(_, text)| !text.is_empty()) {
                writeln!(page, "{name:12} {}", text.trim().replace('\n', &format!("\n{:13}", "")))?;
            }
            output::print(format_args!(
                "{page}\n{network}\n{}\n{}\n{}",
                sparklines(run),
                tests.to_terminal(),
                frames.to_terminal()
            ))
        }
    }
}
