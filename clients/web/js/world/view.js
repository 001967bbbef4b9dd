// The picture of a world: a camera over a canvas, which puts all that is painted in its order.

import { html } from "../dom.js";
import { oval } from "./paint/brush.js";
import { Cues } from "./paint/cues.js";
import {
  isCalling,
  paintBearing,
  paintFigure,
  paintSigns,
  paintUnderfoot,
} from "./paint/figures.js";
import { Floor, stands } from "./paint/floor.js";
import { Lens } from "./paint/lens.js";
import { paintMotes } from "./paint/motes.js";
import { paintRipple, paintScenery } from "./paint/scenery.js";
import { Stamps } from "./paint/stamps.js";
import { Veils } from "./paint/veils.js";

// A tile's width at the usual zoom, as a share of the picture's mean side.
const TILE_SHARES = { isometric: 1 / 9.5, flat: 1 / 17 };
const SMALLEST_TILES = { isometric: 56, flat: 36 };
const ZOOM_STEP = 1.18;
const SHARPEST = 2;

const FOLLOW_MILLIS = 110;
const PAN_MILLIS = 400;
const FADE_MILLIS = 250;
const GOAL_MILLIS = 500;
const NAMING_DISTANCE = 1.7;

export class View {
  /** The pointer's place over the picture, as an event gives it. */
  pointer = null;

  /** How much of the picture's foot is covered, as a share of its height. */
  covered = 0;
  isAiming = false;
  figures = [];

  #context = html("canvas").getContext("2d", { alpha: false });
  #size = { width: 0, height: 0 };
  #eye = null;
  #corner = { x: 0, y: 0 };
  #area = null;
  #leaving = [];
  #goal = null;
  #drawnAt = 0;

