//! For each variable, a population of terms whose fitness is the number of samples on which they equal it.
//!
//! Among all invariants an equation loses to any weak inequality until it is exactly right. Here it competes with none.

use indexmap::IndexMap;
use itertools::{Itertools, izip};
use num_integer::Integer;
use rand::RngExt;
use rand::seq::{IndexedRandom, index};
use rayon::prelude::*;

use super::cases::{Cases, Guards, equations};
use super::fit::fit;
use super::grammar::Grammar;
use super::population::{Archive, Population};
use crate::bits::Bits;
use crate::evaluate::UNDEFINED;
use crate::expr::{Op, Type, constant, variable};
use crate::fingerprint::{Fingerprints, fingerprint};
use crate::{Expr, Language, Miner, Random, SampleTable, Terminals};

const GENERATIONS: usize = 100;
/// With many variables, their populations share this many generations.
const ALL_GENERATIONS: usize = 3_000;
/// The share of mutations that fit coefficients.
const FITTED: f64 = 0.2;
const MAX_FITTED_TERMS: usize = 32;
/// Now and then, the products of this many variables are fitted too.
const MAX_MULTIPLIED: usize = 6;
/// Terms up to this size are remembered by their values, and two with the same values make an equation.
const REMEMBERED: usize = 5;

/// Terms, each with a hash of its values.
type Terms = Vec<(u64, Expr)>;

pub(super) fn search(
    all: &SampleTable,
    samples: &SampleTable,
    terminals: &Terminals,
    miner: &Miner,
) -> Archive {
    let guards = Guards::new(samples, &terminals.integers, miner.language);
    let targets = terminals.integers.iter().copied().filter(|it| !samples.is_initial(*it)).collect_vec();
    // Columns named `b[0]`, `c[0]` and so on may be no initial values at all.
    let targets = if targets.is_empty() { &terminals.integers } else { &targets };
    let one = |target: &usize| {
        let (mut archive, cases, terms) = evolve(*target, samples, terminals, miner);
        archive.extend(cases.split(all, &guards));
        (archive, terms)
    };
    let (archives, terms): (Vec<_>, Vec<_>) = targets.par_iter().map(one).unzip();
    let mut archive: Archive = archives.into_iter().flatten().collect();
    archive.extend(
        terminals
            .integers
            .iter()
            .filter(|_| miner.language == Language::Full)
            .flat_map(|it| extent(*it, all)),
    );
    let mut smallest = IndexMap::new();
    for (hash, term) in terms
        .into_iter()
        .flatten()
        .chain(explore(samples, terminals, miner))
        .unique_by(|(_, it)| fingerprint(it))
        .sorted_by_cached_key(|(_, it)| (it.size(), it.clone()))
    {
        let first = smallest.entry(hash).or_insert_with(|| term.clone());
        archive.extend(Op::Equal.of([first.clone(), term]).normal());
    }
    archive
}

/// A variable's bounds and its residue, whose constants the samples give outright.
fn extent(number: usize, all: &SampleTable) -> Vec<Expr> {
    let (own, values) = (|| variable(number), variable(number).values(all));
    let Some((least, most)) = values.iter().copied().minmax().into_option() else { return Vec::new() };
    let modulus = values.iter().fold(0, |modulus, value| value.saturating_sub(least).gcd(&modulus)).max(1);
    let residue =
        Op::Equal.of([Op::Modulo.of([own(), constant(modulus)]), constant(least.rem_euclid(modulus))]);
    let bounds = [Op::AtLeast.of([own(), constant(least)]), Op::AtLeast.of([constant(most), own()])];
    bounds.into_iter().chain((modulus > 1).then_some(residue)).filter_map(|it| it.normal()).collect()
}

/// Terms in all the variables, whose fitness is to have values that no earlier term had.
fn explore(samples: &SampleTable, terminals: &Terminals, miner: &Miner) -> Terms {
    let (grammar, mut terms, mut seen) =
        (Grammar::new(terminals, miner.language), Terms::new(), Fingerprints::default());
    let fitness = |_: &Expr, remembered: Option<(u64, Expr)>| {
        let is_new = remembered.as_ref().is_some_and(|(hash, _)| seen.insert(*hash));
        terms.extend(remembered);
        usize::from(is_new)
    };
    let population = Population { grammar: &grammar, of: Type::Integer, size: 100, generations: GENERATIONS };
    population.evolve(
        &mut miner.random("terms", 0),
        |_, _| None,
        |term| remember(term, &term.values(samples)),
        fitness,
    );
    terms
}

fn remember(term: &Expr, values: &[i64]) -> Option<(u64, Expr)> {
    let normal = (term.size() <= REMEMBERED && !values.contains(&UNDEFINED)).then(|| term.normal())??;
    Some((fingerprint(values), normal))
}

fn evolve(
    target: usize,
    samples: &SampleTable,
    terminals: &Terminals,
    miner: &Miner,
) -> (Archive, Cases, Terms) {
    let mut grammar = Grammar::new(terminals, miner.language);
    grammar.integers.retain(|other| *other != target);
    let generations = GENERATIONS.min(ALL_GENERATIONS / terminals.integers.len());
    let wanted = variable(target).values(samples);
    let (mut archive, mut cases, mut terms) =
        (Archive::default(), Cases::new(target, samples.len()), Terms::new());
    let assess = |term: &Expr| {
        let values = term.values(samples);
        (Bits::equal(&values, &wanted), remember(term, &values))
    };
    let fitness = |term: &Expr, (equal, remembered): (Bits, _)| {
        terms.extend(remembered);
        let consistent = equal.count();
        if consistent < samples.len() {
            cases.offer(equal, term);
            return consistent;
        }
        let new = equations(target, term, miner.language).filter(|it| archive.insert(it.clone())).count();
        if new > 0 { consistent } else { 0 }
    };
    let guided = |parent: &Expr, random: &mut Random| {
        random.random_bool(FITTED).then(|| refit(parent, &wanted, samples, &grammar, random))?
    };
    let population = Population { grammar: &grammar, of: Type::Integer, size: 100, generations };
    population.evolve(&mut miner.random("equations", target), guided, assess, fitness);
    (archive, cases, terms)
}

/// Fits a line in parts of the parent and in variables. It uses only a few samples, which may all lie in one case.
fn refit(
    parent: &Expr,
    wanted: &[i64],
    samples: &SampleTable,
    grammar: &Grammar,
    random: &mut Random,
) -> Option<Expr> {
    let count = *[0, 1, 1, 1, 2, 2, 3, MAX_FITTED_TERMS].choose(random)?;
    let mut terms = grammar.integers.sample(random, count).copied().map(variable).collect_vec();
    if count == MAX_FITTED_TERMS && grammar.language == Language::Full && random.random_bool(0.1) {
        let pairs = terms.iter().take(MAX_MULTIPLIED).cloned().combinations_with_replacement(2);
        terms.extend(pairs.map(|operands| Expr { op: Op::Multiply, operands }).collect_vec());
    } else if random.random_bool(0.5) {
        terms
            .push(Grammar::part(parent, Type::Integer, random).filter(|it| it.size() <= REMEMBERED)?.clone());
    }
    let rows = index::sample(random, samples.len(), samples.len().min(terms.len() + 2 + terms.len() / 4 * 4))
        .into_vec();
    if terms.is_empty() {
        return Some(constant(wanted[*rows.first()?]));
    }
    let columns = terms.iter().map(|term| term.values(samples)).collect_vec();
    Some(fit(wanted, &izip!(&terms, columns.iter().map(Vec::as_slice)).collect_vec(), &rows)?.term())
}
