// A match: the table, the prompt with its buttons, and the side panel.

import { Chat } from "../chat.js";
import { attempt } from "../dialogs.js";
import { button, html, renew, setChildren } from "../dom.js";
import { hasCompany } from "../news/agenda.js";
import { callPlayer, calmDown } from "../news/alerts.js";
import { hurrySpeech } from "../parts/panels.js";
import { runTimers } from "../parts/part.js";
import { Buttons } from "../table/buttons.js";
import { Company } from "../table/company.js";
import { Dock } from "../table/dock.js";
import { bestTimes, doorButton, goThrough, verdictPanel } from "../table/ending.js";
import { entryForm } from "../table/entry.js";
import { Felt } from "../table/felt.js";
import { listenToHolds } from "../table/holding.js";
import { listenToStrayKeys } from "../table/keys.js";
import { Log } from "../table/log.js";
import { Presses } from "../table/presses.js";
import { Stage } from "../table/stage.js";
import { drawTools } from "../table/tools.js";
import { waitingRoom } from "../table/waiting.js";
import { dotted, say, termsText } from "../texts.js";
import { worldAddress } from "./slots.js";

const LONG_PROMPT = 66;

export async function tablePage({ link, agenda, games, subject, signal }) {
  const table = new Table(link, agenda, subject, signal);
  signal.addEventListener("abort", () => link.unwatch(subject));

  await new Promise((resolve, reject) => {
    function receive(update) {
      const game = games.get(update.game);
      if (game.realtime) location.replace(worldAddress(game, subject));
      table.receive(game, update);
      resolve();
    }
    link.watch(subject, receive).catch(reject);
  });
  return { title: table.game.title, element: table.element };
}

class Table {
  #prompt = html("p", { class: "prompt", role: "status" });
  #ending = html("div", { class: "ending" });
  #records = html("div", { class: "records" });
  #tools = html("div", { class: "tools" });
  #entry = entryForm((action) => this.#act(action));
  #log = new Log();
  #dock = new Dock();
  #presses = new Presses((action) => this.attempt(() => this.link.act(this.match, action)));
  #isSending = false;
  #hasMoved = false;

