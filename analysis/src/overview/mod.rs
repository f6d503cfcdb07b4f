//! The main results of a study, on one screen of a terminal.

mod screen;

use crnbench_records::Track;
use itertools::Itertools;

use self::screen::{RowGroup, Section};
use crate::bootstrap::with_interval;
use crate::compare::{DISQUALIFIED, Standing};
use crate::debugging::{CHANCE, pooled_localization};
use crate::flaky::ranking;
use crate::numbers::{DASH, counted, fixed};
use crate::results::Results;
use crate::rows::{group, sum, sum_measured};
use crate::table::Value;
use crate::tidy::{FaultGroup, Pool};
use crate::variants;

/// The weights by which the tables share the screen.
const HEADLINE_TRACK: usize = 6;
const OTHER_TRACK: usize = 1;
const FLAKINESS: usize = 3;
const DEBUGGING: usize = 3;

const FLAKIEST: usize = 5;

impl Results {
    /// What was run, the standings, the flakiest subjects, and the results of localization and repair.
    pub fn overview(&self) -> String {
        let sections = [
            Some(Section::paragraph(self.introduction())),
            self.leading_techniques(),
            self.coupling(),
            self.flakiest_subjects(),
            self.best_localizers(),
            self.repairs(),
        ];
        screen::fit(sections.into_iter().flatten().collect())
    }

    fn introduction(&self) -> String {
        let (manifest, comparison) = (&self.manifest, &self.comparison);
        let study = manifest.0["study"].as_str().unwrap_or_default();
        let part = if manifest.0["subset"].is_null() { "The" } else { "This part of the" };
        let techniques = counted(comparison.standings.len(), "technique");
        let faults =
            counted(comparison.faults(), if manifest.has_coupling() { "real fault" } else { "fault" });
        let by_subject = group(self.tables.detection.iter(), |it| &it.subject);
        let most = by_subject.values().filter_map(|own| own.iter().filter_map(|it| it.variants).max());
        let variants = match most.sum::<u64>() {
            0 => String::new(),
            variants => format!(" and {}", counted(variants as usize, "correct variant")),
        };
        let subjects = counted(comparison.subjects.len(), "subject");
        let seeds = match comparison.seeds() {
            1 => format!("seed {}", manifest.seed()),
            seeds => format!("{seeds} seeds"),
        };
        let budget = manifest.budget().map(|events| format!(" and a budget of {}", events_in_words(events)));
        let budget = budget.unwrap_or_default();
        format!(
            "{part} study `{study}` tried {techniques} on {faults}{variants} of {subjects}, with {seeds}{budget}"
        )
    }

    fn leading_techniques(&self) -> Option<Section> {
        let comparison = &self.comparison;
        let headline = comparison.tracks.first()?.track;
        let groups = comparison.tracks.iter().map(|summary| {
            let all = comparison.of_track(summary.track).collect_vec();
            // Whoever runs an outside program wants to see its row, wherever it stands.
            let rows = all.iter().map(|it| (standing_row(it, &all), it.version.is_some()));
            RowGroup::with_pinned(if summary.track == headline { HEADLINE_TRACK } else { OTHER_TRACK }, rows)
        });
        let has_hidden_tiebreak = comparison.tracks.iter().any(|summary| {
            let all = comparison.of_track(summary.track).filter(|it| !it.is_disqualified()).collect_vec();
            let shares = all.iter().filter_map(|it| Some((it.share?.value, it.place(&all))));
            shares.tuple_windows().any(|(a, b)| a.0 == b.0 && a.1 != b.1)
        });
        let notes = [
            (
                comparison.standings.iter().any(|it| it.subject_tests == Some(true)),
                "* Given the subjects' own tests.",
            ),
            (has_hidden_tiebreak, "A tie goes to the technique that detects with fewer events."),
            (comparison.seeds() > 1, "Counts are of the first seed, and percentages of all seeds."),
        ];
        Some(Section {
            text: format!(
                "Standings. Techniques are ranked only within their track, which says what they may observe. In the \
                 track `{headline}`, {}",
                meaning(headline)
            ),
            header: vec![
                "Track",
                "Place",
                "Technique",
                "Detected",
                "% (95% CI)",
                variants::HEADING,
                "Undecided",
            ],
            groups: groups.collect(),
            footnote: notes.into_iter().filter(|it| it.0).map(|it| it.1).join(" "),
        })
    }

    fn coupling(&self) -> Option<Section> {
        let row = self
            .tables
            .coupling
            .iter()
            .find(|it| it.pool == Pool::Outputs && it.group == FaultGroup::Real)?;
        Some(Section::paragraph(format!(
            "Tests of the outputs find {}. For {} of them, some mutant can stand in: every test that finds the mutant \
             also finds the real fault",
            counted(row.triggered, "real fault"),
            row.coupled
        )))
    }

