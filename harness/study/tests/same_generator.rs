//! One generator, written once in Rust and once as a shell script, earns the same records either way.
#![cfg(unix)]

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use crnbench_corpus::{Case, Corpus, Test};
use crnbench_network::Input;
use crnbench_property::Vocabulary;
use crnbench_study::{Choices, JobLog, Plan, Schedule, run};
use crnbench_technique::{Generator, GeneratorInput, Method, Technique};
use crnbench_techniques::Registry;
use itertools::Itertools;

const PROPERTY: &str = "FG(Y == max(X1[0] - X2[0], 0))";

/// It tries each frame's input, with three runs.
struct EachFrame;

impl Generator for EachFrame {
    fn generate(&self, given: &GeneratorInput) -> Result<Vec<Case>> {
        let property = Vocabulary::new(given.reference()).property(PROPERTY)?;
        let test = Arc::new(Test::new("mine@1".to_owned(), property, &given.subject.outputs));
        let case = |(number, input): (usize, &Input)| Case {
            runs: Some(3),
            ..Case::new(&test, number, input.clone())
        };
        Ok((1..).zip(given.inputs).map(case).collect())
    }
}

const SCRIPT: &str = r#"
inputs=$(tr -d ' \n' | sed 's/.*"frames"//' | grep -o '"input":{[^}]*}')
tests=$(echo "$inputs" | sed 's/.*/{"property": "PROPERTY", "runs": 3, &}/' | paste -s -d , -)
echo "{\"tests\": [$tests]}"
"#;

fn records(folder: &Path, registry: &Registry, keys: &str) -> BTreeMap<String, String> {
    let (study, out) = (folder.join("study.yaml"), folder.join("out"));
    fs::write(&study, format!("format: 1\nsubjects: [subtraction]\ntechniques: [mine]\n{keys}")).unwrap();
    let plan = Plan::new(&Corpus::BuiltIn, registry, study.to_str().unwrap(), Choices::default()).unwrap();
    let log = JobLog::open(&plan, Schedule::new(&plan, None).unwrap(), &out, true, false).unwrap();
    run(&plan, &log, &|_, _| ()).unwrap();
    log.conclude(|| Ok(())).unwrap();
    let files = fs::read_dir(out.join("records")).unwrap().map(Result::unwrap);
    files.map(|it| (it.file_name().into_string().unwrap(), fs::read_to_string(it.path()).unwrap())).collect()
}

#[test]
fn built_in_and_outside_get_the_same_records() {
    let (folder, mut registry) = (tempfile::tempdir().unwrap(), Registry::built_in().clone());
    registry.add(Technique::built_in("mine", "", Method::Generator(Arc::new(EachFrame)))).unwrap();
    let mut built_in = records(folder.path(), &registry, "");
    fs::write(folder.path().join("mine.sh"), SCRIPT.replace("PROPERTY", PROPERTY)).unwrap();
    let declared = "outside: [{ id: mine, role: generator, subject-tests: false, version: '1', command: [sh, mine.sh] }]";
    let mut outside = records(folder.path(), Registry::built_in(), declared);
    assert!(built_in["verdicts.csv"].matches("deterministic").count() > 30);

    // Only a program's calls are listed, its tests are replayed by their text, and its own work cannot be counted.
    let lines = |records: &mut BTreeMap<_, String>, name| {
        records.remove(name).unwrap().lines().map(str::to_owned).collect_vec()
    };
    assert_eq!([&mut built_in, &mut outside].map(|it| lines(it, "calls.csv").len()), [1, 2]);
    assert_eq!(lines(&mut built_in, "replays.csv").len(), lines(&mut outside, "replays.csv").len());
    assert_eq!(
        lines(&mut built_in, "techniques.csv")[1],
        lines(&mut outside, "techniques.csv")[1].clone() + "0"
    );
    let cases = built_in["cases.csv"].lines().count();
    assert_eq!([&mut built_in, &mut outside].map(|it| lines(it, "case-replays.csv").len()), [1, cases]);
    // Only a built-in technique has a summary.
    assert_eq!([&mut built_in, &mut outside].map(|it| lines(it, "summaries.csv").len()), [2, 1]);
    assert_eq!(built_in, outside);
}
