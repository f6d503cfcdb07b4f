//! A table as text for terminals, programs and papers. In each, a cell's text stays text.

use crnbench_records::spreadsheet_text;
use itertools::Itertools;
use serde_json::json;
use tabled::settings::object::Columns;
use tabled::settings::{Alignment, Style};

use crate::table::{Table, Value};

fn terminal(c: char) -> String {
    if c.is_control() { " ".to_owned() } else { c.to_string() }
}

fn trimmed(grid: &tabled::Table) -> String {
    grid.to_string().lines().map(|line| format!("{}\n", line.trim_end())).collect()
}

pub(crate) fn markdown(c: char) -> String {
    match c {
        '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '|' | '&' | '~' | '$' => format!("\\{c}"),
        _ if c.is_control() => " ".to_owned(),
        _ => c.to_string(),
    }
}

/// Escapes a character as text that pdfLaTeX takes without any package.
pub(crate) fn latex(c: char) -> String {
    latex_text(c).unwrap_or_else(|| format!("(U+{:04X})", u32::from(c)))
}

/// There is none for a character that pdfLaTeX lacks.
pub(crate) fn latex_text(c: char) -> Option<String> {
    Some(match c {
        '&' | '%' | '$' | '#' | '_' | '{' | '}' => format!("\\{c}"),
        '\\' => "\\textbackslash{}".to_owned(),
        '~' => "\\textasciitilde{}".to_owned(),
        '^' => "\\textasciicircum{}".to_owned(),
        '<' | '>' | '|' => format!("${c}$"),
        '[' | '*' => format!("{{{c}}}"),
        '–' => "--".to_owned(),
        '−' => "$-$".to_owned(),
        '±' => "$\\pm$".to_owned(),
        '∞' => "$\\infty$".to_owned(),
        _ if c.is_control() => " ".to_owned(),
        _ if c.is_ascii() || (('À'..='ÿ').contains(&c) && !"ÐÞðþ".contains(c)) => c.to_string(),
        _ => return None,
    })
}

impl Table {
    pub fn to_csv(&self) -> String {
        let cell = |value: &Value| match value {
            Value::Text(text) => spreadsheet_text(text),
            _ => value.to_string(),
        };
        let mut writer = csv::Writer::from_writer(Vec::new());
        for row in [self.header.clone()]
            .into_iter()
            .chain(self.rows.iter().map(|row| row.iter().map(cell).collect()))
        {
            writer.write_record(row).expect("rows are as long as the header");
        }
        String::from_utf8_lossy(&writer.into_inner().expect("memory takes any write")).into_owned()
    }

    /// The result is a list with an object for each row.
    pub fn to_json(&self) -> serde_json::Value {
        let cell = |value: &Value| match value {
            Value::Number(number) if number.fract() == 0.0 && number.abs() < 9e15 => json!(*number as i64),
            Value::Number(number) if number.is_finite() => json!(number),
            // Many readers of JSON would lose the digits of a larger number, such as a seed.
            Value::Whole(number) if *number <= 1 << 53 => json!(number),
            _ if value.is_blank() => json!(null),
            _ => json!(value.to_string()),
        };
        let object = |row: &Vec<Value>| {
            serde_json::Value::Object(self.header.iter().cloned().zip(row.iter().map(cell)).collect())
        };
        self.rows.iter().map(object).collect()
    }

    pub fn to_terminal(&self) -> String {
        trimmed(self.grid(terminal).with(Style::psql()))
    }

    /// The table without rules, which takes less room.
    pub(crate) fn to_plain_columns(&self) -> String {
        trimmed(self.grid(terminal).with(Style::empty()))
    }

    pub fn to_markdown(&self) -> String {
        let mut grid = self.grid(markdown);
        format!("{}\n", grid.with(Style::markdown()))
    }

    /// The result is a `tabular`, which needs the booktabs package.
    pub fn to_latex(&self) -> String {
        let mut lines = self.cells(latex).map(|cells| format!("{} \\\\\n", cells.join(" & ")));
        let columns: String =
            (0..self.header.len()).map(|column| if self.holds_figures(column) { 'r' } else { 'l' }).collect();
        let (head, body) = (lines.next().unwrap_or_default(), lines.join(""));
        format!(
            "\\begin{{tabular}}{{{columns}}}\n\\toprule\n{head}\\midrule\n{body}\\bottomrule\n\\end{{tabular}}\n"
        )
    }

    /// The header comes first, and then the rows.
    fn cells(&self, escape: fn(char) -> String) -> impl Iterator<Item = Vec<String>> {
        let rows = self.rows.iter().map(|row| row.iter().map(Value::to_string).collect_vec());
        let escaped = move |cell: String| cell.chars().map(escape).collect();
        [self.header.clone()].into_iter().chain(rows).map(move |row| row.into_iter().map(escaped).collect())
    }

    fn grid(&self, escape: fn(char) -> String) -> tabled::Table {
        let mut grid = tabled::Table::from_iter(self.cells(escape));
        for column in (0..self.header.len()).filter(|column| self.holds_figures(*column)) {
            grid.modify(Columns::one(column), Alignment::right());
        }
        grid
    }

    pub(crate) fn holds_figures(&self, column: usize) -> bool {
        self.rows.iter().all(|row| {
            !row[column].to_string().starts_with(char::is_alphabetic)
                && !row[column].to_string().contains('=')
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Table;

    #[test]
    fn text_stays_text() {
        let table = Table::new(["a_b", "n"]).with([row!["=1|<b>\\input{x}, 5%\n", -2.0]]);
        assert_eq!(table.to_csv(), "a_b,n\n\" =1|<b>\\input{x}, 5%\n\",-2\n");
        assert!(
            table.to_markdown().contains(r"| =1\|\<b\>\\input{x}, 5%  | -2 |"),
            "{}",
            table.to_markdown()
        );
        assert!(table.to_latex().contains(r"=1$|$$<$b$>$\textbackslash{}input\{x\}, 5\%  & -2 \\"));
        assert_eq!(table.to_json()[0]["n"], -2);
    }
}
