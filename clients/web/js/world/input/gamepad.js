// A gamepad with the standard layout. It has no events, so it is read on every frame.

import { turnBy } from "../../parts/tabs.js";
import { activate, moveFocus } from "./focus.js";

const [A, B, X, Y, LEFT_BUMPER, RIGHT_BUMPER, LEFT_TRIGGER, RIGHT_TRIGGER] = Array(8).keys();
const [SELECT, START] = [8, 9];
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
const TURNS = { [LEFT_BUMPER]: -1, [RIGHT_BUMPER]: 1 };
const FLICK = 0.6;

// These make the scene's moves that have keys, in order.
const FOR_MOVES = [A, X, B, Y, RIGHT_BUMPER, LEFT_BUMPER, RIGHT_TRIGGER, LEFT_TRIGGER];
const BUTTON_NAMES = ["A", "X", "B", "Y", "RB", "LB", "RT", "LT"];

export class Gamepad {
  #down = new Set();
  #flick = { across: 0, down: 0 };

  constructor(world) {
    this.world = world;
  }

  poll() {
    // Pages that are not served over HTTPS may have no gamepads at all.
    const pad = navigator.getGamepads?.().find(Boolean);
    const before = this.#down;
    this.#down = new Set(pad?.buttons.flatMap(({ pressed }, index) => (pressed ? [index] : [])));

    const axis = (number, less, more) =>
      this.#down.has(more) - this.#down.has(less) || (pad?.axes[number] ?? 0);
    this.#lean(axis(0, LEFT, RIGHT), axis(1, UP, DOWN));

    for (const index of before)
      if (!this.#down.has(index)) this.world.actions.release(`pad ${index}`);
    for (const index of this.#down) if (!before.has(index)) this.#press(index);
  }

  /** The dialog or the page that has the gamepad's attention, if any. */
  #menu() {
    const { overlay } = this.world;
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    return (
      dialog ??
      (overlay.isOpen && (overlay.hasChoices || !this.world.canWalk) ? overlay.element : null)
    );
  }

  #lean(across, down) {
    const menu = this.#menu();
    this.world.steering.lean("pad", menu ? 0 : across, menu ? 0 : down);

    const flicked = (value) => (Math.abs(value) > FLICK ? Math.sign(value) : 0);
    const [before, flick] = [this.#flick, { across: flicked(across), down: flicked(down) }];
    this.#flick = flick;
    if (!menu || before.across || before.down || !(flick.across || flick.down)) return;

    menu.classList.add("by-pad");
    const slider = document.activeElement.closest("[type=range]");
    if (!slider || flick.down) return moveFocus(menu, flick.down || flick.across);

    slider.stepUp(flick.across);
    for (const kind of ["input", "change"]) slider.dispatchEvent(new Event(kind));
  }

  #press(index) {
    const { world } = this;
    const menu = this.#menu();
    const move = world.overlay.scene.moves.filter((each) => each.key)[FOR_MOVES.indexOf(index)];
    const tabs = menu?.querySelector(".tabs");
    world.overlay.showGamepad(BUTTON_NAMES);

    if (menu?.matches("dialog") && [B, START].includes(index)) menu.close();
    else if (menu && index === A) activate(menu);
    else if (tabs && index in TURNS) turnBy(tabs, TURNS[index]);
    else if (index === START) world.openMenu();
    else if (menu && index === B) world.back();
    else if (index === SELECT) world.minimap.toggle();
    else if (move && !menu) world.actions.press(`pad ${index}`, move);
  }
}
