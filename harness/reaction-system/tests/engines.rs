//! The engines against each other, and synthesis against trying every valuation, on random systems.

use crnbench_base::Source;
use crnbench_reaction_system::{
    Bag, CheckLimits, Claim, CtlEngine, Property, Satisfaction, Synthesis, System, Valuation,
};
use itertools::{Itertools, iproduct};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const LIMITS: CheckLimits = CheckLimits { depth: 14, nodes: 1 << 16, ..CheckLimits::DEFAULT };

struct Maker {
    random: Xoshiro256PlusPlus,
    processes: &'static [&'static str],
}

impl Maker {
    fn new(seed: u64) -> Self {
        Self {
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            processes: &["p", "q"][..1 + seed as usize % 2],
        }
    }

    fn pick(&mut self, options: &[&str]) -> String {
        (*options.choose(&mut self.random).unwrap()).to_owned()
    }

    fn bag(&mut self) -> String {
        self.pick(&["a", "b", "c", "a=2", "a b", "a=2 c", "b c", "a"])
    }

    /// Some locations may be dead ends. `more` goes into the last process.
    fn system(&mut self, more: &str) -> System {
        let mut text = "format 1\nlevels a=2 b c\n".to_owned();
        for process in self.processes {
            text += &format!("process {process}\n");
            for number in 0..self.random.random_range(2..5) {
                let reactants = self.bag();
                let inhibitor =
                    Some(self.pick(&[".", "b", "c", "a=2"])).filter(|it| !reactants.contains(it.as_str()));
                text += &format!(
                    "{process}{number}: {reactants} | {} -> {}\n",
                    inhibitor.unwrap_or_default(),
                    self.bag()
                );
            }
        }
        text += more;
        for number in 0..5 {
            let (from, to) = (
                if number == 0 { "s".to_owned() } else { self.pick(&["s", "t"]) },
                self.pick(&["s", "t", "t"]),
            );
            let guard = if number > 2 { format!("if {}", self.atom()) } else { String::new() };
            let active = self.processes.iter().skip(usize::from(number == 2)).take(1 + number % 2);
            let context = active
                .map(|it| format!("{it}({})", if number == 1 { String::new() } else { self.bag() }))
                .join(" ");
            text += &format!("context {from} -> {to} {guard}: {context}\n");
        }
        System::parse(&Source::new("random", &text), &[]).unwrap_or_else(|why| panic!("{why}"))
    }

    fn atom(&mut self) -> String {
        let [p, q] = [(); 2].map(|()| self.pick(self.processes));
        self.pick(&["P.a", "!P.b", "P.c", "P.a == 1", "P.a > Q.b", "!P.c", "(P.b ^ Q.c)", "true"])
            .replace('P', &p)
            .replace('Q', &q)
    }

    /// `$` is an operand, and `%` a condition on the context.
    fn formula(&mut self, forms: &[&str], depth: usize) -> String {
        if depth == 0 {
            return self.atom();
        }
        let fill = |maker: &mut Self, c: char| match c {
            '$' => format!("({})", maker.formula(forms, depth - 1)),
            '%' if maker.random.random_bool(0.4) => format!("[{}]", maker.atom()),
            '%' => String::new(),
            '@' => maker.pick(maker.processes),
            _ => c.to_string(),
        };
        self.pick(forms).chars().map(|c| fill(self, c)).collect()
    }
}

const CTL: [&str; 15] = [
    "EX%$",
    "EF%$",
    "EG%$",
    "EU%($, $)",
    "AX%$",
    "AF%$",
    "AG%$",
    "AU%($, $)",
    "!$",
    "$ && $",
    "$ -> $",
    "$ ^ $",
    "K[@]$",
    "C[@ @]$",
    "NE[@, @]$",
];
const LTL: [&str; 8] = ["X%$", "F%$", "G%$", "U%($, $)", "R%($, $)", "$ && $", "$ || $", "!$"];

fn property(system: &System, claim: Claim, text: &str) -> Property {
    system.parse_property("p", claim, &Source::new("formula", text)).unwrap_or_else(|why| panic!("{why}"))
}

fn verdict(system: &System, property: &Property, engine: CtlEngine) -> Satisfaction {
    let answer =
        system.check(property, engine, LIMITS).unwrap_or_else(|why| panic!("{why}: {}", property.text));
    assert!(!answer.gave_up, "{answer:?}");
    answer.verdict
}

#[test]
fn bdds_and_explicit_search_agree_on_rsctl() {
    let mut seen = Vec::new();
    for seed in 0..150 {
        let mut maker = Maker::new(seed);
        let system = maker.system("");
        for depth in 1..=3 {
            let formula = property(&system, Claim::Branching, &maker.formula(&CTL, depth));
            let [explicit, bdd, bounded] = [CtlEngine::Explicit, CtlEngine::Bdd, CtlEngine::Bounded]
                .map(|it| verdict(&system, &formula, it));
            assert_eq!([bdd, bounded], [explicit; 2], "seed {seed}: {}", formula.text);
            seen.push(explicit.name());
        }
    }
    assert!(seen.into_iter().counts().into_values().all(|count| (100..350).contains(&count)));
}

