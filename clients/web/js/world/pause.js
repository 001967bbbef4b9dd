// The menu of a paused world.

import { inform } from "../dialogs.js";
import { button, html, linkButton } from "../dom.js";
import { askForReport } from "../table/tools.js";
import { say } from "../texts.js";
import { showSettings } from "./settings.js";

const CHIME = [["triangle", 520, 780, 220]];
const CONTROLS = ["walk", "point", "zoom", "map", "type", "pad"];

export function showPauseMenu(world) {
  const { game, match, link } = world;
  const tried = (name) => name === "volume" && world.sound.play(CHIME);

  function typeAction() {
    dialog.close();
    world.actions.ask(say("type-move"));
  }

  const ways = [
    button(say("resume"), () => dialog.close(), { class: "primary" }),
    button(say("world-settings"), () => showSettings(tried)),
    button(say("world-controls"), showControls),
    !link.onlyLooks && button(say("type-move"), typeAction),
    document.fullscreenEnabled && button(say("world-fullscreen"), flipFullscreen),
    linkButton(say("rules"), `#/rules/${game.id}`),
    linkButton(say("replay"), `#/replay/${match}`),
    !link.onlyLooks && button(say("report"), () => askForReport(world)),
    linkButton(say("world-to-slots"), `#/new/${game.id}`),
    linkButton(say("to-menu"), "#/"),
  ];
  const dialog = inform(say("world-paused"), ways);
  dialog.classList.add("paused");
  return dialog;
}

function showControls() {
  const lines = CONTROLS.map((name) => html("p", {}, say(`world-help-${name}`)));
  inform(say("world-controls"), lines);
}

function flipFullscreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}
