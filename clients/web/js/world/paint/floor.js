// The ground and what lies flat on it, painted in square patches as they come into sight.

import { sheet } from "./brush.js";
import { paintCorners, paintGrain, paintShadow, paintSoil, paintVerges } from "./soil.js";
import { press } from "./stamps.js";

const PATCH = 256;
const SPARE_PATCHES = 60;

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
      for (const tile of tiles) paintCorners(context, model, tile);
      for (const tile of tiles) paintVerges(context, model, tile);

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
