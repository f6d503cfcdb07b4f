// Shows what the analysis has worked out: its sentences, and the tables and charts that are also files of the folder.

const TOTALS = ["All", "Variants rejected"];
/** Where the words of a table mean something of their own, if that is not under the table's name. */
const SCOPES = new Map([
  ["classes", "class"],
  ["detection-by-class", "class"],
  ["held-out", "class"],
  ["prediction", "coverage"],
  ["repair", "outcome"],
]);
const MOST_OPTIONS = 100;

function storedCell(name, text) {
  const isTechnique = ["Technique", "Method", "Against"].includes(name);
  if (isTechnique && labelled.has(text)) return techniqueCell(idOf(text), text);
  return name.toLowerCase() === "subject" ? subjectCell(text) : { text };
}

/** A row that continues the one above gets its labels, since sorting may part the two. */
function withLabels(rows) {
  let above = [];
  return rows.map((row) => {
    const first = row.findIndex((it) => it !== "");
    above = row.map((it, at) => (at < first ? above[at] : it));
    return above;
  });
}

/**
 * `without` lists columns to leave out. `adjust` may add to a cell; it gets the cell, the column's name, and the
 * row as a map from names to texts. `figure` names the figure that shows the same.
 */
function storedPart(
  name,
  { header, figures, rows: all },
  { key = name, without = [], adjust, figure, ...more },
) {
  const rows = withLabels(all).map((row) => new Map(header.map((it, at) => [it, row[at]])));
  const totals = rows.slice(-2).filter((it) => TOTALS.includes(it.get(header[0])));
  const columnOf = (column, at) => {
    // The table `detection` has a column for each technique.
    const technique = name === "detection" && labelled.has(column) ? techniqueCell(idOf(column), column) : {};
    return {
      name: column,
      id: technique.csv,
      definition: technique.definition,
      figures: figures[at],
      class: rows.some((it) => it.get(column).length > 40) ? "wraps" : "",
      scope: column.toLowerCase(),
      cell(row) {
        const cell = storedCell(column, row.get(column));
        return { ...cell, ...adjust?.(cell, column, row) };
      },
    };
  };
  const columns = header.map(columnOf).filter((it) => !without.includes(it.name));
  const filters = columns
    .filter((it) => !it.figures)
    .map((it) => filterBy(it.name, rows, (row) => row.get(it.name)));
  return table({
    key,
    title: key,
    scope: SCOPES.get(name) ?? name,
    columns,
    totals,
    // A row that needs several columns to name it would lose them in scrolling.
    cards: totals.length === 0 && columns.filter((it) => !it.figures && it.name !== "Track").length > 1,
    rows: rows.filter((it) => !totals.includes(it)),
    filters: filters.filter((it) => it.options.length <= Math.min(rows.length / 2, MOST_OPTIONS)),
    downloads: [figure && fileButton("SVG", `${figure}.svg`), fileButton("Raw numbers", `${name}.csv`)],
    ...more,
  });
}

/** A table that the study lacks is left out. */
function storedTable(name, options = {}, stored = tables.get(name)) {
  const keyOf = (at) => (at > 0 ? `${name}-${at + 1}` : name);
  return (
    stored && [
      !options.isTitled && html("p", {}, `${stored.caption}.`),
      stored.parts.map((it, at) => storedPart(name, it, { key: keyOf(at), ...options })),
    ]
  );
}

/** Tables that few readers need stay folded, unless the address has a choice in them. */
function foldedTables(names, optionsOf = () => ({})) {
  const isChosen = (name) => [...wanted().keys()].some((it) => it.replace(/(-\d+)?\..*/, "") === name);
  const fold = (name) =>
    folded(
      tables.get(name).caption,
      () => storedTable(name, { isTitled: true, ...optionsOf(name) }),
      isChosen(name) || wanted().get("view") === "all",
    );
  return names.filter((it) => tables.has(it)).map(fold);
}

/** The result of a view, in a sentence. */
const finding = (view, ...more) =>
  report.findings[view] && html("p", { class: "result" }, report.findings[view], more);

/** Adds a bar to cells such as `41/45` in some columns. In `0/4 [4]` all are undecided, which is not drawn as none. */
const barsIn =
  (...columns) =>
  ({ text }, column) =>
    columns.includes(column) &&
    numberIn(text) >= 0 &&
    !/^0\/(\d+) \[\1\]/.test(text) && { node: () => withBar(text, numberIn(text)) };

function storedLines(name) {
  if (!charts.has(name)) return false;
  const { axes, lines } = charts.get(name);
  const series = lines.map((it) => ({
    id: idOf(it.label),
    label: it.label,
    points: it.points.map(([x, y]) => [x, y]),
  }));
  const title = `${axes.title}, by ${axes.x}`;
  return plot({
    key: name,
    title,
    x: { label: axes.x, logarithmic: axes.logarithmic },
    y: { label: axes.y },
    series,
  });
}
