//! Species, their counts, and the quantities that a run counts.

use std::fmt;

use crnbench_base::{Scanner, whole};

use crate::ModelError;

/// A species' place in its network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SpeciesId(pub(crate) usize);

impl SpeciesId {
    pub fn index(self) -> usize {
        self.0
    }
}

/// A number of molecules, small enough that `f64` holds it and its neighbours exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(u64);

impl Count {
    pub const MAX: Self = Self(1_000_000_000_000_000);

    /// Accepts the rounding noise that tools leave on whole numbers, such as 6.999999999999999.
    pub fn new(species: &str, value: f64) -> Result<Self, ModelError> {
        let whole = value.round();
        let noise = (1e-12 * whole).min(1e-3);
        if !(0.0..=Self::MAX.0 as f64).contains(&whole) {
            Err(ModelError::CountOutOfRange { species: species.to_owned(), value })
        } else if (value - whole).abs() > noise {
            Err(ModelError::CountNotWhole { species: species.to_owned(), value })
        } else {
            Ok(Self(whole as u64))
        }
    }

    /// Reads a count as a person writes it.
    pub fn parse(species: &str, text: &str) -> Result<Self, ModelError> {
        let text = &whole::without_separators(text.trim());
        let mut scanner = Scanner::new(text);
        let sign = if !scanner.eat("+") && scanner.eat_any(&["-", "−"]) { -1.0 } else { 1.0 };
        let value = scanner.number().filter(|_| scanner.at_end());
        let value = value.ok_or_else(|| ModelError::NotACount { text: text.to_owned() })?;
        match whole::before_thousands_point(text) {
            Some(digits) => {
                Err(ModelError::AmbiguousCount { species: species.to_owned(), digits: digits.to_owned() })
            }
            None => Self::new(species, sign * value),
        }
    }

    /// The nearest count.
    pub fn clamped(value: u64) -> Self {
        Self(value.min(Self::MAX.0))
    }

    pub fn get(self) -> u64 {
        self.0
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Species {
    pub initial: Count,
    /// A boundary species: reactions read its count and never change it.
    pub constant: bool,
    /// The initial amount of a boundary species that is a real number, such as a buffer or what a rate rule
    /// changes. `initial` is then the nearest count.
    pub level: Option<f64>,
}

/// Something a run counts. It goes by name, so that it means the same in a faulty network.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Quantity {
    Species(String),
    /// How often the reaction with this label has fired.
    Firings(String),
}

impl Quantity {
    pub fn name(&self) -> &str {
        match self {
            Self::Species(name) | Self::Firings(name) => name,
        }
    }
}
