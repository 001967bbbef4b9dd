// The playing area. It turns picks into moves, and shows what can be picked.

import { html, setChildren } from "../dom.js";
import { labelFields } from "../field/ground.js";
import { morph } from "../morph.js";
import { isInSight, reveal } from "../parts/tabs.js";
import { fitCards } from "./fitting.js";
import { listenToKeys } from "./keys.js";
import { labelMaps, placeNear } from "./maps.js";
import { placesIn, slideFrom } from "./motion.js";
import { Picking } from "./picking.js";
import { listenToPointer } from "./pointer.js";

const STOPS = ".cell, .option, .site, .fighter, .target, .picked, .has-alternate";

export class Felt {
  element = html("div", { class: "felt", tabindex: -1 });
  picking = new Picking([]);
  prefersAlternate = false;
  aimed = null;

  #hinted = [];
  #cursor = null;
  #pointedAt = null;

  constructor({ play, changed }) {
    this.play = play;
    this.changed = changed;
    listenToPointer(this);
    listenToKeys(this);
    new ResizeObserver(() => this.#fit()).observe(this.element);

    this.element.addEventListener("focusin", (event) => {
      this.#cursor = event.target.dataset.id ?? this.#cursor;
      this.pointAt(event.target.dataset.id);
    });
    this.element.addEventListener("pointermove", (event) => {
      const subject = placeNear(event) ?? event.target.closest(".fighter");
      if (event.pointerType === "mouse") this.pointAt(subject?.dataset.id);
    });
    this.element.addEventListener("turn", () => {
      this.#label();
      this.#setPicking(this.picking);
    });
  }

  /** Keeps a half-made move if it can still be made, as others may act meanwhile. */
  show(drawn, moves, { inPlace = false, under = null } = {}) {
    const before = placesIn(this.element);
    const hadFocus = this.element.contains(document.activeElement);
    const scrolled = this.element.querySelector(".scroller")?.scrollLeft ?? 0;

    const children = under ? [drawn, under] : [drawn];
    if (inPlace) morph(this.element, children);
    else setChildren(this.element, children);
    this.element.querySelector(".scroller")?.scrollTo(scrolled, 0);
    this.#hinted = [];

    const kept = new Picking(moves, this.picking.picked);
    this.#setPicking(kept.candidates.length > 0 ? kept : new Picking(moves));
    this.#fit();
    slideFrom(before, this.element);
    if (hadFocus && !this.focus()) this.element.focus({ preventScroll: true });
  }

  /** Shows the name and detail of a map's place, or of a fighter. */
  pointAt(id = null) {
    if (id === this.#pointedAt) return;
    this.#pointedAt = id;
    this.#label();
  }

  /** Returns whether there was anything to focus on. */
  focus() {
    const entry = this.element.querySelector("[data-id][tabindex='0']");
    entry?.focus({ preventScroll: true });
    return Boolean(entry);
  }

  /** What a place is called, without what is on it. */
  nameOf(id) {
    return this.#find(id).getAttribute("aria-label").split(":")[0];
  }

  /** `ids` are those under the pointer, from the top one down. */
  choose(ids) {
    if (this.prefersAlternate && this.useAlternate(ids[0])) return;

    const targets = this.picking.targets();
    const picking = this.picking.pick(ids.find((id) => targets.has(id)) ?? ids[0]);

    // A move with an amount stays picked while that is asked for.
    const move = picking.settled()?.amount ? undefined : picking.settled();

    this.#setPicking(move ? new Picking(picking.moves) : picking);
    if (move) this.play(move);
    else this.#followPicks();
    return move;
  }

  /** A move may go on in another tab than it began in. */
  #followPicks() {
    if (this.picking.picked.length === 0 || this.picking.buttons().length > 0) return;

    const targets = [...this.element.querySelectorAll(".target")];
    if (!targets.some(isInSight)) reveal(targets[0]);
  }

  /** Marks a target that is too small to be sure of at one tap. */
  aim(id) {
    this.#setPicking(this.picking, id);
  }

  useAlternate(id) {
    const move = this.picking.alternate(id);
    if (move) {
      this.cancel();
      this.play(move);
    }
    return Boolean(move);
  }

  /** Picks up what is being dragged, if a move leads on from it. */
  lift(id) {
    const goesOn = this.picking.picked.at(-1) === id;
    const picking = goesOn ? this.picking : new Picking(this.picking.moves).pick(id);
    const canBeCarried = picking.picked.length > 0 && picking.targets().size > 0;

    if (canBeCarried) this.#setPicking(picking);
    return canBeCarried;
  }

  cancel() {
    this.#setPicking(new Picking(this.picking.moves));
  }

  /** Puts back anything that was dropped for a move that did not happen. */
  settle() {
    for (const carried of this.element.querySelectorAll(".carried")) {
      carried.classList.remove("carried");
      carried.style.translate = "";
    }
  }

  hint(ids) {
    if (ids.length > 0) reveal(this.#find(ids[0]));
    this.#hinted = ids;
    this.cancel();
  }

  /** Where the keyboard can go: every square, row and place, and whatever else can be used now. */
  stops() {
    return [...this.element.querySelectorAll(STOPS)].filter(isInSight);
  }

  #find(id) {
    return this.element.querySelector(`[data-id="${CSS.escape(id)}"]`);
  }

  #fit() {
    if (!this.element.closest(".paged")) fitCards(this.element);
    this.#label();
  }

  #label() {
    const wanted = this.#pointedAt ?? this.picking.picked.at(-1);
    labelMaps(this.element, wanted);
    labelFields(this.element, wanted);
  }

  #setPicking(picking, aimed = null) {
    this.aimed = aimed;
    this.picking = picking;
    this.#mark();
    this.changed();
  }

  #mark() {
    const { moves, picked } = this.picking;
    const targets = this.picking.targets();
    const firstIds = (wanted) => new Set(moves.filter(wanted).map((move) => move.path[0]));
    const alternates = firstIds((move) => move.alternate);
    const usable = new Set(moves.flatMap((move) => move.path ?? []));
    const sources = firstIds((move) => move.path?.length > 1 && !move.any_order);

    this.element.classList.toggle("picking", picked.length > 0);
    this.element.classList.toggle("choosing", targets.size > 0);

    for (const element of this.element.querySelectorAll("[data-id]")) {
      const { id } = element.dataset;
      element.classList.toggle("target", targets.has(id));
      element.classList.toggle("picked", picked.includes(id));
      element.classList.toggle("aimed", id === this.aimed);
      element.classList.toggle("hinted", this.#hinted.includes(id));
      element.classList.toggle("has-alternate", alternates.has(id));
      element.classList.toggle("source", sources.has(id));
      if (element.matches(".option") && moves.length > 0) {
        element.classList.toggle("unusable", !usable.has(id));
        element.setAttribute("aria-disabled", !usable.has(id));
      }
      element.setAttribute("tabindex", -1);
      element.setAttribute("role", element.matches(".cards, .plate") ? "group" : "img");
      element.removeAttribute("aria-pressed");
    }
    this.#offerStops(targets);
  }

  #offerStops(targets) {
    const stops = this.stops();
    const entry =
      stops.find((stop) => stop.dataset.id === this.#cursor) ??
      stops.find((stop) => stop.matches(".here")) ??
      stops.find((stop) => targets.has(stop.dataset.id)) ??
      stops[0];

    entry?.setAttribute("tabindex", 0);
    for (const stop of stops) {
      stop.setAttribute("role", "button");
      stop.setAttribute("aria-pressed", stop.matches(".picked"));
    }
  }
}
