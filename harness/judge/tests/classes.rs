//! Classes and model checking, on subjects small enough to work out by hand.

use std::collections::BTreeSet;
use std::fs;

use crnbench_corpus::{ClassEntry, ClassStatus, Corpus, Evidence, Subject, generate_faults};
use crnbench_judge::{Verification, VerifierJudge, audit, classify};
use crnbench_network::{Input, Model, Propensity};
use crnbench_records::{Class, Verdict};
use itertools::Itertools;
use tempfile::TempDir;

const RELAY: &str = "Start: X -> M\nFinish: M -> Y + W\nIdle: 2 K + X -> Y\nK @initial 1";
const TESTS: &str = "
  - { id: copy, property: 'FG(Y == X[0])' }
  - { id: prompt, property: 'P>=0.9 [F<=20(Y == X[0])]' }
  - { id: waste, property: 'FG(W == X[0])' }";
const FAULTS: [(&str, &str); 10] = [
    ("double", "add product Y to Finish"),
    ("slow", "scale rate by 0.1 in Finish"),
    ("clean", "remove product W from Finish"),
    ("leak", "add reaction null -> W"),
    ("fast", "scale rate by 2 in Finish"),
    ("shortcut", "add reaction X -> Y + W"),
    ("back", "add reaction M -> X"),
    ("asleep", "add product Y to Idle"),
    ("idle", "add reaction Y -> Y"),
    ("rare", "add reaction M -> W [k = 1e-9]"),
];

struct Folder(TempDir);

impl Folder {
    fn new(model: &str, inputs: &str, tests: &str, faults: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::Builder::new().prefix("s").tempdir().unwrap());
        let faults = faults.iter().map(|(id, edit)| format!("{{ id: {id}, edits: ['{edit}'] }}")).join(", ");
        folder.put("subject.yaml", &format!("format: 1\ndescription: d\noutputs: [Y]\n{inputs}"));
        folder.put("model.crn", model);
        folder.put("tests.yaml", &format!("format: 1\ntests:{tests}"));
        folder.put("faults.yaml", &format!("format: 1\nfaults: [{faults}]"));
        folder
    }

    fn small() -> Self {
        Self::new(RELAY, "inputs: { X: 0..4 }", TESTS, &FAULTS)
    }

    /// With 80,601 states, which is beyond every limit.
    fn large() -> Self {
        Self::new(RELAY, "inputs: { X: 400 }", TESTS, &[FAULTS[0], FAULTS[3], FAULTS[4]])
    }

    fn put(&self, file: &str, text: &str) {
        fs::write(self.0.path().join(file), text).unwrap();
    }

    fn load(&self) -> Subject {
        Corpus::BuiltIn.subject(self.0.path().to_str().unwrap(), Some("".as_ref())).unwrap()
    }

    /// The classes go through their file.
    fn classified(&self) -> Subject {
        classify(&self.load(), 1, &|_, _| {}).unwrap().write(self.0.path()).unwrap();
        self.load()
    }
}

fn entry<'a>(subject: &'a Subject, fault: &str) -> &'a ClassEntry {
    subject.class_status(subject.fault(fault).unwrap()).entry().unwrap()
}

fn kinds(subject: &Subject) -> Vec<String> {
    let describe = |(id, it): (&String, &ClassEntry)| {
        let kind = serde_json::to_value(&it.evidence).unwrap().as_object().unwrap().keys().join("");
        format!("{id} {} {} {kind}", it.class.name(), it.strength.name())
    };
    subject.classes.as_ref().unwrap().entries.iter().map(describe).collect()
}

fn problems(subject: &Subject) -> Vec<String> {
    audit(subject, &|_, _| {}).unwrap().iter().map(|it| format!("{}: {}", it.fault, it.problem)).collect()
}

