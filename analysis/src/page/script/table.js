// A table that can be sorted, filtered and downloaded.
//
// A column has a `name` and a function `cell` of a row. It may have `figures` (it holds numbers), `class`, `group` (a
// heading over several columns), `scope` and `definition` (see terms.js), `drawing` (it is not downloaded),
// `heading` (shown in place of the name) and `id` (its name in CSV).
// A cell is text, or has `text` and any of `node` (what is shown), `href`, `class`, `style`, `definition`, `sort`, `csv`
// and `word` (what the definition is listed under).
// A filter has a `name`, `options` as pairs of a value and a label, a function `admits` of a row and a value, and may
// have its own `key` in the address.

const FIRST_ROWS = 25;
const MORE_ROWS = 200;
/** A table of up to so many rows is printed whole. A longer one is printed as it is shown. */
const PRINTED_ROWS = 500;
const SEARCHED_FROM = 10;
const collator = new Intl.Collator("en", { numeric: true });

function cellOf(column, row) {
  const cell = column.cell(row) ?? "";
  return typeof cell === "object" ? { ...cell, text: String(cell.text ?? "") } : { text: String(cell) };
}

/** Reads `3/4 (30–95)` as 0.75 and `*12.5` as 12.5. A cell without a number gives NaN. */
function numberIn(text) {
  const plain = text.replace("−", "-").replace("∞", "Infinity").replace(/^\*/, "");
  const [, part, whole] = /^([\d.]+)\/(\d+)/.exec(plain) ?? [];
  if (whole) return part / whole;
  return plain.startsWith("<") ? parseFloat(plain.slice(1)) / 2 : parseFloat(plain);
}

/** Cells without a value come last in either direction. */
function sorted(rows, column, direction) {
  const keyOf = ({ sort, text }) => sort ?? (column.figures ? numberIn(text) : text);
  const isBlank = (key) => key === "" || Number.isNaN(key);
  const compare = (a, b) => (typeof a === "number" ? Math.sign(a - b) || 0 : collator.compare(a, b));
  const keyed = rows.map((row) => [keyOf(cellOf(column, row)), row]);
  keyed.sort(([a], [b]) => (isBlank(a) || isBlank(b) ? isBlank(a) - isBlank(b) : direction * compare(a, b)));
  return keyed.map(([, row]) => row);
}

/** A filter on the values that a function takes on the rows. */
function filterBy(name, rows, valueOf, label = (it) => it) {
  const values = unique(rows.flatMap((row) => valueOf(row) ?? []).map(String));
  const admits = (row, value) => [valueOf(row)].flat().some((it) => String(it) === value);
  return { name, options: values.map((it) => [it, label(it)]), admits };
}

class DataTable {
  /**
   * `key` names the table in the address and in its files. `columns` is a list, or a function that gives one.
   * `totals` are rows that stay last. `downloads` are further buttons. With `cards`, a phone shows each row as a card.
   */
  constructor(options) {
    Object.assign(
      this,
      { filters: [], totals: [], downloads: [], firstRows: FIRST_ROWS, scope: options.key },
      options,
    );
    this.keys = wanted();
    this.grid = html("table", {
      class: `${this.class ?? ""} ${this.cards ? "cards" : ""}`,
      "aria-label": this.title,
    });
    this.count = html("span", { class: "count", "aria-live": "polite" });
    this.legend = html("div");
    this.more = button("", () => this.showMore());
    const csv = downloadButton("CSV", `${this.key}-shown.csv`, () =>
      toCsv(this.exported((it) => it.csv ?? it.text, "id")),
    );
    const latex = downloadButton("LaTeX", `${this.key}-shown.tex`, () =>
      toLatex(
        this.exported((it) => it.text, "name"),
        this.downloadable().map((it) => it.figures),
      ),
    );
    this.element = html(
      "div",
      { class: "table", id: `table-${this.key}`, tabindex: -1, onredraw: () => this.draw() },
      html("div", { class: "controls" }, this.controls()),
      scroller(this.title, this.grid),
      below([this.count, this.more], csv, latex, this.downloads),
      this.caption && note(this.caption),
      this.legend,
    );
    this.draw();
  }

