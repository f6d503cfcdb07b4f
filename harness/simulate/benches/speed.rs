//! Time per event on one thread, beside rebop. See `docs/simulator.md`.
//!
//! The networks come from the ICSE 2022 package, under the folder in `CRNBENCH_REFERENCE`.

use std::error::Error;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::Instant;

use crnbench_base::files;
use crnbench_network::{Count, Model, Propensity, Quantity, text};
use crnbench_property::{Condition, Interval, Value, Watch};
use crnbench_simulate::{Batch, Kernel, Observations, Simulation};
use itertools::Itertools;
use rebop::gillespie::{Gillespie, Rate};

const UNTIL: f64 = 100.0;

/// Folder and input. An empty input stands for the package's own.
const WORKLOADS: [(&str, &str); 7] = [
    ("Subtraction", "X1=1000 X2=400"),
    ("ApproxMajority", "X1=600 X2=400"),
    ("Hailstone1", "X1=101"),
    ("MolecularWatchdogTimer", "L1=100 T1=50 U=6 R=1 A=800 B=100 C=100"),
    ("PredatorPrey", "predator_g494=1 predator_g532=1 predator_g555=1 prey_g594=1 prey_g616=1"),
    ("Hailstone4", "X1=56 A=3 LeaderX1=1 ab=1"),
    ("Ecoli", ""),
];

fn load(package: &Path, folder: &str, input: &str) -> Result<Model, Box<dyn Error>> {
    let mut models =
        std::fs::read_dir(package.join("Subjects").join(folder))?.flatten().map(|entry| entry.path());
    let model = models.find(|path| path.to_string_lossy().ends_with("-00.crn")).ok_or("no golden model")?;
    let mut network = text::parse(&files::read(&model)?)?;
    network.propensity = Some(Propensity::Binomial);
    let table;
    let counts: Vec<(&str, &str)> = if input.is_empty() {
        table = files::read(&package.join("TestCases").join(folder).join("Input-INVAR.csv"))?.text;
        let (names, values) = table.lines().next_tuple().ok_or("no input")?;
        names.split(',').zip(values.split(',')).skip(1).collect()
    } else {
        input.split(' ').filter_map(|pair| pair.split_once('=')).collect()
    };
    for (name, value) in counts {
        if let Some(id) = network.find_species(name.trim()) {
            network.species_mut(id).initial = Count::new(name, value.trim().parse()?)?;
        }
    }
    Ok(network)
}

/// Work that returns its number of events.
type Contender<'a> = Box<dyn FnMut() -> f64 + 'a>;

/// The best time of each, in nanoseconds per event. They take turns, so that all meet the same noise.
fn race(mut contenders: Vec<Contender>) -> Vec<f64> {
    let mut best = vec![f64::INFINITY; contenders.len()];
    for _ in 0..25 {
        for (work, best) in contenders.iter_mut().zip(&mut best) {
            let start = Instant::now();
            let events = work();
            *best = best.min(start.elapsed().as_secs_f64() * 1e9 / events);
        }
    }
    best
}

/// rebop does not count events. An untimed twin with a counting species and the same seeds does.
fn rebop(network: &Model, sparse: bool, runs: u64) -> Contender<'static> {
    let build = |counting: bool| {
        let counts = network.initial_counts().into_iter().map(|count| count.get() as isize);
        let initial = counts.chain(counting.then_some(0)).collect_vec();
        let mut model = Gillespie::new(&initial, sparse);
        let mass_action = network.mass_action().expect("a text file");
        for (index, reaction) in network.reactions().enumerate() {
            let orders =
                network.species_ids().map(|id| reaction.reactants.copies(id)).chain(counting.then_some(0));
            let mut change = network.species_ids().map(|_| 0).chain(counting.then_some(1)).collect_vec();
            network.net_change(reaction).into_iter().for_each(|(id, by)| change[id.index()] = by as isize);
            model.add_reaction(
                Rate::lma(mass_action.falling_factorial_rate(index), orders.collect_vec()),
                change,
            );
        }
        move |seed| {
            model.seed(seed);
            model.set_time(0.0);
            model.set_species(&initial);
            model.advance_until(UNTIL);
            model.get_species(initial.len() - 1)
        }
    };
    let (events, mut run) = ((0..runs).map(build(true)).sum::<isize>(), build(false));
    Box::new(move || {
        black_box((0..runs).map(&mut run).sum::<isize>());
        events as f64
    })
}

/// Includes compiling the network, and samples every species at the end.
fn ours<'a>(network: &'a Model, kernel: Kernel, runs: usize, watches: &'a [Watch]) -> Contender<'a> {
    let samples = network.species_names().map(|name| Quantity::Species(name.to_owned())).collect_vec();
    Box::new(move || {
        let observations = Observations { times: &[UNTIL], samples: &samples, watches };
        let simulation =
            Simulation::new(network, &network.initial_counts(), observations).expect("small sums");
        simulation.run_on(kernel, &Batch::new(1, 0..runs)).total_events() as f64
    })
}

/// The worst case of a check along the path: never decided in advance, and never hit.
fn endless_watch(network: &Model) -> Watch {
    let form = network.labels().zip(1..).map(|(label, weight)| (Quantity::Firings(label.to_owned()), weight));
    let condition = Condition::Within(Value::Sum(form.collect()), Interval { low: 1e15, high: 2e15 });
    Watch::FirstHit { condition, from: 0.0 }
}

fn main() -> Result<(), Box<dyn Error>> {
    let reference = std::env::var_os("CRNBENCH_REFERENCE").ok_or("set CRNBENCH_REFERENCE")?;
    let package = PathBuf::from(reference).join("icse22/package");
    let kernels = Kernel::available().collect_vec();
    let fastest = kernels[kernels.len() - 1];
    let names = kernels.iter().map(|kernel| format!("{kernel:?}")).join(" | ");
    println!("| Workload | Reactions | Events per run | rebop | {names} | 100 runs | With a check |");
    for (folder, input) in WORKLOADS {
        let network = load(&package, folder, input)?;
        let (reactions, watch) = (network.reactions().len(), [endless_watch(&network)]);
        let events = ours(&network, fastest, 1024, &[])() / 1024.0;
        let runs = (2e6 / events).clamp(128.0, 2048.0) as usize;
        let few = (4e6 / events / reactions as f64).ceil() as u64;
        // On E. coli the dense mode takes five seconds a run, 60 times as long as the sparse one.
        let dense: Contender = if reactions < 400 { rebop(&network, false, few) } else { Box::new(|| 0.0) };
        let mut contenders = vec![dense, rebop(&network, true, few)];
        contenders.extend(kernels.iter().map(|kernel| ours(&network, *kernel, runs, &[])));
        contenders.extend([ours(&network, fastest, 100, &[]), ours(&network, fastest, runs, &watch)]);
        let times = race(contenders);
        let peer = times[0].min(times[1]);
        let cells = times[2..].iter().map(|time| format!("{time:.1} ({:.1}x)", peer / time)).join(" | ");
        println!("| {folder} | {reactions} | {events:.0} | {peer:.0} | {cells} |");
    }
    Ok(())
}
