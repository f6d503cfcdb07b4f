//! Decides on small intended inputs whether a network is functionally wrong, as `docs/faults.md` defines it.

use crnbench_exact::{Error, StateLimit, StateSpace, WorkLimit};
use crnbench_network::Network;
use crnbench_property::{Interval, Truth, Vacuity};
use crnbench_suite::{Demand, Evidence, Input, Reference, Scope};
use itertools::Itertools;

use crate::molecular_checking;

/// After this many inputs on which a network runs out of states, larger ones are not tried.
const PATIENCE: usize = 4;

/// Budgets, none of which is a time.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// For each test, how many of the smallest intended inputs that its guard admits.
    pub inputs: usize,
    /// Of the reference on one input. Another network may have four times what the reference has, and 1,000 more.
    pub states: usize,
    /// Of one network over all inputs.
    pub total_states: usize,
    /// Numerical operations for one probability.
    pub work: u64,
}

impl Limits {
    pub const TECHNIQUE: Self = Self { inputs: 50, states: 20_000, total_states: 100_000, work: 20_000_000 };
    /// No other limits may be larger, since witnesses are checked within these.
    pub const THOROUGH: Self = Self { inputs: 100, states: 50_000, total_states: 500_000, work: 20_000_000 };

    /// The most states of any network on one input.
    pub const fn most_states(self) -> usize {
        allowance(self.states)
    }
}

const fn allowance(reference_states: usize) -> usize {
    4 * reference_states + 1000
}

/// What answers questions about a state space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Engine {
    Exact,
    /// It finds firing sequences, and no probabilities.
    Tube,
}

/// [`search`] on one state space.
pub(crate) type Search<'a> = Box<dyn Fn(&Demand) -> Option<(Truth, Option<Vec<String>>)> + 'a>;

impl Engine {
    fn search(self, space: &StateSpace) -> Search<'_> {
        match self {
            Self::Exact => Box::new(|demand| search(space, demand)),
            Self::Tube => molecular_checking::search(space),
        }
    }

    fn reads(self, reference: &Reference, demand: &Demand) -> bool {
        demand.is_about_one_run()
            && is_readable(&reference.network, demand)
            && !matches!(
                demand.test.property.vacuity(reference.until, None, &|_, _| None),
                Some(Vacuity::LateWindow(_))
            )
            && (self == Self::Exact || demand.condition().is_some())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Conclusion {
    Wrong(Evidence),
    /// Every test of one run's outputs holds on every intended input.
    Verified,
    /// Nothing is wrong within a bound that leaves some intended inputs or some such tests out.
    NothingFound,
    /// Nothing wrong was found, and some small input was not decided.
    RanOut,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub conclusion: Conclusion,
    /// The inputs on which the network is known to be right, smallest first.
    pub decided: Vec<Input>,
    /// How many states of the network were explored.
    pub states: usize,
    /// The tests of outputs that no conclusion covers, because the engine cannot read them.
    pub unread: Vec<String>,
}

/// What the reference does under one demand on one input.
struct Baseline {
    demand: usize,
    /// Whether no state of it breaks the demand's condition; false if the demand has none.
    safe: Truth,
    holds: Interval,
}

/// An input on which all the reference's states are known.
struct Instance {
    input: Input,
    states: usize,
    baselines: Vec<Baseline>,
}

pub struct Checker<'a> {
    reference: &'a Reference,
    limits: Limits,
    engine: Engine,
    demands: Vec<Demand>,
    unread: Vec<String>,
    instances: Vec<Instance>,
    /// No small input had to be left out.
    complete: bool,
    /// The small inputs are all the intended ones, and every test of one run's outputs is read.
    exhaustive: bool,
}

impl<'a> Checker<'a> {
    /// Finds the small inputs and studies the reference on them.
    pub fn new(reference: &'a Reference, limits: Limits) -> Self {
        Self::with(Engine::Exact, reference, limits)
    }

