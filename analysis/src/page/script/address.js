// The address holds the view and every choice in it, so a link can be passed on and Back works.

const wanted = () => new URLSearchParams(location.hash.slice(1));
const address = (keys) =>
  `#${new URLSearchParams(Object.entries(keys).filter(([, value]) => isGiven(value)))}`;

const faultAddress = (subject, fault) => address({ subject, fault });
const faultsAddress = (keys) => address({ view: "faults", ...keys });
const missesFirstAddress = (subject, technique) =>
  faultsAddress({ subject, technique, "faults.sort": "Verdict" });
const subjectAddress = (subject) => address({ view: "subjects", subject });
const testAddress = (subject, test) => address({ view: "flakiness", subject, test });

/** Leads to a table of a view, with some of its filters set. */
function tableAddress(view, table, filters) {
  const keys = Object.entries(filters).map(([name, value]) => [`${table}.${name}`, value]);
  return address({ view, ...Object.fromEntries(keys), at: table });
}

/** Keeps a choice without adding a step to the history. A missing value removes it. */
function remember(key, value) {
  const keys = wanted();
  if (isGiven(value)) keys.set(key, value);
  else keys.delete(key);
  history.replaceState(history.state, "", `#${keys}`);
}

/** The address names something that the report lacks. */
class Lacking extends Error {}

function expect(found, description) {
  if (!found) throw new Lacking(`This report has no ${description}.`);
  return found;
}

const expectSubject = (id) => expect(subjects.get(id), `subject "${id ?? ""}"`);