    fn flakiest_subjects(&self) -> Option<Section> {
        let Some(all) = self.tables.flakiness.present() else {
            let reason =
                "Flakiness was not measured, since each fault's tests stopped at the first detection";
            return self.manifest.stops_early().then(|| Section::paragraph(reason.to_owned()));
        };
        let ranked = ranking::flakiest(all, |it| &it.subject).collect_vec();
        if ranked.first()?.flaky_on_some_fault() == 0 {
            let finding = "No test was flaky: each that failed on a fault did so in every run";
            return Some(Section::paragraph(finding.to_owned()));
        }
        let counts = ranked.iter().map(|it| (it.id, it.flaky_on_some_fault(), it.all()));
        let rows = counts.filter(|it| it.1 > 0).map(|(subject, flaky, failing)| {
            row![subject, failing, flaky, format!("{}%", short_percent(flaky as f64 / failing as f64))]
        });
        Some(Section {
            text: "Flakiest subjects, over all techniques. A case is one test on one input. It is flaky if a fault \
                   makes it fail in some runs and pass in others"
                .to_owned(),
            header: vec!["Subject", "Failing cases", "Flaky cases", "Share"],
            groups: vec![RowGroup::new(FLAKINESS, rows).at_most(FLAKIEST)],
            ..Section::default()
        })
    }

    /// Only the study's first set of faults and tests is shown, since methods are compared on the same ones.
    fn best_localizers(&self) -> Option<Section> {
        let pooled = pooled_localization(&self.tables.localization);
        let first = pooled.first()?;
        let alike = pooled.iter().filter(|it| it.fault_set == first.fault_set && it.tests == first.tests);
        let methods =
            group(alike, |it| &it.method).into_iter().map(|(id, own)| (id, sums!(&own; first, top_3), own));
        let rows = methods.sorted_by(|a, b| b.1[0].total_cmp(&a.1[0])).map(|(id, places, own)| {
            let faults = sum(&own, |it| it.faults);
            let [first, top_3] = places.map(|count| format!("{count:.0}/{faults}"));
            let unanswered = sum_measured(&own, |it| Some((it.errors? + it.unsupported?) as u64));
            let unanswered = unanswered.map_or(DASH.into(), Value::from);
            (
                row![self.comparison.name(id), first, top_3, sum(&own, |it| it.unnoticed), unanswered],
                id == CHANCE,
            )
        });
        Some(Section {
            text: format!("Localization of the faulty reaction, with the tests `{}`", first.tests),
            header: vec!["Method", "Ranked first", "In the top 3", "Fail no test", "No answer"],
            groups: vec![RowGroup::with_pinned(DEBUGGING, rows)],
            ..Section::default()
        })
    }

    fn repairs(&self) -> Option<Section> {
        let groups = group(self.tables.repair.present()?, |it| (&it.experiment, &it.method));
        let rows = groups.iter().map(|((experiment, method), own)| {
            let undecided = sum_measured(own, |it| it.undecided).map_or(DASH.into(), Value::from);
            let [attempts, unnoticed, plausible, correct] = sums!(own; faults, unnoticed, plausible, correct);
            let unanswered = sum(own, |it| it.errors + it.unsupported);
            let method = self.comparison.name(method);
            row![*experiment, method, attempts, plausible, correct, undecided, unnoticed, unanswered]
        });
        (!groups.is_empty()).then(|| Section {
            text: "Repair: a plausible patch passes its tests, and a correct one the judge's too".to_owned(),
            header: "Experiment,Method,Attempts,Plausible,Correct,Undecided,Fail no test,No answer"
                .split(',')
                .collect(),
            groups: vec![RowGroup::new(DEBUGGING, rows)],
            ..Section::default()
        })
    }
}

/// A technique that decided no fault has no place.
fn standing_row(own: &Standing, track: &[&Standing]) -> Vec<Value> {
    let place = match own.share {
        _ if own.is_disqualified() => DISQUALIFIED.to_owned(),
        Some(_) => format!("{} of {}", own.place(track), track.len()),
        None => DASH.to_owned(),
    };
    row![
        own.track,
        place,
        own.name().to_owned() + if own.subject_tests == Some(true) { " *" } else { "" },
        format!("{}/{}", own.counts.detected, own.counts.faults),
        with_interval(own.share, short_percent).unwrap_or(DASH.to_owned()),
        own.rejections.show(),
        own.counts.undecided,
    ]
}

pub(crate) fn meaning(track: Track) -> &'static str {
    match track {
        Track::Outputs => "tests read only the outputs, as a laboratory would",
        Track::Species => "tests may read the count of any species",
        Track::Firings => "tests may read any species, and how often each reaction fires",
        Track::Network => "verifiers read the reactions themselves",
        Track::ReactionSystems => "the subjects are reaction systems",
    }
}

/// A share that is nearly all or nearly none keeps a decimal, so that it does not pass for either.
fn short_percent(share: f64) -> String {
    let is_near_an_end = share > 0.0 && share < 1.0 && !(0.005..0.995).contains(&share);
    fixed(100.0 * share, usize::from(is_near_an_end))
}

fn events_in_words(events: u64) -> String {
    match events / 1_000_000 {
        millions @ 1.. if events.is_multiple_of(1_000_000) => format!("{millions} million simulated events"),
        _ => counted(events as usize, "simulated event"),
    }
}
