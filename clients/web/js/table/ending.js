// The end of a match: the verdict, and the ways on from it.

import { button, html, linkButton } from "../dom.js";
import { drawPart } from "../parts/part.js";
import { clockText, say, signedText } from "../texts.js";

/** A save and its match take each other's place, so that Back leads to the menu from both. */
export function goThrough(door) {
  location.replace(`#/m/${door.match}`);
}

export function doorButton(door) {
  return button(door.label, () => goThrough(door), { class: "primary" });
}

export function verdictPanel(table) {
  const { update, company } = table;
  const { headline, reason, outcome } = update.scene.verdict;
  const { rating, rating_change: change } = company.seats[update.seat] ?? {};

  const words = [
    html("h2", {}, headline),
    html("p", {}, reason),
    change !== undefined &&
      html("b", {}, say("rating-change", { rating, change: signedText(change) })),
  ];
  const buttons = html("div", { class: "buttons" }, waysOn(table));
  return html("section", { class: ["verdict", outcome] }, words, buttons);
}

export async function bestTimes(link, game) {
  const { times } = await link.request("best_times", { game });
  if (times.length === 0) return null;

  const rows = times.map((best) => [best.title, clockText(best.millis)]);
  return drawPart({ type: "table", header: [say("best-times"), ""], rows });
}

function waysOn(table) {
  const { match, seat, parent, result } = table.update;
  if (result.reason === "cancelled") return linkButton(say("lobby"), "#/lobby", "primary");

  const replay = linkButton(say("replay"), `#/replay/${match}`);
  const menu = linkButton(say("menu"), "#/");
  if (seat === null || table.link.onlyLooks) return [replay, menu];
  if (parent) return [doorButton({ match: parent, label: say("back-to-save") }), replay];

  const rematch = rematchButtons(table);
  return [rematch, replay, rematch.length < 2 && menu];
}

function rematchButtons(table) {
  const { link, agenda, game, update } = table;
  const next = update.next_match;

  const again = async () => goThrough(await table.request("again"));
  const onward = (label) => button(label, () => table.attempt(again), { class: "primary" });

  async function decline() {
    await link.request("decline", { match: next });
    agenda.refresh();
  }
  if (agenda.isInvitedTo(next)) {
    const join = onward(say(game.cooperative ? "run-again-join" : "again-accept"));
    return [join, button(say("decline"), () => table.attempt(decline))];
  }

  const isWaiting = agenda.matches.some((info) => info.match === next);
  if (game.cooperative) return [onward(say(isWaiting ? "open-match" : "run-new"))];
  return [onward(say(isWaiting ? "again-return" : "again"))];
}
