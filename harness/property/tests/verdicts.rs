//! Watches against traces, and both against a slow restatement of the semantics.

mod common;

use common::{config, parse, property};
use crnbench_network::Quantity;
use crnbench_property::{
    Atom, Automaton, Condition, Formula, Interval, Moment, Monitor, Property, Question, Recording, Temporal,
    Trace, Truth, Undefined, Value, Watch, Which, Window,
};
use num_rational::BigRational;
use num_traits::Signed;
use proptest::prelude::*;
use proptest::sample::select;

const ONE_RUN: &[&str] = &["X", "X", "F", "F", "X[0]", "r"];
const TWO_RUNS: &[&str] = &["X", "X", "F", "X'", "X'", "F'[0]"];

/// When each state is entered, with its values of X, F and r.
#[derive(Clone, Debug)]
struct Run {
    states: Vec<(f64, [u8; 3])>,
    known_until: f64,
}

impl Run {
    fn value(&self, position: usize, quantity: &Quantity) -> f64 {
        self.states[position].1[["X", "F", "r"].iter().position(|it| *it == quantity.name()).unwrap()].into()
    }

    fn position(&self, time: f64) -> usize {
        self.states.iter().rposition(|state| state.0 <= time).unwrap()
    }

    fn compute(&self, position: usize, value: &Value) -> f64 {
        match value {
            Value::Number(number) => *number,
            Value::Sum(form) => {
                form.iter().map(|(quantity, by)| self.value(position, quantity) * *by as f64).sum()
            }
            Value::Amount(quantity) => self.value(position, quantity),
            Value::Apply(operation, it) => {
                operation.apply(self.compute(position, &it[0]), self.compute(position, &it[1]))
            }
        }
    }

    fn meets(&self, position: usize, condition: &Condition) -> bool {
        match condition {
            Condition::Within(value, range) => {
                (range.low..=range.high).contains(&self.compute(position, value))
            }
            Condition::Not(inner) => !self.meets(position, inner),
            Condition::All(list) => list.iter().all(|it| self.meets(position, it)),
        }
    }

    fn verdict(&self, automaton: &Automaton, now: f64) -> Option<Truth> {
        let (mut last, mut deadlines) = (automaton.start(), vec![0.0; automaton.windows.len()]);
        for position in 0..=self.position(now) {
            let entered = self.states[position].0;
            let left = self.states.get(position + 1).map_or(self.known_until, |state| state.0);
            let answer = |question: &Question| match question {
                Question::Holds(condition) => self.meets(position, condition),
                Question::LeftAfter(time) => left > *time,
                Question::EnteredFrom(time) => entered >= *time,
                Question::LeftByDeadline(number) => left <= deadlines[*number],
                Question::LeftWithin(length) => left <= entered + length,
            };
            let letter = automaton.questions.iter().rfold(0, |letter, it| letter << 1 | u8::from(answer(it)));
            last = automaton.step(last, letter);
            for (number, length) in automaton.windows.iter().enumerate() {
                if last.restarts >> number & 1 == 1 {
                    deadlines[number] = entered + length;
                }
            }
        }
        automaton.verdict(last, self.known_until <= now)
    }

    fn cut(&self, known_until: f64) -> Self {
        Self { states: self.states.iter().copied().filter(|it| it.0 < known_until).collect(), known_until }
    }
}

/// Events fall on halves, so that they often meet the ends of windows.
fn run() -> impl Strategy<Value = Run> {
    let counts = || [0..4_u8, 0..4, 0..4];
    (counts(), prop::collection::vec((1..4_u8, counts()), 0..7)).prop_map(|([x, f, _], events)| {
        let mut states = vec![(0.0, [x, f, 0])];
        for (wait, counts) in events {
            states.push((states[states.len() - 1].0 + f64::from(wait) / 2.0, counts));
        }
        Run { states, known_until: f64::INFINITY }
    })
}

fn halves(from: u8) -> impl Strategy<Value = f64> {
    (from..13).prop_map(|it| f64::from(it) / 2.0)
}

