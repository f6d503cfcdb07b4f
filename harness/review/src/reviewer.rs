//! Reviews one subject: its description, its reference, its faults, its variants and its past.

use std::path::Path;
use std::sync::OnceLock;

use anyhow::{Result, ensure};
use crnbench_base::Progress;
use crnbench_corpus::{
    Change, Corpus, Fault, FormalismName, Header, NetworkDigests, Provenance, Release, Subject,
};
use crnbench_judge::{CLASSIFY, Flaw, audit, audit_variants};
use crnbench_network::Propensity;
use crnbench_reaction_system::Subject as SystemSubject;
use crnbench_records::Class;
use itertools::Itertools;

use crate::{history, reference, system};

/// A subject with this tag is there for its size. It has a larger budget.
const LARGE: &str = "large";

pub struct Review {
    pub subject: String,
    /// What was checked, in a few words.
    pub summary: String,
    pub flaws: Vec<Flaw>,
}

pub struct Reviewer<'a> {
    corpus: &'a Corpus,
    earlier: Option<Release>,
    seed: u64,
    propensity: Option<Propensity>,
    /// The corpus is read once, and not once for each subject that is compared with the others.
    identities: OnceLock<Vec<Identity>>,
}

/// What tells whether two subjects are the same.
struct Identity {
    id: String,
    process: [u8; 32],
    family: Option<String>,
}

impl Identity {
    fn of(subject: &Subject) -> Self {
        let process = subject.reference.process(&subject.reference.network).bytes();
        Self { id: subject.id.clone(), process, family: subject.header.family.clone() }
    }
}

impl<'a> Reviewer<'a> {
    /// The ids are checked against the release that the subject's corpus has, and against any `earlier` one.
    pub fn new(
        corpus: &'a Corpus,
        earlier: Option<Release>,
        seed: u64,
        propensity: Option<Propensity>,
    ) -> Self {
        Self { corpus, earlier, seed, propensity, identities: OnceLock::new() }
    }

    /// The subject is named by id, or by a path from `base`. A file that cannot be read is a flaw, so that the
    /// other subjects are still reviewed.
    pub fn review(&self, name: &str, base: Option<&Path>, progress: Progress) -> Result<Review> {
        let folder = self.corpus.open(name, base)?;
        let releases = [folder.release()?, self.earlier.clone()];
        let (summary, flaws) = match self.examine(name, base, progress) {
            Ok((summary, flaws, network_digests)) => {
                // These come first, since mending them may do away with the others.
                let broken = releases
                    .iter()
                    .flatten()
                    .flat_map(|it| history::broken(it, &folder.id, &network_digests));
                (summary, broken.unique_by(|it| it.fault.clone()).chain(flaws).collect())
            }
            Err(why) => {
                let remedy = "mend the file; docs/reference/subjects.md gives the formats";
                ("not checked further".to_owned(), vec![Flaw::of_reference(format!("{why:#}"), remedy)])
            }
        };
        Ok(Review { subject: folder.id, summary, flaws })
    }

    /// The released subjects that the corpus lacks.
    pub fn missing(&self) -> Result<Vec<Review>> {
        let releases = [self.corpus.release()?, self.earlier.clone()];
        ensure!(!matches!(releases, [None, Some(_)]), "{} is gone; put it back", Release::FILE);
        Ok(missing(releases.iter().flatten(), &self.corpus.subject_ids()?))
    }

    /// Finds another subject with the same network outside the family. An unreadable subject has its own review.
    fn duplicate(&self, subject: &Subject) -> Result<Option<Flaw>> {
        let (own, ids) = (Identity::of(subject), self.corpus.subject_ids()?);
        let read = |id: &String| self.corpus.bare_subject(id).ok().as_ref().map(Identity::of);
        let mut others = self.identities.get_or_init(|| ids.iter().filter_map(read).collect()).iter();
        let duplicate = others.find(|it| {
            it.id != own.id && it.process == own.process && (own.family.is_none() || own.family != it.family)
        });
        let remedy = "add your tests or faults to that subject, or give both one `family`";
        Ok(duplicate.map(|it| Flaw::of_reference(format!("it has the same network as {}", it.id), remedy)))
    }

