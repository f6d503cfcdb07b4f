use std::path::PathBuf;

use anyhow::Result;
use clap::{ArgGroup, Subcommand};
use crnbench::{FaultOptions, Harness, Output};

use super::add_fault::AddFault;
use super::export::Export;
use crate::numbers::whole;

#[derive(Subcommand)]
pub(crate) enum Corpus {
    /// List the subjects
    List {
        /// Only those with this tag; may be repeated
        #[arg(long = "tag", value_name = "TAG")]
        tags: Vec<String>,
    },
    /// Show a subject's citation, network, a sample run, its inputs and its tests
    Show {
        /// A subject's id, which `corpus list` shows, or the folder of your own subject
        subject: String,
        /// Also draw the network and the sample run as SVG
        #[arg(long, value_name = "FILE")]
        plot: Option<PathBuf>,
        /// Replace the plot's file if it exists
        #[arg(long)]
        force: bool,
    },
    /// Start a new subject from a network, in a new folder here or in --corpus
    New {
        /// Its id, which is also the name of its folder
        id: String,
        /// A model file with its correct network
        #[arg(long, value_name = "MODEL")]
        from: PathBuf,
    },
    /// List a subject's faults, or make new ones
    #[command(group = ArgGroup::new("work").multiple(true))]
    Faults {
        /// A subject's id, which `corpus list` shows, or the folder of your own subject
        subject: String,
        /// Make and list this many new faults, of one random edit each; --write saves them
        #[arg(long, group = "work", value_name = "N", value_parser = whole(1_u16..=10_000))]
        generate: Option<u16>,
        /// With --generate: use only these kinds of edit, such as delete-reaction or swap-rates
        #[arg(long = "operator", value_name = "NAME", value_delimiter = ',', requires = "generate")]
        operators: Vec<String>,
        /// Search for this many new faults of each grade, from 1 (easy to detect) to 4 (hardest); --write saves them
        #[arg(long, group = "work", value_name = "N", conflicts_with_all = ["generate", "classify", "grade"])]
        #[arg(value_parser = whole(1_u8..=100))]
        hard: Option<u8>,
        /// Work out each fault's class (what it changes) and grade (how hard it is to detect), in place of reading classes.yaml
        #[arg(long, group = "work")]
        classify: bool,
        /// With --classify: only the faults whose class is missing or out of date
        #[arg(long, requires = "classify")]
        missing: bool,
        /// Work out only the grades that classes.yaml lacks
        #[arg(long, group = "work", conflicts_with_all = ["generate", "classify"])]
        grade: bool,
        /// Save new faults in the subject's faults.yaml, and classes and grades in its classes.yaml
        #[arg(long, requires = "work")]
        write: bool,
    },
    /// Add a mistake that someone really made to a subject's faults
    AddFault(Box<AddFault>),
    /// List a subject's variants (correct networks with other reactions), or make new ones
    Variants {
        /// A subject's id, which `corpus list` shows, or the folder of your own subject
        subject: String,
        /// Make, check and list this many new variants; --write saves them
        #[arg(long, value_name = "N", value_parser = whole(1_u16..=1_000))]
        generate: Option<u16>,
        /// Add the new variants to the subject's variants.yaml
        #[arg(long, requires = "generate")]
        write: bool,
    },
    /// Write every subject, fault and variant as files for other tools, with an index
    Export(Export),
    /// Check subjects for mistakes, and say how to mend each
    Check {
        /// The subjects' ids or folders [default: the whole corpus]
        subjects: Vec<String>,
        /// Check only the subjects of --corpus that your branch has changed since this git revision, such as main
        #[arg(long, value_name = "REVISION", conflicts_with = "subjects")]
        since: Option<String>,
    },
    /// For maintainers: raise the version of --corpus, and fix its fault and variant ids for good
    Release,
}

impl Corpus {
    pub(super) fn run(self, harness: &Harness) -> Result<Output> {
        match self {
            Self::List { tags } => harness.subjects(&tags),
            Self::Show { subject, plot, force } => harness.show_subject(&subject, plot.as_deref(), force),
            Self::New { id, from } => harness.new_subject(&id, &from),
            Self::Faults { subject, generate, operators, hard, classify, missing, grade, write } => {
                let (generate, hard) = (generate.map(usize::from), hard.map(usize::from));
                harness.faults(
                    &subject,
                    &FaultOptions { generate, operators, hard, classify, missing, grade, write },
                )
            }
            Self::AddFault(command) => command.run(harness),
            Self::Variants { subject, generate, write } => {
                harness.variants(&subject, generate.map(usize::from), write)
            }
            Self::Export(command) => command.run(harness),
            Self::Check { subjects, since } => harness.review(subjects, since.as_deref()),
            Self::Release => harness.release(),
        }
    }
}
