// The first view: what the study is, its result, and the standings and curves of each track.

function standingsView() {
  const { findings, seeds, scoresRealFaults } = report;
  const others = VIEWS.filter((it) => it.id !== "standings" && findings[it.id]);
  const hasMarks = report.techniques.some((it) => it.marked.includes("given tests"));
  const apart =
    report.tracks.length > 1 && report.techniques.find((it) => it.track === "reaction-systems")?.all.faults;
  const some = (count, noun) => term(counted(count, noun), noun);
  return [
    html(
      "div",
      { class: "introduction" },
      heading("Which technique finds the most faults?"),
      findings.standings.map((it) => html("p", { class: "result" }, it)),
      prose`crnbench is a benchmark for tools that test [chemical reaction networks|chemical reaction network]. It gives
        each tool faulty networks to detect, and correct [variants|variant] that it should leave alone. This study tried
        ${some(techniques.size, "technique")} on ${some(report.faults, scoresRealFaults ? "real fault" : "fault")} of
        ${some(subjects.size, "subject")}, with ${some(seeds, "seed")}.
        ${apart > 0 && `Of those faults, ${apart} are in reaction systems, which have a track of their own.`}
        Techniques are ranked only within a [track].
        ${hasMarks && ["Those marked ", term("given tests"), " had a head start."]}`,
      hint(
        "Point at or tap a word with a dotted line to see what it means. ",
        link(address({ view: "help" }), "Help and manual"),
        " has more.",
      ),
    ),
    report.tracks.map(trackSection),
    others.length > 0 &&
      section(
        "Also in this study",
        html(
          "ul",
          { class: "findings" },
          others.map((it) =>
            html("li", {}, link(address({ view: it.id }), it.title), html("p", {}, findings[it.id])),
          ),
        ),
      ),
    section(
      "How far the figures go",
      prose`Faults of one subject are not independent. The intervals above allow for
      that, since they resample whole subjects. With few subjects they are still too narrow.
      ${seeds === 1 && "With one seed, they say nothing of how a technique varies from run to run."}`,
    ),
  ];
}

/** Each count of the standings leads to what it counts. */
function standingsCell({ text }, column, row) {
  const { id, share } = techniques.get(idOf(row.get("Technique")));
  const faults = (show) => numberIn(text) > 0 && { href: faultsAddress({ technique: id, show }) };
  // With several seeds, a count is of the first.
  const seed = report.seeds > 1 && new Map(report.settings).get("seed");
  switch (column) {
    case "Detected":
      return { href: missesFirstAddress(null, id) };
    case "Undecided":
      return faults("undecided");
    case "Sole":
      return faults("sole");
    case "Variants rejected":
      return numberIn(text) > 0 && { href: tableAddress("comparison", "rejected", { technique: id, seed }) };
    case "% (95% CI)":
      return isGiven(share[0]) && { node: () => withBar(text, share[0] / 100) };
    default:
      return null;
  }
}

function trackSection({ id }, at) {
  const members = report.techniques.filter((it) => it.track === id);
  const series = members
    .filter((it) => it.curve.length > 0)
    .map((it) => ({
      id: it.id,
      label: it.rejected === "–" ? it.label : `${it.label}, rejects ${it.rejected}`,
      points: it.curve.map(([budget, share]) => [budget, ...share]),
    }));
  const options = {
    key: `standings-${id}`,
    title: `Standings of the track ${id}`,
    without: ["Track"],
    adjust: standingsCell,
  };
  return section(
    ["Track ", html("span", { class: "track" }, id)],
    html("p", {}, terms.get(`track/${id}`)),
    members.filter((it) => it.disqualification).map((it) => warning(it.disqualification)),
    storedPart("standings", tables.get("standings").parts[at], options),
    series.length > 0 && [
      plot({
        key: `curves-${id}`,
        title: `Faults detected within a budget, in the track ${id}`,
        series,
        x: { label: "budget, in simulated events for each subject", logarithmic: true },
        y: { label: "% of faults detected", max: 100 },
      }),
      at === 0 &&
        fill(
          prose`A curve shows how many faults a technique would have detected with a smaller [budget] of
        [events|event], so higher and further left is better. A band is a 95% confidence interval. “Rejects” counts the correct
        [variants|variant] that a technique calls wrong, and a star in a table marks the [Pareto front].`,
          { class: "note" },
        ),
    ],
  );
}
