// The one way from a page to its tables: here, the network. The app has a module of its own in its place.

import { base, one, sleep, word } from "./helpers/dom.js";
import { replaceRecent } from "./memory/recent.js";

/** This page's path after `base`, and its query. */
export const here = { path: location.pathname.slice(base.length), query: location.search };

/**
 * Makes a request. The token travels in a cookie that scripts cannot read.
 * @param {string} method @param {string} path @param {Blob | string} [body] @returns {Promise<Response>}
 */
export function send(method, path, body) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), 15_000);
  // The header asks for refusals in a page's words.
  return fetch(base + path, {
    method,
    body,
    headers: { "dicecup-page": "1" },
    signal: patience.signal,
  });
}

/** @param {string} code */
export function setLanguage(code) {
  document.cookie = `dicecup-language=${code}; path=${base}/; max-age=34560000; samesite=lax`;
}

/**
 * Whether a closer answer can be had by loading the page again. The server is solving already.
 * @type {(job: string) => Promise<boolean>}
 */
export const deepened = async () => {
  for (;;) {
    await sleep(2000);
    const response = await send("GET", here.path + here.query).catch(() => undefined);
    if (!response?.ok) return false;
    if (!(await response.text()).includes("data-solving")) return true;
  }
};

/** The server says something at least every six seconds. */
const SILENCE = 7500;
const TICK = 500;
/** How long an unanswered request is waited for before the next. */
const PROBE = 3000;
const GONE = 4404;

/**
 * Follows this page's table. The socket comes back by itself after sleep, a dropped network or a restart.
 * @param {(message: string) => void} receive
 * @returns {() => void} opens the socket afresh, as is needed when this device gets a token
 */
export function follow(receive) {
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
    replaceRecent(here.path.split("/")[2]);
  }

  function open() {
    if (gone) return;
    drop();
    [heard, retry] = [Date.now(), Infinity];
    socket = new WebSocket(
      `${location.origin.replace("http", "ws")}${location.pathname}/live${location.search}`,
    );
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
  }

  /** Firefox waits ever longer after each socket that fails, so one is tried only once the server answers. */
  async function probe() {
    const tried = (retry = Date.now() + PROBE);
    const response = await Promise.race([
      send("HEAD", here.path).catch(() => null),
      sleep(PROBE - TICK),
    ]);
    if (response?.status === 404) end();
    // With no answer at all, the request may have gone down a connection that died unnoticed. A socket makes its own.
    else if ((response?.ok || response === undefined) && retry !== Infinity) open();
    else if (retry === tried) fail();
  }

  setInterval(() => {
    const [now, asleep] = [Date.now(), Date.now() - ticked > 6 * TICK];
    ticked = now;
    // A socket that slept may be dead without knowing it, so it is not waited for. Hidden tabs only tick slowly.
    if (asleep && !document.hidden) open();
    else if (now >= retry && !gone) probe();
    else if (!gone && retry === Infinity && now - heard > SILENCE) fail();
  }, TICK);
  document.addEventListener("visibilitychange", () => document.hidden || open());
  addEventListener("online", open);
  addEventListener("pageshow", ({ persisted }) => persisted && open());
  open();
  return open;
}
