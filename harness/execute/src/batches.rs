//! Shared batches of runs, and the view of them that one test's monitor reads.

use std::cell::{Cell, OnceCell};

use crnbench_corpus::Case;
use crnbench_network::{Count, Model, Quantity};
use crnbench_property::{Exposure, Monitor, Property, Recording, Trace, Truth, Undefined, Watch, Which};
use crnbench_simulate::{Batch, Observations, Runs, Simulation, SimulationError};
use indexmap::IndexSet;
use itertools::Itertools;

/// A batch of runs, with all that the tests on one input need recorded of them.
pub(crate) struct BatchRequest {
    pub(crate) state: Vec<Count>,
    pub(crate) batch: Batch,
    samples: IndexSet<Quantity>,
    exposures: IndexSet<Exposure>,
    /// The runs are also sampled at these times, which are in increasing order.
    window_ends: Vec<f64>,
    watches: IndexSet<Watch>,
    /// If it is finite, the runs end here in place of the last evaluation time.
    stop: f64,
}

impl BatchRequest {
    pub(crate) fn new(state: Vec<Count>, batch: Batch, stop: f64) -> Self {
        let (samples, exposures) = (IndexSet::new(), IndexSet::new());
        Self { state, batch, samples, exposures, window_ends: Vec::new(), watches: IndexSet::new(), stop }
    }

    pub(crate) fn values_per_run(&self, times: usize) -> usize {
        let times = times + self.window_ends.len();
        // A verdict takes one byte.
        let automata = self.watches.iter().filter(|watch| matches!(watch, Watch::Verdicts(_))).count();
        2 + times * (self.samples.len() + self.exposures.len()) + self.watches.len() + times * automata / 8
    }

    pub(crate) fn simulate(&self, network: &Model, times: &[f64]) -> Result<Runs, SimulationError> {
        let samples: Vec<_> = self.samples.iter().cloned().collect();
        let exposures: Vec<_> = self.exposures.iter().cloned().collect();
        let watches: Vec<_> = self.watches.iter().cloned().collect();
        let times = self.cut(times);
        let ends = &self.window_ends[..self.ends_before(times[times.len() - 1])];
        let times = times.iter().merge(ends).copied().collect_vec();
        let observations = Observations { times: &times, samples: &samples, watches: &watches };
        Ok(Simulation::with_exposures(network, &self.state, observations, &exposures)?.run(&self.batch))
    }

    fn ends_before(&self, time: f64) -> usize {
        self.window_ends.partition_point(|end| *end < time)
    }

    /// The times at which a case on these runs is judged.
    pub(crate) fn cut(&self, times: &[f64]) -> Vec<f64> {
        times.iter().map(|time| Case::judged_at(self.stop, *time, times[times.len() - 1])).collect()
    }
}

/// A monitor, and where its samples and watches are in the batches of its source and follow-up.
pub(crate) struct MonitorSlots {
    pub(crate) monitor: Monitor,
    pub(crate) requests: Vec<usize>,
    samples: Vec<(usize, usize)>,
    watches: Vec<(usize, usize)>,
    exposures: Vec<(usize, usize)>,
}

impl MonitorSlots {
    /// Adds the monitor's needs to the requests whose numbers are `own`.
    pub(crate) fn new(monitor: Monitor, own: Vec<usize>, requests: &mut [BatchRequest]) -> Self {
        let (mut samples, mut watches, mut exposures) = (Vec::new(), Vec::new(), Vec::new());
        for (which, quantity) in monitor.samples() {
            let side = *which as usize;
            samples.push((side, requests[own[side]].samples.insert_full(quantity.clone()).0));
        }
        for (which, watch) in monitor.watches() {
            let side = *which as usize;
            watches.push((side, requests[own[side]].watches.insert_full(watch.clone()).0));
        }
        for (which, molecules) in monitor.exposures() {
            let (side, request) = (*which as usize, &mut requests[own[*which as usize]]);
            exposures.push((side, request.exposures.insert_full(molecules.clone()).0));
            request.window_ends.extend(monitor.window_ends());
            request.window_ends.sort_by(f64::total_cmp);
            request.window_ends.dedup();
        }
        Self { monitor, requests: own, samples, watches, exposures }
    }
}

