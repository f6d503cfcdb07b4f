// Whether the differences between techniques hold up: paired tests, ranks, seeds, cost and rejected variants.

async function comparisonView() {
  const friedman = report.tracks.map((it) => it.friedman).filter(Boolean);
  return [
    heading("How do the techniques compare?"),
    report.versus.length > 0 && section("One technique against the others of its track", pairedTests()),
    techniques.size > 1 &&
      section(
        "Ranks",
        prose`On each subject, the techniques of a track are ranked by the faults that they detect. [Friedman's test] asks
        whether the ranks differ at all. Its p is rough with few subjects.`,
        intervalTable("ranks", "Rank"),
        friedman.length > 0 &&
          html(
            "ul",
            { class: "note" },
            friedman.map((it) => html("li", {}, it)),
          ),
      ),
    section("Seeds", intervalTable("seeds", "Faults detected"), storedTable("seeds")),
    section("Cost", costPlots()),
    report.hasVariants &&
      section(
        "Correct variants that were rejected",
        prose`A test that fails on a correct [variant] has noticed a change, and not a fault. In the tracks “outputs” and
        “network”, that is a [false alarm].`,
        rejectedTable(await part("rejected")) || html("p", {}, "No technique rejected any."),
      ),
    section(
      "More tables",
      foldedTables(["summary"], () => ({ figure: "detection" })),
    ),
  ];
}

function pairedTests() {
  const versus = byId(report.versus);
  const first = [wanted().get("first"), report.focus, ...techniques.keys()].find((it) => versus.has(it));
  const content = (id) => {
    const { caption, parts } = versus.get(id).table;
    // The table takes the order of the plot above it.
    const order = charts.get(`comparison-${id}`).rows.map((it) => idOf(it.label));
    const place = ([label]) => order.indexOf(idOf(label));
    const inOrder = parts.map((it) => ({ ...it, rows: it.rows.toSorted((a, b) => place(a) - place(b)) }));
    return [
      intervalTable(`comparison-${id}`, "p (Holm)"),
      storedTable("comparison", {}, { caption, parts: inOrder }),
    ];
  };
  const box = html("div", { id: "versus" }, content(first));
  const options = report.techniques
    .filter((it) => versus.has(it.id))
    .map((it) => [it.id, `${it.track}: ${it.label}`]);
  const choose = (id) => {
    remember("first", id);
    replace(box, content(id));
  };
  const seeds =
    report.seeds === 1
      ? "With one seed, they say nothing of how a technique varies from run to run."
      : report.pairedSeeds > 1
        ? "They use all seeds, and each fault still counts once."
        : "This folder has the verdicts of the first seed alone, so they use only that.";
  return [
    prose`Each pair is compared on the same faults. The tests treat the faults of one subject as independent, so they
      overstate how well a difference carries over to other networks. ${seeds}`,
    html("div", { class: "controls" }, select("Technique", options, first, choose)),
    box,
  ];
}

function costPlots() {
  const { axis, points } = charts.get("cost");
  const bestFirst = report.techniques.flatMap(({ id }) => points.filter((it) => it.technique === id));
  const draw = ([track, own]) => {
    const front = own
      .filter((it) => it.on_front)
      .sort((a, b) => a.cost - b.cost)
      .map((it) => [it.cost, 100 * it.share]);
    return plot({
      key: `cost-${track}`,
      title: `Faults detected against cost, in the track ${track}`,
      x: { label: axis, logarithmic: true },
      y: { label: "% of faults detected", max: 100 },
      series: own.map((it) => ({
        id: it.technique,
        label: it.label.slice(track.length + 2),
        points: [[it.cost, 100 * it.share]],
      })),
      guide: front.flatMap((it, at) => (at > 0 ? [[it[0], front[at - 1][1]], it] : [it])),
    });
  };
  const making = report.countsGeneration
    ? ", and of making the tests"
    : "; the work of making the tests is not included";
  return (
    points.length > 0 && [
      prose`The cost is the [events|event] of the runs that a technique's tests read${making}. Up and to the left is
      better, and a dashed line joins the [Pareto front]. Verifiers simulate nothing, and are not shown.`,
      [...groupBy(bestFirst, (it) => it.track)].map(draw),
    ]
  );
}

function rejectedTable(rows) {
  const columns = [
    techniqueColumn,
    subjectColumn,
    {
      name: "Variant",
      class: "wraps",
      cell: (it) => messageCell(joined(": ", it.variant, it.description)),
    },
    report.seeds > 1 && seedColumn,
    { name: "Cases failed", figures: true, cell: (it) => it.cases },
    replayColumn(),
  ];
  const filters = [techniqueFilter(rows), subjectFilter(rows), filterBy("Seed", rows, (it) => it.seed)];
  return table({
    key: "rejected",
    title: "Rejected variants",
    rows,
    columns,
    filters,
    cards: true,
    firstRows: 10,
  });
}
