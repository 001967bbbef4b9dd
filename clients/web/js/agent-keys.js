// The keys that let an agent play as this player: making, listing and revoking them.

import { copyButton } from "./copying.js";
import { confirmThat, inform, question } from "./dialogs.js";
import { button, html, labelled, section, select, setChildren } from "./dom.js";
import { orToast } from "./news/toasts.js";
import { dotted, momentText, say } from "./texts.js";

const SCOPES = ["play", "read"];

export async function agentKeysPanel(link) {
  const rows = html("ul", { class: "rows", "data-empty": say("none-agent-keys") });
  const changed = () => orToast(load);

  async function load() {
    const { keys } = await link.request("keys");
    setChildren(
      rows,
      keys.map((info) => keyRow(link, info, changed)),
    );
  }
  await load();

  return section(
    say("agent-keys"),
    html("p", { class: "quiet" }, say("agent-keys-help")),
    rows,
    button(say("key-make"), () => askForKey(link, changed)),
  );
}

export function askForKey(link, changed) {
  const label = html("input", { required: true, autocomplete: "off" });
  const scopes = SCOPES.map((each) => [each, say(`key-scope-${each}`)]);
  const chooser = select(say("key-scope"), scopes, SCOPES[0], () => {});

  async function make() {
    const scope = SCOPES[chooser.selectedIndex];
    showKey(link, await link.request("make_key", { label: label.value, scope }));
    changed?.();
  }
  const fields = [labelled(say("key-label"), label), labelled(say("key-scope"), chooser)];
  question(say("key-make"), fields, say("key-make"), make);
}

function showKey(link, { key, info, config }) {
  const rows = config.split("\n").length + 1;
  const settings = html("textarea", { readonly: true, rows, wrap: "off" }, config);

  const dialog = inform(
    say("key-made", { label: info.label }),
    html("p", {}, say("key-made-help")),
    copyLine(say("key-prompt"), key),
    copyLine(say("key-address"), link.mcpUrl),
    labelled(say("key-config"), settings),
    copyButton(settings, say("key-copy")),
  );
  dialog.classList.add("made-key");
}

function copyLine(label, value) {
  const field = html("input", { value, readonly: true });
  const copy = copyButton(field, say("key-copy"));
  return html("div", { class: "inline captioned" }, labelled(label, field), copy);
}

function keyRow(link, { key_id, label, scope, prefix, seen }, changed) {
  async function revoke() {
    await link.request("revoke_key", { key_id });
    changed();
  }
  function ask() {
    const title = say("key-revoke-confirm", { label });
    confirmThat(title, say("key-revoke"), revoke, say("key-revoke-help"));
  }

  const use = seen ? say("last-seen", { time: momentText(seen) }) : say("key-unused");
  const facts = dotted(`${prefix}…`, say(`key-scope-${scope}`), use);
  const words = html("div", {}, html("bdi", {}, label), html("small", {}, facts));
  return html("li", {}, words, button(say("key-revoke"), ask));
}
