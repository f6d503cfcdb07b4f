//! Time per event on one thread, beside a peer, as CSV. `scripts/bench-speed.py` runs it and prints the ratios.
//!
//! The mass-action networks come from the ICSE 2022 package, under the folder in `CRNBENCH_REFERENCE`.

use std::error::Error;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::Instant;

use crnbench_base::{Source, files};
use crnbench_network::{Count, Model, Propensity, Quantity, text};
use crnbench_property::{LastRun, Monitor, Recording, Trace, Truth, Undefined, Vocabulary, Which};
use crnbench_simulate::{Batch, Kernel, Observations, Runs, Simulation};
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
fn race<const N: usize>(mut contenders: [Contender; N]) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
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
fn ours(network: &Model, kernel: Kernel, runs: usize) -> Contender<'_> {
    let samples = network.species_names().map(|name| Quantity::Species(name.to_owned())).collect_vec();
    Box::new(move || {
        let observations = Observations { times: &[UNTIL], samples: &samples, watches: &[] };
        let simulation =
            Simulation::new(network, &network.initial_counts(), observations).expect("small sums");
        simulation.run_on(kernel, &Batch::new(1, 0..runs)).total_events() as f64
    })
}

fn fastest() -> Kernel {
    Kernel::available().last().unwrap_or(Kernel::Portable)
}

/// The mean number of events in a run, and a number of runs that makes about two million.
fn size(network: &Model) -> (f64, usize) {
    let events = ours(network, fastest(), 128)() / 128.0;
    (events, (2e6 / events).clamp(128.0, 2048.0) as usize)
}

fn print(group: &str, workload: &str, network: &Model, ours: f64, peer: &str, peers: Option<f64>) {
    let peers = peers.map(|time| format!("{time:.2}")).unwrap_or_default();
    println!("{group},{workload},{},{ours:.2},{peer},{peers}", network.reactions().len());
}

fn mass_action(name: &str, network: &Model) {
    let (reactions, (events, runs)) = (network.reactions().len(), size(network));
    let few = (1e6 / events / reactions as f64).ceil() as u64;
    // On E. coli the dense mode takes five seconds a run, 60 times as long as the sparse one.
    let dense: Contender = if reactions < 400 { rebop(network, false, few) } else { Box::new(|| 0.0) };
    let [dense, sparse, many, hundred, portable] = race([
        dense,
        rebop(network, true, few),
        ours(network, fastest(), runs),
        ours(network, fastest(), 100),
        ours(network, Kernel::Portable, 100),
    ]);
    let peer = Some(dense.min(sparse));
    let group = match reactions {
        ..=4 => "mass-action-small",
        5..=100 => "mass-action",
        _ => "other",
    };
    print(group, name, network, many, "rebop", peer);
    print("other", &format!("{name} in 100 runs"), network, hundred, "rebop", peer);
    print("other", &format!("{name} in 100 runs on the portable path"), network, portable, "rebop", peer);
}

/// Each model with general laws, and what gives it a rule, a timed event and an event that a count triggers.
const GENERAL_LAWS: [(&str, [&str; 3]); 3] = [
    (
        "repressilator",
        [
            "@rule All = A + B + C\nA -> null [law = A / (1000 + All)]",
            "@event when time >= 50 then A = A + 100",
            "@event when A > 500 then A = 250",
        ],
    ),
    (
        "enzyme-cycle",
        [
            "@rule All = S + P\nS -> null [law = S / (1000 + All)]",
            "@event when time >= 50 then S = S + 100",
            "@event when P > 65 then P = 30",
        ],
    ),
    (
        "toggle",
        [
            "@rule All = A + B\nA -> null [law = A / (1000 + All)]",
            "@event when time >= 50 then A = 0, B = 0",
            "@event when A + B > 125 then A = floor(A / 2), B = floor(B / 2)",
        ],
    ),
];

fn general_laws(name: &str, additions: [&str; 3]) -> Result<(), Box<dyn Error>> {
    let plain =
        files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("benches/models/{name}.crn")))?;
    let with = |more: &str| text::parse(&Source::new(name, &format!("{}{more}", plain.text)));
    let models = [with("")?, with(additions[0])?, with(additions[1])?, with(additions[2])?];
    let runs = size(&models[0]).1;
    let times = race(models.each_ref().map(|model| ours(model, fastest(), runs)));
    // rebop takes formulas only through its Python package, so the script times it.
    print("general-laws", name, &models[0], times[0], "rebop", None);
    for (at, what) in (1..).zip(["a rule", "a timed event", "an event on counts"]) {
        let workload = format!("{name} with {what}");
        print("rules-and-events", &workload, &models[at], times[at], "the same without it", Some(times[0]));
    }
    Ok(())
}

