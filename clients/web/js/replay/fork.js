// Playing on from a past moment, with people or bots in any seats.

import { question } from "../dialogs.js";
import { html, labelled, select } from "../dom.js";
import { dotted, say } from "../texts.js";

export function askToFork(playhead, game) {
  playhead.pause();
  const { update } = playhead.frame;

  const bots = game.bots.map((level) => [`bot:${level}`, say(`level-${level}`)]);
  const choices = [["me", say("fork-me")], ["open", say("friend")], ...bots];
  const seats = update.seats.map(({ level = "medium" }, seat) => {
    if (seat === (update.seat ?? 0)) return "me";
    return game.bots.includes(level) ? `bot:${level}` : "open";
  });

  /** One person has one seat, so taking another is a swap. */
  function choose(seat, choice) {
    if (choice === "me" && seats.includes("me")) {
      const left = seats.indexOf("me");
      seats[left] = seats[seat];
      choosers[left].selectedIndex = choices.findIndex(([value]) => value === seats[left]);
    }
    seats[seat] = choice;
  }

  const names = update.seats.map(({ name }, seat) => dotted(game.sides[seat], name));
  const choosers = names.map((name, seat) => {
    return select(name, choices, seats[seat], (choice) => choose(seat, choice));
  });

  async function fork() {
    const { match } = await playhead.request("fork", { at: update.version, seats });
    location.hash = `#/m/${match}`;
  }
  const fields = choosers.map((chooser, seat) => labelled(names[seat], chooser));
  question(
    say("fork"),
    [html("p", { class: "quiet" }, say("fork-help")), fields],
    say("start"),
    fork,
  );
}
