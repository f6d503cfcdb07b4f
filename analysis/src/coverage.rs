//! What suites cover, and how well each criterion predicts detection among suites of one size.

use anyhow::Result;
use crnbench_records::{CoverageRow, SampledSuiteRow};
use itertools::Itertools;

use crate::figure::Figure;
use crate::plot::{Axes, Line};
use crate::present::ReportTable;
use crate::rows::{group, sum};
use crate::statistics::{kendall, round};
use crate::table::Table;
use crate::tidy::{Prediction, Predictor};

pub(crate) fn prediction(samples: &[SampledSuiteRow]) -> Vec<Prediction> {
    let mut rows = Vec::new();
    for ((subject, size), own) in group(samples, |it| (&it.subject, it.size)) {
        let [detected, faults] = sums!(&own; detected, faults);
        let detected_share = round(detected as f64 / faults.max(1) as f64, 4);
        for predictor in Predictor::ALL {
            let value = |it: &SampledSuiteRow| match predictor {
                Predictor::Reactions => it.reactions as f64,
                Predictor::Races => it.races as f64,
                Predictor::Boundaries => it.boundaries as f64,
                Predictor::Encounters => it.encounters as f64,
                Predictor::Events => it.events as f64,
            };
            let pairs = own.iter().map(|it| (value(it), it.detected as f64)).collect_vec();
            let (subject, tau) = (subject.clone(), kendall(&pairs).map(|tau| round(tau, 4)));
            rows.push(Prediction { subject, size, predictor, suites: own.len(), detected_share, tau });
        }
    }
    rows
}

pub(crate) fn show_coverage(tidy: &[CoverageRow]) -> ReportTable {
    let criteria = tidy.iter().map(|it| it.criterion).unique().collect_vec();
    let rows = group(tidy, |it| &it.technique).into_iter().map(|(technique, own)| {
        let cells = criteria.iter().map(|criterion| {
            let own = own.iter().copied().filter(|it| it.criterion == *criterion).collect_vec();
            format!("{}/{}", sum(&own, |it| it.covered), sum(&own, |it| it.goals))
        });
        row![technique; cells]
    });
    let table = Table::new(["Technique"].into_iter().chain(criteria.iter().map(|it| it.name()))).with(rows);
    let caption = "Goals covered on the references; some cannot be reached from an intended input";
    ReportTable::new("coverage", caption, [table])
}

/// The mean is over the subjects whose detection varies. A predictor that does not vary there counts as 0.
fn mean_tau(of_one_size: &[&Prediction], predictor: Predictor) -> Option<f64> {
    let subjects = of_one_size.iter().filter(|it| it.tau.is_some()).unique_by(|it| &it.subject).count();
    let taus = of_one_size.iter().filter(|it| it.predictor == predictor).filter_map(|it| it.tau);
    (subjects > 0).then(|| taus.fold(0.0, |total, tau| total + tau) / subjects as f64)
}

pub(crate) fn show_prediction(tidy: &[Prediction]) -> ReportTable {
    let rows = group(tidy, |it| it.size).into_iter().map(|(size, own)| {
        let detected = format!("{:.0}%", 100.0 * sum(&own, |it| it.detected_share) / own.len() as f64);
        row![size, detected; Predictor::ALL.map(|it| mean_tau(&own, it).map(|tau| format!("{tau:.2}")))]
    });
    let table =
        Table::new(["Starts", "Detected"].into_iter().chain(Predictor::ALL.map(Predictor::name))).with(rows);
    let caption =
        "Kendall's tau-b between coverage and detection among suites of one size; mean over subjects";
    ReportTable::new("prediction", caption, [table])
}

pub(crate) fn figure(tidy: &[Prediction]) -> Result<Figure> {
    let sizes = group(tidy, |it| it.size);
    let line = |predictor: Predictor| {
        let points =
            sizes.iter().filter_map(|(size, own)| Some((*size as f64, mean_tau(own, predictor)?, 0.0)));
        Line { label: predictor.to_string(), points: points.collect() }
    };
    let axes = Axes {
        title: "How well coverage predicts detection at equal suite size",
        x: "starts in a suite",
        y: "mean Kendall tau-b",
        logarithmic: false,
    };
    Figure::lines(&axes, &Predictor::ALL.map(line))
}