    pub(crate) fn with(engine: Engine, reference: &'a Reference, limits: Limits) -> Self {
        let network = &reference.network;
        let (demands, unread): (Vec<_>, Vec<_>) =
            reference.demands().into_iter().partition(|it| engine.reads(reference, it));
        let mut exhaustive = !unread.iter().any(Demand::is_about_one_run);
        let unread = unread.iter().map(|demand| demand.test.id.clone()).collect();
        let (mut complete, mut wanted) = (true, Vec::new());
        for (number, demand) in demands.iter().enumerate() {
            let (mut inputs, finished) = reference.domain.smallest(network, &demand.guard, limits.inputs + 1);
            complete &= finished || inputs.len() == limits.inputs;
            exhaustive &= finished && inputs.len() <= limits.inputs;
            inputs.truncate(limits.inputs);
            wanted.extend(inputs.into_iter().map(|input| (input, number)));
        }
        wanted.sort_by_cached_key(|(input, _)| {
            let counts = input.0.iter().map(|(_, count)| u128::from(count.get())).collect_vec();
            (counts.iter().sum::<u128>(), counts)
        });
        let mut checker =
            Self { reference, limits, engine, demands, unread, instances: Vec::new(), complete, exhaustive };
        let (mut spent, mut given_up) = (0, vec![false; checker.demands.len()]);
        for group in wanted.chunk_by(|a, b| a.0 == b.0) {
            if group.iter().all(|(_, demand)| given_up[*demand]) {
                continue;
            }
            let input = group[0].0.clone();
            let space =
                explore(network, &input, limits.states.min(limits.total_states.saturating_sub(spent)));
            spent += space.states().len();
            if space.limit().is_some() {
                group.iter().for_each(|(_, demand)| given_up[*demand] = true);
                checker.complete = false;
                continue;
            }
            let search = engine.search(&space);
            let baseline = |demand: usize| {
                let it = &checker.demands[demand];
                let safe = search(it).map_or(Truth::False, |(truth, _)| truth);
                Baseline { demand, safe, holds: checker.holds(&space, it) }
            };
            // Whichever test asked for the input, it is right only if all that apply to it hold.
            let applying = checker.demands.iter().positions(|it| it.applies(network, [&input; 2]));
            let baselines = applying.map(baseline).collect();
            checker.instances.push(Instance { input, states: space.states().len(), baselines });
        }
        checker
    }

    /// The small inputs on which the reference's state space is complete, smallest first.
    pub fn inputs(&self) -> impl Iterator<Item = &Input> {
        self.instances.iter().map(|instance| &instance.input)
    }

    /// On how many small inputs the reference ends right by its tests `FG(p)`, whatever the order of firings; or a
    /// test and an input on which it need not.
    pub fn stability(&self) -> Result<usize, (&str, &Input)> {
        let mut verified = 0;
        for Instance { input, baselines, .. } in &self.instances {
            let is_final =
                |it: &&Baseline| matches!(self.demands[it.demand].condition(), Some((Scope::Bottom, _)));
            let finals = baselines.iter().filter(is_final).collect_vec();
            if let Some(broken) = finals.iter().find(|it| it.safe == Truth::False) {
                return Err((&self.demands[broken.demand].test.id, input));
            }
            verified += usize::from(!finals.is_empty() && finals.iter().all(|it| it.safe == Truth::True));
        }
        Ok(verified)
    }

