//! Faults of reaction systems, and their seeded generator.

use std::collections::HashSet;
use std::fmt;

use crnbench_base::{Digest, Problem, SharedError, Unknown, unknown};
use crnbench_corpus::{Change, faults};
use itertools::{Itertools, iproduct};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use crate::bag::{Level, MAX_LEVEL};
use crate::{ReactionPart, System};

const ROLES: [&str; 3] = ["reactant", "inhibitor", "product"];
/// At most this many edits of each operator are looked at.
const MAX_CANDIDATES: usize = 100_000;

/// A role is a place in [`ROLES`].
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Delete { label: String },
    Add { label: String, role: usize, entity: String },
    Remove { label: String, role: usize, entity: String },
    Set { label: String, role: usize, entity: String, level: Level },
}

/// Why an edit does not apply to a system.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum EditError {
    #[error(transparent)]
    Unknown(#[from] Unknown),
    #[error("{entity} is already a {role} of {label}")]
    Present { entity: String, role: &'static str, label: String },
    #[error("{entity} is not a {role} of {label}")]
    Absent { entity: String, role: &'static str, label: String },
}

pub type Fault = crnbench_corpus::Fault<Edit>;

impl fmt::Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Delete { label } => write!(f, "delete reaction {label}"),
            Self::Add { label, role, entity } => write!(f, "add {} {entity} to {label}", ROLES[*role]),
            Self::Remove { label, role, entity } => {
                write!(f, "remove {} {entity} from {label}", ROLES[*role])
            }
            Self::Set { label, role, entity, level } => {
                write!(f, "set {} {entity} to {level} in {label}", ROLES[*role])
            }
        }
    }
}

impl Change for Edit {
    type Model = System;
    type Error = EditError;

    fn parse(text: &str) -> Result<Self, Problem> {
        let problem = |cause: SharedError| Problem::new(0..text.len(), cause);
        let role = |word: &str| {
            ROLES
                .iter()
                .position(|it| *it == word)
                .ok_or_else(|| problem(unknown("role", word, ROLES).into()))
        };
        Ok(match text.split_whitespace().collect_vec()[..] {
            ["delete", "reaction", label] => Self::Delete { label: label.into() },
            ["add", own, entity, "to", label] => Self::Add { label: label.into(), role: role(own)?, entity: entity.into() },
            ["remove", own, entity, "from", label] => Self::Remove { label: label.into(), role: role(own)?, entity: entity.into() },
            ["set", own, entity, "to", level, "in", label] if let Ok(level @ 1..=MAX_LEVEL) = level.parse() => {
                Self::Set { label: label.into(), role: role(own)?, entity: entity.into(), level }
            }
            _ => return Err(problem("expected `delete reaction R`, `add ROLE E to R`, `remove ROLE E from R` or `set ROLE E to LEVEL in R`".into())),
        })
    }

    fn operator(&self) -> String {
        match self {
            Self::Delete { .. } => "delete-reaction".to_owned(),
            Self::Add { role, .. } => format!("add-{}", ROLES[*role]),
            Self::Remove { role, .. } => format!("remove-{}", ROLES[*role]),
            Self::Set { .. } => "set-level".to_owned(),
        }
    }

    fn apply(&self, system: &mut System) -> Result<(), EditError> {
        let (label, change) = match self {
            Self::Delete { label } => (label, None),
            Self::Add { label, role, entity } => (label, Some((*role, entity, Some(1)))),
            Self::Remove { label, role, entity } => (label, Some((*role, entity, None))),
            Self::Set { label, role, entity, level } => (label, Some((*role, entity, Some(*level)))),
        };
        let labels = || system.reactions.iter().map(|it| it.label.as_str());
        let at = labels().position(|it| it == label).ok_or_else(|| unknown("reaction", label, labels()))?;
        let Some((role, name, level)) = change else {
            system.reactions.remove(at);
            return Ok(());
        };
        let entity = system
            .entities
            .get_index_of(name)
            .ok_or_else(|| unknown("entity", name, system.entities.iter().map(String::as_str)))?;
        let mut bag = system.reactions[at].parts[role].bag().clone();
        let old = if let Some(level) = level { bag.insert(entity, level) } else { bag.remove(&entity) };
        if old == level || old.is_some() == matches!(self, Self::Add { .. }) {
            let (entity, role, label) = (name.clone(), ROLES[role], label.clone());
            return Err(if old.is_some() {
                EditError::Present { entity, role, label }
            } else {
                EditError::Absent { entity, role, label }
            });
        }
        system.reactions[at].parts[role] = ReactionPart::Bag(bag);
        Ok(())
    }
}

impl System {
    /// Up to `wanted` faults that differ from `known` and from each other, and leave every reaction proper. The
    /// operators take turns.
    pub fn generate_faults(&self, known: &[Fault], wanted: usize, seed: u64) -> Vec<Fault> {
        let mut random =
            Xoshiro256PlusPlus::from_seed(Digest::new("reaction-system faults").number(seed).bytes());
        let (maxima, deletions) =
            (self.maxima(), self.reactions.iter().map(|it| Edit::Delete { label: it.label.clone() }));
        let (mut queues, mut levels) = (vec![deletions.collect_vec()], Vec::new());
        for role in 0..ROLES.len() {
            let (mut additions, mut removals) = (Vec::new(), Vec::new());
            for (reaction, (at, name)) in iproduct!(&self.reactions, self.entities.iter().enumerate()) {
                let (label, entity) = (|| reaction.label.clone(), || name.clone());
                match reaction.parts[role].bag().get(&at) {
                    None if additions.len() < MAX_CANDIDATES => {
                        additions.push(Edit::Add { label: label(), role, entity: entity() })
                    }
                    None => {}
                    Some(own) => {
                        removals.push(Edit::Remove { label: label(), role, entity: entity() });
                        let near = [own - 1, own + 1].into_iter().filter(|it| (1..=maxima[at]).contains(it));
                        levels.extend(near.map(|level| Edit::Set {
                            label: label(),
                            role,
                            entity: entity(),
                            level,
                        }));
                    }
                }
            }
            queues.extend([additions, removals]);
        }
        queues.push(levels);
        queues.iter_mut().for_each(|queue| queue.shuffle(&mut random));
        let key = |system: &Self| {
            system
                .reactions
                .iter()
                .map(|it| (it.process, it.parts.each_ref().map(|part| part.bag().clone())))
                .sorted()
                .dedup()
                .collect_vec()
        };
        let mut seen: HashSet<_> =
            known.iter().filter_map(|it| it.apply(self).ok()).map(|it| key(&it)).chain([key(self)]).collect();
        let improper = |system: &Self| {
            system
                .reactions
                .iter()
                .filter(|it| !it.is_valid() || it.parts[0].bag().is_empty() || it.parts[2].bag().is_empty())
                .count()
        };
        let is_new = |edit: &Edit| {
            let mut system = self.clone();
            edit.apply(&mut system).is_ok()
                && improper(&system) <= improper(self)
                && seen.insert(key(&system))
        };
        faults::take_in_turn(
            queues.into_iter().map(|it| it.into_iter().rev()).collect(),
            is_new,
            known,
            wanted,
        )
    }
}
