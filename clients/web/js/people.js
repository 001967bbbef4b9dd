// What one can do about another player.

import { inform } from "./dialogs.js";
import { button, html, linkButton } from "./dom.js";
import { orToast } from "./news/toasts.js";
import { say } from "./texts.js";

export function nameLink({ player, name }) {
  return html("a", { class: "person", href: `#/player/${player}` }, html("bdi", {}, name));
}

export function presenceDot(isOnline) {
  const label = say(isOnline ? "is-online" : "is-offline");
  return html("i", {
    class: ["dot", isOnline && "lit"],
    role: "img",
    "aria-label": label,
    title: label,
  });
}

export function ratingText({ rating, provisional }) {
  return provisional ? `${rating}?` : String(rating);
}

export function challengeButton(player, kind) {
  return linkButton(say("challenge"), `#/challenge/${player}`, kind);
}

export function muteButton(link, { player, muted }, changed) {
  async function flip() {
    await link.request("mute", { player, muted: !muted });
    element.replaceWith(muteButton(link, { player, muted: !muted }, changed));
    changed?.();
  }
  const element = button(say(muted ? "unmute" : "mute"), () => orToast(flip));
  return element;
}

/** A dialog, so that nobody has to leave a table to mute someone. */
export function showPerson(link, { player, name }, muted) {
  function afterMuting() {
    dialog.close();
    muted();
  }
  const choices = [
    linkButton(say("profile"), `#/player/${player}`),
    !link.onlyLooks && [
      challengeButton(player),
      muteButton(link, { player, muted: false }, afterMuting),
    ],
  ];
  const help = html("p", { class: "quiet" }, say("mute-help"));
  const dialog = inform(name, html("div", { class: "buttons" }, choices), help);
}
