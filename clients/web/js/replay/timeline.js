// The log of a past match, in which each line leads to its moment.

import { button, html, setChildren } from "../dom.js";
import { orToast } from "../news/toasts.js";
import { paced } from "../pacing.js";
import { say } from "../texts.js";

// A save may have a million events, so only those around the playhead are listed.
const REACH = 750;
const MARGIN = 20;
const PAGE = 500;
const REQUEST_PAUSE = 300;

export class Timeline {
  element = html("div", { class: "timeline", role: "group", "aria-label": say("log") });

  #lines = [];
  #span = null;

  constructor(playhead) {
    this.playhead = playhead;
    const load = paced(() => this.#isListed() || orToast(() => this.#load()), REQUEST_PAUSE);

    playhead.follow(() => (this.#isListed() ? this.#mark() : load()));
    new ResizeObserver(() => this.#reveal()).observe(this.element);
  }

  #mark() {
    const { version } = this.playhead;
    const current = this.#lines.findLast((line) => line.version <= version);
    this.element.querySelector("[aria-current]")?.removeAttribute("aria-current");
    current?.element.setAttribute("aria-current", "step");
    this.#reveal();
  }

  #isListed() {
    const { version, frame } = this.playhead;
    const { seat, after, until } = this.#span ?? {};
    const wanted = [Math.max(1, version - MARGIN), Math.min(frame.last, version + MARGIN)];
    return seat === frame.update.seat && after < wanted[0] && wanted[1] <= until;
  }

  async #load() {
    const { playhead } = this;
    const { seat } = playhead.frame.update;
    const { last } = playhead.frame;
    const start = Math.max(0, Math.min(playhead.version - REACH, last - 2 * REACH));

    const log = [];
    let after = start;
    while (after !== null && after < start + 2 * REACH) {
      const page = await playhead.request("timeline", { after, limit: PAGE, seat });
      log.push(...page.log);
      after = page.next;
    }

    const until = after ?? last;
    this.#span = { seat, after: start, until };
    this.#lines = log.map(({ version, text }) => ({ version, element: this.#line(version, text) }));
    setChildren(
      this.element,
      start > 0 && this.#line(start, "…"),
      this.#lines.map((line) => line.element),
      until < last && this.#line(until, "…"),
    );
    this.#mark();
  }

  #line(version, text) {
    const words = [html("small", {}, String(version)), html("span", {}, text)];
    return button(words, () => this.playhead.seek(version), { tabindex: -1 });
  }

  /** Not scrollIntoView, which would move the page as well. */
  #reveal() {
    const { element } = this;
    const line = element.querySelector("[aria-current]");
    const top = (line?.offsetTop ?? 0) - element.scrollTop;

    const isInSight = top >= 0 && top + 2 * (line?.offsetHeight ?? 0) <= element.clientHeight;
    if (!isInSight) element.scrollTop += top - element.clientHeight / 2;
  }
}
