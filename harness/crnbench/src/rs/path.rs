//! The paths of a reaction system, as tables and text.

use crnbench_analysis::{Table, row};
use crnbench_reaction_system::{Context, Path, State, System};
use itertools::Itertools;

/// Each row has a context, its result, and the reactions that it enables. There is one state more than contexts.
pub(crate) fn steps(system: &System, contexts: &[&Context], states: &[State]) -> Table {
    let step = |(number, context, before, after): (usize, &&Context, _, _)| {
        let enabled = system.enabled(before, context).map(|it| &it.label).join(" ");
        row![number, system.show_context(context), system.show_state(after), enabled]
    };
    Table::new(["step", "context", "result", "enabled"])
        .with(itertools::izip!(1.., contexts, states, &states[1..]).map(step))
}

/// Shows a path for a terminal, with long cells cut short.
pub(crate) fn show_path(system: &System, path: &Path) -> String {
    const LONGEST: usize = 100;
    let mut table =
        steps(system, &path.edges.iter().map(|it| system.context(*it)).collect_vec(), &path.states);
    table.header[3] = "location".to_owned();
    for (row, state) in table.rows.iter_mut().zip(&path.states[1..]) {
        row[3] = system.location(state).into();
        for cell in row.iter_mut().filter(|it| it.to_string().chars().count() > LONGEST) {
            *cell = (cell.to_string().chars().take(LONGEST).collect::<String>() + " ...").into();
        }
    }
    let last = path.edges.len();
    let again =
        path.lasso.iter().map(|from| format!("Steps {} to {last} repeat for ever.\n", from + 1)).join("");
    if last == 0 { "The initial state shows it.\n".to_owned() } else { table.to_terminal() + &again }
}

/// Writes a path's contexts as `rs simulate --contexts` reads them.
pub(crate) fn contexts(system: &System, path: &Path) -> String {
    path.edges.iter().map(|it| system.show_context(system.context(*it))).join("; ")
}
