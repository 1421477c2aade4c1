// The one way from a page to its tables, which here is a worker. In the app this module replaces
// the one that uses the network, and has the same exports, and two more.

import { base, on } from "./helpers/dom.js";
import { download } from "./helpers/download.js";
import { onSubmit } from "./helpers/forms.js";
import { showConnection, toast, translate } from "./helpers/messages.js";
import { recallArithmetic, rememberArithmetic } from "./memory/device.js";
import { recallLanguage, rememberLanguage } from "./memory/preferences.js";
import { rememberSolved, wasJustSolved } from "./memory/solved.js";
import { SolverPool } from "./solver-pool.js";

/** @import { Job, News, Reply, Request, Task } from "./messages.js" */

const NO_CONTENT = 204;

/** This page's path after `base`, and its query. */
export const here = readAddress();

/** The WebAssembly, which is compiled once for all the workers. */
const compiled = WebAssembly.compileStreaming(fetch(new URL("dicecup.wasm", import.meta.url)));

/** Whether this browser can be trusted with analysis. Each version of it is checked once. */
export const calculatesRightly = Promise.resolve(recallArithmetic() ?? checkArithmetic());

const solvers = new SolverPool(compiled);
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const workerStarted = startWorker();

/**
 * Rejects if the worker ever fails, after which it answers nothing.
 * @type {Promise<never>}
 */
const workerFailed = new Promise((_resolve, reject) => {
  worker.addEventListener("error", (event) => {
    // It must not go on to store moves that the page reports as failed.
    worker.terminate();
    reject(event);
  });
});

/**
 * What to do with the reply to each request that is waiting for one, by the request's id.
 * @type {Map<number, (reply: Reply) => void>}
 */
const replyHandlers = new Map();

let nextRequestId = 0;

/** A static host has only one page, so the app's path is in its query: `?/t/CODE?tv`. */
function readAddress() {
  const match = /^\?(\/[^?]*)(.*)/.exec(location.search);
  return match ? { path: match[1], query: match[2] } : { path: "/", query: "" };
}

/**
 * Has a worker look for two known answers, and tells whether it found them.
 * @returns {Promise<boolean>}
 */
async function checkArithmetic() {
  const checker = new Worker(new URL("arithmetic.js", import.meta.url), { type: "module" });
  /** @type {Promise<boolean>} */
  const verdict = new Promise((resolve) => {
    checker.onmessage = (event) => {
      rememberArithmetic(event.data);
      resolve(event.data);
    };
    // A worker that could not be loaded says nothing of the browser, so the next page tries again.
    checker.onerror = () => resolve(true);
  });
  checker.postMessage(await compiled);
  const isRight = await verdict;
  checker.terminate();
  return isRight;
}

async function startWorker() {
  /** @type {Task} */
  const task = {
    kind: "start",
    module: await compiled,
    languages: [recallLanguage(), ...navigator.languages].join(","),
    address: new URL(".", location.href).href,
  };
  worker.postMessage(task);
}

/**
 * Gives the worker `task`, once it has been started.
 * @param {Task} task
 */
async function postTask(task) {
  await workerStarted;
  worker.postMessage(task);
}

/**
 * Makes the response that a server would have sent for `reply`.
 * @param {Reply} reply
 */
function toResponse({ status, body, contentType, file }) {
  const headers = new Headers();
  if (contentType) {
    headers.set("content-type", contentType);
  }
  if (file) {
    headers.set("file", file);
  }
  // With this status, even an empty string for a body makes the constructor throw.
  return new Response(status === NO_CONTENT ? null : body, { status, headers });
}

/**
 * Has the worker answer `request`.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function ask(request) {
  const id = nextRequestId;
  nextRequestId += 1;
  /** @type {Promise<Reply>} */
  const reply = new Promise((resolve) => replyHandlers.set(id, resolve));
  try {
    await postTask({ kind: "request", id, ...request });
    return toResponse(await Promise.race([reply, workerFailed]));
  } finally {
    replyHandlers.delete(id);
  }
}

/** Gets the page that this address names, or the page that says why there is none. */
export function loadPage() {
  const path = here.path + here.query;
  return ask({ method: "GET", path, body: new ArrayBuffer(0), fromScript: false });
}

/**
 * Makes a request.
 * @param {string} method
 * @param {string} path The path after `base`.
 * @param {Blob | string} [body]
 * @returns {Promise<Response>}
 */
export async function send(method, path, body = "") {
  // A file is read here, so that one which cannot be read fails this request and not the worker.
  const bytes =
    typeof body === "string" ? new TextEncoder().encode(body).buffer : await body.arrayBuffer();
  return ask({ method, path, body: bytes, fromScript: true });
}

/**
 * Sets the language in which pages are drawn for this device.
 * @param {string} code
 */
export function setLanguage(code) {
  rememberLanguage(code);
}

/**
 * Does a long job, and tells whether loading the page again gives a closer answer.
 * @param {string} job
 * @returns {Promise<boolean>}
 */
export async function waitForCloserAnswer(job) {
  // If the solution could not be stored, the page would otherwise solve and reload for ever.
  if (wasJustSolved(job)) {
    return false;
  }
  const answer = await solvers.solve(job);
  if (!answer) {
    return false;
  }
  rememberSolved(job);
  return true;
}

/**
 * Has a solver do one of the table's jobs, and gives the worker the outcome.
 * @param {Job} job
 */
async function solveForTable({ id, json }) {
  const answer = (await calculatesRightly) ? await solvers.solve(json) : null;
  await postTask({ kind: "answer", id, answer });
}

/**
 * Follows this page's table, and passes each message from it to `receive`.
 * @param {(message: string) => void} receive
 * @returns {() => void} A function that follows the table afresh.
 */
export function follow(receive) {
  worker.addEventListener("message", (event) => {
    /** @type {News | undefined} */
    const news = event.data.news;
    if (news?.trouble !== undefined) {
      showConnection(news.trouble);
    }
    if (news?.update) {
      receive(news.update);
    }
  });
  workerFailed.catch(() => showConnection(translate("offline")));

  // A browser may clear what it has not been asked to keep.
  navigator.storage?.persist?.();

  // A hidden tab may have been frozen, and have missed what other tabs stored.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) {
      followAfresh();
    }
  });
  followAfresh();
  return followAfresh;
}

function followAfresh() {
  postTask({ kind: "follow", path: here.path, query: here.query });
}

worker.addEventListener("message", (event) => {
  /** @type {{ reply?: Reply, job?: Job }} */
  const { reply, job } = event.data;
  if (reply) {
    replyHandlers.get(reply.id)?.(reply);
  }
  if (job) {
    solveForTable(job);
  }
});

// The browser would send a form by replacing the query of its action, which here holds the path.
onSubmit("form[action]:not([data-call])", (form, event) => {
  const query = new URLSearchParams();
  for (const [name, value] of new FormData(form)) {
    query.append(name, String(value));
  }
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  if (button?.name) {
    query.append(button.name, button.value);
  }
  location.href = `${form.getAttribute("action")}?${query}`;
});

// The browser would ask the static host for a download, but only the worker has the file.
on("click", `a[download][href^="${base}"]`, async (link, event) => {
  event.preventDefault();
  const path = link.getAttribute("href")?.slice(base.length) ?? "";
  const response = await send("GET", path);
  if (response.ok) {
    download(await response.blob(), response.headers.get("file") ?? "");
  } else {
    const problem = await response.json();
    toast(problem.detail);
  }
});

// A page that comes back from the browser's history shows the store as it was.
addEventListener("pageshow", (event) => {
  if (event.persisted) {
    location.reload();
  }
});
