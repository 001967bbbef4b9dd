// Pages that the viewer turns without the server. The page itself remembers which one is open.

import { button, html } from "../dom.js";

const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

export function drawTabs({ id, tabs, spread }, drawPart) {
  const before = document.querySelector(`.tabs[data-key="${CSS.escape(id)}"]`);
  const open = tabs.find((tab) => tab.id === before?.dataset.open) ?? tabs[0];

  const element = html(
    "div",
    { class: ["tabs", spread && "spread"], "data-key": id },
    html("div", { role: "tablist", onkeydown: turnByKey }, tabs.map(drawHandle)),
    tabs.map((tab) => drawPage(tab, drawPart)),
  );
  markOpen(element, open?.id);
  return element;
}

/** Opens every tab that hides `element`. The tabs fire `turn`. */
export function reveal(element) {
  const page = element?.closest(".tab-page");
  if (!page) return;

  markOpen(page.parentElement, page.dataset.key);
  reveal(page.parentElement);
  page.dispatchEvent(new Event("turn", { bubbles: true }));
}

/** Opens the tab beside the open one, and leaves the focus on its handle. */
export function turnBy(tabs, step) {
  const handles = [...tabs.firstChild.children];
  const open = handles.findIndex((handle) => handle.ariaSelected === "true");
  turnTo(handles.at((open + step) % handles.length));
}

export function tabPage(root, id) {
  return root.querySelector(`.tab-page[data-key="${CSS.escape(id)}"]`);
}

/** Tabs that are spread out show their closed pages too. */
export function isInSight(element) {
  return !element.closest(".tab-page:not(.open)") || element.checkVisibility();
}

function drawHandle({ id, label, badge }) {
  const turn = ({ currentTarget }) => reveal(tabPage(currentTarget.closest(".tabs"), id));
  return button([label, drawBadge(badge)], turn, { role: "tab", "data-key": id });
}

function drawPage({ id, label, part, badge }, drawPart) {
  return html(
    "section",
    { class: "tab-page", role: "tabpanel", "aria-label": label, "data-key": id },
    html("h2", {}, label, drawBadge(badge)),
    drawPart(part),
  );
}

function drawBadge(badge) {
  return badge && html("span", { class: "badge" }, badge);
}

function markOpen(tabs, id) {
  const [list, ...pages] = tabs.children;
  tabs.dataset.open = id;

  for (const handle of list.children) {
    handle.ariaSelected = handle.dataset.key === id;
    handle.tabIndex = handle.dataset.key === id ? 0 : -1;
  }
  for (const page of pages) page.classList.toggle("open", page.dataset.key === id);
}

function turnTo(handle) {
  handle.focus();
  handle.click();
}

function turnByKey(event) {
  const list = event.currentTarget;
  const end = { Home: list.firstChild, End: list.lastChild }[event.key];
  if (!end && !(event.key in STEPS)) return;

  if (end) turnTo(end);
  else turnBy(list.parentElement, STEPS[event.key]);
  event.preventDefault();
  event.stopPropagation();
}
