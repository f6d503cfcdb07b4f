// The flakiest subjects, tests and techniques, and the commands that replay one flaky test.

const KINDS_OF_FAILING = ["deterministic", "mixed", "flaky"];

async function flakinessView(keys) {
  const [subject, test] = [keys.get("subject"), keys.get("test")];
  if (isGiven(test)) {
    expectSubject(subject);
    return flakyTestView(subject, test, await part(`subject:${subject}`));
  }
  const tests = tables.has("flakiness") ? await part("flaky-tests") : [];
  const [flakiest] = tests;
  const introduction = [
    heading("Which tests are flaky?"),
    finding(
      "flakiness",
      flakiest && [
        " The flakiest test is ",
        link(testAddress(flakiest.subject, flakiest.test), flakiest.test),
        ` of ${flakiest.subject}, which is flaky on ${counted(flakiest.flakyFaults, "fault")}.`,
      ],
    ),
    prose`Reactions fire at random, so a [case] may fail on a fault in one [trial] and pass in the next. Such a case is
      [flaky], and a tester who runs it once can miss the fault.`,
  ];
  if (!tables.has("flakiness")) {
    const reason = report.stopsEarly
      ? "each fault's tests stopped at the first detection"
      : "this folder has no table of it";
    return [introduction, warning(`Flakiness is not shown, since ${reason}.`)];
  }
  const testsOf = ({ subject, technique }) =>
    tests.some((it) => it.subject === subject || it.techniques.includes(technique)) &&
    tableAddress("flakiness", "flaky-tests", { subject, technique });
  const byTime = ["detection-by-time", "flakiness-by-time", "detection-by-runs", "flakiness-by-runs"].map(
    storedLines,
  );
  return [
    introduction,
    section(
      "The flakiest subjects",
      flakinessRanking("flakiness-by-subject", "Subject", (id) => ({
        text: id,
        href: testsOf({ subject: id }),
      })),
    ),
    section("The flakiest tests", withoutRecords(), flakyTestTable(tests)),
    techniques.size > 1 &&
      section(
        "The flakiest techniques",
        flakinessRanking("flakiness", "Technique", (text) => ({
          ...techniqueCell(idOf(text), text),
          href: testsOf({ technique: idOf(text) }),
        })),
      ),
    section(
      "Do more time or more runs help?",
      byTime.some(Boolean) && prose`Tests are judged at the [evaluation time]. A concrete test is a [case].`,
      byTime,
      foldedTables(["detection-by-time", "detection-by-runs"]),
    ),
    section("Why cases are flaky", storedTable("causes")),
    section(
      "Remedies",
      tables.has("remedies") &&
        prose`“Fixed” gives each case the same number of runs. “Remedied” takes its
[evaluation time] from pilot runs, and stops running a case early.`,
      storedTable("remedies"),
      foldedTables(["advice", "stability", "costs"]),
    ),
    section("More tables", foldedTables(["flakiness", "intervals"])),
  ];
}

/** The bars are in the table, so the two are always in the same order. */
function flakinessRanking(name, kind, labelCell) {
  const { rows } = charts.get(name);
  const share = ([, [deterministic, mixed, flaky]]) => (mixed + flaky) / (deterministic + mixed + flaky);
  const segments = ([, counts]) =>
    KINDS_OF_FAILING.map((it, at) => ({ count: counts[at], label: it, kind: `cases-${it}` })).reverse();
  const columns = [
    { name: kind, cell: ([text]) => labelCell(text) },
    { name: "Flaky share", figures: true, cell: (it) => `${(100 * share(it)).toFixed(1)}%` },
    {
      name: "How cases fail",
      drawing: true,
      class: "drawing",
      cell: (it) => ({ sort: share(it), node: () => stack(segments(it)) }),
    },
    ...KINDS_OF_FAILING.map((it, at) => ({
      name: it,
      heading: [swatch(`cases-${it}`), it],
      figures: true,
      cell: ([, counts]) => counts[at],
    })).reverse(),
  ];
  return table({
    key: `flaky-${kind.toLowerCase()}s`,
    title: `Flakiness by ${kind.toLowerCase()}`,
    scope: "flakiness",
    rows,
    columns,
    firstRows: 10,
    downloads: [fileButton("SVG", `${name}.svg`)],
    caption: joined(
      " ",
      rows.some(([text]) => labelCell(text).href) && "A name leads to its flaky tests.",
      kind === "Subject" && "A case counts once for each technique that has it.",
    ),
  });
}

function flakyTestTable(rows) {
  const columns = [
    { name: "Test", cell: (it) => ({ text: it.test, href: testAddress(it.subject, it.test) }) },
    subjectColumn,
    { name: "Flaky on", figures: true, cell: (it) => it.flakyFaults },
    { name: "Fails on", figures: true, cell: (it) => it.faults },
    {
      name: "Flaky failures",
      figures: true,
      cell: (it) => ({
        text: `${it.flakyCells}/${it.cells}`,
        node: () => withBar(`${it.flakyCells}/${it.cells}`, it.flakyCells / it.cells),
      }),
    },
    { name: "Techniques", class: "wraps", cell: (it) => techniquesCell(it.techniques) },
  ];
  const filters = [subjectFilter(rows), techniqueFilter(rows, (it) => it.techniques)];
  const caption =
    "The test that is flaky on the most faults comes first. Its name leads to commands that replay it.";
  return table({
    key: "flaky-tests",
    title: "Flaky tests",
    rows,
    columns,
    filters,
    caption,
    cards: true,
    firstRows: 10,
  });
}

function flakyTestView(id, name, subject) {
  const test = expect(
    subject.tests.find((it) => it.id === name),
    `failing test "${name}" of ${id}`,
  );
  const failures = subject.faults.flatMap((it) => failuresOf(subject, it)).filter((it) => it.test === test);
  const distance = ({ flakiest }) => Math.abs(flakiest.failed / flakiest.trials - 0.5);
  const rows = failures.filter((it) => it.flakiest).sort((a, b) => distance(a) - distance(b));
  const columns = [
    { name: "Fault", cell: (it) => faultCell(id, it.fault) },
    { name: "Flaky cases", figures: true, cell: (it) => `${it.flakyCases}/${it.cases}` },
    ...caseColumns(subject, "Flakiest case", (it) => it.flakiest),
  ];
  const replay = replayer(subject);
  const caption =
    !rows.some((it) => replay(it.fault, it.flakiest)) &&
    "This folder records no command that replays this test.";
  return [
    breadcrumbs(
      link(address({ view: "flakiness" }), "Flakiness"),
      link(tableAddress("flakiness", "flaky-tests", { subject: id }), id),
      name,
    ),
    heading(`Test ${name} of ${id}`),
    html(
      "p",
      { class: "result" },
      `This test fails on ${counted(failures.length, "fault")}, and is flaky on ${rows.length} of them.`,
    ),
    facts([
      [term("Property"), test.property && code(test.property)],
      ["Type", test.type && [`${test.type}. `, terms.get(`type/${test.type}`)]],
      ["Techniques", techniquesCell(test.techniques).text],
      [term("Subject"), link(subjectAddress(id), `the correct network of ${id}`)],
    ]),
    section(
      "The faults on which it is flaky",
      table({ key: "flaky-cases", title: "Flaky cases", caption, rows, columns, cards: true }),
    ),
  ];
}
