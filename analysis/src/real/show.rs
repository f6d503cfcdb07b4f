//! The comparison of real and generated faults, as tables for people and as a figure.

use anyhow::Result;
use itertools::Itertools;

use crate::numbers::{DASH, fixed};
use crate::plot::{self, Bar};
use crate::present::{ReportTable, share};
use crate::rows::group;
use crate::statistics::Counts;
use crate::table::{Table, Value};
use crate::tables::Tables;
use crate::tidy::{Coupling, FaultCoupling, FaultGroup, RealCorrelation, RealPrediction, RealSummary};
use crate::variants::{self, Rejections};

pub(crate) fn all(tables: &Tables) -> impl Iterator<Item = ReportTable> {
    let all = [
        tables.real_summary.present().map(summary),
        tables.coupling.present().map(overall),
        tables.coupling_by_operator.present().map(by_operator),
        tables.coupling_by_mistake.present().map(by_mistake),
        tables.uncoupled.present().map(uncoupled),
        tables.real_prediction.present().map(prediction),
        tables.real_correlation.present().map(correlation),
    ];
    all.into_iter().flatten()
}

fn heading(group: FaultGroup) -> &'static str {
    match group {
        FaultGroup::Real => "Real",
        FaultGroup::Functional => "Generated, functional",
        FaultGroup::Generated => "Generated, all",
    }
}

fn mistake(kind: &str) -> &str {
    if kind.is_empty() { "(not given)" } else { kind }
}

impl RealSummary {
    pub(crate) fn counts(&self) -> Counts {
        Counts { detected: self.detected, undecided: self.undecided, faults: self.faults }
    }

    fn rejections(&self) -> Rejections {
        Rejections { variants: self.variants, rejected: self.rejected }
    }
}

fn summary(tidy: &[RealSummary]) -> ReportTable {
    let rows = group(tidy, |it| &it.technique).into_iter().map(|(technique, own)| {
        let shares = own.iter().map(|it| share(it.counts()));
        row![technique, own[0].track; shares.chain([own[0].rejections().show().into()])]
    });
    let header =
        ["Technique", "Track"].into_iter().chain(FaultGroup::ALL.map(heading)).chain([variants::HEADING]);
    let caption = "Real faults detected, beside the generated faults of the same subjects, with 95% Wilson intervals in \
                   percent, and any undecided in square brackets";
    ReportTable::new("real-summary", caption, [Table::new(header).with(rows)])
}

/// `label` gives the cell under `heading`.
fn coupling(tidy: &[Coupling], heading: &str, label: fn(&Coupling) -> &str) -> Table {
    let rows = tidy.iter().map(|it| {
        let coupled = share(Counts { detected: it.coupled, undecided: 0, faults: it.triggered });
        row![it.pool, label(it), coupled, fixed(it.chance, 1), it.faults - it.triggered, it.sole]
    });
    let table = Table::new(["Pool", heading, "Coupled", "By chance", "Not triggered", "Sole"]).with(rows);
    if tidy.iter().any(|it| it.sole.is_some()) { table } else { table.without(&["Sole"]) }
}

fn overall(tidy: &[Coupling]) -> ReportTable {
    let label: fn(&Coupling) -> &str =
        |it| if it.group == FaultGroup::Real { "real" } else { "mutants, to the other mutants" };
    let caption = "Faults that are coupled to some mutant, among those that a case of the pool triggers, with 95% Wilson \
                   intervals in percent; by chance: how many would be if as many random cases triggered each";
    ReportTable::new("coupling", caption, [coupling(tidy, "Faults", label)])
}

fn by_operator(tidy: &[Coupling]) -> ReportTable {
    let caption = "Real faults that are coupled to each operator, among those whose subject has a mutant of it; sole: \
                   coupled to no other operator";
    let table = coupling(tidy, "Operator", |it| it.operator.as_deref().unwrap_or_default());
    ReportTable::new("coupling-by-operator", caption, [table])
}

fn by_mistake(tidy: &[Coupling]) -> ReportTable {
    let table = coupling(tidy, "Mistake", |it| mistake(&it.mistake));
    ReportTable::new(
        "coupling-by-mistake",
        "Real faults that are coupled to some mutant, by kind of mistake",
        [table],
    )
}

fn uncoupled(tidy: &[FaultCoupling]) -> ReportTable {
    let rows = tidy.iter().map(|it| {
        let overlap = fixed(it.overlap, 2);
        let triggering = format!("{}/{}", it.triggering, it.cases);
        row![
            it.pool,
            &it.subject,
            &it.fault,
            mistake(&it.mistake),
            triggering,
            overlap,
            it.closest_edits.clone()
        ]
    });
    let header = ["Pool", "Subject", "Fault", "Mistake", "Triggering cases", "Overlap", "Closest mutant"];
    let caption = "Real faults that are coupled to no mutant; overlap: the share of the cases that kill the closest mutant \
                   which also trigger the fault";
    ReportTable::new("uncoupled", caption, [Table::new(header).with(rows)])
}

/// Writes an estimate as `0.71 (0.64, 0.78)`.
fn estimate(value: Option<f64>, lower: Option<f64>, upper: Option<f64>) -> Value {
    let ends = lower.zip(upper).map(|(lower, upper)| format!(" ({}, {})", fixed(lower, 2), fixed(upper, 2)));
    (fixed(value, 2) + &ends.unwrap_or_default()).into()
}

fn prediction(tidy: &[RealPrediction]) -> ReportTable {
    let rows = tidy.iter().map(|it| {
        let mutation = estimate(Some(it.mutation), it.mutation_lower, it.mutation_upper);
        let coverage = estimate(Some(it.coverage), it.coverage_lower, it.coverage_upper);
        let difference = estimate(Some(it.difference), it.difference_lower, it.difference_upper);
        row![it.pool, it.size, it.faults, it.subjects, mutation, coverage, difference]
    });
    let header =
        ["Pool", "Cases", "Real faults", "Subjects", "Mutation score", "Reaction coverage", "Difference"];
    let caption = "The chance (A12) that a suite which detects a real fault scores higher than one with as many cases which \
                   misses it; mean over the faults, with 95% bootstrap intervals over subjects";
    ReportTable::new("real-prediction", caption, [Table::new(header).with(rows)])
}

fn correlation(tidy: &[RealCorrelation]) -> ReportTable {
    let rows = tidy.iter().map(|it| row![it.track, it.techniques, estimate(it.tau, it.lower, it.upper)]);
    let caption = "Kendall's tau-b between the scores of a track's techniques on generated faults and on real ones, with \
                   95% bootstrap intervals over subjects";
    ReportTable::new("real-correlation", caption, [Table::new(["Track", "Techniques", "Tau-b"]).with(rows)])
}

pub(crate) fn figure(tidy: &[RealSummary]) -> Result<String> {
    let bar = |it: &&RealSummary| {
        let share = it.counts().estimate().map(|[share, ..]| share);
        let note = match share {
            Some(_) => format!("{}/{}", it.detected, it.faults),
            None => if it.faults > 0 { "undecided" } else { DASH }.to_owned(),
        };
        let label = format!("{}: {}{}", it.track, it.technique, it.rejections().note());
        Bar { label, solid: share.unwrap_or(0.0), light: 0.0, note }
    };
    let panels = group(tidy, |it| it.group).into_iter();
    let panels = panels.map(|(group, own)| (heading(group).to_owned(), own.iter().map(bar).collect()));
    plot::bars("Real and generated faults detected", &panels.collect_vec())
}
