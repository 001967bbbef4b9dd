// Notes over any page: invitations, news of the player's other matches, and refusals.

import { attempt } from "../dialogs.js";
import { button, html, linkButton } from "../dom.js";
import { iconButton } from "../icons.js";
import { say, termsText } from "../texts.js";
import { callPlayer } from "./alerts.js";

const PASSING = "passing";
const LIFE = 8000;
const MOST_INVITATIONS = 2;

const tray = document.getElementById("toasts");

/** Runs a request whose refusal has no better place to be shown. */
export function orToast(work) {
  return attempt(work, (message) => passing(html("p", { class: "error" }, message)));
}

export async function sitDown(link, match) {
  await link.request("join", { match });
  location.hash = `#/m/${match}`;
}

export function answerButtons(link, agenda, match) {
  if (link.onlyLooks) return null;

  async function decline() {
    await orToast(() => link.request("decline", { match }));
    agenda.refresh();
  }
  return [
    button(say("accept"), () => orToast(() => sitDown(link, match)), { class: "primary" }),
    button(say("decline"), decline),
  ];
}

export function showNews(link, agenda, knownGames) {
  const dismissed = new Set();
  const titleOf = async (info) => (await knownGames()).get(info.game).title;

  async function invite(info) {
    const { match, seats } = info;
    const { name } = seats.find((seat) => seat.kind === "person") ?? seats[0];
    const words = say("invited-by", { name, game: await titleOf(info) });
    if (find(match)) return;

    const text = html("p", {}, words, html("small", {}, termsText(info)));
    const note = toast(match, [text, answerButtons(link, agenda, match)], () =>
      dismissed.add(match),
    );
    note.classList.add("invites");
    callPlayer(words);
  }

  agenda.addEventListener("change", () => {
    const isNews = (info) => info.invited && !dismissed.has(info.match);
    const invitations = agenda.pressing().filter(isNews).slice(0, MOST_INVITATIONS);

    for (const note of tray.querySelectorAll(".invites")) {
      if (!invitations.some((info) => info.match === note.dataset.about)) note.remove();
    }
    invitations.forEach(invite);
  });

  addEventListener("hashchange", () => find(PASSING)?.remove());
  link.listen("forgotten", () => passing(html("p", {}, say("signed-out"))));

  link.listen("mine", async ({ match, reason }) => {
    const info = agenda.elsewhere().find((each) => each.match === match);
    if (!info || reason === "invited" || info.invited) return;

    const words = say(`news-${reason}`, { game: await titleOf(info) });
    const onward = linkButton(say("open-match"), `#/m/${match}`, "primary");
    passing(html("p", {}, words), onward);
    if (reason !== "finished") callPlayer(words);
  });
}

/** There is one at a time, and on one line, so that it covers nothing but the page's bar. */
function passing(...content) {
  const note = toast(PASSING, content);
  setTimeout(() => note.remove(), LIFE);
}

/** A newer note on the same thing takes the older one's place. */
function toast(about, content, closed) {
  function close() {
    note.remove();
    closed?.();
  }
  const cross = iconButton("close", say("close"), close, { class: "bare" });
  const note = html("div", { class: "toast", "data-about": about }, content, cross);

  find(about)?.remove();
  tray.append(note);
  return note;
}

function find(about) {
  return [...tray.children].find((note) => note.dataset.about === about);
}
