// Any part of a scene, and the small parts that need no module of their own.
// The wire leaves out default values, so each drawing function states them.

import { html, svg } from "../dom.js";
import { drawField } from "../field/field.js";
import { clockText, say } from "../texts.js";
import { drawBoard } from "./board.js";
import { drawCards, miniature } from "./cards.js";
import { drawCounter, showCounter } from "./counters.js";
import { drawDice } from "./dice.js";
import { drawMap } from "./map.js";
import { drawMenu, drawMeter, drawSpeech, showMeter } from "./panels.js";
import { drawPiece, pieceName } from "./pieces.js";
import { drawPoints } from "./points.js";
import { drawTabs } from "./tabs.js";
import { drawViewport } from "./viewport.js";

const MOST_MINIATURE_BACKS = 12;
const PROSE_LENGTH = 70;
const TIMER_INTERVAL = 100;
const URGENT_MILLIS = 20_000;
const HOUR_MILLIS = 3_600_000;
const TENTHS_MILLIS = 10_000;

const DRAW = {
  board: drawBoard,
  points: drawPoints,
  dice: drawDice,
  cards: drawCards,
  plate: drawPlate,
  text: drawText,
  table: drawTable,
  timer: drawTimer,
  meter: drawMeter,
  counter: drawCounter,
  menu: drawMenu,
  map: drawMap,
  field: drawField,
  tabs: (tabs) => drawTabs(tabs, drawPart),
  viewport: drawViewport,
  row: drawRow,
  column: drawColumn,
};

export function drawPart(part) {
  const element = DRAW[part.type]?.(part) ?? html("div");
  element.classList.add("part");
  return element;
}

export function runTimers(root, signal) {
  const interval = setInterval(() => {
    for (const clock of root.querySelectorAll("[data-rate]")) {
      const { millis, rate, since } = clock.dataset;
      showTime(clock, Number(millis) + rate * (performance.now() - since));
    }
    const now = performance.now();
    for (const counter of root.querySelectorAll("[data-counter]")) showCounter(counter, now);
    for (const meter of root.querySelectorAll("[data-meter]")) showMeter(meter, now);
  }, TIMER_INTERVAL);
  signal.addEventListener("abort", () => clearInterval(interval));
}

/** A time that `runTimers` keeps going. */
export function runningTime({ millis, rate = 0 }, kind) {
  const running = { "data-rate": rate, "data-millis": millis, "data-since": performance.now() };
  const element = html("b", { class: kind, role: "timer", ...(rate !== 0 && running) });
  showTime(element, millis);
  return element;
}

function showTime(element, millis) {
  let text = clockText(millis);
  if (element.matches(".clock")) {
    element.classList.toggle("urgent", millis < URGENT_MILLIS);
    element.classList.toggle("long", millis >= HOUR_MILLIS);
    if (millis < TENTHS_MILLIS) text += `.${Math.floor(Math.max(millis, 0) / 100) % 10}`;
  }
  if (element.textContent !== text) element.textContent = text;
}

function drawRow({ parts, rigid }) {
  const attributes = { class: ["row", rigid && "rigid"], vars: { across: parts.length } };
  return html("div", attributes, parts.map(drawPart));
}

function drawColumn({ parts }) {
  const lengths = parts.filter((part) => part.rigid).map((row) => row.parts.length);
  const vars = { "most-across": Math.max(1, ...lengths) };
  return html("div", { class: "column", vars }, parts.map(drawPart));
}

function drawText({ text, style, word_millis }) {
  if (word_millis) return drawSpeech({ text, style, word_millis });
  return html("p", { class: ["text", style, text.length > PROSE_LENGTH && "prose"] }, text);
}

function drawTimer(timer) {
  return html("p", { class: "timer" }, `${timer.label} `, runningTime(timer));
}

function drawTable({ header, rows, highlight }) {
  const headings = header.map((text) => html("th", { scope: "col" }, text));
  const body = rows.map((row, index) => {
    const cells = row.map((text) => html("td", {}, text));
    return html("tr", { class: index === highlight && "highlight" }, cells);
  });
  const head = header.some(Boolean) && html("thead", {}, html("tr", {}, headings));
  return html("table", {}, head, html("tbody", {}, body));
}

function drawPlate(plate) {
  const { id, name, role, active, out, piece, badge, clock, notes = [], cards = [] } = plate;
  const token = piece && { viewBox: "0 0 100 100", role: "img", "aria-label": pieceName(piece) };
  const backs = cards.filter((card) => !card.face).slice(0, MOST_MINIATURE_BACKS);
  const shown = [...backs, ...cards.filter((card) => card.face)];

  const heading = html(
    "div",
    { class: "who" },
    piece && svg("svg", token, drawPiece(piece)),
    html("bdi", {}, name),
    badge && html("span", { class: "badge" }, badge),
    role && html("small", {}, role),
    active && html("span", { class: "unseen" }, say("to-move")),
  );
  const named = { role: "group", "aria-label": name, "data-id": id };
  return html(
    "div",
    { class: ["plate", active && "active", out && "out"], ...named },
    heading,
    clock && runningTime(clock, "clock"),
    notes.length > 0 && html("p", {}, notes.map(drawNote)),
    shown.length > 0 && html("div", { class: "miniatures" }, shown.map(miniature)),
  );
}

/** A narrow plate breaks its line between notes rather than within one. */
function drawNote(note, index) {
  return [index > 0 && " · ", html("span", {}, note)];
}
