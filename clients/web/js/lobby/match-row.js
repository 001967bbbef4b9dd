// A match in a list: the game, who sits there, on what terms, and what one can do about it.

import { html } from "../dom.js";
import { gameIcon } from "../game-chooser.js";
import { dateText, dotted, say, termsText } from "../texts.js";

/** `mark` goes after the title. The row itself leads to `href`. */
export function matchRow(game, info, { href = `#/m/${info.match}`, mark, actions }) {
  const facts = [
    game.seats[1] > 1 && !game.cooperative && termsText(info),
    ...chosenOptions(game, info.options),
    info.status === "waiting" && info.seats.length > 2 && seatsTaken(info.seats),
    (info.status === "finished" || game.cooperative) && dateText(info.updated),
  ];
  const words = html(
    "div",
    {},
    html("p", {}, html("strong", {}, game.title), mark),
    html("p", { class: "sitters" }, info.seats.filter(isSomeone).map(sitter)),
    html("small", {}, dotted(...facts)),
    info.reason && html("small", {}, info.reason),
  );
  return html(
    "li",
    { class: "match" },
    html("a", { href }, gameIcon(game), words),
    actions && html("div", { class: "actions" }, actions),
  );
}

/** The options that differ from the game's usual ones, in words. */
export function chosenOptions(game, options) {
  return Object.entries(game.options.properties).flatMap(([name, schema]) => {
    const value = options[name] ?? schema.default;
    if (value === schema.default) return [];

    if (schema.enum) return schema["x-labels"][schema.enum.indexOf(value)];
    if (typeof value === "string") return schema.title;
    if (typeof value === "boolean") return `${schema.title}: ${say(value ? "yes" : "no")}`;
    return `${schema.title}: ${value}`;
  });
}

function isSomeone(seat) {
  return seat.kind !== "open" || seat.player;
}

function sitter({ name, rating, kind }) {
  const figure = rating !== undefined && html("small", {}, ` ${rating}`);
  return html("span", { class: kind }, html("bdi", {}, name), figure);
}

function seatsTaken(seats) {
  const taken = seats.filter((seat) => seat.kind !== "open").length;
  return say("seats-taken", { taken, count: seats.length });
}
