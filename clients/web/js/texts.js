// The interface's own texts. The games' texts arrive ready-made in scenes.

import { recall } from "./storage.js";

const LANGUAGES = ["en", "ru"];
const catalogues = {};

export let language = recall("language") ?? systemLanguage();

export async function loadTexts() {
  const loading = LANGUAGES.map(async (each) => {
    catalogues[each] = await (await fetch(`text/${each}.json`)).json();
  });
  await Promise.all(loading);
}

export function otherLanguage() {
  const code = LANGUAGES.find((each) => each !== language);
  return { code, name: catalogues[code]["language-name"] };
}

export function setLanguage(code) {
  language = code;
}

export function knows(key) {
  return key in catalogues[language];
}

export function say(key, values = {}) {
  return catalogues[language][key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** A text with an element in the place of one value. */
export function sayAround(key, name, element) {
  const [before, after] = catalogues[language][key].split(`{${name}}`);
  return [before, element, after];
}

export function clockText(millis) {
  const seconds = Math.floor(Math.max(millis, 0) / 1000);
  const minutes = Math.floor(seconds / 60);
  const padded = (number) => String(number % 60).padStart(2, "0");
  const hours = Math.floor(minutes / 60);

  if (minutes < 60) return `${minutes}:${padded(seconds)}`;
  if (hours < 24) return `${hours}:${padded(minutes)}:${padded(seconds)}`;
  return say("days-left", { days: Math.floor(hours / 24), hours: hours % 24 });
}

export function dateText(at) {
  return new Date(at).toLocaleDateString(language, { dateStyle: "medium" });
}

export function momentText(at, timeStyle = "short") {
  return new Date(at).toLocaleString(language, { dateStyle: "medium", timeStyle });
}

/** Facts in one line, without the empty ones. */
export function dotted(...facts) {
  return facts.filter(Boolean).join(" · ");
}

/** A table's clock and stakes, as in "5+3 · Rated". */
export function termsText({ clock, rated }) {
  return dotted(controlText(clock), say(rated ? "rated" : "casual"));
}

export function controlText(clock) {
  if (!clock) return say("clock-none");
  if (clock.days) return say("terms-days", { days: clock.days });

  const minutes = ((clock.seconds ?? 0) / 60).toLocaleString(language);
  return `${minutes}+${clock.increment ?? 0}`;
}

export function signedText(change) {
  return change < 0 ? `−${-change}` : `+${change}`;
}

function systemLanguage() {
  const wanted = navigator.languages.map((tag) => tag.slice(0, 2));
  return wanted.find((code) => LANGUAGES.includes(code)) ?? "en";
}
