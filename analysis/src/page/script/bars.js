// Bars and intervals that stand in the cells of a table, so that their labels fit any screen.

const percentOf = (share) => `${(100 * share).toFixed(2)}%`;

/** A thin bar under a cell's text. */
const withBar = (text, share) =>
  html(
    "span",
    { class: "with-bar" },
    wholeWords(text),
    html("span", { class: "bar" }, html("span", { style: `width:${percentOf(share)}` })),
  );

/** Each segment has a `count`, a `label`, the `kind` that colours it, and may have an `href`. */
function stack(segments) {
  // The keyboard reaches the same links by the counts beside the bar.
  const segment = ({ count, label, kind, href }) =>
    html(href ? "a" : "span", {
      href,
      tabindex: href && -1,
      class: kind,
      style: `flex:${count}`,
      title: `${count} ${label}`,
    });
  return html(
    "span",
    { class: "stack", "aria-hidden": "true" },
    segments.filter((it) => it.count > 0).map(segment),
  );
}

const swatch = (kind) => html("span", { class: `swatch ${kind}` });

/** Draws a stored forest plot. `columnName` says what its notes are. */
function intervalTable(name, columnName) {
  const chart = charts.get(name);
  if (!chart) return false;
  const ends = [chart.origin, ...chart.rows.flatMap((it) => it.estimate ?? [])];
  const ticks = linearTicks(Math.min(...ends), Math.max(...ends), 4);
  const place = (value) => (value - ticks[0]) / (ticks.at(-1) - ticks[0]);
  const at = (kind, value, more = "") =>
    html("span", { class: kind, style: `left:${percentOf(place(value))};${more}` });
  const axis = html(
    "span",
    { class: "axis" },
    ticks.map((it) => fill(at("tick", it), {}, [tickLabel(it)])),
  );
  const drawing = ({ estimate: [value, lower, upper], filled }) =>
    html(
      "span",
      { class: "interval" },
      ticks.map((it) => at("rule", it)),
      at("rule origin", chart.origin),
      at("whisker", lower, `width:${percentOf(place(upper) - place(lower))}`),
      at(filled ? "dot filled" : "dot", value),
    );
  const inWords = ([value, lower, upper]) =>
    value.toFixed(2) + (lower < upper ? ` (${lower.toFixed(2)}, ${upper.toFixed(2)})` : "");
  const columns = [
    { name: "Technique", cell: (it) => techniqueCell(idOf(it.label), it.label) },
    {
      name: chart.axis,
      heading: [chart.axis, axis],
      figures: true,
      class: "drawing",
      definition: "",
      cell: (it) => ({
        text: it.estimate && inWords(it.estimate),
        node: () => (it.estimate ? drawing(it) : ""),
      }),
    },
    { name: columnName, class: "wraps", cell: (it) => it.note },
  ];
  const downloads = [fileButton("SVG", `${name}.svg`)];
  return [
    html("p", {}, `${chart.title}.`),
    table({ key: `${name}-plot`, title: chart.title, rows: chart.rows, columns, downloads }),
  ];
}
