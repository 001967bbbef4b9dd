// A world as the server has told it so far. Here, positions and distances are in tiles.

import { TICK_MILLIS, Trail } from "./trail.js";

export const TILE = 1000;

// Sprites are drawn this far in the past, so that their next place is known by then.
export const DELAY = 75;

const STALL_MILLIS = 400;
const DRIFT = 0.03;

/** It fires `ground` for a new one, `tile` for one changed tile, `cue`, and `gone` for a sprite. */
export class Model extends EventTarget {
  atlas = null;
  camera = null;
  ground = { left: 0, top: 0, rows: [] };
  sprites = new Map();

  // How far this browser's clock is ahead of the world's, by the quickest frames.
  #lead = null;
  #lastCue = 0;

  get hero() {
    return this.sprites.get(this.camera?.hero);
  }

  /** The world's time that is to be drawn now. */
  moment(now) {
    return now - this.#lead - DELAY;
  }

  tileAt(x, y) {
    const { left, top, rows } = this.ground;
    return rows[y - top]?.[x - left];
  }

  lookAt(x, y) {
    return this.atlas.tiles[this.tileAt(x, y)];
  }

  /** Takes in a `tick` frame. */
  receive(frame, now) {
    const { atlas, camera, ground, tiles = [], sprites = [], moved = [], gone = [] } = frame;
    const at = frame.tick * TICK_MILLIS;
    this.#keepTime(now - at);

    if (atlas) this.atlas = atlas;
    if (camera) this.#setCamera(camera);
    if (ground) {
      this.sprites.clear();
      this.#setGround(ground, 0, 0);
    }

    for (const [x, y, tile] of tiles) {
      this.ground.rows[y][x] = tile;
      this.#announce("tile", { x, y });
    }
    for (const sprite of sprites) this.#setSprite(sprite, at);
    for (let index = 0; index < moved.length; index += 3) {
      const [id, x, y] = moved.slice(index, index + 3);
      this.sprites.get(id).trail.add(x / TILE, y / TILE, at);
    }
    for (const id of gone) this.#remove(id);
    for (const cue of frame.cues ?? []) this.#cue(cue);
  }

  /** Takes in a viewport, and glides to it from the one before. */
  showStill({ picture, atlas }, now) {
    const { camera, ground, sprites, cues = [], left = 0, top = 0 } = picture;
    const known = this.ground;
    const isSame = ground.join() === known.rows.map((row) => row.join("")).join();

    this.#lead = 0;
    this.atlas = atlas;
    if (camera.area !== this.camera?.area) this.sprites.clear();
    this.#setCamera(camera);
    if (!isSame || left !== known.left || top !== known.top) this.#setGround(ground, left, top);

    const present = new Set(sprites.map(([id]) => id));
    for (const id of this.sprites.keys()) if (!present.has(id)) this.sprites.delete(id);
    for (const sprite of sprites) this.#setSprite(sprite, now);

    for (const cue of cues) if (cue[0] > this.#lastCue) this.#cue(cue);
    this.#lastCue = cues.at(-1)?.[0] ?? 0;
  }

  #keepTime(lead) {
    const lateness = lead - this.#lead;
    const isSteady = this.#lead !== null && lateness >= 0 && lateness < STALL_MILLIS;
    this.#lead = isSteady ? this.#lead + lateness * DRIFT : lead;
  }

  #setCamera({ area, hero, pace, radius, focus, veils = {} }) {
    const spot = focus && { x: focus[0] / TILE, y: focus[1] / TILE };
    this.camera = { area, hero, pace: pace / TILE, radius: radius / TILE, focus: spot, veils };
  }

  #setGround(rows, left, top) {
    this.ground = { left, top, rows: rows.map((row) => [...row]) };
    this.#announce("ground");
  }

  #setSprite([id, look, x, y, facing = 90, pose = "", health = 0, mark = ""], at) {
    const trail = this.sprites.get(id)?.trail ?? new Trail();
    trail.add(x / TILE, y / TILE, at);
    this.sprites.set(id, { id, key: look, trail, facing, pose, health, mark });
  }

  #remove(id) {
    this.#announce("gone", this.sprites.get(id));
    this.sprites.delete(id);
  }

  #cue([number, , effect, x, y, size = 0, facing = 0, on = 0, text = ""]) {
    const place = { x: x / TILE, y: y / TILE, size: size / TILE };
    this.#announce("cue", { ...this.atlas.effects[effect], ...place, number, facing, on, text });
  }

  #announce(kind, detail) {
    this.dispatchEvent(new CustomEvent(kind, { detail }));
  }
}
