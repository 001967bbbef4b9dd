// The whole area in small, turned as the picture is, with the hero and what can be approached.

import { button, html } from "../dom.js";
import { say } from "../texts.js";
import { blot, INK, shade, sheet } from "./paint/brush.js";
import { groundOf } from "./paint/floor.js";
import { Lens } from "./paint/lens.js";

const REFRESH_MILLIS = 120;
const SMALL_WIDTH = 320;
const LARGE_WIDTH = 1100;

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

    const size = this.isLarge ? 7 : 4;
    const shown = figures.filter(({ look, isHero, mark }) => isHero || look.target || mark);
    for (const { x, y, look, isHero, mark } of shown.sort((a, b) => a.isHero - b.isHero)) {
      const point = lens.project(x, y);
      const radius = isHero || mark ? 1.5 * size : 0.8 * size;
      const colour = mark ? "#ffd35c" : look.colour;
      blot(context, INK, point.x, point.y, radius + 1.5);
      blot(context, isHero ? "#ffffff" : colour, point.x, point.y, radius);
    }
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
