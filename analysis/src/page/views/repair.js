// Repair. Each count leads to its attempts.

const CORRECT = ["identical", "same-speed", "faster", "slower", "correct"];
const FAILED_CALLS = ["crash", "timeout", "malformed", "output-limit"];
const outcomeOf = (attempt) => (attempt.outcome === "none" ? "no patch" : attempt.outcome);
const endOf = (attempt) => (CORRECT.includes(attempt.outcome) ? "correct" : outcomeOf(attempt));
const ENDS = ["correct", "undecided", "wrong", "no patch", "unnoticed", "unsupported", ...FAILED_CALLS];
const kindOf = (end) => `end-${FAILED_CALLS.includes(end) ? "failed" : end.replace(" ", "-")}`;
const editsOf = (attempt) => attempt.edits?.trim() ?? "";
const outcomeCell = (attempt) => ({
  text: outcomeOf(attempt),
  node: () => badge(outcomeOf(attempt), kindOf(endOf(attempt))),
});

/** Every word by which an attempt can be counted. */
const groupsOf = (attempt) =>
  unique(
    [
      endOf(attempt),
      outcomeOf(attempt),
      attempt.assurance,
      ["correct", "undecided", "wrong"].includes(endOf(attempt)) && "plausible",
      endOf(attempt) !== "correct" && "not repaired",
      FAILED_CALLS.includes(attempt.outcome) && "errors",
    ].filter(Boolean),
  );

async function repairView() {
  const [attempts, calls, nameFault] = await Promise.all([
    part("patches"),
    part("failed-calls"),
    faultNamer(),
  ]);
  const counts = ({ text }, column, row) => {
    const outcome = column === "Attempts" ? null : column.toLowerCase().replace(" ", "-");
    const isCount =
      Number(text) > 0 && !["Experiment", "Method", "Evaluations", "Events (M)"].includes(column);
    const href = attemptsAddress(row.get("Experiment"), idOf(row.get("Method")), outcome);
    return attempts.length > 0 && isCount && { href };
  };
  return [
    heading("Can the faults be repaired?"),
    finding("repair"),
    prose`A repairer gets a faulty network and some tests, and proposes a [patch]. The [judge] then checks whether the
      patch is only [plausible], or also [correct].`,
    section("How the attempts ended", outcomeChart(attempts)),
    section("Every attempt", attemptTable(attempts, calls, nameFault)),
    section(
      "Kinds of correct patch, and their cost",
      storedTable("repair", { adjust: counts, figure: "repair", class: "dense" }),
    ),
    methodPairs((success) => success === "correct"),
  ];
}

const attemptsAddress = (experiment, method, outcome) =>
  tableAddress("repair", "attempts", { experiment, method, outcome });

function experimentCell({ experiment }) {
  const faults = report.experiments?.find((it) => it.name === experiment)?.faults;
  return { text: experiment, definition: terms.get(`faults/${faults}`) };
}

function outcomeChart(attempts) {
  const rows = [...groupBy(attempts, (it) => JSON.stringify([it.experiment, it.method])).values()].map(
    (own) => {
      const [{ experiment, method }, ends] = [own[0], groupBy(own, endOf)];
      const segments = ENDS.filter((it) => ends.has(it)).map((end) => ({
        count: ends.get(end).length,
        label: end,
        kind: kindOf(end),
        href: attemptsAddress(experiment, method, end),
      }));
      return {
        experiment,
        method,
        segments,
        all: own.length,
        share: (ends.get("correct")?.length ?? 0) / own.length,
      };
    },
  );
  const words = (it) => `${it.count} ${it.label}`;
  const links = (row) =>
    html(
      "span",
      { class: "key" },
      row.segments.map((it) =>
        html(
          "a",
          { href: it.href, "data-definition": terms.get(`outcome/${it.label}`) },
          swatch(it.kind),
          words(it),
        ),
      ),
    );
  const columns = [
    { name: "Experiment", cell: experimentCell },
    methodColumn,
    {
      name: "Attempts",
      figures: true,
      cell: (it) => ({ text: it.all, href: attemptsAddress(it.experiment, it.method) }),
    },
    {
      name: "Outcomes",
      class: "drawing",
      cell: (it) => ({
        text: it.segments.map(words).join(", "),
        sort: it.share,
        node: () => html("span", {}, stack(it.segments), links(it)),
      }),
    },
  ];
  return table({
    key: "outcomes",
    title: "Outcomes of repairs",
    rows,
    columns,
    cards: true,
    downloads: [fileButton("SVG", "repair.svg")],
  });
}

/** Without `nameFault`, the attempts are all on one fault. */
function attemptTable(rows, calls, nameFault) {
  const reasonOf = (attempt) =>
    calls.find(
      (it) =>
        it.subject === attempt.subject &&
        it.network === attempt.fault &&
        it.technique === attempt.method &&
        it.seed === String(attempt.seed) &&
        it.outcome === attempt.outcome,
    )?.detail;
  const patchCell = (it) =>
    it.patch
      ? {
          text: it.patch.trim(),
          node: () => html("span", { class: "patch" }, it.patch.trim().split("; ").map(code)),
        }
      : { text: reasonOf(it) ?? terms.get(`outcome/${outcomeOf(it)}`), class: "quiet" };
  const columns = [
    nameFault && { name: "Fault", class: "fault", cell: nameFault },
    { name: "Experiment", cell: experimentCell },
    methodColumn,
    rows.some((it) => it.seed !== rows[0].seed) && seedColumn,
    nameFault && { name: "Edits", class: "wraps", cell: editsOf },
    { name: "Outcome", scope: "outcome", cell: outcomeCell },
    { name: "Patch", class: "wraps", cell: patchCell },
    { name: "Known to be", scope: "outcome", optional: true, cell: (it) => it.assurance },
    { name: "Evaluations", figures: true, optional: true, cell: (it) => it.evaluations },
  ];
  const filters = [
    filterBy("Experiment", rows, (it) => it.experiment),
    methodFilter(rows),
    subjectFilter(rows),
    filterBy("Outcome", rows, groupsOf),
  ];
  return table({
    key: "attempts",
    title: "Attempts at repair",
    rows,
    columns,
    filters,
    cards: true,
    firstRows: 10,
  });
}
