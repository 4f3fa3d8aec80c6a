"use strict";
// Filtering, links and copying. Without this script the page is whole, and the toolbar stays hidden.
const toolbar = document.querySelector(".toolbar");
const { words: search, show, unfold } = toolbar.elements;
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const items = all("[data-tags]");
const OUTCOME_WORDS = { fail: "failed", error: "with an error", skip: "skipped", pass: "passed" };

// Filtering. What is left out gets a class that only the screen heeds, so a printed page is always whole.

const texts = new WeakMap();
function textOf(element) {
  if (!texts.has(element)) texts.set(element, element.textContent.toLowerCase());
  return texts.get(element);
}

function filter() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const tag = show.value;
  for (const item of items) {
    const own = all("[data-text]", item).map(textOf).join(" ");
    const left = words.filter((word) => !own.includes(word));
    // A row of the matrix has its cases in the panels that its cells open.
    const cells = item.matches("tr") ? all("td > a", item) : [];
    const holders = cells.length ? cells.map((cell) => document.getElementById(cell.hash.slice(1))) : [item];
    const found = holders.map((holder) => narrow(holder, left, tag));
    cells.forEach((cell, index) => cell.classList.toggle("unmatched", !found[index]));
    const isShown = (!tag || item.dataset.tags.split(" ").includes(tag)) && (!left.length || found.includes(true));
    item.classList.toggle("out", !isShown);
  }
  for (const list of all("[data-list]")) list.classList.toggle("out", !list.querySelector("[data-case]:not(.out)"));
  const isOn = words.length > 0 || tag !== "";
  for (const group of all("[data-group]")) {
    group.classList.toggle("out", isOn && !group.querySelector("[data-tags]:not(.out)"));
  }
  const count = items.filter((item) => !item.matches(".out")).length;
  const status = count ? `Showing ${count} of ${items.length}.` : "Nothing matches.";
  document.querySelector(".shown").textContent = isOn ? status : "";
}

// Leaves only the cases that match, and says whether there are any.
function narrow(holder, words, tag) {
  const cases = all("[data-case]", holder);
  const matching = cases.filter((one) => !one.classList.toggle("out", !matches(one, words, tag)));
  describe(holder, matching, cases.length);
  return matching.length > 0;
}

function matches(one, words, tag) {
  const remark = words.length && one.closest("[data-list]")?.firstElementChild;
  const isFound = words.every((word) => textOf(one).includes(word) || (remark && textOf(remark).includes(word)));
  return isFound && (tag !== "new" || one.dataset.case.endsWith(" new"));
}

// While some of a rule's cases are left out, its count speaks of those that are shown.
function describe(item, matching, total) {
  const label = item.querySelector(".matching");
  if (!label) return;
  const counts = Object.entries(OUTCOME_WORDS).flatMap(([outcome, word]) => {
    const count = matching.filter((one) => one.dataset.case.startsWith(outcome)).length;
    return count ? [`${count} ${word}`] : [];
  });
  item.classList.toggle("narrowed", matching.length < total);
  label.textContent = matching.length < total ? `${matching.length} of ${total} shown${counts.length ? ": " : ""}${counts.join(", ")}` : "";
}

function setFilter({ words = "", tag = "" }) {
  if (search.value === words && show.value === tag) return;
  search.value = words;
  for (const choice of all("[name=show]")) choice.checked = choice.value === tag;
  filter();
}

// Each entry of the history keeps the filter that it was left with.
const rememberFilter = () => history.replaceState({ words: search.value, tag: show.value }, "");

// Following a link can unfold what lies above it, so the way back is to the link, and not to a scroll position.
function rememberPlace(link) {
  const place = { index: [...document.links].indexOf(link), top: link.getBoundingClientRect().top };
  history.replaceState({ words: search.value, tag: show.value, place }, "");
  history.scrollRestoration = "manual";
}

function returnTo({ index, top }) {
  const link = document.links[index];
  if (!link) return;
  unfoldAround(link);
  link.focus();
  (link.closest(".panel") ?? window).scrollBy(0, link.getBoundingClientRect().top - top);
}

// Links.

