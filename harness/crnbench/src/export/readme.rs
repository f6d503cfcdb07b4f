//! The README of an export.

use crnbench_analysis::counted;
use itertools::Itertools;

use super::archive::ExportedSubject;
use super::checkout::Checkout;

/// The part that is the same in every export.
const GUIDE: &str = include_str!("guide.md");

const BUILT_IN_TERMS: &str = "These files are under the MIT licence, whose text is in `LICENSE`. A published network is \
restated here, and its source is cited below. The licence does not cover those sources.\n\n`CITATION.cff` says how to cite \
crnbench. Please give the version of the corpus, and cite the sources of the subjects and real faults that you use.";
const OWN_TERMS: &str = "This export has subjects from outside the built-in corpus, so crnbench states no licence for \
it. Add one before you publish it.";

/// Such as "3 subjects with 120 faults and 9 variants".
pub(super) fn contents(subjects: &[ExportedSubject]) -> String {
    let total = |count: fn(&ExportedSubject) -> usize, noun| counted(subjects.iter().map(count).sum(), noun);
    let (faults, variants) =
        (total(ExportedSubject::faults, "fault"), total(ExportedSubject::variants, "variant"));
    format!("{} with {faults} and {variants}", counted(subjects.len(), "subject"))
}

pub(super) fn render(subjects: &[ExportedSubject], version: Option<u32>, is_built_in: bool) -> String {
    let checkouts = || subjects.iter().flat_map(|it| &it.checkouts);
    let origin = match (version, checkouts().filter(|it| it.about.corpus_version.is_none()).count()) {
        (Some(version), 0) => format!("They are from version {version} of the corpus."),
        (Some(version), new) if new < checkouts().count() => {
            format!("They are from version {version} of the corpus, but for {new} that it does not hold.")
        }
        _ => "They are from no released version of a corpus.".to_owned(),
    };
    let citation = |subject: &ExportedSubject| {
        let about = &subject.checkouts[0].about;
        let source = about.citation.iter().map(|it| format!(" Source: {it}")).join("");
        let provenance = about.provenance.iter().map(|it| format!(" ({it})")).join("");
        format!("- `{}`{provenance}: {}\n", subject.id, plain(&(about.description.clone() + &source)))
    };
    let sources = |kind: &str| {
        let source = |Checkout { about, .. }: &Checkout| {
            let source = about.source.as_ref().filter(|_| about.kind == kind)?;
            Some(format!("- `{}` `{}`: {}\n", about.subject, about.id, plain(source)))
        };
        checkouts().filter_map(source).join("")
    };
    let retired = subjects.iter().flat_map(|subject| {
        subject.retired.iter().map(|(id, why)| format!("- `{}` `{id}`: {}\n", subject.id, plain(why)))
    });
    let lists = [
        (
            "Subjects",
            "A subject's reactions were read from its source, recalled without the source at hand, or composed for the corpus.",
            subjects.iter().map(citation).join(""),
        ),
        (
            "Real faults",
            "Each is a mistake that someone made in a published or shared model.",
            sources("real"),
        ),
        ("Published variants", "These variants have a source of their own.", sources("variant")),
        ("Retired ids", "These have no folder, and their ids are never used again.", retired.collect()),
    ];
    let lists = lists.iter().filter(|(.., items)| !items.is_empty());
    format!(
        "# Faulty reaction networks, exported from crnbench\n\n\
         This folder holds {}. {origin}\ncrnbench {} wrote it with `crnbench corpus export`.\n\n\
         {GUIDE}\n## Licence and citation\n\n{}\n{}",
        contents(subjects),
        env!("CARGO_PKG_VERSION"),
        if is_built_in { BUILT_IN_TERMS } else { OWN_TERMS },
        lists.map(|(title, lead, items)| format!("\n## {title}\n\n{lead}\n\n{items}")).join("")
    )
}

/// A user's text on one line, with nothing that Markdown would take for markup.
fn plain(text: &str) -> String {
    let escaped = |c: char| "\\`*_[]<>&~$".contains(c).then_some('\\').into_iter().chain([c]);
    text.split_whitespace().join(" ").chars().flat_map(escaped).collect()
}
