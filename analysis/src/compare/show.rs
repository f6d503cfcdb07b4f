//! The comparison as tables for people.

use super::{Comparison, DISQUALIFIED, Standing};
use crate::numbers::{fixed, millions, p_value, percent};
use crate::present::ReportTable;
use crate::table::Table;

impl Standing {
    /// The id, with the version of an outside program and the mark of a disqualified technique.
    pub(crate) fn label(&self) -> String {
        let version =
            self.version.as_ref().filter(|it| !it.is_empty()).map(|it| it.chars().take(24).collect());
        let notes: Vec<String> =
            version.into_iter().chain(self.is_disqualified().then(|| DISQUALIFIED.into())).collect();
        if notes.is_empty() { self.id.clone() } else { format!("{} ({})", self.id, notes.join(", ")) }
    }

    pub(crate) fn disqualification(&self) -> Option<String> {
        self.is_disqualified().then(|| {
            format!(
                "{} is {DISQUALIFIED}, and not ranked or compared. The error rate allows no false alarm, and it has {} over all seeds.",
                self.id, self.false_alarms_of_all_seeds
            )
        })
    }
}

impl Comparison {
    pub(crate) fn show_standings(&self) -> ReportTable {
        let header = "Technique,Observes,Inputs,Detected,% (95% CI),Undecided,Alarms,Rank,Sole,Events (M)";
        let rows = self.best_first().map(|it| {
            let estimate = it.counts.estimate().map(|it| it.map(percent));
            let mark = if self.on_front(it) == Some(true) { "*" } else { "" };
            row![
                it.label(),
                it.observes,
                it.inputs,
                format!("{}/{}", it.counts.detected, it.counts.faults),
                estimate
                    .map(|[share, lower, upper]| format!("{share} ({lower}–{upper})"))
                    .unwrap_or_default(),
                it.counts.undecided,
                it.false_alarms,
                fixed(it.mean_rank, 2),
                it.sole.as_ref().map(|sole| sole.len() as f64),
                format!("{mark}{}", millions(it.events)),
            ]
        });
        let caption = "Faults detected, faults undecided (error or unsupported), false alarms, mean rank over \
                       subjects, faults that no other technique detects, and cost (*: on the Pareto front)";
        let parts = vec![Table::new(header.split(',')).with(rows)];
        ReportTable::new("standings", &(caption.to_owned() + &self.exclusions()), parts)
    }

    /// Compares one technique with each of the others.
    pub(crate) fn show_against(&self, first: usize) -> ReportTable {
        let header = "Against,Wins,Losses,Difference (95% CI),Odds ratio,p (Holm),A12 subjects,A12 seeds";
        let mut table = Table::new(header.split(',')).with(self.against(first).map(|pair| {
            let [difference, lower, upper] = pair.counts.difference().map(percent);
            let count = |count: usize, undecided: usize| match undecided {
                0 => count.to_string(),
                _ => format!("{count} ({undecided})"),
            };
            row![
                self.standings[pair.second].label(),
                count(pair.counts.first, pair.undecided[0]),
                count(pair.counts.second, pair.undecided[1]),
                format!("{difference} ({lower}, {upper})"),
                fixed(pair.counts.odds_ratio().map(|it| it[0]), 2),
                p_value(pair.holm),
                fixed(pair.a12_subjects, 2),
                fixed(pair.a12_seeds, 2),
            ]
        }));
        if self.pairs.iter().all(|pair| pair.a12_seeds.is_none()) {
            table = table.without(&["A12 seeds"]);
        }
        let name = self.standings.get(first).map_or("A technique".to_owned(), Standing::label);
        let caption = format!(
            "{name} against the others: faults that only one detects (undecided by the other), difference in \
             percentage points, and McNemar's exact test"
        );
        ReportTable::new("comparison", &(caption + &self.exclusions()), [table])
    }

    pub(crate) fn disqualified(&self) -> impl Iterator<Item = &Standing> {
        self.standings.iter().filter(|it| it.is_disqualified())
    }

    /// Ends a caption by naming the disqualified techniques, if there are any.
    fn exclusions(&self) -> String {
        let ids = self.disqualified().map(|it| it.id.as_str()).collect::<Vec<_>>().join(", ");
        if ids.is_empty() {
            ids
        } else {
            format!("; {DISQUALIFIED} by false alarms, and so not ranked or compared: {ids}")
        }
    }

    pub(crate) fn friedman_sentence(&self) -> String {
        match self.ranking.friedman {
            Some((statistic, p)) => format!(
                "Friedman's test over {} subjects: χ² = {statistic:.1} with {} degrees of freedom, p {}.",
                self.ranking.blocks,
                self.ranking.means.len() - 1,
                if p < 0.001 { "< 0.001".to_owned() } else { format!("= {}", p_value(p)) }
            ),
            None => "Friedman's test needs two subjects, and techniques that differ on one.".to_owned(),
        }
    }
}
