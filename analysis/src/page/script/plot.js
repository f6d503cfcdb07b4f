// Draws lines and points to fit the width of the screen. The colours are those of the folder's figures, and
// charts.css replaces some of them in the dark theme.

const COLOURS = ["#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000"];
const DASHES = [null, "7 4", "2 4", "12 3 2 3"];
const MARKERS = ["M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0", "M-3.5-3.5h7v7h-7z", "M0-5l5 8h-10z", "M0-5l5 5-5 5-5-5z"];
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
  return Array.from({ length: Math.max(Math.ceil(high / step) - first, 1) + 1 }, (_, at) => (first + at) * step);
}

function tickLabel(value) {
  const short = Number(value.toPrecision(4));
  const isLong = short !== 0 && (Math.abs(short) >= 1e5 || Math.abs(short) < 1e-3);
  return (isLong ? short.toExponential().replace("+", "") : String(short)).replace(/^-/, "−");
}

/** Gives the ticks of an axis, and the function that places a value between two pixels. */
function scale(values, { logarithmic, max }, [from, to], steps) {
  const transform = logarithmic ? Math.log10 : (it) => it;
  const ends = values.map(transform).reduce(([a, b], it) => [Math.min(a, it), Math.max(b, it)], [Infinity, -Infinity]);
  let ticks = linearTicks(Math.min(ends[0], 0), max ?? Math.max(ends[1], 0), steps);
  if (logarithmic) {
    const [low, high] = values.length ? [Math.floor(ends[0]), Math.ceil(ends[1])] : [0, 1];
    ticks = Array.from({ length: Math.max(high - low, 1) + 1 }, (_, at) => low + at);
  }
  const place = (value) => +(from + ((to - from) * (transform(value) - ticks[0])) / (ticks.at(-1) - ticks[0])).toFixed(1);
  const shown = logarithmic ? ticks.filter((_, at) => at % Math.ceil(ticks.length / (steps + 1)) === 0) : ticks;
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
  svg("polyline", { points: points.join(" "), fill: "none", stroke: colour, "stroke-width": width, "stroke-dasharray": dashes });
const marker = ([x, y], style, size = 1) =>
  svg("path", { d: style.marker, fill: style.colour, transform: `translate(${x} ${y}) scale(${size})` });
const label = (text, x, y, anchor, more) => svg("text", { x, y, "text-anchor": anchor, fill: INK, ...more }, text);
const sample = (series) => [series.points.length > 1 && polyline([[0, 7], [26, 7]], series.style), marker([13, 7], series.style)];

function drawSeries({ id, points, style }, place, hasBand) {
  const line = points.map(([x, y]) => place(x, y));
  const edge = (end) => points.filter((it) => isGiven(it[end])).map((it) => place(it[0], it[end]));
  const band = { class: "band", points: [...edge(2), ...edge(3).reverse()].join(" "), fill: style.colour, opacity: hasBand ? 0.12 : 0 };
  // Lines take turns to mark their points, so that one that lies under another still shows.
  const gap = points.length > 40 ? 20 : points.length > 8 ? 4 : 1;
  const marked = line.filter((_, at) => at % gap === (3 * style.turn) % gap);
  return svg("g", { "data-series": id }, svg("polygon", band), polyline(line, style),
    marked.map((it) => marker(it, style, points.length > 1 ? 1 : 1.5)));
}

function drawPlot({ title, x, y, guide = [] }, shown, width) {
  const height = width < 500 ? 260 : 320;
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const points = shown.flatMap((it) => it.points);
  const across = scale(points.map((it) => it[0]), x, [MARGIN.left, right], Math.floor(width / 75));
  const up = scale(points.map((it) => it[1]), y, [bottom, MARGIN.top], 5);
  const place = (a, b) => [across.place(a), up.place(b)];
  const rule = (...ends) => polyline(ends, { colour: GRID }, 1);
  const attributes = { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": title, "font-family": "sans-serif", "font-size": 12 };
  const drawing = svg("svg", attributes,
    across.ticks.map((it) => [rule([across.place(it), MARGIN.top], [across.place(it), bottom]), label(tickLabel(it), across.place(it), bottom + 17, "middle")]),
    up.ticks.map((it) => [rule([MARGIN.left, up.place(it)], [right, up.place(it)]), label(tickLabel(it), MARGIN.left - 7, up.place(it) + 4, "end")]),
    label(x.label, (MARGIN.left + right) / 2, height - 6, "middle"),
    label(y.label, -(MARGIN.top + bottom) / 2, 12, "middle", { transform: "rotate(-90)" }),
    polyline(guide.map((it) => place(...it)), { colour: "#888888", dashes: "3 3" }, 1),
    shown.map((it) => drawSeries(it, place, shown.length <= MOST_BANDS)));
  return { drawing, height, across };
}

/** The plot as it is shown, with its title and its legend, on white paper. */
function savedPlot(options, shown) {
  const { drawing, height } = drawPlot(options, shown, SAVED_WIDTH);
  const longest = Math.max(0, ...shown.map((it) => it.label.length));
  const size = { width: Math.max(SAVED_WIDTH + 50 + 7 * longest, 24 + 8 * options.title.length), height: 36 + Math.max(height, 20 * shown.length + 24) };
  const legend = shown.map((it, at) =>
    svg("g", { transform: `translate(${SAVED_WIDTH} ${48 + 20 * at})` }, sample(it), label(it.label, 34, 11, "start")));
  return new XMLSerializer().serializeToString(
    svg("svg", { ...size, viewBox: `0 0 ${size.width} ${size.height}`, "font-family": "sans-serif", "font-size": 12 },
      svg("rect", { ...size, fill: PAPER }), label(options.title, 12, 22, "start", { "font-size": 15 }),
      fill(drawing, { y: 36, width: SAVED_WIDTH, height }, []), legend));
}

/**
 * A plot whose legend chooses its series. An axis has a `label`, and may be `logarithmic` or have a `max`.
 * A series has an `id`, a `label` and `points`, each a list of x, y and the ends of any interval around y.
 * The first `firstShown` series are drawn unless the address says otherwise. `guide` is a further, faint line.
 */
function plot(options) {
  const { key, title, series, x, y, firstShown = series.length } = options;
  const chosen = new Set(wanted().get(`${key}.lines`)?.split(",") ?? series.slice(0, firstShown).map((it) => it.id));
  const [canvas, readout] = [html("div", { class: "canvas", onpointermove: read, onpointerleave: () => read() }), html("p", { class: "note" })];
  const entries = series.map((it) => {
    const box = html("input", { type: "checkbox", onchange: () => choose([it], box.checked) });
    const [icon, value] = [svg("svg", { viewBox: "0 0 26 14", "aria-hidden": "true" }), html("span", { class: "value", hidden: it.points.length < 2 })];
    const [on, off] = [() => emphasise(it.id), () => emphasise()];
    const listeners = { onmouseenter: on, onmouseleave: off, onfocusin: on, onfocusout: off };
    return { ...it, box, icon, value, element: html("label", listeners, box, icon, html("span", {}, it.label), value) };
  });
  let [shown, across] = [[], null];

  function choose(some, isShown) {
    for (const { id } of some) chosen[isShown ? "add" : "delete"](id);
    remember(`${key}.lines`, [...chosen].join(","));
    draw();
  }

  function emphasise(id) {
    canvas.classList.toggle("emphasising", chosen.has(id));
    for (const it of canvas.querySelectorAll("[data-series]")) it.classList.toggle("emphasised", it.dataset.series === id);
  }

  /** The legend gives each line's value under the pointer. */
  function read(event) {
    const distance = ([at]) => Math.abs(across.place(at) - (event.clientX - canvas.getBoundingClientRect().left));
    const nearest = (points) => points.reduce((a, b) => (distance(b) < distance(a) ? b : a));
    const lines = event ? shown.filter((it) => it.points.length > 1) : [];
    const at = lines.length > 0 ? nearest(lines[0].points)[0] : null;
    for (const it of entries) it.value.textContent = lines.includes(it) ? tickLabel(nearest(it.points)[1]) : "";
    const count = shown.length < series.length ? `${shown.length} of ${series.length} are shown. Tick others to add them.` : "";
    const hasHiddenBands = shown.length > MOST_BANDS && shown.some((it) => isGiven(it.points[0]?.[2]));
    readout.textContent = isGiven(at) ? `Values at ${tickLabel(at)}` : count || (hasHiddenBands ? "Point at a name to see its interval." : "");
  }

  function draw() {
    shown = entries.filter((it) => chosen.has(it.id));
    entries.forEach((it, at) => {
      // Among many series, only those that are shown take a colour.
      it.style = styleOf(series.length > firstShown ? Math.max(shown.indexOf(it), 0) : at);
      it.box.checked = chosen.has(it.id);
      replace(it.icon, it.box.checked && sample(it));
    });
    const drawn = drawPlot(options, shown, canvas.clientWidth || SAVED_WIDTH);
    across = drawn.across;
    replace(canvas, drawn.drawing);
    read();
  }

  let width = 0;
  new ResizeObserver(() => width !== (width = canvas.clientWidth) && requestAnimationFrame(draw)).observe(canvas);
  draw();
  const rows = () => shown.flatMap((it) => it.points.map(([a, b, lower, upper]) => [it.id, a, b, lower, upper]));
  return html("figure", { class: "plot", id: `plot-${key}` },
    html("figcaption", {}, title),
    canvas,
    html("div", { class: "legend" }, html("div", { role: "group", "aria-label": `What to draw: ${title}` }, entries.map((it) => it.element)), readout),
    html("div", { class: "below" },
      series.length > COLOURS.length && [button("Show all", () => choose(series, true)), button("Show none", () => choose(series, false))],
      html("span", { class: "downloads" }, downloadButton("SVG", `${key}-shown.svg`, () => savedPlot(options, shown)),
        downloadButton("CSV", `${key}-shown.csv`, () => toCsv([["series", x.label, y.label, "lower", "upper"], ...rows()])))));
}
