//! `mine`, the miners as techniques, and the published experiment.

use itertools::iproduct;

use crate::{TestDir, cells, rows};

#[test]
fn a_trace_is_ranked_by_its_mutants() {
    let dir = TestDir::new();
    let trace = |program: fn(i32, i32) -> i32| {
        let rows = iproduct!(-10..10, -10..10).map(|(x, y)| format!("{};{x};{y}\r\n", program(x, y)));
        format!("z;x;y\r\n{}", rows.collect::<String>())
    };
    dir.write("max.csv", &trace(i32::max));
    dir.write("first.csv", &trace(|x, _| x));
    dir.write("above.csv", &trace(|x, y| x.max(y) + 1));
    // The first mutant is right where x >= y, in 210 of 400 samples, and the second never. It passes 9 in 39.
    let listed = dir.run("mine max.csv --mutant first.csv --mutant above.csv --top 4 --format csv", 0).stdout;
    assert_eq!(
        listed,
        "rank,invariant,fragility\n1,\"z == max(x, y)\",0.2625\n2,z >= y,0.7625\n3,z <= 9,0.95125\n4,z >= x,1\n"
    );
    assert_eq!(
        cells(&dir.rows("mine max.csv --top 1 --templates", 0), &[], "invariant fragility"),
        "z == max(x, y) "
    );
    dir.write("bad.csv", "z,x,y\n1,2,3\n4,five,6\n");
    dir.refuses("mine max.csv --mutant bad.csv", &["bad.csv:3", "row 3, column 2 (x)", "`five`"]);
    dir.refuses("mine min --mutant max.csv", &["takes no --mutant"]);
}

#[test]
fn a_function_is_recovered_without_the_specification() {
    let dir = TestDir::with_subject();
    dir.write("double/model.crn", "pair: 2 X -> 3 Y\n");
    dir.write("double/tests.yaml", "format: 1\ntests: []\n");
    dir.write("double/faults.yaml", "format: 1\nfaults:\n  - { id: lost, edits: [remove product Y from pair] }\n  - { id: odd, edits: ['add reaction X -> 7 Y [k = 3]'] }\n");
    let listed = dir.rows("mine double", 0);
    assert_eq!(
        cells(&listed, &[("list", "inputs-outputs"), ("rank", "1")], "invariant"),
        "FG(Y == 3 * floor(X[0] / 2))"
    );

    let detection = dir.rows("run --subject double --technique templates --out out", 0);
    assert_eq!(cells(&detection, &[], "faults detected false_alarms"), "2 2 0");
    // With one reaction, every removal is among the mutants; no generated mutant has seven products.
    assert_eq!(cells(&rows(&dir.read("out/held-out.csv")), &[], "faults detected"), "1 1");
}

#[test]
fn the_published_experiment_needs_no_package() {
    let dir = TestDir::new();
    let said = dir.run("replicate ratcliff --subject max --out out", 0);
    assert!(said.stdout.starts_with("ranks\n") && !said.stdout.contains("shares"), "{}", said.stdout);
    assert!(said.stderr.contains("All tables are in out, as CSV: shares, ranks, invariants."));
    let ranks = rows(&dir.read("out/ranks.csv"));
    assert_eq!(
        cells(&ranks, &[("invariant", "z == x || z == y")], "status rank published_rank"),
        "implied 1 1172"
    );
    assert_eq!(
        cells(&rows(&dir.read("out/shares.csv")), &[("point", "exit")], "templates published_percent"),
        "3 100"
    );
    dir.refuses("replicate icse22", &["--package"]);
}
