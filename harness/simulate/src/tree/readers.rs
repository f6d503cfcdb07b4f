//! Which propensities to recompute when a row changes.
//!
//! A hub is a row that many channels read, such as an enzyme with a reaction for each form of its substrate. While a
//! form is absent, its reaction has propensity 0 whatever the hub does, and is skipped. If most forms are
//! present, the hub can be factored out of these propensities instead, so that its changes need no work at all.

use std::cmp::Reverse;
use std::ops::Range;

use itertools::Itertools;

use crate::system::{Channel, System};

/// Skipping pays from this many readers on. It changes no result.
const HUB_READERS: usize = 16;
/// Each hub that is factored out makes every event a little slower.
const MAX_FACTORED_HUBS: usize = 16;

/// A channel, with a copy of its law if that is mass action of one or two molecules.
#[derive(Clone, Copy)]
pub(super) struct Reader {
    pub(super) channel: u32,
    /// 0, or the number of the hub whose count the propensity lacks.
    pub(super) tree: u8,
    rate: f64,
    rows: [u32; 2],
    /// The second factor is `scale * row + offset`, which serves `A`, `A + B` and `2 A` without a branch.
    scale: f32,
    offset: f32,
    is_copied: bool,
}

impl Reader {
    fn new(index: usize, channel: &Channel) -> Self {
        let (rows, scale, offset) = match channel.factors[..] {
            [only] => ([only.row; 2], 0.0, 1.0),
            [first, second] => ([first.row, second.row], 1.0, -second.less as f32),
            _ => ([0; 2], 0.0, 0.0),
        };
        let is_copied = channel.law.is_none() && matches!(channel.factors.len(), 1 | 2);
        let (rate, rows) = (channel.rate, rows.map(|row| row as u32));
        Self { channel: index as u32, tree: 0, rate, rows, scale, offset, is_copied }
    }

    /// Of the two rows that a pair reads, the one with more readers, if it is a hub.
    fn hub(&self, channels_of: &[Vec<usize>]) -> Option<u32> {
        // No rate is large enough for a pair to overflow, so a factor of 0 gives 0 and never NaN.
        let is_pair = self.is_copied && self.rows[0] != self.rows[1];
        let fan_out = |row: u32| (channels_of[row as usize].len(), row);
        let (count, hub) = is_pair.then(|| fan_out(self.rows[0]).max(fan_out(self.rows[1])))?;
        (count >= HUB_READERS).then_some(hub)
    }

    fn without_hub(self, hub: u32, tree: u8) -> Self {
        let partner = self.rows[usize::from(self.rows[0] == hub)];
        Self { tree, rows: [partner; 2], scale: 0.0, offset: 1.0, ..self }
    }

    /// Unless a hub is factored out, it gives the bits of [`Channel::propensity`].
    #[inline(always)]
    pub(super) fn propensity(&self, channels: &[Channel], rows: &[f64], stack: &mut Vec<f64>) -> f64 {
        if !self.is_copied {
            return channels[self.channel as usize].propensity(rows, stack);
        }
        let [first, second] = self.rows.map(|row| rows[row as usize]);
        self.rate * first * (f64::from(self.scale) * second + f64::from(self.offset))
    }
}

/// A channel that reads a hub and one other row, its partner.
#[derive(Clone, Copy)]
struct Pairing {
    hub: u32,
    channel: u32,
}

struct Row {
    /// Its readers, without those that are skipped, which follow them in the list.
    readers: Range<u32>,
    /// The pairings in which it is the partner.
    pairings: Range<u32>,
}

pub(super) struct Readers {
    /// Every channel, once.
    pub(super) all: Vec<Reader>,
    rows: Vec<Row>,
    readers: Vec<Reader>,
    pairings: Vec<Pairing>,
    /// For each channel with a pairing, its place among the readers of its hub.
    places: Vec<u32>,
}

/// The hubs that are most worth factoring out.
pub(super) fn largest_hubs(system: &System) -> Vec<usize> {
    let channels_of = system.readers();
    let readers = system.channels.iter().enumerate().map(|(at, channel)| Reader::new(at, channel));
    let sizes = readers.filter_map(|reader| reader.hub(&channels_of)).counts().into_iter();
    let hubs =
        sizes.filter(|(_, size)| *size >= HUB_READERS).sorted_by_key(|(hub, size)| (Reverse(*size), *hub));
    hubs.take(MAX_FACTORED_HUBS).map(|(hub, _)| hub as usize).collect()
}

impl Readers {
    /// The `factored` hubs are numbered from 1.
    pub(super) fn new(system: &System, factored: &[usize]) -> Self {
        let channels_of = system.readers();
        let hub_of = |reader: &Reader| reader.hub(&channels_of);
        let factor = |(at, channel)| {
            let reader = Reader::new(at, channel);
            let numbered = |hub: u32| Some((hub, factored.iter().position(|it| *it == hub as usize)? + 1));
            hub_of(&reader)
                .and_then(numbered)
                .map_or(reader, |(hub, tree)| reader.without_hub(hub, tree as u8))
        };
        let all = system.channels.iter().enumerate().map(factor).collect_vec();

        let (mut rows, mut readers, mut pairings) = (Vec::new(), Vec::new(), Vec::new());
        let mut places = vec![0; system.channels.len()];
        for (row, channels) in (0..).zip(&channels_of) {
            let starts = (readers.len() as u32, pairings.len() as u32);
            readers.extend(channels.iter().map(|at| all[*at]).filter(|it| it.tree == 0 || it.rows[0] == row));
            // Those that can be skipped come last, so that they only ever swap places with each other.
            readers[starts.0 as usize..].sort_by_key(|reader| hub_of(reader) == Some(row));
            for (place, reader) in (starts.0..).zip(&readers[starts.0 as usize..]) {
                match hub_of(reader) {
                    Some(hub) if hub == row => places[reader.channel as usize] = place,
                    Some(hub) => pairings.push(Pairing { hub, channel: reader.channel }),
                    None => {}
                }
            }
            rows.push(Row {
                readers: starts.0..readers.len() as u32,
                pairings: starts.1..pairings.len() as u32,
            });
        }
        Self { all, rows, readers, pairings, places }
    }

    /// The channels whose propensities may change with this row.
    #[inline(always)]
    pub(super) fn of(&self, row: usize) -> &[Reader] {
        let Range { start, end } = self.rows[row].readers;
        &self.readers[start as usize..end as usize]
    }

    /// Makes hubs skip the channels that they share with this row if it is absent, and stop skipping them if not.
    #[inline(always)]
    pub(super) fn set_present(&mut self, row: usize, is_present: bool) {
        for at in self.rows[row].pairings.clone() {
            let Pairing { hub, channel } = self.pairings[at as usize];
            let (place, end) = (self.places[channel as usize], &mut self.rows[hub as usize].readers.end);
            if is_present != (place < *end) {
                let border = *end - u32::from(!is_present);
                *end = border + u32::from(is_present);
                self.readers.swap(place as usize, border as usize);
                self.places[self.readers[place as usize].channel as usize] = place;
                self.places[channel as usize] = border;
            }
        }
    }
}
