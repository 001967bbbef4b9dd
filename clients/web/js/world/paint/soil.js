// The layers of a tile's ground. The context is set to tiles, and each layer goes over all of them.

import { blot, polygon, puff, scatter, shade } from "./brush.js";

const SPECKS = 4;
const CUT = 0.53;
const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const CORNERS = [-1, 1].flatMap((across) => [-1, 1].map((down) => [across, down]));

export function groundOf(look) {
  return look.ground ?? "#22242a";
}

/** Land spills over water, and else the order is arbitrary but fixed. */
function rankOf(look) {
  return `${look.motion === "ripple" ? 0 : 1}${groundOf(look)}`;
}

export function paintSoil(context, { x, y, look }) {
  context.fillStyle = groundOf(look);
  context.fillRect(x - 0.02, y - 0.02, 1.04, 1.04);
}

/** A corner that juts into another ground is cut off, so that a slanting border is no staircase. */
export function paintCorners(context, model, tile) {
  for (const [across, down] of CORNERS) {
    const other = groundRound(model, tile, across, down);
    if (!other) continue;

    const [x, y] = [tile.x + 0.5 + 0.53 * across, tile.y + 0.5 + 0.53 * down];
    const ends = [
      { x: x - CUT * across, y },
      { x, y: y - CUT * down },
    ];
    polygon(context, groundOf(other), [{ x, y }, ...ends]);
  }
}

/** One ground spills a little over the next, so that no border is a ruled line. */
export function paintVerges(context, model, tile) {
  const { x, y, look } = tile;
  const yields = (other) => other && !other.height && rankOf(other) < rankOf(look);
  if (look.height) return;

  for (const [side, [across, down]] of SIDES.entries()) {
    if (!yields(model.lookAt(x + across, y + down))) continue;

    for (const step of [-1, 0, 1]) {
      const [towardsX, towardsY] = across ? [across, step] : [step, down];
      const isCut = step !== 0 && groundRound(model, tile, towardsX, towardsY);
      const [outwards, along] = isCut ? [0.24, 0.2] : [0.38, 0.33];

      const middleX = x + 0.5 + towardsX * (across ? outwards : along);
      const middleY = y + 0.5 + towardsY * (down ? outwards : along);
      blot(context, groundOf(look), middleX, middleY, 0.18 + 0.1 * scatter(x, y, 4 * step + side));
    }
  }
}

/** The other ground that lies on both sides of a tile's corner and across it, if there is one. */
function groundRound(model, { x, y, look }, across, down) {
  const sides = [model.lookAt(x + across, y), model.lookAt(x, y + down)];
  const beyond = model.lookAt(x + across, y + down);
  const isAlike = (each) => each && !each.height && groundOf(each) === groundOf(beyond);
  return beyond && !isAlike(look) && !look.height && sides.every(isAlike) && beyond;
}

export function paintGrain(context, { x, y, look }) {
  const chance = (number) => scatter(x, y, number);
  context.globalAlpha = 0.13 * chance(0);
  puff(context, chance(1) < 0.45 ? look.colour : "#000000", x + chance(2), y + chance(3), 0.75);
  if (look.motion === "ripple") return;

  context.globalAlpha = 0.35;
  for (let speck = 0; speck < SPECKS; speck++) {
    const colour = speck === 0 ? look.colour : shade(groundOf(look), 0.55 + 0.3 * speck);
    const size = 0.015 + 0.03 * chance(40 + speck);
    blot(context, colour, x + chance(20 + speck), y + chance(30 + speck), size);
  }
}

export function paintShadow(context, { x, y, look }) {
  if (!look.height && !(look.solid && look.art)) return;

  context.globalAlpha = look.height ? 0.6 : 0.45;
  puff(context, "#000000", x + 0.6, y + 0.65, look.height ? 1.05 : 0.6);
}