#[test]
fn each_fault_of_a_relay_gets_the_class_worked_out_by_hand() {
    let subject = Folder::small().classified();
    assert_eq!(
        kinds(&subject),
        [
            "double functional proof wrong-output",
            "slow functional proof probability",
            "clean internal bounded new-state",
            "leak internal bounded new-state",
            "fast kinetic bounded same-moves",
            "shortcut kinetic bounded same-moves",
            "back kinetic bounded same-states",
            "asleep dormant proof never-enabled",
            "idle equivalent proof same-dynamics",
            "rare functional proof wrong-output",
        ]
    );
    // One molecule waits for a step of rate 1 and one of rate 0.1.
    let in_time = 1.0 - ((-2.0_f64).exp() - 0.1 * (-20.0_f64).exp()) / 0.9;
    let Evidence::Probability { faulty: [low, high], .. } = entry(&subject, "slow").evidence else {
        panic!()
    };
    assert!(low <= in_time && in_time <= high && high - low < 2e-4, "{low} {in_time} {high}");
    assert_eq!(problems(&subject), [""; 0]);
}

#[test]
fn beyond_the_state_limit_simulation_and_structure_decide() {
    let subject = Folder::large().classified();
    assert_eq!(
        kinds(&subject),
        [
            "double functional statistical simulation",
            "leak internal bounded broken-invariant",
            "fast kinetic bounded same-moves"
        ]
    );
    assert_eq!(problems(&subject), [""; 0]);
}

/// The reference fails one time in five; the faults, in 0.26/1.26 = 0.206 and 0.275/1.275 = 0.216.
#[test]
fn where_the_reference_can_fail_only_a_margin_makes_a_fault_functional() {
    let faults = [("near", "scale rate by 1.04 in Lose"), ("far", "scale rate by 1.1 in Lose")];
    let tests = "\n  - { id: win, property: 'FG(Y == 1)' }";
    let folder = Folder::new("Win: X -> Y\nLose: X -> W [k = 0.25]", "inputs: { X: 1 }", tests, &faults);
    assert_eq!(
        kinds(&folder.classified()),
        ["near kinetic bounded same-moves", "far functional proof probability"]
    );
}

#[test]
fn another_count_is_not_wrong_where_only_presence_is_specified() {
    let tests = "\n  - { id: yes, property: 'FG(Y > 0)' }";
    let folder = Folder::new(RELAY, "inputs: { X: 1..3 }", tests, &FAULTS[..1]);
    assert_eq!(kinds(&folder.classified()), ["double internal bounded new-state"]);
}

/// Gives a fault the entry of `donor`, with a change to its evidence, and expects this complaint.
fn forge(subject: &Subject, fault: &str, donor: &str, (old, new): (&str, &str), complaint: &str) {
    let mut forged =
        ClassEntry { digest: entry(subject, fault).digest.clone(), ..entry(subject, donor).clone() };
    let text = serde_json::to_string(&forged.evidence).unwrap();
    assert!(text.contains(old), "{text}");
    forged.evidence = serde_json::from_str(&text.replacen(old, new, 1)).unwrap();
    expect(subject, fault, forged, complaint);
}

fn expect(subject: &Subject, fault: &str, forged: ClassEntry, complaint: &str) {
    let mut subject = subject.clone();
    subject.faults.retain(|it| it.id == fault);
    subject.classes.as_mut().unwrap().entries = [(fault.to_owned(), forged)].into();
    let found = problems(&subject);
    assert!(found.len() == 1 && found[0].contains(complaint), "{fault}: {found:?} lacks `{complaint}`");
}

