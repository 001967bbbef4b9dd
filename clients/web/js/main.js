// Start-up and routes. Routes live in the fragment, so Back works and any sub-path will do.

import { closeDialogs } from "./dialogs.js";
import { html, linkButton, setChildren } from "./dom.js";
import { Refused } from "./greeting.js";
import { drawHeader } from "./header.js";
import { Link } from "./link.js";
import { Agenda } from "./news/agenda.js";
import { setTitle } from "./news/alerts.js";
import { showNews } from "./news/toasts.js";
import { accountPage } from "./pages/account.js";
import { leadersPage } from "./pages/leaders.js";
import { lobbyPage } from "./pages/lobby.js";
import { gamesPage, menuPage } from "./pages/menu.js";
import { profilePage } from "./pages/profile.js";
import { replayPage } from "./pages/replay.js";
import { rulesPage } from "./pages/rules.js";
import { challengePage, openTablePage, setupPage } from "./pages/setup.js";
import { tablePage } from "./pages/table.js";
import { watcherPage } from "./pages/watcher.js";
import { barrierPage } from "./signing-in.js";
import { remember } from "./storage.js";
import { language, loadTexts, say, setLanguage } from "./texts.js";

const PAGES = new Map([
  ["", menuPage],
  ["games", gamesPage],
  ["new", setupPage],
  ["rules", rulesPage],
  ["m", tablePage],
  ["lobby", lobbyPage],
  ["open", openTablePage],
  ["challenge", challengePage],
  ["account", accountPage],
  ["player", profilePage],
  ["leaders", leadersPage],
  ["replay", replayPage],
  ["watch", watcherPage],
  ["world", async (context) => (await import("./world/page.js")).worldPage(context)],
]);

// On any other page, a key that only looks could do nothing.
const FOR_ONLOOKERS = ["watch", "m", "world", "replay", "rules", "player", "leaders", "account"];

const link = new Link();
const agenda = new Agenda(link);
const main = document.getElementById("page");
let games = null;
let visit = new AbortController();

async function route() {
  closeDialogs();
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;

  const page = link.barrier ? barrierPage(link) : await pageAtAddress(signal);
  if (signal.aborted) return;

  setTitle(page.title);
  setChildren(main, page.element);
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
  agenda.refresh();
}

async function pageAtAddress(signal) {
  const [, name = "", subject = "", detail = ""] = location.hash.toLowerCase().split("/");
  try {
    const context = { link, agenda, games: await knownGames(), subject, detail, signal };
    if (signal.aborted) return null;

    const page = link.onlyLooks && !FOR_ONLOOKERS.includes(name) ? watcherPage : PAGES.get(name);
    return (await page?.(context)) ?? problem(say("page-missing"));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    games = null;
    return problem(error.message);
  }
}

function knownGames() {
  games ??= link.request("games").then((reply) => new Map(reply.games.map(withId)));
  return games;
}

function withId(game) {
  return [game.id, game];
}

function problem(message) {
  const home = linkButton(say("menu"), "#/");
  return {
    element: html("section", { class: "sheet" }, html("p", { role: "alert" }, message), home),
  };
}

function switchLanguage(code) {
  setLanguage(code);
  remember("language", code);
  link.announceLanguage();
  startOver();
}

function startOver() {
  games = null;
  showStatus();
  route();
}

function showStatus() {
  document.documentElement.lang = language;
  drawHeader(link, agenda, switchLanguage);

  const offline = document.getElementById("offline");
  offline.textContent = link.trouble;
  offline.hidden = !link.trouble;
}

await loadTexts();
showStatus();
setChildren(main, html("p", { class: "sheet quiet" }, say("connecting")));

link.listen("status", showStatus);
link.listen("identity", startOver);
showNews(link, agenda, knownGames);
link.open();
addEventListener("hashchange", route);
route();
