// The real faults: their list, their sources, and how well mutants stand in for them.

async function realView() {
  const uncoupled = (cell, column, row) => column === "Fault" && faultCell(row.get("Subject"), cell.text);
  const summary = storedTable("real-summary", {
    figure: "real-summary",
    adjust: barsIn("Real", "Generated, functional", "Generated, all"),
  });
  return [
    heading("Do the results hold for real faults?"),
    finding("real"),
    prose`A [real fault] is a mistake that someone made in a model, and that was later corrected or documented. A
      [mutant] is a fault that a program made by one edit of the correct network.`,
    section("The real faults", await realTable()),
    section("Real faults beside mutants", summary),
    tables.has("coupling") &&
      section(
        "Are real faults coupled to mutants?",
        prose`A tester who sets out to detect a mutant must also find any real fault that is [coupled] to it. A fault that
        most cases detect is coupled easily, so two baselines stand beside the count: the count to expect [by chance],
        and how often a mutant is coupled to another mutant. A case that detects a mutant is said to kill it, and one that
        detects a real fault to trigger it.`,
        storedTable("coupling"),
        foldedTables(["coupling-by-mistake", "coupling-by-operator", "uncoupled"], () => ({
          adjust: uncoupled,
        })),
      ),
    tables.has("real-prediction") &&
      section(
        "Does the mutation score predict real detection?",
        prose`Suites of a fixed size are drawn at random from a [pool] of cases. The table says how well a suite's
        [mutation score] and its [reaction coverage] tell whether it detects a real fault.`,
        storedTable("real-prediction"),
      ),
    tables.has("real-correlation") &&
      section(
        "Do mutants rank the techniques as real faults do?",
        prose`With so few techniques in a track, [tau-b] is rough.`,
        storedTable("real-correlation"),
      ),
  ];
}

/** The last columns are of the study's first localizer and its first repairer. */
async function realTable() {
  const [rows, faults, coupling, rankings, patches] = await Promise.all(
    ["real-faults", "faults", "coupling", "ranking-list", "patches"].map(part),
  );
  const byFault = (list) => {
    const groups = groupBy(list, (it) => faultKey(it.subject, it.fault ?? it.id));
    return (row) => groups.get(faultKey(row.subject, row.fault))?.[0];
  };
  const [localizer, repairer] = [rankings[0], patches[0]];
  const [faultOf, couplingOf, rankingOf, patchOf] = [
    faults,
    coupling.filter((it) => it.pool === "outputs" && it.triggering > 0),
    rankings.filter((it) => it.method === localizer.method && it.tests === localizer.tests),
    patches.filter((it) => it.method === repairer.method),
  ].map(byFault);
  const detected = (verdicts = []) =>
    `${verdicts.filter(isDetection).length}/${verdicts.filter(Boolean).length}`;
  const columns = [
    { name: "Fault", class: "fault", cell: (it) => fullFaultCell(it.subject, it.fault) },
    { name: "Mistake", cell: (it) => it.mistake },
    { name: "What went wrong", class: "wraps", cell: (it) => it.note?.trim() },
    { name: "Techniques that detect it", figures: true, cell: (it) => detected(faultOf(it)?.verdicts) },
    {
      name: "Mutants coupled to it",
      figures: true,
      optional: true,
      cell: (it) => couplingOf(it) && `${couplingOf(it).coupled}/${couplingOf(it).mutants}`,
    },
    localizer && {
      name: `Rank by ${nameOf(localizer.method)}`,
      definition: terms.get("rank of the faulty part"),
      figures: true,
      cell: (it) => rankingOf(it) && rankInWords(rankingOf(it)),
    },
    repairer && {
      name: `Repair by ${nameOf(repairer.method)}`,
      definition: terms.get("outcome"),
      scope: "outcome",
      cell: (it) => patchOf(it) && outcomeCell(patchOf(it)),
    },
  ];
  const filters = [subjectFilter(rows), filterBy("Mistake", rows, (it) => it.mistake)];
  return table({ key: "real", title: "Real faults", rows, columns, filters, cards: true, firstRows: 10 });
}

/** Only a repository on GitHub gets links, and nothing in a user's text can lead them to another host or repository. */
function onGitHub(repository, text, ...parts) {
  const home = /^(?:https:\/\/)?github\.com\/([\w-]+\/[\w.-]+?)(?:\.git)?\/?$/i.exec(repository)?.[1];
  const steps = home ? [home, ...parts].join("/").split("/") : [""];
  if (!text || steps.some((it) => ["", ".", ".."].includes(it))) return text;
  return html(
    "a",
    { href: `https://github.com/${steps.map(encodeURIComponent).join("/")}`, rel: "noreferrer" },
    text,
  );
}

/** What the view of a real fault has beyond that of any other. */
function realSections(real, coupling) {
  const { repository, path, faulty_commit: faulty, fixed_commit: fixed } = real;
  const at = (commit) =>
    onGitHub(repository, commit, ...(path ? ["blob", commit, path] : ["commit", commit]));
  const change =
    faulty && fixed && onGitHub(repository, "the commits between the two", "compare", `${faulty}...${fixed}`);
  const columns = [
    { name: "Pool", cell: (it) => it.pool },
    { name: "Triggering cases", figures: true, cell: (it) => `${it.triggering}/${it.cases}` },
    {
      name: "Mutants coupled to it",
      figures: true,
      cell: (it) => (it.triggering > 0 ? `${it.coupled}/${it.mutants}` : "–"),
    },
    { name: "Their ids", class: "wraps", optional: true, cell: (it) => it.coupled_mutants },
    {
      name: "Closest mutant",
      class: "wraps",
      optional: true,
      cell: (it) => joined(": ", it.closest, it.closest_edits),
    },
  ];
  return [
    section(
      "Source",
      facts([
        ["Kind of mistake", real.mistake],
        ["Erratum", real.erratum],
        ["Repository", onGitHub(repository, repository)],
        ["File", path],
        ["Faulty at", at(faulty)],
        ["Correct at", at(fixed)],
        ["Correction", change?.href && change],
        ["Scaled", real.scaled],
      ]),
    ),
    section(
      "The test that shows it",
      facts([
        ["Test", real.test],
        [term("Property"), real.property && code(real.property)],
        ["Evidence", real.evidence && withCode(real.evidence)],
        [term("Replay"), real.command && command(real.command)],
      ]),
    ),
    section(
      "Coupling to mutants",
      table({ key: "coupled", title: "Coupling", rows: coupling, columns, cards: true }),
    ),
  ];
}
