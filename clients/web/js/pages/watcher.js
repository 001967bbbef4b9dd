// The watcher's page: the save that an agent plays, live. It can look with a key of its own.

import { askForKey } from "../agent-keys.js";
import { attempt, errorLine } from "../dialogs.js";
import { button, form, html, linkButton, setChildren } from "../dom.js";
import { greetOnce, Refused } from "../greeting.js";
import { Link } from "../link.js";
import { say } from "../texts.js";
import { tablePage } from "./table.js";

const POLL_MILLIS = 2000;

// Kept for this tab alone, and never stored.
let borrowedKey = null;

export function agentsGame(games) {
  return [...games.values()].find((game) => game.for_agents);
}

export function watcherPage(context) {
  const game = agentsGame(context.games);
  return game && { title: say("watcher"), element: new Watcher(context, game).element };
}

class Watcher {
  #bar = html("header");
  #error = errorLine();
  #view = html("div");
  #turn = null;

  constructor(context, game) {
    Object.assign(this, { context, game });
    this.element = html("div", { class: "watcher" }, this.#bar, this.#error.element, this.#view);
    this.#lookWith(borrowedKey);
  }

  async #lookWith(key) {
    this.#turn?.abort();
    this.#turn = new AbortController();
    const signal = AbortSignal.any([this.#turn.signal, this.context.signal]);

    borrowedKey = key;
    const link = key ? this.#borrow(key, signal) : this.context.link;
    setChildren(this.#view, html("p", { class: "sheet quiet" }, say("connecting")));

    await attempt(async () => {
      const match = await this.#awaitSave(link, signal);
      if (signal.aborted) return;

      const page = await tablePage({ ...this.context, link, subject: match, signal });
      if (!signal.aborted) setChildren(this.#view, page.element);
    }, this.#error.show);
  }

  #borrow(key, signal) {
    const link = new Link(key);
    link.open(signal);
    link.listen("identity", () => this.#loseKey(), signal);
    return link;
  }

  #loseKey() {
    this.#error.show(say("watcher-key-lost"));
    this.#lookWith(null);
  }

  /** Looking never makes a save, so there may be none yet. */
  async #awaitSave(link, signal) {
    for (let tries = 0; !signal.aborted; tries++) {
      const match = await findSave(link, this.game);
      if (tries === 0 && !signal.aborted) {
        this.#drawBar(link);
        if (!match) setChildren(this.#view, this.#nothingYet(link));
      }
      if (match) return match;
      await new Promise((resolve) => setTimeout(resolve, POLL_MILLIS));
    }
  }

  #drawBar(link) {
    setChildren(
      this.#bar,
      html("h1", {}, say("watcher-whose", { name: link.name })),
      link.onlyLooks && html("span", { class: "badge" }, say("watcher-only-looks")),
      link.auth === "off" ? openDoorBadge() : this.#keyForm(),
      link.isBorrowed && button(say("watcher-own"), () => this.#lookWith(null)),
    );
  }

  #keyForm() {
    const label = say("watcher-key");
    const named = { placeholder: label, "aria-label": label };
    const input = html("input", {
      type: "password",
      required: true,
      autocomplete: "off",
      ...named,
    });

    const tryKey = async () => {
      const key = input.value.trim();
      await greetOnce({ token: key });
      this.#error.element.replaceChildren();
      this.#lookWith(key);
    };
    const submit = html("button", { type: "submit" }, say("watch"));
    return form({ class: "inline" }, () => attempt(tryKey, this.#error.show), input, submit);
  }

  #nothingYet(link) {
    const isOwn = !link.isBorrowed && !link.onlyLooks;
    const ways = [
      isOwn && link.manages && button(say("key-make"), () => askForKey(link), { class: "primary" }),
      isOwn && linkButton(say("watcher-play"), `#/new/${this.game.id}`),
    ];
    return html(
      "section",
      { class: "sheet" },
      html("h2", {}, this.game.title),
      html("p", {}, say("watcher-nothing")),
      isOwn && html("p", { class: "quiet" }, say("agent-keys-help")),
      isOwn && html("p", {}, `${say("key-address")}: `, html("code", {}, link.mcpUrl)),
      isOwn && html("div", { class: "buttons" }, ways),
    );
  }
}

async function findSave(link, game) {
  try {
    return (await link.request("watch_save", { game: game.id })).match;
  } catch (error) {
    if (error instanceof Refused && error.code === "not_found") return null;
    throw error;
  }
}

function openDoorBadge() {
  return html(
    "p",
    { class: "quiet" },
    html("span", { class: "badge" }, say("auth-off")),
    ` ${say("auth-off-help")}`,
  );
}
