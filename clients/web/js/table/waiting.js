// A table before its start: who is there, how to invite, and the ways to fill it.

import { copyButton } from "../copying.js";
import { attempt, errorLine } from "../dialogs.js";
import { button, form, html, labelled, select } from "../dom.js";
import { answerButtons } from "../news/toasts.js";
import { dotted, say, termsText } from "../texts.js";

const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];

export function invitation(match) {
  const link = new URL(`#/m/${match}`, location.href).href;
  const field = html("input", { value: link, readonly: true, "aria-label": say("invite-link") });

  return html(
    "div",
    { class: "invitation" },
    html("p", {}, `${say("invite-code")}: `, html("code", {}, match)),
    html("div", { class: "inline" }, field, copyButton(field, say("copy"))),
    html("p", { class: "quiet" }, say("invite-help")),
    LOOPBACK_NAMES.includes(location.hostname) &&
      html("p", { class: "quiet" }, say("invite-local")),
  );
}

export function waitingRoom({ link, agenda, game, update }, leave) {
  const isInside = update.seat !== null || update.host === link.player;
  const seats = update.seats.map((seat) => html("li", { class: seat.kind }, seat.name));
  const terms = [
    game.cooperative ? say("run-starts-when-full") : termsText(update),
    update.public && say("listed-publicly"),
  ];

  return html(
    "section",
    { class: "sheet" },
    html("h2", {}, headingOf(game, update, isInside)),
    html("p", { class: "quiet" }, dotted(...terms)),
    html("ul", { class: "seats" }, seats),
    !link.onlyLooks &&
      (isInside ? whileWaiting(link, game, update, leave) : wayIn(link, agenda, update)),
  );
}

function headingOf({ cooperative, title }, update, isInside) {
  if (!isInside) return say(cooperative ? "run-invited" : "invited-to", { game: title });
  return cooperative ? say("run-gathering") : hostsHeading(update);
}

function hasFreeSeat(update) {
  return update.seats.some((seat) => seat.kind === "open" && !seat.player);
}

function hostsHeading(update) {
  if (hasFreeSeat(update)) return say(update.public ? "looking" : "invite-title");

  const awaited = update.seats.filter((seat) => seat.kind === "open");
  return say("challenge-sent", { names: awaited.map((seat) => seat.name).join(", ") });
}

function whileWaiting(link, game, update, leave) {
  const isHost = update.host === link.player;
  return [
    hasFreeSeat(update) && invitation(update.match),
    isHost && !game.cooperative && game.bots.length > 0 && fillForm(link, game, update),
    button(say(isHost ? "close-table" : "leave"), leave),
  ];
}

function fillForm(link, game, { match, rated }) {
  let level = game.bots.includes("medium") ? "medium" : game.bots[0];
  const levels = game.bots.map((each) => [each, say(`level-${each}`)]);
  const chooser = select(say("bots"), levels, level, (chosen) => {
    level = chosen;
  });

  const error = errorLine();
  return form(
    { class: "filling" },
    () => attempt(() => link.request("fill", { match, level }), error.show),
    html("div", { class: "buttons" }, chooser, html("button", { type: "submit" }, say("fill"))),
    rated && html("p", { class: "quiet" }, say("fill-unrates")),
    error.element,
  );
}

function wayIn(link, agenda, update) {
  if (update.seats.some((seat) => seat.player === link.player)) {
    return html("div", { class: "buttons" }, answerButtons(link, agenda, update.match));
  }
  return hasFreeSeat(update) ? joinForm(link, update.match) : html("p", {}, hostsHeading(update));
}

function joinForm(link, match) {
  const name = html("input", { value: link.name, required: true });
  const error = errorLine();

  async function join() {
    if (name.value !== link.name) await link.rename(name.value);
    await link.request("join", { match });
  }

  return form(
    {},
    () => attempt(join, error.show),
    labelled(say("name-title"), name),
    error.element,
    html("button", { type: "submit", class: "primary" }, say("join")),
  );
}