    /// Firing sequences are tried on all inputs before any probability, being cheaper and easier to read.
    pub fn check(&self, network: &Network) -> Answer {
        let (mut states, mut misses, mut explored) = (0, 0, Vec::new());
        let wrong = |evidence, states| Answer {
            conclusion: Conclusion::Wrong(evidence),
            decided: Vec::new(),
            states,
            unread: self.unread.clone(),
        };
        for instance in &self.instances {
            if misses == PATIENCE || states >= self.limits.total_states {
                break;
            }
            let limit = allowance(instance.states).min(self.limits.total_states - states);
            let (space, mut known) = (explore(network, &instance.input, limit), true);
            states += space.states().len();
            misses += usize::from(space.limit().is_some());
            let search = self.engine.search(&space);
            for baseline in instance.baselines.iter().filter(|it| it.safe != Truth::False) {
                let demand = &self.demands[baseline.demand];
                match search(demand) {
                    Some((Truth::True, _)) => {}
                    Some((Truth::False, Some(firings))) if baseline.safe == Truth::True => {
                        let (test, input) = (demand.test.id.clone(), instance.input.clone());
                        return wrong(Evidence::WrongOutput { test, input, firings }, states);
                    }
                    _ => known = false,
                }
            }
            drop(search);
            explored.push((instance, space, known));
        }
        let mut decided = Vec::new();
        for (instance, space, mut known) in explored {
            for baseline in &instance.baselines {
                if self.engine == Engine::Tube {
                    // Where the reference can go wrong too, only probabilities could tell the two apart.
                    known &= baseline.safe == Truth::True;
                    continue;
                }
                let demand = &self.demands[baseline.demand];
                let holds = self.holds(&space, demand);
                match demand.is_broken(holds, baseline.holds) {
                    Truth::False => {}
                    Truth::Unknown => known = false,
                    Truth::True => {
                        let evidence = Evidence::Probability {
                            test: demand.test.id.clone(),
                            input: instance.input.clone(),
                            faulty: outward(holds),
                            reference: outward(baseline.holds),
                            states: space.states().len(),
                        };
                        return wrong(evidence, states);
                    }
                }
            }
            decided.extend(known.then(|| instance.input.clone()));
        }
        let all_decided = self.complete && !decided.is_empty() && decided.len() == self.instances.len();
        Answer {
            conclusion: match (all_decided, self.exhaustive) {
                (true, true) => Conclusion::Verified,
                (true, false) => Conclusion::NothingFound,
                (false, _) => Conclusion::RanOut,
            },
            decided,
            states,
            unread: self.unread.clone(),
        }
    }

    fn holds(&self, space: &StateSpace, demand: &Demand) -> Interval {
        let work = WorkLimit::new(self.limits.work).unwrap_or(WorkLimit::DEFAULT);
        (self.engine == Engine::Exact)
            .then(|| space.probability(&demand.test.property, self.reference.until, work).ok())
            .flatten()
            .map_or(Interval { low: 0.0, high: 1.0 }, |it| Interval { low: it.lower, high: it.upper })
    }
}

/// Explores at least the initial state.
pub fn explore(network: &Network, input: &Input, states: usize) -> StateSpace {
    let limit = StateLimit::new(states.max(1)).unwrap_or(StateLimit::MAX);
    StateSpace::explore(network, &input.state(network), limit)
}

/// Whether the exact engine knows all the operators of a test.
fn is_readable(network: &Network, demand: &Demand) -> bool {
    let answer =
        explore(network, &Input::default(), 1).probability(&demand.test.property, 0.0, WorkLimit::DEFAULT);
    !matches!(answer, Err(Error::Unsupported(_)))
}

/// Whether the demand's condition holds wherever it must, and a way to a state where it does not.
fn search(space: &StateSpace, demand: &Demand) -> Option<(Truth, Option<Vec<String>>)> {
    let verdict = match demand.condition()? {
        (Scope::Reachable, condition) => space.always(&condition),
        (Scope::Bottom, condition) => space.stabilizes(&condition),
    };
    Some(verdict.map_or((Truth::Unknown, None), |it| (it.truth, it.witness)))
}

/// To four places, so that a witness is short and the same under any order of reactions.
fn outward(bounds: Interval) -> [f64; 2] {
    [(bounds.low * 1e4).floor() / 1e4, (bounds.high * 1e4).ceil() / 1e4]
}
