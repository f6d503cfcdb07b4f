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

function helpView() {
  // The project has no public address. A results folder lies two steps below the manual, in a checkout and on a published site.
  const manual = location.protocol === "file:" ? "../../docs/README.md" : "../../book/index.html";
  const ids = unique([...techniques.keys(), ...summaries.keys(), ...programs.keys()]).filter(describe);
  const item = (...children) => html("li", {}, children);
  return [
    heading("Help and manual"),
    section(
      "The manual",
      html(
        "p",
        {},
        link(manual, "Open the manual"),
        ". That link works if this page lies in ",
        code("results/NAME/"),
        " of crnbench's repository, its release archive or its site. Otherwise, look for the folder ",
        code("docs/"),
        " in any of those. Its page ",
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
          "Printing gives the view that is open. You can also open ",
          link(address({ view: "all" }), "the whole report as one view"),
          ".",
        ),
      ),
    ),
    section("Terms", facts(GLOSSARY.map((it) => [it, terms.get(it)]))),
    section("Techniques in this study", facts(ids.map((id) => [nameOf(id), describe(id)]))),
  ];
}
