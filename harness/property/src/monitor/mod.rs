//! A property bound to its input: what to record of each run, and the verdict from those records.

mod lowering;
mod watched;

use std::cell::OnceCell;

use crnbench_network::{Model, Quantity};
use itertools::Itertools;

use crate::average::{ROUNDING, shortest_decimal};
use crate::moments::Support;
use crate::trace::Path;
use crate::{
    Atom, Exposure, Formula, Interval, Property, Statistic, Term, Trace, Truth, Undefined, Watch, Which,
    Window,
};
use lowering::Watchable;
use watched::Watched;

/// What was recorded of numbered runs, read at one evaluation time.
pub trait Recording {
    fn evaluation_time(&self) -> f64;
    /// The time up to which the run is known. It is infinite unless the run diverged.
    fn known_until(&self, run: usize, which: Which) -> f64;
    /// The value of [`Monitor::samples`]`[sample]`. It is asked for only if the run is known by then.
    fn sample(&self, run: usize, sample: usize) -> f64;
    /// The first time at which [`Monitor::watches`]`[watch]` holds, or infinity if it never does.
    fn first_hit(&self, run: usize, watch: usize) -> f64;
    /// The verdict of the automaton [`Monitor::watches`]`[watch]`, or `None` if it was not recorded.
    fn verdict(&self, _run: usize, _watch: usize) -> Option<Truth> {
        None
    }
    /// The integral of [`Monitor::exposures`]`[exposure]`, up to the evaluation
    /// time or an earlier one of [`Monitor::window_ends`]. It is asked for only if the run is known by then, and is
    /// `None` if it was not recorded.
    fn exposure(&self, _run: usize, _exposure: usize, _until: f64) -> Option<f64> {
        None
    }
    /// The whole run over the property's quantities, then its follow-up if there is one.
    fn traces(&self, run: usize) -> Result<Vec<Trace>, Undefined>;
}

#[derive(Clone, Debug)]
pub(crate) enum Datum {
    Sample(usize),
    Watched(Watched),
    /// A path operator, first time or average that no watch or exposure can answer.
    Traced(Atom),
    /// The average of a linear term, which is given again with an exposure for each count.
    Average(Window, Box<Term<Atom>>, Term<usize>),
    Fraction(Box<Formula<Self>>),
    Statistic(Statistic, Support, Box<Term<Self>>),
    /// A rate constant, from the sample of a counter and an exposure.
    Rate(usize, usize),
}

impl Datum {
    fn is_traced(&self) -> bool {
        match self {
            Self::Traced(_) => true,
            Self::Fraction(formula) => formula.has_leaf(Self::is_traced),
            Self::Statistic(.., term) => term.has_leaf(Self::is_traced),
            Self::Sample(_) | Self::Watched(_) | Self::Average(..) | Self::Rate(..) => false,
        }
    }
}

/// A property with its initial counts filled in, and its path operators turned into watches where possible.
#[derive(Clone, Debug)]
pub struct Monitor {
    pub(crate) formula: Formula<Datum>,
    samples: Vec<(Which, Quantity)>,
    watches: Vec<(Which, Watch)>,
    exposures: Vec<(Which, Exposure)>,
    window_ends: Vec<f64>,
    averages_from: Option<f64>,
    is_traced: bool,
    is_linear: bool,
}

/// What a monitor read of the last run, and its verdict. Most runs of a test end alike, and comparing what was read is
/// much quicker than evaluating the formula.
#[derive(Default)]
pub struct LastRun<'a> {
    /// Each sample and watch that the formula reads, with its value. They are listed on the first run.
    values: Option<Vec<(&'a Datum, Interval)>>,
    truth: Option<Truth>,
}

impl Monitor {
    /// `initial` gives the initial count of a species. All amounts are taken to be whole.
    pub fn new(property: &Property, initial: impl Fn(Which, &str) -> f64) -> Self {
        Self::lower(property, &initial, Watchable::Amounts(&vec![true; property.quantities.len()]))
    }

