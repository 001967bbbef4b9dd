// Where the viewer stands in a match, and its ways of moving. It fires `frame` and `pace`.

import { orToast } from "../news/toasts.js";
import { paced } from "../pacing.js";

export const TICKS_A_SECOND = 20;

const STEP_MILLIS = 1000;

// Dragging the slider or holding a key asks faster than a server's rate limit allows.
const REQUEST_PAUSE = 40;
const MOST_STEPS_AHEAD = 4;

export class Playhead extends EventTarget {
  frame = null;
  speed = 1;
  isPlaying = false;

  #timer = null;
  #steps = 0;
  #target = null;
  #wantedTick = null;
  #playedAt = 0;

  // Undefined until one is picked, which leaves the choice to the server.
  #seat;

  #move = paced(() => this.#travel(), REQUEST_PAUSE);

  constructor(link, match, signal) {
    super();
    Object.assign(this, { link, match, signal });
    signal.addEventListener("abort", () => this.pause());
  }

  get version() {
    return this.frame.update.version;
  }

  get hasTicks() {
    return Number.isInteger(this.frame.tick);
  }

  get isAtEnd() {
    const { tick, last_tick, last } = this.frame;
    return this.hasTicks ? tick >= last_tick : this.version >= last;
  }

  /** An inspector may also look at the events that seat the players. */
  get earliest() {
    return this.frame.may_inspect ? 1 : this.frame.first;
  }

  /** Shows the present frame, if there is one yet, and every later one. */
  follow(show) {
    this.addEventListener("frame", () => show(this.frame));
    if (this.frame) show(this.frame);
  }

  request(op, fields) {
    return this.link.request(op, { match: this.match, ...fields });
  }

  async load(fields) {
    const frame = await this.request("replay", { seat: this.#seat, ...fields });
    if (this.signal.aborted) return;
    this.frame = frame;
    if (!this.#target) this.#wantedTick = null;
    this.dispatchEvent(new Event("frame"));
  }

  /** With no version, goes to the latest. */
  seek(version) {
    this.pause();
    this.#go({ at: version && Math.max(this.earliest, Math.min(version, this.frame.last)) });
  }

  /** By whole actions. A few presses may wait for the one that is on its way. */
  step(direction) {
    this.pause();
    if (Math.abs(this.#steps + direction) <= MOST_STEPS_AHEAD) this.#steps += direction;
    this.#move();
  }

  seekTick(tick) {
    this.pause();
    this.#wantedTick = Math.min(Math.max(tick, 0), this.frame.last_tick);
    this.#go({ tick: this.#wantedTick });
  }

  /** Counts on from the tick that is on its way, so that no quick press is lost. */
  stepTicks(by) {
    if (this.hasTicks) this.seekTick((this.#wantedTick ?? this.frame.tick) + by);
  }

  lookFrom(seat) {
    this.#seat = seat;
    this.#go({ at: this.version });
  }

  setSpeed(speed) {
    this.speed = speed;
    this.dispatchEvent(new Event("pace"));
  }

  toggle() {
    if (this.isPlaying) return this.pause();

    this.#playedAt = performance.now();
    this.#setPlaying(true);
    this.#go(this.isAtEnd ? { at: this.frame.first } : this.#onward());
  }

  pause() {
    this.#setPlaying(false);
  }

  #setPlaying(isPlaying) {
    clearTimeout(this.#timer);
    this.isPlaying = isPlaying;
    this.dispatchEvent(new Event("pace"));
  }

  #go(target) {
    this.#target = target;
    this.#steps = 0;
    this.#move();
  }

  async #travel() {
    const target = this.#target ?? this.#nextStep();
    this.#target = null;
    const hasArrived = target && (await orToast(() => this.load(target)));

    if (this.#steps !== 0) this.#move();
    if (!this.isPlaying || this.#target) return;
    if (!hasArrived || this.isAtEnd) return this.pause();
    this.#awaitNext();
  }

  /** A fight that is being played back is seen to its end first. */
  #awaitNext() {
    const isFighting = () => document.querySelector(".suspense")?.checkVisibility();
    const goOn = () => (isFighting() ? this.#awaitNext() : this.#go(this.#onward()));

    clearTimeout(this.#timer);
    this.#timer = setTimeout(goOn, this.hasTicks ? 0 : STEP_MILLIS / this.speed);
  }

  /** A world goes on by as many ticks as fit the time that has passed. */
  #onward() {
    if (!this.hasTicks) return { at: this.version, step: 1 };

    const tickMillis = 1000 / TICKS_A_SECOND / this.speed;
    const ticks = Math.floor((performance.now() - this.#playedAt) / tickMillis);
    this.#playedAt += ticks * tickMillis;
    return { tick: this.frame.tick + ticks };
  }

  #nextStep() {
    const step = Math.sign(this.#steps);
    const isAtEdge = step > 0 ? this.version >= this.frame.last : this.version <= this.frame.first;

    this.#steps = isAtEdge ? 0 : this.#steps - step;
    return step === 0 || isAtEdge ? null : { at: this.version, step };
  }
}
