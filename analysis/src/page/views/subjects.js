// The heat map of all subjects, and the network and sample run of one.

async function subjectsView(keys) {
  const id = keys.get("subject");
  if (isGiven(id))
    return subjectView(expectSubject(id), await part(`subject:${id}`), await part("flaky-tests"));
  const described = report.subjects.filter((it) => it.description);
  const descriptions = [
    { name: "Subject", cell: (it) => subjectCell(it.id) },
    { name: "What it does", class: "wraps", cell: (it) => it.description },
  ];
  return [
    heading("Which subjects are hard?"),
    hardestSubject(),
    prose`Each cell gives the percentage of a [subject]'s faults that a [technique] detects, and leads to those faults.
      A star means that some faults are [undecided], and a dash that all are. A subject's name leads to its network.`,
    heatMap(),
    section(
      "What the subjects do",
      table({ key: "subjects", title: "Subjects", rows: described, columns: descriptions, cards: true }),
    ),
    section("More tables", foldedTables(["detection"])),
  ];
}

/** Names the subject on which the best technique of the first track does worst. */
function hardestSubject() {
  const track = report.tracks[0]?.id;
  const counts = (technique) => technique.track === track && !technique.disqualification;
  const bestOn = ({ heat }) =>
    heat
      .filter((it, at) => isGiven(it?.share) && counts(report.techniques[at]))
      .sort((a, b) => b.share - a.share)[0];
  const [hardest, next] = report.subjects.filter(bestOn).sort((a, b) => bestOn(a).share - bestOn(b).share);
  if (!next || bestOn(hardest).share === 1) return false;
  const { detected, faults } = bestOn(hardest);
  return html(
    "p",
    { class: "result" },
    `In the track “${track}”, no subject is harder than `,
    link(subjectAddress(hardest.id), hardest.id),
    `: the best technique there detects ${detected} of its ${counted(faults, "fault")}.`,
  );
}

function heatCell(counts, subject, technique) {
  if (!counts) return "";
  const { text, share, detected, undecided, faults } = counts;
  const open = undecided > 0 ? `, and leaves ${undecided} undecided` : "";
  const title = `${technique.name} detects ${detected} of ${counted(faults, "fault")} of ${subject ?? "all subjects"}${open}`;
  return {
    text,
    sort: share ?? NaN,
    class: isGiven(share) ? "shaded" : "unshaded",
    style: `--share:${share ?? 0}`,
    node: () =>
      html(
        "a",
        { href: missesFirstAddress(subject, technique.id), title, "aria-label": title },
        text,
        isGiven(share) && html("small", {}, `${detected}/${faults}`),
      ),
  };
}

/** A count such as `135/240` takes two lines, or it would widen its column. */
function rejectedCell({ rejected }) {
  const [count, all] = rejected.split("/");
  return { text: rejected, class: "rejected", node: () => [count, all && html("small", {}, `/${all}`)] };
}

function heatMap() {
  const totals = [
    { total: "All", heat: report.techniques.map((it) => it.all) },
    { total: "Variants rejected" },
  ];
  const columns = [
    { name: "Subject", cell: (it) => it.total ?? subjectCell(it.id) },
    ...report.techniques.map((technique, at) => ({
      ...uprightColumn(technique),
      figures: true,
      cell: (it) => (it.heat ? heatCell(it.heat[at], it.id, technique) : rejectedCell(technique)),
    })),
  ];
  const grid = table({
    key: "heat",
    title: "Faults detected, by subject and technique",
    class: "matrix",
    rows: report.subjects,
    columns,
    totals: totals.slice(0, report.hasVariants ? 2 : 1),
    firstRows: 100,
    downloads: [fileButton("SVG", "heat-map.svg")],
  });
  return grid && withArrowKeys(grid);
}