fn maybe_diverged() -> impl Strategy<Value = Run> {
    (run(), prop_oneof![Just(f64::INFINITY), halves(1)]).prop_map(|(run, at)| run.cut(at))
}

struct Recorded<'a> {
    property: &'a Property,
    monitor: &'a Monitor,
    runs: &'a [Run],
    now: f64,
}

impl Recording for Recorded<'_> {
    fn evaluation_time(&self) -> f64 {
        self.now
    }

    fn known_until(&self, _: usize, which: Which) -> f64 {
        self.runs[which as usize].known_until
    }

    fn sample(&self, _: usize, sample: usize) -> f64 {
        let (which, quantity) = &self.monitor.samples()[sample];
        let run = &self.runs[*which as usize];
        run.value(run.position(self.now), quantity)
    }

    fn first_hit(&self, _: usize, watch: usize) -> f64 {
        let (which, Watch::FirstHit { condition, from }) = &self.monitor.watches()[watch] else {
            unreachable!()
        };
        let run = &self.runs[*which as usize];
        let hit = (run.position(*from)..run.states.len()).find(|at| run.meets(*at, condition));
        hit.map(|at| run.states[at].0.max(*from)).filter(|it| *it < run.known_until).unwrap_or(f64::INFINITY)
    }

    fn verdict(&self, _: usize, watch: usize) -> Option<Truth> {
        let (which, Watch::Verdicts(automaton)) = &self.monitor.watches()[watch] else { unreachable!() };
        self.runs[*which as usize].verdict(automaton, self.now)
    }

    fn traces(&self, _: usize) -> Result<Vec<Trace>, Undefined> {
        let trace = |run: &Run| {
            let values = |at| self.property.quantities.iter().map(move |quantity| run.value(at, quantity));
            let mut trace = Trace::new(values(0));
            (1..run.states.len()).try_for_each(|at| trace.push(run.states[at].0, values(at)))?;
            trace.known_until = run.known_until;
            Ok(trace)
        };
        self.runs.iter().map(trace).collect()
    }
}

/// Gives the verdict by watches, then that by traces.
fn verdicts(property: &Property, runs: &[Run], now: f64) -> [Truth; 2] {
    let initial = |which: Which, name: &str| runs[which as usize].value(0, &Quantity::Species(name.into()));
    [Monitor::new(property, initial), Monitor::by_traces(property, initial)]
        .map(|monitor| monitor.on_run(&Recorded { property, monitor: &monitor, runs, now }, 0).unwrap())
}

/// Quantifies over every quarter of a time unit, which misses no state.
struct Twin<'a> {
    property: &'a Property,
    run: &'a Run,
    now: f64,
}

impl Twin<'_> {
    fn holds(&self, formula: &Formula<Atom>, position: usize) -> bool {
        formula.truth(&|atom| Ok(self.read(atom, position))).unwrap() == Truth::True
    }

    fn instants(&self) -> impl Iterator<Item = f64> {
        (0..).map(|it| f64::from(it) / 4.0).take_while(|time| *time <= self.now)
    }

    fn until(
        &self,
        start: f64,
        hold: impl Fn(usize) -> bool,
        window: Window,
        goal: impl Fn(usize) -> bool,
    ) -> bool {
        self.instants().filter(|time| (window.from..=window.to).contains(&(time - start))).any(|time| {
            goal(self.run.position(time))
                && self
                    .instants()
                    .filter(|it| (start..time).contains(it))
                    .all(|it| hold(self.run.position(it)))
        })
    }

    fn read(&self, atom: &Atom, position: usize) -> Interval {
        let (start, last) = (self.run.states[position].0, self.run.position(self.now));
        match atom {
            Atom::Count(reading) => {
                let position = if reading.moment == Moment::Initial { 0 } else { position };
                self.run.value(position, &self.property.quantities[reading.slot]).into()
            }
            Atom::FirstTime(body) => self
                .instants()
                .find(|it| self.holds(body, self.run.position(*it)))
                .unwrap_or(f64::INFINITY)
                .into(),
            Atom::Path(temporal) => Truth::from(match &**temporal {
                Temporal::Eventually(window, body) => {
                    self.until(start, |_| true, *window, |at| self.holds(body, at))
                }
                Temporal::Always(window, body) => {
                    !self.until(start, |_| true, *window, |at| !self.holds(body, at))
                }
                Temporal::Until(hold, window, goal) => {
                    self.until(start, |at| self.holds(hold, at), *window, |at| self.holds(goal, at))
                }
                Temporal::EventuallyAlways(body) => self.holds(body, last),
                Temporal::Next(body) => self.holds(body, last.min(position + 1)),
            })
            .into(),
            Atom::Average(..) | Atom::Fraction(_) | Atom::Statistic(..) | Atom::Rate(..) => {
                unreachable!("only properties of states and paths are drawn")
            }
        }
    }
}

