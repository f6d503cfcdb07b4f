// Localization. Each count leads to its rankings.

function rankInWords({ rank, noticed, outcome }) {
  if (isGiven(rank)) return String(rank);
  if (noticed === "false") return "unnoticed";
  return outcome === "ok" ? "not ranked" : outcome;
}

async function localizationView() {
  const [rankings, nameFault] = await Promise.all([part("ranking-list"), faultNamer()]);
  const places = new Map([
    ["First", "first"],
    ["Top 3", "top 3"],
    ["Fail no test", "unnoticed"],
  ]);
  const counts = (cell, column, row) => {
    const method = idOf(row.get("Method"));
    const filters = {
      faults: row.get("Faults"),
      tests: row.get("Tests"),
      reaction: row.get("Reaction is"),
      method,
      rank: places.get(column),
    };
    const isListed =
      places.has(column) && numberIn(cell.text) > 0 && rankings.some((it) => it.method === method);
    return {
      ...barsIn("First", "Top 3")(cell, column),
      href: isListed && tableAddress("localization", "rankings", filters),
    };
  };
  return [
    heading("Can the faulty reaction be found?"),
    finding("localization"),
    prose`A localizer gets a faulty network and some tests, and ranks its parts from the most suspect to the least.`,
    section(
      "How high the faulty part is ranked",
      storedTable("localization", { adjust: counts, figure: "localization" }),
    ),
    section("Every ranking", rankingTable(rankings, nameFault)),
    methodPairs((success) => success !== "correct"),
  ];
}

/** Without `nameFault`, the rankings are all of one fault. */
function rankingTable(rows, nameFault) {
  const hasSets = rows.some((it) => it.fault_set !== rows[0].fault_set);
  const columns = [
    nameFault && { name: "Fault", cell: nameFault },
    methodColumn,
    hasSets && { name: "Faults", scope: "faults", cell: (it) => it.fault_set },
    { name: "Tests given", scope: "tests", cell: (it) => it.tests },
    { name: "Reaction is", scope: "reaction is", cell: (it) => it.kind },
    { name: "Rank of the faulty part", figures: true, cell: rankInWords },
    { name: "Reactions", figures: true, cell: (it) => it.reactions },
  ];
  const places = (it) =>
    isGiven(it.rank)
      ? [it.rank === 1 && "first", it.rank <= 3 ? "top 3" : "lower"].filter(Boolean)
      : rankInWords(it);
  const filters = [
    methodFilter(rows),
    subjectFilter(rows),
    filterBy("Faults", rows, (it) => it.fault_set),
    filterBy("Tests", rows, (it) => it.tests),
    filterBy("Reaction", rows, (it) => it.kind),
    filterBy("Rank", rows, places),
  ];
  return table({
    key: "rankings",
    title: "Rankings",
    scope: "localization",
    rows,
    columns,
    filters,
    cards: true,
    firstRows: 10,
  });
}
