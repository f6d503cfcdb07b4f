//! The commands, through the real binary.

mod add_fault;
mod all_inputs;
mod claims;
mod classes;
mod contributing;
mod debugging;
mod dna;
mod export;
#[cfg(unix)]
mod files;
mod fitting;
mod flakiness;
mod help;
mod inference;
mod kinetics;
#[cfg(unix)]
mod leaderboard;
mod long_runs;
mod messages;
mod mining;
mod models;
#[cfg(unix)]
mod outside;
#[path = "../../../../analysis/tests/page/mod.rs"]
mod page;
#[cfg(unix)]
mod queries;
mod reaction_systems;
mod regression;
mod released;
mod reports;
mod studies;
mod subjects;
#[cfg(unix)]
mod tracks;
mod variants;

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

/// An empty folder in which commands run.
struct TestDir(tempfile::TempDir);

#[derive(Debug)]
struct Output {
    status: i32,
    stdout: String,
    stderr: String,
}

type Row = HashMap<String, String>;

impl TestDir {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With a subject `double`, whose faults can be judged by hand.
    fn with_subject() -> Self {
        let dir = Self::new();
        dir.write("double/model.crn", "split: X -> 2 M\nfinish: M -> Y\n");
        dir.write(
            "double/subject.yaml",
            "format: 1\ndescription: Doubles X.\ninputs: { X: 0..30 }\noutputs: [Y]\nprovenance: composed\n",
        );
        dir.write(
            "double/tests.yaml",
            "format: 1
categories:
  size:
    zero: { where: X == 0 }
    one: { where: X == 1 }
    many: { where: 20 <= X <= 29 }
tests:
  - { id: doubles, property: 'FG(Y == 2 * X[0])' }
  - { id: no-middle, guard: X > 0, property: FG(M == 0) }
  - { id: one-more, guard: X' == X + 1, property: FG(Y' == Y + 2) }
  - { id: prompt, property: 'P>=0.9 [F<=15(Y >= 2 * X[0])]' }
",
        );
        dir.write(
            "double/faults.yaml",
            "format: 1
faults:
  - { id: lost, edits: [remove product M from split] }
  - { id: leaky, edits: ['add reaction M -> null [k = 0.002]'] }
  - { id: slow, edits: [scale rate by 0.2 in finish] }
  - { id: fast, edits: [scale rate by 2 in finish] }
  - { id: busy, edits: ['add reaction Y -> Y [k = 1e6]'] }
  - { id: old, edits: [delete reaction gone], retired: Its reaction was renamed. }
",
        );
        dir
    }

    fn write(&self, file: &str, text: &str) {
        crnbench_base::files::write_text(&self.0.path().join(file), text).unwrap();
    }

    fn read(&self, file: &str) -> String {
        std::fs::read_to_string(self.0.path().join(file)).unwrap()
    }

    fn edit(&self, file: &str, old: &str, new: &str) {
        let text = self.read(file);
        assert!(text.contains(old), "{file} has no `{old}`");
        self.write(file, &text.replace(old, new));
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    /// Starts a command, and returns once it has made a file.
    fn start(&self, line: &str, file: &str) -> Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_crnbench"));
        command.args(shlex::split(line).unwrap()).current_dir(self.0.path());
        let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        eventually(|| self.path(file).exists());
        child
    }

    fn run_with(&self, line: &str, environment: &[(&str, &str)]) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_crnbench"));
        command
            .args(shlex::split(line).unwrap())
            .envs(environment.iter().copied())
            .current_dir(self.0.path());
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Output {
            status: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    fn run(&self, line: &str, status: i32) -> Output {
        let output = self.run_with(line, &[]);
        assert_eq!(output.status, status, "{line}: {output:#?}");
        output
    }

    #[track_caller]
    fn rows(&self, line: &str, status: i32) -> Vec<Row> {
        rows(&self.run(&format!("{line} --format csv"), status).stdout)
    }

    #[track_caller]
    fn refuses(&self, line: &str, words: &[&str]) {
        let message = self.run(line, 2).stderr;
        assert!(words.iter().all(|word| message.contains(word)), "{line}: {message}");
    }

    /// Every file under a folder, by its path in it.
    fn files(&self, folder: &str) -> BTreeMap<String, String> {
        let mut files = BTreeMap::new();
        for entry in std::fs::read_dir(self.0.path().join(folder)).unwrap().map(Result::unwrap) {
            let name = entry.file_name().into_string().unwrap();
            let path = format!("{folder}/{name}");
            if entry.path().is_dir() {
                files.extend(
                    self.files(&path).into_iter().map(|(inner, text)| (format!("{name}/{inner}"), text)),
                );
            } else {
                files.insert(name, self.read(&path));
            }
        }
        files
    }
}

#[track_caller]
fn eventually(holds: impl Fn() -> bool) {
    let wait = |_| std::thread::sleep(std::time::Duration::from_millis(5));
    assert!((0..24_000).map(wait).any(|()| holds()), "it did not come about");
}

fn rows(text: &str) -> Vec<Row> {
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}

fn number(row: &Row, column: &str) -> f64 {
    row[column].parse().unwrap()
}

/// The named cells of the one row that has the wanted values.
#[track_caller]
fn cells(rows: &[Row], wanted: &[(&str, &str)], columns: &str) -> String {
    let found: Vec<_> =
        rows.iter().filter(|row| wanted.iter().all(|(column, value)| row[*column] == *value)).collect();
    assert_eq!(found.len(), 1, "{wanted:?}");
    columns.split(' ').map(|column| found[0][column].as_str()).collect::<Vec<_>>().join(" ")
}

fn repository() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
}
