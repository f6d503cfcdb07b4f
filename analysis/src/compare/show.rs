//! The comparison as tables for people.

use itertools::Itertools;

use super::{Comparison, DISQUALIFIED, Pair, Standing, TrackSummary};
use crate::bootstrap::with_interval;
use crate::numbers::{counted, fixed, millions, p_value, percent};
use crate::present::ReportTable;
use crate::table::{Table, Value};
use crate::variants;

/// This marks a technique that was given the subject's own tests.
pub(super) const GIVEN_TESTS: &str = "given tests";
const PAIR_HEADER: &str = "Wins,Losses,Difference (95% CI),Odds ratio,p (Holm)";

impl Standing {
    fn with_marks(&self, name: &str, version: Option<String>) -> String {
        let marks = [(self.subject_tests == Some(true), GIVEN_TESTS), (self.is_disqualified(), DISQUALIFIED)];
        let notes = version
            .as_deref()
            .into_iter()
            .chain(marks.into_iter().filter(|it| it.0).map(|it| it.1))
            .join(", ");
        if notes.is_empty() { name.to_owned() } else { format!("{name} ({notes})") }
    }

    /// The display name, or else the id.
    pub(crate) fn name(&self) -> &str {
        self.name.as_ref().unwrap_or(&self.id)
    }

    /// The name, with marks that say whether it was given the subject's tests and whether it is disqualified.
    pub(crate) fn marked_name(&self) -> String {
        self.with_marks(self.name(), None)
    }

    /// The marked name. An outside program that has no display name gets its version too.
    pub(crate) fn label(&self) -> String {
        let version = self.version.as_ref().filter(|it| !it.is_empty() && self.name.is_none());
        self.with_marks(self.name(), version.map(|it| it.chars().take(24).collect()))
    }

    /// The label for a figure that has several tracks.
    pub(crate) fn label_with_track(&self) -> String {
        format!("{}: {}", self.track, self.label())
    }

    pub(crate) fn disqualification(&self) -> Option<String> {
        let on_variants = match self.variant_alarms {
            0 => String::new(),
            alarms => format!(", {alarms} of them on the correct variants in rejected.csv"),
        };
        self.is_disqualified().then(|| {
            format!(
                "{} is {DISQUALIFIED}, and not ranked or compared, since it called a correct network wrong.\nFalse alarms over all seeds: {}{on_variants}.",
                self.name(), self.false_alarms_of_all_seeds
            )
        })
    }
}

impl Pair {
    /// The cells under `PAIR_HEADER`.
    fn shown(&self) -> Vec<Value> {
        let [difference, lower, upper] = self.counts.difference().map(percent);
        let count = |count: usize, undecided: usize| match undecided {
            0 => count.to_string(),
            _ => format!("{count} ({undecided})"),
        };
        row![
            count(self.counts.first, self.undecided[0]),
            count(self.counts.second, self.undecided[1]),
            format!("{difference} ({lower}, {upper})"),
            fixed(self.counts.odds_ratio().map(|it| it[0]), 2),
            p_value(self.holm),
        ]
    }
}

impl Comparison {
    /// The table has a part for each track.
    pub(crate) fn show_standings(&self) -> ReportTable {
        let header = format!(
            "Technique,Track,Detected,{},% (95% CI),Area (95% CI),Undecided,Alarms,Rank,Sole,Events (M)",
            variants::HEADING
        );
        let row = |it: &Standing| {
            let mark = if self.on_front(it) == Some(true) { "*" } else { "" };
            row![
                it.label(),
                it.track,
                format!("{}/{}", it.counts.detected, it.counts.faults),
                it.rejections.show(),
                with_interval(it.share, percent),
                with_interval(it.area(), |area| fixed(area, 3)),
                it.counts.undecided,
                it.false_alarms,
                fixed(it.mean_rank, 2),
                it.sole.as_ref().map(|sole| sole.len() as f64),
                format!("{mark}{}", millions(it.events)),
            ]
        };
        let parts =
            self.tracks.iter().map(|it| Table::new(header.split(',')).with(self.of_track(it.track).map(row)));
        let mut caption = "Standings of each track: faults detected, correct variants rejected, share detected and area \
                           under its curve against the budget (over all seeds, with bootstrap intervals), faults \
                           undecided, false alarms, mean rank over subjects, faults that no other technique of the \
                           track detects, and cost (*: on the Pareto front)"
            .to_owned();
        if self.standings.iter().any(|it| it.subject_tests == Some(true)) {
            caption += &format!("; {GIVEN_TESTS}: it had the subject's own tests");
        }
        ReportTable::new("standings", &(caption + &exclusions(self.disqualified())), parts)
    }

