// The lobby: my games, pairing, open tables, games to watch, who is online, and the chat.

import { Chat } from "../chat.js";
import { button, html, linkButton, section } from "../dom.js";
import { matchRow } from "../lobby/match-row.js";
import { PagedList } from "../lobby/paged-list.js";
import { pairingPanel } from "../lobby/pairing.js";
import { answerButtons, orToast, sitDown } from "../news/toasts.js";
import { paced } from "../pacing.js";
import { challengeButton, nameLink, presenceDot } from "../people.js";
import { welcome } from "../signing-in.js";
import { say } from "../texts.js";

// One's own games come first, and must not push quick pairing off the screen.
const PAGES = { mine: 4, open: 10, live: 10 };
const REFRESH_PAUSE = 700;

export async function lobbyPage({ link, agenda, games, signal }) {
  function tables(list, details) {
    return new PagedList({
      fetch: (after) => link.request("tables", { list, after, limit: PAGES[list] }),
      field: "matches",
      draw: (info) => matchRow(games.get(info.game), info, details(info)),
      empty: say(`none-${list}`),
    });
  }
  const mine = tables("mine", (info) => ownDetails(link, agenda, info));
  const open = tables("open", (info) => openDetails(link, info));
  const live = tables("live", (info) => ({
    actions: linkButton(say("watch"), `#/m/${info.match}`),
  }));

  const headcount = html("h2");
  const online = onlineList(link, headcount);
  const chat = new Chat(link, null, signal);

  const load = () => Promise.all([mine, open, live, online].map((list) => list.refresh()));
  const refresh = paced(() => signal.aborted || load(), REFRESH_PAUSE);
  function enter() {
    link.tell("enter_lobby");
    refresh();
  }
  link.listen("lobby", refresh, signal);
  link.listen("resumed", enter, signal);
  agenda.addEventListener("change", () => mine.refresh(), { signal });
  signal.addEventListener("abort", () => link.tell("leave_lobby"));

  await Promise.all([link.request("enter_lobby"), load(), chat.reload()]);

  const onward = [
    linkButton(say("new-table"), "#/open", "primary"),
    linkButton(say("leaderboards"), "#/leaders"),
  ];
  const element = html(
    "div",
    { class: "lobby page" },
    html("header", {}, html("h1", {}, say("lobby")), onward),
    welcome(link, signal),
    html(
      "div",
      { class: "stack" },
      html("div", { class: "own" }, section(say("list-mine"), mine.element)),
      pairingPanel(link, games),
      section(say("list-open"), open.element),
      section(say("list-live"), live.element),
    ),
    html(
      "div",
      { class: "stack" },
      html("section", { class: "panel", "aria-label": say("online") }, headcount, online.element),
      section(say("chat"), chat.element),
    ),
  );
  return { title: say("lobby"), element };
}

function ownDetails(link, agenda, { match, invited, your_turn }) {
  if (invited) {
    const mark = html("mark", {}, say("invitation"));
    return { mark, actions: answerButtons(link, agenda, match) };
  }
  return { mark: your_turn && html("mark", {}, say("your-turn")) };
}

function openDetails(link, { match, seats }) {
  const isSeated = seats.some((seat) => seat.player === link.player && seat.kind === "person");
  const hasRoom = seats.some((seat) => seat.kind === "open" && !seat.player);
  if (isSeated || !hasRoom) return {};

  const join = () => orToast(() => sitDown(link, match));
  return { actions: button(say("join"), join, { class: "primary" }) };
}

function onlineList(link, headcount) {
  async function fetch(after) {
    const reply = await link.request("online", { after });
    headcount.textContent = say("online-count", { count: reply.total });
    return reply;
  }

  function draw(person) {
    const isSelf = person.player === link.player;
    const last = isSelf ? html("small", {}, say("you")) : challengeButton(person.player);
    return html("li", {}, presenceDot(true), nameLink(person), last);
  }
  return new PagedList({ fetch, field: "players", draw, empty: "" });
}
