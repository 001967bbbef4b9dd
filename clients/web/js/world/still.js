// A viewport: a world at one moment. Given the next one, it glides there.

import { Model } from "./model.js";
import { settings } from "./settings.js";
import { View } from "./view.js";

// Long enough for a cue to fade and the camera to arrive. Then it rests.
const LIVELY_MILLIS = 1500;

export class Still {
  #model = new Model();
  #view = new View(this.#model, settings);
  #frame = null;

  element = this.#view.element;

  constructor() {
    new ResizeObserver(() => this.#wake()).observe(this.element);
  }

  show(viewport) {
    this.#model.showStill(viewport, performance.now());
    this.#wake();
  }

  #wake(until = performance.now() + LIVELY_MILLIS) {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame((now) => {
      this.#view.draw(performance.now());
      if (now < until && this.element.isConnected) this.#wake(until);
    });
  }
}
