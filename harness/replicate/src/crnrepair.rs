//! Mesecan, Gerten, Lathrop, Cohen and Caldas, "CRNRepair: Automated Program Repair of Chemical Reaction
//! Networks", GI 2021, doi:10.1109/GI52543.2021.00014.

use std::sync::OnceLock;
use std::time::Instant;

use anyhow::Result;
use crnbench_base::{Progress, Source};
use crnbench_corpus::Corpus;
use crnbench_judge::{DebuggingTests, Overrides, PatchJudge, Settings, judge_repair};
use crnbench_network::{Diff, Model, formats};
use crnbench_records::TestType;
use crnbench_technique::{Cost, FailingModel, Patch, RepairBudget, Repairer};
use crnbench_techniques::Registry;
use crnbench_techniques::debugging::{Baseline, Epochs};
use itertools::Itertools;

use super::package::Upstream;
use super::sheet::Sheet;
use super::{Options, Replication, TextTable};

static UPSTREAM: Upstream =
    Upstream { repository: "LavaOps/CRNRepair", commit: "1007601", marker_folder: "InputFiles" };
const PUBLISHED: &str = include_str!("../../../corpus/published/crnrepair.csv");

/// The authors' name, our subject, their mutants and the digest of those files.
const SUBJECTS: [(&str, &str, &str, &str); 2] = [
    ("Subtraction", "subtraction", "S1 S3 S4 S5 S6 S7 S8 S9 S10", "c02f90082b8778aa"),
    ("Hailstone", "hailstone-1", "H1 H2 H3 H4 H5 H6 H7 H8 H9 H10", "5d0518a986145df9"),
];
const SWEPT: [&str; 7] = ["S3", "S6", "S10", "H1", "H2", "H4", "H9"];
/// The numbers of epochs in the sweep, each with 2,000 evaluations in all.
const SWEEP: [usize; 4] = [10, 20, 40, 100];
const BASELINE_RUNS: usize = 10;

struct Search {
    /// The subject's name, or `sweep`.
    group: &'static str,
    method: &'static str,
    /// Only the paper's own methods have a baseline.
    baseline: Option<Baseline>,
    budget: Option<RepairBudget>,
}

/// One of the paper's methods. The paper counts iterations and successful epochs, which only the search knows.
struct CountingBaseline {
    baseline: Baseline,
    iterations_and_successes: OnceLock<(u64, usize)>,
}

impl Repairer for CountingBaseline {
    fn repair(&self, input: &FailingModel, budget: RepairBudget) -> Result<Patch> {
        let Epochs { best, successful, iterations } = self.baseline.search(input, budget)?;
        self.iterations_and_successes.get_or_init(|| (iterations, successful));
        Ok(best.into())
    }
}

fn searches(subject: &'static str, mutant: &str) -> Vec<Search> {
    let usual = [
        ("guided", None),
        ("annealing", Some(Baseline::Annealing)),
        ("random-search", Some(Baseline::RandomSearch)),
    ];
    let swept = SWEEP.into_iter().filter(|_| SWEPT.contains(&mutant));
    (usual.into_iter().map(|(method, baseline)| Search { group: subject, method, baseline, budget: None }))
        .chain(swept.map(|epochs| Search {
            group: "sweep",
            method: "annealing",
            baseline: Some(Baseline::Annealing),
            budget: Some(RepairBudget { evaluations: 2000, epochs, events: None }),
        }))
        .collect()
}

