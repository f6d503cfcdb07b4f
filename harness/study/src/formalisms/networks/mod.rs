//! A reaction network as a subject of a study.

mod coverage;
mod debugging;
mod detection;
mod fault_sets;
mod flakiness;
mod reference;
mod selection;
mod trigger;

use std::path::Path;

use anyhow::{Context, Result};
use crnbench_corpus::{Corpus, Header, Subject};
use crnbench_judge::{Generation, Settings, audit_left_out};
use crnbench_records::{Class, FaultSet};
use crnbench_simulate::{Batch, Observations, Simulation};
use crnbench_technique::{Call, Technique, Transcript};

use crate::design::Design;
use crate::subject::{Detection, Localize, Repairs, StudySubject};

/// Starting a run costs about as much as this many events.
const RUN_OVERHEAD: u64 = 400;
const PILOT_INPUTS: usize = 24;
const MAX_PILOT_EVENTS: u64 = 1_000_000;

pub(super) fn load(corpus: &Corpus, name: &str, base: Option<&Path>, design: &Design) -> Result<Subject> {
    let mut subject = corpus.subject(name, base)?;
    design.settings.protocol(&subject.reference).context(subject.id.clone())?;
    design.settings.propensity.into_iter().for_each(|propensity| subject.set_propensity(propensity));
    // Fresh faults must differ from all the stored ones, so `prepare` makes the choice for them.
    if design.fresh_faults.is_none() {
        selection::choose(&mut subject, design);
    }
    Ok(subject)
}

impl StudySubject for Subject {
    fn id(&self) -> &str {
        &self.id
    }

    fn header(&self) -> &Header {
        &self.header
    }

    fn digest(&self) -> &str {
        &self.digest
    }

    fn fault_ids(&self) -> Vec<&str> {
        self.live_faults().map(|it| it.id.as_str()).collect()
    }

    fn has_real_fault(&self) -> bool {
        self.live_faults().any(|it| it.real.is_some())
    }

    fn variant_ids(&self) -> Vec<&str> {
        self.live_variants().map(|it| it.id.as_str()).collect()
    }

    fn fault_cost(&self, settings: &Settings) -> Result<u64> {
        let (network, protocol) = (&self.reference.network, settings.protocol(&self.reference)?);
        let inputs = self.reference.inputs(protocol.seed)?;
        let (step, mut events) = (inputs.len().div_ceil(PILOT_INPUTS).max(1), 0);
        for input in inputs.iter().step_by(step) {
            let observations = Observations { times: &protocol.times, samples: &[], watches: &[] };
            let batch = Batch {
                max_events: protocol.max_events.min(MAX_PILOT_EVENTS),
                ..Batch::new(protocol.seed, 0..1)
            };
            events += RUN_OVERHEAD
                + Simulation::new(network, &input.state(network), observations)?.run(&batch).total_events();
        }
        Ok((events * step as u64 * (16 + network.reactions().len() as u64)).max(1))
    }

    fn check(&self, design: &Design) -> Result<Vec<String>> {
        audit_left_out(self)?;
        let is_other =
            |fault| self.class_status(fault).entry().is_some_and(|it| it.class != Class::Functional);
        let idle = design.debugging.repair.iter().filter(|it| {
            it.takes(&self.header) && it.faults == FaultSet::Functional && self.live_faults().all(is_other)
        });
        let idle = idle
            .map(|it| format!("{} has no functional fault for the repair experiment `{}`", self.id, it.name));
        Ok(self.stale_notice().into_iter().chain(idle).collect())
    }

    fn prepare(&mut self, design: &Design) -> Result<()> {
        design.fresh_faults.map_or(Ok(()), |fresh| selection::draw_fresh(self, fresh, design))
    }

    fn generate(&self, technique: &Technique, settings: &Settings) -> Result<Call> {
        Ok(Generation::new(&self.reference, settings)?.call(technique, None)?.split().1)
    }

    fn detection<'a>(
        &'a self,
        design: &'a Design,
        settings: &Settings,
        earlier: &[Option<Transcript>],
    ) -> Result<Box<dyn Detection + 'a>> {
        Ok(Box::new(detection::NetworkDetection::new(self, design, settings, earlier)?))
    }

    fn localization<'a>(&'a self, design: &'a Design, set: FaultSet, count: usize) -> Result<Localize<'a>> {
        debugging::localization(self, design, set, count)
    }

    fn repairs<'a>(&'a self, design: &'a Design) -> Result<Box<dyn Repairs + 'a>> {
        Ok(Box::new(debugging::NetworkRepairs::new(self, design)?))
    }
}
