// A move that repeats goes on for as long as the mouse or a finger holds it.

const DELAY = 300;
const INTERVAL = 110;
const SLIP_PIXELS = 24;

/** `moveAt` gives the repeating move that an element stands for, if there is one. */
export function listenToHolds(root, { moveAt, play }, signal) {
  let hold = null;

  function start(event) {
    release();
    hold = event.button === 0 && moveAt(event.target) && { from: event, hasRepeated: false };
    if (hold) hold.timer = setTimeout(repeat, DELAY);
  }

  // The move is looked up each time, since the game may have taken it away.
  function repeat() {
    const move = hold.from.target.isConnected && moveAt(hold.from.target);
    if (!move) return;

    hold.hasRepeated = true;
    hold.timer = setTimeout(repeat, INTERVAL);
    play(move);
  }

  function release() {
    clearTimeout(hold?.timer);
  }

  function slip({ clientX, clientY }) {
    const distance = hold && Math.hypot(clientX - hold.from.clientX, clientY - hold.from.clientY);
    if (distance > SLIP_PIXELS) release();
  }

  function swallowClick(event) {
    if (hold?.hasRepeated && event.detail > 0) event.stopPropagation();
    hold = null;
  }

  function swallowMenu(event) {
    if (!hold) return;
    event.preventDefault();
    event.stopPropagation();
  }

  root.addEventListener("pointerdown", start);
  root.addEventListener("pointermove", slip);
  root.addEventListener("click", swallowClick, { capture: true });
  root.addEventListener("contextmenu", swallowMenu, { capture: true });
  for (const ending of ["pointerup", "pointercancel", "blur"]) {
    addEventListener(ending, release, { signal });
  }
  signal.addEventListener("abort", release);
}
