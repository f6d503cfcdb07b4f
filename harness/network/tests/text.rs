use crnbench_base::Source;
use crnbench_network::{Edit, Model, Propensity, text};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn read(text: &str) -> Model {
    text::parse(&Source::new("m.crn", text)).unwrap()
}

fn refusal(text: &str) -> String {
    text::parse(&Source::new("m.crn", text)).unwrap_err().to_string()
}

fn normal(text: &str) -> String {
    text::write(&read(text))
}

#[test]
fn every_dialect_gives_the_same_network() {
    let expected = "Reaction1: 2 A -> B [k = 0.5]\nReaction2: B -> null\nA @initial 5\n";
    for dialect in [
        expected,
        "Reaction1 : A + A -> B ; .5\nReaction2 : B ->  ; 1\nA = 5",
        "A @initial 5\n2A -> B [k = 0.5]; B -> \n",
        "# title\r\n\r\n  A @i 5 # five\r\n2*A→B @ 5e-1\r\nB-->0\r\n",
        "half = 0.5\n2 A\t->\tB [half]\nB -> NULL // gone\nA @INITIAL 5.0;",
    ] {
        assert_eq!(normal(dialect), expected, "{dialect:?}");
    }
}

#[test]
fn a_byte_order_mark_is_not_part_of_the_first_name() {
    let source = Source::decode("m.crn".into(), b"\xEF\xBB\xBFA -> B").unwrap();
    assert_eq!(text::parse(&source).unwrap(), read("A -> B"));
}

#[test]
fn a_reversible_reaction_is_two() {
    let expected = "bind: A + B -> C [k = 2]\nbind_reverse: C -> A + B [k = 3]\n";
    for form in ["[kf = 2, kr = 3]", "[kf=2,kr=3]", "[2.0,3]", "[2,3.0]", "[2, 3]", "; 2, 3"] {
        assert_eq!(normal(&format!("bind: A + B <=> C {form}")), expected);
    }
}

#[test]
fn a_semicolon_brings_a_rate_or_the_next_statement() {
    assert_eq!(normal("A -> B ; 2"), "Reaction1: A -> B [k = 2]\n");
    assert_eq!(normal("A -> B ; 2 B -> A"), "Reaction1: A -> B\nReaction2: 2 B -> A\n");
    assert_eq!(normal("A -> B ; 0 -> A; A = 3"), "Reaction1: A -> B\nReaction2: null -> A\nA @initial 3\n");
    assert_eq!(normal("Reaction New :  ->  ; 1"), "Reaction New: null -> null\n");
}

#[test]
fn repeated_species_are_a_coefficient() {
    assert_eq!(read("P -> Q + Q + Q"), read("P -> 3Q"));
    assert_eq!(read("1 P -> 1 Q\n2 Q -> null"), read("P -> Q\n2Q -> null"));
}

#[test]
fn a_count_is_whole_up_to_rounding_noise() {
    assert!(refusal("A -> B\nA @initial 2.5").contains("count of A must be a whole number"));
    assert_eq!(read("A -> B\nA @initial 6.999999999999999"), read("A -> B\nA @initial 7"));
}

#[test]
fn names_that_resemble_each_other_or_keywords_are_ordinary() {
    let model = "Nk = 2\nlambda = 3\ninf_rate = 4\nN -> N2 [Nk]\nN2 -> N [lambda]\nN -> 0 ; inf_rate\nN = 1";
    let expected = "Reaction1: N -> N2 [k = 2]\nReaction2: N2 -> N [k = 3]\nReaction3: N -> null [k = 4]\nN @initial 1\n";
    assert_eq!(normal(model), expected);
}

#[test]
fn the_convention_survives_writing_and_reading() {
    let network = read(&normal("@propensity binomial\n2A -> B"));
    assert_eq!(network.propensity, Some(Propensity::Binomial));
    assert_eq!(network.mass_action().unwrap().falling_factorial_rate(0), 0.5);
}

