//! Reaction systems before the same judge, and into the same records, as reaction networks.

use std::ops::Range;

use anyhow::{Error, Result, ensure};
use crnbench_network::Digest;
use crnbench_reaction_system::{
    Claim, Class, Engine, Fault, Limits, Path, Subject, System, Verdict as Truth,
};
use crnbench_suite::{Cell, Report};
use crnbench_techniques::reaction_systems::{
    Probe, STEPS, SYNTHESIS, Technique, breaks_a_property, random_runs, repair,
};
use itertools::{Itertools, izip};
use rayon::prelude::*;

use crate::jobs::Piece;
use crate::judge::{Testbed, judge};
use crate::records::{self, ALWAYS, measured};
use crate::{Outcome, Plan, Settings, Verdict};

const REFERENCE: &str = crnbench_suite::Fault::REFERENCE;

/// What one probe says of one system.
pub struct Examination {
    pub cell: Cell,
    pub detail: String,
    /// A run of that system, which shows a failure.
    pub path: Option<Path>,
    steps: usize,
}

pub struct SystemCase {
    pub test: String,
    pub number: usize,
    probe: Probe,
}

impl SystemCase {
    pub fn of(technique: Technique, reference: &System, settings: &Settings) -> Vec<Self> {
        let case = |(number, probe)| match &probe {
            // A property's name has no full stop.
            Probe::Run(_) => Self { test: "random.run".to_owned(), number, probe },
            Probe::Property(property) => Self { test: property.name.clone(), number: 1, probe },
        };
        (1..).zip(technique.probes(reference, settings.seed, settings.runs)).map(case).collect()
    }

    pub fn name(&self) -> String {
        format!("{}:{}", self.test, self.number)
    }

    /// A check that ends without a verdict has spent its budget, unless a counterexample was all that it looked for.
    pub fn examine(&self, system: &System) -> Result<Examination> {
        let cell = |failed: bool, spent: bool| Cell {
            trials: 1,
            failed: failed.into(),
            diverged: spent.into(),
            ..Cell::default()
        };
        let property = match &self.probe {
            Probe::Property(property) => property,
            Probe::Run(run) => {
                let departure = run.departure(system);
                let shown = departure.and_then(|at| {
                    let states = run.states[..=at]
                        .iter()
                        .cloned()
                        .chain([system.follow(&run.states[at], run.edges[at])?]);
                    Some(Path { edges: run.edges[..=at].to_vec(), states: states.collect(), lasso: None })
                });
                let detail = departure
                    .iter()
                    .map(|at| {
                        format!(
                            "after step {} the reference has {}",
                            at + 1,
                            system.show_state(&run.states[at + 1])
                        )
                    })
                    .join("");
                return Ok(Examination {
                    cell: cell(departure.is_some(), false),
                    detail,
                    path: shown,
                    steps: departure.map_or(run.edges.len(), |at| at + 1),
                });
            }
        };
        let answer = system.check(property, Engine::Bdd, limits(system))?;
        // Most verdicts of rsCTL have no witness to replay, so the judge has a second engine confirm them.
        if answer.verdict == Truth::False && property.claim() == Claim::Branching {
            ensure!(
                system.check(property, Engine::Explicit, limits(system))?.verdict != Truth::True,
                "the engines differ on {}",
                property.name
            );
        }
        let spent =
            answer.verdict == Truth::Unknown && (answer.gave_up || property.claim() != Claim::EveryPath);
        let detail = format!("{} is {}", property.text, answer.verdict.name())
            + &if spent { format!(": {}", answer.detail) } else { String::new() };
        Ok(Examination {
            cell: cell(answer.verdict == Truth::False, spent),
            detail,
            path: answer.path,
            steps: 0,
        })
    }
}

fn limits(system: &System) -> Limits {
    Limits { nodes: 1 << 20, ..Limits::for_system(system) }
}

struct Bench<'a> {
    reference: &'a System,
    faults: &'a [System],
    cases: Vec<SystemCase>,
}

