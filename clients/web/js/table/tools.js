// What a player can do at a table besides moving.

import { confirmThat, inform, question } from "../dialogs.js";
import { button, html, labelled, linkButton } from "../dom.js";
import { bellSwitch } from "../news/alerts.js";
import { say } from "../texts.js";
import { invitation } from "./waiting.js";

const LONGEST_NOTE = 2000;

export function drawTools(table) {
  const { link, game, update, match } = table;
  const isPlaying = update.status === "playing" && !game.saved;

  const rules = html("a", { href: `#/rules/${game.id}` }, say("rules"));
  const replay = game.saved && !link.isBorrowed && linkButton(say("replay"), `#/replay/${match}`);
  if (link.onlyLooks) return toolRows(replay, rules);

  const offers = (update.may_offer ?? []).map((kind) => {
    const offer = () => table.attempt(() => table.request("offer", { kind }));
    return button(say(`offer-${kind}`), offer);
  });
  const main = [
    update.hints && button(say("hint"), () => table.attempt(() => table.hint())),
    offers,
    isPlaying &&
      update.seat !== null &&
      !(game.cooperative && update.scene.out) &&
      departureButton(table),
    replay,
    update.result && game.downloads.map((format) => downloadLink(match, format)),
  ];
  const minor = [
    rules,
    game.for_agents && html("a", { href: "#/watch" }, say("watcher")),
    isPlaying && button(say("invite"), () => inform(say("invite-title"), invitation(match))),
    button(say("report"), () => askForReport(table)),
    game.seats[1] > 1 && bellSwitch(),
  ];
  return toolRows(main, minor);
}

function toolRows(main, minor) {
  return [html("div", { class: "main" }, main), html("div", { class: "minor" }, minor)];
}

function departureButton({ link, game, match, update }) {
  const wayOut = game.cashes_out ? "leave" : "resign";
  const depart = () => link.act(match, wayOut);

  const isRun = game.cooperative && !game.cashes_out;
  const key = isRun ? "run-resign" : wayOut;
  const warnings = [update.seats.length > 1 && say("run-resign-team"), say("run-resign-help")];
  const warning = isRun && warnings.filter(Boolean).join(" ");
  return button(say(key), () => confirmThat(say(`${key}-confirm`), say(key), depart, warning));
}

function downloadLink(match, format) {
  const href = `api/matches/${match}/log?format=${format}`;
  const label = say("download", { format: format.toUpperCase() });
  return html("a", { class: "button", href, download: true }, label);
}

export function askForReport(table) {
  const note = html("textarea", { rows: 3, maxlength: LONGEST_NOTE });

  async function send() {
    const { report } = await table.request("report", { note: note.value });
    inform(say("report"), html("p", {}, say("report-sent", { name: report })));
  }
  const help = html("p", { class: "quiet" }, say("report-help"));
  question(say("report"), [labelled(say("report-prompt"), note), help], say("send"), send);
}
