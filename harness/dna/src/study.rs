//! How often finite tubes with imperfect binding are wrong, and what repeating a code does about it.

use anyhow::{Context, Result};
use itertools::{Itertools, iproduct};

use crate::{Binding, Compiled, Conditions, CopyAdvice, Design, Enzyme, Finite, Graph, MarkCounts, advise};

/// In each graph this many states can reach the target, which is the first.
const REACHING: usize = 15;
/// This many further states form a cycle that cannot reach the target.
const APART: usize = 5;
const SHAPES: [&str; 4] = ["chain", "tree", "loops", "comb"];
/// The graph on which binding is varied.
const NOISY: &str = "tree";
/// These copies are enough for that graph, so that what goes wrong is due to binding.
const NOISY_COPIES: u64 = 64;
const SCARCE_COPIES: u64 = 8;
/// The mismatch probability at which codes are compared. In register, the exponents do not depend on it.
const PAIR_MISMATCH: f64 = 0.1;

/// What is varied in a series of tubes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Series {
    /// The copies vary, with exact binding, on each graph.
    Copies,
    NoisyCopies,
    /// The mismatch probability varies, for each kind of code and of binding.
    Mismatch,
    /// The mismatch probability varies, with so few copies that states are missed.
    ScarceMismatch,
}

impl Series {
    pub fn name(self) -> &'static str {
        match self {
            Self::Copies => "copies",
            Self::NoisyCopies => "noisy-copies",
            Self::Mismatch => "mismatch",
            Self::ScarceMismatch => "scarce-mismatch",
        }
    }
}

/// One tube, run many times.
pub struct TubeResult {
    pub series: Series,
    pub graph: &'static str,
    pub design: Design,
    pub code_length: usize,
    pub conditions: Conditions,
    pub tally: MarkCounts,
    /// The rates of false negatives and of false positives.
    pub rates: [Option<f64>; 2],
}

/// How readily the wrong strands of a set of codes bind.
pub struct Codes {
    pub states: usize,
    pub binding: Binding,
    /// This is false for codes without repeats, at the greatest distance that fits in the same length.
    pub is_repeated: bool,
    /// The length, in words of the shortest code.
    pub fold: usize,
    pub code_length: usize,
    pub mismatch: f64,
    /// The rate of the most confusable pair, where the right strand has rate 1; then the mean over pairs.
    pub weights: [f64; 2],
    /// Each weight as a power of its value on single words. The claim is that this exponent equals `fold`.
    pub exponents: [f64; 2],
}

/// A probability that has a closed form, beside how often it happened.
pub struct Check {
    pub case: String,
    pub expected: f64,
    pub count: usize,
    pub tally: MarkCounts,
}

pub struct GraphAdvice {
    pub graph: &'static str,
    pub mismatch: f64,
    pub confidence: f64,
    pub advice: CopyAdvice,
}

pub struct Findings {
    pub cells: Vec<TubeResult>,
    pub codes: Vec<Codes>,
    pub checks: Vec<Check>,
    pub advice: Vec<GraphAdvice>,
    /// How many states each design has codes for.
    pub capacities: Vec<(Design, usize)>,
}

