//! Tests a subject that is a reaction system.

use anyhow::{Result, ensure};
use crnbench_analysis::{Table, row};
use crnbench_base::unknown;
use crnbench_judge::{Settings, examine, generate_for_system};
use crnbench_reaction_system::Subject;
use crnbench_records::Outcome;
use itertools::Itertools;

use crate::rs::path::{contexts, show_path};
use crate::{Harness, Output, TestTarget};

impl Harness<'_> {
    pub(super) fn test_system(
        &self,
        subject: &Subject,
        target: &TestTarget,
        case: Option<&str>,
        settings: &Settings,
    ) -> Result<Output> {
        let (ids, fault) = (&target.techniques, target.fault.as_deref());
        let usual = ["rsctl", "rsltl"].into_iter().filter(|_| ids.is_empty());
        let named =
            |id| self.registry.find("technique for reaction systems", id, |it| it.system_generator().is_ok());
        let suite = |id| anyhow::Ok(generate_for_system(named(id)?, &subject.reference, settings)?.answer?);
        let system = match fault {
            Some(id) => subject.fault(id)?.apply(&subject.reference)?,
            None => subject.reference.clone(),
        };
        let all: Vec<_> =
            ids.iter().map(String::as_str).chain(usual).unique().map(suite).flatten_ok().try_collect()?;
        let is_chosen = |test: &str, name: String| case.is_none_or(|case| case == test || case == name);
        let cases = all.iter().filter(|it| is_chosen(&it.test, it.name())).collect_vec();
        let tests = all.iter().map(|it| it.test.as_str()).dedup();
        ensure!(!cases.is_empty(), unknown("test", case.unwrap_or(""), tests));
        let (mut table, mut shown) =
            (Table::new(["test", "case", "outcome", "detail", "contexts"]), String::new());
        for case in &cases {
            let found = examine(case, &system)?;
            let outcome = found.cell.outcome();
            if outcome != Outcome::Pass {
                let contexts = found.path.iter().map(|it| contexts(&system, it)).join("");
                table.rows.push(row![&case.test, case.number, outcome.name(), &found.detail, contexts]);
                // The first random run stands for all.
                if case.number == 1 || !shown.contains(&case.test) {
                    let path = found.path.iter().map(|it| format!("\n{}", show_path(&system, it))).join("");
                    let outcome = outcome.name().to_uppercase();
                    shown += &format!("{outcome} {}: {}\n{path}\n", case.name(), found.detail);
                }
            }
        }
        let summary = format!("{} of {} tests passed.", cases.len() - table.rows.len(), cases.len());
        let has_failed = !table.rows.is_empty();
        Ok(Output::new(table).with_text(shown).with_summary(summary).finding_if(has_failed))
    }
}
