//! Random formulas on random networks: watches give the verdicts of traces, on every kernel and in every engine.

use std::cell::Cell;

use crnbench_base::Source;
use crnbench_network::{Input, Model, Quantity, text};
use crnbench_property::{
    LastRun, Monitor, Property, Recording, Trace, Truth, Undefined, Vocabulary, Watch, Which,
};
use crnbench_simulate::{Batch, Kernel, Observations, Runs, Simulation, initial_amount};
use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

const TIMES: [f64; 4] = [0.0, 0.25, 1.0, 2.0];
/// `Share` has no value without A and B, and `Tenth` is whole only after rounding.
const RULES: &str = "@rule Sum = A + 2 * B\n@rule Product = A * B\n@rule Share = A / (A + B)\n\
                     @rule Tenth = (0.1 * A + 0.2 * A) / 0.3 - 0.5 * C\n@rule Root = sqrt(A + B)\nLevel @level 0.5";
/// Each adds a kind of run: with a law that turns negative, with waits too short for the clock, with events, and
/// with a law that reads the time.
const ADDITIONS: [&str; 6] = [
    "",
    "",
    "null -> A [law = 5.5 - A]",
    "9 C -> 12 C [k = 1e12]",
    "@event when time >= 0.25 then C = C + 3, Level = 0.3\n@event when A > 4 then A = 1, Level = 2",
    "null -> B [law = 2 / (1 + time)]\n@event when time >= 1 then C = 0, Level = 1.5",
];

struct Random(Xoshiro256PlusPlus);

impl Random {
    fn below(&mut self, end: usize) -> usize {
        self.0.next_u32() as usize % end
    }

    /// One of the choices, which are set apart by `|`.
    fn pick<'a>(&mut self, choices: &'a str) -> &'a str {
        choices.split('|').nth(self.below(choices.split('|').count())).unwrap()
    }

    fn network(&mut self, addition: &str) -> String {
        let sides = "null|A|B|C|A|B|C|A + B|2 A|B + C|A + 2 C";
        let reactions = (0..2 + self.below(4))
            .map(|at| {
                format!("r{at}: {} -> {} [k = {}]", self.pick(sides), self.pick(sides), self.pick("0.3|1|3"))
            })
            .join("\n");
        let counts = ["A", "B", "C"].map(|name| format!("{name} @initial {}", self.below(6))).join("\n");
        format!("{reactions}\n{counts}\n{RULES}\n{addition}")
    }

    fn term(&mut self, leaves: &str, depth: usize) -> String {
        if depth == 0 || self.below(4) == 0 {
            let numbers = "0|1|2|2|3|5|-1|0.5|0.1|0.3|A[0]|B[0]|1e14|0.123456789012345";
            return (if self.below(3) == 0 { self.pick(numbers) } else { self.pick(leaves) }).to_owned();
        }
        let (left, right) = (self.term(leaves, depth - 1), self.term(leaves, depth - 1));
        match self.below(6) {
            0 => format!("{}({left}, {right})", self.pick("min|max")),
            1 => format!("{}({left} {} {right})", self.pick("abs|floor|ceil"), self.pick("-|/|*")),
            _ => format!("({left} {} {right})", self.pick("+|-|*|*|*|/|%")),
        }
    }

    /// A formula with path operators up to this depth.
    fn formula(&mut self, leaves: &str, depth: usize) -> String {
        match self.below(if depth == 0 { 6 } else { 12 }) {
            0 => format!("!({})", self.formula(leaves, depth)),
            1 | 6 => {
                let left = self.formula(leaves, 0);
                let right = if depth > 0 { self.path(leaves, depth, false) } else { self.formula(leaves, 0) };
                format!("({left} {} {right})", ["&&", "||", "->"][self.below(3)])
            }
            2..6 => {
                let size = self.below(3);
                let (left, right) = (self.term(leaves, size), self.term(leaves, size / 2));
                format!("{left} {} {right}", self.pick("<|<=|==|!=|>=|>"))
            }
            7 => {
                let [left, right] = [(); 2].map(|()| self.path(leaves, depth, false));
                format!("({left} {} {right})", ["&&", "||"][self.below(2)])
            }
            _ => self.path(leaves, depth, false),
        }
    }

    fn path(&mut self, leaves: &str, depth: usize, is_outermost: bool) -> String {
        let window =
            self.pick(if is_outermost { "||||<=1|>=0.25|[0.1, 0.7]|[1, 1]" } else { "||||<=0.25|<=0.6|<=0" });
        let body = self.formula(leaves, depth - 1);
        match self.below(7) {
            0 => format!("(({}) U{window} ({body}))", self.formula(leaves, depth - 1)),
            1 | 2 => format!("{}({body})", self.pick("X|X|FG")),
            _ => format!("{}{window}({body})", self.pick("F|G")),
        }
    }

    fn property(&mut self) -> String {
        let leaves = ["A|B|C|A|B|C|r0|Sum", "A|Product|Share|Tenth|Root|Level"][self.below(4) / 3];
        match self.below(8) {
            0 => format!("TIME({}) < {}", self.formula(leaves, 0), self.pick("0.1|0.5|3")),
            kind => self.path(leaves, 1 + kind / 3, true),
        }
    }
}

/// One property's view of a batch that it shares with others.
struct Recorded<'a> {
    runs: &'a Runs,
    time: usize,
    first_sample: usize,
    first_watch: usize,
    trace: &'a Result<Trace, Undefined>,
    was_traced: Cell<bool>,
}

