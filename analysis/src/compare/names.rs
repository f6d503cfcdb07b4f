//! The display names of outside programs.

use std::collections::HashMap;

use itertools::{Itertools, chain};

use super::DISQUALIFIED;
use super::show::GIVEN_TESTS;
use crate::manifest::Manifest;
use crate::tables::Tables;

/// Tables tell techniques apart by name. So a name that could be taken for another technique is followed by the id.
pub(super) fn all(tables: &Tables, manifest: &Manifest) -> HashMap<String, String> {
    let given = manifest.outside().filter_map(|it| it["id"].as_str().zip(it["name"].as_str())).collect_vec();
    let ids = chain!(
        tables.detection.iter().map(|it| &it.technique),
        tables.localization.iter().map(|it| &it.method),
        tables.ranking_list.iter().map(|it| &it.method),
        tables.repair.iter().map(|it| &it.method),
        tables.patches.iter().map(|it| &it.method),
    );
    let taken = ids.unique().map(|id| (id.as_str(), id.as_str())).chain(given.iter().copied()).collect_vec();
    let distinct = |&(id, name): &(&str, &str)| {
        let is_unclear = taken.iter().any(|(owner, other)| *owner != id && *other == name)
            || [GIVEN_TESTS, DISQUALIFIED].iter().any(|mark| name.contains(mark));
        (id.to_owned(), if is_unclear { format!("{name} [{id}]") } else { name.to_owned() })
    };
    given.iter().map(distinct).collect()
}
