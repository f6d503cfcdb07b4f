//! On random networks, every way of making a run gives the same bits.

use crnbench_base::Source;
use crnbench_network::{Model, Quantity, text};
use crnbench_property::{Exposure, Monitor, Recording, Trace, Truth, Undefined, Vocabulary, Which};
use crnbench_simulate::{Batch, Kernel, Logger, Observations, Runs, Simulation};
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const TIMES: [f64; 4] = [0.0, 0.1, 0.5, 2.0];
const PROPERTIES: [&str; 7] = [
    "S0[t] + r0 > S1[t] + 2 * S2[t]",
    "G(S0 + S1 <= S0[0] + S1[0])",
    "F[0.2, 1](S0 == S1 || S2 > 4)",
    "G[0.3, 5](!(S1 > 2 && 3 * S0 - 70 * S2 != 1))",
    "(S0 > 1) U[0.05, 1.5] (r0 >= 2)",
    "TIME(S2 < S2[0]) < 0.3",
    "G(S0 >= S0[0])",
];
/// The last of them turns negative, which ends a run.
const LAWS: [&str; 4] = [
    "5 / (1 + (S1 / 2)^3)",
    "S0 * S2^1.5 / (3 + S0)",
    "max(S1 - S2, 0) + exp(-S0)",
    "(9 - S0) * 0.1 - (0.3 - 0.1 * 3) * S1",
];

fn networks() -> impl Strategy<Value = Model> {
    let of_size = |species: usize, reactions| {
        let side = move |most| {
            vec(0..species, 0..=most).prop_map(|side| side.iter().map(|id| format!("S{id}")).join(" + "))
        };
        (vec((side(3), side(3), 1..40_u32), reactions), vec(0..7_u32, species))
    };
    let sizes = prop_oneof![6 => of_size(3, 1..7), 2 => of_size(30, 20..60), 1 => of_size(40, 300..320)];
    (sizes, 0..4_usize).prop_map(|((reactions, counts), kind)| {
        let reactions = reactions.iter().enumerate().map(|(at, (from, to, rate))| {
            let law = match LAWS.get(*rate as usize % 8).filter(|_| kind > 1) {
                Some(law) => format!("law = {law}"),
                None => format!("k = {rate}e-1"),
            };
            format!("r{at}: {from} -> {to} [{law}]")
        });
        let declared = (0..counts.len()).map(|id| format!("S{id} -> S{id} [k = 0]\nS{id} = {}", counts[id]));
        let event = (kind == 3).then(|| "@event when time >= 0.4 then S2 = S2 + 3".to_owned());
        text::parse(&Source::new("random.crn", &reactions.chain(declared).chain(event).join("\n"))).unwrap()
    })
}

struct Recorded<'a> {
    runs: &'a Runs,
    time: usize,
    traces: &'a [Trace],
}

impl Recording for Recorded<'_> {
    fn evaluation_time(&self) -> f64 {
        TIMES[self.time]
    }
    fn known_until(&self, run: usize, _: Which) -> f64 {
        self.runs.known_until(run)
    }
    fn sample(&self, run: usize, sample: usize) -> f64 {
        self.runs.samples(run, self.time)[sample]
    }
    fn first_hit(&self, run: usize, watch: usize) -> f64 {
        self.runs.first_hit(run, watch)
    }
    fn verdict(&self, run: usize, watch: usize) -> Option<Truth> {
        self.runs.verdict(run, self.time, watch)
    }
    fn traces(&self, run: usize) -> Result<Vec<Trace>, Undefined> {
        Ok(vec![self.traces[run].clone()])
    }
}

