//! A code for each state: far enough from the others, free of stray sites, and within the enzyme's reach.

use anyhow::{Result, bail, ensure};
use itertools::Itertools;

use crate::molecule::STABLE_PAIRS;
use crate::strand::Strand;
use crate::{Enzyme, Graph};

/// The bases of the next site that an edge's top strand covers: too few to complete it, or to hold it once cut.
pub(crate) const OVERLAP: usize = 4;
/// The spacer and the overlap together must hold an edge's two strands together.
const SHORTEST_SPACER: usize = STABLE_PAIRS - OVERLAP;

/// How states are written in DNA.
#[derive(Clone, Copy, Debug)]
pub struct Design {
    pub enzyme: &'static Enzyme,
    /// Any two states' words differ in at least this many bases.
    pub distance: usize,
    /// A code is a word written this many times.
    pub repeats: usize,
}

impl Default for Design {
    fn default() -> Self {
        Self { enzyme: Enzyme::named("MmeI").expect("a listed enzyme"), distance: 3, repeats: 1 }
    }
}

impl Enzyme {
    /// The longest code: it lies between the site and both cuts, and leaves room for a spacer.
    pub fn reach(&self) -> usize {
        self.near.min(self.opposite - SHORTEST_SPACER)
    }

    /// The spacer fills the gap between a code of this length and the cut.
    pub(crate) fn spacer(&self, code: usize) -> Strand {
        Strand::of("CA").repeat(self.opposite).part(0..self.opposite - code)
    }
}

impl Design {
    pub const MAX_DISTANCE: usize = 8;

    /// Whether a code makes a site on either strand, alone or with what stands beside it in an edge.
    fn has_extra_site(&self, code: Strand, spacer: Strand) -> bool {
        let site = self.enzyme.site();
        let around = site + code + spacer + site;
        self.enzyme.sites(around).count() > 2 || self.enzyme.sites(around.partner()).next().is_some()
    }

    /// Up to `wanted` codes of one length, the shortest that has so many; else as many as any length has.
    fn most_codes(&self, wanted: usize) -> Result<Vec<Strand>> {
        let Self { enzyme, distance, repeats } = *self;
        ensure!(
            (1..=Self::MAX_DISTANCE).contains(&distance),
            "the distance must be 1 to {}",
            Self::MAX_DISTANCE
        );
        ensure!(repeats > 0, "a word must be written at least once");
        let (longest, mut words, mut best) = (enzyme.reach() / repeats, Lexicode::new(distance), Vec::new());
        for length in 1..=longest {
            words.lengthen();
            if words.size() >= wanted || length == longest {
                let spacer = enzyme.spacer(length * repeats);
                let codes = (0..words.size()).map(|number| words.word(number).repeat(repeats));
                let codes =
                    codes.filter(|code| !self.has_extra_site(*code, spacer)).take(wanted).collect_vec();
                if codes.len() == wanted {
                    return Ok(codes);
                } else if codes.len() > best.len() {
                    best = codes;
                }
            }
        }
        Ok(best)
    }

    /// How many states it has codes for, counted up to the most that a graph may have.
    pub fn capacity(&self) -> Result<usize> {
        Ok(self.most_codes(Graph::MAX_STATES)?.len())
    }

    pub(crate) fn codes(&self, states: usize) -> Result<Vec<Strand>> {
        let codes = self.most_codes(states)?;
        if codes.len() == states {
            return Ok(codes);
        }
        let Self { enzyme, distance, repeats } = *self;
        let mut words = Lexicode::new(distance);
        while words.size() < states || words.length() <= enzyme.reach() / repeats {
            words.lengthen();
        }
        let fits = |it: &&'static Enzyme| {
            Self { enzyme: it, ..*self }.most_codes(states).is_ok_and(|it| it.len() == states)
        };
        let advice = match Enzyme::all().iter().filter(|it| it.reach() > enzyme.reach()).find(fits) {
            Some(other) => format!("{} would hold them", other.name),
            None => "no listed enzyme reaches so far; lower the distance or the repeats".to_owned(),
        };
        let repeated = if repeats > 1 { format!(", written {repeats} times,") } else { String::new() };
        bail!(
            "{states} states at distance {distance}{repeated} need codes of at least {} bases, and {enzyme}, \
             reaches over {}, which give {} codes; {advice}",
            words.length().saturating_mul(repeats),
            enzyme.reach(),
            codes.len()
        )
    }
}

/// A linear code over the field of four elements, grown greedily by one base at a time. Each new column of its
/// parity-check matrix is the first that no `distance - 2` earlier ones combine to, which keeps the distance.
struct Lexicode {
    distance: usize,
    /// For each place: the column of a free base, or none for the next check base.
    columns: Vec<Option<usize>>,
    /// For each syndrome, the fewest columns that combine to it.
    fewest: Vec<u8>,
}

/// A vector of two-bit field elements times one of them.
fn scale(vector: usize, by: usize) -> usize {
    const LOW: usize = usize::MAX / 3;
    let (low, high) = (vector & LOW, vector >> 1 & LOW);
    let turned = (low ^ high) << 1 | high;
    [0, vector, turned, vector ^ turned][by]
}

impl Lexicode {
    fn new(distance: usize) -> Self {
        Self { distance, columns: Vec::new(), fewest: vec![0] }
    }

    fn length(&self) -> usize {
        self.columns.len()
    }

    fn size(&self) -> usize {
        1 << (2 * self.columns.iter().flatten().count())
    }

    fn lengthen(&mut self) {
        let old = &self.fewest;
        let column = old.iter().position(|fewest| usize::from(*fewest) + 1 >= self.distance);
        self.fewest = match column {
            Some(column) => {
                let multiples = [1, 2, 3].map(|by| scale(column, by));
                let fewest =
                    |at: usize| multiples.iter().fold(old[at], |least, it| least.min(old[at ^ it] + 1));
                (0..old.len()).map(fewest).collect()
            }
            None => [0, 1, 1, 1].iter().flat_map(|more| old.iter().map(move |it| it + more)).collect(),
        };
        self.columns.push(column);
    }

    fn word(&self, number: usize) -> Strand {
        let free = self.columns.iter().flatten().enumerate();
        let mut checks = free.fold(0, |sum, (at, column)| sum ^ scale(*column, number >> (2 * at) & 3));
        let mut digits = number;
        let base = |(at, column): (usize, &Option<usize>)| {
            let source = if column.is_some() { &mut digits } else { &mut checks };
            // Adding one word to all keeps their distances, and spares the first codes long runs of one base.
            let base = (*source ^ at) & 3;
            *source >>= 2;
            base as u8
        };
        self.columns.iter().enumerate().map(base).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn size(distance: usize, length: usize) -> usize {
        let mut words = Lexicode::new(distance);
        (0..length).for_each(|_| words.lengthen());
        words.size()
    }

    /// The first two meet the sphere-packing bound, and the third the Singleton bound.
    #[test]
    fn known_optimal_codes_are_found() {
        assert_eq!([size(3, 5), size(3, 21), size(4, 6)], [4_usize.pow(3), 4_usize.pow(18), 4_usize.pow(3)]);
    }
}
