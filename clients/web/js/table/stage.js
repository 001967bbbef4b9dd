// A scene on the page, as live play and the replay viewer both lay it out.

import { html, setChildren } from "../dom.js";
import { forgetFights } from "../field/playback.js";
import { morph } from "../morph.js";
import { drawPart } from "../parts/part.js";
import { drawPicture } from "../parts/picture.js";
import { dotted } from "../texts.js";
import { isNewPage } from "./paging.js";

const LEAD = ".counter:not(.tab-page *)";
const VISTA = { class: "vista", "aria-hidden": "true" };

export class Stage {
  #title = html("h1");
  #facts = html("div", { class: "facts" });
  #table = null;

  /** `controls` go under the felt, and `beside` are the panels after the stage. */
  constructor(felt, { controls, notices, beside }) {
    forgetFights();
    this.felt = felt;
    const below = html("div", { class: "controls" }, controls);
    const parts = [this.#title, this.#facts, felt.element, below, notices];
    this.element = html("div", { class: "table" }, html("div", { class: "stage" }, parts), beside);
  }

  setTitle(game, ...remarks) {
    const words = dotted(...remarks);
    setChildren(this.#title, game.title, words && html("small", {}, words));
  }

  show(game, scene, moves) {
    const drawn = drawPart(scene.table);
    const isPaged = Boolean(game.saved || game.cooperative);
    this.element.classList.toggle("paged", isPaged);
    this.element.classList.toggle("baize", !isPaged && !drawn.querySelector(".board"));
    morph(this.#facts, (scene.side ?? []).map(drawPart));

    const lead = drawn.matches(".counter") ? drawn : drawn.querySelector(LEAD);
    lead?.classList.add("lead");

    const isTurned =
      isPaged && !game.realtime && this.#table && isNewPage(this.#table, scene.table);
    this.#table = scene.table;

    const vista = scene.picture && html("div", VISTA, drawPicture(scene.picture));
    this.felt.show(drawn, moves, { inPlace: isPaged && !isTurned, under: vista });
    if (isTurned) {
      this.felt.element.scrollTo(0, 0);
      scrollTo(0, 0);
    }
  }
}
