//! Answers the queries of an outside technique during one call.
//!
//! It holds only what the technique's role is given, so no query can reveal anything more.

mod cases;
mod given;
mod meter;
mod runs;
mod wire;

use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use crnbench_technique::QueryTally;

pub(super) use self::given::Given;
use self::meter::{Meter, OutOfBudget};
pub(super) use self::wire::Query;
pub use self::wire::{CaseVerdict, Found, QueryError, Reply, RunCounts};
use super::protocol::Budget;

/// A reply holds at most this many values.
const MAX_REPLY: usize = 5_000_000;
/// The log names this many refusals.
const LOGGED_REFUSALS: u64 = 20;
/// An error is cut after this many characters, since it may quote the query.
const LONGEST_ERROR: usize = 1_000;

/// Any thread may ask. Queries are answered one at a time, and each method waits for the one that is under way.
pub struct Queries {
    given: Given,
    /// It is empty once the call has ended.
    account: Mutex<Option<Account>>,
}

struct Account {
    meter: Meter,
    tally: QueryTally,
    refusals: String,
    /// The queries so far, if they are kept.
    texts: Option<Vec<String>>,
}

impl Queries {
    pub(super) fn new(given: Given, budget: &Budget) -> Self {
        let meter = Meter::new(budget.events.unwrap_or(0), budget.evaluations);
        let account = Account { meter, tally: QueryTally::default(), refusals: String::new(), texts: None };
        Self { given, account: Mutex::new(Some(account)) }
    }

    /// An interrupted query leaves the account in order, so a poisoned lock is harmless.
    fn account(&self) -> MutexGuard<'_, Option<Account>> {
        self.account.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn ask(&self, query: &str) -> Result<Reply, QueryError> {
        let mut account = self.account();
        let Account { meter, tally, refusals, texts } =
            account.as_mut().context("the call has ended").map_err(refusal)?;
        texts.iter_mut().for_each(|texts| texts.push(query.to_owned()));
        let before = meter.events_left();
        let found = self.answer(query, meter).map_err(refusal);
        match &found {
            Ok(Found::Runs(_)) => tally.runs += 1,
            Ok(Found::Verdicts(_)) => tally.verdicts += 1,
            Ok(Found::Fired(_)) => tally.fired += 1,
            Err(why) => {
                tally.refused += 1;
                if tally.refused <= LOGGED_REFUSALS {
                    *refusals += &format!("query {}: {why}\n", tally.total());
                }
            }
        }
        let (events_left, evaluations_left) = (meter.events_left(), meter.evaluations_left());
        Ok(Reply { found: found?, events: before - events_left, events_left, evaluations_left })
    }

    fn answer(&self, query: &str, meter: &Meter) -> Result<Found> {
        Ok(match Query::parse(query)? {
            Query::Runs(query) => Found::Runs(runs::counts(&self.given, meter, query)?),
            Query::Verdicts(query) => Found::Verdicts(cases::verdicts(&self.given, meter, query)?),
            Query::Fired(query) => Found::Fired(cases::fired(&self.given, meter, query)?),
        })
    }

    pub fn events_left(&self) -> u64 {
        self.account().as_ref().map_or(0, |it| it.meter.events_left())
    }

    /// Only a repairer has a limit on the networks that it runs.
    pub fn evaluations_left(&self) -> Option<u64> {
        self.account().as_ref()?.meter.evaluations_left()
    }

    /// Keeps the text of each later query for [`Self::take_texts`].
    pub(super) fn keep_texts(&self) {
        self.account().iter_mut().for_each(|it| it.texts = Some(Vec::new()));
    }

    pub(super) fn take_texts(&self) -> Vec<String> {
        self.account().as_mut().and_then(|it| it.texts.take()).unwrap_or_default()
    }

    /// Refuses all later queries. Gives what was asked and spent, and the first refusals for the log.
    pub(super) fn close(&self) -> (QueryTally, String) {
        let closed = |it: Account| (QueryTally { cost: it.meter.into_cost(), ..it.tally }, it.refusals);
        self.account().take().map(closed).unwrap_or_default()
    }
}

fn refusal(why: anyhow::Error) -> QueryError {
    let error = format!("{why:#}").chars().take(LONGEST_ERROR).collect();
    QueryError { error, out_of_budget: why.is::<OutOfBudget>() }
}
