//! Checks state graphs in a simulated test tube.

mod recipe;
mod study;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use crnbench_analysis::{Table, row};
use crnbench_base::files;
use crnbench_dna::{CopyTrial, Finite, Mark, advise};
use crnbench_network::formats::{self, Format};
use itertools::Itertools;

use crate::{Harness, Output, check_free, extension};

pub use crnbench_dna::{Binding, Conditions, Design, Enzyme};
pub use recipe::{Recipe, Tube};

/// The firings of a chain reaction after this many are listed without a drawing.
const DRAWN: usize = 10;

impl Tube {
    /// Marks the states that can reach a target, or with `always` those that can reach another state. With `steps`,
    /// it also shows the chain reaction.
    pub fn check(&self, always: bool, steps: bool) -> Output {
        let marks = self.compiled.mark(&self.targets.iter().map(|it| *it != always).collect_vec());
        let mut table = Table::new(["state", "marked"]);
        table.header.extend(always.then(|| "holds".to_owned()));
        table.header.extend(["round", "from"].into_iter().filter(|_| steps).map(str::to_owned));
        for (state, mark) in marks.iter().enumerate() {
            let mut row = row![self.graph.name(state), mark.is_some()];
            row.extend(always.then(|| mark.is_none().into()));
            if steps {
                let head = mark.and_then(|it| it.edge).map(|edge| self.graph.edges()[edge].1);
                let from = head.map_or("", |head| self.graph.name(head));
                row.extend(row![mark.map(|it| it.round as f64), from]);
            }
            table.rows.push(row);
        }
        let firings = if steps { self.chain_reaction(&marks) } else { String::new() };
        Output::new(table).shown_by(move |table| firings.clone() + &table.to_terminal())
    }

    fn chain_reaction(&self, marks: &[Option<Mark>]) -> String {
        let Self { graph, compiled, .. } = self;
        let firings = marks.iter().flatten().filter_map(|mark| Some((mark.round, mark.edge?))).sorted();
        let step = |(number, (round, edge)): (usize, (usize, usize))| {
            let (tail, head) = graph.edges()[edge];
            let drawing =
                if number < DRAWN { compiled.show_firing(edge, head) + "\n" } else { String::new() };
            let [tail, head] = [tail, head].map(|state| graph.name(state).replace(char::is_control, " "));
            format!(
                "Round {round}: the mark of {head} binds to {tail} -> {head}, and frees that of {tail}\n{drawing}"
            )
        };
        firings.enumerate().map(step).join("")
    }

    /// Writes a finite tube as a subject.
    pub fn write_subject(&self, folder: &Path, force: bool) -> Result<Output> {
        let texts = crnbench_dna::subject::files(&self.graph, &self.compiled, &self.targets)?;
        texts.iter().try_for_each(|(name, _)| check_free(&folder.join(name), force))?;
        texts.iter().try_for_each(|(name, text)| files::write_text(&folder.join(name), text))?;
        Ok(Output::empty())
    }
}

impl Harness<'_> {
    /// Runs a finite tube, and counts how often each state is marked.
    pub fn simulate_tube(&self, recipe: &Recipe, conditions: Conditions, runs: usize) -> Result<Output> {
        let Tube { graph, compiled, targets } = self.tube(recipe)?;
        let tube = Finite::new(&graph, &compiled, &targets, conditions)?;
        let _busy = self.reporter.busy("simulating");
        let tally = tube.run(self.seed(), runs)?;
        let rows =
            (0..).zip(&tally.marked).map(|(at, marked)| row![graph.name(at), tube.ideal[at], *marked, runs]);
        let (missed, wrong) = (tally.with_misses, tally.with_false_marks);
        let note = format!("Of {runs} runs, {missed} missed a state and {wrong} marked one wrongly.");
        Ok(Output::new(Table::new(["state", "reaches", "marked_runs", "runs"]).with(rows)).with_notes([note]))
    }

    /// Finds how many copies make a tube right about every state with some `confidence`.
    pub fn advise_copies(&self, recipe: &Recipe, conditions: Conditions, confidence: f64) -> Result<Output> {
        let Tube { graph, compiled, targets } = self.tube(recipe)?;
        let _busy = self.reporter.busy("simulating");
        let advice = advise(&graph, &compiled, &targets, conditions, confidence, self.seed())?;
        let row = |CopyTrial { copies, tally }: &CopyTrial| {
            let is_enough = advice.copies == Ok(*copies);
            row![*copies, is_enough, tally.runs, tally.wrong, tally.with_misses, tally.with_false_marks]
        };
        let header = ["copies", "advised", "runs", "wrong", "with_false_negatives", "with_false_positives"];
        let note = match &advice.copies {
            Ok(copies) => format!("Use {copies} copies to be right with probability {confidence}."),
            Err(why) => format!("No advice: {why}."),
        };
        let output = Output::new(Table::new(header).with(advice.trials.iter().map(row)));
        Ok(output.finding_if(advice.copies.is_err()).with_notes([note]))
    }

    /// Writes a tube's strands as FASTA, or a finite tube as a network, as the extension of `out` says.
    pub fn export_tube(
        &self,
        recipe: &Recipe,
        copies: Option<u64>,
        mismatch: f64,
        binding: Binding,
        out: &Path,
        force: bool,
    ) -> Result<Output> {
        check_free(out, force)?;
        let text = if ["fasta", "fa", "fna"].contains(&extension(out).as_str()) {
            ensure!(
                copies.is_none() && mismatch == 0.0,
                "FASTA holds only sequences; --copies and --mismatch are for a network"
            );
            let Tube { graph, compiled, targets } = self.compile(recipe)?;
            compiled.fasta(&graph, &targets)
        } else {
            let format = Format::of(out).context("--out must end in .fasta, or name a network")?;
            let copies = copies
                .context("a network needs --copies, which says how many of each strand the tube has")?;
            let conditions = Conditions { copies, mismatch, binding, until: None };
            let Tube { graph, compiled, targets } = self.tube(recipe)?;
            let network = Finite::new(&graph, &compiled, &targets, conditions)?.network;
            formats::render(&network, format)?
        };
        files::write_text(out, &text)?;
        Ok(Output::empty())
    }
}