#[test]
fn errors_name_the_place_and_the_cause() {
    for (model, place, cause) in [
        ("A -> B\nB -> C ; -1", "m.crn:2:10", "cannot be negative"),
        ("A -> B [k = inf]", "m.crn:1:13", "must be finite"),
        ("A -> B ; NaN", "m.crn:1:10", "must be finite"),
        ("A -> B ; 1e999", "m.crn:1:10", "must be finite"),
        ("A -> B ; 1,5", "m.crn:1:8", "decimals with a point"),
        ("A <=> B [2]", "m.crn:1:9", "two rates"),
        ("A <=> B [kr = 2, kf = 3]", "m.crn:1:10", "found `kr`"),
        ("My network\nA -> B", "m.crn:1:4", "must start with `#`"),
        ("Abc -> B\nabc @initial 5", "m.crn:2:1", "did you mean `Abc`?"),
        ("rate = 1\nA -> B [rtae]", "m.crn:2:9", "did you mean `rate`?"),
        ("A -> B\nA = 1\nA @i 2", "m.crn:3:1", "set twice"),
        ("r: A -> B\nr: B -> A", "m.crn:2:1", "two reactions have the label"),
        ("1.5 A -> B", "m.crn:1:1", "positive whole number"),
        ("A + -> B", "m.crn:1:5", "expected a species"),
        ("A -> B C", "m.crn:1:8", "found `C`"),
        ("1. X1 -> Y\n2. X2 + Y -> null", "m.crn:1:1", "item in a list"),
        ("1\tX1 -> Y\n2\tX2 + Y -> null", "m.crn:2:1", "item in a list"),
        ("A -> 1.000 B", "m.crn:1:6", "thousands"),
        ("A <=> B @ 0,5", "m.crn:1:9", "one rate or two"),
        ("A <=> B ; 1,5e-3", "m.crn:1:9", "one rate or two"),
        ("A <=> B [kf = 1,000.5]", "m.crn:1:9", "one rate or two"),
        ("A <=> B [1.000,5]", "m.crn:1:9", "one rate or two"),
        ("A -> B\nA = 1,000", "m.crn:2:5", "no comma"),
        ("A -> B\nA = 1e-12", "m.crn:2:1", "whole number"),
        ("A -> B\nA @i 1e-400", "m.crn:2:1", "whole number"),
        ("A -> B\nA = 1.000", "m.crn:2:1", "may be 1 or 1000"),
        ("A -> B ; 1e-400", "m.crn:1:10", "1e-100 to 1e100"),
        ("A + nothing -> B", "m.crn:1:1", "a species or nothing"),
        ("A -> φ", "m.crn:1:1", "a species or nothing"),
        ("a\u{7}b: A -> B", "m.crn:1:1", "control character"),
        ("101 A -> B", "m.crn:1:1", "at most 100 reactants"),
        ("A -> 99999999999 B", "m.crn:1:1", "at most 1000000 molecules"),
        ("# nothing", "m.crn", "no reactions"),
    ] {
        let message = refusal(model);
        assert!(message.starts_with(place) && message.contains(cause), "{model:?} gave {message}");
    }
}

#[test]
fn a_word_for_nothing_is_a_species_only_if_declared() {
    for word in ["ø", "Ø", "⌀", "None", "nothing", "NIL", "EmptySet"] {
        assert_eq!(read(&format!("{word} -> A; A -> {word}")), read("0 -> A; A -> 0"), "{word}");
    }
    for model in ["A -> None\n@species None", "A -> empty\nempty = 2", "A + empty -> full; full -> empty"] {
        let network = read(model);
        assert!(network.reactions().all(|it| !it.products.is_empty()), "{model}");
        assert_eq!(read(&text::write(&network)), network);
    }
}

#[test]
fn a_rate_that_may_be_antimony_is_refused() {
    let parse = |name, text| text::parse(&Source::new(name, text));
    let message = parse("m.txt", "J1: A -> B; v\nv = 2\nA = 100").unwrap_err().to_string();
    assert!(message.contains("Antimony") && message.contains("ChemFlow"), "{message}");
    assert_eq!(parse("m.crn", "A -> B; v\nv = 2"), parse("m.txt", "A -> B; 2"));
}

#[test]
fn a_species_in_no_reaction_stays_ordinary() {
    let model = "r: A -> B\nC @initial 0\n@species D\nD @initial 5\nE @constant 2\n";
    assert_eq!(normal(model), model);
    let network = read(model);
    assert_eq!(network.species_ids().filter(|id| network.species(*id).constant).count(), 1);
}

fn revised(file: &str, sentences: &[&str], pinned: &[&str]) -> (String, Model) {
    let mut network = read(file.trim_start_matches('\u{feff}'));
    // An edit that does not fit the network is left out.
    sentences.iter().for_each(|sentence| _ = Edit::parse(sentence).unwrap().apply(&mut network));
    (text::revise(file.as_bytes(), &network, pinned).unwrap(), network)
}

const ANNOTATED: &str = "\u{feff}# Mine\r\nfast = 2e1 # measured\r\nboth = 3\r\n\r\n  bind :  2A+B --> C  [fast] # first\r\n\
    C <=> D [both, .50]\r\nD -> ø ; both\r\nE -> A; A -> None\r\nB = 5\r\nE = 1";

