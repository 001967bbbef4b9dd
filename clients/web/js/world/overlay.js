// What lies over the picture: the status, a dialogue or a menu, the advice and the buttons.

import { html } from "../dom.js";
import { morph } from "../morph.js";
import { drawPart } from "../parts/part.js";
import { Buttons } from "../table/buttons.js";
import { Felt } from "../table/felt.js";
import { isNewPage } from "../table/paging.js";
import { say } from "../texts.js";

const REFUSAL_MILLIS = 2500;
const NOTHING = { type: "column", parts: [] };

export class Overlay {
  status = html("div", { class: "status" });
  scene = { table: NOTHING, side: [], prompt: "", moves: [] };

  /** Of the open page, in pixels. */
  height = 0;

  #padNames = null;
  #prompt = html("p", { class: "advice", role: "status" });
  #notice = null;
  #noticeTimer = null;

  constructor(play) {
    this.felt = new Felt({ play, changed: () => this.#drawButtons() });
    this.buttons = new Buttons(this.felt, play);
    this.felt.element.hidden = true;

    new ResizeObserver(() => {
      this.height = this.felt.element.offsetHeight;
    }).observe(this.felt.element);

    const parts = [this.felt.element, this.#prompt, this.buttons.element];
    this.element = html("div", { class: "foot" }, parts);
  }

  get isOpen() {
    return !this.felt.element.hidden;
  }

  /** Whether the arrows have something to choose among here, rather than a hero to walk. */
  get hasChoices() {
    return this.isOpen && this.felt.element.querySelector(".target, [role=tab]") !== null;
  }

  /** The move that Escape stands for. */
  get wayOut() {
    return this.scene.moves.find((move) => move.action === "close");
  }

  /** Takes in a `tick` frame, which has only what has changed. */
  receive({ table, side, prompt, moves }) {
    const before = this.scene;
    const changes = Object.entries({ table, side, prompt, moves }).filter(
      ([, value]) => value !== undefined,
    );
    this.scene = { ...before, ...Object.fromEntries(changes) };

    if (side) morph(this.status, side.map(drawPart));
    if (table || moves) this.#drawPage(before.table);
    if (prompt !== undefined) this.#drawPrompt();

    // A refusal was about the page that has just gone.
    if (table && this.#notice?.kind === "error") this.notify(null);
  }

  /** Shows a line in place of the advice: a refusal for a while, and else until null is given. */
  notify(text, kind) {
    clearTimeout(this.#noticeTimer);
    this.#notice = text && { text, kind };
    this.#drawPrompt();
    if (kind === "error") this.#noticeTimer = setTimeout(() => this.notify(null), REFUSAL_MILLIS);
  }

  /** From now on, buttons are marked with these names in place of their keys. */
  showGamepad(names) {
    this.#padNames = names;
    this.element.classList.add("with-pad");
    this.#drawButtons();
  }

  #drawPrompt() {
    const { text = this.scene.prompt, kind = "" } = this.#notice ?? {};
    this.#prompt.className = `advice ${kind}`;
    if (this.#prompt.textContent !== text) this.#prompt.textContent = text;
  }

  #drawPage(before) {
    const { table, moves } = this.scene;
    const { element } = this.felt;
    const isTurned = !this.isOpen || isNewPage(before, table);

    element.hidden = table.parts?.length === 0;
    this.felt.show(drawPart(table), moves, { inPlace: !isTurned });
    if (isTurned) element.scrollTo(0, 0);

    const isFocusFree = !document.activeElement.closest("dialog, input, [role=tab]");
    if (this.hasChoices && isTurned && isFocusFree) {
      element
        .querySelector(".tab-page.open .target, .target:not(.tab-page *)")
        ?.focus({ preventScroll: true });
    }
  }

  #drawButtons() {
    this.buttons.draw([]);
    for (const [index, { action, key }] of this.scene.moves.filter((move) => move.key).entries()) {
      const name = key === "space" ? say("world-space") : key.toUpperCase();
      const button = this.buttons.element.querySelector(`[data-action="${CSS.escape(action)}"]`);
      button?.setAttribute("data-hotkey", this.#padNames?.[index] ?? name);
    }
  }
}
