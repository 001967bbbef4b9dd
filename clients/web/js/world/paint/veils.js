// What lies over the whole picture. Mists are soft, so a small canvas is stretched to hold them.

import { html } from "../../dom.js";
import { puff, scatter, sheet } from "./brush.js";
import { Fractal } from "./fractal.js";

const SIDE = 160;
const CLOUDS = 14;
const EASE_MILLIS = 450;
const CUT_MILLIS = 380;
const WARP_STRIPS = 60;

export class Veils {
  #mist = sheet(SIDE, SIDE);
  #fractal = null;
  #copy = null;
  #strengths = { fog: 0, poison: 0, warp: 0, dark: 0, fractal: 0 };
  #cutAt = Number.NEGATIVE_INFINITY;

  element = html("div", { class: "veils" }, this.#mist.canvas);

  constructor(settings) {
    this.settings = settings;
  }

  /** The picture comes out of black. */
  cut(now) {
    this.#cutAt = now;
  }

  /** `drift` is the camera's place in screens, so that clouds stay with the ground. */
  draw(picture, wanted, { now, elapsed, drift }) {
    const strengths = this.#strengths;
    for (const veil of Object.keys(strengths)) {
      const gap = (wanted[veil] ?? 0) / 100 - strengths[veil];
      strengths[veil] += gap * (1 - Math.exp(-elapsed / EASE_MILLIS));
    }

    this.#paintMist(now, drift);
    this.#warp(picture, strengths.warp * this.settings.warping, now);

    if (strengths.fractal > 0.01 && !this.#fractal) {
      this.#fractal = new Fractal();
      this.element.append(this.#fractal.element);
    }
    this.#fractal?.draw(strengths.fractal, elapsed * this.settings.warping);
  }

  #paintMist(now, drift) {
    const context = this.#mist;
    const { fog, poison, warp, dark, fractal } = this.#strengths;
    context.clearRect(0, 0, SIDE, SIDE);

    this.#clouds("#c3cbd0", 0.55 * fog, now, drift);
    this.#surround("#a9b2b8", 0.85 * fog, 0.14);
    this.#clouds("#9fd430", 0.4 * poison, 2.5 * now, drift);
    this.#surround("#3f6b0c", 0.7 * poison, 0.15);
    this.#surround("#8a2be2", 0.55 * warp, 0.2);
    this.#surround("#030409", dark, 0.2 - 0.12 * dark, 0.75 - 0.35 * dark);
    this.#surround("#05060a", 0.5, 0.35);

    context.globalAlpha = Math.max(1 - (now - this.#cutAt) / CUT_MILLIS, fractal, 0);
    context.fillStyle = "#05060a";
    context.fillRect(0, 0, SIDE, SIDE);
  }

  #clouds(colour, strength, now, drift) {
    if (strength < 0.01) return;

    // A cloud leaves the screen altogether before it comes in on the other side.
    const wrapped = (place) => ((((place % 1.8) + 1.8) % 1.8) - 0.4) * SIDE;
    this.#mist.globalAlpha = strength;
    for (let cloud = 0; cloud < CLOUDS; cloud++) {
      const chance = (salt) => scatter(cloud, salt);
      const x = wrapped(1.8 * chance(0) + (now / 60_000) * (0.5 + chance(1)) - drift.x);
      const y = wrapped((1.8 * cloud) / CLOUDS - drift.y);
      puff(this.#mist, colour, x, y, SIDE * (0.25 + 0.15 * chance(3)), SIDE * 0.2);
    }
  }

  /** Clear in the middle, and thick at the edges. The radii are shares of the screen. */
  #surround(colour, strength, inner, outer = 0.75) {
    if (strength < 0.01) return;

    const [context, middle] = [this.#mist, [SIDE / 2, SIDE / 2]];
    const fading = context.createRadialGradient(...middle, SIDE * inner, ...middle, SIDE * outer);
    fading.addColorStop(0, `${colour}00`);
    fading.addColorStop(1, colour);
    Object.assign(context, { fillStyle: fading, globalAlpha: strength });
    context.fillRect(0, 0, SIDE, SIDE);
  }

  /** Strips of the picture sway sideways. */
  #warp(picture, strength, now) {
    if (strength < 0.01) return;

    const { width, height } = picture.canvas;
    const isFit = this.#copy?.canvas.width === width && this.#copy.canvas.height === height;
    if (!isFit) this.#copy = sheet(width, height);
    this.#copy.drawImage(picture.canvas, 0, 0);

    const tall = Math.ceil(height / WARP_STRIPS / 2);
    for (let y = 0; y < height; y += tall) {
      const wave = Math.sin((9 * y) / height + now / 700) + Math.sin((17 * y) / height - now / 430);
      const shift = wave * strength * height * 0.012;
      picture.drawImage(this.#copy.canvas, 0, y, width, tall, shift, y, width, tall);
    }
  }
}
