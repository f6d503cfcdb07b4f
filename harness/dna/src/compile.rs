//! From states and edges to strands, and from the strands that came free back to states.

use std::fmt::Write;

use anyhow::Result;
use itertools::Itertools;

use crate::codes::OVERLAP;
use crate::molecule::Molecule;
use crate::strand::Strand;
use crate::tube::Tube;
use crate::{Design, Graph, Mark};

/// A graph as a tube with a molecule for each edge, in the order of the edges.
pub struct Compiled {
    design: Design,
    /// The marking strand of each state.
    pub(crate) marks: Vec<Strand>,
    pub(crate) tube: Tube,
}

impl Compiled {
    pub(crate) fn new(states: usize, edges: &[(usize, usize)], design: Design) -> Result<Self> {
        let (codes, site) = (design.codes(states)?, design.enzyme.site());
        let spacer = design.enzyme.spacer(codes.first().map_or(0, |code| code.len()));
        // Marks travel backwards, so the molecule takes the mark of the edge's head and holds that of its tail.
        let molecule = |&(tail, head): &(usize, usize)| {
            let (sticky, held) = (site + codes[head], site + codes[tail]);
            Molecule::duplex(sticky + spacer + held.part(0..OVERLAP), (spacer + held).partner(), sticky.len())
        };
        let tube = Tube::new(design.enzyme, edges.iter().map(molecule).collect());
        Ok(Self { design, marks: codes.iter().map(|code| (site + *code).partner()).collect(), tube })
    }

    pub fn of(graph: &Graph, design: Design) -> Result<Self> {
        Self::new(graph.states(), graph.edges(), design)
    }

    /// The length of a code in bases, repeats included.
    pub(crate) fn code_length(&self) -> usize {
        self.marks.first().map_or(0, |mark| mark.len() - self.design.enzyme.site().len())
    }

    /// Pours in the marking strands of the targets, and looks for each state's once the reaction has ended.
    pub fn mark(&self, targets: &[bool]) -> Vec<Option<Mark>> {
        let free = self.tube.react(targets.iter().positions(|it| *it).map(|state| self.marks[state]));
        self.marks.iter().map(|it| free.get(it).copied()).collect()
    }

    /// A drawing of an edge's molecule as it meets the marking strand of a state.
    pub fn show_firing(&self, edge: usize, state: usize) -> String {
        self.tube.molecules[edge].show_firing(self.marks[state], self.design.enzyme)
    }

    pub fn summary(&self) -> String {
        let Design { enzyme, distance, repeats } = self.design;
        format!(
            "{} states and {} edges; codes of {} bases at distance {}; {enzyme}, reaches over {}",
            self.marks.len(),
            self.tube.molecules.len(),
            self.code_length(),
            distance * repeats,
            enzyme.reach()
        )
    }

    /// Every strand from 5' to 3': the marking strand of each state, then the two strands of each edge.
    pub fn fasta(&self, graph: &Graph, targets: &[bool]) -> String {
        let (ids, mut text) = (graph.plain_names(), String::new());
        // Names are escaped, so that none can start a line or a record.
        let name = |state| format!("{:?}", graph.name(state)).replace('>', "\\u{3e}");
        for (state, mark) in self.marks.iter().enumerate() {
            let role = if targets[state] { "target" } else { "state" };
            _ = writeln!(text, ">mark_{} {role} {}\n{mark}", ids[state], name(state));
        }
        for (molecule, &(tail, head)) in self.tube.molecules.iter().zip(graph.edges()) {
            for (side, strand) in ["top", "bottom"].into_iter().zip(molecule.strands()) {
                _ = writeln!(text, ">edge_{}_{}_{side}\n{strand}", ids[tail], ids[head]);
            }
        }
        text
    }
}
