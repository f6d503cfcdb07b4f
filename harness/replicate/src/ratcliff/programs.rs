//! Seven programs after Gries, and four sorts, written from the slides' descriptions.

use std::ops::RangeInclusive;

use super::machine::{Machine, at};

pub(super) struct Program {
    pub(super) name: &'static str,
    /// The input is a list of numbers, whose length is in this range.
    pub(super) length: RangeInclusive<usize>,
    pub(super) positive: bool,
    pub(super) run: fn(&mut Machine, &[i64]) -> Option<()>,
}

const fn program(
    name: &'static str,
    length: RangeInclusive<usize>,
    run: fn(&mut Machine, &[i64]) -> Option<()>,
) -> Program {
    Program { name, length, positive: false, run }
}

pub(super) const PROGRAMS: [Program; 11] = [
    program("abs", 1..=1, abs),
    program("arraysum", 0..=8, array_sum),
    program("bubblesort", 1..=8, bubble_sort),
    program("fourtuplesort", 4..=4, four_tuple_sort),
    Program { positive: true, ..program("gcd", 2..=2, gcd) },
    program("insertionsort", 1..=8, insertion_sort),
    program("max", 2..=2, max),
    program("minarray", 1..=8, min_array),
    program("perm", 2..=2, perm),
    program("quicksort", 1..=8, quicksort),
    program("selectionsort", 1..=8, selection_sort),
];

fn abs(m: &mut Machine, input: &[i64]) -> Option<()> {
    let mut x = input[0];
    m.trace("entry", &[("x", x)], &[]);
    if m.test(x, "<", 0)? {
        x = m.calculate(0, '-', x)?;
    }
    m.trace("exit", &[("x", x), ("orig(x)", input[0])], &[]);
    Some(())
}

fn array_sum(m: &mut Machine, b: &[i64]) -> Option<()> {
    let n = b.len() as i64;
    m.trace("entry", &[("n", n)], &[("b", b)]);
    let mut i = m.assign(0);
    let mut s = m.assign(0);
    while m.test(i, "!=", n)? {
        m.trace("loop", &[("s", s), ("i", i), ("n", n)], &[("b", b)]);
        s = m.calculate(s, '+', at(b, i)?)?;
        i = m.calculate(i, '+', 1)?;
    }
    m.trace("loop", &[("s", s), ("i", i), ("n", n)], &[("b", b)]);
    m.trace("exit", &[("s", s), ("n", n), ("i", i), ("orig(n)", n)], &[("b", b)]);
    Some(())
}

fn four_tuple_sort(m: &mut Machine, input: &[i64]) -> Option<()> {
    let names = ["q0", "q1", "q2", "q3", "orig(q0)", "orig(q1)", "orig(q2)", "orig(q3)"];
    let named = |values: &[i64]| names.into_iter().zip(values.iter().copied()).collect::<Vec<_>>();
    m.trace("entry", &named(input), &[]);
    let q = &mut input.to_vec();
    loop {
        if m.test(q[0], ">", q[1])? {
            m.swap(q, 0, 1)?;
        } else if m.test(q[1], ">", q[2])? {
            m.swap(q, 1, 2)?;
        } else if m.test(q[2], ">", q[3])? {
            m.swap(q, 2, 3)?;
        } else {
            m.trace("exit", &named(&[q, input].concat()), &[]);
            return Some(());
        }
    }
}

fn gcd(m: &mut Machine, input: &[i64]) -> Option<()> {
    let state = |x, y| [("x", x), ("y", y), ("orig(x)", input[0]), ("orig(y)", input[1])];
    let (mut x, mut y) = (input[0], input[1]);
    m.trace("entry", &[("x", x), ("y", y)], &[]);
    while m.test(x, "!=", y)? {
        m.trace("loop", &state(x, y), &[]);
        if m.test(x, ">", y)? {
            x = m.calculate(x, '-', y)?;
        } else {
            y = m.calculate(y, '-', x)?;
        }
    }
    m.trace("loop", &state(x, y), &[]);
    m.trace("exit", &state(x, y), &[]);
    Some(())
}

fn max(m: &mut Machine, input: &[i64]) -> Option<()> {
    let (x, y) = (input[0], input[1]);
    m.trace("entry", &[("x", x), ("y", y)], &[]);
    let z = if m.test(x, ">=", y)? { m.assign(x) } else { m.assign(y) };
    m.trace("exit", &[("z", z), ("x", x), ("y", y)], &[]);
    Some(())
}

fn min_array(m: &mut Machine, b: &[i64]) -> Option<()> {
    let n = b.len() as i64;
    m.trace("entry", &[("n", n)], &[("b", b)]);
    let mut x = m.assign(b[0]);
    let mut i = m.assign(1);
    while m.test(i, "!=", n)? {
        m.trace("loop", &[("x", x), ("i", i), ("n", n)], &[("b", b)]);
        if m.test(x, ">", at(b, i)?)? {
            x = m.assign(at(b, i)?);
        }
        i = m.calculate(i, '+', 1)?;
    }
    m.trace("loop", &[("x", x), ("i", i), ("n", n)], &[("b", b)]);
    m.trace("exit", &[("x", x), ("n", n), ("i", i)], &[("b", b)]);
    Some(())
}

