//! A technique, with its id and its role.

use std::sync::Arc;

use crnbench_corpus::FormalismName;
use crnbench_records::Role;

use crate::formalism::ReactionSystems;
use crate::roles::{Generator, Localizer, Repairer, Verifier};

#[derive(Clone)]
pub struct Technique {
    pub id: String,
    pub summary: &'static str,
    pub method: Method,
    /// A built-in technique has no program.
    pub program: Option<Program>,
}

#[derive(Clone)]
pub enum Method {
    Generator(Arc<dyn Generator>),
    Verifier(Arc<dyn Verifier>),
    Localizer(Arc<dyn Localizer>),
    Repairer(Arc<dyn Repairer>),
    SystemGenerator(Arc<dyn Generator<ReactionSystems>>),
    SystemRepairer(Arc<dyn Repairer<ReactionSystems>>),
}

/// The settings that a study gives an outside program.
#[derive(Clone)]
pub struct Program {
    /// The budget of events that the study gives a generator, in place of the usual one.
    pub events: Option<u64>,
}

impl Technique {
    pub fn built_in(id: &str, summary: &'static str, method: Method) -> Self {
        Self { id: id.to_owned(), summary, method, program: None }
    }

    pub fn role(&self) -> Role {
        match self.method {
            Method::Generator(_) | Method::SystemGenerator(_) => Role::Generator,
            Method::Verifier(_) => Role::Verifier,
            Method::Localizer(_) => Role::Localizer,
            Method::Repairer(_) | Method::SystemRepairer(_) => Role::Repairer,
        }
    }

    pub fn formalism(&self) -> FormalismName {
        match self.method {
            Method::SystemGenerator(_) | Method::SystemRepairer(_) => FormalismName::ReactionSystem,
            _ => FormalismName::Crn,
        }
    }

    /// Whether it is scored by the faults that it detects.
    pub fn detects(&self) -> bool {
        matches!(self.role(), Role::Generator | Role::Verifier)
    }
}

macro_rules! accessors {
    ($($name:ident: $variant:ident -> $role:ty, $what:literal;)*) => {
        impl Technique {$(
            pub fn $name(&self) -> anyhow::Result<&$role> {
                match &self.method {
                    Method::$variant(it) => Ok(&**it),
                    _ => anyhow::bail!("`{}` is no {}", self.id, $what),
                }
            }
        )*}
    };
}

accessors! {
    generator: Generator -> dyn Generator, "generator of tests for reaction networks";
    verifier: Verifier -> dyn Verifier, "verifier";
    localizer: Localizer -> dyn Localizer, "localizer";
    repairer: Repairer -> dyn Repairer, "repairer of reaction networks";
    system_generator: SystemGenerator -> dyn Generator<ReactionSystems>, "technique for reaction systems";
    system_repairer: SystemRepairer -> dyn Repairer<ReactionSystems>, "repairer of reaction systems";
}
