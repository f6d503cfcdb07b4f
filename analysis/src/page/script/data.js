// Unpacks the parts of the page's data. Each is JSON, compressed with zlib and written in base 64.

const packed = new Map([...document.querySelectorAll("[data-part]")].map((it) => [it.dataset.part, it]));
const unpacked = new Map();

function part(name) {
  if (!unpacked.has(name)) {
    const bytes = Uint8Array.from(atob(packed.get(name).textContent), (it) => it.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    unpacked.set(name, new Response(stream).json());
  }
  return unpacked.get(name);
}

const withoutScript = document.getElementById("without-script");
if (window.DecompressionStream) withoutScript.remove();

const report = await part("report");
// Ids are users' text, so they are keys of maps and never of objects.
const byId = (items) => new Map(items.map((it) => [it.id, it]));
const [techniques, subjects, programs] = [report.techniques, report.subjects, report.programs].map(byId);
const [tables, charts, summaries] = [report.tables, report.charts, report.summaries].map((it) => new Map(it));

/** The display name of a technique of any role. */
const nameOf = (id) => programs.get(id)?.name ?? id;

// The stored tables and charts give a technique by one of its labels.
const labelled = new Map([
  ...[...summaries.keys()].map((id) => [id, id]),
  ...report.programs.map((it) => [it.name, it.id]),
  ...report.techniques.flatMap((it) =>
    [it.marked, it.label, `${it.track}: ${it.label}`].map((label) => [label, it.id]),
  ),
]);

const idOf = (label) => labelled.get(label) ?? label;

const faultKey = (subject, fault) => `${subject} ${fault}`;
const ofFault = (rows, { subject, id }) => rows.filter((it) => it.subject === subject && it.fault === id);
