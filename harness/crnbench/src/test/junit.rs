//! Results as JUnit XML.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use crnbench_base::files;
use crnbench_corpus::Case;
use crnbench_records::Outcome;
use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::failures::FailedCase;
use crate::test_session::TestResult;

const ROOT: &str = r#"<testsuites name="crnbench""#;

/// An earlier report may be replaced, so that a job can run twice; nothing else may.
pub(super) fn check_free(path: &Path) -> Result<()> {
    let is_ours = || files::read(path).is_ok_and(|file| file.text.is_empty() || file.text.contains(ROOT));
    ensure!(
        !path.exists() || path.is_file() && is_ours(),
        "{} exists, and is no report of crnbench",
        path.display()
    );
    Ok(())
}

fn printable_lines(text: &str) -> String {
    text.split('\n').map(crnbench_base::printable).collect::<Vec<_>>().join("\n")
}

/// A divergence or an undefined value is an `error`, and a vacuous case is `skipped`.
pub(super) fn write(
    file: &mut dyn Write,
    suite: &str,
    results: &[TestResult],
    failed_cases: &[FailedCase],
    vacuous: &[Case],
) -> io::Result<()> {
    let suite = printable_lines(suite);
    let failures = failed_cases.iter().filter(|it| it.result.cell.outcome() == Outcome::Fail).count();
    let counts = [
        ("tests", results.len() + vacuous.len()),
        ("failures", failures),
        ("errors", failed_cases.len() - failures),
    ];
    let counts = counts.map(|(name, count)| (name, count.to_string()));
    let counts = || counts.iter().map(|(name, count)| (*name, count.as_str()));
    let by_name: HashMap<_, _> = failed_cases.iter().map(|it| (it.result.case.name(), it)).collect();

    let case = |xml: &mut Writer<_>, case: &Case| {
        let name = case.name();
        let element = xml
            .create_element("testcase")
            .with_attributes([("classname", &*suite), ("name", &*printable_lines(&name))]);
        match by_name.get(&name) {
            Some(failed) => element.write_inner_content(|xml| {
                let outcome = failed.result.cell.outcome();
                xml.create_element(if outcome == Outcome::Fail { "failure" } else { "error" })
                    .with_attributes([("type", outcome.name()), ("message", &*failed.headline())])
                    .write_text_content(BytesText::new(&printable_lines(&failed.details())))
                    .map(drop)
            }),
            None if case.vacuous => element.write_inner_content(|xml| {
                xml.create_element("skipped")
                    .with_attribute(("message", "its guard is false, or it could not fail"))
                    .write_empty()
                    .map(drop)
            }),
            None => element.write_empty(),
        }
        .map(drop)
    };
    let mut xml = Writer::new_with_indent(file, ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let root =
        xml.create_element("testsuites").with_attribute(("name", "crnbench")).with_attributes(counts());
    root.write_inner_content(|xml| {
        (xml.create_element("testsuite").with_attribute(("name", &*suite)).with_attributes(counts()))
            .with_attribute(("skipped", &*vacuous.len().to_string()))
            .write_inner_content(|xml| {
                results.iter().map(|it| it.case).chain(vacuous).try_for_each(|it| case(xml, it))
            })
            .map(drop)
    })?;
    writeln!(xml.into_inner())
}
