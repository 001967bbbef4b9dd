// The keyboard in a world. Keys go by their place, so that they work on any layout.

import { turnBy } from "../../parts/tabs.js";
import { say } from "../../texts.js";
import { zoomBy } from "../settings.js";
import { activate, moveFocus } from "./focus.js";

const WAYS = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  KeyW: [0, -1],
  KeyS: [0, 1],
  KeyA: [-1, 0],
  KeyD: [1, 0],
};

export function listenToKeyboard(world, signal) {
  const { overlay, actions, steering } = world;
  const down = new Set();

  const commands = {
    Escape: () => world.back(),
    KeyM: () => world.minimap.toggle(),
    Equal: () => zoomBy(1),
    NumpadAdd: () => zoomBy(1),
    Minus: () => zoomBy(-1),
    NumpadSubtract: () => zoomBy(-1),
    Slash: () => actions.ask(say("type-move")),
  };

  function lean() {
    const sum = (axis) => Math.sign([...down].reduce((total, code) => total + WAYS[code][axis], 0));
    steering.lean("keys", sum(0), sum(1));
  }

  function handle(event) {
    const { code, repeat } = event;
    const move = overlay.scene.moves.find(({ key }) => key && codeOf(key) === code);
    const isControl = event.target.closest("button, a");

    if (move) {
      if (!repeat) actions.press(code, move);
    } else if (code in WAYS && overlay.hasChoices) {
      if (code.startsWith("Arrow") && event.target.dataset.id) return false;
      const [across, along] = WAYS[code];
      const tabs = overlay.element.querySelector(".tabs");
      if (tabs && across) turnBy(tabs, across);
      else moveFocus(overlay.element, across + along);
    } else if (code in WAYS) {
      down.add(code);
      lean();
    } else if (code in commands) {
      if (!repeat) commands[code]();
    } else if (["Enter", "Space"].includes(code) && overlay.isOpen && !isControl) {
      if (!repeat) activate(overlay.element);
    } else {
      return code === "Space" && !isControl;
    }
    return true;
  }

  function onkeydown(event) {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const isTaken = document.querySelector("dialog[open]") || event.target.closest("input, select");

    // The key that walked the hero into a conversation may still be down.
    if (event.repeat && down.has(event.code)) return swallow(event);
    if (!isShortcut && !isTaken && handle(event)) swallow(event);
  }

  function onkeyup(event) {
    actions.release(event.code);
    if (down.delete(event.code)) lean();
  }

  document.addEventListener("keydown", onkeydown, { signal, capture: true });
  document.addEventListener("keyup", onkeyup, { signal });
  addEventListener("blur", () => down.clear(), { signal });
}

function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

function codeOf(key) {
  if (key === "space") return "Space";
  return /\d/.test(key) ? `Digit${key}` : `Key${key.toUpperCase()}`;
}
