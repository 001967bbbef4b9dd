// Becoming a player on this device: by a name, a code or a key.

import { ask, attempt, errorLine, question } from "./dialogs.js";
import { button, form, html, labelled, setChildren } from "./dom.js";
import { iconButton } from "./icons.js";
import { recall, remember } from "./storage.js";
import { say } from "./texts.js";

export function askName(link) {
  ask(say("name-title"), link.name, (name) => link.rename(name));
}

export function askCode(link) {
  const input = secretInput();
  const content = [
    labelled(say("enter-code-prompt"), input),
    link.name && html("p", { class: "quiet" }, say("enter-code-help", { name: link.name })),
  ];
  question(say("enter-code"), content, say("sign-in"), () => link.signIn({ code: input.value }));
}

/** For a new guest, until they take a name or wave it away. It stands in nobody's way. */
export function welcome(link, signal) {
  if (!recall("guest")) return null;

  function dismiss() {
    remember("guest", "");
    element.remove();
  }
  const element = html("section", { class: "welcome panel" });
  setChildren(
    element,
    offer(say("playing-as", { name: link.name }), say("rename"), () => askName(link)),
    offer(say("have-code"), say("enter-code"), () => askCode(link)),
    iconButton("close", say("close"), dismiss, { class: "bare" }),
  );
  link.listen("status", () => recall("guest") || element.remove(), signal);
  return element;
}

/** What stands in for every page while the server takes us for nobody. */
export function barrierPage(link) {
  const guest = button(say("play-as-guest"), () => link.startAsGuest());
  const element = html(
    "section",
    { class: "sheet" },
    html("h2", { role: "alert" }, say(link.barrier)),
    link.barrier === "key-needed" ? keyForm(link) : guest,
    offer(say("have-code"), say("enter-code"), () => askCode(link)),
  );
  return { element };
}

function keyForm(link) {
  const input = secretInput();
  const error = errorLine();
  const signIn = () => link.signIn({ token: input.value.trim() });

  return form(
    {},
    () => attempt(signIn, error.show),
    labelled(say("key-prompt"), input),
    error.element,
    html("button", { type: "submit", class: "primary" }, say("sign-in")),
  );
}

function offer(text, label, press) {
  return html("p", { class: "offer" }, html("span", {}, text), button(label, press));
}

function secretInput() {
  const plain = { autocomplete: "off", autocapitalize: "none", spellcheck: "false" };
  return html("input", { required: true, maxlength: 200, ...plain });
}