/// The runs that one test's monitor reads, at one evaluation time.
pub(crate) struct RecordedRuns<'a> {
    pub(crate) network: &'a Model,
    pub(crate) property: &'a Property,
    pub(crate) slots: &'a MonitorSlots,
    /// The batch of the source, then that of any follow-up.
    pub(crate) sides: Vec<(&'a BatchRequest, &'a Runs)>,
    pub(crate) times: &'a [f64],
    pub(crate) time: usize,
    /// The time with that index, or the case's stop in its place.
    pub(crate) now: f64,
    /// Runs are made again for the few properties that need all their states.
    pub(crate) tracers: OnceCell<Result<Vec<Simulation>, SimulationError>>,
    /// When the runs that were last traced had their last event. It is infinite if one diverged.
    pub(crate) at_rest: Cell<f64>,
}

impl RecordedRuns<'_> {
    /// The index of the evaluation time among the times at which a batch was sampled.
    #[inline]
    fn time_in(&self, request: &BatchRequest) -> usize {
        self.time
            + if request.window_ends.is_empty() { 0 } else { request.ends_before(self.evaluation_time()) }
    }
}

impl Recording for RecordedRuns<'_> {
    fn evaluation_time(&self) -> f64 {
        self.now
    }

    /// Nothing is known of a run that was never made because its input was given up.
    #[inline]
    fn known_until(&self, run: usize, which: Which) -> f64 {
        let (_, runs) = self.sides[which as usize];
        if run < runs.len() { runs.known_until(run) } else { 0.0 }
    }

    #[inline]
    fn sample(&self, run: usize, sample: usize) -> f64 {
        let (side, slot) = self.slots.samples[sample];
        let (request, runs) = self.sides[side];
        runs.samples(run, self.time_in(request))[slot]
    }

    #[inline]
    fn first_hit(&self, run: usize, watch: usize) -> f64 {
        let (side, slot) = self.slots.watches[watch];
        let (_, runs) = self.sides[side];
        if run < runs.len() { runs.first_hit(run, slot) } else { f64::INFINITY }
    }

    fn verdict(&self, run: usize, watch: usize) -> Option<Truth> {
        let (side, slot) = self.slots.watches[watch];
        let (request, runs) = self.sides[side];
        (run < runs.len()).then(|| runs.verdict(run, self.time_in(request), slot))?
    }

    fn exposure(&self, run: usize, exposure: usize, until: f64) -> Option<f64> {
        let (side, slot) = self.slots.exposures[exposure];
        let (request, runs) = self.sides[side];
        // A stop moves no time before `until`, since that is at most the evaluation time.
        let earlier =
            self.times[..self.time].partition_point(|time| *time < until) + request.ends_before(until);
        Some(runs.samples(run, earlier)[request.samples.len() + slot])
    }

    fn traces(&self, run: usize) -> Result<Vec<Trace>, Undefined> {
        let observations = Observations {
            times: &self.sides[0].0.cut(self.times),
            samples: &self.property.quantities,
            watches: &[],
        };
        let compile =
            |(request, _): &(&BatchRequest, _)| Simulation::new(self.network, &request.state, observations);
        let tracers = self.tracers.get_or_init(|| self.sides.iter().map(compile).collect());
        let trace = |(tracer, (request, runs)): (&Simulation, &(&BatchRequest, &Runs))| {
            let max_events = if run < runs.len() { request.batch.max_events } else { 0 };
            tracer.trace(&Batch { max_events, ..request.batch.clone() }, run)
        };
        let tracers = tracers.as_ref().map_err(|_| Undefined::Overflow)?;
        let traces: Vec<_> = tracers.iter().zip(&self.sides).map(trace).collect::<Result<_, _>>()?;
        self.at_rest.set(traces.iter().map(Trace::at_rest).fold(0.0, f64::max));
        Ok(traces)
    }
}