fn twin(property: &Property, run: &Run, now: f64) -> Truth {
    let position = if property.formula.is_state_formula() { run.position(now) } else { 0 };
    Twin { property, run, now }.holds(&property.formula, position).into()
}

proptest! {
    #![proptest_config(config(5000))]

    #[test]
    fn both_monitors_match_the_twin(text in property(ONE_RUN), run in run(), now in halves(0)) {
        let property = parse(&text);
        let expected = twin(&property, &run, now);
        prop_assert_eq!(verdicts(&property, &[run], now), [expected; 2]);
    }

    #[test]
    fn watches_match_traces_on_diverged_runs(text in property(ONE_RUN), run in maybe_diverged(), now in halves(0)) {
        let [watched, traced] = verdicts(&parse(&text), &[run], now);
        prop_assert_eq!(watched, traced);
    }

    #[test]
    fn watches_match_traces_on_pairs(
        text in property(TWO_RUNS),
        runs in [maybe_diverged(), maybe_diverged()],
        now in halves(0),
    ) {
        let property = parse(&text);
        let [watched, traced] = verdicts(&property, &runs[..=usize::from(property.reads_follow_up())], now);
        let [one, other] = runs.map(|run| run.known_until);
        let watches_see_further = one != other && one.min(other) <= now;
        prop_assert!(watched == traced || (traced == Truth::Unknown && watches_see_further));
    }

    #[test]
    fn a_verdict_before_divergence_holds_however_the_run_goes_on(
        text in property(ONE_RUN),
        run in run(),
        cut in halves(1),
        now in halves(0),
    ) {
        let property = parse(&text);
        let whole = twin(&property, &run, now);
        for verdict in verdicts(&property, &[run.cut(cut)], now) {
            prop_assert!(verdict == whole || (verdict == Truth::Unknown && cut <= now), "{verdict:?}");
        }
    }
}

#[test]
fn whole_arithmetic_has_no_value_where_it_divides_by_zero_or_overflows() {
    let runs = &[Run { states: vec![(0.0, [3, 0, 0])], known_until: f64::INFINITY }];
    let terms = [
        ("X / F", Undefined::DivisionByZero),
        ("X % F[0]", Undefined::DivisionByZero),
        ("X * X * 2e15", Undefined::Overflow),
    ];
    for (term, error) in terms {
        for operator in ["FG", "G", "X"] {
            let property = &parse(&format!("{operator}({term} >= 0)"));
            let monitor = &Monitor::new(property, |_, _| 0.0);
            assert_eq!(
                monitor.on_run(&Recorded { property, monitor, runs, now: 1.0 }, 0),
                Err(error),
                "{property}"
            );
        }
    }
}

#[test]
fn a_watch_rounds_as_the_formula_does() {
    let run = [Run { states: vec![(0.0, [3, 1, 0])], known_until: f64::INFINITY }];
    for text in
        ["F(X + 1.1 == 4.1)", "F(X * 0.1 * 10 == 3)", "F(X - 3 < 0.1 + 0.2 - 0.3)", "G(F - 0.9 >= 0.1)"]
    {
        let property = parse(text);
        assert_eq!(verdicts(&property, &run, 1.0), [twin(&property, &run[0], 1.0); 2], "{text}");
    }
}

#[test]
fn linear_conditions_need_no_trace() {
    let monitor = Monitor::new(&parse("G(2 * X + F <= 0.3 * X[0]) && (X > 0 U<=3 (r == 1))"), |_, _| 7.0);
    assert!(monitor.is_linear());
}

