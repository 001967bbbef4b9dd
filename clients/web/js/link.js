// The connection to the server. It comes back by itself, and sends again what went unanswered.

import { greetOnce, HELLO, helloFrame, openSocket, Refused } from "./greeting.js";
import { recall, remember } from "./storage.js";
import { say } from "./texts.js";

const FIRST_RETRY = 200;
const LONGEST_RETRY = 3000;
const PULSE = 8000;
const SIGNED_OUT = 4001;
const NEWS = ["lobby", "mine", "chat", "table"];

// Sending any other request twice does no harm.
const UNREPEATABLE = ["create", "pair", "fork", "say", "report", "make_key"];

/**
 * Its events are `status`, `resumed` after each greeting, `identity` when the player is another,
 * `forgotten` when the server no longer knows the stored token, and the news frames under their ops.
 * While there is a `barrier` ("signed-out" or "key-needed"), it waits for `signIn`.
 */
export class Link extends EventTarget {
  player = null;
  name = "";
  online = false;
  trouble = "";
  barrier = null;
  onlyLooks = false;
  manages = true;

  #token;
  #socket = null;
  #heard = true;
  #comeback = null;
  #retry = FIRST_RETRY;
  #nextId = HELLO + 1;
  #pending = new Map();
  #watched = new Map();

  /** With a `key`, the link is borrowed: it leaves this browser's own sign-in alone. */
  constructor(key = null) {
    super();
    this.isBorrowed = key !== null;
    this.#token = key ?? recall("token");
  }

  open(signal) {
    this.#connect();
    const pulse = setInterval(() => this.#checkPulse(), PULSE);
    signal?.addEventListener("abort", () => {
      clearInterval(pulse);
      this.#hangUp();
    });
  }

  /** Waits through any loss of connection, and rejects with Refused. */
  request(op, fields = {}, isOnce = UNREPEATABLE.includes(op)) {
    return new Promise((resolve, reject) => {
      const id = this.#nextId++;
      const pending = { frame: { op, id, ...fields }, isOnce, resolve, reject };
      this.#pending.set(id, pending);
      if (this.online) this.#send(pending);
    });
  }

  listen(op, receive, signal) {
    this.addEventListener(op, (event) => receive(event.detail), { signal });
  }

  act(match, action) {
    const key = crypto.getRandomValues(new Uint32Array(2)).join("-");
    return this.request("act", { match, action, key });
  }

  /** For a real-time world, in which an action that came late would be another action. */
  actNow(match, action) {
    return this.request("act", { match, action }, true);
  }

  follow(match, receive) {
    this.#watched.set(match, { receive, isFollowed: true });
    return this.request("follow", { match });
  }

  watch(match, receive) {
    this.#watched.set(match, { receive });
    return this.request("watch", { match });
  }

  unwatch(match) {
    this.#watched.delete(match);
    this.tell("unwatch", { match });
  }

  async rename(name) {
    this.name = (await this.request("rename", { name })).name;
    remember("guest", "");
    this.#announce("status");
  }

  /** Becomes the owner of a `code` or a `token`. A refusal leaves the present player as is. */
  async signIn(proof) {
    this.#startAs((await greetOnce(proof)).token);
    remember("guest", "");
  }

  startAsGuest() {
    this.#startAs(null);
  }

  /** A request whose reply does not matter. */
  tell(op, fields = {}) {
    if (this.online) this.#socket.send(JSON.stringify({ op, id: this.#nextId++, ...fields }));
  }

  announceLanguage() {
    if (this.online) this.#hello();
  }

  #announce(kind, detail) {
    this.dispatchEvent(new CustomEvent(kind, { detail }));
  }

