// The talk at one table, or with no match in the lobby.

import { attempt, errorLine } from "./dialogs.js";
import { button, form, html, setChildren } from "./dom.js";
import { icon } from "./icons.js";
import { showPerson } from "./people.js";
import { momentText, say } from "./texts.js";

const PAGE = 50;

export class Chat {
  #lines = html("div");
  #earlier = button(say("chat-earlier"), () => this.#load(this.#oldest()), { class: "bare" });
  #error = errorLine();
  #unheard = html("p", { class: "quiet", hidden: true }, say("gallery-help"));

  /** `heard` is called with each line that arrives, and with none when history does. */
  constructor(link, match, signal, heard) {
    this.link = link;
    this.match = match;
    this.heard = heard;

    this.#earlier.hidden = true;
    this.#lines.dataset.empty = say("chat-empty");
    const scroller = { class: "lines", role: "log", "aria-label": say("chat"), tabindex: 0 };
    this.element = html(
      "div",
      { class: "chat" },
      html("div", scroller, html("div", {}, this.#earlier, this.#lines)),
      this.#unheard,
      this.#error.element,
      !link.onlyLooks && this.#entryForm(),
    );

    link.listen("chat", (frame) => frame.match === match && this.#receive(frame.line), signal);
    link.listen("resumed", () => this.reload(), signal);
  }

  get isEmpty() {
    return this.#lines.childElementCount === 0;
  }

  reload() {
    return this.#load();
  }

  #oldest() {
    return Number(this.#lines.firstChild.dataset.line);
  }

  #load(before) {
    const load = async () => {
      const { lines, more } = await this.#request("chat", { before, limit: PAGE });
      const kept = before === undefined ? [] : [...this.#lines.children];

      setChildren(
        this.#lines,
        lines.map((line) => this.#draw(line)),
        kept,
      );
      this.#earlier.hidden = !more;
      this.#unheard.hidden = true;
      this.heard?.();
    };
    return attempt(load, this.#error.show);
  }

  #request(op, fields) {
    return this.link.request(op, { match: this.match ?? undefined, ...fields });
  }

  #receive(line) {
    if (line.id <= Number(this.#lines.lastChild?.dataset.line)) return;
    this.#lines.append(this.#draw(line));
    if (line.player === this.link.player) this.#unheard.hidden = !line.gallery;
    this.heard?.(line);
  }

  #draw(line) {
    const name = html("bdi", {}, line.name);
    const show = () => showPerson(this.link, line, () => this.reload());
    const isOwn = line.player === this.link.player;

    return html(
      "p",
      { "data-line": line.id, title: momentText(line.at) },
      isOwn ? html("b", {}, name) : button(name, show),
      line.gallery && html("small", {}, say("gallery")),
      html("bdi", {}, line.text),
    );
  }

  #entryForm() {
    const label = say("chat-prompt");
    const input = html("input", { placeholder: label, "aria-label": label, autocomplete: "off" });

    const send = async () => {
      const text = input.value.trim();
      if (!text) return;
      input.value = "";
      this.#error.show("");

      // A refused line is given back, to be shortened or sent later.
      const isSent = await attempt(() => this.#request("say", { text }), this.#error.show);
      if (!isSent) input.value ||= text;
    };
    const submit = html("button", { type: "submit", "aria-label": say("send") }, icon("send"));
    return form({ class: "inline" }, send, input, submit);
  }
}
