// The row under the prompt: moves that are buttons, or the form that asks for an amount.

import { button, form, html, setChildren } from "../dom.js";
import { morph } from "../morph.js";
import { reveal, tabPage } from "../parts/tabs.js";
import { say } from "../texts.js";

// With this many alternate moves, a switch is handier on a phone than long presses.
const MANY_ALTERNATES = 9;

export class Buttons {
  element = html("div", { class: "moves" });

  #asked = null;
  #picks = "[]";
  #alternateLabel = null;

  constructor(felt, play) {
    this.felt = felt;
    this.play = play;
  }

  /** The range that the form asks for, while it is shown. */
  get amount() {
    return JSON.parse(this.#asked)?.amount;
  }

  /** `others` are buttons that are no moves. */
  draw(others = this.others) {
    this.others = others;
    const { picking } = this.felt;
    const { moves } = picking;

    // An amount that is half typed outlasts the other players' moves.
    if (picking.buttons().some((move) => JSON.stringify(move) === this.#asked)) return;
    this.#asked = null;

    if (picking.settled()?.amount) {
      this.#askAmount(picking.settled());
      this.element.querySelector("[type=submit]").focus({ preventScroll: true });
    } else if (moves.length === 1 && moves[0].amount && !moves[0].path) {
      this.#askAmount(moves[0]);
    } else {
      this.#fill(this.#moveButtons(), others, this.#alternateSwitch());
      this.#offerFocus();
    }
  }

  /** Once a pick leaves only buttons, the keyboard goes on there. */
  #offerFocus() {
    const { picking, element } = this.felt;
    const picks = JSON.stringify(picking.picked);
    const isChoosing = picking.picked.length > 0 && picking.targets().size === 0;

    if (isChoosing && picks !== this.#picks && element.contains(document.activeElement)) {
      this.element.querySelector(".primary")?.focus({ preventScroll: true });
    }
    this.#picks = picks;
  }

  #askAmount(move) {
    const close = () => {
      this.#asked = null;
      this.felt.cancel();
    };
    const send = (chosen) => this.#send({ path: move.path, action: `${move.action} ${chosen}` });
    const hasOtherMoves = this.felt.picking.moves.length > 1;

    this.#asked = JSON.stringify(move);
    this.#fill(amountForm(move, send, hasOtherMoves && close));
  }

  hint(move) {
    if (move.tab) reveal(tabPage(this.felt.element, move.tab));
    this.#asked = null;
    this.draw();
    for (const each of this.element.children) {
      each.classList.toggle("hinted", each.dataset.action === move.action);
    }
  }

  /** Buttons that are still wanted are left in place, so that a press under way is not lost. */
  #fill(...children) {
    const fresh = html("div", { class: "moves" }, children);
    if (fresh.isEqualNode(this.element)) return;

    const hadFocus = this.element.contains(document.activeElement);
    if (fresh.querySelector("form")) setChildren(this.element, [...fresh.children]);
    else morph(this.element, [...fresh.children]);
    if (!hadFocus || this.element.contains(document.activeElement)) return;

    const submit = this.element.querySelector("[type=submit]");
    const heir = submit ?? this.element.querySelector("[aria-pressed]") ?? this.felt.element;
    heir.focus({ preventScroll: true });
  }

  #moveButtons() {
    const { picking } = this.felt;

    // While there is something to pick on the table, a button is only the other choice.
    const isTableIdle = picking.targets().size === 0 && !this.felt.element.querySelector(".option");
    const isWayOn = picking.buttons().length === 1 && this.felt.element.querySelector(".arena");
    const isMain = picking.picked.length > 0 || isTableIdle || isWayOn;
    const buttons = picking.buttons().map((move) => {
      const label = move.amount ? `${move.label}…` : move.label;
      const isElsewhere = move.tab && !tabPage(this.felt.element, move.tab)?.matches(".open");
      return button(label, () => this.#press(move.action), {
        class: [
          (isMain || move.repeats) && "primary",
          move.repeats && "repeats",
          isElsewhere && "elsewhere",
        ],
        "data-action": move.action,
        onkeydown: heedHeldKey,
      });
    });

    const canCancel = picking.picked.length > 0 && buttons.length > 0;
    return [buttons, canCancel && cancelButton(() => this.felt.cancel())];
  }

  /** A button outlasts the scene that it was made for, so its move is looked up anew. */
  #press(action) {
    const move = this.felt.picking.buttons().find((each) => each.action === action);
    if (!move.amount) return this.#send(move);

    this.#askAmount(move);
    this.felt.changed();
  }

  #send(move) {
    this.play(move);
    if (move.path) this.felt.cancel();
  }

  #alternateSwitch() {
    const { felt } = this;
    const alternates = felt.picking.moves.filter((move) => move.alternate);
    if (alternates.length < MANY_ALTERNATES && !felt.prefersAlternate) return null;
    if (alternates.length === 0) return null;

    const flip = () => {
      felt.prefersAlternate = !felt.prefersAlternate;
      this.draw();
    };
    this.#alternateLabel ??= alternates[0].label.toLowerCase();
    const key = felt.prefersAlternate ? "alternate-mode-on" : "alternate-mode-off";
    const label = say(key, { label: this.#alternateLabel });
    return button(label, flip, { "aria-pressed": String(felt.prefersAlternate) });
  }
}

/** A browser repeats a held Enter, which must not confirm its own pick, but not a held Space. */
function heedHeldKey(event) {
  if (!event.repeat) return;

  const repeats = event.target.matches(".repeats");
  if (event.key === " " && repeats) event.target.click();
  if (event.key === "Enter" && !repeats) event.preventDefault();
}

function cancelButton(cancel) {
  return button("✕", cancel, { "aria-label": say("cancel"), title: say("cancel") });
}

function amountForm(move, send, cancel) {
  const { low, high, step = 1, presets = [] } = move.amount;
  const bounds = { min: low, max: high, step, "aria-label": say("amount") };

  const slider = html("input", { type: "range", ...bounds, oninput: () => set(slider.value) });
  const number = html("input", {
    type: "number",
    ...bounds,
    required: true,
    onfocus: () => number.select(),
    oninput: () => follow(number.value),
  });
  const shortcuts = presets.map(({ label, value }) => button(label, () => set(value), { value }));

  function follow(value) {
    slider.value = value;
    for (const shortcut of shortcuts) {
      shortcut.setAttribute("aria-pressed", shortcut.value === String(value));
    }
  }
  function set(value) {
    number.value = value;
    follow(value);
  }
  set(presets[0]?.value ?? low);

  const submit = { type: "submit", class: "primary", "data-action": move.action };
  return form(
    { class: "amount", onkeydown: (event) => event.key === "Escape" && cancel && cancel() },
    () => send(number.valueAsNumber),
    html("div", { class: "presets" }, shortcuts),
    html(
      "div",
      { class: "inline" },
      slider,
      number,
      html("button", submit, move.label),
      cancel && cancelButton(cancel),
    ),
  );
}
