//! One run of a reference, to show what it does.

use anyhow::{Context, Result};
use crnbench_corpus::Reference;
use crnbench_network::Input;
use crnbench_simulate::{Batch, Log, Logger};
use itertools::Itertools;

const STEPS: u32 = 100;
const SPECIES: usize = 7;
const INPUTS: usize = 16;
const MAX_EVENTS: u64 = 5_000_000;

pub struct SampleRun {
    pub input: Input,
    /// The times are evenly spaced, up to a little after the last event.
    pub times: Vec<f64>,
    /// The counts of the outputs, then of the inputs and other species that change, up to seven in all.
    pub counts: Vec<(String, Vec<i64>)>,
}

impl SampleRun {
    /// Makes a run on some of the frames' inputs, and takes the one in which the most reactions fire, most often.
    pub fn of(reference: &Reference, seed: u64) -> Result<Self> {
        let (network, inputs) = (&reference.network.mass_action()?, reference.inputs(seed)?);
        let batch = Batch { max_events: MAX_EVENTS, ..Batch::new(seed, 0..1) };
        let run = |input: &Input| {
            (input.clone(), Logger::new(network, &input.state(network), reference.until).log(&batch, 0))
        };
        let runs = inputs.iter().step_by(inputs.len().div_ceil(INPUTS).max(1)).map(run);
        let activity = |(_, log): &(_, Log)| {
            (log.firings.iter().unique_by(|(_, reaction)| *reaction).count(), log.firings.len())
        };
        let (input, log) = runs.max_by_key(activity).context("there is no frame")?;
        let start = input.state(network);
        let end = log
            .firings
            .last()
            .map_or(reference.until, |(time, _)| 1.1 * time)
            .min(reference.until)
            .min(log.known_until);
        // Four digits keep the records short.
        let time = |step| format!("{:.3e}", end * f64::from(step) / f64::from(STEPS)).parse();
        let times: Vec<f64> = (0..=STEPS).map(time).try_collect()?;

        let changes = network.reactions().map(|it| network.net_change(it)).collect_vec();
        let mut state = start.iter().map(|count| count.get().cast_signed()).collect_vec();
        let mut firings = log.firings.into_iter().peekable();
        let mut advance = |now: &f64| {
            while let Some((_, reaction)) = firings.next_if(|(time, _)| time <= now) {
                changes[reaction].iter().for_each(|(id, by)| state[id.index()] += by);
            }
            state.clone()
        };
        let states = times.iter().map(&mut advance).collect_vec();

        let course = |id: crnbench_network::SpeciesId| states.iter().map(move |state| state[id.index()]);
        let changing = (input.0.iter().filter_map(|(name, _)| network.find_species(name)))
            .chain(network.species_ids())
            .filter(|id| !course(*id).all_equal());
        let shown = reference.outputs.iter().filter_map(|name| network.find_species(name)).chain(changing);
        let counts = shown
            .unique()
            .take(SPECIES)
            .map(|id| (network.name(id).to_owned(), course(id).collect()))
            .collect();
        Ok(Self { input, times, counts })
    }
}
