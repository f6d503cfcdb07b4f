//! The one list of techniques. A new built-in technique is a line here, and a file of its own.

use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result};
use crnbench_base::unknown;
use crnbench_corpus::FormalismName;
use crnbench_mine::MiningMethod::{Search, Templates};
use crnbench_records::Track::{Firings, Outputs, Species};
use crnbench_records::{Role, TestType};
use crnbench_technique::{Method, Technique};

use crate::all_inputs::AllInputs;
use crate::black_box::BlackBox;
use crate::debugging::Operators::{Deletion, Inference, Molecules, NewReactions, Rates};
use crate::debugging::{Baseline, Guided, OverReactions, OverSpecies, Spectrum, Suspicion, TrialEdits};
use crate::directed::{Directed, RandomInputs, StartStates};
use crate::invariant_tests::Family::{Bounds, Counted, Flows, Irreducibles};
use crate::invariant_tests::InvariantTests;
use crate::mined::MinedTests;
use crate::model_checking::{ModelChecking, MolecularChecking};
use crate::output_tests::{OutputTests, RandomOutputTests};
use crate::reaction_systems::{OwnProperties, RandomContexts, RepairBySynthesis};
use crate::specification::OwnTests;

/// A generator that spends whatever it gets has this budget, unless a study sets one.
const OPEN_ENDED_EVENTS: u64 = 10_000_000;
/// The miners simulate mutants of their own, which can take more than the usual budget.
const MINING_EVENTS: u64 = 2_000_000_000;

macro_rules! techniques {
    ($($role:ident $id:literal, $summary:literal: $method:expr $(, $term:ident($($value:expr)?))*;)*) => {
        vec![$(Technique::built_in($id, $summary, Method::$role(Arc::new($method)))$(.$term($($value)?))*),*]
    };
}

