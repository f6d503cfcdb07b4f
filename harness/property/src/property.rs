//! Parsed guards and properties.

use crnbench_network::{Input, Model, Quantity};

use crate::{Formula, Interval, NamedLaw, Relation, Term, Truth, Undefined};

/// One of the two runs of a metamorphic test. Other tests have only a source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Which {
    Source,
    FollowUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Initial,
    Current,
}

/// A count such as `Y'[t]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    /// An index into the property's quantities.
    pub slot: usize,
    pub which: Which,
    pub moment: Moment,
    /// It is true only of an amount that a rule computes, or a level that changes.
    pub can_be_negative: bool,
}

impl Reading {
    /// Its values up to a given size.
    pub(crate) fn up_to(self, size: f64) -> Interval {
        Interval { low: if self.can_be_negative { -size } else { 0.0 }, high: size }
    }
}

/// The times that a path operator looks at, counted from when it is evaluated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    pub from: f64,
    pub to: f64,
}

impl Window {
    pub const WHOLE: Self = Self { from: 0.0, to: f64::INFINITY };
}

#[derive(Clone, Debug, PartialEq)]
pub enum Temporal {
    Always(Window, Formula<Atom>),
    Eventually(Window, Formula<Atom>),
    Until(Formula<Atom>, Window, Formula<Atom>),
    /// `FG`: on a run cut at the evaluation time, this is its operand in the last state.
    EventuallyAlways(Formula<Atom>),
    Next(Formula<Atom>),
}

impl Temporal {
    pub(crate) fn window(&self) -> Option<Window> {
        match *self {
            Self::Always(window, _) | Self::Eventually(window, _) | Self::Until(_, window, _) => Some(window),
            Self::EventuallyAlways(_) | Self::Next(_) => None,
        }
    }
}

/// A number that describes the distribution of a term over runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statistic {
    Median,
    Mean,
    Variance,
}

/// The leaves of a property.
#[derive(Clone, Debug, PartialEq)]
pub enum Atom {
    Count(Reading),
    Path(Box<Temporal>),
    /// When a formula first holds; infinite if it never does.
    FirstTime(Box<Formula<Atom>>),
    /// The average over time of a term of counts.
    Average(Window, Box<Term<Atom>>),
    /// The probability that a run satisfies a formula.
    Fraction(Box<Formula<Atom>>),
    Statistic(Statistic, Box<Term<Atom>>),
    /// The constant with which a reaction fires, if it is mass action in these reactants: its counter, then
    /// each reactant molecule. All are current counts of the source run.
    /// With a law, it is the factor by which the reaction fires more often than that says.
    Rate(Vec<Self>, Option<Box<NamedLaw>>),
}

impl Atom {
    /// Calls `see` on this atom and on all that it holds.
    pub(crate) fn descend<'a>(&'a self, see: &mut dyn FnMut(&'a Self)) {
        see(self);
        let inner = &mut |atom: &'a Self| atom.descend(see);
        match self {
            Self::Count(_) => {}
            Self::FirstTime(formula) | Self::Fraction(formula) => formula.visit(inner),
            Self::Average(_, term) | Self::Statistic(_, term) => term.visit(inner),
            Self::Rate(counts, _) => counts.iter().for_each(inner),
            Self::Path(path) => match &**path {
                Temporal::Until(hold, _, goal) => {
                    hold.visit(inner);
                    goal.visit(inner);
                }
                Temporal::Always(_, body)
                | Temporal::Eventually(_, body)
                | Temporal::EventuallyAlways(body)
                | Temporal::Next(body) => body.visit(inner),
            },
        }
    }

    pub fn is_estimate(&self) -> bool {
        matches!(self, Self::Fraction(_) | Self::Statistic(..) | Self::Rate(..))
    }

    pub fn reading(&self) -> Option<Reading> {
        match self {
            Self::Count(reading) => Some(*reading),
            _ => None,
        }
    }
}

impl Formula<Atom> {
    /// Whether one state decides it.
    pub fn is_state_formula(&self) -> bool {
        !self.has_leaf(|atom| atom.reading().is_none())
    }

