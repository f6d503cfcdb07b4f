// Explains a term where it stands, when the reader points at it, taps it or moves the focus to it.

const terms = new Map(Object.entries(JSON.parse(document.getElementById("terms").textContent)));

/** A word can mean something of its own in a table or a column, whose name is then the scope. */
function definitionOf(word, scope) {
  const key = String(word).toLowerCase();
  return terms.get(`${scope}/${key}`) ?? terms.get(key.replace(/^grade \d$/, "grade"));
}

const term = (label, key = label) =>
  html("span", { class: "term", tabindex: 0, "data-definition": definitionOf(key) }, label);

/** A paragraph in which `[word]` or `[words|key]` is a term. Whatever is inserted stays text. */
function prose(literals, ...values) {
  const withTerms = (text) => text.split(/\[(.+?)\]/).map((it, at) => (at % 2 ? term(...it.split("|")) : it));
  return html(
    "p",
    {},
    literals.map((it, at) => [withTerms(it), values[at]]),
  );
}

const tooltip = document.getElementById("definition");
let explained = null;

function explain(element) {
  explained?.removeAttribute("aria-describedby");
  explained = element;
  tooltip.hidden = !element;
  if (!element) return;
  element.setAttribute("aria-describedby", tooltip.id);
  tooltip.textContent = element.dataset.definition;
  const { left, top, bottom } = element.getBoundingClientRect();
  const fitsAbove = top > tooltip.offsetHeight + 12;
  const furthest = document.documentElement.clientWidth - tooltip.offsetWidth - 8;
  tooltip.style.left = `${Math.max(8, Math.min(left, furthest))}px`;
  tooltip.style.top = `${fitsAbove ? top - tooltip.offsetHeight - 6 : bottom + 6}px`;
}

// A page that scrolls under a resting pointer fires mouseover, which would hide the term that has the focus.
for (const type of ["mousemove", "focusin"]) {
  document.addEventListener(type, ({ target }) => explain(target.closest?.("[data-definition]")));
}
document.addEventListener("focusout", () => explain(null));
document.addEventListener("keydown", ({ key }) => key === "Escape" && explain(null));
// Moving the focus may scroll, and the definition then follows its term.
document.addEventListener(
  "scroll",
  () => explain(explained === document.activeElement ? explained : null),
  true,
);
