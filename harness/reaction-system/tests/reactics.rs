//! The verdicts of ReactICS on its own models, less its known errors.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crnbench_base::files;
use crnbench_reaction_system::{CheckLimits, CtlEngine, System};

#[test]
#[ignore = "needs CRNBENCH_REFERENCE"]
fn every_verdict_is_the_expected_one() {
    let folder = PathBuf::from(std::env::var_os("CRNBENCH_REFERENCE").unwrap()).join("reactics");
    let mut expected = BTreeMap::new();
    for table in ["expected.csv", "corrected.csv"] {
        for row in files::read(&folder.join(table)).unwrap().text.lines().skip(1) {
            let cells: Vec<_> = row.split(',').map(str::to_owned).collect();
            // Its one timeout is on a larger member of a family of which the property holds.
            expected.insert((cells[0].clone(), cells[1].clone()), cells[2].replace("timeout", "true"));
        }
    }
    assert!(expected.len() > 70);
    for ((file, name), verdict) in expected {
        let system = System::parse(&files::read(&folder.join(&file)).unwrap(), &[]).unwrap();
        let property = system.properties.iter().find(|it| it.name == name).unwrap();
        let engines =
            if file.contains("signal") { &[CtlEngine::Auto][..] } else { &[CtlEngine::Auto, CtlEngine::Bdd] };
        for engine in engines {
            assert_eq!(
                system.check(property, *engine, CheckLimits::DEFAULT).unwrap().verdict.name(),
                verdict,
                "{file} {name} {engine:?}"
            );
        }
    }
}
