// Mouse and touch: click to pick, drag and drop, and the second gesture for alternate moves.

import { placeNear } from "./maps.js";
import { shift } from "./motion.js";

const DRAG_PIXELS = 8;
const LONG_PRESS = 400;
const FINGER_PIXELS = 22;

export function listenToPointer(felt) {
  const { element } = felt;
  let press = null;

  element.addEventListener("pointerdown", (event) => {
    press = { id: idsAround(event.target)[0], x: event.clientX, y: event.clientY };
    press.target = event.target;
    press.isTouch = event.pointerType !== "mouse";
    press.isDown = event.button === 0;

    const held = press;
    setTimeout(() => {
      if (held.isTouch && held.isDown && !held.hasMoved) held.isSpent = felt.useAlternate(held.id);
    }, LONG_PRESS);
  });

  element.addEventListener("pointermove", (event) => {
    if (press?.isDown && !press.isSpent) drag(felt, press, event);
  });

  for (const ending of ["pointerup", "pointercancel"]) {
    element.addEventListener(ending, (event) => {
      if (!press?.isDown) return;
      press.isDown = false;
      if (press.isLifted) drop(felt, press, event);
      else if (!press.isTouch && !press.target.isConnected) clickAcrossRedraw(felt, press, event);
    });
  }

  element.addEventListener("click", (event) => {
    const { isSpent, isTouch } = press ?? {};
    press = null;
    if (isSpent || !event.target.closest(".part")) return;

    const place = placeNear(event) ?? event.target.closest(".site");
    const ids = idsAround(place ?? event.target);
    place?.focus({ preventScroll: true });

    // A finger cannot hover, so its first tap on a place only shows what is there.
    const isFinal = place && felt.picking.pick(ids[0]).settled();
    const cell = event.target.closest(".cell.target");
    const isTiny = isFinal || cell?.getBoundingClientRect().width < FINGER_PIXELS;
    if (isTouch && isTiny && felt.aimed !== ids[0]) return felt.aim(ids[0]);

    const isDoubleClick = event.detail === 2 && felt.picking.picked.includes(ids[0]);
    if (!(isDoubleClick && felt.useAlternate(ids[0]))) felt.choose(ids);
  });

  element.addEventListener("contextmenu", (event) => {
    const [id] = idsAround(event.target);
    if (id === undefined) return;

    event.preventDefault();
    if (!press?.isTouch && !felt.useAlternate(id)) felt.cancel();
  });
}

function drag(felt, press, event) {
  const across = event.clientX - press.x;
  const down = event.clientY - press.y;

  if (!press.hasMoved && Math.hypot(across, down) > DRAG_PIXELS) {
    press.hasMoved = true;
    press.isLifted = felt.lift(press.id);
    if (press.isLifted) felt.element.setPointerCapture(event.pointerId);
  }
  if (!press.isLifted) return;

  // Found anew each time, since another player's move redraws the table.
  for (const item of carriedWith(felt.element, press.id)) {
    item.classList.add("carried");
    item.style.translate = shift(item, across, down);
  }
}

function drop(felt, press, event) {
  press.isSpent = true;
  const under = document.elementsFromPoint(event.clientX, event.clientY).flatMap(idsAround);
  const targets = felt.picking.targets();
  const target = event.type === "pointerup" ? under.find((id) => targets.has(id)) : undefined;

  // After a finished move the piece stays where it was dropped, until the update comes.
  if (target === undefined || !felt.choose([target])) felt.settle();
}

/** A browser sends no click when what was pressed has been replaced since. */
function clickAcrossRedraw(felt, press, event) {
  const ids = idsAround(event.target);
  press.isSpent = true;
  if (ids.includes(press.id)) felt.choose(ids);
}

/** The top piece on a place, or a card with those that lie on it. */
function carriedWith(root, id) {
  const selector = `="${CSS.escape(id)}"]`;
  const pieces = [...root.querySelectorAll(`[data-at${selector}`)];
  if (pieces.length > 0) return pieces.slice(-1);

  const card = `.card[data-id${selector}`;
  return [...root.querySelectorAll(`${card}, .fan > ${card} ~ .card`)];
}

function idsAround(element) {
  const holder = element.closest("[data-id]");
  return holder ? [holder.dataset.id, ...idsAround(holder.parentElement)] : [];
}
