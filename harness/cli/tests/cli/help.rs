//! `--help`, and what holds for the options of every command.

use crate::TestDir;

/// The first word of each indented line under a heading of commands.
fn commands(help: &str) -> Vec<&str> {
    let is_list = |part: &&str| {
        !part.starts_with("Examples:") && part.lines().next().is_some_and(|it| it.ends_with(':'))
    };
    let lines = help.split("\n\n").filter(is_list).flat_map(str::lines);
    let words = lines.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    words.filter(|word| word.starts_with(char::is_alphabetic) && *word != "help").collect()
}

/// Each command and subcommand, with its short help.
fn all_help(dir: &TestDir) -> Vec<(String, String)> {
    let mut found = vec![(String::new(), dir.run("-h", 0).stdout)];
    let mut next = 0;
    while let Some((path, help)) = found.get(next).cloned() {
        let paths = commands(&help).into_iter().map(|name| format!("{path} {name}"));
        found.extend(paths.map(|path| (path.clone(), dir.run(&format!("{path} -h"), 0).stdout)));
        next += 1;
    }
    found
}

#[test]
fn the_groups_of_the_help_hold_every_command_and_each_has_an_example() {
    let dir = TestDir::new();
    let (help, completions) = (dir.run("--help", 0).stdout, dir.run("completions fish", 0).stdout);
    let offered = completions
        .lines()
        .filter_map(|line| line.split_once("needs_command\" -f -a \"")?.1.split('"').next());
    let mut offered: Vec<_> = offered.filter(|it| *it != "help").collect();
    let mut listed = commands(&help);
    assert_eq!(listed[0], "run");
    [&mut offered, &mut listed].into_iter().for_each(|names| names.sort());
    assert_eq!(listed, offered);
    for name in listed {
        assert!(dir.run(&format!("{name} -h"), 0).stdout.contains(&format!("\n  crnbench {name}")), "{name}");
    }
}

#[test]
fn every_example_has_valid_options_and_every_count_takes_whole_numbers() {
    let dir = TestDir::new();
    let mut counts = 0;
    for (path, help) in all_help(&dir) {
        let examples = help.lines().filter_map(|line| line.strip_prefix("  crnbench ")?.split('#').next());
        examples.filter(|it| !it.starts_with("help")).for_each(|it| _ = dir.run(&format!("{it} --help"), 0));
        // The common options are tried once.
        let own = if path.is_empty() { &help } else { help.split("Common options:").next().unwrap() };
        let options = own.lines().filter_map(|line| line.trim().split_once(" <N>").map(|it| it.0));
        for option in options.filter(|it| it.starts_with("--") && *it != "--system-size") {
            dir.refuses(&format!("{path} {option} 1.5"), &["expected a whole number, such as 100 or 1e7"]);
            counts += 1;
        }
    }
    assert!(counts > 30, "{counts}");
}

#[test]
fn a_stray_or_missing_argument_shows_the_examples() {
    let dir = TestDir::new();
    dir.refuses("test min mine.crn", &["unexpected argument", "crnbench test min --model mine.crn"]);
    dir.refuses("corpus show", &["<SUBJECT>", "crnbench corpus show min"]);
    dir.refuses("list", &["crnbench corpus list"]);
}
