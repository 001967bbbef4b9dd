// The keyboard: arrows move, Enter picks, Space takes the alternate move, Escape cancels.

import { turnBy } from "../parts/tabs.js";

const DIRECTIONS = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

// Going straight counts for more than going far.
const SIDEWAYS_COST = 3;

export function listenToKeys(felt) {
  felt.element.addEventListener("keydown", (event) => {
    const { id } = event.target.dataset;
    if (id === undefined || event.altKey) return;

    if (DIRECTIONS.has(event.key)) {
      const next = nearest(event.target, felt.stops(), DIRECTIONS.get(event.key));
      next?.focus();

      // Past a menu's side is the next tab.
      const [across] = DIRECTIONS.get(event.key);
      const tabs = event.target.matches(".option") && event.target.closest(".tabs");
      if (!next && across && tabs?.firstChild?.checkVisibility()) turnBy(tabs, across);

      // Past a menu's last row the key scrolls the page, as there may be text to read.
      if (!next && event.target.matches(".option")) return event.stopPropagation();
    } else if (event.key === "Enter") {
      felt.choose([id]);
    } else if (event.key === " ") {
      if (!felt.useAlternate(id)) felt.choose([id]);
    } else {
      return;
    }
    event.preventDefault();
  });
}

/** Wherever the focus is, an arrow leads to the felt and typing starts an amount or a move. */
export function listenToStrayKeys(felt, table, signal) {
  function onkeydown(event) {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const isTaken = event.target.closest("input, select, textarea, dialog, [role=log]");
    if (isShortcut || event.defaultPrevented || isTaken) return;

    // The key's place on the keyboard, so that it works on any layout.
    const keyed = felt.picking.moves.find((move) => event.code === `Key${move.key?.toUpperCase()}`);

    if (keyed) {
      felt.play(keyed);
    } else if (DIRECTIONS.has(event.key) && felt.focus()) {
      document.activeElement.scrollIntoView({ block: "nearest" });
      event.preventDefault();
    } else if (event.key === "Escape") {
      felt.cancel();
    } else if (/^[a-z0-9]$/i.test(event.key)) {
      const amount = /\d/.test(event.key) && table.querySelector(".amount [type=number]");
      (amount || table.querySelector(".entry input")).focus();
    }
  }
  document.addEventListener("keydown", onkeydown, { signal });
}

function nearest(here, stops, [across, down]) {
  const from = here.getBoundingClientRect();
  const slack = here.matches(".site") ? 0 : Math.min(from.width, from.height) / 5;
  let best = null;
  let least = Number.POSITIVE_INFINITY;

  for (const stop of stops) {
    const to = stop.getBoundingClientRect();
    const [right, below] = [to.x - from.x, to.y - from.y];
    const ahead = right * across + below * down;
    const cost = ahead + SIDEWAYS_COST * Math.abs(right * down + below * across);

    if (ahead > slack && cost < least) {
      best = stop;
      least = cost;
    }
  }
  return best;
}
