//! The study's numbers as LaTeX macros.

use crnbench_records::FaultKind;
use itertools::{Itertools, chain};

use crate::bootstrap::Mean;
use crate::breakdown;
use crate::compare::{Comparison, DISQUALIFIED, Pair, Standing, TrackSummary};
use crate::debugging::{CHANCE, pooled_localization, pooled_repair, setting};
use crate::numbers::{fixed, millions, p_value, percent};
use crate::render::latex;
use crate::statistics::{Counts, spread};
use crate::table::Value;
use crate::tables::Tables;
use crate::tidy::{Breakdown, PooledLocalization, TidyRow};
use crate::variants::Rejections;

/// Ids are keys, not parts of macro names: those could hold no digit or hyphen, so two ids might share one.
const PREAMBLE: &str = r"% The study's numbers, as \crn{KEY}. To load two studies, redefine \crnscope before each file and before each use.
\providecommand*\crnscope{}
\providecommand*\crnset[2]{\expandafter\def\csname crn/\crnscope/\detokenize{#1}\endcsname{#2}}
\providecommand*\crn[1]{\ifcsname crn/\crnscope/\detokenize{#1}\endcsname
  \csname crn/\crnscope/\detokenize{#1}\expandafter\endcsname
  \else\PackageError{crnbench}{There is no number `\detokenize{#1}'}{}\fi}
";

struct Macros(String);

impl Macros {
    /// A blank value is left undefined, so that a paper cannot print it unnoticed.
    fn set<'a>(&mut self, path: &[&str], values: impl IntoIterator<Item = (&'a str, String)>) {
        let path = path.iter().map(|part| key(part)).join("/");
        for (name, value) in values.into_iter().filter(|(_, value)| !value.is_empty()) {
            let value: String = value.chars().map(latex).collect();
            self.0 += &format!("\\crnset{{{path}/{name}}}{{{value}}}\n");
        }
    }

    /// Sets a macro for each cell of a row, except for the first `keys` cells.
    fn cells(&mut self, path: &[&str], header: &[impl AsRef<str>], cells: &[Value], keys: usize) {
        self.set(path, header.iter().map(AsRef::as_ref).zip(cells.iter().map(Value::to_string)).skip(keys));
    }
}

/// Any character that an id should not have is written as its code between plus signs.
fn key(id: &str) -> String {
    let plain = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    id.chars().map(|c| if plain(c) { c.to_string() } else { format!("+{:X}+", u32::from(c)) }).collect()
}

fn share(counts: Counts) -> [(&'static str, String); 6] {
    let [share, lower, upper] = counts.estimate().map(|it| it.map(percent)).unwrap_or_default();
    [
        ("faults", counts.faults.to_string()),
        ("detected", counts.detected.to_string()),
        ("undecided", counts.undecided.to_string()),
        ("percent", share),
        ("lower", lower),
        ("upper", upper),
    ]
}

fn text(value: impl Into<Value>) -> String {
    value.into().to_string()
}

fn rejections(Rejections { variants, rejected }: Rejections) -> [(&'static str, String); 2] {
    [("variants", text(variants)), ("rejected", text(rejected))]
}

fn mean(
    keys: [&str; 3],
    mean: Option<Mean>,
    write: fn(f64) -> String,
) -> impl Iterator<Item = (&str, String)> {
    keys.into_iter().zip(Mean::parts(mean).map(|it| it.map(write).unwrap_or_default()))
}

fn friedman(track: Option<&TrackSummary>) -> [(&'static str, String); 2] {
    let (statistic, p) = track.and_then(|it| it.ranking.friedman).unzip();
    [("friedman", fixed(statistic, 1)), ("friedman_p", p.map(p_value).unwrap_or_default())]
}

fn paired(pair: &Pair) -> [(&'static str, String); 9] {
    let [difference, lower, upper] = pair.counts.difference().map(percent);
    [
        ("wins", pair.counts.first.to_string()),
        ("losses", pair.counts.second.to_string()),
        ("difference", difference),
        ("lower", lower),
        ("upper", upper),
        ("odds_ratio", fixed(pair.counts.odds_ratio().map(|it| it[0]), 2)),
        ("p", p_value(pair.holm)),
        ("a12_subjects", fixed(pair.a12_subjects, 2)),
        ("a12_seeds", fixed(pair.a12_seeds, 2)),
    ]
}

impl Macros {
    fn technique(&mut self, it: &Standing, subjects: &[String]) {
        let (seed_mean, deviation) = (!it.by_seed.is_empty()).then(|| spread(&it.by_seed)).unzip();
        let own = [
            ("name", it.name().to_owned()),
            ("label", it.label()),
            ("track", text(it.track)),
            ("subject_tests", text(it.subject_tests)),
            (DISQUALIFIED, it.is_disqualified().to_string()),
            ("false_alarms", it.false_alarms.to_string()),
            ("rank", fixed(it.mean_rank, 2)),
            ("sole", it.sole.iter().map(Vec::len).join("")),
            ("million_events", millions(it.events)),
            ("seed_mean", fixed(seed_mean, 1)),
            ("seed_sd", fixed(deviation, 1)),
            ("version", it.version.clone().unwrap_or_default()),
        ];
        let means = chain!(
            mean(["share", "share_lower", "share_upper"], it.share, percent),
            mean(["area", "area_lower", "area_upper"], it.area(), |area| fixed(area, 3)),
        );
        self.0.extend(it.disqualification().map(|why| format!("% {}\n", why.replace(char::is_control, " "))));
        self.set(&["technique", &it.id], chain!(share(it.counts), rejections(it.rejections), means, own));
        for (subject, score) in subjects.iter().zip(&it.scores) {
            let Some(score) = score else { continue };
            self.set(
                &["subject", subject, &it.id],
                chain!(share(score.counts), rejections(score.rejections)),
            );
        }
    }
}

pub(crate) fn file(comparison: &Comparison, tables: &Tables) -> String {
    let Comparison { subjects, standings, pairs, tracks, contests, .. } = comparison;
    let mut macros = Macros(PREAMBLE.to_owned());
    let study = [
        ("subjects", subjects.len().to_string()),
        ("techniques", standings.len().to_string()),
        ("faults", comparison.faults().to_string()),
        ("seeds", comparison.seeds().to_string()),
    ];
    macros.set(&["study"], chain!(study, friedman(tracks.iter().find(|it| it.ranking.friedman.is_some()))));
    for it in tracks {
        let own = [("techniques", text(comparison.of_track(it.track).count())), ("budget", text(it.budget))];
        macros.set(&["track", it.track.name()], chain!(own, friedman(Some(it))));
    }
    standings.iter().for_each(|it| macros.technique(it, subjects));
    for (by, tidy) in [("class", &tables.by_class), ("grade", &tables.by_grade)] {
        for ((id, group), own) in breakdown::pooled(tidy) {
            macros.set(&[by, &group, id], share(Breakdown::counts(&own)));
        }
    }
    for it in tables.real_summary.iter() {
        macros.set(&["group", it.group.name(), &it.technique], share(it.counts()));
    }
    for it in tables.coupling.iter() {
        let counts = [("faults", it.faults), ("triggered", it.triggered), ("coupled", it.coupled)];
        let counts = counts.map(|(name, count)| (name, count.to_string()));
        macros.set(
            &["coupling", it.pool.name(), it.group.name()],
            chain!(counts, [("chance", fixed(it.chance, 1))]),
        );
    }
    for pair in pairs {
        macros.set(&["pair", &standings[pair.first].id, &standings[pair.second].id], paired(pair));
    }
    for (contest, pair) in contests.iter().flat_map(|it| it.pairs.iter().map(move |pair| (it, pair))) {
        let mut path = vec![
            contest.role.name(),
            &contest.setting,
            &contest.methods[pair.first],
            &contest.methods[pair.second],
        ];
        path.extend(contest.kind.filter(|it| *it == FaultKind::Missing).map(FaultKind::name));
        path.push(contest.measure);
        macros.set(&path, paired(pair));
    }
    for row in pooled_localization(&tables.localization) {
        let setting = setting(&row.tests, row.fault_set);
        let mut path = if row.method == CHANCE {
            vec!["chance", &setting]
        } else {
            vec!["localization", &setting, &row.method]
        };
        path.extend((row.kind == FaultKind::Missing).then(|| row.kind.name()));
        macros.cells(&path, PooledLocalization::COLUMNS, &row.cells(), 4);
    }
    let repair = pooled_repair(&tables.repair);
    for row in &repair.rows {
        macros.cells(&["repair", &row[0].to_string(), &row[1].to_string()], &repair.header, row, 2);
    }
    macros.0
}
