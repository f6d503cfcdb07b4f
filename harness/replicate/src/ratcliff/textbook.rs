//! The textbook invariants, as plain functions that owe nothing to the miner's expressions.

use crnbench_mine::{Sample, Value};
use num_integer::gcd;

/// Evaluates an invariant, named by its text in `corpus/published/ratcliff-ranks.csv`. It may have no value.
pub(super) fn holds(invariant: &str, sample: Sample) -> Option<bool> {
    let of = |name| if let Value::Integer(value) = sample.get(name)? { Some(value) } else { None };
    let b = || if let Value::Array(array) = sample.get("b")? { array } else { None };
    let before = |end| Some(b()?.get(..usize::try_from(of(end)?).ok()?)?.to_vec());
    let ordered = |a, b| Some((of(a)?.min(of(b)?), of(a)?.max(of(b)?)));
    Some(match invariant {
        "s == sum(b[..n])" => of("s")? == before("n")?.iter().sum::<i64>(),
        "s == sum(b[..i])" => of("s")? == before("i")?.iter().sum::<i64>(),
        "x == gcd(orig(x), orig(y))" => of("x")? == gcd(of("orig(x)")?, of("orig(y)")?),
        "gcd(x, y) == gcd(orig(x), orig(y))" => {
            gcd(of("x")?, of("y")?) == gcd(of("orig(x)")?, of("orig(y)")?)
        }
        "z == x || z == y" => [of("x")?, of("y")?].contains(&of("z")?),
        "x <= all(b[..i])" => before("i")?.into_iter().all(|element| of("x") <= Some(element)),
        "x in b" => b()?.contains(&of("x")?),
        "{x, y} == {orig(x), orig(y)}" => ordered("x", "y")? == ordered("orig(x)", "orig(y)")?,
        comparison => {
            let [left, relation, right] = comparison.split(' ').collect::<Vec<_>>().try_into().ok()?;
            let (left, right) = (of(left)?, of(right).or(right.parse().ok())?);
            [("<=", left <= right), ("==", left == right), (">=", left >= right)]
                .into_iter()
                .find(|it| it.0 == relation)?
                .1
        }
    })
}
