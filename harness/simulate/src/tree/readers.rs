//! Which propensities to recompute when a row changes.
//!
//! A hub is a row that many channels read, such as an enzyme with a reaction for each form of its substrate. While a
//! form is absent, its reaction has propensity 0 whatever the hub does, and is skipped.

use std::ops::Range;

use crate::system::{Channel, System};

/// Skipping pays from this many readers on. It changes no result.
const HUB_READERS: usize = 16;

/// A channel, with a copy of its law if that is mass action of one or two molecules.
#[derive(Clone, Copy)]
pub(super) struct Reader {
    pub(super) channel: u32,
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
        Self { channel: index as u32, rate, rows, scale, offset, is_copied }
    }

    /// It gives the bits of [`Channel::propensity`].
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
    rows: Vec<Row>,
    readers: Vec<Reader>,
    pairings: Vec<Pairing>,
    /// For each channel with a pairing, its place among the readers of its hub.
    places: Vec<u32>,
}

impl Readers {
    pub(super) fn new(system: &System) -> Self {
        let channels_of = system.readers();
        let hub_of = |reader: &Reader| {
            let fan_out = |row: u32| (channels_of[row as usize].len(), row);
            let (count, hub) = fan_out(reader.rows[0]).max(fan_out(reader.rows[1]));
            // No rate is large enough for a pair to overflow, so a factor of 0 gives 0 and never NaN.
            let is_pair = reader.is_copied && reader.rows[0] != reader.rows[1];
            (is_pair && count >= HUB_READERS).then_some(hub)
        };
        let (mut rows, mut readers, mut pairings) = (Vec::new(), Vec::new(), Vec::new());
        let mut places = vec![0; system.channels.len()];
        for (row, channels) in (0..).zip(&channels_of) {
            let starts = (readers.len() as u32, pairings.len() as u32);
            readers.extend(channels.iter().map(|at| Reader::new(*at, &system.channels[*at])));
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
        Self { rows, readers, pairings, places }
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
