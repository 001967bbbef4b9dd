// Listing games, and picking one to play with people.

import { html, select } from "./dom.js";
import { drawPart } from "./parts/part.js";
import { drawPicture } from "./parts/picture.js";
import { recall, remember } from "./storage.js";
import { language, say } from "./texts.js";

export function byTitle(games) {
  return [...games.values()].sort((a, b) => a.title.localeCompare(b.title, language));
}

export function gameIcon(game) {
  return html("div", { class: "icon", inert: true }, game.icon && drawIcon(game.icon));
}

function drawIcon(icon) {
  return icon.type === "picture" ? drawPicture(icon) : drawPart(icon);
}

export function isForCompany(game) {
  return game.seats[1] > 1;
}

/** The game last picked anywhere, or else one that is quickly started: one for two. */
export function favourite(candidates) {
  const last = candidates.find((game) => game.id === recall("game"));
  return last ?? candidates.find((game) => game.seats[1] === 2) ?? candidates[0];
}

export function gameSelect(candidates, chosen, choose) {
  const choices = candidates.map((game) => [game, game.title]);
  return select(say("game"), choices, chosen, (game) => {
    remember("game", game.id);
    choose(game);
  });
}

/** Calls `choose` at once, and on each change. */
export function gameChooser(games, choose) {
  const candidates = byTitle(games).filter(isForCompany);
  const chosen = favourite(candidates);
  choose(chosen);
  return gameSelect(candidates, chosen, choose);
}