#[test]
fn a_revision_changes_only_what_the_edit_does() {
    for (sentence, changes) in [
        ("add product B to bind", &[("2A+B --> C", "2 A + B -> C + B")][..]),
        ("scale rate by 2 in bind", &[("2e1", "40")]),
        ("scale rate by 2 in Reaction2", &[("[both, ", "[6, ")]),
        ("scale rate by 2 in Reaction5", &[("E -> A;", "E -> A [k = 2];")]),
        (
            "remove reactant D from Reaction3",
            &[("C <=> D [both, .50]", "C -> D [k = both]; null -> C [k = .50]")],
        ),
        ("delete reaction Reaction4", &[("D -> ø ; both\r\n", "")]),
        ("delete reaction Reaction5", &[("E -> A; ", ""), ("B = 5", "@species E\r\nB = 5")]),
        (
            "delete reaction bind",
            &[("fast = 2e1 ", ""), ("bind :  2A+B --> C  [fast] ", ""), ("B = 5", "@species B\r\nB = 5")],
        ),
        ("add reaction A -> B", &[("B = 5", "Added1: A -> B\r\nB = 5")]),
    ] {
        let expected = changes.iter().fold(ANNOTATED.to_owned(), |text, (old, new)| text.replace(old, new));
        assert_eq!(revised(ANNOTATED, &[sentence], &[]).0, expected, "{sentence}");
    }
    let pinned = revised("A -> B\nB -> A\nA -> 0", &["delete reaction Reaction1"], &["Reaction3"]).0;
    assert_eq!(pinned, "B -> A\nReaction3: A -> null");
}

fn random_edit() -> impl Strategy<Value = String> {
    "(delete reaction|scale rate by 3 in|add (reactant|product) [A-E] to|remove (reactant|product) [A-E] from) (bind|Reaction[2-6])|add reaction [A-E] -> [A-E]"
}

#[test]
fn edits_do_what_they_say() {
    for (sentence, expected) in [
        ("add reaction 2 B -> null [k = 3]", "first step: 2 A -> B\nAdded1: 2 B -> null [k = 3]\n"),
        ("delete reaction first step", "A @initial 0\nB @initial 0\n"),
        ("add reactant B to first step", "first step: 2 A + B -> B\n"),
        ("remove reactant A from first step", "first step: A -> B\n"),
        ("replace product B with A in first step", "first step: 2 A -> A\nB @initial 0\n"),
        ("scale rate by 0.1 in first step", "first step: 2 A -> B [k = 0.1]\n"),
    ] {
        let (mut network, edit) = (read("first step: 2A -> B"), Edit::parse(sentence).unwrap());
        edit.apply(&mut network).unwrap();
        assert_eq!(text::write(&network), expected);
        assert_eq!(edit.to_string(), sentence);
    }
    let absent = Edit::parse("remove product A from r").unwrap().apply(&mut read("r: A -> B"));
    assert_eq!(absent.unwrap_err().to_string(), "A is not a product of r");
}

#[test]
fn dynamics_ignore_what_cannot_show_in_the_counts() {
    let dynamics = |text| read(text).dynamics().hex();
    assert_eq!(dynamics("A + B -> C [2]; C -> 0"), dynamics("C -> 0; x: B + A -> C; A + B -> C; A -> A"));
    assert_ne!(dynamics("A -> B"), dynamics("A + C -> B + C"));
    assert_ne!(dynamics("A -> B"), dynamics("A -> B [2]"));
}

fn random_side() -> impl Strategy<Value = String> {
    prop::collection::vec("[1-3]?(A|B|e5|null_|X_1)", 0..4).prop_map(|terms| terms.join(" + "))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn writing_then_reading_changes_nothing(
        reactions in prop::collection::vec((random_side(), random_side(), -30.0..30.0_f64), 1..6)
    ) {
        let lines = reactions.iter().map(|(left, right, power)| format!("{left} -> {right} ; {}\n", power.exp()));
        let network = read(&lines.collect::<String>());
        prop_assert_eq!(read(&text::write(&network)), network);
    }

    #[test]
    fn a_revised_file_reads_as_the_edited_network(edits in prop::collection::vec(random_edit(), 0..8)) {
        let (file, network) = revised(ANNOTATED, &edits.iter().map(String::as_str).collect::<Vec<_>>(), &[]);
        let again = read(file.trim_start_matches('\u{feff}'));
        prop_assert_eq!(again.dynamics().hex(), network.dynamics().hex(), "{}", file);
        for id in network.species_ids() {
            prop_assert_eq!(again.species(again.find_species(network.name(id)).unwrap()), network.species(id));
        }
    }

    #[test]
    fn any_text_is_read_or_refused_with_a_place(text in "([AB2é;:@=+#,.e \n\\[\\]-]|->|<=>|null|initial|k = ){0,20}") {
        if let Err(refusal) = text::parse(&Source::new("m.crn", &text)) {
            prop_assert!(refusal.to_string().starts_with("m.crn:"));
        }
    }
}