impl Recording for Recorded<'_> {
    fn evaluation_time(&self) -> f64 {
        TIMES[self.time]
    }
    fn known_until(&self, run: usize, _: Which) -> f64 {
        self.runs.known_until(run)
    }
    fn sample(&self, run: usize, sample: usize) -> f64 {
        self.runs.samples(run, self.time)[self.first_sample + sample]
    }
    fn first_hit(&self, run: usize, watch: usize) -> f64 {
        self.runs.first_hit(run, self.first_watch + watch)
    }
    fn verdict(&self, run: usize, watch: usize) -> Option<Truth> {
        self.runs.verdict(run, self.time, self.first_watch + watch)
    }
    fn traces(&self, _: usize) -> Result<Vec<Trace>, Undefined> {
        self.was_traced.set(true);
        self.trace.clone().map(|trace| vec![trace])
    }
}

fn simulation(network: &Model, samples: &[Quantity], watches: &[Watch]) -> Simulation {
    Simulation::new(network, &network.initial_counts(), Observations { times: &TIMES, samples, watches })
        .unwrap()
}

/// Watches all properties on one batch, and compares some runs with their traces on every kernel. Gives the verdicts
/// that were reached without a trace, and the number of the others.
fn compare(model: &str, texts: &[String], batch: &Batch, stride: usize) -> (Vec<Truth>, usize) {
    let network = text::parse(&Source::new("random.crn", model)).unwrap();
    let initial = |_, name: &str| initial_amount(&network, &Input::default(), name);
    let properties: Vec<Property> =
        texts.iter().map(|it| Vocabulary::new(&network).property(it).unwrap()).collect();
    let monitors = properties.iter().map(|it| Monitor::for_network(it, &network, initial)).collect_vec();
    let samples = monitors.iter().flat_map(Monitor::samples).map(|(_, it)| it.clone()).collect_vec();
    let watches = monitors.iter().flat_map(Monitor::watches).map(|(_, it)| it.clone()).collect_vec();
    let shared = simulation(&network, &samples, &watches);
    let by_kernel = Kernel::available().map(|kernel| shared.run_on(kernel, batch)).collect_vec();

    let (mut watched, mut traced, mut first_sample, mut first_watch) = (Vec::new(), 0, 0, 0);
    for ((text, property), monitor) in texts.iter().zip(&properties).zip(&monitors) {
        let (twin, tracer) =
            (Monitor::by_traces(property, initial), simulation(&network, &property.quantities, &[]));
        let mut last = LastRun::default();
        for run in (0..batch.runs.len()).step_by(stride) {
            let trace = &tracer.trace(batch, run);
            for (time, now) in TIMES.iter().enumerate() {
                let view = |runs| Recorded {
                    runs,
                    time,
                    first_sample,
                    first_watch,
                    trace,
                    was_traced: false.into(),
                };
                let expected = twin.on_run(&view(&by_kernel[0]), run);
                for view in by_kernel.iter().map(view) {
                    let found = monitor.on_next_run(&view, run, &mut last);
                    assert_eq!(found, expected, "{text} in run {run} at time {now} of\n{model}");
                    match found {
                        Ok(truth) if !view.was_traced.get() => watched.push(truth),
                        _ => traced += usize::from(found.is_ok()),
                    }
                }
            }
        }
        first_sample += monitor.samples().len();
        first_watch += monitor.watches().len();
    }
    (watched, traced)
}

#[test]
fn watches_give_the_verdicts_of_traces() {
    let mut random = Random(Xoshiro256PlusPlus::seed_from_u64(1));
    for addition in ADDITIONS {
        let (mut watched, mut traced) = (Vec::new(), 0);
        for seed in 0..12 {
            let (model, texts) = (random.network(addition), (0..20).map(|_| random.property()).collect_vec());
            // With this many runs, the last move to narrower vectors.
            let batch = Batch { max_events: [4, 15, 60][random.below(3)], ..Batch::new(seed, 0..70) };
            let (verdicts, others) = compare(&model, &texts, &batch, 23);
            watched.extend(verdicts);
            traced += others;
        }
        assert!(
            traced < watched.len() / 4,
            "{traced} traced and {} watched with `{addition}`",
            watched.len()
        );
        assert!([Truth::False, Truth::Unknown, Truth::True].iter().all(|it| watched.contains(it)));
    }
}

#[test]
fn the_usual_patterns_never_need_a_trace() {
    let model =
        "null -> A [k = 6]\nA -> B [k = 2]\nB -> null [k = 3]\n@rule Half = A / 2\n@rule Product = A * B";
    let patterns = [
        "G(A * B <= 12)",
        "G(B > 0 -> A / B < 3.5)",
        "F((A - B) % 3 == 2 && max(A, B) > 3)",
        "G(Half <= 2)",
        "G(Product + A <= 12)",
        "G(A > 2 -> F(B > 2))",
        "G(A == 1 -> X(B > 0))",
        "G(A > 2 -> F<=0.3(B > 1))",
        "G[0.5, 1.5](A > 3 -> G<=0.2(B > 0))",
        "F(G<=0.5(A > 2))",
        "G(F<=0.4(B == 0))",
    ];
    // More ranges of one value than a word has bits.
    let ranges = (0..70).map(|at| format!("TIME({at} <= 9 * A + B <= {}) < 1", at + at % 3));
    let texts = patterns.map(str::to_owned).into_iter().chain(ranges).collect_vec();
    let (_, traced) = compare(model, &texts, &Batch { max_events: 30, ..Batch::new(1, 0..70) }, 2);
    assert_eq!(traced, 0);
}
