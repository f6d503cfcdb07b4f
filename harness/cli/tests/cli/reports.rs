//! Subsets of `report`, the files that it may replace, and `diff`.

use crate::{Row, TestDir, cells, number, rows};

const RUN: &str = "run --subject double --technique functional --technique hyper";

fn dir() -> TestDir {
    let dir = TestDir::with_subject();
    dir.run(&format!("{RUN} --technique flows --subject min --runs 20 --out out"), 0);
    dir
}

#[test]
fn a_subset_has_the_tables_of_the_smaller_study_and_leaves_its_own_alone() {
    let dir = dir();
    let whole = dir.files("out");
    let line = "report out/ --subject double --technique functional --technique hyper";
    let notice = dir.run(line, 0).stderr;
    let beside = notice.split([' ', '/']).find(|word| word.starts_with("out-")).unwrap();
    assert_eq!(dir.run(line, 0).stderr, notice);
    dir.run(&format!("{RUN} --runs 20 --out small"), 0);
    let (subset, small) = (dir.files(beside), dir.files("small"));
    for (name, text) in
        subset.iter().filter(|(name, _)| !["manifest.json", "report.html"].contains(&&name[..]))
    {
        assert_eq!(*text, small[name], "{name}");
    }
    assert!(["macros.tex", "comparison.tex", "heat-map.svg"].iter().all(|name| subset.contains_key(*name)));

    dir.refuses(&format!("{line} --out out/../out --force"), &["cannot replace the tables of its study"]);
    dir.refuses(&format!("{line} --out small --force"), &["records of other results"]);
    dir.refuses(&format!("report out --subject min --out {beside}"), &["in the way", "--force"]);
    dir.run(&format!("report out --subject min --out {beside} --force"), 0);
    let page = |folder| crate::page::data(&dir.read(&format!("{folder}/report.html"))).to_string();
    assert!(page("out").contains("subject:double") && !page(beside).contains("double"));
    dir.refuses("report out --technique hypr", &["did you mean `hyper`"]);
    dir.refuses("report out --subject duble", &["did you mean `double`"]);
    assert!(dir.files("out") == whole);
}

#[test]
fn a_class_limits_the_report_to_its_faults() {
    let dir = dir();
    let limited = dir.rows("report out --class functional --class kinetic --out part", 0);
    let by_class = rows(&dir.read("out/detection-by-class.csv"));
    for row in &limited {
        let is_own = |it: &&Row| ["subject", "technique"].iter().all(|key| it[*key] == row[*key]);
        let own =
            by_class.iter().filter(is_own).filter(|it| ["functional", "kinetic"].contains(&&*it["class"]));
        for column in ["faults", "detected"] {
            assert_eq!(number(row, column), own.clone().map(|it| number(it, column)).sum::<f64>());
        }
    }
    assert!(dir.run("report part", 0).stdout.starts_with("This part of the study `default` tried 3"));
    assert!(dir.run("report part --all-tables", 0).stdout.starts_with("Standings of each track"));
    dir.refuses("report out --class functional --out out", &["cannot replace the tables of its study"]);
    dir.refuses("report out --class functionl", &["did you mean `functional`"]);
    dir.refuses("report out --grade 5", &["a grade is 1, 2, 3 or 4"]);
    dir.refuses("report out --class kinetic --grade 1", &["no fault that the study counts"]);
}

#[test]
fn a_file_of_the_same_name_is_replaced_only_with_force() {
    let dir = dir();
    let (ours, mine) = (dir.files("out"), ["report.html", "macros.tex", "comparison.csv", "cost.svg"]);
    mine.iter().for_each(|name| dir.write(&format!("out/{name}"), "mine"));
    let notices = dir.run("report out", 0).stderr;
    for name in mine {
        assert!(dir.read(&format!("out/{name}")) == "mine" && notices.contains(&format!("{name} is kept")));
    }
    dir.run("report out --force", 0);
    assert!(dir.files("out") == ours);
}

#[test]
fn without_records_the_fuller_page_stays_and_a_missing_one_is_drawn() {
    let dir = dir();
    let full = dir.read("out/report.html");
    std::fs::remove_dir_all(dir.0.path().join("out/records")).unwrap();
    assert!(dir.run("report out --force", 0).stderr.contains("report.html is kept"));
    assert!(dir.read("out/report.html") == full);
    for name in ["report.html", "fault-list.csv", "subject-list.csv"] {
        std::fs::remove_file(dir.0.path().join("out").join(name)).unwrap();
    }
    dir.run("report out", 0);
    assert_eq!(crate::page::data(&dir.read("out/report.html"))["report"]["hasAllFaults"], false);
    dir.run("report out --subject min --out part", 0);
    assert!(rows(&dir.read("part/summary.csv")).iter().all(|row| row["subjects"] == "all"));
}

#[test]
fn diff_finds_what_an_edit_to_a_subject_changed() {
    let dir = dir();
    assert_eq!(dir.run("diff out out", 0).stdout, "Nothing differs.\n");
    assert_eq!(dir.run("diff out out --format json", 0).stdout, "[]\n");
    dir.edit("double/faults.yaml", "remove product M from split", "scale rate by 3 in split");
    dir.edit("double/faults.yaml", "id: fast", "id: quick");
    dir.run(&format!("{RUN} --runs 20 --seed 2 --out new"), 0);
    let changes = dir.rows("diff out new", 1);
    let change = |wanted: &[(&str, &str)]| cells(&changes, wanted, "kind before after");
    assert_eq!(change(&[("item", "seed")]), "setting 1 2");
    assert_eq!(change(&[("subject", "min")]), "subject present absent");
    assert_eq!(change(&[("technique", "flows")]), "technique present absent");
    assert_eq!(change(&[("item", "quick")]), "fault absent scale rate by 2 in finish");
    assert_eq!(change(&[("item", "lost"), ("technique", "functional")]), "verdict deterministic survived");
    assert!(change(&[("item", "detection/detected"), ("technique", "functional")]).starts_with("count"));
    assert!(dir.run("diff out new", 1).stdout.contains("Verdicts\n"));
    dir.refuses("diff out double", &["not a folder of results"]);
}
