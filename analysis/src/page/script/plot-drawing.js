// Draws lines and points as SVG of any width. The colours are those of the folder's figures, and
// charts.css replaces some of them in the dark theme.

const COLOURS = ["#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000"];
const DASHES = [null, "7 4", "2 4", "12 3 2 3"];
const MARKERS = [
  "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  "M-3.5-3.5h7v7h-7z",
  "M0-5l5 8h-10z",
  "M0-5l5 5-5 5-5-5z",
];
const [INK, GRID, PAPER] = ["#000000", "#E4E4E4", "#FFFFFF"];
const MARGIN = { left: 56, right: 18, top: 12, bottom: 44 };
const SAVED_WIDTH = 720;
/** More bands than this would hide each other. */
const MOST_BANDS = 3;

/** Round values that span the range in about so many steps. */
function linearTicks(low, high, steps) {
  const rough = (high - low || 1) / steps;
  const step = [1, 2, 5, 10].map((it) => it * 10 ** Math.floor(Math.log10(rough))).find((it) => it >= rough);
  const first = Math.floor(low / step);
  return Array.from(
    { length: Math.max(Math.ceil(high / step) - first, 1) + 1 },
    (_, at) => (first + at) * step,
  );
}

function tickLabel(value) {
  const short = Number(value.toPrecision(4));
  const isLong = short !== 0 && (Math.abs(short) >= 1e5 || Math.abs(short) < 1e-3);
  return (isLong ? short.toExponential().replace("+", "") : String(short)).replace(/^-/, "−");
}

/** Gives the ticks of an axis, and the function that places a value between two pixels. */
function scale(values, { logarithmic, max }, [from, to], steps) {
  const transform = logarithmic ? Math.log10 : (it) => it;
  const ends = values
    .map(transform)
    .reduce(([a, b], it) => [Math.min(a, it), Math.max(b, it)], [Infinity, -Infinity]);
  let ticks = linearTicks(Math.min(ends[0], 0), max ?? Math.max(ends[1], 0), steps);
  if (logarithmic) {
    const [low, high] = values.length ? [Math.floor(ends[0]), Math.ceil(ends[1])] : [0, 1];
    ticks = Array.from({ length: Math.max(high - low, 1) + 1 }, (_, at) => low + at);
  }
  const place = (value) =>
    +(from + ((to - from) * (transform(value) - ticks[0])) / (ticks.at(-1) - ticks[0])).toFixed(1);
  const shown = logarithmic
    ? ticks.filter((_, at) => at % Math.ceil(ticks.length / (steps + 1)) === 0)
    : ticks;
  return { place, ticks: shown.map((it) => (logarithmic ? 10 ** it : it)) };
}

/** A series is told by its colour and its marker, and by its dashes once the colours run out. */
const styleOf = (at) => ({
  colour: COLOURS[at % COLOURS.length],
  dashes: DASHES[Math.floor(at / COLOURS.length) % DASHES.length],
  marker: MARKERS[at % MARKERS.length],
  turn: at,
});

const polyline = (points, { colour, dashes }, width = 2) =>
  svg("polyline", {
    points: points.join(" "),
    fill: "none",
    stroke: colour,
    "stroke-width": width,
    "stroke-dasharray": dashes,
  });
const marker = ([x, y], style, size = 1) =>
  svg("path", { d: style.marker, fill: style.colour, transform: `translate(${x} ${y}) scale(${size})` });
const label = (text, x, y, anchor, more) =>
  svg("text", { x, y, "text-anchor": anchor, fill: INK, ...more }, text);
const sample = (series) => [
  series.points.length > 1 &&
    polyline(
      [
        [0, 7],
        [26, 7],
      ],
      series.style,
    ),
  marker([13, 7], series.style),
];

function drawSeries({ id, points, style }, place, hasBand) {
  const line = points.map(([x, y]) => place(x, y));
  const edge = (end) => points.filter((it) => isGiven(it[end])).map((it) => place(it[0], it[end]));
  const band = {
    class: "band",
    points: [...edge(2), ...edge(3).reverse()].join(" "),
    fill: style.colour,
    opacity: hasBand ? 0.12 : 0,
  };
  // Lines take turns to mark their points, so that one that lies under another still shows.
  const gap = points.length > 40 ? 20 : points.length > 8 ? 4 : 1;
  const marked = line.filter((_, at) => at % gap === (3 * style.turn) % gap);
  return svg(
    "g",
    { "data-series": id },
    svg("polygon", band),
    polyline(line, style),
    marked.map((it) => marker(it, style, points.length > 1 ? 1 : 1.5)),
  );
}

function drawPlot({ title, x, y, guide = [] }, shown, width) {
  const height = width < 500 ? 260 : 320;
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const points = shown.flatMap((it) => it.points);
  const across = scale(
    points.map((it) => it[0]),
    x,
    [MARGIN.left, right],
    Math.floor(width / 75),
  );
  const up = scale(
    points.map((it) => it[1]),
    y,
    [bottom, MARGIN.top],
    5,
  );
  const place = (a, b) => [across.place(a), up.place(b)];
  // One axis does not mix 10000 with 1e5.
  const acrossLabel =
    x.logarithmic && across.ticks.at(-1) >= 1e5 ? (it) => `1e${Math.round(Math.log10(it))}` : tickLabel;
  const rule = (...ends) => polyline(ends, { colour: GRID }, 1);
  const attributes = {
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
    "aria-label": title,
    "font-family": "sans-serif",
    "font-size": 12,
  };
  const drawing = svg(
    "svg",
    attributes,
    across.ticks.map((it) => [
      rule([across.place(it), MARGIN.top], [across.place(it), bottom]),
      label(acrossLabel(it), across.place(it), bottom + 17, "middle"),
    ]),
    up.ticks.map((it) => [
      rule([MARGIN.left, up.place(it)], [right, up.place(it)]),
      label(tickLabel(it), MARGIN.left - 7, up.place(it) + 4, "end"),
    ]),
    label(x.label, (MARGIN.left + right) / 2, height - 6, "middle"),
    label(y.label, -(MARGIN.top + bottom) / 2, 12, "middle", { transform: "rotate(-90)" }),
    polyline(
      guide.map((it) => place(...it)),
      { colour: "#888888", dashes: "3 3" },
      1,
    ),
    shown.map((it) => drawSeries(it, place, shown.length <= MOST_BANDS)),
  );
  return { drawing, height, across };
}

/** The plot as it is shown, with its title and its legend, on white paper. */
function savedPlot(options, shown) {
  const { drawing, height } = drawPlot(options, shown, SAVED_WIDTH);
  const longest = Math.max(0, ...shown.map((it) => it.label.length));
  const size = {
    width: Math.max(SAVED_WIDTH + 50 + 7 * longest, 24 + 8 * options.title.length),
    height: 36 + Math.max(height, 20 * shown.length + 24),
  };
  const legend = shown.map((it, at) =>
    svg(
      "g",
      { transform: `translate(${SAVED_WIDTH} ${48 + 20 * at})` },
      sample(it),
      label(it.label, 34, 11, "start"),
    ),
  );
  return new XMLSerializer().serializeToString(
    svg(
      "svg",
      { ...size, viewBox: `0 0 ${size.width} ${size.height}`, "font-family": "sans-serif", "font-size": 12 },
      svg("rect", { ...size, fill: PAPER }),
      label(options.title, 12, 22, "start", { "font-size": 15 }),
      fill(drawing, { y: 36, width: SAVED_WIDTH, height }),
      legend,
    ),
  );
}
