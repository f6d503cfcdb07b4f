//! `scripts/fetch-packages.sh`, on a local repository laid out like the authors'.
#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

const SUMMARY: &str = "Docker/SimulationData/Min/MIN-F-01-7/MIN-F-01-summary.csv";
const WANTED: [&str; 2] = ["Subjects/Min/MIN-00.crn", SUMMARY];
const RAW: &str = "Docker/SimulationData/Min/MIN-F-01-7/A1-matrix.csv";
const SBML: &str = "Prism Models/Hailstone/Input5/H0.sbml";

/// A command that knows nothing of the repository that the tests may be running in.
fn command(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).env_clear().env("PATH", std::env::var_os("PATH").unwrap());
    command
}

fn git(folder: &Path, arguments: &str) -> String {
    let identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
    let output = command("git", folder).args(identity).args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

/// Makes `upstream` in `folder`, and returns a commit that is not its last.
fn upstream(folder: &Path) -> String {
    let root = folder.join("upstream");
    for file in WANTED.into_iter().chain([RAW, SBML]) {
        fs::create_dir_all(root.join(file).parent().unwrap()).unwrap();
        fs::write(root.join(file), file).unwrap();
    }
    for step in ["init", "config uploadpack.allowFilter true", "add .", "commit -m first"] {
        git(&root, step);
    }
    fs::write(root.join(SUMMARY), "later").unwrap();
    git(&root, "commit -am second");
    git(&root, "rev-parse HEAD~")
}

fn fetch(folder: &Path, commit: &str, arguments: &[&str]) -> Output {
    let mut script = command(concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/fetch-packages.sh"), folder);
    for package in ["ICSE22", "CHEMTEST", "CRNREPAIR"] {
        script.env(format!("{package}_URL"), "upstream").env(format!("{package}_COMMIT"), commit);
    }
    script.args(arguments).output().unwrap()
}

#[test]
fn only_the_needed_files_come_at_the_pinned_commit_and_a_second_run_restores_them() {
    let scratch = tempfile::tempdir().unwrap();
    let (folder, commit) = (scratch.path(), upstream(scratch.path()));
    let package = folder.join("my packages/icse22");
    for _ in 0..2 {
        let output = fetch(folder, &commit, &["my packages"]);
        assert!(output.status.success(), "{output:?}");
        assert_eq!(WANTED.map(|file| fs::read_to_string(package.join(file)).unwrap()), WANTED);
        fs::write(package.join(SUMMARY), "altered").unwrap();
    }
    assert!(!package.join(RAW).exists() && folder.join("my packages/chemtest").join(SBML).exists());
    let raw = git(&folder.join("upstream"), &format!("rev-parse HEAD:{RAW}"));
    assert!(git(&package, "rev-list --objects --missing=print HEAD").contains(&format!("?{raw}")));
}

#[test]
fn bad_use_is_refused_and_another_folder_is_left_alone() {
    let scratch = tempfile::tempdir().unwrap();
    let (folder, commit) = (scratch.path(), upstream(scratch.path()));
    fs::create_dir_all(folder.join("mine/icse22/notes")).unwrap();
    let absent = "1".repeat(40);
    for (commit, arguments, complaint) in [
        (&commit, &[][..], "usage"),
        (&commit, &["out", "icse23"], "unknown package"),
        (&commit, &["mine"], "was not made by this script"),
        (&absent, &["out"], "cannot fetch commit"),
    ] {
        let output = fetch(folder, commit, arguments);
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(complaint), "{output:?}");
    }
    assert!(!folder.join("mine/icse22/.git").exists());
}
