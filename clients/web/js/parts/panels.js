// Speech that appears word by word, meters, and menus.

import { html } from "../dom.js";

// The shares of a warning meter from which it turns amber, and red.
const UNEASY = 0.35;
const ALARMING = 0.6;

const SHORT_LABEL = 32;
const SHORT_LIST = 5;

let lastSpoken = "";

/** Every word is there from the start, for screen readers and so that the lines keep their place. */
export function drawSpeech({ text, style, word_millis }) {
  const isNew = text !== lastSpoken;
  lastSpoken = text;

  const words = text.split(" ").map((word, index) => {
    return html("span", { vars: { delay: `${index * word_millis}ms` } }, `${word} `);
  });
  const kind = ["text", style, isNew && "speaking"];
  return html("p", { class: kind, role: "status", "data-key": text }, words);
}

/** Any key or press shows the rest. While that is all there is to do, the key does nothing else. */
export function hurrySpeech(root, signal) {
  function finish(event) {
    const speaking = root.querySelector(".speaking");
    const isUnderWay = speaking?.getAnimations({ subtree: true }).some(isRunning);
    speaking?.classList.remove("speaking");

    if (isUnderWay && event.type === "keydown" && !root.querySelector(".target, .repeats")) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }
  document.addEventListener("keydown", finish, { signal, capture: true });
  root.addEventListener("pointerdown", finish);
}

export function drawMeter(meter) {
  const attributes = { role: "meter", "aria-label": meter.label, "aria-valuemax": meter.most };
  const element = html(
    "div",
    { class: "meter", ...attributes },
    html("span", {}, meter.label),
    html("b"),
    html("div", { class: "bar" }, html("i")),
  );

  showLevel(element, meter, 0);
  if (meter.millis) element.dataset.meter = JSON.stringify({ ...meter, since: performance.now() });
  return element;
}

export function showMeter(element, now) {
  const meter = JSON.parse(element.dataset.meter);
  showLevel(element, meter, now - meter.since);
}

function showLevel(element, { value, goal = 0, millis = 0, most, is_warning, figure }, elapsed) {
  const progress = millis > 0 ? Math.min(elapsed / millis, 1) : 0;
  const level = value + (goal - value) * progress;

  let number = is_warning ? level.toFixed(0) : `${level.toFixed(0)}/${most}`;
  const isCreeping = progress < 1 && Math.abs(goal - value) < millis / 1000;
  if (isCreeping) number = `${goal > level ? "▲" : "▼"} ${level.toFixed(2)}`;

  element.querySelector("b").textContent = figure ?? number;
  element.querySelector("i").style.setProperty("--share", level / most);
  element.setAttribute("aria-valuenow", level.toFixed(0));
  if (is_warning) element.dataset.mood = mood(level / most);
}

export function drawMenu({ items }) {
  return html("div", { class: ["options", layoutOf(items)] }, items.map(drawItem));
}

/** Items with bars are small tiles, many or priced ones wider tiles, and the rest a list. */
function layoutOf(items) {
  if (items.some((item) => item.progress !== undefined)) return "gauged";
  if (items.some((item) => item.label.length > SHORT_LABEL && !item.figure)) return "plain wordy";
  return items.length > SHORT_LIST || items.some((item) => item.figure) ? "dense" : "plain";
}

function drawItem({ id, label, note, progress, figure, badge, detail }) {
  const spoken = [note, figure, detail, badge].filter(Boolean).join(", ");
  const price = figure && html("b", {}, figure);
  const tag = badge && html("span", { class: "badge" }, badge);
  const bar = html("div", { class: "bar" }, html("i", { vars: { share: progress } }));

  return html(
    "div",
    {
      class: ["option", progress >= 1 && "full"],
      "data-id": id,
      "aria-label": `${label}: ${spoken}`,
    },
    html("p", {}, html("strong", {}, label), tag, !note && price),
    note && html("p", {}, html("span", {}, note), price),
    progress !== undefined && bar,
    detail && html("small", {}, detail),
  );
}

function mood(share) {
  if (share >= ALARMING) return "alarming";
  return share >= UNEASY ? "uneasy" : "calm";
}

function isRunning(animation) {
  return animation.playState === "running";
}
