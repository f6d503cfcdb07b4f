//! DOT as people and programs write it.

use crnbench_base::Source;
use crnbench_dna::Graph;
use itertools::Itertools;

fn read(text: &str) -> Result<Graph, String> {
    Graph::from_dot(&Source::decode("g.dot".into(), text.as_bytes()).unwrap()).map_err(|why| why.to_string())
}

fn edges(text: &str) -> String {
    let graph = read(text).unwrap();
    graph.edges().iter().map(|(tail, head)| format!("{}>{}", graph.name(*tail), graph.name(*head))).join(" ")
}

#[test]
fn spellings_of_one_graph_agree() {
    for text in [
        "digraph{a->b->c}",
        "\u{feff}strict DiGraph \"my graph\" {\r\n  a -> b;\r\n  b -> c;\r\n  a -> b\r\n};\r\n",
        "# 1 \"made by cpp\"\n// x -> y\ndigraph G { /* y -> z\n */ a -> b // z -> a\n b -> c }",
        "digraph { rankdir=LR; graph [label=\"x -> y\"]; edge [weight=.5] \"a\" -> <b> [label=\"]\\\"\", color=red][k=-1] b -> c }",
        "digraph { a:out:e -> b:w; subgraph cluster_0 { label=<<i>x</i>>; b -> \"\" + \"\\\nc\" } }",
    ] {
        assert_eq!(edges(text), "a>b b>c", "{text}");
    }
}

#[test]
fn subgraphs_stand_for_their_nodes() {
    assert_eq!(edges("digraph { {a b} -> {c -> d} }"), "c>d a>c a>d b>c b>d");
    assert_eq!(edges("digraph { a, b -> c }"), "a>c b>c");
    assert_eq!(edges("digraph { subgraph s { a } x -> subgraph s { b } }"), "x>a x>b");
    assert_eq!(edges("digraph { subgraph s { a } -> subgraph s { b } }"), "a>a a>b b>a b>b");
    // A name belongs to the graph around it.
    assert_eq!(edges("digraph { { subgraph s { a } } x -> subgraph s { b } }"), "x>b");
}

#[test]
fn labels_give_propositions() {
    let graph =
        read(r#"digraph { a; { node [label=p] b; a } c [label="q,\np"]; d -> e [label=p]; f [label=pp] }"#)
            .unwrap();
    assert_eq!(graph.labelled(&["p".into()]).unwrap(), [false, true, true, false, false, false]);
    assert!(graph.labelled(&["ppp".into()]).unwrap_err().to_string().contains("did you mean `pp`"));
    assert!(graph.state("q").unwrap_err().to_string().contains("--where"));
    let graph = read("digraph { p; q [label=<<b>p</b>>]; r [label=b] }").unwrap();
    assert_eq!(graph.labelled(&["p".into()]).unwrap(), [true, true, false]);
    assert_eq!(graph.labelled(&["b".into()]).unwrap(), [false, false, true]);
}

#[test]
fn edges_that_are_drawn_otherwise_get_a_notice() {
    assert_eq!(
        read("digraph { a -> b [dir=back]; b -> c [dir=both, style=invis] }").unwrap().notices.len(),
        2
    );
}

#[test]
fn what_is_not_a_state_graph_is_refused_at_its_place() {
    for (text, message) in [
        ("graph { a -- b }", "g.dot:1:1: this graph is undirected"),
        ("digraph {\n a -- b }", "g.dot:2:4: this edge is undirected"),
        ("digraph {\n a -> \n}", "g.dot:3:1: expected a node"),
        ("digraph { a -> b", "found nothing more"),
        ("digraph { a }\ndigraph { b }", "g.dot:2:1: expected nothing after"),
        ("digraph { a -> \"b }", "g.dot:1:16: this quotation never ends"),
        ("digraph { a /* b }", "comment never ends"),
        ("digraph { a -> 2b }", "double quotes"),
        ("digraph { a -> node }", "double quotes"),
        ("digraph { my-state -> b }", "double quotes"),
        ("digraph { “my state” -> b }", "straight double quotes"),
        ("digraph { a → b }", "g.dot:1:13:"),
        ("digraph { }", "no state"),
        ("", "expected `digraph`"),
    ] {
        let refusal = read(text).unwrap_err();
        assert!(refusal.contains(message), "{text}: {refusal}");
    }
}

#[test]
fn short_files_that_ask_for_much_meet_a_limit() {
    assert!(read(&format!("digraph {}", "{".repeat(100_000))).unwrap_err().contains("at most 100 deep"));
    let many = (0..1001).join(" ");
    assert!(
        read(&format!("digraph {{ {{{many}}} -> {{{many}}} }}"))
            .unwrap_err()
            .contains("at most 1000000 edges")
    );
}

#[test]
fn every_cut_of_a_file_is_refused() {
    let text = "strict digraph é { node [label=<a<b>>] /*é*/ \"x\\\"\" + \"é\":p -> subgraph s { -1.5, é } [a=b;] # é\n}";
    assert!(read(text).is_ok());
    assert!(text.char_indices().all(|(at, _)| read(&text[..at]).is_err()));
}
