// The whole area in small, turned as the picture is, with the hero and what can be approached.

import { button, html } from "../dom.js";
import { say } from "../texts.js";
import { blot, INK, lettering, shade, sheet } from "./paint/brush.js";
import { isCalling } from "./paint/figures.js";
import { Lens } from "./paint/lens.js";
import { groundOf } from "./paint/soil.js";

const REFRESH_MILLIS = 120;
const SMALL_WIDTH = 320;
const LARGE_WIDTH = 1100;
const MANY_DOTS = 40;

export class Minimap {
  #context = html("canvas").getContext("2d");
  #ground = null;
  #drawnAt = 0;

  element = button(this.#context.canvas, () => this.toggle(), {
    class: "minimap",
    "aria-label": say("world-map"),
    "aria-expanded": "false",
  });

  constructor(model) {
    this.model = model;
    model.addEventListener("ground", () => {
      this.#ground = null;
    });
    model.addEventListener("tile", ({ detail }) => this.#ground && this.#dot(detail.x, detail.y));
  }

  get isLarge() {
    return this.element.ariaExpanded === "true";
  }

  toggle() {
    this.element.ariaExpanded = !this.isLarge;
    this.#drawnAt = 0;
  }

  draw(now, figures) {
    if (now - this.#drawnAt < REFRESH_MILLIS) return;
    this.#drawnAt = now;
    if (!this.#ground) this.#survey();

    const context = this.#context;
    const lens = this.#frame();
    context.imageSmoothingEnabled = false;
    lens.onGround(context, () => context.drawImage(this.#ground.canvas, 0, 0));

    const shown = figures.filter((each) => each.isHero || each.look.target || isCalling(each));
    const dots = shown.map((figure) => ({ ...figure, point: lens.project(figure.x, figure.y) }));
    dots.sort((a, b) => rankOf(a) - rankOf(b));

    const size = this.isLarge ? 7 : 4;
    const crowding = dots.length > MANY_DOTS ? 0.45 : 0.8;
    for (const dot of dots) paintDot(context, dot, size * (rankOf(dot) > 0 ? 1.6 : crowding));
    if (this.isLarge) paintNames(context, dots.reverse());
  }

  /** Sizes the canvas to the area, and gives the lens that fills it. */
  #frame() {
    const { width: across, height: down } = this.#ground.canvas;
    const { projection } = this.model.atlas;
    const width = this.isLarge ? LARGE_WIDTH : SMALL_WIDTH;

    const span = projection === "isometric" ? (across + down) / 2 : across;
    const lens = new Lens(projection, width / span);
    Object.assign(this.#context.canvas, { width, height: lens.project(across, down).y });
    this.#context.translate(-lens.project(0, down).x, 0);
    return lens;
  }

  #survey() {
    const { rows } = this.model.ground;
    this.#ground = sheet(rows[0].length, rows.length);
    for (const [y, row] of rows.entries()) for (const x of row.keys()) this.#dot(x, y);
  }

  #dot(x, y) {
    const look = this.model.lookAt(x, y);
    const isObstacle = look.solid && look.motion !== "ripple";
    this.#ground.fillStyle = isObstacle ? shade(look.colour, 0.75) : shade(groundOf(look), 1.35);
    this.#ground.fillRect(x, y, 1, 1);
  }
}

function rankOf(figure) {
  return figure.isHero ? 2 : Number(isCalling(figure));
}

function paintDot(context, dot, radius) {
  const rank = rankOf(dot);
  blot(context, INK, dot.point.x, dot.point.y, radius * 1.3);
  blot(context, [dot.look.colour, "#ffd35c", "#ffffff"][rank], dot.point.x, dot.point.y, radius);
}

/** Names get their room in the order given, at one size on any screen. */
function paintNames(context, dots) {
  const size = (12 * LARGE_WIDTH) / (context.canvas.clientWidth || LARGE_WIDTH);
  const named = [];

  for (const { point, look } of dots) {
    const isClose = ({ x, y }) =>
      Math.abs(x - point.x) < 7 * size && Math.abs(y - point.y) < 2 * size;
    if (!look.name || named.some(isClose)) continue;

    named.push(point);
    lettering(context, look.name, point.x, point.y - 10 - size / 2, size, "#fff6dd");
  }
}