fn perm(m: &mut Machine, input: &[i64]) -> Option<()> {
    m.trace("entry", &[("x", input[0]), ("y", input[1])], &[]);
    let pair = &mut input.to_vec();
    if m.test(pair[0], ">", pair[1])? {
        m.swap(pair, 0, 1)?;
    }
    m.trace("exit", &[("x", pair[0]), ("y", pair[1]), ("orig(x)", input[0]), ("orig(y)", input[1])], &[]);
    Some(())
}

fn sort(m: &mut Machine, input: &[i64], body: fn(&mut Machine, &mut [i64], i64) -> Option<()>) -> Option<()> {
    let (b, n) = (&mut input.to_vec(), input.len() as i64);
    m.trace("entry", &[("n", n)], &[("b", b)]);
    body(m, b, n)?;
    m.trace("exit", &[("n", n)], &[("b", b), ("orig(b)", input)]);
    Some(())
}

fn bubble_sort(m: &mut Machine, input: &[i64]) -> Option<()> {
    sort(m, input, |m, b, n| {
        let mut i = m.assign(n);
        while m.test(i, ">", 1)? {
            m.trace("outer", &[("i", i), ("n", n)], &[("b", b)]);
            let mut j = m.assign(1);
            while m.test(j, "<", i)? {
                m.trace("inner", &[("i", i), ("j", j), ("n", n)], &[("b", b)]);
                if m.test(at(b, j - 1)?, ">", at(b, j)?)? {
                    m.swap(b, j - 1, j)?;
                }
                j = m.calculate(j, '+', 1)?;
            }
            i = m.calculate(i, '-', 1)?;
        }
        Some(())
    })
}

fn insertion_sort(m: &mut Machine, input: &[i64]) -> Option<()> {
    sort(m, input, |m, b, n| {
        let mut i = m.assign(1);
        while m.test(i, "<", n)? {
            m.trace("outer", &[("i", i), ("n", n)], &[("b", b)]);
            let mut j = m.assign(i);
            while m.test(j, ">", 0)? && m.test(at(b, j - 1)?, ">", at(b, j)?)? {
                m.trace("inner", &[("i", i), ("j", j), ("n", n)], &[("b", b)]);
                m.swap(b, j - 1, j)?;
                j = m.calculate(j, '-', 1)?;
            }
            i = m.calculate(i, '+', 1)?;
        }
        Some(())
    })
}

fn selection_sort(m: &mut Machine, input: &[i64]) -> Option<()> {
    sort(m, input, |m, b, n| {
        let mut i = m.assign(0);
        while m.test(i, "<", n)? {
            m.trace("outer", &[("i", i), ("n", n)], &[("b", b)]);
            let mut least = m.assign(i);
            let mut j = m.calculate(i, '+', 1)?;
            while m.test(j, "<", n)? {
                m.trace("inner", &[("i", i), ("j", j), ("least", least), ("n", n)], &[("b", b)]);
                if m.test(at(b, j)?, "<", at(b, least)?)? {
                    least = m.assign(j);
                }
                j = m.calculate(j, '+', 1)?;
            }
            m.swap(b, i, least)?;
            i = m.calculate(i, '+', 1)?;
        }
        Some(())
    })
}

fn quicksort(m: &mut Machine, input: &[i64]) -> Option<()> {
    sort(m, input, |m, b, n| quicksort_part(m, b, 0, n - 1))
}

fn quicksort_part(m: &mut Machine, b: &mut [i64], low: i64, high: i64) -> Option<()> {
    if m.test(low, "<", high)? {
        let pivot = m.assign(at(b, high)?);
        let mut i = m.assign(low);
        let mut j = m.assign(low);
        while m.test(j, "<", high)? {
            m.trace(
                "loop",
                &[("i", i), ("j", j), ("low", low), ("high", high), ("pivot", pivot)],
                &[("b", b)],
            );
            if m.test(at(b, j)?, "<", pivot)? {
                m.swap(b, i, j)?;
                i = m.calculate(i, '+', 1)?;
            }
            j = m.calculate(j, '+', 1)?;
        }
        m.swap(b, i, high)?;
        m.trace("partition", &[("i", i), ("low", low), ("high", high), ("pivot", pivot)], &[("b", b)]);
        let below = m.calculate(i, '-', 1)?;
        let above = m.calculate(i, '+', 1)?;
        quicksort_part(m, b, low, below)?;
        quicksort_part(m, b, above, high)?;
    }
    m.trace("recursive", &[("low", low), ("high", high)], &[("b", b)]);
    Some(())
}
