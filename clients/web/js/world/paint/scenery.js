// Tiles that stand up or move: blocks, trees, water and lights.

import { puff, scatter } from "./brush.js";
import { press } from "./stamps.js";

const BRIGHTNESSES = [0.94, 0.98, 1, 1.05];
const SEE_THROUGH = 0.4;

/** `tile` has its `key`, `look`, `x`, `y`, and the `point` of its middle. */
export function paintScenery(context, { lens, stamps, now, heroPoint }, tile) {
  const { key, look, x, y, point } = tile;
  const chance = scatter(x, y);
  const rise = stamps.riseOf(look);
  const lift = look.motion === "float" ? bobbing(lens, now, chance) : 0;

  const brightness = BRIGHTNESSES[Math.floor(chance * BRIGHTNESSES.length)];
  const block = rise > 0 && stamps.ofBlock(key, look, brightness);
  const art = (look.art || (!block && look.solid)) && stamps.ofTile(key, look);
  const feetY = point.y + lens.footing - rise - lift;

  const hides = (stamp, atY) => stamp && covers(stamp, point.x, atY, heroPoint, lens.unit);
  const isInFront = heroPoint && point.y + lens.footing > heroPoint.y;
  const isInTheWay = isInFront && (hides(block, point.y) || hides(art, feetY));

  context.globalAlpha = isInTheWay ? SEE_THROUGH : 1;
  if (block) press(context, block, point.x, point.y);
  if (art) press(context, art, point.x, feetY);
  context.globalAlpha = 1;

  if (look.motion === "glow") paintGlow(context, lens, look, point.x, feetY, now, chance);
}

export function paintRipple(context, { lens, now }, { look, x, y, point }) {
  const time = now / 2600 + scatter(x, y);
  const [round, age] = [Math.floor(time), time % 1];
  const spot = lens.project(scatter(x, y, round) - 0.5, scatter(y, x, round) - 0.5);
  const width = lens.unit * (0.04 + 0.13 * age);

  context.globalAlpha = 0.55 * Math.sin(Math.PI * age);
  Object.assign(context, { strokeStyle: look.colour, lineWidth: lens.unit / 55 });
  context.beginPath();
  context.ellipse(point.x + spot.x / 2, point.y + spot.y / 2, width, width / 2.4, 0, 0.2, 2.9);
  context.stroke();
  context.globalAlpha = 1;
}

export function paintGlow(context, lens, { colour }, x, feetY, now, phase) {
  context.globalCompositeOperation = "lighter";
  context.globalAlpha = 0.26 + 0.09 * Math.sin(now / 520 + 9 * phase);
  puff(context, colour, x, feetY - lens.unit / 5, lens.unit * 0.75, lens.unit * 0.6);
  context.globalCompositeOperation = "source-over";
  context.globalAlpha = 1;
}

export function bobbing(lens, now, phase) {
  return lens.unit * (0.08 + 0.05 * Math.sin(now / 420 + 9 * phase));
}

/** Whether a stamp at a place lies over the chest of whoever stands at `feet`. */
function covers({ image, left, top }, x, y, feet, unit) {
  const [across, down] = [feet.x - x - left, feet.y - unit * 0.3 - y - top];
  return across > 0 && across < image.width && down > unit / 4 && down < image.height;
}
