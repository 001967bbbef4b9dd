// Searching a match for a type of event, or for a change of one field.

import { attempt } from "../dialogs.js";
import { form, html, setChildren } from "../dom.js";
import { iconButton } from "../icons.js";
import { say } from "../texts.js";

export class Finder {
  #types = html("datalist", { id: "event-types" });
  #status = html("p", { class: "quiet", role: "status" });
  #inputs = { type: searchInput("type", this.#types.id), field: searchInput("field") };
  #search = null;

  constructor(playhead) {
    this.playhead = playhead;
    const forms = Object.entries(this.#inputs).map(([kind, input]) => {
      const find = (backwards) => this.#find(kind, input.value.trim(), backwards);
      return form({ class: "inline" }, () => find(false), input, arrows(find));
    });
    this.element = html("div", { class: "finder" }, forms, this.#types, this.#status);
    playhead.follow(() => this.#report(""));
  }

  offerTypes(types) {
    if (this.#types.firstChild) return;
    setChildren(
      this.#types,
      types.map((value) => html("option", { value })),
    );
  }

  /** The buttons that lead to a field's last and next change. */
  arrowsFor(path) {
    const find = (backwards) => this.findChange(path, backwards);
    return html("span", { class: "arrows" }, arrows(find));
  }

  /** The field's own row is about to be redrawn, so the focus goes where Enter finds again. */
  findChange(path, backwards) {
    const { field } = this.#inputs;
    field.value = path;
    field.form.querySelectorAll("button")[backwards ? 0 : 1].focus({ preventScroll: true });
    this.#find("field", path, backwards);
  }

  #report(text) {
    this.#status.textContent = text;
  }

  async #find(kind, wanted, backwards) {
    if (!wanted) return this.#inputs[kind].focus();

    const search = { [kind]: wanted, backwards };
    this.#search = search;
    this.#report(say("finding"));
    await attempt(
      () => this.#run(search),
      (message) => this.#report(message),
    );
  }

  /** The server stops a long search early, and says how far it got. A newer search ends this one. */
  async #run(search) {
    const { playhead } = this;
    let after = playhead.version;

    while (this.#search === search && !playhead.signal.aborted) {
      const { version, reached } = await playhead.request("find", { after, ...search });
      if (this.#search !== search) return;
      if (version !== null) return playhead.seek(version);

      const isDone = reached === after || reached <= 1 || reached >= playhead.frame.last;
      if (isDone) return this.#report(say("found-nothing"));
      after = reached;
    }
  }
}

function searchInput(kind, list) {
  const label = say(`find-${kind}`);
  const plain = { autocapitalize: "none", spellcheck: "false" };
  return html("input", { placeholder: label, "aria-label": label, list, ...plain });
}

function arrows(find) {
  return [
    iconButton("back", say("find-previous"), () => find(true)),
    iconButton("forward", say("find-next"), () => find(false)),
  ];
}
