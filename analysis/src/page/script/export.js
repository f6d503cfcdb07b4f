// Takes tables, figures and commands out of the page. Text stays text in each format.

const MEDIA_TYPES = { csv: "text/csv", svg: "image/svg+xml", tex: "application/x-tex" };

function save(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: MEDIA_TYPES[name.split(".").at(-1)] }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const downloadButton = (label, name, content) =>
  button(label, async () => save(name, await content()), {
    class: "download",
    "aria-label": `Download ${name}`,
  });

/** The line below a table or a figure, with its downloads at the right. */
const below = (content, ...downloads) =>
  html("div", { class: "below" }, content, html("span", { class: "downloads" }, downloads));

/** Offers a file that the page holds. */
const fileButton = (label, name) => downloadButton(label, name, async () => (await part("files"))[name]);

function toCsv(rows) {
  // A spreadsheet runs a cell that starts like a formula, unless a space comes first.
  const inert = (text) => (/^[=+\-@]/.test(text) && Number.isNaN(Number(text)) ? ` ${text}` : text);
  const quoted = (text) => (/[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return rows.map((row) => `${row.map((it) => quoted(inert(String(it ?? "")))).join(",")}\n`).join("");
}

const latexOf = new Map(report.latex);

/** Gives a `tabular` in the form of the folder's own. The first row is the header. */
function toLatex(rows, holdsFigures) {
  const coded = (character) => `(U+${character.codePointAt(0).toString(16).toUpperCase().padStart(4, "0")})`;
  const escaped = (text) => [...text].map((it) => latexOf.get(it) ?? coded(it)).join("");
  const [head, ...body] = rows.map((row) => `${row.map(escaped).join(" & ")} \\\\\n`);
  const columns = holdsFigures.map((it) => (it ? "r" : "l")).join("");
  return `\\begin{tabular}{${columns}}\n\\toprule\n${head}\\midrule\n${body.join("")}\\bottomrule\n\\end{tabular}\n`;
}

/** A command with a button that copies it. Where the browser forbids that, the button selects it. */
function command(text) {
  const words = code(wholeWords(text));
  const copy = button("Copy", async () => {
    try {
      await navigator.clipboard.writeText(text);
      copy.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(words);
      copy.textContent = "Selected";
    }
    announce(`${copy.textContent} the command`);
    setTimeout(() => {
      copy.textContent = "Copy";
    }, 2000);
  });
  return html("span", { class: "command" }, words, copy);
}
