// Chooses the view that the address names, and keeps the focus and the scroll position through a change of view.

const VIEWS = [
  { id: "standings", title: "Standings", show: standingsView },
  { id: "comparison", title: "Comparison", show: comparisonView },
  { id: "subjects", title: "Subjects", show: subjectsView },
  { id: "faults", title: "Faults", show: faultsView },
  report.realFaults > 0 && { id: "real", title: "Real faults", show: realView },
  { id: "flakiness", title: "Flakiness", show: flakinessView },
  tables.has("localization") && { id: "localization", title: "Localization", show: localizationView },
  tables.has("repair") && { id: "repair", title: "Repair", show: repairView },
  tables.has("coverage") && { id: "coverage", title: "Coverage", show: coverageView },
  { id: "settings", title: "Settings", show: settingsView },
  { id: "help", title: "Help and manual", show: helpView },
].filter(Boolean);

const WHOLE_REPORT = {
  id: "all",
  title: "The whole report",
  show: () => Promise.all(VIEWS.map((it) => it.show(new URLSearchParams()))),
};
const main = document.querySelector("main");
const nav = document.querySelector("nav");
const studyTitle = document.title;
let latest = null;

async function contentOf(id, keys) {
  try {
    const view = [...VIEWS, WHOLE_REPORT].find((it) => it.id === id);
    return await expect(view, `view "${id}"`).show(keys);
  } catch (error) {
    if (!(error instanceof Lacking)) reportError(error);
    return [
      heading("This view cannot be shown"),
      html("p", { class: "warning", role: "alert" }, error.message),
    ];
  }
}

/** Many rows may lead to one address, and Back returns to the one that was followed. */
const linksTo = (hash) => [...main.querySelectorAll("a")].filter((it) => it.hash === hash);

async function show(isFirst) {
  const keys = (latest = wanted());
  const id = keys.get("view") ?? (keys.has("subject") || keys.has("fault") ? "faults" : "standings");
  main.setAttribute("aria-busy", "true");
  const content = await contentOf(id, keys);
  if (keys !== latest) return;
  explain(null);
  replace(main, content).removeAttribute("aria-busy");
  for (const it of nav.children) it.setAttribute("aria-current", it.dataset.view === id ? "page" : "false");
  document.title = `${main.querySelector("h2").textContent} – ${studyTitle}`;
  const { scroll, hash, place } = history.state ?? {};
  const table = document.getElementById(`table-${keys.get("at")}`);
  const target = table?.closest("section") ?? main;
  if (!isFirst) (linksTo(hash)[place] ?? target.querySelector("h2, h3")).focus({ preventScroll: true });
  if (table && !isGiven(scroll)) target.scrollIntoView();
  else scrollTo(0, scroll ?? 0);
}

document.addEventListener("click", (event) => {
  const followed = event.target.closest("a[href^='#']");
  const hash = followed?.hash;
  if (!hash || event.ctrlKey || event.metaKey || event.shiftKey) return;
  // A link to the address that is already shown fires no hashchange.
  const isShown = hash === location.hash;
  history.replaceState(
    isShown ? null : { scroll: scrollY, hash, place: linksTo(hash).indexOf(followed) },
    "",
  );
  if (isShown) show(false);
});
addEventListener("hashchange", () => show(false));
history.scrollRestoration = "manual";
replace(
  nav,
  VIEWS.map(({ id, title }) => html("a", { href: address({ view: id }), "data-view": id }, title)),
);
await show(true);
