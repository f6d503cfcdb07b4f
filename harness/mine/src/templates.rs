//! The baseline: fixed forms, each tried on all variables. It is in the manner of Daikon, but these are not Daikon's.

use itertools::{Itertools, iproduct};
use rayon::prelude::*;

use crate::evaluate::UNDEFINED;
use crate::expr::{Op, array, constant, variable};
use crate::search::fit::fit;
use crate::{Expr, Language, Miner, SampleTable, Terminals};

/// Forms over three variables use only the first this many. Derived terms have a limit of their own.
const MAX_TERNARY: usize = 40;
const MAX_DERIVED: usize = 200;
/// Most forms fail on the first few samples.
const SCREEN: usize = 64;

/// Of several forms on the same terms, only the strongest that holds is given.
pub(crate) fn instantiate(samples: &SampleTable, terminals: &Terminals, miner: &Miner) -> Vec<Expr> {
    let screen = samples.draw(SCREEN, &mut miner.random("templates", 0));
    let variables = terminals.integers.iter().copied().map(variable).collect_vec();
    let arrays = terminals.arrays.iter().copied().map(array).collect_vec();
    let (derived, repeated) = derive(samples, &variables, &arrays);
    let terms = [&variables[..], &derived].concat();
    let (full, linear) = (miner.language == Language::Full, miner.language == Language::LinearCounts);
    let two = |op: Op, a: &Expr, b: &Expr| op.of([a.clone(), b.clone()]);
    let line = |target: &Expr, terms: &[&Expr]| {
        let columns = terms.iter().map(|term| term.values(&screen)).collect_vec();
        let (terms, rows) = (terms.iter().copied().zip(columns.iter().map(Vec::as_slice)), 0..screen.len());
        let fitted = fit(&target.values(&screen), &terms.collect_vec(), &rows.collect_vec());
        fitted.map(|it| it.equation(target)).into_iter().collect_vec()
    };

    let mut choices: Vec<Vec<Expr>> = repeated.into_iter().map(|equation| vec![equation]).collect();
    for x in &terms {
        let [one, zero] = [1, 0].map(constant);
        let signs = [
            (Op::AtLeast, x, &one),
            (Op::AtLeast, x, &zero),
            (Op::AtLeast, &zero, x),
            (Op::Unequal, x, &zero),
        ];
        choices.push(signs.map(|(op, a, b)| two(op, a, b)).into());
        let parity = two(Op::Modulo, x, &constant(2));
        choices.extend((!linear).then(|| [&zero, &one].map(|rest| two(Op::Equal, &parity, rest)).into()));
    }
    for (x, y) in terms.iter().tuple_combinations() {
        let orders = [
            (Op::Greater, x, y),
            (Op::Greater, y, x),
            (Op::AtLeast, x, y),
            (Op::AtLeast, y, x),
            (Op::Unequal, x, y),
        ];
        choices.extend([orders.map(|(op, a, b)| two(op, a, b)).into(), line(x, &[y])]);
    }
    let few = &variables[..variables.len().min(MAX_TERNARY)];
    for (x, y) in few.iter().tuple_combinations() {
        let divides = |a, b| vec![two(Op::Equal, &two(Op::Modulo, a, b), &constant(0))];
        choices.extend([divides(x, y), divides(y, x)].into_iter().filter(|_| full));
        let functions = [two(Op::Multiply, x, y), two(Op::Min, x, y), two(Op::Max, x, y), two(Op::Gcd, x, y)];
        let functions = &functions[..if linear { 0 } else { 3 + usize::from(full) }];
        for z in few.iter().filter(|z| ![x, y].contains(z)) {
            choices.extend(functions.iter().map(|function| vec![two(Op::Equal, z, function)]));
            choices.extend((z > y).then(|| line(z, &[x, y])));
        }
    }
    choices.extend(arrays.iter().map(|a| vec![Op::Sorted.of([a.clone()])]));
    for (a, b) in arrays.iter().tuple_combinations() {
        let orders = iproduct!([Op::ArrayLess, Op::ArrayAtMost], [(a, b), (b, a)]);
        choices.push(orders.map(|(op, (a, b))| two(op, a, b)).collect());
    }
    for (op, x, a) in iproduct!([Op::Member, Op::AtMostAll], &variables, &arrays) {
        choices.push(vec![two(op, x, a)]);
    }
    let holds = |form: &&Expr| form.holds_on(&screen) && form.holds_on(samples);
    let found: Vec<_> = choices.par_iter().filter_map(|forms| forms.iter().find(holds)?.normal()).collect();
    found.into_iter().unique().collect()
}

/// The terms `size(a)`, `a[i]` and `a[i - 1]` that always have a value, and equations for those that repeat another.
fn derive(samples: &SampleTable, variables: &[Expr], arrays: &[Expr]) -> (Vec<Expr>, Vec<Expr>) {
    let sizes = arrays.iter().map(|a| Op::Size.of([a.clone()]));
    let elements = iproduct!(arrays, variables, [Op::Element, Op::PreviousElement]);
    let terms = sizes.chain(elements.map(|(a, at, op)| op.of([a.clone(), at.clone()])));
    let mut known = variables.iter().map(|it| (it.clone(), it.values(samples))).collect_vec();
    let mut equations = Vec::new();
    for term in terms.take(MAX_DERIVED) {
        let values = term.values(samples);
        match known.iter().find(|(_, other)| *other == values) {
            _ if values.contains(&UNDEFINED) => {}
            _ if values.iter().all_equal() => equations.push(Op::Equal.of([term, constant(values[0])])),
            Some((other, _)) => equations.push(Op::Equal.of([other.clone(), term])),
            None => known.push((term, values)),
        }
    }
    (known.into_iter().skip(variables.len()).map(|(term, _)| term).collect(), equations)
}