  keyOf = (filter) => filter.key ?? `${this.key}.${filter.name.toLowerCase()}`;
  chosen = (name) => this.keys.get(this.keyOf(this.filters.find((it) => it.name === name)));
  downloadable = () => this.shownColumns.filter((it) => !it.drawing);

  choose(key, value) {
    remember(key, value || null);
    this.keys = wanted();
    this.draw();
  }

  controls() {
    const selects = this.filters.map((filter) => {
      const [key, value] = [this.keyOf(filter), this.chosen(filter.name)];
      // A value from the address that no row has is shown, or the empty table would have no visible cause.
      const unknown = value && !filter.options.some((it) => it[0] === value) ? [[value, value]] : [];
      const options = [["", "(any)"], ...filter.options, ...unknown];
      return (
        (value || filter.options.length > 1) &&
        select(filter.name, options, value, (it) => this.choose(key, it))
      );
    });
    const [key, value] = [`${this.key}.find`, this.keys.get(`${this.key}.find`)];
    const search = html("input", {
      type: "search",
      placeholder: "any word",
      value,
      oninput: () => this.choose(key, search.value),
    });
    return (
      (this.rows.length >= SEARCHED_FROM || value || this.filters.some((it) => this.chosen(it.name))) && [
        selects,
        html("label", {}, html("span", {}, "Find"), search),
      ]
    );
  }

  /** The rows that the filters admit, in the chosen order. */
  selection() {
    const active = this.filters.map((it) => [it, this.chosen(it.name)]).filter(([, value]) => value);
    const words = (this.keys.get(`${this.key}.find`) ?? "").toLowerCase().split(/\s+/).filter(Boolean);
    const hasWords = (row) => {
      const text = this.shownColumns
        .map((it) => cellOf(it, row).text)
        .join(" ")
        .toLowerCase();
      return words.every((it) => text.includes(it));
    };
    const rows = this.rows.filter(
      (row) => active.every(([it, value]) => it.admits(row, value, this)) && (!words.length || hasWords(row)),
    );
    const column = this.shownColumns.find((it) => this.direction(it));
    return column ? sorted(rows, column, this.direction(column)) : rows;
  }

  direction(column) {
    const order = this.keys.get(`${this.key}.sort`);
    return (order === column.name) - (order === `-${column.name}`);
  }

  /** Numbers are sorted downward first. A third press restores the table's own order. */
  sortBy(column) {
    const orders = column.figures ? [`-${column.name}`, column.name] : [column.name, `-${column.name}`];
    this.choose(`${this.key}.sort`, orders[orders.indexOf(this.keys.get(`${this.key}.sort`)) + 1]);
    this.grid.tHead.lastChild.cells[
      this.shownColumns.findIndex((it) => it.name === column.name)
    ].firstChild.focus();
  }

  showMore() {
    const next = this.grid.tBodies[0].rows.length;
    this.choose(`${this.key}.rows`, next + MORE_ROWS);
    fill(this.grid.tBodies[0].rows[next], { tabindex: -1 }).focus({ preventScroll: true });
  }

  /** A total is of all rows, so it is left out while some are hidden. */
  shownTotals = () => (this.selected.length === this.rows.length ? this.totals : []);

  exported(write, title) {
    const columns = this.downloadable();
    const rows = [...this.selected, ...this.shownTotals()].map((row) =>
      columns.map((it) => write(cellOf(it, row))),
    );
    return [columns.map((it) => it[title] ?? it.name), ...rows];
  }

