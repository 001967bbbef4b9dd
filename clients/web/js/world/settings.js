// How strong a world's effects are, and how near its camera is. The browser remembers both.

import { inform } from "../dialogs.js";
import { html } from "../dom.js";
import { recall, remember } from "../storage.js";
import { say } from "../texts.js";

const LEVELS = ["volume", "shake", "flashes", "particles", "warping"];
const MOST_ZOOM = 3;

const motion = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 1;

/** Each level runs from 0 to 1. `zoom` counts steps from the usual one. */
export const settings = {
  volume: 0.6,
  shake: motion,
  flashes: motion,
  particles: 1,
  warping: motion,
  zoom: 0,
  ...JSON.parse(recall("world-settings") ?? "{}"),
};

export function zoomBy(steps) {
  change("zoom", Math.min(Math.max(settings.zoom + steps, -MOST_ZOOM), MOST_ZOOM));
}

/** `tried` is told the name of a level once it has been set. */
export function showSettings(tried) {
  const sliders = LEVELS.map((name) => {
    const figure = html("output", {}, percent(settings[name]));
    function oninput({ target }) {
      change(name, target.valueAsNumber);
      figure.textContent = percent(settings[name]);
    }
    const range = { type: "range", min: 0, max: 1, step: 0.1, value: settings[name] };
    const slider = html("input", { ...range, oninput, onchange: () => tried(name) });
    return html(
      "label",
      { class: "level" },
      html("span", {}, say(`world-${name}`)),
      slider,
      figure,
    );
  });
  return inform(say("world-settings"), sliders);
}

function change(name, value) {
  settings[name] = value;
  remember("world-settings", JSON.stringify(settings));
}

function percent(level) {
  return level > 0 ? `${Math.round(level * 100)}%` : say("off");
}
