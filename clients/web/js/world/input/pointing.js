// The mouse and fingers in a world: on the picture, on the buttons, and on the thumb stick.

import { html } from "../../dom.js";
import { zoomBy } from "../settings.js";

const WHEEL_PAUSE = 110;
const DRAG_PAUSE = 220;
const PINCH_STEP = 1.25;

export function listenToPicture(world) {
  const { view, actions } = world;
  const { element } = view;
  const fingers = new Map();
  let spread = null;
  let goal = null;
  let wheeledAt = 0;

  function press(event) {
    const target = view.targetUnder(event);
    const tile = view.tileUnder(event);

    if (actions.aiming) {
      actions.tap(actions.aiming, world.tileAt(event));
      actions.aim(null);
    } else if (world.overlay.isOpen && !world.canWalk) {
      world.goOn();
    } else if (target) {
      world.send(`approach ${target.id}`);
    } else {
      walkTo(tile);
    }
  }

  function walkTo(tile, options) {
    if (!world.model.lookAt(tile.x, tile.y)) return;
    goal = { ...tile, at: performance.now() };
    view.markGoal(tile);
    world.send(`goto ${tile.x} ${tile.y}`, options);
  }

  // While the button is down, the hero follows the pointer.
  function drag() {
    if (!goal || !view.pointer || performance.now() - goal.at < DRAG_PAUSE) return;
    const tile = view.tileUnder(view.pointer);
    if (tile.x !== goal.x || tile.y !== goal.y) walkTo(tile, { isQuiet: true });
  }

  function pinch() {
    const [first, second] = fingers.values();
    const apart = Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY);
    const steps = Math.trunc(Math.log(apart / (spread ?? apart)) / Math.log(PINCH_STEP));
    if (steps !== 0) zoomBy(steps);
    if (steps !== 0 || spread === null) spread = apart;
  }

  element.addEventListener("pointerdown", (event) => {
    if (!view.lens) return;
    if (event.pointerType !== "mouse") fingers.set(event.pointerId, event);
    else if (event.button === 0) press(event);
    else if (event.button === 2 && world.mainMove) actions.press("mouse", world.mainMove);
  });

  element.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") view.pointer = event;
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, event);
    if (fingers.size === 2) pinch();
  });

  // A finger acts as it lifts, since it may yet be the first of a pinch.
  for (const ending of ["pointerup", "pointercancel", "pointerleave"]) {
    element.addEventListener(ending, (event) => {
      const isTap = fingers.delete(event.pointerId) && ending === "pointerup";
      if (isTap && spread === null && fingers.size === 0) press(event);
      if (fingers.size === 0) spread = null;
      if (ending === "pointerleave") view.pointer = null;
      goal = null;
      actions.release("mouse");
    });
  }

  element.addEventListener("wheel", (event) => {
    event.preventDefault();
    if (event.timeStamp - wheeledAt < WHEEL_PAUSE) return;
    wheeledAt = event.timeStamp;
    zoomBy(-Math.sign(event.deltaY));
  });
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  return drag;
}

/** A button acts as it goes down. A second finger makes no click, and the first is steering. */
export function listenToButtons({ overlay, actions }, signal) {
  const { element } = overlay.buttons;

  function moveAt({ target }) {
    const { action } = target.closest("[data-action]")?.dataset ?? {};
    const move = overlay.scene.moves.find((each) => each.action === action);
    const isAtOnce = move && (move.hold || move.aims || !overlay.isOpen);
    return isAtOnce && !move.path && !move.amount && !move.asks ? move : null;
  }

  let isSpent = false;
  element.addEventListener("pointerdown", (event) => {
    const move = event.button === 0 && moveAt(event);
    isSpent = Boolean(move);
    if (move) actions.press(event.pointerId, move, { canPoint: false });
  });

  function swallowClick(event) {
    if (isSpent && event.detail > 0) event.stopPropagation();
    isSpent = false;
  }
  document.addEventListener("click", swallowClick, { signal, capture: true });
  document.addEventListener(
    "pointerdown",
    () => {
      isSpent = false;
    },
    { signal, capture: true },
  );
  element.addEventListener("contextmenu", (event) => event.preventDefault());

  for (const ending of ["pointerup", "pointercancel"]) {
    addEventListener(ending, (event) => actions.release(event.pointerId), { signal });
  }
}

export function thumbStick(steering) {
  const knob = html("i");
  const element = html("div", { class: "thumb-stick", "aria-hidden": "true" }, knob);

  function lean(across, down) {
    const length = Math.max(Math.hypot(across, down), 1);
    knob.style.translate = `${(70 * across) / length}% ${(70 * down) / length}%`;
    steering.lean("thumb", across, down);
  }

  function follow({ pointerId, clientX, clientY }) {
    if (!element.hasPointerCapture(pointerId)) return;
    const { x, y, width } = element.getBoundingClientRect();
    const reach = width / 3;
    lean((clientX - x - width / 2) / reach, (clientY - y - width / 2) / reach);
  }

  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    follow(event);
  });
  element.addEventListener("pointermove", follow);
  element.addEventListener("lostpointercapture", () => lean(0, 0));
  return element;
}
