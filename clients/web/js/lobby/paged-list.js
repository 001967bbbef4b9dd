// A list that the server gives a page at a time.

import { attempt, errorLine } from "../dialogs.js";
import { button, html, renew } from "../dom.js";
import { say } from "../texts.js";

export class PagedList {
  #rows = html("ul", { class: "rows" });
  #more = button(say("more"), () => this.#extend(), { class: "bare more", hidden: true });
  #error = errorLine();
  #pages = 1;

  element = html("div", { class: "paged" }, this.#rows, this.#error.element, this.#more);

  /** `fetch(after)` gives a reply whose `field` has the items. `draw(item, index)` gives a row. */
  constructor({ fetch, field, draw, empty }) {
    Object.assign(this, { fetch, field, draw });
    this.#rows.dataset.empty = empty;
  }

  /** Loads again every page that is shown, since a live list shifts from one page to the next. */
  refresh() {
    return attempt(() => this.#load(), this.#error.show);
  }

  #extend() {
    this.#pages += 1;
    this.refresh();
  }

  async #load() {
    const items = [];
    let after;
    for (let page = 0; page < this.#pages && after !== null; page += 1) {
      const reply = await this.fetch(after);
      items.push(...reply[this.field]);
      after = reply.next;
    }
    this.#more.hidden = after === null;
    this.#error.show("");
    renew(this.#rows, items.map(this.draw));
  }
}
