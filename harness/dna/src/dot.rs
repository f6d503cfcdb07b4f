//! The DOT language of Graphviz, as far as it says which nodes and edges there are and how nodes are labelled.
//!
//! The crate dot-parser is under the GPL, and these errors and limits need the place of every token.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use crnbench_base::{Diagnostic, Problem, Scanner, Source};
use indexmap::IndexSet;

use crate::Graph;

const MAX_DEPTH: usize = 100;
/// A short file can expand to a great deal, so edges, copied members of subgraphs and bytes of labels are counted.
const MAX_WORK: usize = 50_000_000;
const KEYWORDS: [&str; 6] = ["digraph", "edge", "graph", "node", "strict", "subgraph"];

type Parsed<T> = Result<T, Problem>;

struct Reader<'a> {
    scanner: Scanner<'a>,
    graph: Graph,
    edges: IndexSet<(usize, usize)>,
    work: usize,
}

/// A graph or subgraph that is being read.
#[derive(Default)]
struct Scope {
    depth: usize,
    /// The label from `node [label=...]`, for nodes that first appear after it.
    label: Option<Rc<str>>,
    /// A scope without a label of its own has that of the scope around it.
    has_own_label: bool,
    members: IndexSet<usize>,
    /// The subgraphs that have a name, and so may be opened again.
    subgraphs: HashMap<String, Scope>,
}

/// What stands on one side of `->`.
enum Operand {
    List(Vec<usize>),
    /// A subgraph without a name.
    Group(Vec<usize>),
    /// A subgraph with a name. Its nodes are those that it has when the statement ends.
    Named(String),
}

impl Operand {
    fn nodes(&self, scope: &Scope) -> Vec<usize> {
        match self {
            Self::List(nodes) | Self::Group(nodes) => nodes.clone(),
            Self::Named(name) => scope.subgraphs[name].members.iter().copied().collect(),
        }
    }
}

impl Graph {
    pub fn from_dot(source: &Source) -> Result<Self, Diagnostic> {
        let mut reader = Reader {
            scanner: Scanner::new(&source.text),
            graph: Self::default(),
            edges: IndexSet::new(),
            work: 0,
        };
        reader.file().map_err(|problem| source.diagnose(problem))?;
        if reader.graph.names.is_empty() {
            return Err(Diagnostic::in_file(&source.name, "the graph has no state"));
        }
        Ok(Self { edges: reader.edges.into_iter().collect(), ..reader.graph })
    }
}

fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || !c.is_ascii() && !c.is_whitespace()
}

impl<'a> Reader<'a> {
    fn here(&self, length: usize) -> Range<usize> {
        self.scanner.position()..self.scanner.position() + length
    }

    fn spend(&mut self, work: usize) -> Parsed<()> {
        self.work = self.work.saturating_add(work);
        if self.work > MAX_WORK {
            return Err(Problem::new(self.here(1), "the subgraphs and labels up to here expand to too much"));
        }
        Ok(())
    }