function unfoldAround(element) {
  for (let part = element; part; part = part.parentElement) if (part.matches("details")) part.open = true;
}

function linked() {
  const name = location.hash.slice(1);
  try {
    return document.getElementById(name) ?? document.getElementById(decodeURIComponent(name));
  } catch {
    return null;
  }
}

function reveal() {
  const target = linked();
  // A browser would return to where the page was scrolled before, when more or less of it was open.
  history.scrollRestoration = target ? "manual" : "auto";
  if (!target) return;
  const opener = document.getElementById(target.closest(".panel")?.dataset.opener ?? "");
  if (target.closest(".out") || opener?.closest(".out")) setFilter({});
  rememberFilter();
  unfoldAround(target);
  target.querySelector(":scope > .definitions")?.setAttribute("open", "");
  for (const other of all("[aria-current]")) other.removeAttribute("aria-current");
  opener?.setAttribute("aria-current", "true");
  opener?.scrollIntoView({ block: "nearest", inline: "nearest" });
  target.scrollIntoView({ block: target.matches("a") ? "nearest" : "start" });
  const focused = target.matches("details") ? target.firstElementChild : target;
  if (!focused.matches("a, summary")) focused.tabIndex = -1;
  focused.focus({ preventScroll: true });
}

function arrive() {
  const state = history.state;
  if (state) setFilter(state);
  rememberFilter();
  reveal();
  if (state?.place) returnTo(state.place);
}

// Closing a panel is following a link to the cell that opened it, without the jump.
function closePanel(link) {
  const { scrollX, scrollY } = window;
  location.hash = link.hash;
  scrollTo(scrollX, scrollY);
}

// An open panel lies over the table, so Tab goes round within it.
function keepFocusIn(panel, event) {
  const stops = all("a, summary, button, [tabindex='0']", panel).filter((one) => one.checkVisibility());
  const way = event.shiftKey ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
  if (stops.some((one) => event.target.compareDocumentPosition(one) & way)) return;
  event.preventDefault();
  stops.at(event.shiftKey ? -1 : 0).focus();
}

async function copy(button) {
  const command = button.previousElementSibling;
  getSelection().selectAllChildren(command);
  // A page that is served without TLS has no `navigator.clipboard`.
  const isCopied = await (navigator.clipboard?.writeText(command.textContent) ?? Promise.reject()).then(
    () => true,
    () => document.execCommand("copy"),
  );
  const said = isCopied ? "Copied" : "Selected";
  button.textContent = document.getElementById("page:copied").textContent = said;
  button.addEventListener("blur", () => (button.textContent = "Copy"), { once: true });
}

document.documentElement.classList.add("scripted");
toolbar.hidden = false;
toolbar.addEventListener("input", filter);
toolbar.addEventListener("change", rememberFilter);
toolbar.addEventListener("submit", (event) => event.preventDefault());
unfold?.addEventListener("click", () => {
  const opening = unfold.textContent === "Open all";
  for (const part of all(".rule:not(.out), .rule:not(.out) .case:not(.out)")) part.open = opening;
  unfold.textContent = opening ? "Close all" : "Open all";
});
addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (event.target.matches(".copy")) copy(event.target);
  else if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  else if (link.matches(".close")) {
    event.preventDefault();
    closePanel(link);
  } else if (link.hash === location.hash) reveal();
  else rememberPlace(link);
});
addEventListener("keydown", (event) => {
  const close = linked()?.closest(".panel")?.querySelector(".close");
  if (event.key === "Escape" && close) closePanel(close);
  if (event.key === "Tab" && event.target.closest(".panel")) keepFocusIn(event.target.closest(".panel"), event);
  if (event.key === "/" && event.target !== search && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    search.focus();
  }
});
addEventListener("hashchange", arrive);
addEventListener("pageshow", arrive);

// print.css opens everything in a browser that can style the content of `details`. This is for the others.
let folded = [];
addEventListener("beforeprint", () => {
  folded = [...folded, ...all("details:not([open])")];
  for (const part of folded) part.open = true;
});
addEventListener("afterprint", () => {
  for (const part of folded.splice(0)) part.open = false;
});
