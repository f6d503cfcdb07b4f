//! Chooses the names of species and the labels of reactions.

use crnbench_base::Source;

use super::xml::Element;
use crate::formats::names;
use crate::text;

/// What a user knows an element by: its id, unless a tool made that up.
///
/// Our own files have made-up ids wherever SBML does not allow the name.
pub(super) fn wanted(element: &Element, own_file: bool) -> Option<&str> {
    let name = element.attribute("name").filter(|name| !name.is_empty());
    match element.attribute("id") {
        Some(id) if is_simbiology_id(id) => name,
        id if own_file => name.or(id),
        id => id.or(name),
    }
}

/// SimBiology makes its ids of `mw` and a UUID.
fn is_simbiology_id(id: &str) -> bool {
    id.strip_prefix("mw").is_some_and(|uuid| {
        uuid.split('_').map(str::len).eq([8, 4, 4, 4, 12])
            && uuid.chars().all(|c| c == '_' || c.is_ascii_hexdigit())
    })
}

pub(super) fn species(name: &str) -> String {
    let name = names::identifier(name, char::is_alphanumeric);
    if name.eq_ignore_ascii_case("null") { name + "_" } else { name }
}

/// Keeps every label that the text format can hold.
pub(super) fn label(label: &str) -> String {
    let plain = names::identifier(label, char::is_alphanumeric);
    let survives = || {
        let network = text::parse(&Source::new("", &format!("{label}: null -> null")));
        network.is_ok_and(|network| network.labels().eq([label])) && crnbench_base::printable(label) == label
    };
    if plain != label && survives() { label.to_owned() } else { plain }
}
