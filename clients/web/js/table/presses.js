// Counting the presses of moves that repeat, to send them a few times a second.

import { html } from "../dom.js";
import { paced } from "../pacing.js";

const PAUSE = 250;
const STREAK_MILLIS = 800;

// Presses beyond so many batches are faster than the game takes, and would run on after the key.
const MOST_BATCHES = 8;

export class Presses {
  element = html("b", { class: "streak", "aria-hidden": "true" });

  #limits = new Map();
  #waiting = new Map();
  #streak = { action: "", count: 0, at: 0 };

  constructor(send) {
    this.drain = paced(async () => {
      const action = this.take();
      if (action) await send(action);
      if (this.#waiting.size > 0) this.drain();
    }, PAUSE);
  }

  offer(moves) {
    this.#limits = new Map(moves.map((move) => [move.action, move.repeats ?? 0]));
  }

  /** `source` is what was pressed, if it is in sight. */
  add({ action, repeats }, source) {
    const waiting = (this.#waiting.get(action) ?? 0) + 1;
    this.#waiting.set(action, Math.min(waiting, MOST_BATCHES * repeats));
    this.#showStreak(action, source);
    this.drain();
  }

  /** The next action to send. Moves take turns, and one that is no longer offered lapses. */
  take() {
    for (const [action, waiting] of this.#waiting) {
      const count = Math.min(waiting, this.#limits.get(action) ?? 0);
      this.#waiting.delete(action);
      if (count === 0) continue;

      if (waiting > count) this.#waiting.set(action, waiting - count);
      return `${action} ${count}`;
    }
    return null;
  }

  #showStreak(action, source) {
    const at = performance.now();
    const goesOn = action === this.#streak.action && at - this.#streak.at < STREAK_MILLIS;
    this.#streak = { action, count: goesOn ? this.#streak.count + 1 : 1, at };
    if (!source) return;

    const { right, top } = source.getBoundingClientRect();
    this.element.textContent = `×${this.#streak.count}`;
    this.element.style.translate = `calc(${right}px - 80%) calc(${top}px - 60%)`;
    this.element.animate({ opacity: [1, 1, 0] }, STREAK_MILLIS);
    source.animate({ filter: ["brightness(1.25)", "none"] }, 150);
  }
}
