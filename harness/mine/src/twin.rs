//! Random trees against a second evaluator, which goes row by row in wide integers.

use itertools::Itertools;
use rand::{RngExt, SeedableRng};

use crate::evaluate::UNDEFINED;
use crate::expr::{Op, Type};
use crate::search::grammar::Grammar;
use crate::{Expr, Language, Random, SampleTable, Terminals, Value};

fn plain(tree: &Expr, row: &[Value]) -> Option<i128> {
    let at = |at: usize| plain(&tree.operands[at], row);
    let list = |at: usize| match (tree.operands[at].op, row) {
        (Op::Array(number), row) if let Value::Array(array) = &row[number] => {
            Some(array.as_ref()?.iter().map(|it| i128::from(*it)).collect_vec())
        }
        _ => unreachable!(),
    };
    let before = |array: usize| {
        let (mut all, end) = (list(array)?, at(array + 1)?);
        (0..=all.len() as i128).contains(&end).then(|| all.drain(..end as usize).collect_vec())
    };
    let element =
        |index: i128| list(0)?.into_iter().zip(0..).find(|(_, own)| *own == index).map(|(it, _)| it);
    let either = |a: Option<bool>, b: Option<bool>| {
        if a == Some(true) || b == Some(true) { Some(true) } else { a.and(b) }
    };
    let (is, is_not) = (|side| at(side).map(|it| it == 1), |side| at(side).map(|it| it == 0));
    Some(match tree.op {
        Op::Variable(number) if let Value::Integer(value) = row[number] => value.into(),
        Op::Variable(_) | Op::Array(_) => unreachable!(),
        Op::Constant(value) => value.into(),
        Op::Add => at(0)? + at(1)?,
        Op::Subtract => at(0)? - at(1)?,
        Op::Multiply => at(0)? * at(1)?,
        Op::Negative => -at(0)?,
        Op::Absolute => at(0)?.max(-at(0)?),
        Op::AtLeastAll => (at(0)? >= list(1)?.into_iter().max().unwrap_or(i128::MIN)).into(),
        Op::Divide => (at(0)? as f64 / at(1)? as f64).floor() as i128,
        Op::Modulo => {
            (0..at(1)?.abs()).find(|rest| at(0).zip(at(1)).is_some_and(|(a, b)| (a - rest) % b == 0))?
        }
        Op::Min => at(0)?.min(at(1)?),
        Op::Max => at(0)?.max(at(1)?),
        Op::Gcd => at(0)
            .zip(at(1))
            .map(|(a, b)| (1..=a.abs().max(b.abs())).rfind(|by| a % by == 0 && b % by == 0))?
            .unwrap_or(0),
        Op::Size => list(0)?.len() as i128,
        Op::MaxIndex => list(0)?.len() as i128 - 1,
        Op::Element => element(at(1)?)?,
        Op::PreviousElement => element(at(1)? - 1)?,
        Op::Sum => list(0)?.iter().sum(),
        Op::SubarraySum => before(0)?.iter().sum(),
        Op::Equal => (at(0)? == at(1)?).into(),
        Op::Unequal => (at(0)? != at(1)?).into(),
        Op::Greater => (at(0)? > at(1)?).into(),
        Op::AtLeast => (at(0)? >= at(1)?).into(),
        Op::ArrayLess => (list(0)? < list(1)?).into(),
        Op::ArrayAtMost => (list(0)? <= list(1)?).into(),
        Op::ArraysEqual => (list(0)? == list(1)?).into(),
        Op::Member => list(1)?.contains(&at(0)?).into(),
        Op::SubarrayMember => before(1)?.contains(&at(0)?).into(),
        Op::AtMostAll => (at(0)? <= list(1)?.into_iter().min().unwrap_or(i128::MAX)).into(),
        Op::AtMostSubarray => (at(0)? <= before(1)?.into_iter().min().unwrap_or(i128::MAX)).into(),
        Op::NotNull => list(0).is_some().into(),
        Op::Sorted => list(0)?.windows(2).all(|pair| pair[0] <= pair[1]).into(),
        Op::PermutationOfTwo | Op::PermutationOfFour => {
            let all: Vec<_> = (0..tree.operands.len()).map(at).collect::<Option<_>>()?;
            all.chunks(all.len() / 2).map(|side| side.iter().counts()).all_equal().into()
        }
        Op::And => (!either(is_not(0), is_not(1))?).into(),
        Op::Or => either(is(0), is(1))?.into(),
        Op::Implies => either(is_not(0), is(1))?.into(),
    })
}

#[test]
fn columns_normal_forms_and_conjuncts_keep_the_meaning() {
    let random = &mut Random::seed_from_u64(1);
    let mut trace = SampleTable::new(["a", "b", "c", "d", "e", "f", "g", "h", "u", "v"]);
    for _ in 0..40 {
        let value = |at| match (at, random.random_range(0..5)) {
            (..8, _) => Value::Integer(random.random_range(-2..4)),
            (_, length) => {
                Value::Array((length < 4).then(|| (0..length).map(|_| random.random_range(-2..4)).collect()))
            }
        };
        trace.push((0..10).map(value).collect_vec());
    }
    let (grammar, mut used) = (Grammar::new(&Terminals::of(&trace), Language::Full), Vec::new());
    for _ in 0..3_000 {
        let tree = grammar.mutate(&grammar.grow(Type::Truth, random), random);
        if !grammar.allows(&tree) {
            continue;
        }
        used.extend(tree.nodes().map(|node| std::mem::discriminant(&node.op)));
        let (values, text) = (tree.values(&trace), tree.show(trace.names()));
        let (normal, parts) =
            (tree.normal(), tree.conjuncts().iter().map(|it| it.values(&trace)).collect_vec());
        assert_eq!(normal.as_ref().and_then(Expr::normal), normal, "{text}");
        let same = normal.map_or(values.clone(), |it| it.values(&trace));
        for (row, value) in values.into_iter().enumerate() {
            assert_eq!(
                Some(value.into()).filter(|_| value != UNDEFINED),
                plain(&tree, &trace.row(row)),
                "{text}"
            );
            assert!(value == UNDEFINED || value == same[row], "{text}");
            assert_eq!(value == 1, parts.iter().all(|part| part[row] == 1), "{text}");
        }
    }
    assert_eq!(used.into_iter().unique().count(), 38, "every function and kind of leaf");
}
