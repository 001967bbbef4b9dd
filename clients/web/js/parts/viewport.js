// A world's viewport among a scene's parts. What draws it is loaded only when one is shown.

import { say } from "../texts.js";

export function drawViewport(viewport) {
  return new WorldViewport(viewport);
}

class WorldViewport extends HTMLElement {
  #still = null;

  constructor(viewport) {
    super();
    this.viewport = viewport;
    Object.assign(this, { className: "viewport", role: "img", ariaLabel: say("world-picture") });
  }

  async connectedCallback() {
    const { Still } = await import("../world/still.js");
    this.#still ??= new Still();
    this.append(this.#still.element);
    this.#still.show(this.viewport);
  }

  /** `morph` calls this, and leaves the rest to the element. */
  become(fresh) {
    this.viewport = fresh.viewport;
    this.#still?.show(this.viewport);
  }
}

customElements.define("world-viewport", WorldViewport);
