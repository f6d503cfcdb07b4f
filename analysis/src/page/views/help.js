// The link to the manual, how to use the page, and its terms.

const GLOSSARY = [
  "chemical reaction network",
  "subject",
  "reference",
  "fault",
  "mutant",
  "real fault",
  "class",
  "grade",
  "variant",
  "technique",
  "track",
  "judge",
  "test",
  "case",
  "trial",
  "property",
  "verdict",
  "flaky",
  "false alarm",
  "given tests",
  "disqualified",
  "event",
  "budget",
  "seed",
];

/** Tells whether a style sheet lies at an address. A page that is a local file has no other way to look for a file. */
const hasStyleSheet = (href) =>
  new Promise((resolve) => {
    const answer = (isThere) => () => {
      probe.remove();
      resolve(isThere);
    };
    const probe = html("link", {
      rel: "stylesheet",
      media: "not all",
      href,
      onload: answer(true),
      onerror: answer(false),
    });
    document.head.append(probe);
  });

/**
 * The project has no public address, so this looks one and two folders up. The manual is there in a checkout, a release
 * archive and the published site. Built or not, it has book.css beside its first page.
 */
async function findManual() {
  for (const up of ["../..", ".."]) {
    if (await hasStyleSheet(`${up}/book/book.css`)) return `${up}/book/index.html`;
    if (await hasStyleSheet(`${up}/docs/book.css`)) return `${up}/docs/README.md`;
  }
  return null;
}

async function helpView() {
  const manual = await findManual();
  const ids = unique([...techniques.keys(), ...summaries.keys(), ...programs.keys()]).filter(describe);
  const item = (...children) => html("li", {}, children);
  return [
    heading("Help and manual"),
    section(
      "The manual",
      html(
        "p",
        {},
        manual
          ? link(manual, "Open the manual")
          : [
              "The manual is the folder ",
              code("docs/"),
              " of crnbench's repository and of its release archive",
            ],
        ". Its page ",
        code("reference/report.md"),
        " describes this report and its statistics.",
      ),
    ),
    section(
      "Using this page",
      html(
        "ul",
        {},
        item(
          "Press the heading of a column to sort by it. The address keeps the order and the filters, so you can pass it on.",
        ),
        item(
          "CSV and LaTeX download the rows that the filters leave, in the order shown. The LaTeX needs the package booktabs. “Raw numbers” has the figures behind a table, one in each cell.",
        ),
        item("Tick a line in the legend of a plot to show or hide it. SVG downloads the figure."),
        item(
          `Printing gives the view that is open. A table of more than ${PRINTED_ROWS} rows is printed as it is shown. You can also open `,
          link(address({ view: "all" }), "the whole report as one view"),
          ".",
        ),
      ),
    ),
    section("Terms", facts(GLOSSARY.map((it) => [it, terms.get(it)]))),
    section("Techniques in this study", facts(ids.map((id) => [nameOf(id), describe(id)]))),
  ];
}