  constructor(model, settings) {
    Object.assign(this, { model, settings });
    this.cues = new Cues(settings);
    this.veils = new Veils(settings);
    this.element = html("div", { class: "picture" }, this.#context.canvas, this.veils.element);

    const on = (kind, receive) => model.addEventListener(kind, ({ detail }) => receive(detail));
    on("ground", () => this.#layFloor());
    on("tile", (tile) => this.floor?.forgetAround(tile));
    on("cue", (cue) => this.cues.add(this.#pinned(cue), performance.now()));
    on("gone", ({ id }) => this.#seeOff(id));

    new ResizeObserver(([{ contentRect }]) => {
      this.#size = contentRect;
    }).observe(this.element);
  }

  /** Shows where the player has sent the hero. */
  markGoal(tile) {
    this.#goal = { ...tile, at: performance.now() };
  }

  tileUnder(pointer) {
    const point = this.#pixelOf(pointer);
    const { x, y } = this.lens.unproject(point.x, point.y);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  /** The nearest figure that can be approached, of those at a pointer. */
  targetUnder(pointer) {
    const { x, y } = this.#pixelOf(pointer);
    const slack = this.lens.unit / 8;

    function miss({ point, stamp }) {
      const across = Math.abs(x - point.x) / (stamp.image.width / 2 + slack);
      return Math.hypot(across, (y - point.y - stamp.top / 2) / (slack - stamp.top / 2));
    }
    const hits = this.figures.filter((each) => each.look.target && !each.isHero && miss(each) < 1);
    return hits.sort((a, b) => miss(a) - miss(b))[0];
  }

  /** `hero` is what is known better of the hero than the model knows. */
  draw(now, hero = {}) {
    if (!this.model.camera || this.#size.width === 0) return;

    const elapsed = Math.max(now - this.#drawnAt, 0);
    this.#drawnAt = now;
    this.#fitCanvas();
    this.figures = this.#figuresAt(now, hero);
    this.#moveEye(now, elapsed);

    const { width, height } = this.#context.canvas;
    const { x, y } = this.#corner;
    this.#context.fillStyle = "#0b0c10";
    this.#context.fillRect(0, 0, width, height);

    this.#context.translate(-x, -y);
    this.#paint(now, { left: x, top: y, right: x + width, bottom: y + height });
    this.#context.resetTransform();

    paintMotes(this.#context, this.#corner, now, this.settings.particles, this.sharpness);
    const drift = { x: x / width, y: y / height };
    this.veils.draw(this.#context, this.model.camera.veils, { now, elapsed, drift });
  }

  #fitCanvas() {
    const { canvas } = this.#context;
    const { projection } = this.model.atlas;
    const sharpness = Math.min(devicePixelRatio, SHARPEST);
    const width = Math.round(this.#size.width * sharpness);
    const height = Math.round(this.#size.height * sharpness);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });

    const fitting = Math.sqrt(width * height) * TILE_SHARES[projection];
    const usual = Math.max(fitting, SMALLEST_TILES[projection] * sharpness);
    const unit = 4 * Math.round((usual * ZOOM_STEP ** this.settings.zoom) / 4);

    this.sharpness = sharpness;
    if (unit === this.lens?.unit) return;
    this.lens = new Lens(projection, unit);
    this.stamps = new Stamps(this.lens);
    this.#layFloor();
  }

  #layFloor() {
    if (this.lens) this.floor = new Floor(this.model, this.lens, this.stamps);
  }

  #figuresAt(now, predicted) {
    const { model, lens, stamps } = this;
    const pointedAt = this.pointer && !this.isAiming && this.targetUnder(this.pointer);

    const figures = [...model.sprites.values()].map((sprite) => {
      const isHero = sprite === model.hero;
      const place = { ...sprite.trail.at(model.moment(now)), ...(isHero && predicted) };
      const look = model.atlas.sprites[sprite.key];
      const isPointedAt = sprite.id === pointedAt?.id;
      return {
        ...sprite,
        ...place,
        ...{ look, isHero, isPointedAt, isNamed: isPointedAt },
        stamp: stamps.ofSprite(sprite.key, look),
        point: lens.feetAt(place.x, place.y),
        flash: this.cues.flashOn(sprite.id, now),
      };
    });

    const neighbour = !pointedAt && nearestTarget(figures);
    if (neighbour) neighbour.isNamed = true;
    return figures;
  }

  #moveEye(now, elapsed) {
    const { lens } = this;
    const { area, focus } = this.model.camera;
    const aim = focus ??
      this.figures.find((figure) => figure.isHero) ??
      this.#eye ?? { x: 0, y: 0 };

    if (area !== this.#area) {
      if (this.#area !== null) this.veils.cut(now);
      this.#area = area;
      this.#eye = { x: aim.x, y: aim.y, covered: this.covered };
      this.#leaving = [];
    }

    const eye = this.#eye;
    const share = (millis) => 1 - Math.exp(-elapsed / millis);
    const isFar = focus || Math.hypot(aim.x - eye.x, aim.y - eye.y) > 2;
    eye.x += (aim.x - eye.x) * share(isFar ? PAN_MILLIS : FOLLOW_MILLIS);
    eye.y += (aim.y - eye.y) * share(isFar ? PAN_MILLIS : FOLLOW_MILLIS);
    eye.covered += (this.covered - eye.covered) * share(PAN_MILLIS);

    const { width, height } = this.#context.canvas;
    const [middle, shake] = [lens.project(eye.x, eye.y), this.cues.shake(now)];
    this.#corner = {
      x: Math.round(middle.x + shake.x * lens.unit - width / 2),
      y: Math.round(middle.y + (shake.y - 0.2) * lens.unit - (height * (1 - eye.covered)) / 2),
    };
  }

  #paint(now, sight) {
    const { lens, stamps } = this;
    const context = this.#context;
    const heroPoint = this.figures.find((figure) => figure.isHero)?.point;
    const frame = { lens, stamps, now, heroPoint, letters: 14 * this.sharpness };

    // A tall thing can be seen while its feet are below the picture.
    const { left, top, right, bottom } = sight;
    const margins = [left - lens.unit, top - lens.unit, right + lens.unit, bottom + 3 * lens.unit];
    const isInSight = ({ point: { x, y } }) =>
      x > margins[0] && y > margins[1] && x < margins[2] && y < margins[3];

    const tiles = this.#livelyTiles(margins);
    const figures = [...this.figures, ...this.#fading(now)].filter(isInSight);

    this.floor.draw(context, sight);
    for (const tile of tiles) if (tile.look.motion === "ripple") paintRipple(context, frame, tile);
    this.#paintPointing(now);
    for (const figure of figures) paintUnderfoot(context, frame, figure);

    const depthOf = (thing) => thing.point.y + (thing.stamp ? 0 : lens.footing);
    const standing = [...tiles.filter((tile) => stands(tile.look)), ...figures];
    for (const thing of standing.sort((a, b) => depthOf(a) - depthOf(b))) {
      (thing.stamp ? paintFigure : paintScenery)(context, frame, thing);
    }

    for (const figure of this.figures.filter(isInSight)) paintSigns(context, frame, figure);
    for (const figure of this.figures.filter(isCalling))
      paintBearing(context, frame, figure, sight);
    this.cues.paint(context, frame, this.figures);
  }

  /** The tiles that the floor does not hold all of. */
  #livelyTiles(margins) {
    const tiles = [];
    for (const [x, y] of this.lens.tilesIn(...margins)) {
      const look = this.model.lookAt(x, y);
      if (!look || !(look.motion || stands(look))) continue;

      const point = this.lens.project(x + 0.5, y + 0.5);
      tiles.push({ key: this.model.tileAt(x, y), look, x, y, point });
    }
    return tiles;
  }

  #paintPointing(now) {
    const context = this.#context;
    const isOnFigure = this.figures.some((figure) => figure.isPointedAt);
    const tile = this.pointer && !isOnFigure && this.tileUnder(this.pointer);
    const age = this.#goal ? Math.max(now - this.#goal.at, 0) / GOAL_MILLIS : 1;

    this.lens.onGround(context, () => {
      context.lineWidth = this.isAiming ? 0.08 : 0.04;
      context.strokeStyle = this.isAiming ? "#ff7a5c" : "#ffffff40";
      if (tile) context.strokeRect(tile.x + 0.06, tile.y + 0.06, 0.88, 0.88);
      if (age >= 1) return;

      Object.assign(context, { strokeStyle: "#ffd35c", lineWidth: 0.07, globalAlpha: 1 - age });
      oval(context, this.#goal.x + 0.5, this.#goal.y + 0.5, 0.5 - 0.35 * age);
      context.stroke();
    });
  }

  #seeOff(id) {
    const figure = this.figures.find((each) => each.id === id);
    if (figure) this.#leaving.push({ ...figure, isPointedAt: false, leftAt: performance.now() });
  }

  #fading(now) {
    this.#leaving = this.#leaving.filter(({ leftAt }) => now - leftAt < FADE_MILLIS);
    return this.#leaving.map((figure) => {
      return { ...figure, fade: Math.min(1 - (now - figure.leftAt) / FADE_MILLIS, 1) };
    });
  }

  /** The hero is drawn ahead of where the server has them, and their blow must be too. */
  #pinned(cue) {
    const { hero } = this.model;
    const { x, y } = hero?.trail.newest ?? {};
    const isHeros = cue.shape === "cone" && Math.hypot(cue.x - x, cue.y - y) < 0.35;
    return isHeros ? { ...cue, on: hero.id } : cue;
  }

  #pixelOf({ clientX, clientY }) {
    const { left, top } = this.element.getBoundingClientRect();
    return {
      x: (clientX - left) * this.sharpness + this.#corner.x,
      y: (clientY - top) * this.sharpness + this.#corner.y,
    };
  }
}

function nearestTarget(figures) {
  const hero = figures.find((figure) => figure.isHero);
  const distance = ({ x, y }) => Math.hypot(x - hero.x, y - hero.y);
  const isCalm = ({ pose, health, isMoving }) => !pose && !health && !isMoving;
  const isNear = (figure) =>
    figure.look.target && isCalm(figure) && distance(figure) < NAMING_DISTANCE;

  const near = figures.filter((figure) => hero && figure !== hero && isNear(figure));
  return near.sort((a, b) => distance(a) - distance(b))[0];
}
