// The worker that stands in for the server. It does one task at a time, and after each it tells
// the page what is new at its table.

import load, { App, Solver } from "./dicecup.js";
import { changes } from "./store.js";

/** @import { News, Reply, Task } from "./messages.js" */

/** @type {App} */
let app;

/** Settles when every step so far has been taken. After a failure, no more are. */
let queue = Promise.resolve();

/** The timer for when the table next acts by itself, as a bot does. */
let wakeTimer = 0;

/** The path of the page, if it follows a table. It ends with the table's code. */
let followedPath = "";

/**
 * Takes `step` after all the earlier ones, because calls to the app must not overlap.
 * @param {() => Promise<void>} step
 */
function enqueue(step) {
  queue = queue.then(step);
  // A rejected promise does not reach the page by itself, but a reported error does.
  queue.catch(reportError);
}

/**
 * Lets the table's bots and timers act, and tells the page what is new.
 * @param {{ mayBeBehind?: boolean }} options Whether another tab may have changed the table.
 */
async function postNews({ mayBeBehind = false } = {}) {
  const polled = await app.poll(mayBeBehind);
  /** @type {News} */
  const news = { update: polled.update, trouble: polled.trouble, jobs: polled.jobs };
  postMessage({ news });

  clearTimeout(wakeTimer);
  if (polled.wait !== undefined) {
    wakeTimer = setTimeout(() => enqueue(() => postNews()), polled.wait);
  }
  polled.free();
}

/**
 * Answers one of the page's requests.
 * @param {Task & { kind: "request" }} request
 */
async function answerRequest({ id, method, path, body }) {
  const bytes = new Uint8Array(await new Blob([body]).arrayBuffer());
  const answer = await app.request(method, path, bytes);
  // The answer lives in the WebAssembly's memory, so its fields are copied out one by one.
  /** @type {Reply} */
  const reply = {
    id,
    status: answer.status,
    contentType: answer.contentType,
    body: answer.body,
    file: answer.file,
  };
  answer.free();
  postMessage({ reply });
}

/**
 * Does `task`.
 * @param {Task} task
 */
async function perform(task) {
  switch (task.kind) {
    case "start":
      await load({ module_or_path: task.module });
      app = new App(task.languages, task.address, new URL(".", import.meta.url).href);
      break;
    case "request":
      await answerRequest(task);
      break;
    case "follow":
      followedPath = task.path;
      app.follow(task.path, task.query);
      break;
    case "finish":
      app.finish(task.answer);
      break;
    case "giveUp":
      app.finish(Solver.giveUp(task.job));
      break;
  }
}

onmessage = (event) => {
  /** @type {Task} */
  const task = event.data;
  enqueue(async () => {
    await perform(task);
    await postNews({ mayBeBehind: task.kind === "follow" });
  });
};

changes.onmessage = (event) => {
  const changedCode = event.data;
  if (followedPath.toUpperCase().endsWith(changedCode)) {
    enqueue(() => postNews({ mayBeBehind: true }));
  }
};