/// The tables are `comparison`, `repairs` and `verdicts`.
pub fn replicate(options: &Options, progress: Progress) -> Result<Replication> {
    let (package, chosen) = (UPSTREAM.find(&options.packages)?, options.choose(&SUBJECTS, |it| it.0)?);
    let total = chosen.iter().flat_map(|it| it.2.split(' ').map(|mutant| searches(it.0, mutant).len())).sum();
    let header = &[
        "group",
        "method",
        "epochs",
        "mutant",
        "outcome",
        "successful_epochs",
        "evaluations",
        "events",
        "patch",
    ];
    let (mut repairs, mut verdicts) =
        (TextTable { long: true, ..TextTable::new("repairs", header) }, TextTable::verdicts());
    let mut seconds = Vec::new();
    for &(name, id, mutants, digest) in chosen {
        let path = |mutant: &str| format!("InputFiles/{name}/{mutant}.sbml");
        let files = package.read(
            &format!("the mutants of {name}"),
            mutants.split(' ').map(path).collect(),
            digest,
        )?;
        let reference = &Corpus::BuiltIn.subject(id, None)?.reference;
        let protocol = |runs| {
            Settings::default()
                .with(Overrides { seed: Some(options.seed), runs, ..Overrides::default() })?
                .protocol(reference)
        };
        let (all, usual) = (reference.cases(options.seed)?, protocol(None)?);
        // The authors' fitness counts failing runs, which a test of a probability does not have.
        let of_runs = all.iter().filter(|case| case.test.kind != TestType::Hyper).cloned().collect();
        let theirs = DebuggingTests::new(reference, true, of_runs, &protocol(Some(BASELINE_RUNS))?)?;
        let (ours, patch_judge) =
            (DebuggingTests::new(reference, true, all, &usual)?, PatchJudge::new(reference, &usual));
        for mutant in mutants.split(' ') {
            let mut network = formats::parse(files.file(&path(mutant))?)?.model.into_mass_action()?;
            network.add_species_of(&reference.network);
            reference.adopt(&mut network)?;
            for Search { group, method, baseline, budget } in searches(name, mutant) {
                let (usual, start) = (Registry::built_in().named(method)?.repairer()?, Instant::now());
                let budget = budget.unwrap_or(usual.usual_budget());
                let counting = baseline
                    .map(|baseline| CountingBaseline { baseline, iterations_and_successes: OnceLock::new() });
                let (tests, repairer) = counting.as_ref().map_or((&ours, usual), |it| (&theirs, it));
                let appraise = |patched: &Model| {
                    seconds.extend(baseline.is_none().then(|| start.elapsed().as_secs_f64()));
                    patch_judge.appraise(patched)
                };
                let repair = judge_repair(tests, &network, repairer, budget, appraise)?;
                let (outcome, events) =
                    (repair.outcome.name(), repair.cost().map(|it| it.events).iter().join(""));
                let counted =
                    (repair.cost().map_or(0, Cost::evaluations), usize::from(repair.outcome.is_plausible()));
                let (evaluations, epochs) =
                    counting.and_then(|it| it.iterations_and_successes.into_inner()).unwrap_or(counted);
                let patched = repair.patched.filter(|_| repair.outcome.is_plausible());
                let patch = patched.map(|it| Diff::new(&network, &it).describe()).unwrap_or_default();
                repairs.push(&[
                    &group,
                    &method,
                    &budget.epochs,
                    &mutant,
                    &outcome,
                    &epochs,
                    &evaluations,
                    &events,
                    &patch,
                ]);
                if group == name {
                    verdicts.push(&[&name, &mutant, &method, &outcome]);
                }
                progress(repairs.rows.len(), total);
            }
        }
    }
    seconds.sort_by(f64::total_cmp);
    let notes = vec![
        "The tests are crnbench's, since the authors' were not released. Their `repaired` is our `plausible`.".to_owned(),
        "The logs of the sweep name no algorithm; ours is annealing. Hailstone has no log of random search on H5.".to_owned(),
        format!(
            "On this machine a guided repair took {:.2} s at the median and {:.2} s at most.",
            seconds[seconds.len() / 2],
            seconds[seconds.len() - 1]
        ),
    ];
    let comparison = comparison(&repairs)?;
    Ok(Replication { overview: comparison.clone(), tables: vec![comparison, repairs, verdicts], notes })
}

fn comparison(repairs: &TextTable) -> Result<TextTable> {
    let source = Source::new("crnrepair.csv", PUBLISHED);
    let published = Sheet::parse(&source)?;
    let header = &[
        "group",
        "method",
        "epochs",
        "mutants",
        "plausible",
        "correct",
        "identical",
        "successful_epochs",
        "evaluations",
        "published_repaired",
        "published_epochs",
        "published_evaluations",
    ];
    let mut table = TextTable::new("comparison", header);
    for key in repairs.rows.iter().map(|row| &row[..3]).unique().sorted_by_key(|key| key[0] == "sweep") {
        let rows = repairs.rows.iter().filter(|row| row.starts_with(key)).collect_vec();
        let besides = |outcomes: &[&str]| rows.iter().filter(|row| !outcomes.contains(&&*row[4])).count();
        let sum = |column: usize| rows.iter().map(|row| row[column].parse::<u64>()).sum::<Result<u64, _>>();
        let theirs = published.rows.iter().find(|row| row.cells().take(3).eq(key));
        let theirs = |column| theirs.map_or(Ok(""), |row| row.text(column));
        table.push(&[
            &key[0],
            &key[1],
            &key[2],
            &rows.len(),
            &besides(&["none"]),
            &besides(&["none", "wrong"]),
            &(rows.len() - besides(&["identical"])),
            &sum(5)?,
            &sum(6)?,
            &theirs(3)?,
            &theirs(4)?,
            &theirs(5)?,
        ]);
    }
    Ok(table)
}
