// The buttons, the slider and the keys of a fight's playback.

import { html, select, setChildren } from "../dom.js";
import { icon, iconButton } from "../icons.js";
import { language, say } from "../texts.js";
import { SPEEDS } from "./playback.js";

const STEP_KEYS = { Comma: -1, Period: 1 };

export class Controls {
  constructor(playback, changed) {
    const doing = (work) => (value) => {
      work(value);
      changed();
    };
    const seek = doing((tick) => playback.seek(tick));
    const toggle = doing(() => playback.toggle());

    this.playback = playback;
    this.step = (by) => seek(playback.tick + by);
    this.play = iconButton("pause", "", toggle, { class: "primary" });
    this.position = html("small");
    this.slider = html("input", {
      type: "range",
      max: playback.ticks,
      "aria-label": say("fight-timeline"),
      oninput: () => seek(this.slider.valueAsNumber),

      // In the replay viewer, arrows would otherwise lead to another event.
      onkeydown: (event) => event.stopPropagation(),
    });

    const speeds = SPEEDS.map((speed) => [speed, `${speed.toLocaleString(language)}×`]);
    const buttons = [
      iconButton("back", say("fight-back"), () => this.step(-1)),
      this.play,
      iconButton("forward", say("fight-forward"), () => this.step(1)),
      iconButton("last", say("fight-skip"), () => seek(playback.ticks)),
      select(say("fight-speed"), speeds, playback.speed, (speed) => playback.setSpeed(speed)),
    ];
    this.element = html(
      "div",
      { class: "fight-controls" },
      html("div", { class: "inline" }, buttons),
      html("div", { class: "inline" }, this.slider, this.position),
    );
  }

  onkeydown = (event) => {
    const isTyping = event.target.closest("input:not([type=range]), textarea");
    if (event.code in STEP_KEYS && !isTyping) this.step(STEP_KEYS[event.code]);
  };

  show() {
    const { tick, ticks, isPlaying, isOver } = this.playback;
    this.slider.value = tick;
    this.slider.ariaValueText = say("fight-tick", { tick, ticks });
    this.position.textContent = `${tick} / ${ticks}`;

    const resting = isOver ? "again" : "play";
    const state = isPlaying ? "pause" : resting;
    if (this.play.dataset.state === state) return;

    this.play.dataset.state = state;
    this.play.title = this.play.ariaLabel = say(`fight-${state}`);
    setChildren(this.play, icon(state));
  }
}
