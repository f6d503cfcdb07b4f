// The settings of the study, and its outside programs.

async function settingsView() {
  const programColumns = [
    { name: "Technique", cell: (it) => techniqueCell(it.id, it.name) },
    { name: "Id", cell: (it) => it.id },
    { name: "Role", cell: (it) => it.role },
    { name: "Version", class: "wraps", cell: (it) => it.version },
  ];
  const reasonColumns = [
    subjectColumn,
    { name: "Declined by", class: "wraps", cell: (it) => it.techniques },
    { name: "Reason", class: "wraps", cell: (it) => messageCell(it.reason) },
  ];
  return [
    heading("How was the study run?"),
    section(
      "Outside programs",
      table({
        key: "programs",
        title: "Outside programs",
        rows: report.programs,
        columns: programColumns,
        cards: true,
      }),
      storedTable("outside"),
    ),
    section("Failed calls", failedCallTable(await part("failed-calls"))),
    section(
      "Subjects that a technique declined",
      table({
        key: "declined",
        title: "Declined subjects",
        rows: report.unsupported,
        columns: reasonColumns,
        cards: true,
        firstRows: 10,
      }),
    ),
    section(
      "Settings",
      note("These are the values of manifest.json."),
      facts(report.settings.map(([name, value]) => [settingName(name), code(value)])),
    ),
  ];
}

/** The number of an experiment and the id of a program do not change what a setting means. */
function settingName(name) {
  const key = `settings/${name.replace(/^(debugging\.repair|outside)\..+\./, "$1.")}`;
  return terms.has(key) ? term(name, key) : name;
}

function failedCallTable(rows) {
  const columns = [
    techniqueColumn,
    subjectColumn,
    { name: "Network", cell: (it) => it.network },
    seedColumn,
    {
      name: "Outcome",
      scope: "outcome",
      cell: (it) => ({ text: it.outcome, node: () => badge(it.outcome, kindOf(it.outcome)) }),
    },
    { name: "Detail", class: "wraps", optional: true, cell: (it) => messageCell(it.detail) },
    { name: "Log", class: "wraps", optional: true, cell: (it) => codeCell(it.log) },
  ];
  const filters = [techniqueFilter(rows), filterBy("Outcome", rows, (it) => it.outcome)];
  return table({
    key: "failed-calls",
    title: "Failed calls",
    rows,
    columns,
    filters,
    cards: true,
    firstRows: 10,
  });
}
