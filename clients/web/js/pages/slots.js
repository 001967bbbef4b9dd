// A real-time world's saves: going on with one, or starting in an empty slot.

import { attempt, errorLine } from "../dialogs.js";
import { button, html, linkButton } from "../dom.js";
import { say } from "../texts.js";

export function worldAddress(game, match) {
  return `#/world/${game.id}/${match}`;
}

export async function slotMenu(link, game) {
  const { slots } = await link.request("slots", { game: game.id });
  const error = errorLine();

  const rows = slots.map(({ options, match, summary }, index) => {
    async function open() {
      const made = await link.request("create", { game: game.id, options });
      location.hash = worldAddress(game, made.match);
    }
    const isFirstChoice = match || (index === 0 && !slots.some((slot) => slot.match));
    const label = say(match ? "continue" : "slot-new");
    const words = html(
      "div",
      {},
      html("strong", {}, say("slot", { number: index + 1 })),
      html("small", {}, match ? summary : say("slot-empty")),
    );
    const press = () => attempt(open, error.show);
    return html("li", {}, words, button(label, press, { class: isFirstChoice && "primary" }));
  });

  const rules = linkButton(say("rules"), `#/rules/${game.id}`);
  return [html("ul", { class: "rows" }, rows), error.element, rules];
}