#[test]
fn forged_evidence_from_state_spaces_and_structure_is_caught() {
    let (subject, same) = (Folder::small().classified(), ("", ""));
    for (fault, donor, change, complaint) in [
        ("fast", "double", same, "holds after the firings"),
        ("double", "double", (",\"Finish\"", ""), "can leave that state"),
        ("double", "double", ("Start", "Idle"), "cannot fire"),
        ("double", "double", ("X=1", "X=5"), "not an intended input"),
        ("double", "double", ("copy", "waste"), "no test `waste` of outputs"),
        ("fast", "slow", same, "holds with probability"),
        ("slow", "slow", ("0.8496,0.8497", "0.1,0.2"), "holds with probability"),
        ("fast", "slow", ("0.8496,0.8497", "0,1"), "is not broken"),
        ("fast", "clean", same, "may reach that state too"),
        ("double", "clean", same, "outputs are not known to be right"),
        ("slow", "fast", same, "outputs are not known to be right"),
        ("clean", "fast", same, "lacks a move"),
        ("asleep", "fast", same, "no changed reaction"),
        ("clean", "back", same, "leaves the reference's states"),
        ("back", "back", ("X=4", "X=40"), "the same states on"),
        ("fast", "asleep", same, "may enable"),
        ("asleep", "idle", same, "dynamics differ"),
    ] {
        forge(&subject, fault, donor, change, complaint);
    }
    let fast = entry(&subject, "fast");
    expect(&subject, "fast", ClassEntry { class: Class::Dormant, ..fast.clone() }, "the class `kinetic`");
    expect(
        &subject,
        "fast",
        ClassEntry { strength: entry(&subject, "idle").strength, ..fast.clone() },
        "`bounded`",
    );
    expect(&subject, "fast", ClassEntry { bound: None, ..fast.clone() }, "the bound should be");
}

#[test]
fn forged_simulations_and_invariants_are_caught() {
    let subject = Folder::large().classified();
    for (fault, donor, change, complaint) in [
        ("fast", "double", ("", ""), "fails at least 0 of 1000"),
        ("fast", "double", ("\"faulty\":1000", "\"faulty\":0"), "do not show a difference"),
        ("double", "double", ("\"trials\":1000", "\"trials\":7"), "no round has 7"),
        ("leak", "leak", ("Added1", "Start"), "do not raise the sum"),
        ("leak", "leak", ("\"weights\":{", "\"weights\":{\"K\":5000000000,"), "larger than"),
    ] {
        forge(&subject, fault, donor, change, complaint);
    }
    let mut forged = entry(&subject, "leak").clone();
    let Evidence::BrokenInvariant { weights, .. } = &mut forged.evidence else { panic!() };
    *weights = [("W".to_owned(), 1)].into();
    expect(&subject, "leak", forged, "Finish raises the sum too");
}

