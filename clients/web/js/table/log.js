// The log of recent moves. Screen readers hear each new line.

import { html } from "../dom.js";
import { say } from "../texts.js";

const MOST_LINES = 300;

export class Log {
  element = html("div", { class: "log", role: "log", "aria-label": say("log"), tabindex: 0 });
  #lines = this.element.appendChild(html("div"));
  #version = 0;

  get newest() {
    return [...this.#lines.children].slice(-2).map((line) => line.textContent);
  }

  add(lines) {
    for (const { version, text } of lines) {
      if (version <= this.#version) continue;
      this.#version = version;
      this.#lines.append(html("p", {}, text));
    }
    while (this.#lines.childElementCount > MOST_LINES) this.#lines.firstChild.remove();
  }
}