  #connect() {
    this.#heard = true;
    this.#socket = openSocket();
    this.#socket.onopen = () => this.#hello();
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = (event) =>
      event.code === SIGNED_OUT ? this.#signedOut() : this.#drop();
  }

  #hangUp() {
    clearTimeout(this.#comeback);
    this.online = false;
    if (!this.#socket) return;

    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #drop() {
    this.#hangUp();
    this.trouble ||= say("reconnecting");
    this.#announce("status");

    this.#comeback = setTimeout(() => this.#connect(), this.#retry);
    this.#retry = Math.min(this.#retry * 2, LONGEST_RETRY);
  }

  #signedOut() {
    // Another tab may have signed in as someone else, and that token is good.
    if (!this.isBorrowed && recall("token") === this.#token) remember("token", "");
    this.#stopAt("signed-out");
  }

  #stopAt(barrier) {
    this.#forgetPlayer();
    this.barrier = barrier;
    this.#announce("status");
    this.#announce("identity");
  }

  #startAs(token) {
    this.#forgetPlayer();
    this.#token = token;
    if (token) remember("token", token);

    this.barrier = null;
    this.#connect();
    this.#announce("identity");
  }

  /** What one player asked for must never be sent in the name of the next. */
  #forgetPlayer() {
    this.#hangUp();
    this.#pending.clear();
    this.#watched.clear();
    this.#token = this.player = null;
    this.name = this.trouble = "";
  }

  #checkPulse() {
    if (!this.#socket) return;
    if (!this.#heard) {
      this.#drop();
      return;
    }
    this.#heard = false;
    this.tell("ping");
  }

  #hello() {
    // Another tab may have registered since this one loaded.
    this.#token ??= recall("token") || null;

    const number = 1000 + Math.floor(Math.random() * 9000);
    const name = this.name || say("guest-name", { number });
    const identity = this.#token ? { token: this.#token } : { name, prefer_default: true };
    this.#socket.send(helloFrame({ ...identity, news: true }));
  }

  #greeted(reply) {
    if (reply.code === "unauthorized" && this.isBorrowed) {
      this.#signedOut();
    } else if (reply.code === "unauthorized" && this.#token) {
      this.#token = null;
      remember("token", "");
      this.#announce("forgotten");
      this.#hello();
    } else if (reply.code === "unauthorized") {
      this.#stopAt("key-needed");
    } else if (reply.op === "error") {
      this.trouble = reply.message;
      this.#drop();
    } else if (!this.online) {
      this.#become(reply);
      this.#resume();
    }
  }

  /** A server with no sign-in gives its default player no token. */
  #become({ token, player, name, scope, auth, manages, mcp_url }) {
    if (token && !this.#token) remember("guest", "new");
    if (token && !this.isBorrowed) remember("token", token);

    this.#token = token || null;
    this.onlyLooks = scope === "read";
    Object.assign(this, { player, name, auth, manages, mcpUrl: mcp_url });
  }

  #resume() {
    this.online = true;
    this.trouble = "";
    this.#retry = FIRST_RETRY;
    this.#announce("status");

    for (const [match, { since, isFollowed }] of this.#watched) {
      if (since === undefined) continue;
      if (isFollowed) this.tell("follow", { match });
      else this.tell("watch", { match, since });
    }
    for (const [id, pending] of this.#pending) {
      if (pending.sent && pending.isOnce) {
        this.#pending.delete(id);
        pending.reject(new Refused({ message: say("connection-dropped") }));
      } else {
        this.#send(pending);
      }
    }
    this.#announce("resumed");
  }

  #send(pending) {
    pending.sent = true;
    this.#socket.send(JSON.stringify(pending.frame));
  }

  #receive(frame) {
    this.#heard = true;

    if (frame.op === "update" || frame.op === "tick") {
      const watched = this.#watched.get(frame.match);
      if (watched) watched.since = frame.version;
      watched?.receive(frame);
    } else if (NEWS.includes(frame.op)) {
      this.#announce(frame.op, frame);
    } else if (frame.id === null && frame.code === "unauthorized") {
      this.#signedOut();
    } else if (frame.id === HELLO || !this.online) {
      this.#greeted(frame);
    } else {
      const pending = this.#pending.get(frame.id);
      this.#pending.delete(frame.id);
      if (frame.op === "ok") pending?.resolve(frame);
      else pending?.reject(new Refused(frame));
    }
  }
}
