//! Our localizers on the mutants of Gerten, Lathrop and Cohen, ISSTA 2024, doi:10.1145/3650212.3652138, beside
//! the figures of that paper's method, Traceback.

use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result};
use crnbench_base::{Progress, Source};
use crnbench_corpus::FormalismName;
use crnbench_judge::{DebuggingTests, FaultyParts};
use crnbench_records::Role;
use crnbench_techniques::Registry;
use itertools::Itertools;
use rayon::prelude::*;

use super::corrected::{Setting, with_all_species};
use super::{Correction, Mutant, load};
use crate::sheet::Sheet;
use crate::{Options, Replication, TextTable, percent};

const MUTANTS: &str = include_str!("../../../../corpus/published/traceback-mutants.csv");
const FIGURES: &str = include_str!("../../../../corpus/published/traceback.csv");

/// The tables are `localization`, `ranks` and `verdicts`.
pub fn traceback(options: &Options, progress: Progress) -> Result<Replication> {
    let source = Source::new("traceback-mutants.csv", MUTANTS);
    let sheet = Sheet::parse(&source)?;
    let listed: Vec<_> =
        sheet.rows.iter().map(|row| anyhow::Ok((row.text(0)?, row.text(1)?))).try_collect()?;
    let listed = options.choose(&listed, |it| it.0)?;
    let names = listed.iter().map(|(name, _)| (*name).to_owned()).collect();
    let subjects = load(&Options { subjects: names, ..options.clone() }, &Correction::ALL)?;
    let wanted = listed.iter().flat_map(|(_, mutants)| mutants.split(' ')).collect_vec();

    let (localizers, count) = (
        Registry::built_in().with_role(Role::Localizer, FormalismName::Crn).collect_vec(),
        AtomicUsize::new(0),
    );
    let mut ranks = TextTable {
        long: true,
        ..TextTable::new("ranks", &["tests", "method", "subject", "mutant", "reactions", "rank"])
    };
    let (mut verdicts, mut scores) = (TextTable::verdicts(), Vec::new());
    for subject in &subjects {
        let setting = Setting::new(subject, options.seed)?;
        let mutants = subject.mutants.iter().filter(|it| wanted.contains(&&*it.name)).collect_vec();
        let invariants = setting.suite(Registry::built_in().named("invariants")?)?;
        for (tests, more) in [("with-invariants", invariants), ("specification", Vec::new())] {
            let cases = [setting.specification.clone(), more].concat();
            let given = DebuggingTests::new(&setting.reference, true, cases, &setting.protocol)?;
            let one = |mutant: &&Mutant| {
                let network = with_all_species(&mutant.network, &subject.golden)?;
                let rankings = given.localize(&network, &localizers).context(mutant.name.clone())?;
                progress(count.fetch_add(1, Ordering::Relaxed) + 1, 2 * wanted.len());
                anyhow::Ok(rankings.map(|all| {
                    all.iter()
                        .map(|it| {
                            FaultyParts::new(&setting.reference, &network).rank_in(it.answer.as_ref().ok()?)
                        })
                        .collect_vec()
                }))
            };
            let found: Vec<_> = mutants.par_iter().map(one).collect::<Result<_>>()?;
            for ((mutant, found), (at, localizer)) in
                mutants.iter().zip(&found).cartesian_product(localizers.iter().enumerate())
            {
                let (reactions, rank) =
                    (mutant.network.reactions().len(), found.as_ref().and_then(|ranks| ranks[at]));
                ranks.push(&[
                    &tests,
                    &localizer.id,
                    &subject.name,
                    &mutant.name,
                    &reactions,
                    &rank.iter().join(""),
                ]);
                scores.push(((tests, localizer.id.as_str()), (rank, reactions)));
                if (tests, at) == ("with-invariants", 0) {
                    let verdict =
                        rank.map_or("no-failure", |rank| if rank == 1 { "first" } else { "not-first" });
                    verdicts.push(&[&subject.name, &mutant.name, &localizer.id, &verdict]);
                }
            }
        }
    }

    let header = &[
        "tests",
        "method",
        "mutants",
        "no_failure",
        "first",
        "top_3",
        "first_percent",
        "mean_normalised_rank",
    ];
    let mut summary = TextTable::new("localization", header);
    for key @ (tests, method) in scores.iter().map(|(key, _)| *key).unique() {
        let own = scores.iter().filter(|it| it.0 == key).map(|it| it.1).collect_vec();
        let within = |most| own.iter().filter(|(rank, _)| rank.is_some_and(|rank| rank <= most)).count();
        let normalised = |(rank, reactions): &(Option<usize>, usize)| {
            rank.map_or(1.0, |rank| ((rank - 1) as f64 / (reactions.max(&2) - 1) as f64).min(1.0))
        };
        let mean = format!("{:.3}", own.iter().map(normalised).sum::<f64>() / own.len() as f64);
        let silent = own.len() - within(usize::MAX);
        summary.push(&[
            &tests,
            &method,
            &own.len(),
            &silent,
            &within(1),
            &within(3),
            &percent(within(1), own.len()),
            &mean,
        ]);
    }
    for row in Sheet::parse(&Source::new("traceback.csv", FIGURES))?.rows {
        summary.push(&[
            &"published",
            &row.text(0)?,
            &row.text(1)?,
            &"",
            &"",
            &"",
            &row.text(2)?,
            &row.text(3)?,
        ]);
    }
    let notes = [
        "Traceback itself was not released: the published rows are its authors' figures, with both kinds of test.",
        "The package's defects are mended as with --corrected. Ties count against a method, and a mutant that fails no \
         test counts as ranked last. EcoliGlycolysis has no specification.",
    ];
    Ok(Replication {
        overview: summary.clone(),
        tables: vec![summary, ranks, verdicts],
        notes: notes.map(str::to_owned).to_vec(),
    })
}