/// The first is linear. A run can break it at any event and never does, so it is never left out.
const PROPERTIES: [(&str, &str); 7] = [
    ("", "G(X + Y <= 900)"),
    ("nonlinear-property", "G(X * Y <= 900)"),
    ("nested-property", "G(X > 0 -> F(Y > 0))"),
    ("nested-property", "G(X > 0 -> F<=5(Y > 0))"),
    ("other", "G(Y > 0 -> X / Y <= 900)"),
    ("other", "G((X * X - Y) % 1000 != 700)"),
    ("other", "G(Ratio + X / 2 <= 900.1)"),
];

/// The runs of a property that has no samples, and needs no trace.
struct Watched(Runs);

impl Recording for Watched {
    fn evaluation_time(&self) -> f64 {
        UNTIL
    }
    fn known_until(&self, run: usize, _: Which) -> f64 {
        self.0.known_until(run)
    }
    fn sample(&self, _: usize, _: usize) -> f64 {
        unreachable!("the property has no samples")
    }
    fn first_hit(&self, run: usize, watch: usize) -> f64 {
        self.0.first_hit(run, watch)
    }
    fn verdict(&self, run: usize, watch: usize) -> Option<Truth> {
        self.0.verdict(run, 0, watch)
    }
    fn traces(&self, _: usize) -> Result<Vec<Trace>, Undefined> {
        unreachable!("the property needs no trace")
    }
}

/// Includes compiling the property and the network, and the verdict on each run.
fn checked<'a>(network: &'a Model, text: &str, runs: usize) -> Contender<'a> {
    let property = Vocabulary::new(network).property(text).expect("a valid property");
    Box::new(move || {
        let monitor = Monitor::for_network(&property, network, |_, _| 0.0);
        let watches = monitor.watches().iter().map(|(_, watch)| watch.clone()).collect_vec();
        let observations = Observations { times: &[UNTIL], samples: &[], watches: &watches };
        let simulation =
            Simulation::new(network, &network.initial_counts(), observations).expect("small sums");
        let (watched, mut last) = (Watched(simulation.run(&Batch::new(1, 0..runs))), LastRun::default());
        black_box(
            (0..runs).filter(|run| monitor.on_next_run(&watched, *run, &mut last) == Ok(Truth::True)).count(),
        );
        watched.0.total_events() as f64
    })
}

/// A chain of this many reactions that starts empty, in which X and Y are often 0.
fn properties(reactions: usize) -> Result<(), Box<dyn Error>> {
    let between = (3..reactions).map(|at| format!("S{at}"));
    let species = ["X".to_owned()].into_iter().chain(between).chain(["Y", "null"].map(str::to_owned));
    let steps = species.tuple_windows().map(|(from, to)| format!("{from} -> {to} [k = 5]")).join("\n");
    let model = format!("null -> X [k = 10]\n{steps}\n@rule Ratio = X / (1 + Y)");
    let network = text::parse(&Source::new("chain", &model))?;
    let runs = size(&network).1;
    let times = race(PROPERTIES.map(|(_, text)| checked(&network, text, runs)));
    for ((group, text), time) in PROPERTIES.into_iter().zip(times).skip(1) {
        print(group, text, &network, time, "a linear property", Some(times[0]));
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let reference = std::env::var_os("CRNBENCH_REFERENCE").ok_or("set CRNBENCH_REFERENCE")?;
    let package = PathBuf::from(reference).join("icse22/package");
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let is_wanted = |name: &str| filter.as_ref().is_none_or(|part| name.contains(part));
    println!("group,workload,reactions,ours_ns,peer,peer_ns");
    for (folder, input) in WORKLOADS.into_iter().filter(|(folder, _)| is_wanted(folder)) {
        mass_action(folder, &load(&package, folder, input)?);
    }
    for (name, additions) in GENERAL_LAWS.into_iter().filter(|(name, _)| is_wanted(name)) {
        general_laws(name, additions)?;
    }
    if is_wanted("properties") {
        [3, 20].into_iter().try_for_each(properties)?;
    }
    Ok(())
}
