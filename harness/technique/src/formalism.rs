//! The kinds of model that techniques work on.

use crnbench_corpus::{Case, Reference};
use crnbench_network::Model;
use crnbench_reaction_system::{Path, Property, System};

/// The types that the techniques of one formalism read and return.
pub trait Formalism: Sized + 'static {
    /// A model with its intended inputs and its specification.
    type Subject: Sync;
    type Model: Send + Sync;
    /// A concrete test.
    type Case: Clone + Send + Sync;
}

/// Stochastic chemical reaction networks.
pub struct Networks;

impl Formalism for Networks {
    type Subject = Reference;
    type Model = Model;
    type Case = Case;
}

pub struct ReactionSystems;

impl Formalism for ReactionSystems {
    type Subject = System;
    type Model = System;
    type Case = SystemCase;
}

/// The steps of a reaction system's random run. Records give it as the evaluation time.
pub const RANDOM_RUN_STEPS: usize = 40;

/// A concrete test of a reaction system.
#[derive(Clone)]
pub struct SystemCase {
    pub test: String,
    pub number: usize,
    pub check: SystemCheck,
}

#[derive(Clone)]
pub enum SystemCheck {
    /// The same contexts must give the same results as in this run of the reference.
    Run(Path),
    Property(Property),
}

impl SystemCase {
    pub fn name(&self) -> String {
        format!("{}:{}", self.test, self.number)
    }
}