/// With one path operator along each branch, and none under a G, the two logics say the same.
#[test]
fn the_solver_agrees_with_both_where_the_logics_meet() {
    let (mut witnesses, mut lassos) = (0, 0);
    for seed in 0..300 {
        let mut maker = Maker::new(seed);
        let (system, mut linear, mut branching) = (maker.system(""), maker.atom(), String::new());
        let last = format!("G[{}]({linear})", maker.atom());
        if seed % 3 > 0 {
            (linear, branching) = (last, "E".to_owned());
        }
        branching += &linear;
        for _ in 0..seed % 4 {
            let (context, hold) = (maker.atom(), maker.atom());
            let opening = maker
                .pick(&["X[C](", "F[C](", "U[C](H, ", "F(H && "])
                .replace('C', &context)
                .replace('H', &hold);
            (linear, branching) = (format!("{opening}({linear}))"), format!("E{opening}({branching}))"));
        }
        let answer =
            system.check(&property(&system, Claim::SomePath, &linear), CtlEngine::Auto, LIMITS).unwrap();
        let expected =
            if verdict(&system, &property(&system, Claim::Branching, &branching), CtlEngine::Explicit)
                == Satisfaction::True
            {
                Satisfaction::True
            } else {
                Satisfaction::Unknown
            };
        assert_eq!(answer.verdict, expected, "seed {seed}: {linear}");
        let opposite =
            verdict(&system, &property(&system, Claim::EveryPath, &format!("!({linear})")), CtlEngine::Auto);
        assert_eq!(opposite == Satisfaction::False, expected == Satisfaction::True, "seed {seed}: {linear}");
        witnesses += usize::from(answer.path.is_some());
        lassos += usize::from(answer.path.is_some_and(|it| it.lasso.is_some()));
    }
    assert!((60..240).contains(&witnesses) && lassos > 20, "{witnesses} witnesses, {lassos} lassos");
}

#[test]
fn synthesis_finds_just_the_valuations_that_trying_each_finds() {
    let bags = iproduct!(0..=2, 0..=1, 0..=1)
        .map(|it| <[u16; 3]>::from(it).into_iter().enumerate().filter(|it| it.1 > 0).collect::<Bag>())
        .collect_vec();
    let (limits, mut telling) = (CheckLimits { depth: 5, ..LIMITS }, 0);
    for seed in 0..240 {
        let mut maker = Maker::new(seed);
        let line = maker.pick(&[
            "x: ?u -> ?v\n",
            "x: a | ?u -> ?v\n",
            "x: ?u | ?v -> b c\nconstraint ?u.a >= ?v.b\n",
            "x: ?v | c -> ?u\nallow ?u: a b\n",
        ]);
        let (system, claim) =
            (maker.system(&line), [Claim::Branching, Claim::SomePath, Claim::EveryPath][seed as usize % 3]);
        let observation =
            property(&system, claim, &maker.formula(if claim == Claim::Branching { &CTL } else { &LTL }, 2));
        let admitted = iproduct!(&bags, &bags)
            .map(|(u, v)| vec![u.clone(), v.clone()])
            .filter(|it| system.admits(it))
            .collect_vec();
        let fits = |it: &&Valuation| match system
            .instantiate(it)
            .check(&observation, CtlEngine::Explicit, limits)
            .unwrap()
            .verdict
        {
            Satisfaction::Unknown => claim == Claim::EveryPath,
            verdict => verdict == Satisfaction::True,
        };
        let expected = admitted.iter().filter(fits).cloned().sorted().collect_vec();
        let (mut synthesis, mut found) =
            (Synthesis::new(&system, &[&observation], limits).unwrap(), Vec::new());
        synthesis.deepen(limits.depth);
        let weight = |it: &Valuation| it.iter().flat_map(Bag::values).sum::<u16>();
        let smallest =
            synthesis.another().unwrap().map(|it| weight(&synthesis.smallest(it).unwrap().valuation));
        while let Some(solution) = synthesis.another().unwrap() {
            synthesis.exclude(&solution.valuation);
            found.push(solution.valuation);
        }
        found.sort();
        assert_eq!(
            (found, smallest),
            (expected.clone(), expected.iter().map(weight).min()),
            "seed {seed}: {}",
            observation.text
        );
        if claim == Claim::Branching {
            let detail = system.check(&observation, CtlEngine::Auto, limits).unwrap().detail;
            assert_eq!(detail, format!("it holds under {} of {} valuations", expected.len(), admitted.len()));
        }
        telling += usize::from(!expected.is_empty() && expected.len() < admitted.len());
    }
    assert!(telling > 15, "only {telling} observations told valuations apart");
}
