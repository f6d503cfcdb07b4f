// Makes elements. Text enters the page only as text nodes.

/** An attribute that starts with `on` is a listener. Attributes and children that are false or missing are left out. */
function fill(element, attributes, children = []) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (isGiven(value)) element.setAttribute(name, value === true ? "" : value);
  }
  for (const child of children.flat(Infinity).filter(isGiven)) element.append(child);
  return element;
}

const isGiven = (value) => value !== false && value !== null && value !== undefined;
const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function replace(element, ...children) {
  element.replaceChildren();
  return fill(element, {}, children);
}

const button = (label, onclick, attributes = {}) =>
  html("button", { type: "button", onclick, ...attributes }, label);
const link = (href, ...children) => html("a", { href }, children);
const code = (text) => html("code", {}, text);
const note = (...children) => html("p", { class: "note" }, children);
/** A note on using the screen, which print leaves out. */
const hint = (...children) => html("p", { class: "note hint" }, children);
const warning = (...children) => html("p", { class: "warning" }, children);
const heading = (...children) => html("h2", { tabindex: -1 }, children);
const breadcrumbs = (...links) => html("p", { class: "breadcrumbs" }, separated(links, " › "));
const unique = (values) => [...new Set(values)];
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
/** Joins the texts that are not blank. */
const joined = (separator, ...texts) => texts.filter(Boolean).join(separator);
const separated = (items, separator) => items.map((it, at) => [at > 0 && separator, it]);
/** A line then breaks at a space if it can, and not inside `--case` or `75.2–88.3`. */
const wholeWords = (text) =>
  separated(
    text.split(" ").map((it) => html("span", { class: "word" }, it)),
    " ",
  );

/** Keeps a line from breaking inside the arrow of a reaction. */
const wholeArrows = (content) =>
  content.includes?.(" -> ")
    ? content.split(/(->)/).map((it) => (it === "->" ? wholeWords(it) : it))
    : content;

/** The harness writes names between backticks. */
const withCode = (text) => text.split(/`([^`]+)`/).map((it, at) => (at % 2 ? code(it) : wholeArrows(it)));

function groupBy(items, key) {
  const groups = new Map();
  for (const item of items) groups.get(key(item))?.push(item) ?? groups.set(key(item), [item]);
  return groups;
}

/** A section without content is left out. */
function section(title, ...children) {
  return (
    children.flat(Infinity).some(isGiven) &&
    html("section", {}, html("h3", { tabindex: -1 }, title), children)
  );
}

/** Lists pairs of a name and a value, without those whose value is blank. */
function facts(pairs) {
  const given = pairs.filter(([, value]) => isGiven(value) && value !== "");
  return (
    given.length > 0 &&
    html(
      "dl",
      {},
      given.map(([name, value]) => [html("dt", {}, name), html("dd", {}, value)]),
    )
  );
}

/** The content is made when the reader first opens it. */
function folded(title, content, isOpen = false) {
  const details = html("details", { open: isOpen, ontoggle: unfold }, html("summary", {}, title));
  function unfold() {
    if (details.open && details.children.length === 1) details.append(html("div", {}, content()));
  }
  unfold();
  return details;
}

/** Options are pairs of a value and its label. */
function select(label, options, chosen, choose) {
  const items = options.map(([value, text]) => html("option", { value, selected: value === chosen }, text));
  return html(
    "label",
    {},
    html("span", {}, label),
    html("select", { onchange: (it) => choose(it.target.value) }, items),
  );
}

/** Content that is too wide scrolls inside this box, which the keyboard can then reach. */
function scroller(label, content) {
  const box = html("div", { class: "scroller", role: "region", "aria-label": label }, content);
  const observer = new ResizeObserver(() => {
    const overflows = content.getBoundingClientRect().width > box.offsetWidth + 1;
    // A change of size inside the observer would call it again in the same frame.
    requestAnimationFrame(() => {
      box.classList.toggle("overflows", overflows);
      box.classList.toggle("tall", overflows && box.scrollHeight > box.offsetHeight + 1);
    });
    if (overflows) box.tabIndex = 0;
    else box.removeAttribute("tabindex");
  });
  for (const element of [box, content]) observer.observe(element);
  return box;
}

/** Tells a screen reader what an action did. */
function announce(text) {
  document.getElementById("status").textContent = text;
}
