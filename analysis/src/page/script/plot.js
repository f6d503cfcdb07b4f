// A plot that fits the screen, with its legend and its downloads.

/**
 * A plot whose legend chooses its series. An axis has a `label`, and may be `logarithmic` or have a `max`.
 * A series has an `id`, a `label` and `points`, each a list of x, y and the ends of any interval around y.
 * The first `firstShown` series are drawn unless the address says otherwise. `guide` is a further, faint line.
 */
function plot(options) {
  const { key, title, series, x, y, firstShown = series.length } = options;
  const chosen = new Set(
    wanted().get(`${key}.lines`)?.split(",") ?? series.slice(0, firstShown).map((it) => it.id),
  );
  const canvas = html("div", { class: "canvas", onpointermove: read, onpointerleave: () => read() });
  const readout = note();
  const entries = series.map((it) => {
    const box = html("input", { type: "checkbox", onchange: () => choose([it], box.checked) });
    const icon = svg("svg", { viewBox: "0 0 26 14", "aria-hidden": "true" });
    const value = html("span", { class: "value", hidden: it.points.length < 2 });
    const [on, off] = [() => emphasise(it.id), () => emphasise()];
    const listeners = { onmouseenter: on, onmouseleave: off, onfocusin: on, onfocusout: off };
    return {
      ...it,
      box,
      icon,
      value,
      element: html("label", listeners, box, icon, html("span", {}, it.label), value),
    };
  });
  let [shown, across] = [[], null];

  function choose(some, isShown) {
    for (const { id } of some) chosen[isShown ? "add" : "delete"](id);
    remember(`${key}.lines`, [...chosen].join(","));
    draw();
  }

  function emphasise(id) {
    canvas.classList.toggle("emphasising", chosen.has(id));
    for (const it of canvas.querySelectorAll("[data-series]"))
      it.classList.toggle("emphasised", it.dataset.series === id);
  }

  /** The legend gives each line's value under the pointer. */
  function read(event) {
    const distance = ([at]) =>
      Math.abs(across.place(at) - (event.clientX - canvas.getBoundingClientRect().left));
    const nearest = (points) => points.reduce((a, b) => (distance(b) < distance(a) ? b : a));
    const lines = event ? shown.filter((it) => it.points.length > 1) : [];
    const at = lines.length > 0 ? nearest(lines[0].points)[0] : null;
    for (const it of entries)
      it.value.textContent = lines.includes(it) ? tickLabel(nearest(it.points)[1]) : "";
    const count =
      shown.length < series.length
        ? `${shown.length} of ${series.length} are shown. Tick others to add them.`
        : "";
    const hasHiddenBands = shown.length > MOST_BANDS && shown.some((it) => isGiven(it.points[0]?.[2]));
    readout.classList.toggle("hint", !count);
    readout.textContent = isGiven(at)
      ? `Values at ${tickLabel(at)}`
      : count || (hasHiddenBands ? "Point at a name to see its interval." : "");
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
  new ResizeObserver(() => {
    if (width !== canvas.clientWidth) requestAnimationFrame(draw);
    width = canvas.clientWidth;
  }).observe(canvas);
  draw();
  const rows = () =>
    shown.flatMap((it) => it.points.map(([a, b, lower, upper]) => [it.id, a, b, lower, upper]));
  return html(
    "figure",
    { class: "plot", id: `plot-${key}` },
    html("figcaption", {}, title),
    canvas,
    html(
      "div",
      { class: "legend" },
      html(
        "div",
        { role: "group", "aria-label": `What to draw: ${title}` },
        entries.map((it) => it.element),
      ),
      readout,
    ),
    below(
      series.length > COLOURS.length && [
        button("Show all", () => choose(series, true)),
        button("Show none", () => choose(series, false)),
      ],
      downloadButton("SVG", `${key}-shown.svg`, () => savedPlot(options, shown)),
      downloadButton("CSV", `${key}-shown.csv`, () =>
        toCsv([["series", x.label, y.label, "lower", "upper"], ...rows()]),
      ),
    ),
  );
}