fn compile(network: &Model, samples: &[Quantity], monitor: &Monitor) -> Simulation {
    let watches = monitor.watches().iter().map(|(_, watch)| watch.clone()).collect_vec();
    Simulation::new(
        network,
        &network.initial_counts(),
        Observations { times: &TIMES, samples, watches: &watches },
    )
    .unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    /// The exposure of `2 S0 + S1` is the integral of n (n - 1) m, worked out here from the list of firings.
    #[test]
    fn exposures_and_counts_follow_from_the_log(network in networks(), run in 0..20_usize) {
        let (state, batch) = (network.initial_counts(), Batch { max_events: 300, ..Batch::new(5, 0..20) });
        let observations = Observations { times: &[2.0], samples: &[Quantity::Species("S0".into())], watches: &[] };
        let exposures = [Exposure::of(["S0", "S0", "S1"].map(|name| Quantity::Species(name.into())).to_vec())];
        let simulation = Simulation::with_exposures(&network, &state, observations, &exposures).unwrap();
        let all = simulation.run_on(Kernel::Portable, &batch);
        for kernel in Kernel::available() {
            prop_assert_eq!(&simulation.run_on(kernel, &batch), &all);
        }
        let log = Logger::new(&network, &state, 2.0).log(&batch, run);
        prop_assert_eq!(log.known_until, all.known_until(run));
        if log.known_until > 2.0 {
            let [s0, s1] = ["S0", "S1"].map(|name| network.find_species(name).unwrap().index());
            let (mut counts, mut before, mut exposure) = (state.iter().map(|it| it.get() as f64).collect_vec(), 0.0, 0.0);
            for (time, reaction) in log.firings.iter().map(|(time, at)| (*time, Some(*at))).chain([(2.0, None)]) {
                exposure += counts[s0] * (counts[s0] - 1.0) * counts[s1] * (time - std::mem::replace(&mut before, time));
                for (id, by) in reaction.into_iter().flat_map(|at| network.net_change(network.reaction(at))) {
                    counts[id.index()] += by as f64;
                }
            }
            let found = all.samples(run, 0);
            prop_assert_eq!((found[0], all.events(run)), (counts[s0], (log.firings.len() + log.assignments.len()) as u64));
            prop_assert!((found[1] - exposure).abs() <= 1e-9 * exposure, "{} and {}", found[1], exposure);
        }
    }

    #[test]
    fn kernels_batches_and_traces_agree(network in networks(), runs in 1..90_usize, max_events in 0..300_u64, max_diverged in 1..60_usize) {
        let batch = Batch { max_events, max_diverged, ..Batch::new(3, 0..runs) };
        let initial = |_, name: &str| network.species(network.find_species(name).unwrap()).initial.get() as f64;
        for text in PROPERTIES {
            let property = Vocabulary::new(&network).property(text).unwrap();
            let monitor = Monitor::new(&property, initial);
            let simulation = compile(&network, &monitor.samples().iter().map(|(_, it)| it.clone()).collect_vec(), &monitor);
            let all = simulation.run_on(Kernel::Portable, &batch);
            for kernel in Kernel::available() {
                prop_assert_eq!(&simulation.run_on(kernel, &batch), &all);
            }
            let diverged = (0..all.len()).filter(|run| all.diverged(*run)).count();
            prop_assert!(diverged < max_diverged && all.len() == runs || diverged == max_diverged && all.diverged(all.len() - 1));

            let last = all.len() - 1;
            let alone = simulation.run(&Batch { runs: last..last + 1, ..batch.clone() });
            prop_assert_eq!((alone.events(0), alone.samples(0, 2)), (all.events(last), all.samples(last, 2)));

            // `FG(G(p))` means `p` at the evaluation time, but is read from the trace.
            let slow = if property.formula.is_state_formula() { format!("FG(G({text}))") } else { text.to_owned() };
            let slow = Vocabulary::new(&network).property(&slow).unwrap();
            let twin = Monitor::by_traces(&slow, initial);
            let tracer = compile(&network, &slow.quantities, &twin);
            let traces = (0..all.len()).map(|run| tracer.trace(&batch, run).unwrap()).collect_vec();
            for (run, time) in (0..all.len()).cartesian_product(0..TIMES.len()) {
                prop_assert_eq!(traces[run].known_until, all.known_until(run));
                let evidence = Recorded { runs: &all, time, traces: &traces };
                if TIMES[time] < all.known_until(run) {
                    prop_assert_eq!(monitor.on_run(&evidence, run), twin.on_run(&evidence, run), "{} in run {}", text, run);
                }
            }
        }
    }
}

/// The wait for a firing, times its propensity, has a mean of 1 however short the wait is.
#[test]
fn an_exposure_counts_waits_that_are_too_short_for_the_clock() {
    // The last event takes a model off the vector path.
    for more in ["", "@event when time >= 90 then Done = 0\n", "@event when time >= 90 + On then Done = 0\n"]
    {
        let model = format!("tick: On -> On + Tick\nend: On + 20 Tick -> Done\nOn @initial 1\n{more}");
        let network = text::parse(&Source::new("test", &model)).unwrap();
        let molecules = ["Tick"; 20].into_iter().chain(["On"]).map(|name| Quantity::Species(name.into()));
        let observations = Observations { times: &[80.0], samples: &[], watches: &[] };
        let (state, exposures) = (network.initial_counts(), [Exposure::of(molecules.collect())]);
        let simulation = Simulation::with_exposures(&network, &state, observations, &exposures).unwrap();
        let runs = simulation.run(&Batch::new(1, 0..2_000));
        let mean = (0..runs.len()).map(|run| runs.samples(run, 0)[0]).sum::<f64>() / 2_000.0;
        assert!((mean - 1.0).abs() < 0.1, "{mean}");
    }
}
