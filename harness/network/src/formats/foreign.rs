//! Recognises formats that are not read, so that a refusal can name them.

use crnbench_base::{Problem, Scanner};

pub(super) const PNML: &str = "PNML";
const ANTIMONY: &str = "Antimony";
const PIL: &str = "PIL";
const PRISM: &str = "PRISM";

pub(super) fn refusal(format: &str) -> String {
    let advice = match format {
        PRISM => "it is for export only",
        ANTIMONY => "convert it to SBML, for example with Tellurium",
        _ => "write its reactions as text, like `A + B -> C [k = 2]`, or as SBML",
    };
    format!("this looks like {format}, which cannot be read; {advice}")
}

pub(super) fn by_extension(extension: &str) -> Option<&'static str> {
    match extension {
        "ant" | "antimony" => Some(ANTIMONY),
        "pil" => Some(PIL),
        "pnml" => Some(PNML),
        "prism" | "sm" => Some(PRISM),
        _ => None,
    }
}

/// The first line that gives another format away, in a text that is no valid network.
pub(super) fn by_content(text: &str) -> Option<Problem> {
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        let comment = [line.find('#'), line.find("//")].into_iter().flatten().min();
        if let Some(format) = by_line(line[..comment.unwrap_or(line.len())].trim_end()) {
            return Some(Problem::new(start..start + line.len(), refusal(format)));
        }
        start += line.len();
    }
    None
}

fn by_line(line: &str) -> Option<&'static str> {
    let mut scanner = Scanner::new(line);
    let keyword = scanner.name().unwrap_or_default();
    let pointer = scanner.eat_any(&["*", "$"]);
    let declares = scanner.name().is_some();
    let rest = scanner.rest();
    // Antimony follows a reaction with its whole law, where the text format has one constant.
    let has_law = line.split_once(';').is_some_and(|(reaction, law)| {
        (reaction.contains("->") || reaction.contains("=>")) && law.contains('*') && !law.contains('>')
    });
    match keyword {
        "ctmc" | "endmodule" if !declares && rest.is_empty() => Some(PRISM),
        "length" | "sequence" | "macrostate" if declares && rest.starts_with('=') => Some(PIL),
        "reaction" if !declares && rest.starts_with('[') => Some(PIL),
        "model" | "function" if declares && (pointer || rest.starts_with('(')) => Some(ANTIMONY),
        "species" | "compartment" | "substanceOnly" if declares && rest.ends_with(';') => Some(ANTIMONY),
        _ => has_law.then_some(ANTIMONY),
    }
}
