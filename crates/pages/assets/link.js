// The one way from a page to its tables, which here is the network. The app replaces this module
// with its own, which has the same exports.

import { base } from "./helpers/dom.js";
import { showConnection, translate } from "./helpers/messages.js";
import { sleep } from "./helpers/time.js";
import { noteDeleted } from "./memory/recent.js";

const REQUEST_TIMEOUT_MS = 15_000;
/** How often the server is asked whether it has finished solving. */
const SOLVING_POLL_MS = 2000;
/** The longest that a browser keeps a cookie: 400 days. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** How often the socket's health is checked. */
const TICK_MS = 500;
/** A gap this long between two ticks means that the device has slept. */
const SLEEP_MS = 6 * TICK_MS;
/** The server says something at least every six seconds, so a socket this quiet is dead. */
const SILENCE_MS = 7500;
/** How long an unanswered probe is waited for before the next. */
const PROBE_MS = 3000;
const FIRST_BACKOFF_MS = 250;
const LONGEST_BACKOFF_MS = 3000;
/** The code with which the server closes the socket of a table that does not exist. */
const CLOSE_TABLE_GONE = 4404;

/** This page's path after `base`, and its query. */
export const here = { path: location.pathname.slice(base.length), query: location.search };

/**
 * Makes a request. The device's token travels in a cookie that scripts cannot read.
 * @param {string} method
 * @param {string} path The path after `base`.
 * @param {Blob | string} [body]
 * @returns {Promise<Response>}
 */
export function send(method, path, body) {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), REQUEST_TIMEOUT_MS);
  // The header asks for refusals in words that suit a page, and not a program.
  const headers = { "dicecup-page": "1" };
  return fetch(base + path, { method, body, headers, signal: timeout.signal });
}

/**
 * Sets the language in which pages are drawn for this device.
 * @param {string} code
 */
export function setLanguage(code) {
  const attributes = `path=${base}/; max-age=${COOKIE_SECONDS}; samesite=lax`;
  document.cookie = `dicecup-language=${code}; ${attributes}`;
}

/**
 * Waits for a long job, and tells whether loading the page again gives a closer answer. The server
 * has started the job by itself, so only the app's version of this function reads its argument.
 * @type {(job: string) => Promise<boolean>}
 */
export const waitForCloserAnswer = async () => {
  while (true) {
    await sleep(SOLVING_POLL_MS);
    const response = await send("GET", here.path + here.query).catch(() => null);
    // A server that is busy or restarting will still come up with the answer.
    if (!response || [429, 502, 503, 504].includes(response.status)) {
      continue;
    }
    if (!response.ok) {
      return false;
    }
    const page = await response.text();
    if (!page.includes("data-solving")) {
      return true;
    }
  }
};

/**
 * Asks the server whether this page's table can be reached.
 * @returns {Promise<"reachable" | "gone" | "failed" | "unanswered">}
 */
async function probeTable() {
  try {
    const response = await Promise.race([send("HEAD", here.path), sleep(PROBE_MS - TICK_MS)]);
    if (!response) {
      return "unanswered";
    }
    if (response.status === 404) {
      return "gone";
    }
    return response.ok ? "reachable" : "failed";
  } catch {
    return "failed";
  }
}

/** A socket to this page's table, which comes back after sleep, a dropped network or a restart. */
class TableSocket {
  /**
   * Makes a socket that is not open yet.
   * @param {(message: string) => void} receive
   */
  constructor(receive) {
    this.receive = receive;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.lastHeardAt = Date.now();
    this.lastTickAt = Date.now();
    /**
     * When to probe the server next. It is null while the socket is thought to work.
     * @type {number | null}
     */
    this.probeAt = null;
    /** The number of failures since the last message. */
    this.failures = 0;
    this.isTableGone = false;
  }

  /** Opens a new socket in place of the current one. */
  open() {
    if (this.isTableGone) {
      return;
    }
    this.close();
    this.lastHeardAt = Date.now();
    this.probeAt = null;

    const origin = location.origin.replace("http", "ws");
    this.socket = new WebSocket(`${origin}${location.pathname}/live${location.search}`);
    this.socket.onmessage = (event) => {
      this.lastHeardAt = Date.now();
      this.failures = 0;
      showConnection("");
      // An empty message only shows that the server is there.
      if (event.data) {
        this.receive(event.data);
      }
    };
    this.socket.onclose = (event) => {
      if (event.code === CLOSE_TABLE_GONE) {
        this.giveUp();
      } else {
        this.retryLater();
      }
    };
  }

  close() {
    if (this.socket) {
      this.socket.onmessage = null;
      this.socket.onclose = null;
      this.socket.close();
    }
  }

  /** Stops for good, because the table has been deleted. */
  giveUp() {
    this.isTableGone = true;
    this.close();
    showConnection(translate("table-gone"));
    const code = here.path.split("/")[2];
    noteDeleted(code);
  }

  retryLater() {
    showConnection(translate("reconnecting"));
    const backoff = Math.min(LONGEST_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** this.failures);
    this.failures += 1;
    // The wait is random, so that a restarted server does not get every phone at once.
    this.probeAt = Date.now() + backoff * Math.random();
  }

  /**
   * Opens a socket if the server answers a plain request. Firefox waits ever longer after each
   * socket that fails, so sockets are not simply tried until one works.
   */
  async probe() {
    const nextProbeAt = Date.now() + PROBE_MS;
    this.probeAt = nextProbeAt;
    const outcome = await probeTable();

    // An unanswered request may have gone down a connection that died unnoticed. A socket makes a
    // connection of its own, so it is worth a try then too.
    const isWorthTrying = outcome === "reachable" || outcome === "unanswered";
    if (outcome === "gone") {
      this.giveUp();
    } else if (isWorthTrying && this.probeAt !== null) {
      this.open();
    } else if (this.probeAt === nextProbeAt) {
      // Nothing else has opened a socket or set a time while this probe was waiting.
      this.retryLater();
    }
  }

  /** Checks the socket's health. */
  tick() {
    const now = Date.now();
    // A hidden tab's timers run slowly, so a long gap means nothing there.
    const hasSlept = now - this.lastTickAt > SLEEP_MS && !document.hidden;
    this.lastTickAt = now;
    if (this.isTableGone) {
      return;
    }

    if (hasSlept) {
      // A socket that slept may be dead without knowing it, so it is not waited for.
      this.open();
    } else if (this.probeAt === null) {
      if (now - this.lastHeardAt > SILENCE_MS) {
        this.retryLater();
      }
    } else if (now >= this.probeAt) {
      this.probe();
    }
  }
}

/**
 * Follows this page's table, and passes each message from it to `receive`.
 * @param {(message: string) => void} receive
 * @returns {() => void} A function that connects afresh, as is needed when the device gets a token.
 */
export function follow(receive) {
  const socket = new TableSocket(receive);
  setInterval(() => socket.tick(), TICK_MS);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) {
      socket.open();
    }
  });
  addEventListener("online", () => socket.open());
  addEventListener("pageshow", (event) => {
    if (event.persisted) {
      socket.open();
    }
  });
  socket.open();
  return () => socket.open();
}
