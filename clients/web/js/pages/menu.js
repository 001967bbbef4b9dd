// The front page (the story or just games, matches to continue, joining), and the list of games.

import { button, form, html } from "../dom.js";
import { byTitle, gameIcon } from "../game-chooser.js";
import { welcome } from "../signing-in.js";
import { dateText, dotted, say } from "../texts.js";
import { worldAddress } from "./slots.js";
import { agentsGame } from "./watcher.js";

const GROUPS = ["long", "board", "cards", "solo"];

export async function menuPage({ link, games, signal }) {
  const unfinished = await unfinishedTiles(link, games);
  const featured = [...games.values()].filter((game) => game.group === "featured");
  const choices = [
    featured.map((game) => gate("featured", `#/new/${game.id}`, game.title, game.blurb)),
    gate("games", "#/games", say("just-games"), say("just-games-blurb")),
    gate("lobby", "#/lobby", say("lobby"), say("lobby-blurb")),
  ];

  const intro = html("div", { class: "intro" }, html("h1", {}, say("tagline")), joinForm());
  const parts = [
    intro,
    welcome(link, signal),
    html("div", { class: "gates" }, choices),
    section(say("continue"), unfinished),
    section(say("group-long"), longTiles(games)),
  ];
  return { element: html("div", { class: "menu" }, parts) };
}

export function gamesPage({ games }) {
  const groups = GROUPS.map((group) => section(say(`group-${group}`), tilesOf(games, group)));

  const jumps = groups.filter(Boolean).map((group) => {
    return button(group.firstChild.textContent, () => group.scrollIntoView());
  });
  const element = html("div", { class: "menu" }, html("nav", { class: "buttons" }, jumps), groups);
  return { title: say("just-games"), element };
}

/** Matches come first, as someone may be waiting. A featured save has its own gate. */
async function unfinishedTiles(link, games) {
  const asked = [link.request("matches"), link.request("saves")];
  const [{ matches }, { saves }] = await Promise.all(asked);
  const plainSaves = saves.filter((save) => games.get(save.game).group !== "featured");
  return [
    ...matches.map((match) => matchTile(games.get(match.game), match)),
    ...plainSaves.map((save) => saveTile(games.get(save.game), save)),
  ];
}

function tilesOf(games, group) {
  const members = byTitle(games).filter((game) => game.group === group);
  return members.map((game) => tile(game, `#/new/${game.id}`, game.blurb));
}

function longTiles(games) {
  const played = agentsGame(games);
  const watcher =
    played && tile({ ...played, title: say("watcher") }, "#/watch", say("watcher-blurb"));
  return [...tilesOf(games, "long"), watcher].filter(Boolean);
}

function gate(kind, href, title, blurb) {
  return html(
    "a",
    { class: `gate to-${kind}`, href },
    html("strong", {}, title),
    html("p", {}, blurb),
  );
}

function section(title, tiles) {
  if (tiles.length === 0) return null;
  return html("section", {}, html("h2", {}, title), html("div", { class: "shelf" }, tiles));
}

function tile(game, href, ...detail) {
  const words = html("div", {}, html("strong", {}, game.title), html("p", {}, detail));
  return html("a", { class: "tile", href }, gameIcon(game), words);
}

function matchTile(game, match) {
  return tile(
    game,
    `#/m/${match.match}`,
    match.your_turn && !match.invited && html("mark", {}, say("your-turn")),
    match.invited && html("mark", {}, say("invitation")),
    match.status === "waiting" &&
      !match.invited &&
      html("span", {}, `${say("waiting-for-players")} `),
    match.others.length > 0 && say("with-players", { names: match.others.join(", ") }),
  );
}

function saveTile(game, { match, options, updated }) {
  const href = game.realtime ? worldAddress(game, match) : `#/new/${game.id}`;
  const slot = options.slot && say("slot", { number: options.slot });
  return tile(game, href, dotted(slot, dateText(updated)));
}

function joinForm() {
  const prompt = say("join-prompt");
  const input = html("input", { placeholder: prompt, "aria-label": prompt, required: true });

  function join() {
    const code = input.value.split("/").pop().replace(/\s/g, "");
    location.hash = `#/m/${encodeURIComponent(code.toLowerCase())}`;
  }
  return form({ class: "inline" }, join, input, html("button", { type: "submit" }, say("join")));
}