    /// Compares one technique with each of the others of its track.
    pub(crate) fn show_against(&self, first: usize) -> ReportTable {
        let header = format!("Against,{PAIR_HEADER},A12 subjects,A12 seeds");
        let mut table = Table::new(header.split(',')).with(self.against(first).map(|pair| {
            let effects = row![fixed(pair.a12_subjects, 2), fixed(pair.a12_seeds, 2)];
            [row![self.standings[pair.second].label()], pair.shown(), effects].concat()
        }));
        if self.pairs.iter().all(|pair| pair.a12_seeds.is_none()) {
            table = table.without(&["A12 seeds"]);
        }
        let name = self.standings.get(first).map_or("A technique".to_owned(), Standing::label);
        let caption = format!(
            "{name} against the others of its track: faults that one detects with more seeds (undecided by the \
             other), difference in percentage points, and the exact paired test"
        );
        ReportTable::new("comparison", &(caption + &exclusions(self.disqualified_beside(first))), [table])
    }

    /// Compares the localizers and the repairers, if any two met the same faults.
    pub(crate) fn show_methods(&self) -> Option<ReportTable> {
        let header = format!("Setting,Success,Method,Against,{PAIR_HEADER}");
        let rows = self.contests.iter().flat_map(|contest| {
            let kind = contest.kind.map(|it| format!(", {it} reaction")).unwrap_or_default();
            let setting = format!("{}{kind}", contest.setting);
            contest.pairs.iter().filter(|it| it.first < it.second).map(move |pair| {
                let ids = [pair.first, pair.second].map(|at| self.name(&contest.methods[at]));
                [row![&setting, contest.measure.replace('_', " "); ids], pair.shown()].concat()
            })
        });
        let caption = "Localizers and repairers in pairs: faults on which one succeeds with more seeds (undecided by the \
                       other), difference in percentage points, and the exact paired test";
        let table = Table::new(header.split(',')).with(rows);
        (!table.rows.is_empty()).then(|| ReportTable::new("method-comparison", caption, [table]))
    }

    pub(crate) fn disqualified(&self) -> impl Iterator<Item = &Standing> {
        self.standings.iter().filter(|it| it.is_disqualified())
    }

    /// The disqualified techniques of one technique's track.
    pub(crate) fn disqualified_beside(&self, at: usize) -> impl Iterator<Item = &Standing> {
        let track = self.standings.get(at).map(|it| it.track);
        self.disqualified().filter(move |it| Some(it.track) == track)
    }
}

/// Ends a caption by naming the disqualified techniques, if there are any.
fn exclusions<'a>(disqualified: impl Iterator<Item = &'a Standing>) -> String {
    let ids = disqualified.map(Standing::name).join(", ");
    if ids.is_empty() {
        ids
    } else {
        format!("; {DISQUALIFIED} by false alarms, and so not ranked or compared: {ids}")
    }
}

impl TrackSummary {
    /// There is none unless there are two subjects, and techniques that differ on one.
    pub(crate) fn friedman_sentence(&self) -> Option<String> {
        let (statistic, p) = self.ranking.friedman?;
        Some(format!(
            "Friedman's test of the track {} over {} subjects: χ² = {statistic:.1} with {} of freedom, p {}.",
            self.track,
            self.ranking.blocks,
            counted(self.ranking.means.len() - 1, "degree"),
            if p < 0.001 { "< 0.001".to_owned() } else { format!("= {}", p_value(p)) }
        ))
    }
}
