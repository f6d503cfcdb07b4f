// The cells and columns that many tables share.

/** What a technique is, in a sentence, if the report knows. */
function describe(id) {
  const { role, version } = programs.get(id) ?? {};
  const marks = ["given tests", "disqualified"].filter((it) =>
    techniques.get(id)?.marked.slice(nameOf(id).length).includes(it),
  );
  const own = role
    ? `An outside ${role} with the id ${id}${version && `, version ${version}`}`
    : summaries.get(id);
  const sentence = own && `${own[0].toUpperCase()}${own.slice(1)}.`;
  return joined(" ", sentence, ...marks.map((it) => terms.get(it))) || undefined;
}

/** The label is the technique's name, with any track before it and any marks after it. */
function techniqueCell(id, label = techniques.get(id)?.marked ?? nameOf(id)) {
  const track = `${techniques.get(id)?.track}: `;
  const before = label.startsWith(track + nameOf(id)) ? track : "";
  const marks = label.slice(before.length + nameOf(id).length);
  return {
    text: label,
    csv: before + id + marks,
    word: nameOf(id),
    definition: describe(id),
    class: programs.has(id) ? "outside" : "",
    node: () =>
      html("span", {}, before, html("span", { class: "name" }, nameOf(id)), html("small", {}, marks)),
  };
}

const techniquesCell = (ids) => ({ text: ids.map(nameOf).join(", "), csv: ids.join(", ") });
const subjectCell = (id) => ({ text: id, href: subjects.has(id) && subjectAddress(id) });
const faultCell = (subject, id) => ({ text: id, href: faultAddress(subject, id) });
const fullFaultCell = (subject, id) => ({ ...faultCell(subject, id), text: `${subject} ${id}` });
const codeCell = (text) => ({ text, node: () => text && code(text) });
const messageCell = (text) => ({ text, node: () => text && withCode(text) });
const isDetection = (verdict) => ["deterministic", "flaky", "detected"].includes(verdict);
/** Sorting puts the misses first. */
const verdictCell = (verdict) =>
  verdict && {
    text: verdict,
    sort: `${Number(isDetection(verdict))} ${verdict}`,
    node: () => badge(verdict, `verdict-${verdict}`),
  };
const badge = (text, kind) => html("span", { class: `badge ${kind}` }, text);

const subjectColumn = { name: "Subject", cell: (it) => subjectCell(it.subject) };
const techniqueColumn = { name: "Technique", cell: (it) => techniqueCell(it.technique) };
const methodColumn = { name: "Method", cell: (it) => techniqueCell(it.method, nameOf(it.method)) };
const seedColumn = { name: "Seed", figures: true, cell: (it) => it.seed };
const replayColumn = (commandOf = (it) => it.command) => ({
  name: "Replay",
  class: "wraps",
  optional: true,
  cell(row) {
    const text = commandOf(row);
    return { text, node: () => text && command(text) };
  },
});

/** A narrow column for a technique, under the name of its track. */
const uprightColumn = (it) => ({
  name: it.marked,
  id: techniqueCell(it.id).csv,
  group: it.track,
  class: "upright",
  definition: describe(it.id) ?? "",
});

const techniqueFilter = (rows, idsOf = (it) => it.technique) => filterBy("Technique", rows, idsOf, nameOf);
const methodFilter = (rows) => filterBy("Method", rows, (it) => it.method, nameOf);
const subjectFilter = (rows) => filterBy("Subject", rows, (it) => it.subject);