    /// Does as [`Self::new`] for the amounts of this network, which need not be whole. If the property reads one that
    /// changes between events, it does as [`Self::by_traces`].
    pub fn for_network(property: &Property, network: &Model, initial: impl Fn(Which, &str) -> f64) -> Self {
        let species = property.quantities.iter().map(|quantity| match quantity {
            Quantity::Species(name) => network.find_species(name),
            Quantity::Firings(_) => None,
        });
        let are_whole =
            species.clone().map(|id| id.is_none_or(|id| network.whole_sum(id).is_some())).collect_vec();
        let moves = species.flatten().any(|id| network.moves_with_time(&network.amount_of(id)));
        Self::lower(
            property,
            &initial,
            if moves { Watchable::Nothing } else { Watchable::Amounts(&are_whole) },
        )
    }

    /// A monitor that needs only traces. A pair of traces is known
    /// only until either run diverges, so this may leave unknown what a watch on the other run decides.
    pub fn by_traces(property: &Property, initial: impl Fn(Which, &str) -> f64) -> Self {
        Self::lower(property, &initial, Watchable::Nothing)
    }

    /// The quantities to record at each evaluation time.
    pub fn samples(&self) -> &[(Which, Quantity)] {
        &self.samples
    }

    pub fn watches(&self) -> &[(Which, Watch)] {
        &self.watches
    }

    /// Lists of molecules, whose chances to meet are to be recorded. For a list of one, that is its integral over time.
    pub fn exposures(&self) -> &[(Which, Exposure)] {
        &self.exposures
    }

    /// The times at which exposures are to be recorded besides the evaluation times.
    pub fn window_ends(&self) -> &[f64] {
        &self.window_ends
    }

    /// A property holds, like `G`, until the windows of its averages have opened.
    #[inline]
    pub(crate) fn is_vacuous_at(&self, time: f64) -> bool {
        self.averages_from.is_some_and(|opens| time < opens)
    }

    /// Whether it needs every state of every run, which is many times slower.
    pub fn is_traced(&self) -> bool {
        self.is_traced
    }

    /// Whether each path operator is a single `G`, `F` or `U` of linear conditions on whole counts, and no trace is needed.
    pub fn is_linear(&self) -> bool {
        self.is_linear && !self.is_traced
    }

    /// The verdict on one run. It is unknown only if the run diverged before the property was decided.
    pub fn on_run(&self, recording: &impl Recording, run: usize) -> Result<Truth, Undefined> {
        self.on_next_run(recording, run, &mut LastRun::default())
    }