    /// The truth in one state, whose counts `count` gives. What one state cannot decide is unknown.
    pub fn truth_in_state(&self, count: impl Fn(Reading) -> Interval) -> Result<Truth, Undefined> {
        self.truth(&|atom| Ok(atom.reading().map_or(Interval::ANY, &count)))
    }
}

/// What a test claims about a run, a pair of runs, or the distribution of runs.
#[derive(Clone, Debug, PartialEq)]
pub struct Property {
    pub formula: Formula<Atom>,
    pub quantities: Vec<Quantity>,
}

impl Property {
    fn atoms(&self) -> Vec<&Atom> {
        let mut atoms = Vec::new();
        self.formula.visit(&mut |atom| atom.descend(&mut |atom| atoms.push(atom)));
        atoms
    }

    pub fn reads_follow_up(&self) -> bool {
        self.atoms().into_iter().filter_map(Atom::reading).any(|reading| reading.which == Which::FollowUp)
    }

    /// The quantities that the property reads after time 0, with repeats.
    pub fn observed(&self) -> impl Iterator<Item = &Quantity> {
        (self.atoms().into_iter().filter_map(Atom::reading))
            .filter(|reading| reading.moment == Moment::Current)
            .map(|reading| &self.quantities[reading.slot])
    }

    /// How many confidence intervals one evaluation needs: none unless it is about a distribution.
    pub fn estimates(&self) -> usize {
        self.atoms().iter().filter(|atom| atom.is_estimate()).count()
    }

    /// The windows of its path operators and averages.
    pub fn windows(&self) -> impl Iterator<Item = Window> {
        let window = |atom: &Atom| match atom {
            Atom::Path(path) => path.window(),
            Atom::Average(window, _) => Some(*window),
            _ => None,
        };
        self.atoms().into_iter().filter_map(window)
    }

    /// The latest time that a window names.
    pub fn latest_time(&self) -> f64 {
        let ends = self.windows().flat_map(|window| [window.from, window.to]);
        ends.filter(|time| time.is_finite()).fold(0.0, f64::max)
    }

    /// The time by which the window of every average has opened, if there is an average.
    pub fn averages_from(&self) -> Option<f64> {
        let opens = |atom: &Atom| if let Atom::Average(window, _) = atom { Some(window.from) } else { None };
        self.atoms().into_iter().filter_map(opens).reduce(f64::max)
    }

    /// Whether it has a window or an average, whose value can change with the time while nothing fires.
    pub fn reads_clock(&self) -> bool {
        self.latest_time() > 0.0 || self.averages_from().is_some()
    }

    /// Splits `P>=0.9 [p]` into `p`, `>=` and 0.9.
    pub fn probability_bound(&self) -> Option<(Self, Relation, f64)> {
        match &self.formula {
            Formula::Compare(Term::Leaf(Atom::Fraction(inner)), relation, Term::Number(bound)) => Some((
                Self { formula: (**inner).clone(), quantities: self.quantities.clone() },
                *relation,
                *bound,
            )),
            _ => None,
        }
    }
}

/// A condition on initial counts alone.
#[derive(Clone, Debug, PartialEq)]
pub struct Guard(pub(crate) Property);

impl Guard {
    pub const TRUE: Self = Self(Property { formula: Formula::TRUE, quantities: Vec::new() });

    /// The guard as a property of one state, all of whose counts are initial ones.
    pub fn as_property(&self) -> &Property {
        &self.0
    }

    /// Decides the guard for all inputs in a box at once, where it can.
    pub fn truth(&self, initial: impl Fn(Which, &str) -> Interval) -> Result<Truth, Undefined> {
        self.0.formula.truth_in_state(|it| initial(it.which, self.0.quantities[it.slot].name()))
    }

    /// Whether the guard is true of an input and its follow-up.
    pub fn admits(&self, network: &Model, inputs: [&Input; 2]) -> Result<bool, Undefined> {
        let count = |which, name: &str| (inputs[which as usize].count(network, name).get() as f64).into();
        Ok(self.truth(count)? == Truth::True)
    }

    /// The species that it names in one of the runs, with repeats.
    pub fn species(&self, which: Which) -> impl Iterator<Item = &str> {
        (self.0.atoms().into_iter().filter_map(Atom::reading))
            .filter(move |reading| reading.which == which)
            .map(|reading| self.0.quantities[reading.slot].name())
    }
}
