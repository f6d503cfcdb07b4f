//! The fixed words that the columns of records hold.

use schemars::JsonSchema;

/// Declares enums whose variants are written as the given words, in files and in messages alike.
#[macro_export]
macro_rules! terms {
    ($($(#[$about:meta])* $enum:ident { $($(#[$meaning:meta])* $variant:ident = $word:literal,)* })*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, ::serde::Deserialize, ::serde::Serialize)]
        $(#[$about])*
        pub enum $enum {
            $($(#[$meaning])* #[serde(rename = $word)] $variant,)*
        }

        impl $enum {
            pub const ALL: [Self; [$($word),*].len()] = [$(Self::$variant),*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)*
                }
            }
        }

        impl ::std::fmt::Display for $enum {
            fn fmt(&self, f: &mut ::std::fmt::Formatter) -> ::std::fmt::Result {
                f.pad(self.name())
            }
        }
    )*};
}

terms! {
    #[derive(JsonSchema)]
    Role {
        Generator = "generator",
        Verifier = "verifier",
        Localizer = "localizer",
        Repairer = "repairer",
    }

    /// What the trials of one case on one network show.
    Outcome {
        Pass = "pass",
        Fail = "fail",
        Diverged = "diverged",
        Error = "error",
        /// Sequential stopping had no need of the case.
        NotRun = "not-run",
        /// The case could not have failed at that time.
        Vacuous = "vacuous",
    }

    /// What a technique says of a fault. The first that applies is given.
    Verdict {
        /// Some test fails every time.
        Deterministic = "deterministic",
        /// Some test fails significantly more often than on the reference.
        Flaky = "flaky",
        Diverged = "diverged",
        Error = "error",
        /// Tests failed, too rarely to tell from luck.
        Unconfirmed = "unconfirmed",
        /// The technique declined, or ran out of states or work before it could tell.
        Unsupported = "unsupported",
        Survived = "survived",
    }

    /// The class of a fault, as `docs/methods/faults.md` defines it.
    Class {
        Functional = "functional",
        Internal = "internal",
        Kinetic = "kinetic",
        Dormant = "dormant",
        Equivalent = "equivalent",
        Undecided = "undecided",
        /// The networks, inputs or tests have changed since the fault was classified.
        Stale = "stale",
        Unclassified = "unclassified",
    }

    /// How far the evidence for a class goes.
    Strength {
        Proof = "proof",
        Bounded = "bounded",
        Statistical = "statistical",
        None = "none",
    }

    /// How much of a model a test or a technique reads, from least to most.
    Observes {
        Nothing = "nothing",
        Outputs = "outputs",
        Species = "species",
        Firings = "firings",
        Network = "network",
    }

    /// What a technique may observe, from least to most. Only techniques of one track are ranked together.
    #[derive(JsonSchema)]
    Track {
        /// The outputs, from intended inputs, which is what a laboratory can measure.
        Outputs = "outputs",
        Species = "species",
        Firings = "firings",
        /// The reactions themselves, which verifiers read.
        Network = "network",
        /// Reaction systems are another formalism, so their techniques have standings of their own.
        ReactionSystems = "reaction-systems",
    }

    TestType {
        /// The test reads one run's outputs.
        Functional = "functional",
        /// The test reads one run's other species, or its firings.
        Internal = "internal",
        /// The test compares two runs.
        Metamorphic = "metamorphic",
        /// The test reads sets of runs.
        Hyper = "hyper",
    }

    /// How one call of a technique ended.
    CallStatus {
        Ok = "ok",
        Unsupported = "unsupported",
        Crash = "crash",
        Timeout = "timeout",
        Malformed = "malformed",
        OutputLimit = "output-limit",
    }

    /// What the judge makes of a verifier's call. The last five stand for a call that gave no answer.
    VerifierAnswer {
        Wrong = "wrong",
        BadWitness = "bad-witness",
        /// Each test `G(p)` or `FG(p)` of outputs has a certificate for every intended input, and it checks.
        Proved = "proved",
        BadCertificate = "bad-certificate",
        /// Nothing is wrong on any intended input. Folders of release 0.1 also have it for `NothingFound`.
        Verified = "verified",
        NothingFound = "nothing-found",
        RanOut = "ran-out",
        /// The verifier found neither certificates nor a witness.
        Unknown = "unknown",
        Unsupported = "unsupported",
        Crash = "crash",
        Timeout = "timeout",
        Malformed = "malformed",
        OutputLimit = "output-limit",
    }

    /// What the judge makes of an attempt at a repair. The last five stand for a call that gave no answer.
    RepairOutcome {
        Identical = "identical",
        SameSpeed = "same-speed",
        Faster = "faster",
        Slower = "slower",
        /// The patch is correct, and its speed could not be compared.
        Correct = "correct",
        /// The patch passes the tests that the repairer was given, and fails another.
        Wrong = "wrong",
        /// The patch passes the tests that the repairer was given, and nothing more could be checked.
        Undecided = "undecided",
        /// No patch passes the tests that the repairer was given.
        None = "none",
        /// The faulty model passes those tests as it is.
        Unnoticed = "unnoticed",
        Unsupported = "unsupported",
        Crash = "crash",
        Timeout = "timeout",
        Malformed = "malformed",
        OutputLimit = "output-limit",
    }

    /// Whether a localizer must find a part that is wrong or a reaction that is missing.
    FaultKind {
        Wrong = "wrong",
        Missing = "missing",
    }

    /// The faults of a subject that are localized or repaired. `docs/reference/studies.md` describes each set.
    #[derive(Default)]
    FaultSet {
        /// The stored faults that are in the denominators.
        #[default]
        Counted = "counted",
        Functional = "functional",
        TwoEdit = "two-edit",
        ThreeEdit = "three-edit",
        Rewritten = "rewritten",
        Real = "real",
    }

    /// What is known of a patch that counts as correct.
    Assurance {
        /// It is the same process as the reference.
        Identical = "identical",
        /// Its outputs meet the specification on every intended input.
        Proved = "proved",
        /// No check could tell its outputs from the reference's.
        Tested = "tested",
    }

    /// The side of a diff that a reaction is on.
    DiffSide {
        Removed = "removed",
        Added = "added",
    }

    /// A criterion of coverage.
    Criterion {
        Reactions = "reactions",
        Races = "races",
        Boundaries = "boundaries",
        Encounters = "encounters",
    }

    /// Why a case fails in some trials and not in all.
    Cause {
        TooEarly = "too-early",
        Race = "race",
        ByDesign = "by-design",
        Sampling = "sampling",
        /// Runs ran out of events, or had no value, before they could show another cause.
        Undecided = "undecided",
    }

    /// Whether a cell has an exact probability, or why not.
    ExactStatus {
        Exact = "exact",
        StateLimit = "state-limit",
        WorkLimit = "work-limit",
        Unsupported = "unsupported",
        /// Not every trial has a verdict, so the sample estimates something else.
        Incomplete = "incomplete",
    }

    /// Whether tests were repeated with a fixed number of runs, or with both remedies for flakiness.
    RepeatMethod {
        Fixed = "fixed",
        Remedied = "remedied",
    }
}

impl Verdict {
    pub fn is_detection(self) -> bool {
        self <= Self::Flaky
    }
}

impl Track {
    /// Whether the track's techniques claim that a network is wrong, and not only that it has changed. To reject a
    /// correct variant is then a false alarm.
    pub fn forbids_rejections(self) -> bool {
        matches!(self, Self::Outputs | Self::Network)
    }
}

impl Class {
    /// No count on an intended input can tell such a fault from the reference, so it is in no denominator.
    pub fn is_harmless(self) -> bool {
        matches!(self, Self::Dormant | Self::Equivalent)
    }
}

impl CallStatus {
    /// The verdict on the faults that a call was about, if it gave no answer.
    pub fn verdict(self) -> Option<Verdict> {
        match self {
            Self::Ok => None,
            Self::Unsupported => Some(Verdict::Unsupported),
            _ => Some(Verdict::Error),
        }
    }

    pub fn is_failure(self) -> bool {
        self.verdict() == Some(Verdict::Error)
    }
}

macro_rules! without_answer {
    ($($enum:ident),*) => {$(
        impl $enum {
            /// The word for a call that gave no answer.
            pub fn without_answer(status: CallStatus) -> Option<Self> {
                match status {
                    CallStatus::Ok => None,
                    CallStatus::Unsupported => Some(Self::Unsupported),
                    CallStatus::Crash => Some(Self::Crash),
                    CallStatus::Timeout => Some(Self::Timeout),
                    CallStatus::Malformed => Some(Self::Malformed),
                    CallStatus::OutputLimit => Some(Self::OutputLimit),
                }
            }
        }
    )*};
}

without_answer!(VerifierAnswer, RepairOutcome);

impl VerifierAnswer {
    pub fn verdict(self) -> Verdict {
        match self {
            Self::Wrong => Verdict::Deterministic,
            Self::Proved | Self::Verified | Self::NothingFound => Verdict::Survived,
            Self::RanOut | Self::Unknown | Self::Unsupported => Verdict::Unsupported,
            Self::BadWitness
            | Self::BadCertificate
            | Self::Crash
            | Self::Timeout
            | Self::Malformed
            | Self::OutputLimit => Verdict::Error,
        }
    }
}

impl RepairOutcome {
    /// Whether the repairer's call failed.
    pub fn is_failure(self) -> bool {
        self > Self::Unsupported
    }

    pub fn is_correct(self) -> bool {
        self <= Self::Correct
    }

    /// Whether there is a patch that passes the tests which the repairer was given.
    pub fn is_plausible(self) -> bool {
        self <= Self::Undecided
    }
}