impl Testbed for Bench<'_> {
    fn faults(&self) -> usize {
        self.faults.len()
    }

    fn cases(&self) -> usize {
        self.cases.len()
    }

    fn trials(&self, _: usize) -> usize {
        1
    }

    fn is_random(&self) -> bool {
        false
    }

    fn run_part(
        &self,
        fault: Option<usize>,
        cases: &[usize],
        _: u32,
        _: Range<usize>,
    ) -> Result<Vec<Report>> {
        let system = fault.map_or(self.reference, |at| &self.faults[at]);
        let report = |case: &usize| {
            self.cases[*case]
                .examine(system)
                .map(|it| Report { cells: vec![it.cell], events: vec![(*case, it.steps as u64)] })
        };
        cases.iter().map(report).collect()
    }
}

/// All of a study's work on one subject under one seed.
pub(crate) fn evaluate(plan: &Plan, subject: &Subject, repeat: u64, piece: &mut Piece) -> Result<()> {
    let (reference, settings) = (
        &subject.reference,
        Settings { seed: plan.settings.seed.wrapping_add(repeat), ..plan.settings.clone() },
    );
    let faults: Vec<_> =
        subject.live_faults().map(|it| it.apply(reference).map_err(Error::msg)).try_collect()?;
    let (mut bench, mut suites) =
        (Bench { reference, faults: &faults, cases: Vec::new() }, Vec::<Range<usize>>::new());
    for technique in &plan.system_techniques {
        let first = bench.cases.len();
        bench.cases.extend(SystemCase::of(*technique, reference, &settings));
        suites.push(first..bench.cases.len());
    }
    let judgement = judge(&bench, &suites.iter().map(|it| it.clone().collect()).collect_vec(), 1, &|| ())?;
    for (place, technique, suite) in izip!(0.., &plan.system_techniques, suites) {
        let (id, is_run) = (technique.id(), *technique == Technique::RandomContexts);
        let events = measured(is_run, judgement.events(&suite.clone().collect_vec()));
        for (fault, findings) in izip!(subject.live_faults(), &judgement.findings) {
            let (finding, witness) = (
                findings[place][0],
                findings[place][0].witness.map(|at| bench.cases[at].name()).unwrap_or_default(),
            );
            // As for any verifier that runs out.
            let verdict =
                if finding.verdict == Verdict::Diverged { Verdict::Unsupported } else { finding.verdict };
            if plan.seeds > 1 {
                piece.push(records::SEEDS, 0, &[&settings.seed, &id, &fault.id, &verdict.name()]);
            }
            if repeat == 0 {
                piece.push(records::VERDICTS, 0, &[&id, &fault.id, &STEPS, &verdict.name(), &witness]);
                let command = plan
                    .replay_system(&subject.id, id, &fault.id, &witness)
                    .filter(|_| verdict.is_detection());
                command.iter().for_each(|it| piece.push(records::REPLAYS, 0, &[&id, &fault.id, it]));
            }
        }
        if plan.seeds > 1 {
            let alarms =
                judgement.reference[suite.clone()].iter().filter(|it| it.cells[0].failed > 0).count();
            piece.push(records::SEED_COSTS, 0, &[&settings.seed, &id, &events, &alarms]);
        }
        if repeat == 0 {
            piece.push(
                records::TECHNIQUES,
                0,
                &[&id, &if is_run { "species" } else { "network" }, &true, &events],
            );
            bench.cases[suite]
                .iter()
                .for_each(|case| piece.push(records::SUITES, 0, &[&id, &case.test, &case.number]));
        }
    }
    if repeat > 0 {
        return Ok(());
    }
    let classes = subject.classify(&faults)?;
    record_subject(subject, &bench, &classes, piece);
    let networks = izip!(subject.live_faults().map(|it| it.id.as_str()), &judgement.reports);
    for (network, reports) in [(REFERENCE, &judgement.reference)].into_iter().chain(networks) {
        for (case, cell) in izip!(&bench.cases, reports.iter().map(|it| &it.cells[0])) {
            piece.push(
                records::CELLS,
                0,
                &[
                    &network,
                    &case.test,
                    &case.number,
                    &STEPS,
                    &1,
                    &cell.failed,
                    &cell.diverged,
                    &Outcome::of(cell).name(),
                ],
            );
        }
    }
    let functional = izip!(subject.live_faults(), &faults, classes)
        .filter(|it| matches!(it.2, Class::Functional(_)))
        .map(|it| (it.0, it.1))
        .collect_vec();
    for (name, count, settings) in plan.debugging.using(SYNTHESIS, &subject.header, &plan.settings)? {
        repair_all(subject, &functional[..count.min(functional.len())], name, &settings, piece)?;
    }
    Ok(())
}