    /// Does as [`Self::on_run`], and is quicker if the run was recorded as the last one was.
    pub fn on_next_run<'a>(
        &'a self,
        recording: &impl Recording,
        run: usize,
        last: &mut LastRun<'a>,
    ) -> Result<Truth, Undefined> {
        if self.is_vacuous_at(recording.evaluation_time()) {
            return Ok(Truth::True);
        }
        self.truth(&self.formula, recording, run, last)
    }

    pub(crate) fn truth<'a>(
        &self,
        formula: &'a Formula<Datum>,
        recording: &impl Recording,
        run: usize,
        last: &mut LastRun<'a>,
    ) -> Result<Truth, Undefined> {
        let traces = OnceCell::new();
        let read = |datum: &Datum| self.read(datum, recording, run, &traces);
        if self.is_traced || self.averages_from.is_some() {
            return formula.truth(&read);
        }
        let list = || {
            let mut values = Vec::new();
            let mut is_listed = vec![false; self.samples.len()];
            formula.visit(&mut |datum| {
                if !matches!(datum, Datum::Sample(at) if std::mem::replace(&mut is_listed[*at], true)) {
                    values.push((datum, Interval::ANY));
                }
            });
            values
        };
        for (datum, value) in last.values.get_or_insert_with(list) {
            // NaN differs from every value, so a run that needs its trace is always evaluated.
            let new = self.recorded(datum, recording, run).unwrap_or(f64::NAN.into());
            if new != *value {
                (*value, last.truth) = (new, None);
            }
        }
        let quick = || formula.holds(&|datum| self.point(datum, recording, run)).map(Truth::from);
        let truth = last.truth.or_else(quick).map_or_else(|| formula.truth(&read), Ok)?;
        last.truth = Some(truth);
        Ok(truth)
    }

    pub(crate) fn read(
        &self,
        datum: &Datum,
        recording: &impl Recording,
        run: usize,
        traces: &OnceCell<Result<Vec<Trace>, Undefined>>,
    ) -> Result<Interval, Undefined> {
        let now = recording.evaluation_time();
        let path = || match traces.get_or_init(|| recording.traces(run)) {
            Ok(traces) => Ok(Path::new(traces, now)),
            Err(error) => Err(*error),
        };
        let traced = |atom: Option<&Atom>| match atom {
            Some(Atom::FirstTime(formula)) => path()?.first_time(formula),
            Some(Atom::Path(temporal)) => Ok(path()?.truth_at(temporal, 0)?.into()),
            Some(Atom::Average(window, term)) => path()?.average(*window, term),
            _ => Ok(Interval::ANY),
        };
        match datum {
            Datum::Traced(atom) => traced(Some(atom)),
            Datum::Watched(watched) => {
                self.watched(watched, recording, run).map_or_else(|| traced(watched.atom.as_deref()), Ok)
            }
            Datum::Average(window, term, linear) => match window.cut(now) {
                // The difference of two integrals would lose too many digits in a very short window.
                Some(cut) if cut.to - cut.from > 1e-4 * cut.to => self.average(cut, linear, recording, run),
                _ => path()?.average(*window, term),
            },
            _ => self.recorded(datum, recording, run).filter(|it| !it.low.is_nan()).ok_or(Undefined::Rule),
        }
    }

    /// The average of a term whose leaves are exposures of single counts.
    fn average(
        &self,
        Window { from, to }: Window,
        linear: &Term<usize>,
        recording: &impl Recording,
        run: usize,
    ) -> Result<Interval, Undefined> {
        let of_count = |exposure: usize| {
            (to < recording.known_until(run, self.exposures[exposure].0)).then_some(())?;
            let before = if from > 0.0 { recording.exposure(run, exposure, from)? } else { 0.0 };
            let all = recording.exposure(run, exposure, to)?;
            let error = ROUNDING * all.abs().max(before.abs());
            Some(Interval {
                low: (all - before - error) / (to - from),
                high: (all - before + error) / (to - from),
            })
        };
        let bounds = linear.bounds(&|exposure| Ok(of_count(*exposure).unwrap_or(Interval::ANY)))?;
        Ok(if (bounds.high - bounds.low).is_finite() {
            shortest_decimal(bounds).into()
        } else {
            Interval::ANY
        })
    }

    /// The value of a sample or a watch in one run, if it is known exactly.
    #[inline(always)]
    pub(crate) fn point(&self, datum: &Datum, recording: &impl Recording, run: usize) -> Option<f64> {
        self.recorded(datum, recording, run)?.point()
    }

    /// The value of a sample or a watch in one run, unless that needs its trace. It is inlined, since it is called for
    /// every run of every test.
    #[inline(always)]
    fn recorded(&self, datum: &Datum, recording: &impl Recording, run: usize) -> Option<Interval> {
        let now = recording.evaluation_time();
        match datum {
            Datum::Sample(sample) if now < recording.known_until(run, self.samples[*sample].0) => {
                Some(recording.sample(run, *sample).into())
            }
            Datum::Watched(watched) => self.watched(watched, recording, run),
            _ => Some(Interval::ANY),
        }
    }
}
