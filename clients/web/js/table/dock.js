// The bar at the foot of a phone's screen. It shows the newest moves, and opens the side panels.

import { button, html, setChildren } from "../dom.js";
import { iconButton } from "../icons.js";
import { say } from "../texts.js";

export class Dock {
  element = html("nav", { class: "dock" });

  #unread = html("span", { class: "badge" });
  #tabs = {
    log: button("", () => this.#toggle("log"), { class: "ticker", "aria-label": say("log") }),
    chat: iconButton("chat", say("chat"), () => this.#toggle("chat"), { class: "to-chat" }),
    tools: iconButton("more", say("more-tools"), () => this.#toggle("tools")),
  };

  constructor() {
    this.#tabs.chat.append(this.#unread);
    setChildren(this.element, Object.values(this.#tabs));
    this.close();
  }

  showLines(lines, title) {
    const shown = lines.length > 0 ? lines : [title];
    setChildren(
      this.#tabs.log,
      shown.map((line) => html("span", {}, line)),
    );
  }

  noteChat() {
    if (this.element.dataset.open === "chat") return;
    this.#unread.textContent = Number(this.#unread.textContent) + 1;
  }

  close() {
    this.#open("");
  }

  #toggle(panel) {
    this.#open(this.element.dataset.open === panel ? "" : panel);
  }

  #open(panel) {
    if (this.element.dataset.open) document.querySelector(".table input:focus")?.blur();
    this.element.dataset.open = panel;
    if (panel === "chat") this.#unread.textContent = "";

    for (const [name, tab] of Object.entries(this.#tabs)) {
      tab.setAttribute("aria-expanded", name === panel);
    }
  }
}
