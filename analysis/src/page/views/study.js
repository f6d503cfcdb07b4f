// Coverage, the settings of the study with its outside programs, and the help.

function coverageView() {
  return [
    heading("How much of each network do the tests exercise?"),
    storedTable("coverage", { adjust: barsIn("reactions", "races", "boundaries", "encounters") }),
    section("Does coverage predict detection?", storedLines("prediction"), storedTable("prediction")),
  ];
}

async function settingsView() {
  const programColumns = [
    { name: "Technique", cell: (it) => techniqueCell(it.id, it.name) }, { name: "Id", cell: (it) => it.id },
    { name: "Role", cell: (it) => it.role }, { name: "Version", class: "wraps", cell: (it) => it.version },
  ];
  const reasonColumns = [
    subjectColumn, { name: "Declined by", class: "wraps", cell: (it) => it.techniques }, { name: "Reason", class: "wraps", cell: (it) => it.reason },
  ];
  return [
    heading("How was the study run?"),
    section("Outside programs", table({ key: "programs", title: "Outside programs", rows: report.programs, columns: programColumns, cards: true }), storedTable("outside")),
    section("Failed calls", failedCallTable(await part("failed-calls"))),
    section("Subjects that a technique declined",
      table({ key: "declined", title: "Declined subjects", rows: report.unsupported, columns: reasonColumns, cards: true, firstRows: 10 })),
    section("Settings", note("These are the values of manifest.json."), facts(report.settings.map(([name, value]) => [name, code(value)]))),
  ];
}

function failedCallTable(rows) {
  const columns = [
    { name: "Technique", cell: (it) => techniqueCell(it.technique) }, subjectColumn, { name: "Network", cell: (it) => it.network }, seedColumn,
    { name: "Outcome", scope: "outcome", cell: (it) => ({ text: it.outcome, node: () => badge(it.outcome, kindOf(it.outcome)) }) },
    { name: "Detail", class: "wraps", optional: true, cell: (it) => it.detail },
    { name: "Log", class: "wraps", optional: true, cell: (it) => codeCell(it.log) },
  ];
  const filters = [filterBy("Technique", rows, (it) => it.technique, nameOf), filterBy("Outcome", rows, (it) => it.outcome)];
  return table({ key: "failed-calls", title: "Failed calls", rows, columns, filters, cards: true, firstRows: 10 });
}

const GLOSSARY = [
  "chemical reaction network", "subject", "reference", "fault", "mutant", "real fault", "class", "grade", "variant", "technique", "track",
  "judge", "test", "case", "trial", "property", "verdict", "flaky", "false alarm", "given tests", "disqualified", "event", "budget", "seed",
];

function helpView() {
  // The project has no public address. A results folder lies two steps below the manual, in a checkout and on a published site.
  const manual = location.protocol === "file:" ? "../../docs/README.md" : "../../book/index.html";
  const ids = unique([...techniques.keys(), ...summaries.keys(), ...programs.keys()]).filter(describe);
  const item = (...children) => html("li", {}, children);
  return [
    heading("Help and manual"),
    section("The manual",
      html("p", {}, link(manual, "Open the manual"), ". That link works if this page lies in ", code("results/NAME/"),
        " of crnbench's repository, its release archive or its site. Otherwise, look for the folder ", code("docs/"),
        " in any of those. Its page ", code("reference/report.md"), " describes this report and its statistics.")),
    section("Using this page", html("ul", {},
      item("Press the heading of a column to sort by it. The address keeps the order and the filters, so you can pass it on."),
      item("CSV and LaTeX download the rows that the filters leave, in the order shown. The LaTeX needs the package booktabs. “Raw numbers” has the figures behind a table, one in each cell."),
      item("Tick a line in the legend of a plot to show or hide it. SVG downloads the figure."),
      item("Printing gives the view that is open. You can also open ", link(address({ view: "all" }), "the whole report as one view"), "."))),
    section("Terms", facts(GLOSSARY.map((it) => [it, terms.get(it)]))),
    section("Techniques in this study", facts(ids.map((id) => [nameOf(id), describe(id)]))),
  ];
}