#[test]
fn only_two_runs_late_inner_windows_and_large_formulas_need_traces() {
    let is_traced = |text: &str| Monitor::new(&parse(text), |_, _| 7.0).is_traced();
    assert!(!is_traced("(X > 0) U (X' > 0)") && !is_traced("TIME(X * F / 3 > r % X) < 2"));
    assert!(!is_traced("G[1, 9](X > 0 -> F<=5(X(F > 0) U FG(r == 1)))"));
    for text in [
        "G(X' > X)",
        "X(X > 0) && F(X' > 0)",
        "G(X > 0 -> F[1, 5](F > 0))",
        "TIME(G(X > 0)) < 2",
        "G(X / (F[0] - 7) > 1)",
    ] {
        assert!(is_traced(text), "{text}");
    }
    let later = |steps: usize| format!("G(X > 0 -> {}F > 0{})", "X(".repeat(steps), ")".repeat(steps));
    assert!(!is_traced(&later(9)) && is_traced(&later(10)));
}

/// A term as text, with its value in rationals where X starts at 100 and ends at 30, and F stays at 7.
fn rational_term() -> impl Strategy<Value = (String, BigRational)> {
    const LEAVES: &[(&str, i64, i64)] = &[
        ("X", 30, 1),
        ("F", 7, 1),
        ("X[0]", 100, 1),
        ("3", 3, 1),
        ("0.07", 7, 100),
        ("0.1", 1, 10),
        (".3", 3, 10),
        ("11e-1", 11, 10),
        ("0.10000000000000001", 10_i64.pow(16) + 1, 10_i64.pow(17)),
    ];
    let leaf = || {
        select(LEAVES)
            .prop_map(|(text, above, below)| (text.to_owned(), BigRational::new(above.into(), below.into())))
    };
    leaf().prop_recursive(3, 6, 2, move |inner| {
        (0..9, inner.clone(), inner, leaf()).prop_map(|(kind, (a, x), (b, y), (c, positive))| match kind {
            0 => (format!("({a} + {b})"), x + y),
            1 => (format!("({a} - {b})"), x - y),
            2 | 3 => (format!("({a} * {b})"), x * y),
            4 => (format!("({a} / {c})"), x / positive),
            5 => (format!("({a} % {c})"), (x % &positive + &positive) % &positive),
            6 => (format!("floor({a})"), x.floor()),
            7 => (format!("abs(ceil({a}))"), x.ceil().abs()),
            _ => (format!("min({a}, {b})"), x.min(y)),
        })
    })
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn decimals_agree_with_a_twin_in_rationals((term, value) in rational_term(), (other, rival) in rational_term()) {
        let runs = [Run { states: vec![(0.0, [100, 7, 0]), (1.0, [30, 7, 1])], known_until: f64::INFINITY }];
        let floor = value.floor();
        // The first two are ties or nearly so, which rounding would break.
        for (right, bound) in [(format!("{term} / 3 * 3"), value.clone()), (format!("F - 7 + {floor}"), floor), (other, rival)] {
            for (relation, holds) in [("<", value < bound), ("==", value == bound), (">", value > bound)] {
                for operator in ["FG", "G>=1 "] {
                    let text = format!("{operator}({term} {relation} {right})");
                    prop_assert_eq!(verdicts(&parse(&text), &runs, 2.0), [holds.into(); 2], "{}", text);
                }
            }
        }
    }
}

#[test]
fn a_fraction_of_an_initial_count_is_still_watched() {
    let monitor = Monitor::new(&parse("G(F >= 0.07 * X[0] && F < X[0] / 3)"), |_, _| 100.0);
    let within = |low, high| {
        Condition::Within(Value::Sum(vec![(Quantity::Species("F".into()), 1)]), Interval { low, high })
    };
    let holds =
        Condition::All(vec![within(7.0, f64::INFINITY), within(f64::NEG_INFINITY, 33.5_f64.next_down())]);
    assert_eq!(monitor.watches()[0].1, Watch::FirstHit { condition: holds.negated(), from: 0.0 });
}
