//! One run of a reference, to show what it does.

use anyhow::{Context, Result, ensure};
use crnbench_corpus::Reference;
use crnbench_network::{Input, Quantity, SpeciesId};
use crnbench_simulate::{Batch, Log, Logger, Observations, Simulation};
use itertools::Itertools;

const STEPS: u32 = 100;
const MAX_SPECIES: usize = 1_000;
const INPUTS: usize = 16;
const MAX_EVENTS: u64 = 5_000_000;

pub struct SampleRun {
    pub input: Input,
    /// The times are evenly spaced, up to a little after the last event.
    pub times: Vec<f64>,
    /// The amounts of the outputs, then of the inputs and other species that change, and then of the rest, up to
    /// 1,000 in all.
    pub counts: Vec<(String, Vec<f64>)>,
}

impl SampleRun {
    /// Makes a run on some of the frames' inputs, and takes the one in which the most reactions fire, most often.
    pub fn of(reference: &Reference, seed: u64) -> Result<Self> {
        let (network, inputs) = (&reference.network, reference.inputs(seed)?);
        let batch = Batch { max_events: MAX_EVENTS, ..Batch::new(seed, 0..1) };
        let run = |input: &Input| {
            (input.clone(), Logger::new(network, &input.state(network), reference.until).log(&batch, 0))
        };
        let runs = inputs.iter().step_by(inputs.len().div_ceil(INPUTS).max(1)).map(run);
        let activity = |(_, log): &(_, Log)| {
            (log.firings.iter().unique_by(|(_, reaction)| *reaction).count(), log.firings.len())
        };
        let (input, log) = runs.max_by_key(activity).context("there is no frame")?;
        let end = log
            .firings
            .last()
            // Only a Markov chain is at rest after its last firing.
            .filter(|_| network.is_markov_chain())
            .map_or(reference.until, |(time, _)| 1.1 * time)
            .min(reference.until)
            .min(log.known_until);
        // Four digits keep the records short.
        let time = |step| format!("{:.3e}", end * f64::from(step) / f64::from(STEPS)).parse();
        let mut times: Vec<f64> = (0..=STEPS).map(time).try_collect()?;

        // A run is the same whatever is recorded of it.
        let samples = network.species_names().map(|name| Quantity::Species(name.to_owned())).collect_vec();
        let observations = Observations { times: &times, samples: &samples, watches: &[] };
        let run = Simulation::new(network, &input.state(network), observations)?.run(&batch);
        times.retain(|time| *time < run.known_until(0));
        ensure!(!times.is_empty(), "the reference cannot start a run on {input}");
        let amount = |id: SpeciesId, step| {
            let amount: f64 = run.samples(0, step)[id.index()];
            if amount.fract() == 0.0 { amount } else { format!("{amount:.3e}").parse().unwrap_or(amount) }
        };
        let course = |id| (0..times.len()).map(move |step| amount(id, step));
        let changing = (input.0.iter().filter_map(|(name, _)| network.find_species(name)))
            .chain(network.species_ids())
            .filter(|id| !course(*id).all_equal());
        let shown = reference
            .outputs
            .iter()
            .filter_map(|name| network.find_species(name))
            .chain(changing)
            .chain(network.species_ids());
        let counts = shown
            .filter(|id| course(*id).all(f64::is_finite))
            .unique()
            .take(MAX_SPECIES)
            .map(|id| (network.name(id).to_owned(), course(id).collect()))
            .collect();
        Ok(Self { input, times, counts })
    }
}