fn numbered(states: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Result<(Graph, Vec<bool>)> {
    Ok((Graph::new((0..states).map(|it| it.to_string()), edges)?, (0..states).map(|it| it == 0).collect()))
}

fn shape(name: &str) -> Result<(Graph, Vec<bool>)> {
    let own = (1..REACHING).flat_map(|state| match name {
        "chain" => vec![(state, state - 1)],
        "tree" => vec![(state, (state - 1) / 2)],
        // A chain with edges both ways and self-loops, on which marks wander.
        "loops" => vec![(state, state - 1), (state - 1, state), (state, state)],
        // A spine of even states, each with a dead end that takes half of its marks.
        _ => vec![(state, (state - 1) / 2 * 2)],
    });
    numbered(REACHING + APART, own.chain((0..APART).map(|at| (REACHING + at, REACHING + (at + 1) % APART))))
}

fn repeated(repeats: usize) -> Design {
    Design { distance: 1, repeats, ..Design::default() }
}

/// The design without repeats that has the greatest distance in so many bases.
fn spread(states: usize, length: usize) -> Result<Design> {
    let designs = (1..=Design::MAX_DISTANCE).map(|distance| Design { distance, ..Design::default() });
    let fitting = designs.take_while(|it| it.codes(states).is_ok_and(|codes| codes[0].len() <= length));
    fitting.last().context("no code is so short")
}

fn cells(seed: u64, runs: usize, done: &dyn Fn(usize, usize)) -> Result<Vec<TubeResult>> {
    let usual = Design::default();
    let mut plan = Vec::new();
    for (graph, power) in iproduct!(SHAPES, 0..=10) {
        plan.push((Series::Copies, graph, usual, Conditions::exact(1 << power)));
    }
    for (mismatch, power) in iproduct!([0.003, 0.01, 0.03], 0..=8) {
        plan.push((
            Series::NoisyCopies,
            NOISY,
            usual,
            Conditions { mismatch, ..Conditions::exact(1 << power) },
        ));
    }
    let states = REACHING + APART;
    let designs =
        [repeated(1), repeated(2), repeated(4), spread(states, repeated(4).codes(states)?[0].len())?];
    let mismatches = [1e-6, 3e-6, 1e-5, 3e-5, 1e-4, 3e-4, 1e-3, 3e-3, 0.01, 0.03, 0.1, 0.2, 0.3];
    let doses = [(Series::Mismatch, NOISY_COPIES), (Series::ScarceMismatch, SCARCE_COPIES)];
    for ((series, copies), binding, design, mismatch) in iproduct!(doses, Binding::ALL, designs, mismatches) {
        plan.push((series, NOISY, design, Conditions { copies, mismatch, binding, until: None }));
    }
    let cell = |(at, &(series, name, design, conditions)): (usize, &(_, _, _, _))| {
        let (graph, targets) = shape(name)?;
        let compiled = Compiled::of(&graph, design)?;
        let tube = Finite::new(&graph, &compiled, &targets, conditions)?;
        let tally = tube.run(seed, runs)?;
        done(at + 1, plan.len());
        let (code_length, rates) = (compiled.code_length(), tally.rates(&tube));
        Ok(TubeResult { series, graph: name, design, code_length, conditions, tally, rates })
    };
    plan.iter().enumerate().map(cell).collect()
}

fn codes(states: usize, binding: Binding) -> Result<Vec<Codes>> {
    let measure = |design: Design| {
        let codes = design.codes(states)?;
        let pairs = codes.iter().tuple_combinations().map(|(a, b)| binding.weight(*a, *b, PAIR_MISMATCH));
        let pairs = pairs.collect_vec();
        let weights =
            [pairs.iter().copied().fold(0.0, f64::max), pairs.iter().sum::<f64>() / pairs.len() as f64];
        anyhow::Ok((codes[0].len(), weights))
    };
    let (word, single) = measure(repeated(1))?;
    let row = |(is_repeated, fold)| {
        let (code_length, weights) =
            measure(if is_repeated { repeated(fold) } else { spread(states, word * fold)? })?;
        let exponents = [0, 1].map(|at| libm::log(weights[at]) / libm::log(single[at]));
        Ok(Codes {
            states,
            binding,
            is_repeated,
            fold,
            code_length,
            mismatch: PAIR_MISMATCH,
            weights,
            exponents,
        })
    };
    iproduct!([true, false], 1..=4).map(row).collect()
}

fn checks(seed: u64, runs: usize) -> Result<Vec<Check>> {
    let mut checks = Vec::new();
    // The strands of the hub draw from all the spokes' molecules without replacement.
    for (spokes, copies) in [(2, 2), (4, 4), (8, 16)] {
        let (graph, targets) = numbered(spokes + 1, (1..=spokes).map(|spoke| (spoke, 0)))?;
        let compiled = Compiled::of(&graph, Design::default())?;
        let tally =
            Finite::new(&graph, &compiled, &targets, Conditions::exact(copies as u64))?.run(seed, runs)?;
        let all = spokes * copies;
        let expected =
            (0..copies).map(|drawn| (all - copies - drawn) as f64 / (all - drawn) as f64).product();
        let case = format!("one of {spokes} spokes is missed at {copies} copies");
        checks.push(Check { case, expected, count: runs - tally.marked[1], tally });
    }
    // The target's strands fit no edge, so the first misfiring comes at a constant rate. Words of one base differ in it.
    for repeats in [2, 3, 4] {
        let (graph, targets) = numbered(2, [(1, 1)])?;
        let conditions = Conditions { mismatch: 0.05, ..Conditions::exact(8) };
        let tally = Finite::new(&graph, &Compiled::of(&graph, repeated(repeats))?, &targets, conditions)?
            .run(seed, runs)?;
        let rate = conditions.copies as f64 * libm::pow(conditions.mismatch, repeats as f64);
        let case = format!("a lone edge misfires at 8 copies, mismatch 0.05 and {repeats} repeats");
        checks.push(Check {
            case,
            expected: -libm::expm1(-rate * conditions.time()),
            count: tally.marked[1],
            tally,
        });
    }
    Ok(checks)
}

fn advice(seed: u64) -> Result<Vec<GraphAdvice>> {
    let exact = iproduct!(SHAPES, [0.0], [0.9, 0.99]);
    let row = |(name, mismatch, confidence)| {
        let (graph, targets) = shape(name)?;
        let (compiled, conditions) =
            (Compiled::of(&graph, Design::default())?, Conditions { mismatch, ..Conditions::exact(1) });
        let advice = advise(&graph, &compiled, &targets, conditions, confidence, seed)?;
        Ok(GraphAdvice { graph: name, mismatch, confidence, advice })
    };
    exact.chain(iproduct!([NOISY], [0.003, 0.01, 0.03], [0.9, 0.99])).map(row).collect()
}

impl Findings {
    /// `progress` is called with the tubes done and their total.
    pub fn measure(seed: u64, runs: usize, progress: &dyn Fn(usize, usize)) -> Result<Self> {
        let designs = iproduct!(Enzyme::all(), [1, 3], 1..=4);
        let designs = designs.map(|(enzyme, distance, repeats)| Design { enzyme, distance, repeats });
        Ok(Self {
            cells: cells(seed, runs, progress)?,
            codes: iproduct!([REACHING + APART, 200], Binding::ALL)
                .map(|(n, it)| codes(n, it))
                .flatten_ok()
                .try_collect()?,
            checks: checks(seed, 100 * runs)?,
            advice: advice(seed)?,
            capacities: designs.map(|it| anyhow::Ok((it, it.capacity()?))).try_collect()?,
        })
    }
}
