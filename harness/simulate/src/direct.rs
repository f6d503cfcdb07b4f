//! Gillespie's direct method in every lane, which computes all propensities anew at each step.

use itertools::Itertools;

use crate::law::CompiledLaw;
use crate::method::Method;
use crate::packed::{Word, pack};
use crate::program::{Compiler, Operand, Program};
use crate::system::{Channel, System};
use crate::vector::Vector;

/// Consecutive channels, whose shapes come in the order of these fields. Each shape has a tight loop of its own.
#[derive(Default)]
struct Channels<'a> {
    /// The rate and the rows of one, two and three different reactants.
    unary: Vec<(f64, [u32; 1])>,
    binary: Vec<(f64, [u32; 2])>,
    /// The rate and the row of two copies of one reactant.
    pairs: Vec<(f64, [u32; 1])>,
    ternary: Vec<(f64, [u32; 3])>,
    others: Vec<&'a Channel>,
    /// Each law, and where the program puts the value of its formula.
    laws: Vec<(&'a CompiledLaw, Operand)>,
}

/// The channels of a system, arranged for the direct method at any width.
pub(crate) struct Layout<'a> {
    /// The running sums of the first channels, which have no reactants and so never change.
    sources: Vec<f64>,
    channels: Vec<Channels<'a>>,
    /// The formulas of all general laws.
    program: Program,
    words: Vec<Word>,
    count: usize,
}

impl<'a> Layout<'a> {
    pub(crate) fn new(system: &'a System) -> Self {
        let is_count = |row| system.is_count(row);
        let (mut compiler, mut channels) = (Compiler::for_laws(&is_count), Vec::<Channels>::new());
        let sources = system.channels.iter().take_while(|it| it.law.is_none() && it.factors.is_empty());
        let add = |sum: &mut f64, source: &Channel| {
            *sum += source.rate;
            Some(*sum)
        };
        let (sources, mut last_shape) = (sources.scan(0.0, add).collect_vec(), u8::MAX);
        for channel in &system.channels[sources.len()..] {
            macro_rules! push {
                ($shape:literal, $list:ident, $item:expr) => {{
                    if std::mem::replace(&mut last_shape, $shape) > $shape {
                        channels.push(Channels::default());
                    }
                    channels.last_mut().expect("the first channel pushes one").$list.push($item);
                }};
            }
            let (rate, are_different) = (channel.rate, channel.factors.iter().all(|it| it.less == 0.0));
            match (&channel.law, &channel.factors.iter().map(|it| it.row as u32).collect_vec()[..]) {
                (None, &[only]) => push!(0, unary, (rate, [only])),
                (None, &[a, b]) if are_different => push!(1, binary, (rate, [a, b])),
                (None, &[twice, _]) => push!(2, pairs, (rate, [twice])),
                (None, &[a, b, c]) if are_different => push!(3, ternary, (rate, [a, b, c])),
                (None, _) => push!(4, others, channel),
                (Some(law), _) => push!(5, laws, (law, compiler.add(&law.formula))),
            }
        }
        let (program, words) = (compiler.finish(), pack(system));
        Self { sources, channels, program, words, count: system.channels.len() }
    }
}

pub(crate) struct Direct<'a, V> {
    layout: &'a Layout<'a>,
    /// A zero, the running sums of the propensities, and last the target.
    sums: Vec<V>,
    results: Vec<V>,
}

impl<'a, V: Vector> Direct<'a, V> {
    pub(crate) fn new(layout: &'a Layout<'a>) -> Self {
        let mut sums = vec![V::zeroed(); layout.count + 2];
        for (sum, source) in sums[1..].iter_mut().zip(&layout.sources) {
            sum.lanes_mut().fill(*source);
        }
        Self { layout, sums, results: Vec::new() }
    }
}

#[inline(always)]
fn product<V: Vector, const N: usize>(rate: f64, factors: [u32; N], rows: &[V]) -> V {
    let mut product = V::splat(rate);
    for row in factors {
        product = product.times(rows[row as usize]);
    }
    product
}

impl<V: Vector> Method<V> for Direct<'_, V> {
    #[inline(always)]
    fn total(&mut self, rows: &[V]) -> V {
        self.layout.program.run(rows, &mut self.results);
        let (first, mut sums) =
            self.sums[self.layout.sources.len()..].split_first_mut().expect("there is a zero");
        let mut total = *first;
        // A closure would lose the instruction set.
        macro_rules! add {
            ($list:expr, |$item:pat_param| $propensity:expr) => {
                if !$list.is_empty() {
                    let own;
                    (own, sums) = sums.split_at_mut($list.len());
                    for (&$item, sum) in $list.iter().zip(own) {
                        total = total.plus($propensity);
                        *sum = total;
                    }
                }
            };
        }
        for channels in &self.layout.channels {
            add!(channels.unary, |(rate, factors)| product(rate, factors, rows));
            add!(channels.binary, |(rate, factors)| product(rate, factors, rows));
            add!(channels.pairs, |(rate, [row])| product(rate, [row], rows)
                .times(rows[row as usize].minus(V::splat(1.0))));
            add!(channels.ternary, |(rate, factors)| product(rate, factors, rows));
            add!(channels.others, |channel| channel.mass_action(rows));
            add!(channels.laws, |(law, value)| law.propensity_from(value.read(rows, &self.results), rows));
        }
        total
    }

    #[inline(always)]
    fn fire(&mut self, rows: &mut [V], target: V) {
        // Each word reads the target from memory, which keeps it in registers while that word needs it.
        let last = self.sums.len() - 1;
        self.sums[last] = target;
        for word in &self.layout.words {
            word.apply(&self.sums, self.sums[last], rows);
        }
    }
}
