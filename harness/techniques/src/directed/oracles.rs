//! What must hold of any run of the reference, as tests.

use std::collections::HashMap;
use std::fmt::Write;
use std::sync::Arc;

use anyhow::{Context, Result};
use crnbench_base::printable;
use crnbench_corpus::{Case, Test};
use crnbench_execute::{initial_amount, live_reactions};
use crnbench_network::text::{self, Equation};
use crnbench_network::{Input, Model, Reaction};
use crnbench_property::{Vocabulary, quoted};
use crnbench_technique::GeneratorInput;

use super::laws::{LawKind, Laws};
use super::select::Choice;
use super::spread;

/// These limits keep a property below the language's limit on operands.
const EQUATIONS_PER_TEST: usize = 1_000;
const WORDS_PER_TEST: usize = 30_000;
/// The values of the rules that are no sums of counts are checked at so many starts.
const RULE_STARTS: usize = 12;

/// The tests of each chosen start: the state equation and the signs along the path, the rules, and the rates.
pub(super) fn cases(
    prefix: &str,
    laws: &Laws,
    choices: &[Choice],
    given: &GeneratorInput,
) -> Result<Vec<Case>> {
    let (network, names) = (given.reference(), Vocabulary::new(given.reference()));
    // Starts with the same live reactions get the same tests.
    let (mut tests, mut numbers, mut cases) =
        (HashMap::<String, Arc<Test>>::new(), HashMap::new(), Vec::new());
    for (number, choice) in (1..).zip(choices) {
        let mut add = |kind: &str, name: Option<&str>, text: String, runs| {
            if !tests.contains_key(&text) {
                let count = numbers.entry(kind.to_owned()).and_modify(|count| *count += 1).or_insert(1);
                let id = format!("{prefix}{kind}.{}", name.map_or(count.to_string(), printable));
                let property = names.property(&text).with_context(|| format!("{id} cannot be checked"))?;
                tests.insert(text.clone(), Arc::new(Test::new(id, property, &given.subject.outputs)));
            }
            cases.push(Case {
                runs: Some(runs),
                stop: choice.stop,
                ..Case::new(&tests[&text], number, choice.input.clone())
            });
            anyhow::Ok(())
        };
        let [equations, signs] = facts(network, &choice.input);
        for (kind, facts) in [("balance", equations), ("signs", signs)] {
            for facts in in_chunks(facts) {
                add(kind, None, format!("G({})", facts.join(" && ")), choice.runs)?;
            }
        }
        if (number - 1) % choices.len().div_ceil(RULE_STARTS) == 0 {
            for values in in_chunks(rule_values(network, &choice.input)) {
                add("rules", None, values.join(" && "), 1)?;
            }
        }
        for &(index, size) in &choice.rates {
            let reaction = network.reaction(index);
            add("rate", Some(&reaction.label), rate(network, reaction, laws.kinds[index]), size)?;
        }
        if !choice.spread.is_empty() {
            add("spread", None, choice.spread.join(" && "), spread::RUNS)?;
        }
    }
    cases.sort_by(|a, b| a.test.id.cmp(&b.test.id));
    Case::share_error_rate(&mut cases);
    Ok(cases)
}

/// Splits facts into lists that fit in one property each, and leaves out any that is too long by itself.
pub(crate) fn in_chunks(facts: Vec<String>) -> Vec<Vec<String>> {
    let (mut chunks, mut room) = (Vec::<Vec<_>>::new(), 0);
    for fact in facts {
        let words = fact.split(' ').count() + 1;
        match chunks.last_mut() {
            _ if words > WORDS_PER_TEST => continue,
            Some(chunk) if chunk.len() < EQUATIONS_PER_TEST && words <= room => chunk.push(fact),
            _ => {
                chunks.push(vec![fact]);
                room = WORDS_PER_TEST;
            }
        }
        room -= words;
    }
    chunks
}

