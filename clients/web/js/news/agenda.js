// The player's unfinished matches, kept fresh on every page. It fires `change`.

import { attempt } from "../dialogs.js";
import { html } from "../dom.js";
import { paced } from "../pacing.js";

/** For a listed match or an update. */
export function hasCompany({ seats }) {
  return seats.filter((seat) => seat.kind !== "bot").length > 1;
}

export class Agenda extends EventTarget {
  matches = [];
  badge = html("span", { class: "badge" });

  #onScreen = new Set();

  constructor(link) {
    super();
    this.link = link;
    this.#startAfresh();

    link.listen("mine", () => this.refresh());
    link.listen("resumed", () => this.refresh());
    link.listen("identity", () => this.#startAfresh());
  }

  /** A match that the page itself shows is no news, until `signal` ends that page. */
  showing(match, signal) {
    this.#onScreen.add(match);
    signal.addEventListener("abort", () => this.#onScreen.delete(match));
    this.#set(this.matches);
  }

  isInvitedTo(match) {
    return this.matches.some((each) => each.match === match && each.invited);
  }

  /** The matches in which other people wait for this player. */
  pressing() {
    return this.elsewhere().filter((info) => info.invited || info.your_turn);
  }

  /** The matches with other people that the page does not show. Bots do not mind waiting. */
  elsewhere() {
    return this.matches.filter((info) => hasCompany(info) && !this.#onScreen.has(info.match));
  }

  /** A request of the last player's is never answered, so the next one must not wait for it. */
  #startAfresh() {
    const load = async () => this.#set((await this.link.request("matches")).matches);
    this.refresh = paced(() => attempt(load, () => this.#set([])));
    this.#set([]);
  }

  #set(matches) {
    this.matches = matches;
    this.badge.textContent = this.pressing().length || "";
    this.dispatchEvent(new Event("change"));
  }
}
