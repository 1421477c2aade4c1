// The socket that brings the table. It comes back by itself after sleep, a dropped network or a restart.

import { one, word } from "./dom.js";

/** The server says something at least every six seconds. */
const SILENCE = 7500;
const TICK = 500;
const GONE = 4404;

/**
 * @param {(html: string) => void} receive
 * @returns {() => void} opens the socket afresh, as is needed when this device gets a token
 */
export function connect(receive) {
  /** @type {WebSocket | undefined} */
  let socket;
  let [heard, ticked, retry, failures, gone] = [Date.now(), Date.now(), Infinity, 0, false];

  /** @param {string} text */
  function say(text) {
    const banner = one("#connection");
    if (banner && banner.textContent !== text) banner.textContent = text;
  }

  function drop() {
    if (socket) [socket.onmessage, socket.onclose] = [null, null];
    socket?.close();
  }

  function end() {
    gone = true;
    drop();
    say(word("table-gone"));
  }

  function open() {
    if (gone) return;
    drop();
    [heard, retry] = [Date.now(), Infinity];
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${location.pathname}/live${location.search}`);
    socket.onmessage = ({ data }) => {
      [heard, failures] = [Date.now(), 0];
      say("");
      if (data) receive(data);
    };
    socket.onclose = ({ code }) => (code === GONE ? end() : fail());
  }

  function fail() {
    say(word("reconnecting"));
    retry = Date.now() + Math.min(3000, 250 * 2 ** failures++) * Math.random();
    // A refused socket does not say why, and the table may have been deleted meanwhile.
    if (failures % 4 === 2)
      fetch(location.pathname, { method: "HEAD" }).then(
        ({ status }) => status === 404 && end(),
        () => {},
      );
  }

  setInterval(() => {
    const [now, asleep] = [Date.now(), Date.now() - ticked > 6 * TICK];
    ticked = now;
    // A socket that slept may be dead without knowing it, so it is not waited for. Hidden tabs only tick slowly.
    if (now >= retry || (asleep && !document.hidden)) open();
    else if (!gone && retry === Infinity && now - heard > SILENCE) fail();
  }, TICK);
  document.addEventListener("visibilitychange", () => document.hidden || open());
  addEventListener("online", open);
  addEventListener("pageshow", ({ persisted }) => persisted && open());
  open();
  return open;
}
