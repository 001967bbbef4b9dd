// Quick pairing: pick a game, press a clock.

import { CLOCK_PRESETS } from "../clocks.js";
import { attempt, errorLine } from "../dialogs.js";
import { button, html, section } from "../dom.js";
import { gameChooser } from "../game-chooser.js";
import { recall, remember } from "../storage.js";
import { controlText, say } from "../texts.js";

const BY_DAYS = { days: 3 };

export function pairingPanel(link, games) {
  let game;
  const chooser = gameChooser(games, (chosen) => {
    game = chosen;
  });

  const rated = html("input", { type: "checkbox", checked: Boolean(recall("rated")) });
  rated.addEventListener("change", () => remember("rated", rated.checked ? "yes" : ""));

  async function pair(clock) {
    const size = Math.max(2, game.seats[0]);
    const terms = { game: game.id, clock, rated: rated.checked, size };
    location.hash = `#/m/${(await link.request("pair", terms)).match}`;
  }

  const error = errorLine();
  const clocks = html("fieldset", { class: "presets-grid" });
  async function press(clock) {
    clocks.disabled = true;
    clocks.disabled = await attempt(() => pair(clock), error.show);
  }
  for (const clock of [...CLOCK_PRESETS, BY_DAYS]) {
    clocks.append(button(controlText(clock), () => press(clock)));
  }

  return section(
    say("quick-pair"),
    html(
      "div",
      { class: "inline" },
      chooser,
      html("label", { class: "tick" }, rated, say("rated")),
    ),
    clocks,
    error.element,
  );
}
