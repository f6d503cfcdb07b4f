//! The authors' oracles, and their counts of failed runs.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};

use super::layout::{Layout, ORACLES};
use crate::package::PackageFiles;
use crate::sheet::Sheet;
use crate::trial::RUNS;

/// A hyper test compares two sets of runs, and was repeated less often than the others.
const HYPER_REPEATS: usize = 10;

/// An abstract test.
#[derive(Clone, Debug)]
pub(super) struct Test {
    pub(super) name: &'static str,
    /// The test's type: `functional`, `metamorphic`, `internal` or `hyper-metamorphic`.
    pub(super) kind: String,
    pub(super) guard: String,
    pub(super) property: String,
}

/// One concrete test on one model.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cell {
    /// An index into the subject's tests.
    pub(super) test: usize,
    /// The authors' number for the input, from 1.
    pub(super) input: usize,
    /// An index into the subject's models.
    pub(super) model: usize,
}

/// The failed repeats at one time.
pub(super) type Failures = BTreeMap<Cell, usize>;

pub(super) struct Data {
    pub(super) layout: &'static Layout,
    pub(super) tests: Vec<Test>,
    /// The golden model, then the mutants.
    pub(super) models: Vec<String>,
    /// The failures at each of the layout's times.
    pub(super) failures: Vec<Failures>,
}

impl Test {
    pub(super) fn repeats(&self) -> usize {
        if self.kind.starts_with("hyper") { HYPER_REPEATS } else { RUNS }
    }
}

impl Data {
    pub(super) fn parse(files: &PackageFiles, layout: &'static Layout) -> Result<Self> {
        let mut data =
            Self { layout, tests: tests(files, layout)?, models: Vec::new(), failures: Vec::new() };
        for time in layout.times {
            let mut failures = Failures::new();
            for path in layout.data_files(*time) {
                data.add(&Sheet::parse(files.file(&path)?)?, &mut failures)?;
            }
            data.failures.push(failures);
        }
        Ok(data)
    }

    /// Skips stray rows and columns, and the -1 of a missing result.
    fn add(&mut self, sheet: &Sheet, failures: &mut Failures) -> Result<()> {
        let (name, id, first) =
            (sheet.column("Property")?, sheet.column("ID")?, sheet.column("Test Type")? + 1);
        if self.models.is_empty() {
            let names = sheet.header.cells().skip(first).filter(|it| it.starts_with(char::is_alphabetic));
            self.models = names.map(str::to_owned).collect();
        }
        let columns: Vec<usize> = self.models.iter().map(|it| sheet.column(it)).collect::<Result<_>>()?;
        for row in &sheet.rows {
            let name = row.text(name)?;
            let Some(test) = self.tests.iter().position(|test| test.name == name) else { continue };
            for (model, column) in columns.iter().enumerate() {
                if let Ok(count) = usize::try_from(row.value::<i64>(*column)?) {
                    failures.insert(Cell { test, input: row.value(id)?, model }, count);
                }
            }
        }
        Ok(())
    }

    /// Whether the published counts include a cell.
    pub(super) fn is_counted(&self, cell: &Cell) -> bool {
        !self.layout.dropped.contains(&(self.tests[cell.test].name, cell.input))
            && self.layout.equivalent != Some(&self.models[cell.model])
    }
}

fn tests(files: &PackageFiles, layout: &Layout) -> Result<Vec<Test>> {
    let source = files.file(ORACLES)?;
    let sheet = Sheet::parse(source)?;
    let (guard, kind) = (sheet.column("pcLTL Property")?, sheet.column("Type")?);
    let rows = sheet.rows.iter().filter(|row| row.text(0).is_ok_and(|it| it.replace(' ', "") == layout.name));
    let names = layout.tests.split_whitespace();
    ensure!(
        rows.clone().count() == names.clone().count(),
        "{}: lists other tests for {}",
        source.name,
        layout.name
    );
    (rows.zip(names))
        .map(|(row, name)| {
            Ok(Test {
                name,
                kind: row.text(kind)?.to_lowercase(),
                guard: row.text(guard)?.replace("(NO CONSTRAINTS)", "true"),
                // The column between the guard and the property holds only an arrow.
                property: row.text(guard + 2)?.to_owned(),
            })
        })
        .collect()
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    static LAYOUT: Layout = Layout::sample();

    /// Two tests, a golden model, two mutants and an equivalent one, with the data's kinds of junk.
    pub(in crate::chemtest) fn sample() -> Data {
        let files = PackageFiles::of(&[
            (
                ORACLES,
                "Subject,N,pcLTL Property,,,Type\nTwo Words,1,(NO CONSTRAINTS),->,FG(Y == 0),Functional\n\
                 Other,1,true,->,true,Internal\nTwo Words,2,X[0] > 0,->,#[FG(Y > 0)] > 0,Hyper-Metamorphic",
            ),
            (
                "Analysis Data/T-100.0.csv",
                ",ID,Property,Test Type,T0,T1,T2,T3, 123\n\
                 0,1,t1,F,0,100,0,50,-1\n1,2,t1,F,0,100,7,50,-1\n2,3,t1,F,100,100,100,100,-1\n\
                 3,1,t2,H,2,-1,11,0,-1\n4,1,o,U,54,-1,-1,-1,-1\n5,2,t2,H,0,10,0,0,-1",
            ),
        ]);
        Data::parse(&files, &LAYOUT).unwrap()
    }

    #[test]
    fn junk_is_skipped() {
        let data = sample();
        assert_eq!(data.models, ["T0", "T1", "T2", "T3"]);
        assert_eq!((data.tests[0].guard.as_str(), data.tests[1].repeats()), ("true", 10));
        assert_eq!(data.failures[0].len(), 5 * 4 - 1);
    }
}