  constructor(link, agenda, match, signal) {
    Object.assign(this, { link, agenda, match, signal });
    this.felt = new Felt({ play: (move) => this.#play(move), changed: () => this.#drawControls() });
    this.buttons = new Buttons(this.felt, (move) => this.#play(move));
    this.company = new Company(this);
    this.chat = new Chat(link, match, signal, (line) => this.#hear(line));

    const extras = [this.#log.element, this.#entry, this.#tools];
    this.stage = new Stage(this.felt, {
      controls: [this.#ending, this.#prompt, this.buttons.element],
      notices: [this.company.notices, this.#records],
      beside: [this.#dock.element, html("div", { class: "extras" }, extras), this.chat.element],
    });
    this.element = this.stage.element;
    this.element.append(this.#presses.element);

    this.#tools.addEventListener("click", (event) => {
      if (!event.target.matches(".switch")) this.#dock.close();
    });
    this.felt.element.addEventListener("pointerdown", () => this.#dock.close());

    link.listen("table", (news) => news.match === match && this.#receiveNews(news), signal);
    agenda.showing(match, signal);
    agenda.addEventListener("change", () => this.update && this.#drawCompany(), { signal });
    hurrySpeech(this.element, signal);
    listenToStrayKeys(this.felt, this.element, signal);
    runTimers(this.element, signal);

    const moveAt = (element) => this.#repeatingMoveAt(element);
    listenToHolds(this.element, { moveAt, play: (move) => this.#play(move) }, signal);
  }

  receive(game, update) {
    const before = this.update;
    const { door } = update.scene;
    if (door && this.#hasMoved && !before.scene.door) goThrough(door);
    this.#hasMoved = false;

    this.game = game;
    this.update = update;
    this.#presses.offer(update.scene.moves ?? []);
    this.element.dataset.status = update.status;
    this.element.dataset.version = update.version;
    this.#entry.hidden = update.seat === null || update.status !== "playing" || this.link.onlyLooks;

    if (update.status !== "waiting") {
      this.stage.show(game, update.scene, update.scene.moves ?? []);
    } else if (before?.version !== update.version) {
      this.felt.show(
        waitingRoom(this, () => this.attempt(() => this.#leaveEarly())),
        [],
      );
    }

    this.#log.add(update.log ?? []);
    this.#dock.showLines(this.#log.newest, say(game.saved ? "journal" : "log"));
    renew(this.#tools, drawTools(this));
    this.#drawCompany();
    this.#offerFocus();
    this.#noteChanges(before, update);
  }

  attempt(work) {
    return attempt(work, (message) => this.#tell(message, "error"));
  }

  request(op, fields) {
    return this.link.request(op, { match: this.match, ...fields });
  }

  #noteChanges(before, update) {
    const hasEnded = update.result && !before?.result;
    if (hasEnded) this.#finish();

    // The end sets free what the spectators have said.
    if (!this.game.saved && (!before || hasEnded)) this.chat.reload();

    if (update.next_match && update.next_match !== before?.next_match) {
      this.agenda.showing(update.next_match, this.signal);
      this.agenda.refresh();
    }

    const hasTurnCome = before?.legal.length === 0 && update.legal.length > 0;
    const isAwaited = hasCompany(update) || !document.hasFocus();
    if (hasTurnCome && isAwaited) callPlayer(say("your-turn-flash"));
    else if (update.legal.length === 0) calmDown();
  }

  #receiveNews(news) {
    this.company.receive(news);
    if (this.update) this.#drawCompany();
  }

  #hear(line) {
    if (line && line.player !== this.link.player) this.#dock.noteChat();
    if (this.update) this.#drawCompany();
  }

  #drawCompany() {
    const { game, update } = this;
    const count = this.company.spectators;
    const isWatching = update.seat === null && update.status !== "waiting";
    const hasTerms = (update.clock || update.rated) && update.status !== "waiting";

    this.stage.setTitle(game, isWatching && say("spectating"), hasTerms && termsText(update));
    this.chat.element.dataset.audience = count > 0 ? say("spectators", { count }) : "";
    this.element.classList.toggle("watching", isWatching);
    this.element.classList.toggle("social", hasCompany(update) || count > 0 || !this.chat.isEmpty);

    this.company.draw();
    if (update.result) renew(this.#ending, verdictPanel(this));
  }

  async #leaveEarly() {
    await this.link.act(this.match, "leave");
    location.replace("#/lobby");
  }

  #tell(text, kind) {
    this.#prompt.className = `prompt ${kind}`;
    this.#prompt.classList.toggle("long", text.length > LONG_PROMPT);
    if (this.#prompt.textContent !== text) this.#prompt.textContent = text;
  }

  #repeatingMoveAt(element) {
    const { picking } = this.felt;
    const { action, id } = element.closest("[data-action], [data-id]")?.dataset ?? {};
    const pressed = picking.buttons().find((each) => each.action === action);
    const move = id === undefined ? pressed : picking.pick(id).settled();
    return move?.repeats && move;
  }

  async #play(move) {
    if (move.repeats) {
      const [place, action] = [move.path?.at(-1) ?? "", move.action].map(CSS.escape);
      const source = this.element.querySelector(`[data-action="${action}"], [data-id="${place}"]`);
      this.#presses.add(move, source);
    } else if (!this.#isSending || move.alternate) {
      this.#isSending = true;
      if (!(await this.#act(move.action))) this.felt.settle();
      this.#isSending = false;
    }
  }

  async #act(action) {
    const exits = this.felt.picking.moves.some((move) => move.exits && move.action === action);

    // This move may take away the one that has just been pressed, or spend what it earned.
    const presses = this.#presses.take();
    if (presses) await this.attempt(() => this.link.act(this.match, presses));
    this.#hasMoved = true;

    const isAccepted = await this.attempt(() => this.link.act(this.match, action));
    if (isAccepted && exits) location.hash = "#/";
    return isAccepted;
  }

  #drawControls() {
    const { scene, legal } = this.update;
    const maySkip = scene.out && !scene.verdict && !this.link.onlyLooks && !this.game.cooperative;
    const skip = () => this.attempt(() => this.request("hurry"));
    this.buttons.draw([maySkip && button(say("skip"), skip), scene.door && doorButton(scene.door)]);
    this.#tell(this.#nextGesture() ?? scene.prompt, legal.length > 0 ? "yours" : "");
  }

  #nextGesture() {
    const { picking, aimed } = this.felt;
    if (aimed !== null) return say("tap-again", { place: this.felt.nameOf(aimed) });
    if (picking.picked.length === 0 || picking.targets().size > 0) return null;
    if (this.buttons.amount) return say("amount-prompt", this.buttons.amount);
    return picking.buttons().length === 1 ? say("confirm-button") : say("choose-button");
  }

  /** A keyboard player's focus waits on the felt, and then goes to what there is to do. */
  #offerFocus() {
    const { element } = this.felt;
    if (!element.matches(":focus-visible, :has(:focus-visible)")) return;
    if (document.activeElement.matches(".option, .site, [role=tab], .arena *")) return;

    const lastRow = element.querySelector(":is(.option, .site)[tabindex='0']");
    const target = lastRow ?? element.querySelector(".target");
    const buttons = this.element.querySelectorAll(".controls .primary:not(.elsewhere)");
    if (!target && buttons.length === 1) buttons[0].focus({ preventScroll: true });
    else if (document.activeElement === element) target?.focus({ preventScroll: true });
  }

  async #finish() {
    const { update, game, link } = this;
    scrollTo(0, 0);

    if (update.result.timing && update.seat !== null) {
      setChildren(this.#records, await bestTimes(link, game.id));
    }
  }

  async hint() {
    const { action, version } = await this.request("hint");
    if (version !== this.update.version) return;
    scrollTo(0, 0);

    const { moves } = this.felt.picking;
    const [verb, amount] = action.split(" ");
    const move = moves.find((each) => each.action === (each.amount ? verb : action));
    if (!move) return this.#tell(say("hint-is", { action }), "hint");

    this.felt.hint(move.path ?? []);
    this.buttons.hint(move);

    const places = (move.path ?? []).map((id) => this.felt.nameOf(id)).join(" → ");
    const words = move.any_order ? [move.label] : [places, move.label, move.amount && amount];
    this.#tell(say("hint-is", { action: dotted(...words) }), "hint");
  }
}
