//! The authors' subjects as data.

use std::collections::HashMap;

use anyhow::{Context, Result};
use crnbench_base::{Problem, Scanner, Source};
use crnbench_chemflow::{Invariant, invariants};
use crnbench_network::{Count, Edit, Model, text};
use indexmap::IndexMap;

use super::layout::Layout;
use crate::package::{Package, PackageFiles};
use crate::sheet::{Row, Sheet};
use crate::{PublishedCase, PublishedInput};

#[derive(Clone, Debug, PartialEq)]
pub struct PublishedSubject {
    pub name: &'static str,
    pub golden: Model,
    /// Every mutant file, by rising number. Each has just the species that its reactions mention.
    pub mutants: Vec<Mutant>,
    pub stop_time: f64,
    /// Our reading of which species hold the result. The package marks none, and the biological models have none.
    pub outputs: &'static [&'static str],
    /// What the invariant suites run on.
    pub inputs: Vec<PublishedInput>,
    pub specifications: Vec<PublishedTest>,
    /// The specification tests that the package names without giving their oracles.
    pub unreleased: Vec<String>,
    left_out: &'static [&'static str],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mutant {
    /// The name of the file without its extension, such as `MIN-01`.
    pub name: String,
    pub network: Model,
}

/// An abstract test. It has no guard: the authors list the inputs that it applies to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublishedTest {
    pub name: String,
    /// The property in our test language, such as `FG(Y'[t] > Y[t])`.
    pub property: String,
    pub cases: Vec<PublishedCase>,
}

impl PublishedSubject {
    pub(super) fn read(package: &Package, layout: &Layout) -> Result<Self> {
        Self::parse(&layout.read(package)?, layout)
    }

    pub(super) fn parse(files: &PackageFiles, layout: &Layout) -> Result<Self> {
        let mut models = Vec::new();
        for (path, source) in &files.0 {
            if let Some(name) = path.rsplit('/').next().and_then(|file| file.strip_suffix(".crn")) {
                models.push(Mutant { name: name.to_owned(), network: text::parse(source)? });
            }
        }
        models.sort_by_key(|model| model.name.len());
        let golden = models.iter().position(|model| model.name.ends_with("-00"));
        let mut subject = Self {
            name: layout.name,
            golden: models
                .remove(golden.with_context(|| format!("{} has no golden model", layout.name))?)
                .network,
            mutants: models,
            stop_time: layout.stop_time,
            outputs: layout.outputs,
            inputs: inputs(files.file(&layout.inputs_file())?)?.into_values().collect(),
            specifications: Vec::new(),
            unreleased: Vec::new(),
            left_out: layout.left_out,
        };
        if layout.has_specifications {
            subject.add_specifications(files, layout)?;
        }
        Ok(subject)
    }

    fn add_specifications(&mut self, files: &PackageFiles, layout: &Layout) -> Result<()> {
        let file = |stem| files.file(&layout.test_file(stem));
        let (inputs, uses) = (inputs(file("Input-S")?)?, Sheet::parse(file("InputIDs-S")?)?);
        let find = |row: &Row, id: &str| {
            inputs.get(id.trim()).cloned().ok_or_else(|| row.error(format!("there is no input `{id}`")))
        };
        for test in Sheet::parse(file("Tests-S")?)?.rows {
            let name = test.text(0)?.to_owned();
            if test.text(2)? == "Manual" {
                self.unreleased.push(name);
                continue;
            }
            let (column, mut cases) = (uses.column(&name)?, Vec::new());
            for row in &uses.rows {
                let ids = row.text(column)?;
                cases.push(match ids.split_once(';') {
                    Some((first, second)) => {
                        PublishedCase { source: find(row, first)?, follow_up: Some(find(row, second)?) }
                    }
                    None if ids == "BLANK" => continue,
                    None => PublishedCase { source: find(row, ids)?, follow_up: None },
                });
            }
            let property = translate(test.text(2)?).map_err(|why| test.error(why))?;
            self.specifications.push(PublishedTest { name, property, cases });
        }
        Ok(())
    }

    /// The invariants that the authors tested: those of the golden model, less the watchdog's oscillator.
    pub fn invariants(&self) -> Result<Vec<Invariant>> {
        let mut network = self.golden.clone();
        for label in self.left_out {
            Edit::DeleteReaction { label: (*label).to_owned() }.apply(&mut network)?;
        }
        // Writing and reading the network drops the species that no reaction mentions any more.
        let lines: Vec<String> = network.reactions().map(|it| text::reaction_line(&network, it)).collect();
        Ok(invariants(&text::parse(&Source::new(self.name, &lines.join("\n")))?)?)
    }
}

