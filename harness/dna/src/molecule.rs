//! Strands that are paired along one axis, and what annealing, an enzyme and melting do to them.

use std::ops::Range;

use itertools::Itertools;

use crate::Enzyme;
use crate::strand::Strand;

/// Two strands with fewer base pairs between them come apart.
pub(crate) const STABLE_PAIRS: usize = 6;

/// One unbroken strand. A top strand runs from 5' to 3' along the axis, and a bottom strand against it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct PlacedStrand {
    is_top: bool,
    start: isize,
    /// The bases, in the direction of the axis.
    bases: Strand,
}

impl PlacedStrand {
    fn end(self) -> isize {
        self.start + self.bases.len() as isize
    }

    fn within(self, range: Range<isize>) -> Self {
        let start = range.start.clamp(self.start, self.end());
        let end = range.end.clamp(start, self.end());
        let bases = self.bases.part((start - self.start) as usize..(end - self.start) as usize);
        Self { start, bases, ..self }
    }

    /// The Watson-Crick pairs between two pieces.
    fn pairs(self, other: Self) -> usize {
        if self.is_top == other.is_top {
            return 0;
        }
        let (own, theirs) = (self.within(other.start..other.end()), other.within(self.start..self.end()));
        own.bases.len() - own.bases.differences(theirs.bases.complement())
    }

    /// The bases from 5' to 3'.
    fn strand(self) -> Strand {
        if self.is_top { self.bases } else { self.bases.reversed() }
    }

