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
        Generator "specification", "runs all the subject's own tests": OwnTests(None), given_subject_tests();
        Generator "functional", "runs the subject's own tests of the outputs of one run": OwnTests(Some(TestType::Functional)), given_subject_tests();
        Generator "internal", "runs the subject's own tests of other species, and of how often reactions fire": OwnTests(Some(TestType::Internal)), given_subject_tests();
        Generator "metamorphic", "runs the subject's own tests that compare two runs": OwnTests(Some(TestType::Metamorphic)), given_subject_tests();
        Generator "hyper", "runs the subject's own tests of many runs at once, such as of a mean": OwnTests(Some(TestType::Hyper)), given_subject_tests();
        Generator "output-tests", "runs the subject's own tests that read only outputs": OutputTests, in_track(Outputs), given_subject_tests();
        Generator "output-tests-random", "runs the subject's tests of outputs on random inputs, until the budget is spent": RandomOutputTests, in_track(Outputs), given_subject_tests(), usual_events(OPEN_ENDED_EVENTS);
        Generator "black-box", "infers tests of the outputs from the correct network": BlackBox, in_track(Outputs), usual_events(OPEN_ENDED_EVENTS);
        Generator "invariants", "tests all linear invariants, the sums that stay constant or bounded (F+INwRC+IR)": InvariantTests(&[Flows, Counted, Irreducibles]), in_track(Firings);
        Generator "flows", "tests that conserved sums of species stay constant (F)": InvariantTests(&[Flows]), in_track(Species);
        Generator "inequalities", "tests sums of species that can never rise (IN)": InvariantTests(&[Bounds]), in_track(Species);
        Generator "counted", "tests the inequalities as equations, by counting firings (INwRC)": InvariantTests(&[Counted]), in_track(Firings);
        Generator "irreducibles", "tests the invariants that count firings and come from no inequality (IR)": InvariantTests(&[Irreducibles]), in_track(Firings);
        Generator "flows-inequalities", "tests the invariants that need no count of firings (F+IN)": InvariantTests(&[Flows, Bounds]), in_track(Species);
        Generator "directed", "chooses intended inputs that exercise every part of the network": Directed(StartStates::Intended), in_track(Firings);
        Generator "directed-any-state", "chooses any start states that exercise every part of the network": Directed(StartStates::AnyState), in_track(Firings);
        Generator "random-inputs", "makes the same claims as directed, on random intended inputs": RandomInputs, in_track(Firings);
        Generator "counted-irreducibles", "tests the invariants that count firings (INwRC+IR)": InvariantTests(&[Counted, Irreducibles]), in_track(Firings);
        Verifier "model-checking", "explores every state that a small intended input can reach": ModelChecking;
        Generator "mined", "tests the 20 best invariants that genetic programming finds in runs": MinedTests(Search), in_track(Species), usual_events(MINING_EVENTS);
        Generator "templates", "tests the 20 best invariants of fixed forms that hold in runs": MinedTests(Templates), in_track(Species), usual_events(MINING_EVENTS);
        Verifier "molecular-checking", "searches the states of small inputs with DNA, in a simulated test tube": MolecularChecking;
        Verifier "all-inputs", "proves the tests for every intended input, or finds firings that break one": AllInputs;

        Localizer "trial-edits", "tries small edits, and blames the parts that the best ones change": TrialEdits;
        Localizer "traces", "blames the reactions whose firing breaks a test": Suspicion;
        Localizer "ochiai", "blames reactions that fire mostly in failing tests, by Ochiai's formula": OverReactions(Spectrum::ochiai);
        Localizer "tarantula", "blames reactions that fire mostly in failing tests, by Tarantula's formula": OverReactions(Spectrum::tarantula);
        Localizer "dstar", "blames reactions that fire mostly in failing tests, by the formula D*": OverReactions(Spectrum::dstar);
        Localizer "species-ochiai", "does as ochiai, but asks whether the species of a reaction are present": OverSpecies(Spectrum::ochiai);
        Localizer "species-tarantula", "does as tarantula, but asks whether the species of a reaction are present": OverSpecies(Spectrum::tarantula);
        Localizer "species-dstar", "does as dstar, but asks whether the species of a reaction are present": OverSpecies(Spectrum::dstar);

        Repairer "guided", "infers likely edits from the failures, and tries the best ones first": Guided::WHOLE;
        Repairer "annealing", "searches for a patch by simulated annealing, as CRNRepair does": Baseline::Annealing;
        Repairer "random-search", "tries random edits, as CRNRepair's baseline does": Baseline::RandomSearch;
        Repairer "no-localization", "does as guided, but tries edits in a random order": Guided::UNLOCALIZED;
        Repairer "no-deletion", "does as guided, but never deletes a reaction": Guided::without(Deletion);
        Repairer "no-molecules", "does as guided, but never changes reactants or products": Guided::without(Molecules);
        Repairer "no-rates", "does as guided, but never changes a rate": Guided::without(Rates);
        Repairer "no-new-reactions", "does as guided, but never adds a reaction": Guided::without(NewReactions);
        Repairer "no-inference", "does as guided, but infers nothing from conservation laws, dead ends or errors": Guided::without(Inference);

        SystemGenerator "random-contexts", "runs a reaction system in random contexts": RandomContexts;
        SystemGenerator "rsctl", "checks a reaction system's own properties in the logic rsCTL": OwnProperties::Branching, given_subject_tests();
        SystemGenerator "rsltl", "checks a reaction system's own properties in the logic rsLTL": OwnProperties::Linear, given_subject_tests();
        SystemRepairer "synthesis", "mends a reaction system by solving for one of its reactions": RepairBySynthesis;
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
