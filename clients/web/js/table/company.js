// The other people at a table: their offers, their absence, and their ratings.

import { button, html, renew } from "../dom.js";
import { runningTime } from "../parts/part.js";
import { say, sayAround, signedText } from "../texts.js";

export class Company {
  notices = html("div", { class: "notices", "aria-live": "polite" });
  seats = [];
  spectators = 0;

  #newsCame = 0;
  #graceTimer = null;

  constructor(table) {
    this.table = table;
  }

  receive({ seats, spectators }) {
    Object.assign(this, { seats, spectators });
    this.#newsCame = performance.now();
  }

  draw() {
    const { table, seats } = this;
    const waited = performance.now() - this.#newsCame;
    markPlates(table, seats);
    if (table.link.onlyLooks) return;
    renew(this.notices, offerNotice(table), absenceNotices(table, seats, waited));

    // No frame tells that a grace has run out.
    const graces = seats.map((seat) => seat.claim_in - waited).filter((left) => left > 0);
    clearTimeout(this.#graceTimer);
    if (graces.length > 0) this.#graceTimer = setTimeout(() => this.draw(), Math.min(...graces));
  }
}

/** Adds to the scene's plates what only the table's news tell. */
function markPlates({ element, update }, seats) {
  for (const old of element.querySelectorAll(".plate .standing")) old.remove();

  for (const [seat, known] of seats.entries()) {
    const plate = element.querySelector(`.plate[data-id="seat-${seat}"]`);
    if (!plate) continue;

    const isAway = Boolean(known.away) && !update.result;
    plate.classList.toggle("away", isAway);
    plate.title = isAway ? say("away") : "";
    if (known.rating !== undefined) plate.querySelector("bdi").after(standing(known));
  }
}

/** In brackets, or it could pass for chips or a score. */
function standing({ rating, rating_change: change }) {
  const shift =
    change !== undefined && html("b", { class: change < 0 && "down" }, signedText(change));
  return html("span", { class: "standing" }, `(${rating}) `, shift);
}

function offerNotice(table) {
  const { offer, seat, seats } = table.update;
  if (!offer) return null;

  const answer = (op) => () => table.attempt(() => table.request(op, { offer: offer.id }));
  if (offer.seat === seat) {
    return notice(
      offer.id,
      say(`you-offered-${offer.kind}`),
      button(say("withdraw"), answer("decline")),
    );
  }

  const answers = offer.waiting.includes(seat) && [
    button(say("accept"), answer("accept"), { class: "primary" }),
    button(say("decline"), answer("decline")),
  ];
  return notice(offer.id, say(`offered-${offer.kind}`, { name: seats[offer.seat].name }), answers);
}

/** `waited` is how long ago the news came. */
function absenceNotices(table, seats, waited) {
  const { update } = table;
  if (update.status !== "playing" || update.seat === null) return [];

  return seats.map(({ away, claim_in: grace }, seat) => {
    const { name, level } = update.seats[seat];
    if (away && table.game.cooperative) return notice(`seat-${seat}`, say("run-away", { name }));
    if (!away || grace === undefined || level || seat === update.seat) return null;

    const words = `${say("away-notice", { name })} `;
    if (grace <= waited) return notice(`seat-${seat}`, words, remedies(table, seat));

    const countdown = runningTime({ millis: grace - waited, rate: -1 });
    return notice(`seat-${seat}`, [words, sayAround("claim-in", "time", countdown)]);
  });
}

function remedies(table, seat) {
  const remedy = (op) => () => table.attempt(() => table.request(op, { seat }));
  const claim = say(table.update.seats.length === 2 ? "claim" : "claim-seat");
  return [
    button(claim, remedy("claim"), { class: "primary" }),
    table.game.bots.length > 0 && button(say("stand-in"), remedy("stand_in")),
  ];
}

/** `about` tells apart notices that read the same, such as one offer and the next. */
function notice(about, words, buttons) {
  const answers = buttons && html("div", { class: "buttons" }, buttons);
  return html("div", { class: "notice", "data-about": about }, html("p", {}, words), answers);
}