    fn examine(
        &self,
        name: &str,
        base: Option<&Path>,
        progress: Progress,
    ) -> Result<(String, Vec<Flaw>, NetworkDigests)> {
        let header = self.corpus.open(name, base)?.header()?;
        let mut flaws = header_flaws(&header);
        let (faults, done, network_digests) = if header.formalism == FormalismName::ReactionSystem {
            let subject = SystemSubject::load(self.corpus, name, base)?;
            flaws.extend(system::review(&subject)?);
            flaws.extend(unexplained(&subject.faults));
            (
                subject.live_faults().count(),
                "properties checked".to_owned(),
                history::system_digests(&subject)?,
            )
        } else {
            let mut subject = self.corpus.subject(name, base)?;
            let network_digests = history::network_digests(&subject)?;
            flaws.extend(self.duplicate(&subject)?.into_iter().chain(unexplained(&subject.faults)));
            self.propensity.into_iter().for_each(|it| subject.set_propensity(it));
            let is_large = header.tags.iter().any(|tag| tag == LARGE);
            let (mut done, found) = reference::review(&subject, is_large, self.seed)?;
            flaws.extend(found);
            flaws.extend(audit(&subject, progress)?.into_iter().chain(untriggered(&subject)));
            if subject.classes.is_some() {
                done += ", evidence replayed";
            } else if subject.live_faults().next().is_some() {
                flaws.push(Flaw::of_reference("its faults have no classes", CLASSIFY));
            }
            flaws.extend(undescribed(&subject).chain(audit_variants(&subject, self.seed)?));
            if let variants @ 1.. = subject.live_variants().count() {
                done += &format!(", {variants} variants checked");
            }
            (subject.live_faults().count(), done, network_digests)
        };
        if faults == 0 {
            let remedy = "run `crnbench corpus faults FOLDER --generate 45 --write` on the subject's folder";
            flaws.push(Flaw::of_reference("it has no faults", remedy));
        }
        Ok((format!("{faults} faults, {done}"), flaws, network_digests))
    }
}

fn missing<'a>(releases: impl Iterator<Item = &'a Release>, ids: &[String]) -> Vec<Review> {
    let gone = releases.flat_map(|it| it.subjects.keys()).filter(|id| !ids.contains(id)).unique();
    let flaw =
        Flaw::of_reference("the subject was released, and is gone", "put it back; its faults may be retired");
    gone.map(|id| Review { subject: id.clone(), summary: "missing".to_owned(), flaws: vec![flaw.clone()] })
        .collect()
}

fn unexplained<E: Change>(faults: &[Fault<E>]) -> impl Iterator<Item = Flaw> {
    faults.iter().filter(|it| it.retired.as_ref().is_some_and(|why| why.trim().is_empty())).map(|it| Flaw {
        fault: it.id.clone(),
        problem: "it is retired without a reason".to_owned(),
        remedy: "say why after `retired:` in faults.yaml",
    })
}

/// The evidence of a functional fault is its triggering test. A missing or stale class is a flaw of its own.
fn untriggered(subject: &Subject) -> impl Iterator<Item = Flaw> {
    subject.live_faults().filter(|fault| fault.real.is_some()).filter_map(|fault| {
        let class = subject.class_status(fault).entry()?.class;
        (class != Class::Functional).then(|| Flaw {
            fault: fault.id.clone(),
            problem: format!("it is real, and has no triggering test: its class is `{class}`"),
            remedy: "add a test of outputs that fails on it to tests.yaml, then classify again",
        })
    })
}

fn undescribed(subject: &Subject) -> impl Iterator<Item = Flaw> {
    subject.variants.iter().filter_map(|it| {
        let (problem, remedy) = match &it.retired {
            Some(why) if why.trim().is_empty() => {
                ("it is retired without a reason", "say why after `retired:` in variants.yaml")
            }
            None if it.description.is_empty() => {
                ("it has no description", "fill in `description` in variants.yaml")
            }
            _ => return None,
        };
        Some(Flaw { fault: it.id.clone(), problem: problem.to_owned(), remedy })
    })
}

fn header_flaws(header: &Header) -> Vec<Flaw> {
    let is_cited = !header.citation.trim().is_empty() || header.provenance == Some(Provenance::Composed);
    let checks = [
        (
            !header.description.trim().is_empty(),
            "it has no description",
            "fill in `description` in subject.yaml",
        ),
        (
            is_cited,
            "it has no citation",
            "fill in `citation` in subject.yaml, unless `provenance` is `composed`",
        ),
        (
            header.provenance.is_some(),
            "it does not say where its reactions come from",
            "set `provenance` in subject.yaml to `read`, `recalled` or `composed`",
        ),
    ];
    checks
        .into_iter()
        .filter(|(holds, ..)| !holds)
        .map(|(_, problem, remedy)| Flaw::of_reference(problem, remedy))
        .collect()
}
