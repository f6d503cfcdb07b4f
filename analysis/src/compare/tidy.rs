//! The comparison as tables for programs.

use super::{Comparison, DISQUALIFIED};
use crate::statistics::{range, round, spread};
use crate::table::{Named, Table, Value};

/// Adding 0 takes the sign off a zero.
fn rounded(value: impl Into<Option<f64>>) -> Value {
    value.into().map(|it| round(it, 4) + 0.0).into()
}

/// A p-value keeps four digits however small it is.
fn probability(p: f64) -> f64 {
    format!("{p:.3e}").parse().unwrap_or(p)
}

impl Comparison {
    pub(crate) fn tables(&self) -> [Named; 4] {
        let sole = self.standings.iter().flat_map(|technique| {
            technique.sole.iter().flatten().map(|(subject, fault)| row![subject, &technique.id, fault])
        });
        let test = self.ranking.friedman.map(|(statistic, p)| {
            let techniques = self.ranking.means.len();
            row![self.ranking.blocks, techniques, rounded(statistic), techniques - 1, probability(p)]
        });
        [
            ("standings", self.standings_table()),
            ("comparison", self.pairs_table()),
            ("friedman", Table::new(["subjects", "techniques", "statistic", "df", "p"]).with(test)),
            ("sole", Table::new(["subject", "technique", "fault"]).with(sole)),
        ]
    }

    fn standings_table(&self) -> Table {
        let header = "technique,version,observes,inputs,faults,detected,lower,upper,undecided,false_alarms,\
                      mean_rank,sole,events,pareto,seeds,seed_mean,seed_sd,seed_min,seed_max";
        Table::new(header.split(',').chain([DISQUALIFIED])).with(self.standings.iter().map(|it| {
            let [lower, upper] = [1, 2].map(|end| it.counts.estimate().map(|it| it[end]));
            let (least, most) = range(&it.by_seed).unzip();
            let (mean, deviation) = least.map(|_| spread(&it.by_seed)).unzip();
            row![
                &it.id,
                it.version.clone().unwrap_or_default(),
                it.observes,
                it.inputs,
                it.counts.faults,
                it.counts.detected,
                rounded(lower),
                rounded(upper),
                it.counts.undecided,
                it.false_alarms,
                rounded(it.mean_rank),
                it.sole.as_ref().map(|sole| sole.len() as f64),
                it.events,
                self.on_front(it),
                it.by_seed.len().max(1),
                rounded(mean),
                rounded(deviation),
                least,
                most,
                it.is_disqualified(),
            ]
        }))
    }

    fn pairs_table(&self) -> Table {
        let header = "first,second,faults,both,only_first,only_second,neither,second_undecided,first_undecided,\
                      difference,lower,upper,odds_ratio,odds_lower,odds_upper,p,p_holm,a12_subjects,a12_seeds";
        let once = self.pairs.iter().filter(|pair| pair.first < pair.second);
        Table::new(header.split(',')).with(once.map(|pair| {
            let (it, odds) = (pair.counts, pair.counts.odds_ratio());
            let ids = [pair.first, pair.second].map(|at| Value::from(&self.standings[at].id));
            let counts =
                [it.total(), it.both, it.first, it.second, it.neither].into_iter().chain(pair.undecided);
            (ids.into_iter().chain(counts.map(Value::from)))
                .chain(it.difference().map(rounded))
                .chain([0, 1, 2].map(|at| rounded(odds.map(|odds| odds[at]))))
                .chain([it.mcnemar(), pair.holm].map(|p| probability(p).into()))
                .chain([pair.a12_subjects, pair.a12_seeds].map(rounded))
                .collect()
        }))
    }
}
