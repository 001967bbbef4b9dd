// Opening a connection and saying who is there.

import { language, say } from "./texts.js";

const PROTOCOL = 1;
export const HELLO = 0;

// In each list the first that fits wins, since browsers and systems also name their forebears.
const PROGRAMS = {
  Edge: /Edg/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = ["Android", "iPhone", "iPad", "Windows", "Mac", "Linux"];

export class Refused extends Error {
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

export function openSocket() {
  const url = new URL("ws", location.href);
  url.protocol = url.protocol.replace("http", "ws");
  return new WebSocket(url);
}

export function helloFrame(fields) {
  const constant = { op: "hello", id: HELLO, protocol: PROTOCOL };
  return JSON.stringify({ ...constant, lang: language, device: deviceLabel(), ...fields });
}

/** Tries a code or a token on a connection of its own, and gives the reply. */
export function greetOnce(proof) {
  const socket = openSocket();
  return new Promise((resolve, reject) => {
    socket.onopen = () => socket.send(helloFrame(proof));
    socket.onclose = () => reject(new Refused({ message: say("connection-dropped") }));
    socket.onmessage = (event) => {
      const reply = JSON.parse(event.data);
      if (reply.op === "ok") resolve(reply);
      else reject(new Refused(reply));
      socket.close();
    };
  });
}

function deviceLabel() {
  const { userAgent } = navigator;
  const program = Object.keys(PROGRAMS).find((name) => PROGRAMS[name].test(userAgent));
  const system = SYSTEMS.find((name) => userAgent.includes(name));
  return program && system ? say("device-label", { program, system }) : say("browser");
}