    /// The place on the axis that lies this many bases from the 5' end.
    fn place(self, bases: usize) -> isize {
        if self.is_top { self.start + bases as isize } else { self.end() - bases as isize }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Molecule(Vec<PlacedStrand>);

impl Molecule {
    /// Both strands are read from 5' to 3'. The top one overhangs at its 5' end by `overhang` bases.
    pub(crate) fn duplex(top: Strand, bottom: Strand, overhang: usize) -> Self {
        Self(vec![
            PlacedStrand { is_top: true, start: 0, bases: top },
            PlacedStrand { is_top: false, start: overhang as isize, bases: bottom.reversed() },
        ])
    }

    /// The strands, each from 5' to 3'.
    pub(crate) fn strands(&self) -> impl Iterator<Item = Strand> {
        self.0.iter().map(|piece| piece.strand())
    }

    /// The molecule's strand, if it has only one.
    pub(crate) fn single(&self) -> Option<Strand> {
        self.strands().exactly_one().ok()
    }

    fn bottom_start(&self) -> isize {
        self.0.iter().filter(|it| !it.is_top).map(|it| it.start).min().unwrap_or(isize::MAX)
    }

    /// The unpaired bases at the 5' end of the top strand.
    pub(crate) fn sticky_end(&self) -> Strand {
        let first = self.0.iter().filter(|it| it.is_top).min_by_key(|it| it.start);
        first.map_or(Strand::default(), |it| it.within(it.start..self.bottom_start()).bases)
    }

    /// Lays a strand under the sticky end, up against the bottom strand. It pairs where it is complementary.
    pub(crate) fn anneal(&self, strand: Strand) -> Self {
        let start = self.bottom_start() - strand.len() as isize;
        Self([&self.0[..], &[PlacedStrand { is_top: false, start, bases: strand.reversed() }]].concat())
    }

    /// Whether both strands have a base on each side of a place. A nick there does not matter.
    fn is_double(&self, place: isize) -> bool {
        let has = |is_top, at| self.0.iter().any(|it| it.is_top == is_top && it.start <= at && at < it.end());
        has(true, place - 1) && has(true, place) && has(false, place - 1) && has(false, place)
    }

    /// The side and place of each cut. A site counts, on either strand, if one unbroken strand pairs with all of it.
    fn cuts(&self, enzyme: &Enzyme) -> Vec<(bool, isize)> {
        let (length, mut cuts) = (enzyme.site().len(), Vec::new());
        for piece in &self.0 {
            for at in enzyme.sites(piece.strand()) {
                let (from, to) = (piece.place(at), piece.place(at + length));
                let site = piece.within(from.min(to)..from.max(to));
                let places = [enzyme.near, enzyme.opposite].map(|reach| piece.place(at + length + reach));
                if self.0.iter().any(|other| site.pairs(*other) == length)
                    && places.iter().all(|place| self.is_double(*place))
                {
                    cuts.extend([(piece.is_top, places[0]), (!piece.is_top, places[1])]);
                }
            }
        }
        cuts
    }

    /// The molecules that are left when the enzyme has cut. There are none if it finds no place to cut.
    pub(crate) fn digest(&self, enzyme: &Enzyme) -> Vec<Self> {
        let cuts = self.cuts(enzyme);
        if cuts.is_empty() {
            return Vec::new();
        }
        let mut pieces = self.0.clone();
        for (is_top, place) in cuts {
            let spans = |it: &PlacedStrand| it.is_top == is_top && it.start < place && place < it.end();
            if let Some(at) = pieces.iter().position(spans) {
                let whole = pieces[at];
                pieces[at] = whole.within(whole.start..place);
                pieces.push(whole.within(place..whole.end()));
            }
        }
        melt(pieces)
    }

    /// Two lines, the top strands over the bottom ones, with a gap in both at each of the places.
    fn draw(&self, gaps: &[isize], span: Range<isize>) -> [String; 2] {
        [true, false].map(|is_top| {
            let mut line = String::new();
            for at in span.clone() {
                let own = || self.0.iter().filter(|it| it.is_top == is_top);
                if gaps.contains(&at) {
                    line.push(if own().any(|it| it.start < at && at < it.end()) { '-' } else { ' ' });
                }
                let base = own().map(|it| it.within(at..at + 1).bases).find(|it| it.len() == 1);
                line += &base.map_or(" ".to_owned(), |it| it.to_string());
            }
            line.trim_end().to_owned()
        })
    }

    /// The molecule alone, with the strand bound, and then each product, all on one axis.
    pub(crate) fn show_firing(&self, strand: Strand, enzyme: &Enzyme) -> String {
        let bound = self.anneal(strand);
        let products = bound.digest(enzyme);
        let pieces = || products.iter().chain([&bound]).flat_map(|it| &it.0);
        let start = pieces().map(|it| it.start).min().unwrap_or(0);
        let span = start..pieces().map(|it| it.end()).max().unwrap_or(0);
        let gaps = pieces().map(|it| it.start).filter(|it| *it != start).collect_vec();
        let stages = [("edge", self), ("bound", &bound)].into_iter();
        let mut text = String::new();
        for (mut name, molecule) in stages.chain(products.iter().map(|it| ("product", it))) {
            for (end, line) in ["5'", "3'"].into_iter().zip(molecule.draw(&gaps, span.clone())) {
                if !line.is_empty() {
                    text += &format!("  {:8}{end} {line}\n", std::mem::take(&mut name));
                }
            }
        }
        text
    }
}

/// The groups of pieces that hold together.
fn melt(mut pieces: Vec<PlacedStrand>) -> Vec<Molecule> {
    let mut molecules = Vec::new();
    while !pieces.is_empty() {
        let mut group = vec![pieces.remove(0)];
        while let Some(at) =
            pieces.iter().position(|it| group.iter().any(|own| own.pairs(*it) >= STABLE_PAIRS))
        {
            group.push(pieces.remove(at));
        }
        molecules.push(Molecule(group));
    }
    molecules
}

#[cfg(test)]
mod tests {
    use super::*;

    fn digest(molecule: &Molecule, enzyme: &str) -> Vec<String> {
        let products = molecule.digest(Enzyme::named(enzyme).unwrap());
        products.iter().map(|it| it.strands().map(|it| it.to_string()).sorted().join(" ")).sorted().collect()
    }

    fn blunt(top: &str) -> Molecule {
        Molecule::duplex(Strand::of(top), Strand::of(top).partner(), 0)
    }

    #[test]
    fn foki_cuts_9_and_13_bases_from_a_site_on_either_strand() {
        let top = "GGATGAAAAAAAAACCCCTTTTTT";
        assert_eq!(digest(&blunt(top), "FokI"), ["AAAAAA CCCCTTTTTT", "GGATGAAAAAAAAA GGGGTTTTTTTTTCATCC"]);
        let turned = blunt(&Strand::of(top).partner().to_string());
        assert_eq!(digest(&turned, "FokI"), digest(&blunt(top), "FokI"));
    }

    #[test]
    fn mmei_takes_either_purine_and_needs_dna_to_cut() {
        let tail = "A".repeat(18) + "CCTTTTTT";
        for site in ["TCCAAC", "TCCGAC"] {
            let products = digest(&blunt(&format!("{site}{tail}")), "MmeI");
            assert!(products.contains(&"AAAAAAGG TTTTTT".to_owned()), "{products:?}");
        }
        assert!(digest(&blunt(&format!("TCCTAC{tail}")), "MmeI").is_empty());
        assert!(digest(&blunt(&format!("TCCGAC{}", &tail[..20])), "MmeI").is_empty());
    }

    #[test]
    fn a_site_counts_only_when_one_strand_pairs_with_all_of_it() {
        let top = Strand::of("GGATGAAAAAAAAACCCCTTTTTT");
        let open = |overhang| Molecule::duplex(top, top.part(overhang..top.len()).partner(), overhang);
        assert!(digest(&open(7), "FokI").is_empty());
        let products = digest(&open(7).anneal(Strand::of("TTCATCC")), "FokI");
        assert_eq!(products, ["AAAAAA CCCCTTTTTT", "GGATGAAAAAAAAA GGGGTTTTTTT TTCATCC"]);
        // One base short, a mismatch in the site, and a nick in it.
        assert!(digest(&open(7).anneal(Strand::of("TTCATC")), "FokI").is_empty());
        assert!(digest(&open(7).anneal(Strand::of("TTCTTCC")), "FokI").is_empty());
        assert!(digest(&open(3).anneal(Strand::of("TCC")), "FokI").is_empty());
    }
}
