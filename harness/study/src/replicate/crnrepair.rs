//! Mesecan, Gerten, Lathrop, Cohen and Caldas, "CRNRepair: Automated Program Repair of Chemical Reaction
//! Networks", GI 2021, doi:10.1109/GI52543.2021.00014.

use std::time::Instant;

use anyhow::{Context, Error, Result};
use crnbench_network::{Source, formats};
use crnbench_suite::{Corpus, TestType};
use crnbench_techniques::debugging::{Budget, REPAIRERS};
use itertools::Itertools;

use super::package::Upstream;
use super::sheet::Sheet;
use super::{Options, Progress, Replication, Table};
use crate::{Appraisal, Appraiser, Clinic, Overrides, Settings};

static UPSTREAM: Upstream =
    Upstream { repository: "LavaOps/CRNRepair", commit: "1007601", landmark: "InputFiles" };
const PUBLISHED: &str = include_str!("../../../../corpus/published/crnrepair.csv");

/// The authors' name, our subject, their mutants and the digest of those files.
const SUBJECTS: [(&str, &str, &str, &str); 2] = [
    ("Subtraction", "subtraction", "S1 S3 S4 S5 S6 S7 S8 S9 S10", "c02f90082b8778aa"),
    ("Hailstone", "hailstone-1", "H1 H2 H3 H4 H5 H6 H7 H8 H9 H10", "5d0518a986145df9"),
];
const SWEPT: [&str; 7] = ["S3", "S6", "S10", "H1", "H2", "H4", "H9"];
/// Epochs, each time with 2,000 evaluations in all.
const SWEEP: [usize; 4] = [10, 20, 40, 100];
const BASELINE_RUNS: usize = 10;

struct Search {
    /// The subject, or `sweep`.
    group: &'static str,
    method: &'static str,
    budget: Budget,
}

fn searches(subject: &'static str, mutant: &str) -> Vec<Search> {
    let usual = REPAIRERS.iter().filter(|it| ["guided", "annealing", "random-search"].contains(&it.id));
    let swept = SWEEP.into_iter().filter(|_| SWEPT.contains(&mutant));
    (usual.map(|it| Search { group: subject, method: it.id, budget: it.usual_budget() }))
        .chain(swept.map(|epochs| Search {
            group: "sweep",
            method: "annealing",
            budget: Budget { evaluations: 2000, epochs },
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
        (Table { long: true, ..Table::new("repairs", header) }, Table::verdicts());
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
        let theirs = Clinic::new(reference, true, of_runs, &protocol(Some(BASELINE_RUNS))?)?;
        let (ours, appraiser) =
            (Clinic::new(reference, true, all, &usual)?, Appraiser::new(reference, &usual)?);
        for mutant in mutants.split(' ') {
            let mut network = formats::parse(files.file(&path(mutant))?)?.model.into_network()?;
            network.add_species_of(&reference.network);
            reference.adopt(&mut network).map_err(Error::msg)?;
            for Search { group, method, budget } in searches(name, mutant) {
                let repairer = REPAIRERS.iter().find(|it| it.id == method).context(method)?;
                let (guided, start) = (method == "guided", Instant::now());
                let repair = if guided { &ours } else { &theirs }.repair(&network, repairer, budget)?;
                seconds.extend(guided.then(|| start.elapsed().as_secs_f64()));
                let plausible = repair.failing == 0 && !repair.patch.is_empty();
                let appraisal =
                    plausible.then(|| appraiser.appraise(&repair.patch.apply(&network)?)).transpose()?;
                let outcome = appraisal.as_ref().map_or("none", Appraisal::name);
                let epochs = if guided { usize::from(plausible) } else { repair.successful_epochs };
                let (cost, patch) = (repair.cost, repair.patch.describe(&network));
                repairs.push(&[
                    &group,
                    &method,
                    &budget.epochs,
                    &mutant,
                    &outcome,
                    &epochs,
                    &cost.evaluations,
                    &cost.events,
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
    Ok(Replication { tables: vec![comparison(&repairs)?, repairs, verdicts], notes })
}

fn comparison(repairs: &Table) -> Result<Table> {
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
    let mut table = Table::new("comparison", header);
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
