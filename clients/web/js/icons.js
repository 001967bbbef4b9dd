// Small line drawings for buttons, since fonts differ in the symbols that they have.

import { button, svg } from "./dom.js";

const PATHS = {
  first: "M6 5v14M18 5l-8 7 8 7z",
  back: "M15 5l-7 7 7 7",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  forward: "M9 5l7 7-7 7",
  last: "M18 5v14M6 5l8 7-8 7z",
  again: "M5 4v5h5M5.5 9A7.5 7.5 0 1 1 5 14",
  close: "M6 6l12 12M18 6L6 18",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  more: "M4 7h16M4 12h16M4 17h16",
  send: "M5 12h14M13 6l6 6-6 6",
};

export function icon(name) {
  const frame = { class: "glyph", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", frame, svg("path", { d: PATHS[name] }));
}

export function iconButton(name, label, press, attributes = {}) {
  return button(icon(name), press, { "aria-label": label, title: label, ...attributes });
}
