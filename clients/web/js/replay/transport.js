// The viewer's slider, buttons and keys.

import { form, html, select, setChildren } from "../dom.js";
import { icon, iconButton } from "../icons.js";
import { language, say } from "../texts.js";

const SPEEDS = [0.5, 1, 2, 4, 8];

export function transport(playhead) {
  const slider = html("input", { type: "range", "aria-label": say("replay-timeline") });
  slider.addEventListener("input", () => playhead.seek(slider.valueAsNumber));

  const jump = html("input", { type: "number", required: true, "aria-label": say("replay-jump") });
  jump.title = say("replay-jump");
  jump.addEventListener("focus", () => jump.select());
  const total = html("span", { class: "quiet" });

  const play = iconButton("play", "", () => playhead.toggle(), { class: "primary" });
  const speeds = SPEEDS.map((speed) => [speed, `${speed.toLocaleString(language)}×`]);
  const speed = select(say("replay-speed"), speeds, 1, (chosen) => playhead.setSpeed(chosen));

  function showPlace() {
    const { version, earliest, frame } = playhead;
    for (const input of [slider, jump]) Object.assign(input, { min: earliest, max: frame.last });

    // An answer is older than the thumb that is being dragged.
    if (!slider.matches(":active")) slider.value = version;
    jump.value = version;
    total.textContent = `/ ${frame.last}`;
  }

  function showPace() {
    const state = playhead.isPlaying ? "pause" : "play";
    play.title = play.ariaLabel = say(`replay-${state}`);
    if (play.dataset.state !== state) setChildren(play, icon(state));
    play.dataset.state = state;
    speed.selectedIndex = SPEEDS.indexOf(playhead.speed);
  }

  playhead.follow(showPlace);
  playhead.addEventListener("pace", showPace);
  showPace();

  const buttons = [
    iconButton("first", say("replay-first"), () => playhead.seek(playhead.frame.first)),
    iconButton("back", say("replay-back"), () => playhead.step(-1)),
    play,
    iconButton("forward", say("replay-forward"), () => playhead.step(1)),
    iconButton("last", say("replay-last"), () => playhead.seek()),
  ];
  const seek = () => playhead.seek(jump.valueAsNumber);
  return html(
    "div",
    { class: "transport" },
    form({ class: "inline" }, seek, slider, jump, total),
    html("div", { class: "inline" }, buttons, speed),
  );
}

export function listenToReplayKeys(playhead, signal) {
  function move(direction, { shiftKey }) {
    if (shiftKey) playhead.seek(Math.max(1, playhead.version + direction));
    else playhead.step(direction);
  }
  function changeSpeed(by) {
    playhead.setSpeed(SPEEDS[SPEEDS.indexOf(playhead.speed) + by] ?? playhead.speed);
  }

  const keys = {
    ArrowLeft: (event) => move(-1, event),
    ArrowRight: (event) => move(1, event),
    Home: () => playhead.seek(playhead.frame.first),
    End: () => playhead.seek(),
    Space: () => playhead.toggle(),
    Comma: () => playhead.stepTicks(-1),
    Period: () => playhead.stepTicks(1),
    Minus: () => changeSpeed(-1),
    Equal: () => changeSpeed(1),
  };

  function onkeydown(event) {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const isTyping = event.target.closest("input:not([type=range]), dialog");
    const control = event.target.closest(":not(.timeline) > button, select, summary");
    const isPress = event.code === "Space" && control;
    if (isShortcut || isTyping || isPress || !(event.code in keys)) return;

    event.preventDefault();
    keys[event.code](event);
  }
  document.addEventListener("keydown", onkeydown, { signal });
}
