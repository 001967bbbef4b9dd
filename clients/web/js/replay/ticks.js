// Moving through a real-time world's past by ticks, which lie between its events.

import { button, html } from "../dom.js";
import { clockText, say } from "../texts.js";
import { TICKS_A_SECOND } from "./playhead.js";

export function tickTransport(playhead) {
  const slider = html("input", { type: "range", "aria-label": say("replay-ticks") });
  slider.addEventListener("input", () => playhead.seekTick(slider.valueAsNumber));
  const position = html("span", { class: "quiet" });

  const steps = [-TICKS_A_SECOND, -1, 1, TICKS_A_SECOND].map((by) => {
    const label = say(Math.abs(by) === 1 ? "replay-tick-step" : "replay-second-step", {
      sign: by < 0 ? "−" : "+",
    });
    return button(label, () => playhead.stepTicks(by));
  });
  const element = html(
    "div",
    { class: "transport by-ticks" },
    html("div", { class: "inline" }, slider, position),
    html("div", { class: "inline" }, steps),
  );

  playhead.follow(({ tick, last_tick }) => {
    element.hidden = !playhead.hasTicks;
    slider.max = last_tick;
    if (!slider.matches(":active")) slider.value = tick;

    const time = clockText((tick * 1000) / TICKS_A_SECOND);
    position.textContent = say("replay-tick", { tick, time });
  });
  return element;
}