#[test]
fn a_wrong_output_that_the_reference_shares_is_no_witness() {
    let tests = "\n  - { id: win, property: 'FG(Y == 1)' }";
    let faults = [("more", "scale rate by 2 in Lose")];
    let subject = Folder::new("Win: X -> Y\nLose: X -> W", "inputs: { X: 1 }", tests, &faults).classified();
    let evidence =
        serde_json::from_str(r#"{"wrong-output": {"test": "win", "input": "X=1", "firings": ["Lose"]}}"#);
    let forged = ClassEntry { evidence: evidence.unwrap(), ..entry(&subject, "more").clone() };
    expect(&subject, "more", forged, "the reference may break `win`");
}

#[test]
fn a_class_goes_stale_with_what_it_was_computed_from() {
    let standing = |subject: &Subject| subject.class_status(&subject.faults[0]).class().name();
    let folder = || Folder::new(RELAY, "inputs: { X: 0..2 }", TESTS, &[FAULTS[7]]);
    assert_eq!(standing(&folder().load()), "unclassified");
    for (file, old, new, expected) in [
        ("model.crn", "Start", "# A comment.\nStart", "dormant"),
        ("model.crn", "initial 1", "initial 2", "stale"),
        ("model.crn", "X -> M", "X -> M [k = 2]", "stale"),
        ("subject.yaml", "0..2", "0..3", "stale"),
        ("tests.yaml", "<=20", "<=21", "stale"),
        ("faults.yaml", "product Y", "product W", "stale"),
    ] {
        let folder = folder();
        let before = folder.load().digest;
        assert_ne!(folder.classified().digest, before);
        folder.put(file, &fs::read_to_string(folder.0.path().join(file)).unwrap().replace(old, new));
        let subject = folder.load();
        assert_eq!(
            (standing(&subject), problems(&subject).len()),
            (expected, usize::from(expected == "stale"))
        );
    }
    let mut subject = folder().classified();
    subject.set_propensity(Propensity::Binomial);
    assert!(standing(&subject) == "stale" && ClassStatus::Stale.counts() && subject.stale_notice().is_some());
}

#[test]
fn repeated_missing_and_stray_faults_are_findings() {
    let folder = Folder::new(RELAY, "inputs: { X: 1 }", TESTS, &[FAULTS[4], FAULTS[8]]);
    folder.classified();
    let faults =
        "[{ id: fast, edits: [scale rate by 2 in Finish] }, { id: twin, edits: [add reaction M -> W + Y] }]";
    folder.put("faults.yaml", &format!("format: 1\nfaults: {faults}"));
    assert_eq!(
        problems(&folder.load()),
        [
            "twin: it has the same dynamics as fast",
            "twin: it has no class",
            "idle: it has a class, and is retired or missing"
        ]
    );
}

fn verify(id: &str, subject: &Subject, network: &Model) -> Verification {
    let technique = crnbench_techniques::Registry::built_in().named(id).unwrap();
    VerifierJudge::new(&subject.reference, 1).unwrap().verify(technique, network).unwrap()
}

#[test]
fn model_checking_keeps_running_out_apart_from_verifying() {
    let verdict = |subject: &Subject, fault| {
        let network = subject.fault(fault).unwrap().apply(&subject.reference.network).unwrap();
        verify("model-checking", subject, &network).answer.verdict()
    };
    let (small, large) = (Folder::small().load(), Folder::large().load());
    assert_eq!(
        ["rare", "slow", "clean", "leak"].map(|fault| verdict(&small, fault)),
        [Verdict::Deterministic, Verdict::Deterministic, Verdict::Survived, Verdict::Unsupported]
    );
    assert_eq!(verdict(&large, "double"), Verdict::Unsupported);
}

#[test]
fn tubes_find_wrong_outputs_and_no_slowness() {
    let verdict = |subject: &Subject, fault| {
        let network = subject.fault(fault).unwrap().apply(&subject.reference.network).unwrap();
        verify("molecular-checking", subject, &network).answer.verdict()
    };
    let small = Folder::small().load();
    assert_eq!(
        ["rare", "double", "slow", "leak"].map(|fault| verdict(&small, fault)),
        [Verdict::Deterministic, Verdict::Deterministic, Verdict::Survived, Verdict::Unsupported]
    );
    assert_eq!(verdict(&Folder::large().load(), "double"), Verdict::Unsupported);
}

/// The fault needs 60 molecules. `copy` asks only for smaller inputs; `some` asks for that one, and holds on it.
#[test]
fn an_input_that_one_test_asks_for_is_checked_by_all_that_apply() {
    let tests = "
  - { id: copy, property: 'FG(Y == X[0])' }
  - { id: some, guard: X == 60, property: 'FG(Y > 0)' }";
    let faults = [("crowd", "add reaction 60 X -> Y")];
    let subject = Folder::new("Copy: X -> Y", "inputs: { X: 0..60 }", tests, &faults).load();
    let network = subject.faults[0].apply(&subject.reference.network).unwrap();
    assert_eq!(
        verify("model-checking", &subject, &network).detail,
        "from X=60, firing Added1 breaks `copy`; the reference cannot"
    );
}

/// Each state, with its successors and the bits of their rates.
type Graph = BTreeSet<(Vec<u64>, Vec<(Vec<u64>, u64)>)>;

/// A search that shares nothing with the engine. None if there are many states.
fn brute_force(network: &Model, input: &Input) -> Option<Graph> {
    let mut open = vec![input.state(network).iter().map(|count| count.get()).collect_vec()];
    let (mut seen, mut graph) = (BTreeSet::from([open[0].clone()]), BTreeSet::new());
    while let Some(state) = open.pop() {
        let mut edges = Vec::new();
        for reaction in network.reactions() {
            if reaction.reactants.iter().all(|(id, copies)| state[id.index()] >= copies.into()) {
                let mut next = state.clone();
                reaction.reactants.iter().for_each(|(id, copies)| next[id.index()] -= u64::from(copies));
                reaction.products.iter().for_each(|(id, copies)| next[id.index()] += u64::from(copies));
                open.extend(seen.insert(next.clone()).then(|| next.clone()));
                let ways: u64 = (reaction.reactants.iter())
                    .flat_map(|(id, copies)| (0..copies).map(move |taken| (id, u64::from(taken))))
                    .map(|(id, taken)| state[id.index()] - taken)
                    .product();
                edges.extend(
                    (next != state)
                        .then(|| (next, (reaction.law.rate().unwrap().get() * ways as f64).to_bits())),
                );
            }
        }
        graph.insert((state, edges.into_iter().sorted().collect()));
        if seen.len() > 300 {
            return None;
        }
    }
    Some(graph)
}

/// K and L exclude each other and so do X and Z, which pruning alone cannot see.
#[test]
fn generated_faults_agree_with_a_brute_force_twin() {
    let model = "X -> Y\nZ + K -> L\nL -> K + W\nK + L -> Y\nX + Z -> W\nK @initial 1";
    let inputs = "inputs: { X: 0..2, Z: 0..2 }\nwhere: X == 0 || Z == 0";
    let mut subject = Folder::new(model, inputs, "\n  - { id: most, property: 'G(Y <= X[0])' }", &[]).load();
    let reference = subject.reference.network.clone();
    subject.faults = generate_faults(&reference, &[], 90, 1);
    let inputs: Vec<Input> =
        serde_json::from_str(r#"["X=0 Z=0", "X=0 Z=1", "X=1 Z=0", "X=0 Z=2", "X=2 Z=0"]"#).unwrap();
    let domain = &subject.reference.domain;
    assert_eq!(domain.smallest(&reference, &crnbench_property::Guard::TRUE, 9), (inputs.clone(), true));

    let graphs =
        |network: &Model| inputs.iter().map(|it| brute_force(network, it)).collect::<Option<Vec<_>>>();
    subject.faults.retain(|fault| graphs(&fault.apply(&reference).unwrap()).is_some());
    let (classes, mut met) = (classify(&subject, 1, &|_, _| {}).unwrap(), BTreeSet::new());
    let (y, x) = (reference.find_species("Y").unwrap().index(), |input: &Input| input.0[0].1.get());
    for fault in &subject.faults {
        let (ours, theirs) =
            (graphs(&reference).unwrap(), graphs(&fault.apply(&reference).unwrap()).unwrap());
        let states = |graphs: &[Graph]| -> BTreeSet<_> {
            (0..).zip(graphs).flat_map(|(at, graph)| graph.iter().map(move |it| (at, it.0.clone()))).collect()
        };
        let expected = match (states(&ours), states(&theirs)) {
            _ if ours == theirs => Class::Dormant,
            (_, new) if new.iter().any(|(at, state): &(usize, _)| state[y] > x(&inputs[*at])) => {
                Class::Functional
            }
            (old, new) if !new.is_subset(&old) => Class::Internal,
            (old, new) if old == new => Class::Kinetic,
            _ => Class::Undecided,
        };
        assert_eq!(classes.entries[&fault.id].class, expected, "{}", fault.describe());
        met.insert(expected.name());
    }
    assert_eq!(met.len(), 5, "{met:?}");
}