/** Tab passes the cells of the heat map in one step, and the arrow keys move between them. */
function withArrowKeys(grid) {
  const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
  function move(event) {
    const [cell, step] = [event.target.closest("tbody td, tbody th, tfoot td"), STEPS[event.key]];
    if (!cell || !step) return;
    event.preventDefault();
    const { rows } = cell.closest("table");
    for (let [row, column] = [cell.parentNode.rowIndex, cell.cellIndex]; rows[row]?.cells[column];) {
      [row, column] = [row + step[0], column + step[1]];
      const next = rows[row]?.cells[column]?.querySelector("a");
      if (next) return next.focus();
    }
  }
  const skipCells = () =>
    grid.querySelectorAll("td a").forEach((it) => {
      it.tabIndex = -1;
    });
  return [
    fill(grid, { onkeydown: move, onfocusin: skipCells }),
    hint("With the keyboard, go to a subject's name and use the arrow keys."),
  ];
}

function subjectView({ id, description }, { network }, flakyTests) {
  const species = (names) => names?.length > 0 && code(names.join(", "));
  const declined = report.unsupported
    .filter((it) => it.subject === id)
    .map((it) => [it.techniques, withCode(it.reason)]);
  return [
    breadcrumbs(link(address({ view: "subjects" }), "Subjects"), id),
    heading(`Subject ${id}`),
    description && html("p", { class: "result" }, description),
    facts([
      ["Intended inputs", network?.domain && code(network.domain)],
      ["Outputs", species(network?.outputs)],
      ["Source", network?.citation],
      [
        "Results",
        separated(
          [
            link(faultsAddress({ subject: id }), "its faults"),
            tables.has("flakiness") &&
              flakyTests.some((it) => it.subject === id) &&
              link(tableAddress("flakiness", "flaky-tests", { subject: id }), "its flaky tests"),
          ].filter(Boolean),
          ", ",
        ),
      ],
    ]),
    network
      ? [networkSection(id, network), runSection(id, network)]
      : warning("This folder has no record of the subject's network."),
    section("Why some techniques declined it", facts(declined)),
  ];
}

function networkSection(id, { map, margin, lines, species, domain, outputs }) {
  const drawing = () =>
    fill(new DOMParser().parseFromString(map, "image/svg+xml").documentElement, {
      role: "img",
      "aria-label": `The reactions of ${id}`,
    });
  // A second copy keeps the names of the species in sight while a wide map scrolls.
  const names = () =>
    html("div", { class: "names", "aria-hidden": "true", style: `--margin:${margin}px` }, drawing());
  const figure =
    map &&
    html(
      "figure",
      {},
      scroller(`The reactions of ${id}`, html("div", { class: "map" }, names(), drawing())),
      below(
        null,
        downloadButton("SVG", `${id}.svg`, () => map),
      ),
    );
  const text =
    lines.length > 0 &&
    folded(
      "The reactions as text",
      () =>
        html(
          "pre",
          { class: "reactions" },
          lines.map((it) => html("span", {}, it)),
        ),
      lines.length <= 40,
    );
  return section(
    "The correct network",
    map
      ? html(
          "p",
          {},
          "Each row is a species, and each upright stroke is a reaction. ",
          domain || outputs.length > 0
            ? "A rate constant stands below its reaction."
            : "This folder does not record the inputs, outputs and rates.",
        )
      : species > 0 && note("The network is too large to draw."),
    html("div", { class: "network" }, figure, text),
  );
}

function runSection(id, { run, times, start, inputs, outputs, species }) {
  const roleOf = (name) => joined(", ", inputs.includes(name) && "input", outputs.includes(name) && "output");
  const series = run.map(([name, counts]) => ({
    id: name,
    label: roleOf(name) ? `${name} (${roleOf(name)})` : name,
    points: counts.map((it, at) => [times[at], it]),
  }));
  return (
    run.length > 0 &&
    section(
      "A sample run",
      run.length < species && note(`The folder records the run for ${run.length} of the ${species} species.`),
      plot({
        key: "run",
        title: `One run of ${id} from ${start}`,
        x: { label: "time" },
        y: { label: "molecules" },
        series,
        firstShown: COLOURS.length,
      }),
    )
  );
}
