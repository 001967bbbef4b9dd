// A field as it stands: the ground, the squares to pick, and the fighters.

import { html, svg } from "../dom.js";
import { dotted, say } from "../texts.js";
import { drawFigure } from "./figures.js";

export const UNIT = 100;

// Room for the heads and the numbers of the top row.
const SKY = 30;
const BAR = 60;

export function drawGround({ width, height, squares = [] }, ...layers) {
  const viewBox = `0 ${-SKY} ${width * UNIT} ${height * UNIT + SKY}`;
  const frame = { class: "turf", viewBox, role: "group", "aria-label": say("field") };
  const turf = svg("svg", frame, lawn(width, height), squares.map(drawSquare), layers);
  turf.style.setProperty("--aspect", (width * UNIT) / (height * UNIT + SKY));
  return [turf, html("p", { class: "caption", "aria-hidden": "true" })];
}

/** In a fight its health changes, and is left to its bar. */
export function drawFighter(fighter, { isFighting = false } = {}) {
  const { id, label, sign, x, y, health, most, detail, is_enemy, is_own, is_large } = fighter;
  const facts = dotted(!isFighting && `${health}/${most}`, detail);
  const attributes = {
    class: ["fighter", is_enemy && "enemy", is_own && "own", is_large && "large"],
    transform: placing(x, y),
    "data-id": id,
    "aria-label": facts ? `${label}: ${facts}` : label,
  };
  const token = svg(
    "g",
    { "data-at": id, "data-thing": id, "data-place": `${x},${y}` },
    svg("ellipse", { class: "base", cx: 50, cy: 83, rx: 30, ry: 9 }),
    svg("g", { class: "pose" }, drawFigure(fighter)),
    svg("rect", { class: "drained", x: 28, y: 88, width: BAR, height: 9, rx: 3 }),
    svg("rect", { class: "health", x: 28, y: 88, height: 9, rx: 3 }),
    svg("circle", { class: "tag", cx: 16, cy: 86, r: 12 }),
    svg("text", { class: "letter", x: 16, y: 87 }, sign),
  );
  const element = svg("g", attributes, plot(), token);
  showHealth(element, health / most);
  return element;
}

export function showHealth(element, share) {
  element.querySelector(".health").setAttribute("width", BAR * share);
}

export function placing(x, y) {
  return `translate(${x * UNIT} ${y * UNIT})`;
}

/** Tells of the fighter in focus under each field. */
export function labelFields(root, wanted) {
  for (const arena of root.querySelectorAll(".arena")) {
    const fighters = [...arena.querySelectorAll(".fighter")];
    const focus = fighters.find((fighter) => fighter.dataset.id === wanted);
    arena.querySelector(".caption").textContent = focus?.getAttribute("aria-label") ?? "";
  }
}

function drawSquare({ id, x, y }) {
  const name = say("field-square", { x: x + 1, y: y + 1 });
  const named = { "data-id": id, "aria-label": name };
  return svg("g", { class: "spot", transform: placing(x, y), ...named }, plot());
}

function plot() {
  return svg("rect", { class: "plot", x: 2, y: 2, width: UNIT - 4, height: UNIT - 4, rx: 10 });
}

function lawn(width, height) {
  const [patches, tufts] = [[], []];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [left, top] = [x * UNIT, y * UNIT];
      if ((x + y) % 2 === 0) patches.push(`M${left} ${top}h${UNIT}v${UNIT}h${-UNIT}z`);

      const scatter = (x * 37 + y * y * 53 + x * y * 11) % 60;
      if (scatter % 3 === 0) tufts.push(`M${left + 15 + scatter} ${top + 85 - scatter}`);
    }
  }
  const blades = tufts.map((start) => `${start}l-5-9m9 9v-13m4 13l5-9`);
  return [
    svg("path", { class: "patches", d: patches.join("") }),
    svg("path", { class: "tufts", d: blades.join("") }),
  ];
}
