// What lies under a moment: the event, the state and its changes, and every seat's view.

import { html, linkButton, section, setChildren } from "../dom.js";
import { iconButton } from "../icons.js";
import { orToast } from "../news/toasts.js";
import { paced } from "../pacing.js";
import { momentText, say } from "../texts.js";
import { Finder } from "./finder.js";
import { Tree } from "./tree.js";

const REQUEST_PAUSE = 120;

export class Inspector {
  #event = html("div", { class: "event" });
  #changes = html("ul", { class: "changes", "data-empty": say("inspect-unchanged") });
  #views = html("div", { class: "views" });
  #viewTrees = new Map();

  constructor(playhead) {
    this.playhead = playhead;
    this.finder = new Finder(playhead);
    this.state = new Tree({ open: ["state"], toolsFor: (path) => this.finder.arrowsFor(path) });

    this.element = html(
      "aside",
      { class: "inspector", "aria-label": say("inspector") },
      this.finder.element,
      section(say("inspect-event"), this.#eventSteps(), this.#event),
      section(say("inspect-changes"), this.#changes),
      section(
        say("inspect-state"),
        html("small", {}, say("find-field-arrows")),
        this.state.element,
      ),
    );
    this.element.addEventListener("click", (event) => {
      // A branch's name opens it, so only its arrows search.
      const name = event.target.closest(".datum:not(summary) > b");
      if (name) this.finder.findChange(name.parentElement.dataset.path, false);
    });
    this.viewsElement = section(say("inspect-views"), this.#views);

    playhead.follow(paced(() => orToast(() => this.#load()), REQUEST_PAUSE));
  }

  #eventSteps() {
    const { playhead } = this;
    const step = (by) => () => playhead.seek(Math.max(1, playhead.version + by));
    return html(
      "div",
      { class: "arrows" },
      iconButton("back", say("inspect-previous"), step(-1)),
      iconButton("forward", say("inspect-next"), step(1)),
    );
  }

  async #load() {
    const found = await this.playhead.request("inspect", { at: this.playhead.version });
    const { changes, views } = found;

    this.element.dataset.version = found.version;
    this.finder.offerTypes(found.types);
    this.state.show(
      found.state,
      changes.map((change) => change.path),
    );
    setChildren(this.#event, eventFacts(found));
    setChildren(
      this.#changes,
      changes.map((change) => this.#changeRow(change)),
    );
    setChildren(
      this.#views,
      views.map((view) => this.#seatView(view)),
    );
  }

  #changeRow(change) {
    const side = (tag, name) => name in change && html(tag, {}, JSON.stringify(change[name]));
    return html(
      "li",
      { class: "datum", "data-path": change.path },
      html("b", {}, change.path),
      this.finder.arrowsFor(change.path),
      side("del", "before"),
      side("ins", "after"),
    );
  }

  #seatView({ seat, name, view, legal, text }) {
    if (!this.#viewTrees.has(seat)) this.#viewTrees.set(seat, new Tree());
    const actions = legal.length > 0 && `${say("inspect-legal")}: ${legal.join(", ")}`;

    return html(
      "div",
      {},
      html("h3", {}, seat === null ? name : `${seat} · ${name}`),
      html("pre", {}, text),
      actions && html("p", { class: "legal" }, actions),
      this.#viewTrees.get(seat).show(view),
    );
  }
}

function eventFacts({ version, at, by, action, event, links }) {
  const others = links.map(({ match, label }) => linkButton(label, `#/replay/${match}`));
  const facts = [
    ["inspect-when", `${momentText(at, "medium")} · #${version}`],
    ["inspect-by", by],
    ["inspect-action", action && html("code", {}, action)],
    ["inspect-links", others.length > 0 && others],
  ];

  const given = facts.filter(([, value]) => value);
  const rows = given.map(([key, value]) => [html("dt", {}, say(key)), html("dd", {}, value)]);
  return [html("dl", {}, rows), html("pre", {}, JSON.stringify(event))];
}
