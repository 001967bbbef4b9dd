// A field, either standing still or with its fight played back.

import { html, setChildren, svg } from "../dom.js";
import { morph } from "../morph.js";
import { isInSight } from "../parts/tabs.js";
import { Controls } from "./controls.js";
import { Course } from "./course.js";
import { drawEffects, isStruck, LEAD, LINGER, poseOf } from "./effects.js";
import { drawFighter, drawGround, placing, showHealth } from "./ground.js";
import { playbackOf } from "./playback.js";
import { drawTally } from "./tally.js";

// After a longer gap between frames, such as a hidden window's, the fight goes on where it was.
const LONGEST_FRAME = 250;

export function drawField(field) {
  if (field.fight) return new FightPlayer(field);

  const present = field.fighters.filter((fighter) => fighter.health > 0);
  return html(
    "div",
    { class: "arena" },
    drawGround(
      field,
      present.map((fighter) => drawFighter(fighter)),
    ),
  );
}

class FightPlayer extends HTMLElement {
  #effects = svg("g", { class: "effects", "aria-hidden": "true" });
  #ending = html("p", { class: "outcome", role: "status" });
  #tally = html("div", { class: "tally" });
  #talliedTick = null;
  #frame = null;

  constructor(field) {
    super();
    this.field = field;
    this.course = new Course(field);
    this.playback = playbackOf(field.fight);
    this.controls = new Controls(this.playback, () => this.#resume());
    this.figures = field.fighters.map((fighter) => drawFighter(fighter, { isFighting: true }));

    const [turf, caption] = drawGround(field, this.figures, this.#effects);
    const view = html("div", { class: "view" }, turf, this.#ending);
    this.className = "arena";
    this.dataset.key = field.fight.id;
    this.append(view, caption, this.controls.element, this.#tally);
  }

  connectedCallback() {
    document.addEventListener("keydown", this.controls.onkeydown, { capture: true });
    this.#resume();
  }

  disconnectedCallback() {
    document.removeEventListener("keydown", this.controls.onkeydown, { capture: true });
    cancelAnimationFrame(this.#frame);
  }

  /** `morph` calls this for the same fight drawn again, which changes nothing. */
  become() {}

  #resume() {
    cancelAnimationFrame(this.#frame);
    this.#show();
    this.#awaitFrame(performance.now());
  }

  /** A fight waits while its tab is closed. */
  #awaitFrame(since) {
    if (!this.playback.isPlaying) return;

    this.#frame = requestAnimationFrame((now) => {
      if (isInSight(this)) {
        this.playback.run(Math.min(now - since, LONGEST_FRAME));
        this.#show();
      }
      this.#awaitFrame(now);
    });
  }

  #show() {
    const { field, course, playback } = this;
    const { moment, tick, isOver } = playback;
    const units = course.at(moment);
    const beats = course.around(moment, LINGER, LEAD);

    for (const [number, figure] of this.figures.entries()) {
      const { x, y, health, most, isThere, fellAt } = units[number];
      const fallen = fellAt === null ? 0 : (moment - fellAt) * course.tickMillis;

      figure.setAttribute("transform", placing(x, y));
      figure.querySelector(".pose").setAttribute("transform", poseOf(number, units, beats, fallen));
      figure.classList.toggle("absent", !isThere);
      figure.classList.toggle("fallen", fellAt !== null);
      figure.classList.toggle("struck", isStruck(number, beats));
      showHealth(figure, health / most);
    }
    setChildren(this.#effects, drawEffects(field, units, beats, moment));

    this.classList.toggle("suspense", !playback.isEndingKnown);
    this.controls.show();
    if (tick === this.#talliedTick) return;

    this.#talliedTick = tick;
    this.#ending.textContent = isOver ? field.fight.ending : "";
    morph(this.#tally, drawTally(field.fighters, units));
  }
}

customElements.define("fight-player", FightPlayer);
