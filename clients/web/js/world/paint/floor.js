// The ground and what lies flat on it, painted in square patches as they come into sight.

import { blot, puff, scatter, shade, sheet } from "./brush.js";
import { press } from "./stamps.js";

const PATCH = 256;
const SPARE_PATCHES = 60;
const SPECKS = 4;
const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** Whether a tile is drawn among the sprites, since it can hide one or since it moves. */
export function stands({ height, solid, art, motion = "still" }) {
  if (motion === "ripple") return Boolean(art && solid);
  return Boolean(height || solid || motion !== "still");
}

export class Floor {
  #patches = new Map();

  constructor(model, lens, stamps) {
    Object.assign(this, { model, lens, stamps });

    // How far beyond its middle a tile can leave a mark.
    this.reach = lens.unit * 1.3;
  }

  draw(context, sight) {
    for (const { x, y } of patchesIn(sight, 0)) context.drawImage(this.#patch(x, y), x, y);

    // One patch a frame is made ahead of its time, so that no frame has a whole row to make.
    const around = new Map(patchesIn(sight, PATCH / 2).map((each) => [keyOf(each), each]));
    const coming = [...around.values()].find((each) => !this.#patches.has(keyOf(each)));
    if (coming) this.#patch(coming.x, coming.y);

    for (const key of this.#patches.keys()) {
      if (this.#patches.size <= around.size + SPARE_PATCHES) break;
      if (!around.has(key)) this.#patches.delete(key);
    }
  }

  forgetAround(tile) {
    const middle = this.lens.project(tile.x + 0.5, tile.y + 0.5);
    const isNear = (start, at) => at > start - this.reach && at < start + PATCH + this.reach;

    for (const [key, { x, y }] of this.#patches) {
      if (isNear(x, middle.x) && isNear(y, middle.y)) this.#patches.delete(key);
    }
  }

  #patch(x, y) {
    const key = keyOf({ x, y });
    if (!this.#patches.has(key)) this.#patches.set(key, { x, y, image: this.#paint(x, y) });
    return this.#patches.get(key).image;
  }

  #paint(left, top) {
    const { lens, model, reach } = this;
    const near = lens.tilesIn(left - reach, top - reach, left + PATCH + reach, top + PATCH + reach);
    const cells = [...near].map(([x, y]) => ({ x, y, look: model.lookAt(x, y) }));
    const tiles = cells.filter((cell) => cell.look);

    const context = sheet(PATCH, PATCH);
    context.translate(-left, -top);
    lens.onGround(context, () => {
      for (const tile of tiles) paintSoil(context, tile);
      for (const tile of tiles) this.#paintVerges(context, tile);

      // Shades and specks stop at the edge of the world.
      context.globalCompositeOperation = "source-atop";
      for (const tile of tiles) paintGrain(context, tile);
      for (const tile of tiles) paintShadow(context, tile);
    });

    for (const { x, y, look } of tiles.filter((tile) => tile.look.art && !stands(tile.look))) {
      const feet = lens.feetAt(x + 0.5, y + 0.5);
      press(context, this.stamps.ofTile(model.tileAt(x, y), look), feet.x, feet.y);
    }
    return context.canvas;
  }

  /** One ground spills a little over the next, so that no border is a ruled line. */
  #paintVerges(context, { x, y, look }) {
    if (look.height) return;

    for (const [side, [across, down]] of SIDES.entries()) {
      const other = this.model.lookAt(x + across, y + down);
      if (!other || other.height || rankOf(other) >= rankOf(look)) continue;

      for (let step = -1; step <= 1; step++) {
        const chance = scatter(x, y, 10 + 4 * step + side);
        const middleX = x + 0.5 + 0.4 * across + 0.33 * step * down;
        const middleY = y + 0.5 + 0.4 * down + 0.33 * step * across;
        blot(context, groundOf(look), middleX, middleY, 0.18 + 0.1 * chance);
      }
    }
  }
}

function keyOf({ x, y }) {
  return `${x} ${y}`;
}

function patchesIn({ left, top, right, bottom }, margin) {
  const first = (edge) => Math.floor((edge - margin) / PATCH) * PATCH;
  const patches = [];
  for (let y = first(top); y < bottom + margin; y += PATCH) {
    for (let x = first(left); x < right + margin; x += PATCH) patches.push({ x, y });
  }
  return patches;
}

export function groundOf(look) {
  return look.ground ?? "#22242a";
}

/** Land spills over water, and else the order is arbitrary but fixed. */
function rankOf(look) {
  return `${look.motion === "ripple" ? 0 : 1}${groundOf(look)}`;
}

function paintSoil(context, { x, y, look }) {
  context.fillStyle = groundOf(look);
  context.fillRect(x - 0.02, y - 0.02, 1.04, 1.04);
}

function paintGrain(context, { x, y, look }) {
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

function paintShadow(context, { x, y, look }) {
  if (!look.height && !(look.solid && look.art)) return;

  context.globalAlpha = look.height ? 0.6 : 0.45;
  puff(context, "#000000", x + 0.6, y + 0.65, look.height ? 1.05 : 0.6);
}
