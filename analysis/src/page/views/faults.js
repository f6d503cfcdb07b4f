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

const withoutRecords = () =>
  !report.hasRecords &&
  warning(
    "This page was drawn without the study's records, so it has no diffs, tests or commands.",
    !report.hasAllFaults && " It lists only the faults that some technique missed.",
  );

async function faultsView(keys) {
  const [subject, id, faults] = [keys.get("subject"), keys.get("fault"), await part("faults")];
  if (isGiven(subject) || isGiven(id)) expect(subjects.get(subject), `subject "${subject ?? ""}"`);
  if (isGiven(id)) {
    const own = faults.filter((it) => it.subject === subject);
    return faultView(
      expect(
        own.find((it) => it.id === id),
        `fault "${id}" of ${subject}`,
      ),
      own,
    );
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

/** The list has only the start of a long edit. The fault's own view and the downloads have all of it. */
function editsCell({ edits, counted }) {
  const suffix = counted ? "" : " (not counted)";
  return { text: edits + suffix, node: () => edits.replace(/^(.{80}\S*) .+/s, "$1 …") + suffix };
}

function faultTable(faults) {
  const places = new Map(report.techniques.map((it, at) => [it.id, at]));
  const verdictsOf = (fault, id) => (id ? [fault.verdicts[places.get(id)]] : fault.verdicts).filter(Boolean);
  const results = new Map([
    ["missed", ["missed", (verdicts) => !verdicts.every(isDetection)]],
    ["detected", ["detected", (verdicts) => verdicts.some(isDetection)]],
    ["undecided", ["undecided", (verdicts) => verdicts.some((it) => ["error", "unsupported"].includes(it))]],
    [
      "sole",
      [
        "detected by only one of a track",
        (_, fault, id) =>
          soleFinders.get(faultKey(fault.subject, fault.id))?.some((it) => !id || it.id === id),
      ],
    ],
    ["none", ["detected by no technique", (_, fault) => fault.counted && !fault.verdicts.some(isDetection)]],
  ]);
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
      options: [...results].map(([value, [text]]) => [value, text]),
      admits: (fault, value, own) =>
        results.get(value)?.[1](verdictsOf(fault, own.chosen("Technique")), fault, own.chosen("Technique")),
    },
    { ...filterBy("Class", faults, (it) => it.class), key: "class" },
    {
      ...filterBy(
        "Grade",
        faults.toSorted((a, b) => a.grade - b.grade),
        (it) => it.grade,
      ),
      key: "grade",
    },
  ];
  const sign = (verdict) =>
    verdict && {
      ...verdictCell(verdict),
      class: `verdict-${verdict}`,
      node: () => html("span", { role: "img", "aria-label": verdict }, SIGNS.get(verdict)),
    };
  const columns = (own) => {
    const chosen = techniques.get(own.chosen("Technique"));
    const verdictColumns = chosen
      ? [{ name: "Verdict", scope: "verdict", cell: (it) => verdictCell(it.verdicts[places.get(chosen.id)]) }]
      : report.techniques.map((technique, at) => ({
          ...techniqueColumn(technique),
          scope: "verdict",
          cell: (it) => sign(it.verdicts[at]),
        }));
    return [
      {
        name: "Fault",
        class: "fault",
        cell: (it) => ({ ...faultCell(it.subject, it.id), text: `${it.subject} ${it.id}` }),
      },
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
