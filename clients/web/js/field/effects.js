// What a fight's beats look like. All follows from a beat's age, so any moment can be drawn.

import { svg } from "../dom.js";
import { UNIT } from "./ground.js";

// A beat shows from so many milliseconds before its tick, and for so many after it.
export const LEAD = 220;
export const LINGER = 900;

const FLASH = 220;
const LUNGE = 160;
const FALL = 400;
const BURST = "M0-30 7-9 28-16 12 2 26 22 4 12-6 32-9 10-30 8-12-4-20-24-4-11z";
const ARROW = "M-30-2h42v-6l18 8-18 8v-6h-42l-8 6v-16z";
const SHIELD = "M0-46 38-36Q40 22 0 48-40 22-38-36z";

const EFFECTS = {
  hit: (beat, _, target) => impact(beat, target),
  shot: (beat, unit, target, { arms }) =>
    beat.age < 0 ? missile(beat, unit, target, arms) : impact(beat, target),
  heal: (beat, unit, target) => [
    beam(beat, unit, target),
    ring(beat, target, "healing"),
    rising(beat, target, `+${beat.amount}`, "healing"),
  ],
  guard: (beat, _, target) => [
    fading(beat, LINGER, "path", { class: "guarding", d: SHIELD, transform: over(target) }),
    rising(beat, target, `+${beat.amount}`, "guarding"),
  ],
  cast: (beat, unit, _, { names, width }) => {
    const inland = { x: Math.min(Math.max(unit.x, 1), width - 2), y: unit.y - 0.2 };
    return [ring(beat, unit, "casting"), rising(beat, inland, names[beat.amount], "casting")];
  },
  appear: (beat, unit) => ring(beat, unit, "casting"),
};

export function drawEffects({ fighters, fight, width }, units, beats, moment) {
  const stunned = units.filter((unit) => unit.health > 0 && unit.stunnedUntil > moment);
  const effects = beats.map((beat) => {
    const details = { arms: fighters[beat.who].arms, names: fight.names ?? [], width };
    return EFFECTS[beat.deed]?.(beat, units[beat.who], units[beat.whom], details);
  });
  return [effects, stunned.map((unit) => stars(unit, moment * fight.tick_millis))];
}

/** The transform of a figure that walks, strikes, or has lain for `fallen` milliseconds. */
export function poseOf(number, units, beats, fallen) {
  const unit = units[number];
  let [across, down] = [0, -10 * Math.sin(Math.PI * unit.stride)];
  let tilt = 80 * -Math.min(fallen / FALL, 1);

  const isOwnBlow = ({ deed, who, age }) => deed === "hit" && who === number && age < LUNGE;
  const blow = beats.find(isOwnBlow);
  if (blow) {
    const reach = Math.max(1 - Math.abs(blow.age) / LUNGE, 0);
    across += 28 * reach * Math.sign(units[blow.whom].x - unit.x);
    down += 28 * reach * Math.sign(units[blow.whom].y - unit.y);
    tilt += 18 * reach;
  }
  const turn = `scale(${unit.facing} 1) rotate(${tilt})`;
  return `translate(${50 + across} ${75 + down}) ${turn} translate(-50 -75)`;
}

export function isStruck(number, beats) {
  const isBlow = ({ deed, age }) => ["hit", "shot"].includes(deed) && age >= 0 && age < FLASH / 2;
  return beats.some((beat) => beat.whom === number && isBlow(beat));
}

function impact(beat, target) {
  const transform = `${over(target)} scale(${0.6 + beat.age / FLASH})`;
  return [
    fading(beat, FLASH, "path", { class: "burst", d: BURST, transform }),
    beat.amount > 0 && rising(beat, target, `−${beat.amount}`, "hurting"),
  ];
}

function missile({ age }, from, to, arms) {
  const left = -age / LEAD;
  const spot = { x: to.x + (from.x - to.x) * left, y: to.y + (from.y - to.y) * left };
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const transform = `${over(spot)} rotate(${angle})`;

  if (arms === "bow") return svg("path", { class: "arrow", d: ARROW, transform });
  return svg("ellipse", { class: "bolt", rx: 20, ry: 11, transform });
}

function beam(beat, from, to) {
  const line = `M0 0L${(to.x - from.x) * UNIT} ${(to.y - from.y) * UNIT}`;
  return fading(beat, 2 * FLASH, "path", { class: "beam", d: line, transform: over(from) });
}

function ring(beat, unit, kind) {
  const r = 25 + Math.max(beat.age, 0) / 9;
  return fading(beat, 2 * FLASH, "circle", { class: ["ring", kind], r, transform: over(unit) });
}

/** Numbers from different fighters drift apart, so that they can all be read. */
function rising(beat, unit, text, kind) {
  const drift = kind === "casting" ? 0 : ((beat.who % 3) - 1) * (14 + beat.age / 40);
  const spot = { x: drift, y: -22 - beat.age / 22, transform: over(unit) };
  return fading(beat, LINGER, "text", { class: kind, ...spot }, text);
}

function stars(unit, millis) {
  return [0, 1, 2].map((index) => {
    const angle = millis / 160 + (index * 2 * Math.PI) / 3;
    const orbit = `translate(${22 * Math.cos(angle)} ${-36 + 7 * Math.sin(angle)})`;
    const transform = `${over(unit)} ${orbit} scale(0.3)`;
    return svg("path", { class: "burst", d: BURST, transform });
  });
}

function fading({ age }, span, tag, attributes, text) {
  if (age < 0 || age >= span) return null;
  return svg(tag, { ...attributes, opacity: 1 - (age / span) ** 3 }, text);
}

function over({ x, y }) {
  return `translate(${(x + 0.5) * UNIT} ${(y + 0.5) * UNIT})`;
}
