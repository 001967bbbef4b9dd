// Questions that appear over a page.

import { button, form, html } from "./dom.js";
import { Refused } from "./greeting.js";
import { say } from "./texts.js";

/** Runs a request, and hands the reason for a refusal to `show`. Returns whether it went through. */
export async function attempt(work, show) {
  try {
    await work();
    return true;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    show(error.message);
    return false;
  }
}

export function errorLine() {
  const element = html("p", { class: "error", role: "alert" });
  const show = (message) => element.replaceChildren(message);
  return { element, show };
}

export function ask(title, value, accept) {
  const input = html("input", { value, required: true, "aria-label": title });
  question(title, [input], say("save"), () => accept(input.value));
  input.select();
}

export function confirmThat(title, label, accept, warning) {
  question(title, warning && html("p", {}, warning), label, accept);
}

export function inform(title, ...content) {
  const close = button(say("close"), () => dialog.close());
  const dialog = open(title, content, html("div", { class: "buttons" }, close));
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export function question(title, content, label, accept) {
  const error = errorLine();
  const agree = html("button", { type: "submit", class: "primary" }, label);

  async function submit() {
    agree.disabled = true;
    if (await attempt(accept, error.show)) dialog.close();
    agree.disabled = false;
  }

  const buttons = html(
    "div",
    { class: "buttons" },
    button(say("cancel"), () => dialog.close()),
    agree,
  );
  const dialog = open(title, form({}, submit, content, error.element, buttons));
}

function open(title, ...content) {
  const attributes = { "aria-label": title, onclose: () => dialog.remove() };
  const dialog = html("dialog", attributes, html("h2", {}, title), content);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
