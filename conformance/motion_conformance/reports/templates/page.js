"use strict";
// Filtering and searching. Without this script the page is whole, and the toolbar stays hidden.
const toolbar = document.querySelector(".toolbar");
const search = document.getElementById("search");
const unfold = document.getElementById("unfold");
const indexed = (element) => ({ element, text: element.textContent.toLowerCase() });
const items = [...document.querySelectorAll("[data-tags]")].map((element) => ({
  ...indexed(element),
  tags: element.dataset.tags.split(" "),
  cases: [...element.querySelectorAll("[data-case]")].map(indexed),
}));
const visible = () => items.map((item) => item.element).filter((element) => !element.hidden);

function filter() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const tag = toolbar.elements.show.value;
  const matches = ({ text }) => words.every((word) => text.includes(word));
  for (const item of items) {
    item.element.hidden = !matches(item) || (tag !== "" && !item.tags.includes(tag));
    // When only the rule's own text matches, all of its cases are of interest.
    const narrowed = item.cases.some(matches);
    for (const one of item.cases) one.element.hidden = narrowed && !matches(one);
  }
  for (const group of document.querySelectorAll("[data-group]")) {
    group.hidden = !group.querySelector("[data-tags]:not([hidden])");
  }
  const count = visible().length;
  const status = count ? `Showing ${count} of ${items.length}.` : "Nothing matches.";
  document.getElementById("shown").textContent = words.length || tag ? status : "";
}

function openLinked() {
  const linked = document.querySelector("details:target");
  if (linked) linked.open = true;
}

toolbar.hidden = false;
toolbar.addEventListener("input", filter);
toolbar.addEventListener("submit", (event) => event.preventDefault());
unfold?.addEventListener("click", () => {
  const opening = unfold.textContent === "Open all";
  for (const element of visible()) element.open = opening;
  unfold.textContent = opening ? "Close all" : "Open all";
});
addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== search && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    search.focus();
  }
});
addEventListener("hashchange", openLinked);
// A browser restores the toolbar's state, and finds the link's target, only once the page has loaded.
addEventListener("pageshow", () => {
  filter();
  openLinked();
});
