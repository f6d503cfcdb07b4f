//! Which properties of a reaction system are asked about, and within what limits.

use anyhow::{Result, anyhow, ensure};
use crnbench_base::{Source, unknown};
use crnbench_reaction_system::{CheckLimits, Claim, Property, System};
use itertools::Itertools;

use crate::Harness;

/// If it names no property and has no formula, all the properties of the system's file are meant.
pub struct Query {
    pub properties: Vec<String>,
    pub ctl: Vec<String>,
    /// Formulas of rsLTL that are to hold on some path.
    pub ltl: Vec<String>,
    /// Formulas of rsLTL that are to hold on every path.
    pub every_path: Vec<String>,
    pub limits: CheckLimits,
}

impl Harness<'_> {
    pub(super) fn properties(&self, system: &System, query: &Query) -> Result<Vec<Property>> {
        let named = |name: &String| {
            let names = system.properties.iter().map(|it| it.name.as_str());
            let found = system.properties.iter().find(|it| it.name == *name);
            found.cloned().ok_or_else(|| anyhow!(unknown("property", name, names)))
        };
        let mut chosen: Vec<_> = query.properties.iter().map(named).try_collect()?;
        for (flag, claim, texts) in [
            ("--ctl", Claim::Branching, &query.ctl),
            ("--ltl", Claim::SomePath, &query.ltl),
            ("--every-path", Claim::EveryPath, &query.every_path),
        ] {
            for text in texts {
                chosen.push(system.parse_property(text, claim, &Source::new(flag, text))?);
            }
        }
        let chosen = if chosen.is_empty() { system.properties.clone() } else { chosen };
        ensure!(!chosen.is_empty(), "the file has no property; give one with --ctl or --ltl");
        if let Some(location) = system.dead_end() {
            self.note(format_args!(
                "paths end at the location `{location}`; there AX and AF hold, EG does not, and no lasso closes"
            ));
        }
        Ok(chosen)
    }
}
