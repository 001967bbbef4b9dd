// Turning the way that the player leans, on the screen, into `move` and `stop`.

const COMPASS = ["e", "se", "s", "sw", "w", "nw", "n", "ne"];
const EIGHTH = 45;

// A stick that rests between two directions keeps the one that it has.
const STICKINESS = 7;
const DEAD_ZONE = 0.3;
const PATIENCE = 350;

export class Steering {
  #leanings = new Map();
  #course = null;
  #couldWalk = true;

  // The hero may have been left walking when this page was last closed.
  #isInDoubt = true;
  #sentAt = 0;
  #lastPlace = null;
  #movedAt = 0;

  constructor(model, prediction, send) {
    Object.assign(this, { model, prediction, send });

    // A game may end the walk as the hero comes to a new area.
    model.addEventListener("ground", () => {
      this.#couldWalk = false;
    });
  }

  /** Each `source`, such as the keys or a stick, leans by up to 1 each way. */
  lean(source, across, down) {
    this.#leanings.set(source, { across, down });
    const course = this.model.camera && this.#wanted();
    if (course === this.#course) return;

    this.#course = course;
    this.prediction.steer(course, performance.now());
    if (this.model.camera.pace === 0) this.doubt();
    this.#tell();
  }

  /** The server may have missed what was last said. */
  doubt() {
    this.#isInDoubt = true;
  }

  letGo() {
    this.#leanings.clear();
    this.lean("nothing", 0, 0);
  }

  /** Says the course again wherever the server may have dropped it. */
  keepUp(now) {
    const canWalk = this.model.camera.pace > 0;
    const place = this.model.hero.trail.newest;
    if (place.x !== this.#lastPlace?.x || place.y !== this.#lastPlace.y) this.#movedAt = now;
    this.#lastPlace = place;

    const isSteered = this.#course !== null;
    const still = now - Math.max(this.#movedAt, this.#sentAt) - this.prediction.roundTrip;
    const isStuck = isSteered && still > PATIENCE && this.prediction.isWayOpen(now);
    const isFreed = isSteered && !this.#couldWalk;

    this.#couldWalk = canWalk;
    if (!canWalk) return;
    if (isFreed || isStuck || this.#isInDoubt) this.#tell();
    this.#isInDoubt = false;
  }

  #tell() {
    this.#sentAt = performance.now();
    this.send(this.#course === null ? "stop" : `move ${COMPASS[this.#course / EIGHTH]}`);
  }

  #wanted() {
    const isLeaning = ({ across, down }) => Math.hypot(across, down) > DEAD_ZONE;
    const leaning = [...this.#leanings.values()].find(isLeaning);
    if (!leaning) return null;

    const turn = this.model.atlas.projection === "isometric" ? -EIGHTH : 0;
    const angle = (Math.atan2(leaning.down, leaning.across) * 180) / Math.PI + turn + 360;

    const off = Math.abs(((angle - this.#course + 540) % 360) - 180);
    if (this.#course !== null && off < EIGHTH / 2 + STICKINESS) return this.#course;
    return (Math.round(angle / EIGHTH) * EIGHTH) % 360;
  }
}
