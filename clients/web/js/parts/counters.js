// An amount that runs on, shown short.

import { html } from "../dom.js";
import { say } from "../texts.js";

/** The role of a timer is not announced as it changes, though it can be read at any time. */
export function drawCounter({ label, value, per_second = 0, suffixes = [], note }) {
  const run = JSON.stringify({ value, per_second, suffixes, since: performance.now() });
  const amount = html("b", { role: "timer", "data-counter": run });
  showCounter(amount, 0);
  const parts = [html("span", {}, label), amount, note && html("small", {}, note)];
  return html("p", { class: "counter" }, parts);
}

export function showCounter(element, now) {
  const { value, per_second, suffixes, since } = JSON.parse(element.dataset.counter);
  const reached = value + (per_second * Math.max(now - since, 0)) / 1000;
  const text = shortNumber(Math.max(reached, Math.min(value, 0)), suffixes, say("decimal-mark"));
  if (element.textContent !== text) element.textContent = text;
}

/** By the same rules as short_number in domain/scene/notation.py. */
export function shortNumber(amount, suffixes, mark) {
  const digits = BigInt(Math.trunc(Math.abs(amount))).toString();
  const sign = amount <= -1 ? "−" : "";
  const thousands = Math.min(Math.floor((digits.length - 1) / 3), suffixes.length);
  if (thousands === 0) return sign + digits;

  const whole = digits.length - 3 * thousands;
  const fraction = digits.slice(whole, 3);
  return sign + digits.slice(0, whole) + (fraction && mark + fraction) + suffixes[thousands - 1];
}
