// The player's own page: name, devices, codes, the bell, and who is muted.

import { agentKeysPanel } from "../agent-keys.js";
import { confirmThat, inform } from "../dialogs.js";
import { button, html, linkButton, section, setChildren } from "../dom.js";
import { bellSwitch } from "../news/alerts.js";
import { orToast } from "../news/toasts.js";
import { runningTime, runTimers } from "../parts/part.js";
import { muteButton, nameLink } from "../people.js";
import { askCode, askName } from "../signing-in.js";
import { momentText, say, sayAround } from "../texts.js";

export async function accountPage({ link, signal }) {
  if (!link.manages) return keyHoldersPage(link);

  const heading = html("h1", {}, link.name);
  link.listen("status", () => setChildren(heading, link.name), signal);
  runTimers(document.body, signal);

  const keys = html("div", { class: "stack" });
  async function drawKeys() {
    const known = await link.request("devices");
    const changed = () => orToast(drawKeys);
    setChildren(keys, devicesPanel(link, known, changed), recoveryPanel(link, known, changed));
  }
  const loading = [link.request("muted"), agentKeysPanel(link), drawKeys()];
  const [{ players }, agentKeys] = await Promise.all(loading);

  const element = html(
    "div",
    { class: "page narrow" },
    html(
      "header",
      {},
      heading,
      button(say("rename"), () => askName(link)),
      linkButton(say("profile"), `#/player/${link.player}`),
    ),
    keys,
    agentKeys,
    html("div", { class: "panel" }, bellSwitch()),
    mutedPanel(link, players),
  );
  return { title: say("account"), element };
}

function keyHoldersPage(link) {
  const element = html(
    "section",
    { class: "sheet" },
    html("h1", {}, link.name),
    html("p", {}, say("key-signed-in")),
    linkButton(say("profile"), `#/player/${link.player}`),
    button(say("enter-code"), () => askCode(link)),
  );
  return { title: say("account"), element };
}

function devicesPanel(link, { devices, has_recovery_code }, changed) {
  const isLastWayIn = devices.length === 1 && !has_recovery_code;

  const rows = devices.map(({ device, label, seen, current }) => {
    const name = label || say("device-unnamed");
    const note = current ? say("this-device") : say("last-seen", { time: momentText(seen) });

    async function signOut() {
      await link.request("sign_out", { device });
      changed();
    }
    function ask() {
      const warning = isLastWayIn && say("sign-out-last");
      confirmThat(say("sign-out-confirm", { device: name }), say("sign-out"), signOut, warning);
    }
    const words = html("div", {}, html("bdi", {}, name), html("small", {}, note));
    return html("li", {}, words, button(say("sign-out"), ask));
  });

  async function showLinkCode() {
    const { code, seconds } = await link.request("link_code");
    const countdown = runningTime({ millis: seconds * 1000, rate: -1 });
    const expiry = html("p", { class: "quiet" }, sayAround("link-expires", "time", countdown));
    showCode(say("link-device"), code, say("link-help"), expiry).addEventListener("close", changed);
  }

  const buttons = html(
    "div",
    { class: "buttons" },
    button(say("link-device"), () => orToast(showLinkCode), { class: "primary" }),
    button(say("enter-code"), () => askCode(link)),
  );
  return section(say("devices"), html("ul", { class: "rows" }, rows), buttons);
}

function recoveryPanel(link, { has_recovery_code }, changed) {
  async function make() {
    const { code } = await link.request("recovery_code");
    showCode(say("recovery-code"), code, say("recovery-help"));
    changed();
  }

  const standing = say(has_recovery_code ? "recovery-exists" : "recovery-none");
  const label = say("recovery-make");
  const press = () => (has_recovery_code ? confirmThat(standing, label, make) : orToast(make));
  return section(say("recovery-code"), html("p", {}, standing), button(label, press));
}

function showCode(title, code, help, ...more) {
  return inform(title, html("code", { class: "secret" }, code), html("p", {}, help), more);
}

function mutedPanel(link, players) {
  const rows = players.map((person) => {
    return html("li", {}, nameLink(person), muteButton(link, { ...person, muted: true }));
  });
  return section(
    say("muted-list"),
    html("ul", { class: "rows", "data-empty": say("none-muted") }, rows),
    html("p", { class: "quiet" }, say("mute-help")),
  );
}
