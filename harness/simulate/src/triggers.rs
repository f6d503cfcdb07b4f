//! What the lanes need in order to notice that one of a model's events may be due.
//!
//! A comparison in a trigger that reads the time is a timer, and must read nothing that a reaction changes. So the time
//! of its next change is known in advance, and until then it is a constant. The rest of a trigger is computed at each step.

use crnbench_network::{Expression, MathOperator, Model};

use crate::program::{Compiler, Operand, Program};
use crate::stepwise::{Run, Stepwise};
use crate::system::{Sums, System};
use crate::vector::Vector;

pub(crate) struct Triggers {
    pub(crate) stepwise: Stepwise,
    /// Each place in the state that can change or that a formula reads, with its row.
    pub(crate) places: Vec<(usize, usize)>,
    /// What each reaction adds to the rows.
    changes: Vec<Vec<(usize, f64)>>,
    /// Each row that adds up counts which events set, with the weight, the place and the row of one such count.
    sums: Vec<(usize, f64, usize, usize)>,
    /// Each timer, and the row that holds its value.
    timers: Vec<(Expression, usize)>,
    program: Program,
    /// Each event that a firing can trigger, the trigger's value, and the row that holds what it was at the last look.
    watched: Vec<(usize, Operand, usize)>,
    /// The row that holds the time at which a timer next changes, or a delayed event is due.
    pub(crate) alarm: usize,
}

/// The timers of a trigger, if it reads the time nowhere else.
fn timers<'a>(trigger: &'a Expression, model: &Model) -> Option<Vec<&'a Expression>> {
    match trigger {
        _ if !trigger.reads_time() => Some(Vec::new()),
        Expression::Apply(operator, _) if operator.compares() => {
            trigger.places().all(|place| !model.can_react(place)).then(|| vec![trigger])
        }
        Expression::Apply(_, operands) => {
            Some(operands.iter().map(|it| timers(it, model)).collect::<Option<Vec<_>>>()?.concat())
        }
        _ => None,
    }
}

impl Triggers {
    /// Whether the model is a Markov chain between its events, and its triggers are of a kind that the lanes can watch.
    pub(crate) fn suit(model: &Model) -> bool {
        model.is_markov_chain_between_events()
            && model.events().iter().all(|event| timers(&event.trigger, model).is_some())
    }

    /// The system has all its other rows by now.
    pub(crate) fn new(model: &Model, stepwise: Stepwise, system: &mut System, sums: &Sums) -> Self {
        let (mut all_timers, mut formulas) = (Vec::new(), Vec::new());
        for (index, event) in model.events().iter().enumerate() {
            let own = timers(&event.trigger, model).expect("the model suits the lanes");
            let first = all_timers.len();
            all_timers.extend(own.into_iter().map(|timer| (timer.clone(), system.spare_row())));
            if event.trigger.places().any(|place| model.can_react(place)) {
                let formula = over_rows(&event.trigger, &all_timers[first..], system, sums);
                formulas.push((index, formula, system.spare_row()));
            }
        }
        let (places, alarm) = (sums.place_rows(system), system.spare_row());
        let changes =
            |channel: &Option<usize>| channel.map_or(Vec::new(), |at| system.channels[at].changes.clone());
        let changes = sums.channels().iter().map(changes).collect();
        let own_row = |place| places.iter().find(|(own, _)| *own == place).expect("events set it").1;
        let terms = system.rows.keys().enumerate().flat_map(|(row, sum)| {
            sum.set.iter().map(move |&(place, weight)| (row, weight as f64, place, own_row(place)))
        });
        let sums = terms.filter(|(row, .., own)| row != own).collect();
        let is_count = |row| system.is_count(row);
        let mut compiler = Compiler::exact(&is_count);
        let watched = formulas.iter().map(|(index, formula, row)| {
            let is_truth = matches!(formula, Expression::Apply(operator, _) if operator.compares());
            let truth = Expression::Apply(MathOperator::And, vec![formula.clone()]);
            (*index, compiler.add(if is_truth { formula } else { &truth }), *row)
        });
        let watched = watched.collect();
        Self {
            stepwise,
            places,
            changes,
            sums,
            timers: all_timers,
            program: compiler.finish(),
            watched,
            alarm,
        }
    }

    /// The lanes in which a trigger is no longer what it was. `results` is scratch space.
    #[inline(always)]
    pub(crate) fn changed_triggers<V: Vector>(&self, rows: &[V], results: &mut Vec<V>) -> u64 {
        self.program.run(rows, results);
        let mut changed = 0;
        for &(_, value, before) in &self.watched {
            let (value, before) = (value.read(rows, results), rows[before]);
            changed |= !V::lanes_of(V::both(value.at_most(before), before.at_most(value)));
        }
        changed
    }

