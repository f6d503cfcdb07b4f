//! How many runs a miner makes of a network.

use crnbench_mine::SampleTable;
use crnbench_technique::GeneratorInput;

/// A network with more reactions than this is large, and so is one whose variables do not fit in a trace.
const MAX_SEARCHED_REACTIONS: usize = 200;

/// Each pair is a number of inputs and the runs of each.
pub(super) struct Effort {
    /// Whether the network is too large for a search among all its species.
    pub(super) is_large: bool,
    pub(super) searched: (usize, usize),
    pub(super) fresh: (usize, usize),
    pub(super) tested: (usize, usize),
    /// No further inputs are begun for one trace once it has taken this many events.
    pub(super) trace_events: u64,
    /// The trial of the best invariants as tests takes about so many events at most.
    pub(super) trial_events: u64,
}

impl Effort {
    const USUAL: Self = Self {
        is_large: false,
        searched: (200, 4),
        fresh: (300, 16),
        tested: (40, 4),
        trace_events: 200_000_000,
        trial_events: 300_000_000,
    };
    const LARGE: Self = Self {
        is_large: true,
        searched: (50, 2),
        fresh: (50, 2),
        tested: (10, 1),
        trace_events: 5_000_000,
        trial_events: 30_000_000,
    };

    pub(super) fn of(given: &GeneratorInput) -> Self {
        let variables = given.reference().species_ids().len() + given.subject.domain.ranges.len();
        if given.reference().reactions().len() > MAX_SEARCHED_REACTIONS
            || variables > SampleTable::MAX_VARIABLES
        {
            Self::LARGE
        } else {
            Self::USUAL
        }
    }

    /// The runs of each of so many inputs. A large network has few runs, and so gets them all even with few inputs.
    pub(super) fn runs(&self, (wanted, runs): (usize, usize), inputs: usize) -> usize {
        if self.is_large { runs.max(wanted * runs / inputs.max(1)) } else { runs }
    }
}
