// One fault: its diff, each technique's verdict, and the tests that fail on it.

/** Spells out the lists of numbers that `page/subjects.rs` writes. */
function failuresOf(subject, fault) {
  return fault.failing.map(([place, cases, flakyCases, ...rest]) => {
    const test = subject.tests[place];
    const failure = ([number, failed, trials]) =>
      trials && { ...test.cases[number], name: `${test.id}:${number}`, failed, trials };
    return {
      fault: fault.id,
      test,
      cases,
      flakyCases,
      surest: failure(rest),
      flakiest: failure(rest.slice(3)),
    };
  });
}

/**
 * Gives the function that writes the command for a case on a fault. If `--case` can name the case, the command is one
 * that the study recorded for the same technique, with the other case and fault.
 */
function replayer(subject) {
  const quoted = (word) => (/^[\w.:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  const named = subject.faults
    .flatMap((it) => it.findings)
    .filter((it) => it.command.includes(` --case ${it.witness}`));
  const patterns = new Map(named.map((it) => [it.technique, it.command]));
  return (fault, failure) => {
    if (failure.command) return `${failure.command} --fault ${quoted(fault)}`;
    const pattern = patterns.get(failure.techniques.find((it) => patterns.has(it))) ?? "";
    return pattern
      .replace(/ --fault \S+/, () => ` --fault ${quoted(fault)}`)
      .replace(/ --case \S+/, () => ` --case ${quoted(failure.name)}`);
  };
}

/** The columns that show one case of each row of `failuresOf`. */
function caseColumns(subject, name, failureOf) {
  const replay = replayer(subject);
  return [
    {
      name,
      class: "wraps",
      cell: (it) => joined(" on ", failureOf(it).name, failureOf(it).input),
    },
    { name: "Trials failed", figures: true, cell: (it) => `${failureOf(it).failed}/${failureOf(it).trials}` },
    replayColumn((it) => replay(it.fault, failureOf(it))),
  ];
}

async function faultView(fault, siblings) {
  const names = [
    `subject:${fault.subject}`,
    "real-faults",
    "coupling",
    "ranking-list",
    "patches",
    "failed-calls",
  ];
  const [subject, reals, coupling, rankings, patches, calls] = await Promise.all(names.map(part));
  const [evidence, [real]] = [subject.faults.find((it) => it.id === fault.id), ofFault(reals, fault)];
  const [previous, next] = [-1, 1].map((step) => siblings[siblings.indexOf(fault) + step]);
  const path = [
    link(faultsAddress({}), "Faults"),
    link(faultsAddress({ subject: fault.subject }), fault.subject),
    fault.id,
  ];
  const neighbours = html(
    "span",
    { class: "neighbours" },
    previous && link(faultAddress(fault.subject, previous.id), `← ${previous.id}`),
    next && link(faultAddress(fault.subject, next.id), `${next.id} →`),
  );
  const line = ([side, text]) =>
    side === "added"
      ? html("ins", {}, html("small", {}, "faulty"), `+ ${text}`)
      : html("del", {}, html("small", {}, "correct"), `− ${text}`);
  return [
    fill(breadcrumbs(...path), {}, [neighbours]),
    heading(`Fault ${fault.id} of ${fault.subject}`),
    withoutRecords(),
    html("p", { class: "result" }, real?.note?.trim() || fault.edits),
    evidence.diff.length > 0 &&
      html(
        "pre",
        { class: "diff", "aria-label": "The diff from the correct network" },
        evidence.diff.map(line),
      ),
    facts([
      [term("Class"), [`${fault.class}. `, terms.get(`class/${fault.class}`)]],
      [term("Grade"), fault.grade],
      [term("Operator"), !real && fault.operator],
      [term("Edits"), real && fault.edits],
      [term("Subject"), link(subjectAddress(fault.subject), `the correct network of ${fault.subject}`)],
    ]),
    real && realSections(real, ofFault(coupling, fault)),
    section("Verdicts", verdictTable(evidence.findings)),
    section(
      "Failed calls",
      failedCallTable(calls.filter((it) => it.subject === fault.subject && it.network === fault.id)),
    ),
    section("Localization", rankingTable(ofFault(rankings, fault))),
    // An experiment may draw faults of its own, with the same ids.
    section(
      "Repairs",
      attemptTable(
        ofFault(patches, fault).filter((it) => editsOf(it) === fault.edits),
        calls,
      ),
    ),
    section("Tests that fail on it and pass on the correct network", failingTestTable(subject, evidence)),
  ];
}

function verdictTable(findings) {
  const rows = report.techniques.flatMap(({ id }) => findings.filter((it) => it.technique === id));
  const columns = [
    techniqueColumn,
    { name: "Verdict", scope: "verdict", cell: (it) => verdictCell(it.verdict) },
    { name: "Seeds that detect it", figures: true, optional: true, cell: (it) => it.seeds },
    {
      name: "Evidence",
      class: "wraps",
      optional: true,
      cell: (it) => messageCell(joined(" on ", it.witness, it.note)),
    },
    replayColumn(),
  ];
  const filters = [filterBy("Verdict", rows, (it) => it.verdict)];
  return table({ key: "verdicts", title: "Verdicts", rows, columns, filters, cards: true });
}

function failingTestTable(subject, evidence) {
  const rows = failuresOf(subject, evidence).sort(
    (a, b) => b.cases - a.cases || collator.compare(a.test.id, b.test.id),
  );
  const test = ({ id, property }) => ({
    text: `${id}: ${property}`,
    node: () => html("span", {}, html("strong", {}, id), " ", code(property)),
  });
  const columns = [
    { name: "Test", class: "wraps", definition: terms.get("property"), cell: (it) => test(it.test) },
    { name: "Failing cases", figures: true, cell: (it) => it.cases },
    ...caseColumns(subject, "Surest case", (it) => it.surest),
  ];
  const filters = [
    techniqueFilter(rows, (it) => it.test.techniques),
    filterBy("Type", rows, (it) => it.test.type),
  ];
  const caption =
    report.stopsEarly && "A suite stopped at its first detection, so other tests might fail too.";
  return table({
    key: "failing",
    title: "Failing tests",
    rows,
    columns,
    filters,
    caption,
    cards: true,
    firstRows: 10,
  });
}