fn record_subject(subject: &Subject, bench: &Bench, classes: &[Class], piece: &mut Piece) {
    ALWAYS.into_iter().for_each(|record| _ = piece.open(record, 0));
    piece.push(records::SUBJECTS, 0, &[&true, &STEPS]);
    for (fault, system, class) in izip!(subject.live_faults(), bench.faults, classes) {
        piece.push(
            records::FAULTS,
            0,
            &[
                &fault.id,
                &fault.operator(),
                &fault.describe(),
                &class.name(),
                &class.strength(),
                &(*class != Class::Equivalent),
            ],
        );
        changes(bench.reference, system)
            .iter()
            .for_each(|(change, line)| piece.push(records::DIFFS, 0, &[&fault.id, change, line]));
    }
    for case in &bench.cases {
        let (kind, observes, text, input) = match &case.probe {
            Probe::Run(run) => {
                let contexts = run
                    .edges
                    .iter()
                    .map(|it| bench.reference.show_context(bench.reference.context(*it)))
                    .join("; ");
                ("internal", "species", "each result is the reference's", contexts)
            }
            Probe::Property(property) => ("functional", "network", property.text.as_str(), String::new()),
        };
        if case.number == 1 {
            piece.push(records::TESTS, 0, &[&case.test, &kind, &observes, &text]);
        }
        piece.push(records::CASES, 0, &[&case.test, &case.number, &input, &"", &false]);
    }
}

fn changes(old: &System, new: &System) -> Vec<(&'static str, String)> {
    let only = |change, own: &System, other: &System| {
        own.reactions
            .iter()
            .filter(|it| !other.reactions.contains(it))
            .map(|it| (change, own.show_reaction(it)))
            .collect_vec()
    };
    [only("removed", old, new), only("added", new, old)].concat()
}

/// The repairer has random runs and the properties. Its patch is correct if every step of the reference is the same in it.
/// That is undecided if the reference has too many states to list.
fn repair_all(
    subject: &Subject,
    faults: &[(&Fault, &System)],
    experiment: &str,
    settings: &Settings,
    piece: &mut Piece,
) -> Result<()> {
    let (reference, limits) = (&subject.reference, limits(&subject.reference));
    let runs = random_runs(reference, settings.seed, settings.runs);
    let attempt = |(_, faulty): &(_, &System)| {
        // The place of a reaction in the file must not break ties.
        let mut shuffled = (*faulty).clone();
        shuffled.reactions.sort_by_cached_key(|it| {
            Digest::new("disguise").number(settings.seed).text(&faulty.show_reaction(it)).bytes()
        });
        let (patched, tried) = repair(&shuffled, &runs, limits)?;
        let is_plausible = |it: &System| {
            anyhow::Ok(runs.iter().all(|run| run.departure(it).is_none()) && !breaks_a_property(it, limits)?)
        };
        anyhow::Ok(match patched {
            Some(patched) if is_plausible(&patched)? => (true, patched, tried),
            _ => (false, shuffled, tried),
        })
    };
    let (plausible, patched, tried): (Vec<_>, Vec<_>, Vec<_>) =
        faults.par_iter().map(attempt).collect::<Result<Vec<_>>>()?.into_iter().multiunzip();
    let agrees = subject.agrees(&patched);
    let content = |system: &System| {
        system
            .reactions
            .iter()
            .map(|it| (it.process, it.parts.each_ref().map(|part| part.bag().clone())))
            .sorted()
            .collect_vec()
    };
    for (at, (fault, faulty)) in faults.iter().enumerate() {
        let outcome = match agrees.as_ref().map(|it| it[at]) {
            _ if !plausible[at] => "none",
            _ if content(&patched[at]) == content(reference) => "identical",
            Some(true) => "correct",
            Some(false) => "wrong",
            None => "undecided",
        };
        let patch =
            changes(faulty, &patched[at]).iter().map(|(change, line)| format!("{change} {line}")).join("; ");
        piece.push(
            records::REPAIRS,
            0,
            &[
                &experiment,
                &SYNTHESIS,
                &settings.seed,
                &fault.id,
                &fault.describe(),
                &outcome,
                &tried[at],
                &"",
                &patch,
            ],
        );
    }
    Ok(())
}
