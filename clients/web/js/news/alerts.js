// Calling a player who may be looking elsewhere: a bell, and a flashing title.

import { button } from "../dom.js";
import { recall, remember } from "../storage.js";
import { say } from "../texts.js";

const FLASH_INTERVAL = 900;
const BELL_SECONDS = 0.7;

// A fundamental and two overtones, as [hertz, loudness]. The odd ratio makes it sound of metal.
const PARTIALS = [
  [880, 0.12],
  [1760, 0.04],
  [2430, 0.02],
];

let title = document.title;
let flashing = null;
let audio = null;

addEventListener("focus", calmDown);

export function setTitle(page) {
  title = page ? `${page} · Bunker` : "Bunker";
  calmDown();
}

export function callPlayer(words) {
  if (!isOn()) return;
  ring();
  if (document.hasFocus()) return;

  calmDown();
  const flash = () => {
    document.title = document.title === title ? `● ${words}` : title;
  };
  flash();
  flashing = setInterval(flash, FLASH_INTERVAL);
}

export function calmDown() {
  clearInterval(flashing);
  document.title = title;
}

export function bellSwitch() {
  function flip() {
    remember("bell", isOn() ? "off" : "on");
    show();
    if (isOn()) ring();
  }
  const element = button(say("bell"), flip, { role: "switch", class: "switch" });
  const show = () => element.setAttribute("aria-checked", isOn());
  show();
  return element;
}

function isOn() {
  return recall("bell") !== "off";
}

function ring() {
  // Browsers hold sound back until a page is touched, and would then play every missed bell.
  if (!navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  audio.resume();

  const end = audio.currentTime + BELL_SECONDS;
  for (const [frequency, loudness] of PARTIALS) {
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(loudness, audio.currentTime);
    volume.gain.exponentialRampToValueAtTime(0.0001, end);

    tone.connect(volume).connect(audio.destination);
    tone.start();
    tone.stop(end);
  }
}