  draw() {
    const columns = (typeof this.columns === "function" ? this.columns(this) : this.columns).filter(Boolean);
    const isUsed = (column) => !column.optional || this.rows.some((row) => cellOf(column, row).text !== "");
    this.shownColumns = columns.filter(isUsed);
    this.selected = this.selection();
    const asked = Math.max(Number(this.keys.get(`${this.key}.rows`)) || this.firstRows, 1);
    const isPrintedWhole =
      document.body.classList.contains("printing") && this.selected.length <= PRINTED_ROWS;
    // A few more rows take less room than a button for them.
    const rows =
      isPrintedWhole || this.selected.length <= asked + 5 ? this.selected : this.selected.slice(0, asked);
    this.definitions = new Map();
    replace(
      this.grid,
      html(
        "thead",
        {},
        this.groupRow(),
        html(
          "tr",
          {},
          this.shownColumns.map((it) => this.header(it)),
        ),
      ),
      html(
        "tbody",
        {},
        rows.map((it) => this.row(it)),
      ),
      html(
        "tfoot",
        {},
        this.shownTotals().map((it) => this.row(it)),
      ),
    );
    const [left, all] = [this.selected.length - rows.length, counted(this.rows.length, "row")];
    const matching =
      this.selected.length < this.rows.length ? `${this.selected.length} of ${all} match` : all;
    this.count.textContent =
      rows.length < this.rows.length ? matching + (left ? `; ${rows.length} are shown` : "") : "";
    Object.assign(this.more, { hidden: !left, textContent: `Show ${Math.min(left, MORE_ROWS)} more` });
    const pairs = [...this.definitions.values()];
    const isOpen = this.legend.firstChild?.open;
    replace(
      this.legend,
      pairs.length > 0 && folded("What the words in this table mean", () => facts(pairs), isOpen),
    );
  }

  /** Adds a definition to the list below the table, and gives it back. */
  define(word, definition) {
    if (definition) this.definitions.set(word + definition, [word, definition]);
    return definition;
  }

  groupRow() {
    const groups = [...groupBy(this.shownColumns, (it) => it.group ?? it).values()];
    const cell = ([{ group }, ...rest]) =>
      group ? html("th", { colspan: rest.length + 1, scope: "colgroup" }, group) : html("td");
    return this.shownColumns.some((it) => it.group) && html("tr", { class: "groups" }, groups.map(cell));
  }

  header(column) {
    const definition = this.define(column.name, column.definition ?? definitionOf(column.name, this.scope));
    const order = { 1: "ascending", "-1": "descending" }[this.direction(column)];
    const label = html("span", {}, column.heading ?? column.name);
    return html(
      "th",
      { scope: "col", class: classOf(column), "aria-sort": order },
      button(label, () => this.sortBy(column), { "data-definition": definition }),
    );
  }

  row(row) {
    return html(
      "tr",
      { class: this.classOfRow?.(row) },
      this.shownColumns.map((column, at) => {
        const cell = cellOf(column, row);
        const own = cell.definition ?? (column.scope && terms.get(`${column.scope}/${cell.text}`));
        const content = wholeArrows(
          cell.node?.() ?? (own ? html("span", { class: "name" }, cell.text) : cell.text),
        );
        return html(
          at === 0 ? "th" : "td",
          {
            scope: at === 0 && "row",
            class: `${classOf(column)} ${cell.class ?? ""}`,
            style: cell.style,
            "data-label": this.cards && column.name,
            "data-definition": this.define(cell.word ?? cell.text, own),
          },
          content !== "" && (cell.href ? link(cell.href, content) : content),
        );
      }),
    );
  }
}

const classOf = (column) => `${column.figures ? "figures" : ""} ${column.class ?? ""}`;

/** A table without rows is left out. A column that is `optional` is left out if all its cells are blank. */
const table = (options) => options.rows.length > 0 && new DataTable(options).element;

for (const [type, isPrinting] of [
  ["beforeprint", true],
  ["afterprint", false],
]) {
  addEventListener(type, () => {
    document.body.classList.toggle("printing", isPrinting);
    for (const element of document.querySelectorAll(".table")) element.dispatchEvent(new Event("redraw"));
  });
}
