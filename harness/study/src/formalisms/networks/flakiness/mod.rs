//! The measurements that a study's `flakiness` key switches on, described in `docs/methods/flakiness.md`.

mod cause;
mod evaluation;
mod exact;
mod repeat;

use anyhow::Result;
use crnbench_corpus::Case;
use crnbench_judge::{Advice, Settings};
use crnbench_records::{AdviceRow, CauseRow, CellRow, ExactRow, ExactStatus, Real, RepeatCostRow, RepeatRow};
use itertools::izip;

use crate::options::FlakinessOptions;
use crate::output::JobOutput;
pub(super) use evaluation::Evaluation;
use repeat::{EventsByPurpose, RepeatResult};

pub(super) fn advice_row(
    subject: String,
    Advice { until, runs, settled, rarest, events }: Advice,
) -> AdviceRow {
    AdviceRow {
        subject,
        until: Real(until),
        runs,
        settled: Real(settled),
        rarest_reaction: Real(rarest),
        events,
    }
}

/// `technique` and `suite` are the id and the cases of the study's first technique.
pub(super) fn measure(
    options: &FlakinessOptions,
    evaluation: &Evaluation,
    (technique, suite): (&str, &[Case]),
    settings: &Settings,
    output: &mut JobOutput,
) -> Result<()> {
    if options.causes {
        output.open::<CauseRow>(0);
        for (place, cause) in cause::find(evaluation)? {
            let CellRow { subject, network, test, case, time, trials, failed, .. } = evaluation.row(place);
            output.push(CauseRow { subject, network, test, case, time, trials, failed, cause });
        }
    }
    if let Some(limits) = options.exact {
        output.open::<ExactRow>(0);
        for (place, answer) in exact::compute(evaluation, limits)? {
            let CellRow { subject, network, test, case, time, trials, failed, .. } = evaluation.row(place);
            let (status, probability) =
                (answer.err().unwrap_or(ExactStatus::Exact), answer.ok().map(|it| Real::rounded(it, 10)));
            output.push(ExactRow { subject, network, test, case, time, trials, failed, status, probability });
        }
    }
    if options.seeds > 0 {
        let repeats = repeat::over_seeds(evaluation, suite, settings, options.seeds)?;
        record_repeats(evaluation, technique, repeats, output);
    }
    Ok(())
}

fn record_repeats(
    evaluation: &Evaluation,
    technique: &str,
    repeats: Vec<RepeatResult>,
    output: &mut JobOutput,
) {
    let Evaluation { subject, testbed, .. } = evaluation;
    if let Some(advice) = repeats.iter().find_map(|repeat| repeat.advice).filter(|_| testbed.advice.is_none())
    {
        output.push(advice_row(subject.id.clone(), advice));
    }
    output.open::<RepeatRow>(0);
    for RepeatResult { method, seed, verdicts, events, false_alarms, .. } in repeats {
        let ids = || (subject.id.clone(), technique.to_owned());
        for (fault, (verdict, share)) in
            izip!(subject.live_faults(), verdicts).filter(|(it, _)| subject.class_status(it).counts())
        {
            let (subject, technique) = ids();
            output.push(RepeatRow {
                subject,
                technique,
                method,
                seed,
                fault: fault.id.clone(),
                verdict,
                highest_share: Real(share),
            });
        }
        let ((subject, technique), EventsByPurpose { advice, reference, faults, confirmation }) =
            (ids(), events);
        output.push(RepeatCostRow {
            subject,
            technique,
            method,
            seed,
            advice,
            reference,
            faults,
            confirmation,
            false_alarms,
        });
    }
}
