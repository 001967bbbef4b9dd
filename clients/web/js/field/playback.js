// Where the viewer stands in a fight. It outlasts the drawings, so each fight plays only once.

import { recall, remember } from "../storage.js";
import { LINGER } from "./effects.js";

export const SPEEDS = [0.5, 1, 2, 4];

const known = new Map();

export function playbackOf(fight) {
  if (!known.has(fight.id)) known.set(fight.id, new Playback(fight));
  return known.get(fight.id);
}

/** Another match may give its fights the same ids. */
export function forgetFights() {
  known.clear();
}

class Playback {
  moment = 0;
  isPlaying = true;
  isEndingKnown = false;
  speed = Number(recall("fight-speed") ?? 1);

  constructor({ ticks, tick_millis }) {
    this.ticks = ticks;
    this.tickMillis = tick_millis;

    // The last blow needs time to fade.
    this.end = ticks + LINGER / tick_millis;
  }

  get tick() {
    return Math.min(Math.floor(this.moment), this.ticks);
  }

  get isOver() {
    return this.tick === this.ticks;
  }

  run(millis) {
    this.#moveTo(this.moment + (millis * this.speed) / this.tickMillis);
    if (this.moment === this.end) this.isPlaying = false;
  }

  seek(tick) {
    this.isPlaying = false;
    this.#moveTo(tick >= this.ticks ? this.end : tick);
  }

  toggle() {
    if (!this.isPlaying && this.isOver) this.moment = 0;
    this.isPlaying = !this.isPlaying;
  }

  setSpeed(speed) {
    this.speed = speed;
    remember("fight-speed", speed);
  }

  #moveTo(moment) {
    this.moment = Math.min(Math.max(moment, 0), this.end);
    this.isEndingKnown ||= this.isOver;
  }
}
