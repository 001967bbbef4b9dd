// Text that is there to be copied.

import { button } from "./dom.js";
import { say } from "./texts.js";

/** For an input or a text area. */
export function copyButton(field, label) {
  async function copy(event) {
    field.select();

    // The clipboard is offered only over HTTPS; without it the text is at least selected.
    if (!navigator.clipboard) return;
    await navigator.clipboard.writeText(field.value);
    event.target.textContent = say("copied");
  }
  return button(label, copy);
}