/// The claim that a reaction fires as often as its rate constant or its law says.
fn rate(network: &Model, reaction: &Reaction, kind: LawKind) -> String {
    let side = |reactants| {
        let equation = Equation { reactants, products: Vec::new() }.to_string();
        format!("{}: {}", quoted(&reaction.label), equation.split_once(" ->").unwrap_or_default().0)
    };
    match reaction.law.rate().filter(|_| kind == LawKind::MassAction) {
        Some(rate) => {
            let rate =
                network.propensity.unwrap_or_default().falling_factorial_rate(rate, &reaction.reactants);
            format!("rate[{}] == {rate:e}", side(Equation::of(network, reaction).reactants))
        }
        None => {
            let needs =
                network.needs(reaction).into_iter().map(|(id, copies)| (network.name(id).to_owned(), copies));
            let law = text::formula(network, &network.propensity_of(reaction));
            format!("rate[{}, law = {law}] == 1", side(needs.collect()))
        }
    }
}

/// Whether the test language can hold the number.
pub(super) fn is_writable(value: f64) -> bool {
    value == 0.0 || (1e-200..1e15).contains(&value.abs())
}

/// The claim that an amount has this value at time 0, but for rounding.
pub fn starts_at(name: &str, value: f64) -> Option<String> {
    is_writable(value).then(|| match value.fract() {
        0.0 => format!("{name}[0] == {value}"),
        _ => format!("abs({name}[0] - ({value:.12e})) <= {:.0e}", 1e-9 * value.abs()),
    })
}

/// The value at time 0 of each rule that is no sum of counts.
fn rule_values(network: &Model, input: &Input) -> Vec<String> {
    let names =
        network.rules().keys().filter(|id| network.whole_sum(**id).is_none()).map(|id| network.name(*id));
    names.filter_map(|name| starts_at(name, initial_amount(network, input, name))).collect()
}

/// The state equation of each species that only reactions change, which implies every linear invariant, and each
/// rule that is a sum of counts. Then what needs no counters: what never appears, never rises or never falls.
fn facts(network: &Model, input: &Input) -> [Vec<String>; 2] {
    let state = input.state(network);
    let live = live_reactions(network, &state);
    let mut steps = vec![Vec::new(); state.len()];
    for reaction in live.iter().map(|at| network.reaction(*at)) {
        network
            .net_change(reaction)
            .into_iter()
            .for_each(|(id, by)| steps[id.index()].push((by, &reaction.label)));
    }
    let (mut equations, mut signs, mut absent) = (Vec::new(), Vec::new(), Vec::new());
    for (id, steps) in network.species_ids().zip(steps) {
        let name = network.name(id);
        if !network.follows_reactions(id) {
            let sum = network.whole_sum(id).filter(|_| network.rules().contains_key(&id));
            equations.extend(sum.map(|sum| {
                let terms = sum.terms.iter().map(|(id, by)| format!(" + {by} * {}", network.name(*id)));
                format!("{name} == {}{}", sum.constant, terms.collect::<String>())
            }));
            continue;
        }
        match (steps.iter().any(|(by, _)| *by > 0), steps.iter().any(|(by, _)| *by < 0)) {
            (false, false) if state[id.index()].get() == 0 => absent.push(name.to_owned()),
            (false, false) => signs.push(format!("{name} == {name}[0]")),
            (false, true) => signs.push(format!("{name} <= {name}[0]")),
            (true, false) => signs.push(format!("{name} >= {name}[0]")),
            (true, true) => {}
        }
        let mut equation = format!("{name} == {name}[0]");
        for (by, label) in &steps {
            let times = if by.abs() == 1 { String::new() } else { format!("{} * ", by.abs()) };
            _ = write!(equation, " {} {times}{}", if *by < 0 { '-' } else { '+' }, quoted(label));
        }
        equations.extend((!steps.is_empty()).then_some(equation));
    }
    // Counts are never negative, so a sum of 0 says that each of them is 0.
    signs.extend((!absent.is_empty()).then(|| format!("{} == 0", absent.join(" + "))));
    [equations, signs]
}