static BUILT_IN: LazyLock<Registry> = LazyLock::new(|| {
    Registry(techniques! {
        Generator "specification", "all of the subject's own tests": OwnTests(None), given_subject_tests();
        Generator "functional", "the subject's tests of one run's outputs": OwnTests(Some(TestType::Functional)), given_subject_tests();
        Generator "internal", "the subject's tests of other species and of firings": OwnTests(Some(TestType::Internal)), given_subject_tests();
        Generator "metamorphic", "the subject's tests that compare two runs": OwnTests(Some(TestType::Metamorphic)), given_subject_tests();
        Generator "hyper", "the subject's tests of sets of runs": OwnTests(Some(TestType::Hyper)), given_subject_tests();
        Generator "output-tests", "all the subject's tests that read only outputs": OutputTests, in_track(Outputs), given_subject_tests();
        Generator "output-tests-random", "the subject's tests of outputs on random inputs, for the whole budget": RandomOutputTests, in_track(Outputs), given_subject_tests(), usual_events(OPEN_ENDED_EVENTS);
        Generator "black-box", "tests of outputs, inferred from the reference": BlackBox, in_track(Outputs), usual_events(OPEN_ENDED_EVENTS);
        Generator "invariants", "all linear invariants (F+INwRC+IR)": InvariantTests(&[Flows, Counted, Irreducibles]), in_track(Firings);
        Generator "flows", "conserved sums of species (F)": InvariantTests(&[Flows]), in_track(Species);
        Generator "inequalities", "sums of species that never rise (IN)": InvariantTests(&[Bounds]), in_track(Species);
        Generator "counted", "the inequalities with reaction counters (INwRC)": InvariantTests(&[Counted]), in_track(Firings);
        Generator "irreducibles", "invariants with counters that come from no inequality (IR)": InvariantTests(&[Irreducibles]), in_track(Firings);
        Generator "flows-inequalities", "flows and inequalities, which need no counters (F+IN)": InvariantTests(&[Flows, Bounds]), in_track(Species);
        Generator "directed", "generated for coverage, on intended inputs": Directed(StartStates::Intended), in_track(Firings);
        Generator "directed-any-state", "generated for coverage, from any start state": Directed(StartStates::AnyState), in_track(Firings);
        Generator "random-inputs", "the oracles and events of directed, on random intended inputs": RandomInputs, in_track(Firings);
        Generator "counted-irreducibles", "all invariants with reaction counters (INwRC+IR)": InvariantTests(&[Counted, Irreducibles]), in_track(Firings);
        Verifier "model-checking", "every state of each small intended input": ModelChecking;
        Generator "mined", "the top 20 invariants that genetic programming finds in runs": MinedTests(Search), in_track(Species), usual_events(MINING_EVENTS);
        Generator "templates", "the top 20 invariants of fixed forms that hold in runs": MinedTests(Templates), in_track(Species), usual_events(MINING_EVENTS);
        Verifier "molecular-checking", "small state graphs as DNA in a simulated tube": MolecularChecking;
        Verifier "all-inputs", "a proof for every intended input, or a witness of any size": AllInputs;

        Localizer "trial-edits", "broken conservation laws, and what the best patches change": TrialEdits;
        Localizer "traces", "the firings that break a test, and spectra": Suspicion;
        Localizer "ochiai", "Ochiai's formula over firings": OverReactions(Spectrum::ochiai);
        Localizer "tarantula", "Tarantula's formula over firings": OverReactions(Spectrum::tarantula);
        Localizer "dstar", "the formula D* over firings": OverReactions(Spectrum::dstar);
        Localizer "species-ochiai", "Ochiai's formula over species": OverSpecies(Spectrum::ochiai);
        Localizer "species-tarantula", "Tarantula's formula over species": OverSpecies(Spectrum::tarantula);
        Localizer "species-dstar", "the formula D* over species": OverSpecies(Spectrum::dstar);

        Repairer "guided", "inference, a best-first search, and counterexamples": Guided::WHOLE;
        Repairer "annealing", "simulated annealing, as in CRNRepair": Baseline::Annealing;
        Repairer "random-search", "random search, as in CRNRepair": Baseline::RandomSearch;
        Repairer "no-localization", "guided, in a random order": Guided::UNLOCALIZED;
        Repairer "no-deletion", "guided, never deleting a reaction": Guided::without(Deletion);
        Repairer "no-molecules", "guided, never changing reactants or products": Guided::without(Molecules);
        Repairer "no-rates", "guided, never changing a rate": Guided::without(Rates);
        Repairer "no-new-reactions", "guided, never adding a reaction": Guided::without(NewReactions);
        Repairer "no-inference", "guided, with no use of conservation laws, dead ends or errors": Guided::without(Inference);

        SystemGenerator "random-contexts", "a reaction system's runs in random contexts": RandomContexts;
        SystemGenerator "rsctl", "a reaction system's properties in rsCTL": OwnProperties::Branching, given_subject_tests();
        SystemGenerator "rsltl", "a reaction system's properties in rsLTL": OwnProperties::Linear, given_subject_tests();
        SystemRepairer "synthesis", "a reaction system's reaction, solved for": RepairBySynthesis;
    })
});

#[derive(Clone)]
pub struct Registry(Vec<Technique>);

impl Registry {
    pub fn built_in() -> &'static Self {
        &BUILT_IN
    }

    /// Fails if the id is taken.
    pub fn add(&mut self, technique: Technique) -> Result<()> {
        let id = &technique.id;
        match self.0.iter().find(|own| own.id == *id) {
            Some(own) if own.is_outside => anyhow::bail!("the study has the technique `{id}` twice"),
            Some(_) => anyhow::bail!("`{id}` is a built-in technique; choose another id"),
            None => self.0.push(technique),
        }
        Ok(())
    }

    pub fn retain(&mut self, keep: impl Fn(&Technique) -> bool) {
        self.0.retain(keep);
    }

    pub fn all(&self) -> impl Iterator<Item = &Technique> + Clone {
        self.0.iter()
    }

    pub fn with_role(
        &self,
        role: Role,
        formalism: FormalismName,
    ) -> impl Iterator<Item = &Technique> + Clone {
        self.all().filter(move |it| it.role() == role && it.formalism() == formalism)
    }

    pub fn named(&self, id: &str) -> Result<&Technique> {
        self.find("technique", id, |_| true)
    }

    /// Looks only among some techniques, and calls them `kind` in its error.
    pub fn find(&self, kind: &str, id: &str, among: impl Fn(&Technique) -> bool) -> Result<&Technique> {
        let known = || self.all().filter(|it| among(it));
        known().find(|it| it.id == id).with_context(|| unknown(kind, id, known().map(|it| it.id.as_str())))
    }
}
