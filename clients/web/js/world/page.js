// A real-time world as it is played: it joins the link, the picture, the overlay and the inputs.

import { attempt } from "../dialogs.js";
import { html } from "../dom.js";
import { Refused } from "../greeting.js";
import { iconButton } from "../icons.js";
import { hurrySpeech } from "../parts/panels.js";
import { runTimers } from "../parts/part.js";
import { say } from "../texts.js";
import { Actions } from "./actions.js";
import { activate } from "./input/focus.js";
import { Gamepad } from "./input/gamepad.js";
import { listenToKeyboard } from "./input/keyboard.js";
import { listenToButtons, listenToPicture, thumbStick } from "./input/pointing.js";
import { Minimap } from "./minimap.js";
import { Model } from "./model.js";
import { Overlay } from "./overlay.js";
import { showPauseMenu } from "./pause.js";
import { Prediction } from "./prediction.js";
import { settings } from "./settings.js";
import { Sound } from "./sound.js";
import { Steering } from "./steering.js";
import { View } from "./view.js";

export async function worldPage({ link, agenda, games, subject, detail, signal }) {
  const game = games.get(subject);
  if (!game?.realtime) return null;

  const world = new World(link, game, detail, signal);
  agenda.showing(detail, signal);
  await world.follow();
  return { title: game.title, element: world.element };
}

class World {
  model = new Model();
  prediction = new Prediction(this.model);
  view = new View(this.model, settings);
  minimap = new Minimap(this.model);
  overlay = new Overlay((move) => this.actions.tap(move));
  steering = new Steering(this.model, this.prediction, (walk) =>
    this.send(walk, { isQuiet: true }),
  );
  actions = new Actions({
    send: (action, options) => this.send(action, options),
    pointedTile: () => this.view.pointer && this.tileAt(this.view.pointer),
    changed: () => this.#showAim(),
  });

  #gamepad = new Gamepad(this);
  #menu = null;
  #isFollowing = false;
  #drag;

  constructor(link, game, match, signal) {
    Object.assign(this, { link, game, match, signal });
    this.sound = new Sound(settings, signal);

    const menu = iconButton("pause", say("world-pause"), () => this.openMenu(), {
      class: "to-pause",
    });
    const corner = html("div", { class: "corner" }, this.minimap.element, menu);
    const stick = !link.onlyLooks && thumbStick(this.steering);
    const layers = [this.view.element, this.overlay.status, corner, stick, this.overlay.element];
    this.element = html(
      "div",
      { class: "world" },
      html("h1", { class: "unseen" }, game.title),
      layers,
    );

    this.#listen(signal);
    this.#awaitFrame();
  }

  get canWalk() {
    return this.model.camera?.pace > 0;
  }

  /** What the right button does. */
  get mainMove() {
    const { moves } = this.overlay.scene;
    return moves.find((move) => move.aims) ?? moves.find((move) => move.key === "space");
  }

  async follow() {
    this.#isFollowing = true;
    await this.link.follow(this.match, (frame) => frame.op === "tick" && this.#receive(frame));
  }

  request(op, fields) {
    return this.link.request(op, { match: this.match, ...fields });
  }

  /** An input is for this moment alone, so none waits for a lost connection or a pause. */
  async send(action, { isQuiet, throws, exits } = {}) {
    if (!this.link.online || !this.#isFollowing || this.link.onlyLooks) return;

    const sentAt = performance.now();
    try {
      await this.link.actNow(this.match, action);
      this.prediction.noteTrip(performance.now() - sentAt);
      if (exits) location.hash = "#/";
    } catch (error) {
      if (throws || !(error instanceof Refused)) throw error;
      if (!isQuiet) this.overlay.notify(error.message, "error");
    }
  }

  /** A figure is taller than its tile, and pointing at its head means the figure. */
  tileAt(pointer) {
    const target = this.view.targetUnder(pointer);
    if (!target) return this.view.tileUnder(pointer);
    return { x: Math.floor(target.x), y: Math.floor(target.y) };
  }

  /** Takes back the latest thing that was opened or begun, and with none, pauses. */
  back() {
    const { overlay, actions, minimap } = this;
    if (actions.aiming) actions.aim(null);
    else if (minimap.isLarge) minimap.toggle();
    else if (overlay.felt.picking.picked.length > 0) overlay.felt.cancel();
    else if (overlay.wayOut) actions.tap(overlay.wayOut);
    else this.openMenu();
  }

  /** A press beside a page that has but one way on takes that way. */
  goOn() {
    if (this.overlay.scene.moves.length === 1) activate(this.overlay.element);
  }

  openMenu() {
    if (this.#menu) return;
    this.#pause();
    this.#menu = showPauseMenu(this);
    this.#menu.addEventListener("close", () => {
      this.#menu = null;
      this.#resume();
    });
  }

  #listen(signal) {
    hurrySpeech(this.element, signal);
    runTimers(this.element, signal);
    listenToKeyboard(this, signal);
    listenToButtons(this, signal);
    this.#drag = listenToPicture(this);

    // A pressed button would keep the focus, and take the next Space or Enter for itself.
    this.element.addEventListener("mousedown", (event) => {
      if (event.target.closest(".corner, .moves > button")) event.preventDefault();
    });
    this.model.addEventListener("cue", ({ detail }) => this.#hear(detail));

    const onhide = () => document.hidden && this.openMenu();
    document.addEventListener("visibilitychange", onhide, { signal });
    addEventListener("blur", () => this.#letGo(), { signal });
    this.link.listen("resumed", () => this.steering.doubt(), signal);
    signal.addEventListener("abort", () => this.#pause());
  }

  #letGo() {
    this.steering.letGo();
    this.actions.releaseAll();
  }

  #pause() {
    if (!this.#isFollowing) return;
    this.#letGo();
    this.#isFollowing = false;
    this.link.unwatch(this.match);
  }

  async #resume() {
    if (this.signal.aborted) return;
    if (!document.activeElement.closest("dialog")) document.activeElement.blur();
    await attempt(
      () => this.follow(),
      (message) => this.overlay.notify(message, "alert"),
    );
  }

  #receive(frame) {
    this.model.receive(frame, performance.now());
    this.overlay.receive(frame);
    this.element.classList.toggle("reading", this.overlay.isOpen);
  }

  #hear({ sound, x, y }) {
    const ear = this.model.camera.focus ?? this.model.hero.trail.newest;
    this.sound.play(sound, Math.hypot(x - ear.x, y - ear.y));
  }

  #showAim() {
    const { aiming } = this.actions;
    this.view.isAiming = Boolean(aiming);
    this.overlay.notify(aiming && say("world-aim", { label: aiming.label }), "aiming");
  }

  #awaitFrame() {
    requestAnimationFrame(() => {
      if (this.signal.aborted) return;
      this.#awaitFrame();
      if (this.model.hero) this.#draw(performance.now());
    });
  }

  #draw(now) {
    const { view } = this;
    this.#gamepad.poll();
    this.#drag();
    this.steering.keepUp(now);

    view.covered = Math.min(this.overlay.height / innerHeight, 0.6);
    view.draw(now, this.prediction.advance(now));
    this.minimap.draw(now, view.figures);
    this.element.classList.toggle(
      "pointing",
      view.figures.some((figure) => figure.isPointedAt),
    );
  }
}
