//! A numbered set of states, each packed into as few words as its counts have needed so far.

use hashbrown::HashTable;

/// The bits of one slot. They never straddle two words.
#[derive(Clone, Copy, Debug, Default)]
struct Field {
    word: usize,
    shift: u32,
    mask: u64,
    /// The count of a slot that never changes, which takes no bits.
    fixed: u64,
}

impl Field {
    fn get(&self, words: &[u64]) -> u64 {
        self.fixed + (words[self.word] >> self.shift & self.mask)
    }
}

#[derive(Clone, Debug)]
struct Layout {
    fields: Vec<Field>,
    words: usize,
}

impl Layout {
    /// Has room for twice the peak of each slot that varies, and shares out what is left of each word.
    fn new(peaks: &[u64], varies: &[bool]) -> Self {
        let needed = |slot: usize| u64::BITS + 1 - peaks[slot].leading_zeros();
        let mut fields: Vec<Field> = peaks.iter().map(|&fixed| Field { fixed, ..Field::default() }).collect();
        let mut words = vec![(Vec::new(), u64::BITS)];
        for slot in (0..peaks.len()).filter(|&slot| varies[slot]) {
            if words[words.len() - 1].1 < needed(slot) {
                words.push((Vec::new(), u64::BITS));
            }
            let (slots, spare) = words.last_mut().expect("there is a first word");
            slots.push(slot);
            *spare -= needed(slot);
        }
        for (word, (slots, spare)) in words.iter().enumerate() {
            let mut shift = 0;
            for &slot in slots {
                let width = needed(slot) + spare / slots.len() as u32;
                fields[slot] = Field { word, shift, mask: u64::MAX >> (u64::BITS - width), fixed: 0 };
                shift += width;
            }
        }
        Self { fields, words: words.len() }
    }

    fn pack(&self, counts: impl Iterator<Item = u64>, words: &mut [u64]) -> Option<()> {
        for (field, count) in self.fields.iter().zip(counts) {
            words[field.word] |=
                count.checked_sub(field.fixed).filter(|it| *it <= field.mask)? << field.shift;
        }
        Some(())
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Store {
    layout: Layout,
    varies: Vec<bool>,
    words: Vec<u64>,
    numbers: HashTable<u32>,
}

fn hash(words: &[u64]) -> u64 {
    words.iter().fold(0, |hash, word| {
        let product = u128::from(hash ^ word) * 0x9E37_79B9_7F4A_7C15;
        (product as u64 ^ (product >> 64) as u64).wrapping_mul(0xBF58_476D_1CE4_E5B9).rotate_left(26)
    })
}

fn row(words: &[u64], width: usize, state: usize) -> &[u64] {
    &words[state * width..][..width]
}

impl Store {
    /// Holds `initial` as state 0.
    pub(crate) fn new(initial: &[u64], varies: Vec<bool>) -> Self {
        let layout = Layout::new(initial, &varies);
        let mut key = vec![0; layout.words];
        layout.pack(initial.iter().copied(), &mut key).expect("the layout was made for it");
        let mut store = Self { layout, varies, words: Vec::new(), numbers: HashTable::new() };
        store.add(&key);
        store
    }

    pub(crate) fn len(&self) -> usize {
        self.numbers.len()
    }

    pub(crate) fn words(&self) -> usize {
        self.words.len()
    }

    fn key(&self, state: usize) -> &[u64] {
        row(&self.words, self.layout.words, state)
    }

    pub(crate) fn count(&self, state: usize, slot: usize) -> u64 {
        self.layout.fields[slot].get(self.key(state))
    }

    #[inline]
    pub(crate) fn unpack(&self, state: usize, counts: &mut [u64]) {
        let key = self.key(state);
        counts.iter_mut().zip(&self.layout.fields).for_each(|(count, field)| *count = field.get(key));
    }

    #[inline]
    pub(crate) fn fits(&self, slot: usize, count: u64) -> bool {
        count <= self.layout.fields[slot].mask
    }

    /// Packs the result of changes that fit, without unpacking.
    #[inline]
    pub(crate) fn successor(&self, state: usize, changes: &[(usize, i64)], key: &mut Vec<u64>) {
        key.clear();
        // This is a loop because calling `memcpy` costs more than copying a word or two.
        self.key(state).iter().for_each(|word| key.push(*word));
        for &(slot, by) in changes {
            let field = &self.layout.fields[slot];
            key[field.word] = key[field.word].wrapping_add(by.cast_unsigned() << field.shift);
        }
    }

    #[inline]
    pub(crate) fn number(&self, key: &[u64]) -> Option<u32> {
        self.numbers.find(hash(key), |&state| self.key(state as usize).iter().eq(key)).copied()
    }

    pub(crate) fn find(&self, counts: &[u64]) -> Option<u32> {
        let mut key = vec![0; self.layout.words];
        self.layout.pack(counts.iter().copied(), &mut key)?;
        self.number(&key)
    }

    /// Numbers a state that is new.
    pub(crate) fn add(&mut self, key: &[u64]) -> u32 {
        let state = self.len() as u32;
        self.words.extend_from_slice(key);
        let hash_of = |state: u32| hash(row(&self.words, key.len(), state as usize));
        if self.numbers.len() == self.numbers.capacity() {
            // Growing in place would read the states in random order.
            self.numbers = HashTable::with_capacity((2 * state as usize).max(28));
            (0..state).for_each(|it| _ = self.numbers.insert_unique(hash_of(it), it, |it| hash_of(*it)));
        }
        self.numbers.insert_unique(hash(key), state, |it| hash_of(*it));
        state
    }

    /// Packs every state anew, with room for these counts in these slots. Their numbers stay.
    pub(crate) fn widen(&mut self, wanted: impl Iterator<Item = (usize, u64)>) {
        let mut used = vec![0; self.layout.words];
        for key in self.words.chunks(self.layout.words) {
            used.iter_mut().zip(key).for_each(|(used, word)| *used |= word);
        }
        let mut peaks: Vec<u64> = self.layout.fields.iter().map(|field| field.get(&used)).collect();
        wanted.for_each(|(slot, count)| peaks[slot] |= count);
        let old_layout = std::mem::replace(&mut self.layout, Layout::new(&peaks, &self.varies));
        let mut key = vec![0; self.layout.words];
        self.numbers.clear();
        for old in std::mem::take(&mut self.words).chunks(old_layout.words) {
            key.fill(0);
            let counts = old_layout.fields.iter().map(|field| field.get(old));
            self.layout.pack(counts, &mut key).expect("no count is above its peak");
            self.add(&key);
        }
    }
}
