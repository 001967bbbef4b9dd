// The questions of a set-up page, made from a game's description. setup_form.py asks the same.

import { CLOCK_PRESETS } from "./clocks.js";
import { controlText, say } from "./texts.js";

const FRIEND = "friend";
const RANDOM = "random";
const OPTION = "option-";
const CUSTOM = "custom";
const BY_DAYS = "days";

export class SetupForm {
  answers = new Map();

  /** With a `rival`, a player's id, the table is a challenge. */
  constructor(game, rival = null) {
    this.game = game;
    this.rival = rival;
  }

  /** Starts from a public table with people in every seat. */
  preferPeople() {
    this.answers.set("friends", this.game.seats[1]).set("public", true);
    if (this.game.cooperative) this.answers.set("players", 2);
    if (this.game.seats[1] === 2) this.answers.set("level", FRIEND);
  }

  value(field) {
    const answer = this.answers.get(field.name) ?? field.initial;
    if (field.choices && !field.choices.has(answer)) return [...field.choices.keys()].at(-1);
    return answer;
  }

  /** Those that matter, given the answers so far. */
  fields() {
    return [...this.#seatFields(), ...this.#optionFields(), ...this.#termFields()];
  }

  /** The fields of a `create`. */
  plan() {
    const terms = this.#values(this.#termFields());
    return {
      game: this.game.id,
      seats: this.#seats(),
      options: this.#options(),
      clock: clockFrom(terms),
      rated: terms.rated,
      public: terms.public,
    };
  }

  #company() {
    const values = this.#values(this.#seatFields());
    const count = values.players ?? Math.max(this.game.seats[0], this.rival ? 2 : 1);
    if (this.game.cooperative) return { count, friends: count - 1 };

    const friends = values.friends ?? Number(values.level === FRIEND || this.rival !== null);
    return { ...values, count, friends };
  }

  #seats() {
    const { count, friends, level, side } = this.#company();
    const bots = Array(count - 1 - friends).fill(`bot:${level}`);
    const seats = ["me", ...Array(friends).fill("open"), ...bots];
    if (this.rival) seats[1] = `player:${this.rival}`;

    const goesSecond = side === RANDOM ? Math.random() < 0.5 : side;
    return goesSecond ? seats.reverse() : seats;
  }

  #options() {
    const answers = Object.entries(this.#values(this.#optionFields()));
    const given = answers.filter(([, value]) => value !== "");
    return Object.fromEntries(given.map(([name, value]) => [name.slice(OPTION.length), value]));
  }

  #values(fields) {
    return Object.fromEntries(fields.map((field) => [field.name, this.value(field)]));
  }

  #seatFields() {
    const { seats, bots, sides } = this.game;
    const fewestFriends = this.rival ? 1 : 0;
    const [fewest, most] = [Math.max(seats[0], fewestFriends + 1), seats[1]];
    const levels = bots.map((level) => [level, say(`level-${level}`)]);
    const fields = [];

    if (this.game.cooperative) return [choice("players", say("players"), counts(fewest, most))];

    if (fewest === 2 && most === 2) {
      const opponents = [...levels, [FRIEND, say("friend")]];
      if (!this.rival) fields.push(choice("level", say("opponent"), opponents));
    } else if (most > 1) {
      const players = choice("players", say("players"), counts(fewest, most));
      const count = this.value(players);
      const friends = choice("friends", say("friends"), counts(fewestFriends, count - 1));

      if (fewest < most) fields.push(players);
      if (friends.choices.size > 1) fields.push(friends);
      if (this.value(friends) < count - 1) fields.push(choice("level", say("bots"), levels));
    }

    if (sides.length > 0) {
      fields.push(choice("side", say("side"), [...sides.entries(), [RANDOM, say("side-random")]]));
    }
    return fields;
  }

  #termFields() {
    const { count, friends } = this.#company();
    const visibility = either("public", say("visibility"), "private");
    if (count === 1) return [];
    if (this.game.cooperative) return [visibility];

    const presets = CLOCK_PRESETS.map((preset, index) => [index, controlText(preset)]);
    const others = new Map().set(CUSTOM, say("clock-custom")).set(BY_DAYS, say("clock-by-days"));
    const clock = choice("clock", say("clock"), [...presets, ...others]);
    const fields = [clock];

    if (this.value(clock) === CUSTOM) {
      fields.push(number("minutes", 5, { minimum: 0.5, maximum: 180, multipleOf: 0.5 }));
      fields.push(number("increment", 3, { minimum: 0, maximum: 180, multipleOf: 1 }));
    } else if (this.value(clock) === BY_DAYS) {
      fields.push(number("days", 3, { minimum: 1, maximum: 14, multipleOf: 1 }));
    }

    if (friends === count - 1) fields.push(either("rated", say("rating"), "casual"));
    if (friends > 0) fields.push(visibility);
    return fields;
  }

  #optionFields() {
    const fields = Object.entries(this.game.options.properties).map(optionField);
    const values = this.#values(fields);

    return fields.filter(({ schema }) => {
      const conditions = Object.entries(schema["x-when"] ?? {});
      return conditions.every(([other, wanted]) => values[OPTION + other] === wanted);
    });
  }
}

function optionField([name, schema]) {
  const field = { name: OPTION + name, label: schema.title, initial: schema.default ?? "", schema };

  if (schema.enum) {
    field.choices = new Map(schema.enum.map((value, index) => [value, schema["x-labels"][index]]));
  } else if (schema.type === "boolean") {
    field.choices = new Map().set(false, say("no")).set(true, say("yes"));
  }
  return field;
}

function choice(name, label, pairs) {
  return { name, label, initial: pairs[0][0], choices: new Map(pairs) };
}

function either(name, label, opposite) {
  const choices = new Map().set(false, say(opposite)).set(true, say(name));
  return { name, label, initial: false, choices };
}

function number(name, initial, bounds) {
  return { name, label: say(`clock-${name}`), initial, schema: { type: "number", ...bounds } };
}

function clockFrom({ clock, minutes, increment, days }) {
  if (clock === CUSTOM) return { seconds: minutes * 60, increment };
  return clock === BY_DAYS ? { days } : CLOCK_PRESETS[clock];
}

function counts(low, high) {
  return Array.from({ length: high - low + 1 }, (_, step) => [low + step, String(low + step)]);
}
