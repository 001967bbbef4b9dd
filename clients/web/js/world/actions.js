// Making a world's moves: those that are held, aimed or asked about, and the plain ones.

import { question } from "../dialogs.js";
import { html } from "../dom.js";
import { say } from "../texts.js";

export class Actions {
  /** The move that waits for a tile to be picked. */
  aiming = null;

  #held = new Map();

  constructor({ send, pointedTile, changed }) {
    Object.assign(this, { send, pointedTile, changed });
  }

  /** A key or a button goes down. A `source` that cannot point picks its tile afterwards. */
  press(source, move, { canPoint = true } = {}) {
    const wasAiming = this.aiming?.action === move.action;
    this.aim(null);

    if (move.hold) {
      this.#held.set(source, move.hold[1]);
      this.send(move.hold[0]);
    } else if (move.aims && !canPoint && !wasAiming) {
      this.aim(move);
    } else {
      this.tap(move, canPoint ? this.pointedTile() : null);
    }
  }

  release(source) {
    if (this.#held.has(source)) this.send(this.#held.get(source));
    this.#held.delete(source);
  }

  releaseAll() {
    for (const source of this.#held.keys()) this.release(source);
  }

  tap(move, tile) {
    if (move.asks) return this.ask(move.asks, move.action);
    this.send(move.aims && tile ? `${move.action} ${tile.x} ${tile.y}` : move.action, move);
  }

  aim(move) {
    if (move === this.aiming) return;
    this.aiming = move;
    this.changed();
  }

  /** Adds what the player types to `action`. A refusal leaves the question open. */
  ask(title, action = "") {
    const plain = { autocomplete: "off", autocapitalize: "none", spellcheck: "false" };
    const input = html("input", { required: true, maxlength: 160, "aria-label": title, ...plain });
    const answer = () => this.send(`${action} ${input.value}`.trim(), { throws: true });
    question(title, [input], say("send"), answer);
  }
}
