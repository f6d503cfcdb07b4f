//! Follows a run event by event.

use crnbench_network::Count;
use crnbench_simulate::Log;

use super::Goals;

/// What is told of a run. Each call comes with the counts as they are just before.
pub(super) trait Visitor {
    /// A reaction fires. The changes that it makes follow.
    fn fire(&mut self, reaction: usize, counts: &[i64]);

    fn change(&mut self, species: usize, to: i64, time: f64, counts: &[i64]);

    /// A firing has emptied a species or made it appear, which is this goal.
    fn reach(&mut self, goal: usize);
}

pub(super) struct Walk<'a> {
    goals: &'a Goals<'a>,
    log: &'a Log,
    /// How many of the log's firings and assignments have been passed.
    firings: usize,
    assignments: usize,
    pub(super) counts: Vec<i64>,
}

impl<'a> Walk<'a> {
    pub(super) fn new(goals: &'a Goals, initial: &[Count], log: &'a Log) -> Self {
        let counts = initial.iter().map(|count| count.get().cast_signed()).collect();
        Self { goals, log, firings: 0, assignments: 0, counts }
    }

    /// Goes on to a stop. Gives the time up to which the last counts are known to hold.
    pub(super) fn advance(&mut self, stop: f64, visitor: &mut impl Visitor) -> f64 {
        loop {
            let assignment = self.log.assignments.get(self.assignments);
            if let Some(set) = assignment.filter(|it| it.firings == self.firings && it.time <= stop) {
                self.assignments += 1;
                self.set(set.species.index(), set.count.get().cast_signed(), set.time, visitor);
                continue;
            }
            let Some(&(time, reaction)) = self.log.firings.get(self.firings).filter(|it| it.0 <= stop) else {
                return stop.min(self.log.known_until);
            };
            self.firings += 1;
            visitor.fire(reaction, &self.counts);
            for &(id, by) in &self.goals.changes[reaction] {
                let before = self.counts[id];
                self.set(id, before + by, time, visitor);
                if (before == 0 || before + by == 0)
                    && let Some(goal) = self.goals.boundaries[id][usize::from(before == 0)]
                {
                    visitor.reach(goal);
                }
            }
        }
    }

    fn set(&mut self, species: usize, to: i64, time: f64, visitor: &mut impl Visitor) {
        visitor.change(species, to, time, &self.counts);
        self.counts[species] = to;
    }
}
