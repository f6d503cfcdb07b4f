//! The layout of `--help`: the commands in groups, and the examples of each.

use std::ffi::OsString;

use clap::Command;
use clap::error::{ContextKind, ContextValue, ErrorKind};

const GROUPS: [(&str, &[&str]); 5] = [
    ("Run the benchmark", &["run", "report", "corpus"]),
    ("Test and debug your own network", &["test", "generate", "localize", "repair"]),
    ("Explore a network", &["simulate", "check", "invariants", "mine", "convert"]),
    ("Compare your own tool", &["adapter", "leaderboard", "checkout", "diff", "merge"]),
    ("More", &["replicate", "rs", "dna", "completions"]),
];

/// The examples of each command. Those of `crnbench` itself come first.
const EXAMPLES: &[(&str, &[&str])] = &[
    (
        "",
        &[
            "run --subject min                    # the benchmark on one small network",
            "corpus list                          # the networks that it has",
            "test min --fault f1                  # see a fault fail the tests",
            "help test                            # the options and examples of one command",
        ],
    ),
    (
        "run",
        &[
            "run                                  # the default study, into results/default",
            "run --subject min --technique black-box --technique functional",
            "run hard --out results/mine          # the headline study, which takes longer",
            "run study.yaml                       # a study of your own",
        ],
    ),
    (
        "report",
        &[
            "report results/default --all-tables",
            "report results/default --subject min --subject max --out results/two",
        ],
    ),
    ("merge", &["merge part-1 part-2 --out results/hard   # after `run hard --shard 1/2`, and 2/2"]),
    ("diff", &["diff results/before results/after"]),
    ("adapter", &["adapter study.yaml --subject min --requests requests"]),
    (
        "test",
        &[
            "test min --fault f1                  # a fault of the corpus",
            "test min --model mine.crn            # your network, with the tests of the subject min",
            "test suite.yaml --model new.crn      # a new version, with a suite from `generate`",
        ],
    ),
    ("leaderboard", &["leaderboard add study.yaml --address https://example.org/tool", "leaderboard check"]),
    ("leaderboard add", &["leaderboard add study.yaml --address https://example.org/tool"]),
    ("leaderboard check", &["leaderboard check results/entries/hard/my-tool --fresh-seed 41"]),
    ("checkout", &["checkout min --fault f1 --out min-f1"]),
    (
        "generate",
        &[
            "generate model.crn --out suite.yaml",
            "generate model.crn --input X=0..200 --outputs Y --out suite.yaml",
        ],
    ),
    ("localize", &["localize min --fault f1", "localize min --model mine.crn"]),
    ("repair", &["repair min --fault f1", "repair min --model mine.crn --out fixed.crn"]),
    ("simulate", &["simulate model.crn --set X=50 --until 10 --plot counts.svg"]),
    (
        "check",
        &[
            "check model.crn --set X=50 --until 10 --property 'F(Y >= 40)'",
            "check model.crn --set X=5 --until inf --property 'G(Y <= X[0])' --exact",
            "check model.crn --set X=5 --property 'Y == X[0]' --decide stable",
        ],
    ),
    ("invariants", &["invariants model.crn"]),
    ("mine", &["mine min", "mine trace.csv --mutant m1.csv --mutant m2.csv"]),
    ("convert", &["convert model.xml model.crn"]),
    ("replicate", &["replicate icse22 --package packages/icse22 --out out/icse22"]),
    ("rs", &["rs check mutex", "rs simulate mutex --steps 5"]),
    ("rs check", &["rs check mutex", "rs check heat-shock --ltl 'F(mfp && temp < 3)'"]),
    ("rs simulate", &["rs simulate gene-network --contexts 'x y; .; U; U'"]),
    ("rs synthesize", &["rs synthesize system.rsys --minimal"]),
    ("dna", &["dna check graph.dot --target error"]),
    ("dna check", &["dna check graph.dot --target error", "dna check model.crn --set X=3 --where 'Y == 2'"]),
    ("dna export", &["dna export graph.dot --target error --copies 8 --out tube.crn"]),
    ("dna simulate", &["dna simulate graph.dot --target error --copies 8 --mismatch 0.01"]),
    ("dna advise", &["dna advise graph.dot --target error --confidence 0.99"]),
    ("dna subject", &["dna subject graph.dot --target error --out my-tube"]),
    ("corpus", &["corpus list", "corpus show min", "corpus new my-subject --from model.crn"]),
    ("corpus list", &["corpus list --tag oscillator"]),
    ("corpus show", &["corpus show min --plot min.svg"]),
    ("corpus new", &["corpus new my-subject --from model.crn"]),
    ("corpus faults", &["corpus faults min", "corpus faults my-subject --generate 45 --classify --write"]),
    ("corpus add-fault", &["corpus add-fault my-subject --model wrong.crn --source 'A rate was mistyped.'"]),
    ("corpus variants", &["corpus variants min", "corpus variants my-subject --generate 4 --write"]),
    ("corpus export", &["corpus export --tag core --out exported"]),
    ("corpus check", &["corpus check my-subject"]),
    ("completions", &["completions bash                     # save it where your shell looks for them"]),
];

const EXIT_STATUS: &str =
    "The exit status is 0 when done, 1 for a finding such as a failed test, and 2 for bad input.";

/// Clap has no groups of commands, so the template lists them itself.
pub(crate) fn laid_out(root: Command) -> Command {
    let (header, literal) = (*root.get_styles().get_header(), *root.get_styles().get_literal());
    let mut groups = String::new();
    for (title, names) in GROUPS {
        groups += &format!("{header}{title}:{header:#}\n");
        for command in names.iter().filter_map(|name| root.find_subcommand(name)) {
            let (name, about) = (command.get_name(), command.get_about().unwrap_or_default());
            groups += &format!("  {literal}{name:12}{literal:#} {about}\n");
        }
        groups += "\n";
    }
    let template = format!(
        "{{about-with-newline}}\n{{usage-heading}} {{usage}}\n\n{groups}{header}Common options:{header:#}\n\
         {{options}}{{after-help}}\n\n{EXIT_STATUS}"
    );
    with_examples(root, "").help_template(template)
}

fn with_examples(command: Command, path: &str) -> Command {
    let header = *command.get_styles().get_header();
    // Otherwise `--runs -5` is taken for an unknown option, and its own parser cannot say what is wrong.
    let command = command.allow_negative_numbers(true).mut_subcommands(|inner| {
        let path = format!("{path} {}", inner.get_name());
        with_examples(inner, path.trim_start())
    });
    let Some((_, examples)) = EXAMPLES.iter().find(|it| it.0 == path) else { return command };
    let lines: String = examples.iter().map(|example| format!("\n  crnbench {example}")).collect();
    command.after_help(format!("{header}Examples:{header:#}{lines}"))
}

/// An error about a missing or a stray argument also shows the command's examples.
pub(crate) fn explained(mut error: clap::Error, root: &Command, arguments: &[OsString]) -> clap::Error {
    use ErrorKind::{InvalidSubcommand, MissingRequiredArgument, UnknownArgument};

    let command =
        arguments.iter().skip(1).fold(root, |command, word| command.find_subcommand(word).unwrap_or(command));
    if matches!(error.kind(), InvalidSubcommand | MissingRequiredArgument | UnknownArgument)
        && let Some(ContextValue::StyledStr(usage)) = error.get(ContextKind::Usage)
        && let Some(examples) = command.get_after_help()
    {
        let both = format!("{}\n\n{}", usage.ansi(), examples.ansi());
        error.insert(ContextKind::Usage, ContextValue::StyledStr(both.into()));
    }
    error
}