    /// Puts the state of a run into one lane of the rows.
    pub(crate) fn write<V: Vector>(&self, run: &Run, rows: &mut [V], lane: usize) {
        let state = run.state();
        for (row, by) in run.last_firing().into_iter().flat_map(|reaction| &self.changes[reaction]) {
            rows[*row].lanes_mut()[lane] += by;
        }
        for &(row, weight, place, own) in &self.sums {
            rows[row].lanes_mut()[lane] += weight * (state[place] - rows[own].lanes()[lane]);
        }
        let mut set = |row: usize, value| rows[row].lanes_mut()[lane] = value;
        self.places.iter().for_each(|&(place, row)| set(row, state[place]));
        self.timers.iter().for_each(|(timer, row)| set(*row, timer.evaluate(state, run.time())));
        self.watched.iter().for_each(|&(event, _, row)| set(row, run.trigger_holds(event).into()));
        set(self.alarm, run.alarm(self.timers.iter().map(|(timer, _)| timer), self.stepwise.until()));
    }
}

/// A trigger as a formula over rows, with a row in place of each timer.
fn over_rows(
    trigger: &Expression,
    timers: &[(Expression, usize)],
    system: &mut System,
    sums: &Sums,
) -> Expression {
    match (trigger, timers.iter().find(|(timer, _)| timer == trigger)) {
        (_, Some((_, row))) => Expression::Variable(*row),
        (Expression::Apply(operator, operands), None) if trigger.reads_time() => Expression::Apply(
            *operator,
            operands.iter().map(|it| over_rows(it, timers, system, sums)).collect(),
        ),
        _ => sums.with_rows(trigger, system),
    }
}

#[cfg(test)]
mod tests {
    use crnbench_base::Source;
    use crnbench_network::{Quantity, text};
    use crnbench_property::{Monitor, Vocabulary};
    use itertools::Itertools;
    use proptest::prelude::*;
    use proptest::sample::subsequence;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::chain::Chain;
    use crate::{Batch, Kernel, Observations};

    const REACTIONS: [&str; 7] = [
        "2 A -> B [k = 0.03]",
        "B + A -> C [k = 0.1]",
        "null -> A [law = v * 9 / (1 + (B / 3)^2)]",
        "C -> A + B [k = 0.7]",
        "S + C -> S + A [k = 0.3]",
        "null -> B [k = 2]",
        "B -> null [law = (v - 0.5) * B^1.5 + 0.1 * G]",
    ];
    /// The last three can end a run, by a negative law, a fraction of a molecule and an undefined trigger.
    const EVENTS: [&str; 13] = [
        "when time >= 1 then A = A + 5",
        "when time > 0.5 and time < 2 then v = 2 * v, G = 3",
        "when A > 6 then A = 1, S = 0.25",
        "when B + C >= 4 then B = 0 [delay = 0.3]",
        "when A <= 3 then C = C + 1 [delay = 0.4, cancel if false]",
        "when time >= due then due = due + 0.7, C = C + A",
        "when time > 1.5 and B > 1 then B = 1, due = time + 0.1",
        "when sin(3 * time) > 0.5 then A = 2 [priority = 1]",
        "when sin(3 * time) > 0.5 then A = 4 [priority = 1]",
        "when G > 1 then B = B + 2",
        "when C == 5 then v = 0.1",
        "when B == 4 then A = A / 2",
        "when C / A > 2 then C = 0",
    ];

    proptest! {
        #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn the_lanes_make_the_runs_of_the_stepwise_engine(
            reactions in subsequence(REACTIONS.to_vec(), 2..7).prop_shuffle(),
            events in subsequence(EVENTS.to_vec(), 1..6),
            convention in prop::sample::select(vec!["binomial", "falling-factorial"]),
            (runs, max_events, max_diverged) in (1..45_usize, 0..150_u64, 1..60_usize),
        ) {
            let start = "first: A -> C [k = 1]\nA @initial 5\nB @initial 1\nG @initial 1\nS @level 0.5\n\
                         @parameter v = 1\n@parameter due = 0.2\n@rule All = A + 2 * B + G";
            let events = events.iter().map(|event| format!("@event {event}")).join("\n");
            let text = format!("@propensity {convention}\n{}\n{start}\n{events}", reactions.join("\n"));
            let model = text::parse(&Source::new("random.crn", &text)).unwrap();
            prop_assert!(Triggers::suit(&model));

            let property = Vocabulary::new(&model).property("G(All - first < 14) && F[1, 3](B == G)").unwrap();
            let watches = Monitor::new(&property, |_, _| 0.0).watches().iter().map(|it| it.1.clone()).collect_vec();
            let species = model.species_names().map(|name| Quantity::Species(name.to_owned()));
            let samples = species.chain([Quantity::Firings("first".to_owned())]).collect_vec();
            let observations = Observations { times: &[0.0, 0.5, 1.0, 4.0], samples: &samples, watches: &watches };
            let (initial, batch) = (model.initial_counts(), Batch { max_events, max_diverged, ..Batch::new(2, 3..3 + runs) });
            let expected = Stepwise::new(&model, &initial, observations, &[]).unwrap().run(&batch);
            let chain = Chain::new(&model, &initial, observations, &[]).unwrap();
            for kernel in Kernel::available() {
                // An error may hold NaN, which equals nothing.
                prop_assert_eq!(format!("{:?}", chain.run_on(kernel, &batch)), format!("{expected:?}"));
            }
        }
    }
}
