// The field for typing a move.

import { form, html } from "../dom.js";
import { say } from "../texts.js";

export function entryForm(act) {
  const label = say("type-move");
  const input = html("input", {
    placeholder: label,
    "aria-label": label,
    maxlength: 200,
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
  });

  function send() {
    const action = input.value.trim();
    input.value = "";
    if (action) act(action);
  }

  const submit = html("button", { type: "submit" }, say("send"));
  return form({ class: "inline entry" }, send, input, submit);
}
