// The list of all faults, with each technique's verdict.

const SIGNS = new Map([
  ["deterministic", "●"],
  ["detected", "●"],
  ["flaky", "◐"],
  ["survived", "×"],
  ["unconfirmed", "?"],
  ["diverged", "∞"],
  ["error", "!"],
  ["unsupported", "–"],
]);
const soleFinders = groupBy(
  report.techniques.flatMap(({ id, sole }) => (sole ?? []).map((it) => ({ id, key: faultKey(...it) }))),
  (it) => it.key,
);

const isUndecided = (verdict) => ["error", "unsupported"].includes(verdict);
const isMissedByAll = (fault) => fault.counted && !fault.verdicts.some(isDetection);

const withoutRecords = () =>
  !report.hasRecords &&
  warning(
    "This page was drawn without the study's records, so it has no diffs, tests or commands.",
    !report.hasAllFaults && " It lists only the faults that some technique missed.",
  );

async function faultsView(keys) {
  const [subject, id, faults] = [keys.get("subject"), keys.get("fault"), await part("faults")];
  if (isGiven(subject) || isGiven(id)) expectSubject(subject);
  if (isGiven(id)) {
    const own = faults.filter((it) => it.subject === subject);
    const fault = own.find((it) => it.id === id);
    return faultView(expect(fault, `fault "${id}" of ${subject}`), own);
  }
  const seen = new Set(faults.flatMap((it) => it.verdicts));
  const signs = [...SIGNS]
    .filter(([verdict]) => seen.has(verdict))
    .map(([verdict, sign]) =>
      html("span", {}, badge(sign, `verdict-${verdict}`), " ", term(verdict, `verdict/${verdict}`)),
    );
  const byGrade = storedTable("detection-by-grade", {
    adjust: barsIn("grade 1", "grade 2", "grade 3", "grade 4"),
  });
  return [
    heading("Which faults were missed?"),
    withoutRecords(),
    missedByAll(faults),
    prose`Each row is a [fault], with the [verdict] of each technique. A fault's name leads to its diff, the tests that
      fail on it, and commands that replay the failures.`,
    html("p", { class: "key" }, signs),
    faultTable(faults),
    section("Detection by grade", byGrade),
    section(
      "More tables",
      foldedTables(["classes", "detection-by-class", "detection-by-operator", "held-out", "minimal-set"]),
    ),
  ];
}

function missedByAll(faults) {
  const missed = faults.filter(isMissedByAll).length;
  const found = missed > 0 ? link(faultsAddress({ show: "none" }), String(missed)) : "none";
  return html(
    "p",
    { class: "result" },
    `Of the study's ${counted(report.faults, "fault")}, `,
    found,
    ` ${missed > 1 ? "are" : "is"} missed by every technique`,
    report.seeds > 1 && " with the first seed",
    ".",
  );
}

/** The list has only the start of a long edit. The fault's own view and the downloads have all of it. */
function editsCell({ edits, counted }) {
  const suffix = counted ? "" : " (not counted)";
  return { text: edits + suffix, node: () => edits.replace(/^(.{80}\S*) .+/s, "$1 …") + suffix };
}

function faultTable(faults) {
  const places = new Map(report.techniques.map((it, at) => [it.id, at]));
  const verdictsOf = (fault, id) => (id ? [fault.verdicts[places.get(id)]] : fault.verdicts).filter(Boolean);
  const isSole = (fault, id) =>
    soleFinders.get(faultKey(fault.subject, fault.id))?.some((it) => !id || it.id === id);
  // Each choice of the filter "Show" reads the verdicts of the chosen technique, or else of all.
  const choices = byId([
    { id: "missed", label: "missed", admits: (fault, id) => !verdictsOf(fault, id).every(isDetection) },
    { id: "detected", label: "detected", admits: (fault, id) => verdictsOf(fault, id).some(isDetection) },
    { id: "undecided", label: "undecided", admits: (fault, id) => verdictsOf(fault, id).some(isUndecided) },
    { id: "sole", label: "detected by only one of a track", admits: isSole },
    { id: "none", label: "detected by no technique", admits: isMissedByAll },
  ]);
  const byGrade = faults.toSorted((a, b) => a.grade - b.grade);
  const filters = [
    { ...subjectFilter(faults), key: "subject" },
    {
      name: "Technique",
      key: "technique",
      options: report.techniques.map((it) => [it.id, it.marked]),
      admits: (fault, id) => verdictsOf(fault, id).length > 0,
    },
    {
      name: "Show",
      key: "show",
      options: [...choices.values()].map((it) => [it.id, it.label]),
      admits: (fault, value, own) => choices.get(value)?.admits(fault, own.chosen("Technique")),
    },
    { ...filterBy("Class", faults, (it) => it.class), key: "class" },
    { ...filterBy("Grade", byGrade, (it) => it.grade), key: "grade" },
  ];
  const sign = (verdict) =>
    verdict && {
      ...verdictCell(verdict),
      class: `verdict-${verdict}`,
      node: () => html("span", { role: "img", "aria-label": verdict }, SIGNS.get(verdict)),
    };
  const columns = (own) => {
    const chosen = techniques.get(own.chosen("Technique"));
    const heat = subjects.get(own.chosen("Subject"))?.heat;
    const verdictColumns = chosen
      ? [{ name: "Verdict", scope: "verdict", cell: (it) => verdictCell(it.verdicts[places.get(chosen.id)]) }]
      : report.techniques.map(
          (technique, at) =>
            (!heat || heat[at]) && {
              ...uprightColumn(technique),
              scope: "verdict",
              cell: (it) => sign(it.verdicts[at]),
            },
        );
    return [
      { name: "Fault", class: "fault", cell: (it) => fullFaultCell(it.subject, it.id) },
      verdictColumns,
      { name: "Edits", class: "wraps", cell: editsCell },
      { name: "Class", scope: "class", cell: (it) => it.class },
      { name: "Grade", figures: true, optional: true, cell: (it) => it.grade },
    ].flat();
  };
  return table({
    key: "faults",
    title: "Faults",
    class: "matrix",
    rows: faults,
    columns,
    filters,
    firstRows: 50,
  });
}
