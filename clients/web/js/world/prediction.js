// The hero walks as soon as a key goes down, and is then drawn towards where the server has them.
//
// What is drawn of the world is a round trip old. So the hero's place is the server's, plus the
// walk of that last stretch of time, which the server cannot have shown yet.

import { DELAY } from "./model.js";
import { TICK_MILLIS } from "./trail.js";

const SLICE_MILLIS = 12;
const LONGEST_TRIP = 500;
const TRIP_WEIGHT = 0.25;
const MEMORY_MILLIS = 1500;
const SNAP_DISTANCE = 2.5;

// How soon an error is made good: gently after a steered walk, and else almost at once.
const GENTLY = 130;
const PROMPTLY = 25;

export class Prediction {
  roundTrip = 30;

  #courses = [];
  #shown = null;

  constructor(model) {
    this.model = model;
    model.addEventListener("ground", () => {
      this.#shown = null;
    });
  }

  /** `course` is in degrees, or null to stand. */
  steer(course, now) {
    const recent = this.#courses.findLastIndex((each) => each.at < now - MEMORY_MILLIS);
    this.#courses = [...this.#courses.slice(Math.max(recent, 0)), { course, at: now }];
  }

  noteTrip(millis) {
    this.roundTrip += (Math.min(millis, LONGEST_TRIP) - this.roundTrip) * TRIP_WEIGHT;
  }

  /** The hero's place now, and their facing while they are steered. */
  advance(now) {
    const { model } = this;
    const told = model.hero.trail.at(model.moment(now));

    // An input waits half a tick on average, and then gets the whole of that tick's step.
    const unseen = this.roundTrip + DELAY - TICK_MILLIS / 2;
    const aim = this.#walk(told, now - unseen, now);

    const before = this.#shown;
    const walked = before && this.#walk(before, Math.max(before.at, now - LONGEST_TRIP), now);
    const isLost = !walked || Math.hypot(aim.x - walked.x, aim.y - walked.y) > SNAP_DISTANCE;

    const course = model.camera.pace > 0 ? this.#courseAt(now) : null;
    const isSteered = course !== null || this.#courses.at(-1)?.at > now - unseen - GENTLY;
    const pull = isLost ? 1 : 1 - Math.exp((before.at - now) / (isSteered ? GENTLY : PROMPTLY));
    const { x, y } = walked ?? aim;

    this.#shown = { x: x + (aim.x - x) * pull, y: y + (aim.y - y) * pull, at: now };
    const isMoving = isSteered ? course !== null : told.isMoving;
    return { ...this.#shown, isMoving, ...(course !== null && { facing: course }) };
  }

  /** Whether the steered walk ought to be getting anywhere. */
  isWayOpen(now) {
    const from = this.model.hero.trail.newest;
    const to = this.#walk(from, now - TICK_MILLIS, now);
    return Math.hypot(to.x - from.x, to.y - from.y) > this.model.camera.pace * 0.99;
  }

  #courseAt(time) {
    return this.#courses.findLast((each) => each.at <= time)?.course ?? null;
  }

  #walk({ x, y }, from, until) {
    let place = { x, y };
    for (let time = from; time < until; time += SLICE_MILLIS) {
      const end = Math.min(time + SLICE_MILLIS, until);
      const course = this.#courseAt((time + end) / 2);
      if (course === null) continue;

      const length = (this.model.camera.pace * (end - time)) / TICK_MILLIS;
      const angle = (course * Math.PI) / 180;
      place = slide(this.model, place, length * Math.cos(angle), length * Math.sin(angle));
    }
    return place;
  }
}

/** By the same rules as Grid.slide in domain/worlds/grid.py. */
export function slide(model, from, across, down) {
  const x = fits(model, from.x + across, from.y) ? from.x + across : from.x;
  const y = fits(model, x, from.y + down) ? from.y + down : from.y;
  return { x, y };
}

function fits(model, x, y) {
  const edges = [-model.camera.radius, model.camera.radius];
  const isOpen = (look) => look && !look.solid;
  return edges.every((across) =>
    edges.every((down) => isOpen(model.lookAt(Math.floor(x + across), Math.floor(y + down)))),
  );
}
