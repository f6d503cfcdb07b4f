//! Type IIS restriction enzymes, which cut at a fixed distance from their site.

use std::fmt;
use std::sync::LazyLock;

use anyhow::{Result, anyhow};
use crnbench_base::unknown;
use itertools::Itertools;

use crate::strand::Strand;

#[derive(Debug)]
pub struct Enzyme {
    pub name: &'static str,
    /// The site from 5' to 3', where R is A or G.
    site: &'static str,
    /// The bases between the site and the cut, on the site's own strand.
    pub(crate) near: usize,
    /// The bases between the site and the cut, on the opposite strand.
    pub(crate) opposite: usize,
    /// Each sequence that the site stands for. Tubes are built with the first.
    pub(crate) words: Vec<Strand>,
}

/// The enzymes are from REBASE 404 (2024), as Biopython 1.88 has it in `Bio.Restriction`.
static ENZYMES: LazyLock<[Enzyme; 6]> = LazyLock::new(|| {
    [
        ("BbvI", "GCAGC", 8, 12),
        ("FokI", "GGATG", 9, 13),
        ("BsmFI", "GGGAC", 10, 14),
        ("BpmI", "CTGGAG", 16, 14),
        ("MmeI", "TCCRAC", 20, 18),
        ("NmeAIII", "GCCGAG", 21, 19),
    ]
    .map(|(name, site, near, opposite): (_, &str, _, _)| {
        let words = ["G", "A"].iter().map(|purine| Strand::of(&site.replace('R', purine))).dedup().collect();
        Enzyme { name, site, near, opposite, words }
    })
});

impl Enzyme {
    /// All the enzymes, with the shortest reach first.
    pub fn all() -> &'static [Self] {
        &*ENZYMES
    }

    pub fn named(name: &str) -> Result<&'static Self> {
        (Self::all().iter().find(|it| it.name.eq_ignore_ascii_case(name)))
            .ok_or_else(|| anyhow!(unknown("enzyme", name, Self::all().iter().map(|it| it.name))))
    }

    /// The site and its cuts as catalogues write them, such as `GGATG(9/13)`.
    pub fn notation(&self) -> String {
        format!("{}({}/{})", self.site, self.near, self.opposite)
    }

    pub(crate) fn site(&self) -> Strand {
        self.words[0]
    }

    /// Where each site starts in a strand that is read from 5' to 3'.
    pub(crate) fn sites(&self, strand: Strand) -> impl Iterator<Item = usize> {
        self.words.iter().flat_map(move |word| strand.find(*word))
    }
}

impl fmt::Display for Enzyme {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}, {}", self.name, self.notation())
    }
}