/// The rows of an input file by their identifiers.
fn inputs(source: &Source) -> Result<IndexMap<String, PublishedInput>> {
    let sheet = Sheet::parse(source)?;
    let input = |row: &Row| {
        let count = |(column, species): (usize, &str)| {
            Ok((species.to_owned(), Count::new(species, row.value(column)?).map_err(|why| row.error(why))?))
        };
        Ok((
            row.text(0)?.to_owned(),
            sheet.header.cells().enumerate().skip(1).map(count).collect::<Result<_>>()?,
        ))
    };
    sheet.rows.iter().map(input).collect()
}

/// The authors' operators are ours; only the counts are spelt differently.
fn translate(property: &str) -> Result<String, Problem> {
    let moments = HashMap::from([("vZ", "[0]"), ("vT", "[t]"), ("vT1", "[t]"), ("vT2", "'[t]")]);
    let (mut translated, mut rest) = (String::new(), property);
    while let Some(start) = rest.find(char::is_alphabetic) {
        let mut scanner = Scanner::new(&rest[start..]);
        let count = scanner.attempt(|ahead| {
            let moment = moments.get(ahead.name()?).filter(|_| ahead.eat("("))?;
            ahead.name().filter(|_| ahead.eat(")")).map(|species| format!("{species}{moment}"))
        });
        translated += &rest[..start];
        translated += &count.ok_or_else(|| scanner.expected("a count such as `vT(Y)`"))?;
        rest = &rest[start + scanner.since(0).end..];
    }
    Ok(format!("FG({translated}{rest})"))
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::trial::tests::input;

    /// A subject in the authors' layout, whose network doubles `N`.
    pub(in crate::icse22) fn doubling() -> PublishedSubject {
        let files = PackageFiles::of(&[
            ("Subjects/Twice/T-00.crn", "Reaction1 : N -> Out + Out ; .5"),
            ("Subjects/Twice/T-01.crn", "Reaction1 : N -> Out ; 1"),
            ("Subjects/Twice/T-101.crn", "Reaction1 : N -> Out + Out ; 1\nReaction New :  ->  ; 1"),
            ("Subjects/Twice/T-11.crn", "Reaction1 : N -> Out + Out ; 1\nReaction New : N ->  ; 1"),
            ("TestCases/Twice/Input-INVAR.csv", "Id, N\nfew, 1\nnone, 0"),
            ("TestCases/Twice/Input-S.csv", "Id,N\na,1\nb,2"),
            ("TestCases/Twice/InputIDs-S.csv", "Set,Spare,More,Exact\n1,a,a;b,BLANK\n2,a,BLANK,a"),
            (
                "TestCases/Twice/Tests-S.csv",
                "Name,Type,Unused,Property\nExact,1, vT(Out) == 2 * vZ(N),\nMore,2,vT2(Out) > vT1(Out)\nLost,3,Manual",
            ),
        ]);
        PublishedSubject::parse(&files, &Layout::new("Twice", &["Out"], "", "")).unwrap()
    }

    #[test]
    fn the_layout_is_read_into_models_inputs_and_tests() {
        let subject = doubling();
        assert_eq!(subject.mutants.iter().map(|it| &it.name).collect::<Vec<_>>(), ["T-01", "T-11", "T-101"]);
        assert_eq!(subject.inputs, [input(&[("N", 1)]), input(&[("N", 0)])]);
        let [exact, more] = &subject.specifications[..] else { panic!("{:?}", subject.specifications) };
        assert_eq!(exact.property, "FG(Out[t] == 2 * N[0])");
        assert_eq!(exact.cases, [PublishedCase { source: input(&[("N", 1)]), follow_up: None }]);
        assert_eq!(more.property, "FG(Out'[t] > Out[t])");
        assert_eq!(
            more.cases,
            [PublishedCase { source: input(&[("N", 1)]), follow_up: Some(input(&[("N", 2)])) }]
        );
        assert_eq!(subject.unreleased, ["Lost"]);
    }

    #[test]
    fn an_unknown_function_is_refused() {
        assert_eq!(
            translate("(-3)*vX(A) > 0").unwrap_err().to_string(),
            "expected a count such as `vT(Y)`, found `vX`"
        );
    }
}