    /// The scanner, past any comments.
    fn next(&mut self) -> Parsed<&mut Scanner<'a>> {
        loop {
            self.scanner.take(0);
            let rest = self.scanner.rest();
            if let Some(inside) = rest.strip_prefix("/*") {
                let end =
                    inside.find("*/").ok_or_else(|| Problem::new(self.here(2), "this comment never ends"))?;
                self.scanner.take(end + 4);
            } else if rest.starts_with("//") || rest.starts_with('#') {
                self.scanner.take_while(|c| c != '\n');
            } else {
                return Ok(&mut self.scanner);
            }
        }
    }

    fn keyword(&mut self, word: &str) -> Parsed<bool> {
        let found = |it: &mut Scanner| it.take_while(is_in_name).eq_ignore_ascii_case(word).then_some(());
        Ok(self.next()?.attempt(found).is_some())
    }

    fn quoted(&mut self) -> Parsed<String> {
        let (mut text, mut chars) = (String::new(), self.scanner.rest().char_indices().skip(1));
        while let Some((at, c)) = chars.next() {
            match c {
                '"' => {
                    self.scanner.take(at + 1);
                    return Ok(text);
                }
                '\\' => match chars.next() {
                    Some((_, '"')) => text.push('"'),
                    Some((_, '\n')) | None => {}
                    Some((_, other)) => text.extend(['\\', other]),
                },
                _ => text.push(c),
            }
        }
        Err(Problem::new(self.here(1), "this quotation never ends"))
    }

    fn html(&mut self) -> Parsed<String> {
        let mut depth = 0;
        let end = self.scanner.rest().bytes().position(|c| {
            depth += i32::from(c == b'<') - i32::from(c == b'>');
            depth == 0
        });
        let end = end.ok_or_else(|| Problem::new(self.here(1), "this `<` is never closed"))?;
        Ok(self.scanner.take(end + 1)[1..end].to_owned())
    }

    fn id(&mut self, wanted: &str) -> Parsed<String> {
        let before = *self.next()?;
        let rest = before.rest();
        if rest.starts_with('<') {
            return self.html();
        } else if rest.starts_with('"') {
            let mut text = self.quoted()?;
            while self.next()?.eat("+") {
                if !self.next()?.rest().starts_with('"') {
                    return Err(self.scanner.expected("a quotation after `+`"));
                }
                text += &self.quoted()?;
            }
            return Ok(text);
        }
        let sign = usize::from(rest.starts_with('-'));
        let word = rest[sign..].split(|c| !is_in_name(c) && c != '.').next().unwrap_or("");
        let is_number = word.bytes().all(|c| c.is_ascii_digit() || c == b'.') && word.parse::<f64>().is_ok();
        // Graphviz takes curly quotes and arrows for letters, which is never what was meant.
        let is_word = word.chars().all(|c| c.is_alphanumeric() || c == '_');
        let is_name = sign == 0 && is_word && !word.starts_with(|c: char| c.is_ascii_digit());
        if word.is_empty() {
            Err(before.expected(wanted))
        } else if !is_number && !is_name || KEYWORDS.iter().any(|it| it.eq_ignore_ascii_case(word)) {
            Err(Problem::new(self.here(sign + word.len()), "as a name, this needs straight double quotes"))
        } else {
            Ok(self.scanner.take(sign + word.len()).to_owned())
        }
    }

    fn file(&mut self) -> Parsed<()> {
        self.keyword("strict")?;
        let start = self.next()?.position();
        if self.keyword("graph")? {
            let message = "this graph is undirected; a state graph is a `digraph`, with edges `a -> b`";
            return Err(Problem::new(self.scanner.since(start), message));
        } else if !self.keyword("digraph")? {
            return Err(self.scanner.expected("`digraph`"));
        }
        if !self.next()?.rest().starts_with('{') {
            self.id("`{`")?;
        }
        self.body(&mut Scope::default())?;
        self.next()?.eat(";");
        if self.next()?.at_end() { Ok(()) } else { Err(self.scanner.expected("nothing after the graph")) }
    }

    fn body(&mut self, scope: &mut Scope) -> Parsed<()> {
        self.next()?.expect("{")?;
        while !self.next()?.eat("}") {
            if !self.scanner.eat(";") {
                self.statement(scope)?;
            }
        }
        Ok(())
    }

    fn statement(&mut self, scope: &mut Scope) -> Parsed<()> {
        for kind in ["node", "edge", "graph"] {
            if self.keyword(kind)? {
                if !self.next()?.rest().starts_with('[') {
                    return Err(self
                        .scanner
                        .expected(&format!("`[`, or double quotes around the name `{kind}`")));
                }
                if let Some(label) = self.attributes()?.filter(|_| kind == "node") {
                    (scope.label, scope.has_own_label) = (Some(label.into()), true);
                }
                return Ok(());
            }
        }
        let start = self.scanner;
        if self.id("").is_ok() && self.next()?.eat("=") {
            return self.id("a value").map(drop);
        }
        self.scanner = start;
        let mut operands = vec![self.operand(scope)?];
        while self.next()?.eat("->") {
            operands.push(self.operand(scope)?);
        }
        if self.scanner.rest().starts_with("--") {
            return Err(Problem::new(self.here(2), "this edge is undirected; write `->`"));
        }
        for pair in operands.windows(2) {
            let (tails, heads) = (pair[0].nodes(scope), pair[1].nodes(scope));
            self.spend((tails.len() + 1).saturating_mul(heads.len() + 1))?;
            for tail in tails {
                self.edges.extend(heads.iter().map(|head| (tail, *head)));
                if self.edges.len() > Graph::MAX_EDGES {
                    let message = format!("a graph may have at most {} edges", Graph::MAX_EDGES);
                    return Err(Problem::new(self.scanner.since(start.position()), message));
                }
            }
        }
        match (self.attributes()?, &operands[..]) {
            (Some(label), [Operand::List(nodes)]) => {
                nodes.iter().try_for_each(|node| self.label(*node, &label))
            }
            _ => Ok(()),
        }
    }

    fn operand(&mut self, scope: &mut Scope) -> Parsed<Operand> {
        if !self.keyword("subgraph")? && !self.scanner.rest().starts_with('{') {
            let mut nodes = vec![self.node(scope)?];
            while self.next()?.eat(",") {
                nodes.push(self.node(scope)?);
            }
            return Ok(Operand::List(nodes));
        }
        if scope.depth == MAX_DEPTH {
            return Err(Problem::new(self.here(1), format!("subgraphs may nest at most {MAX_DEPTH} deep")));
        }
        let name = if self.next()?.rest().starts_with('{') { None } else { Some(self.id("`{`")?) };
        let mut inner = name.as_ref().and_then(|it| scope.subgraphs.remove(it)).unwrap_or_default();
        inner.depth = scope.depth + 1;
        if !inner.has_own_label {
            inner.label.clone_from(&scope.label);
        }
        self.body(&mut inner)?;
        self.spend(inner.members.len())?;
        scope.members.extend(&inner.members);
        let Some(name) = name else { return Ok(Operand::Group(inner.members.into_iter().collect())) };
        scope.subgraphs.insert(name.clone(), inner);
        Ok(Operand::Named(name))
    }

    fn node(&mut self, scope: &mut Scope) -> Parsed<usize> {
        let start = self.next()?.position();
        let name = self.id("a node or `}`")?;
        let (node, is_new) = self.graph.names.insert_full(name);
        if node == Graph::MAX_STATES {
            let message = format!("a graph may have at most {} states", Graph::MAX_STATES);
            return Err(Problem::new(self.scanner.since(start), message));
        }
        if is_new {
            self.graph.labels.push(self.graph.names[node].clone());
            scope.label.iter().try_for_each(|label| self.label(node, label))?;
        }
        while self.next()?.eat(":") {
            self.id("a port")?;
        }
        scope.members.insert(node);
        Ok(node)
    }

    fn label(&mut self, node: usize, label: &str) -> Parsed<()> {
        self.spend(label.len() + label.matches("\\N").count().saturating_mul(self.graph.names[node].len()))?;
        let lines = ["\\n", "\\l", "\\r"].iter().fold(label.to_owned(), |text, end| text.replace(end, " "));
        self.graph.labels[node] = lines.replace("\\N", &self.graph.names[node]);
        Ok(())
    }

    fn note(&mut self, notice: &'static str) {
        if !self.graph.notices.contains(&notice) {
            self.graph.notices.push(notice);
        }
    }

    /// Any lists in brackets, and the last label among them.
    fn attributes(&mut self) -> Parsed<Option<String>> {
        let mut label = None;
        while self.next()?.eat("[") {
            while !self.next()?.eat("]") {
                let key = self.id("an attribute or `]`")?;
                self.next()?.expect("=")?;
                let (is_html, value) = (self.next()?.rest().starts_with('<'), self.id("a value")?);
                self.next()?.eat_any(&[",", ";"]);
                match key.as_str() {
                    // The pieces alternate between text and tags.
                    "label" if is_html => {
                        label = Some(value.split(['<', '>']).step_by(2).collect::<Vec<_>>().join(" "))
                    }
                    "label" => label = Some(value),
                    "dir" if value != "forward" => {
                        self.note("`dir` only draws arrows; each edge is taken as it is written")
                    }
                    "style" if value.contains("invis") => {
                        self.note("invisible nodes and edges count like any other")
                    }
                    _ => {}
                }
            }
        }
        Ok(label)
    }
}
