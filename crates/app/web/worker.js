// The worker that stands in for the server. It passes a page's requests to the service, which runs
// here as WebAssembly, and passes the table's updates and jobs back.

import load, { App } from "./dicecup.js";
import { changes } from "./store.js";

/** @import { News, Reply, Task } from "./messages.js" */

/**
 * The app, once the first task has started it. Every later task waits for this.
 * @type {Promise<App>}
 */
let started;

/**
 * What to do with the answer to each job that the page's solver has, by the job's id.
 * @type {Map<number, (answer: string | null) => void>}
 */
const answerHandlers = new Map();

let nextJobId = 0;

/** How often the page has asked to follow its table. Only the latest request is served. */
let followCount = 0;

/**
 * Loads the WebAssembly, and makes the app.
 * @param {Task & { kind: "start" }} task
 */
async function start({ module, languages, address }) {
  await load({ module_or_path: module });
  const assets = new URL(".", import.meta.url).href;
  return new App(languages, address, assets, sendJob);
}

/**
 * Has the page's solver do a job.
 * @param {string} json
 * @returns {Promise<string | null>} Its answer, or null if the solver failed.
 */
function sendJob(json) {
  const id = nextJobId;
  nextJobId += 1;
  postMessage({ job: { id, json } });
  return new Promise((resolve) => answerHandlers.set(id, resolve));
}

/**
 * Answers one of the page's requests.
 * @param {App} app
 * @param {Task & { kind: "request" }} request
 */
async function answerRequest(app, { id, method, path, body, fromScript }) {
  const answer = await app.request(method, path, new Uint8Array(body), fromScript);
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
 * Tells the page what is new at its table, until the table ends or the page asks afresh.
 * @param {App} app
 * @param {Task & { kind: "follow" }} task
 */
async function follow(app, { path, query }) {
  followCount += 1;
  const ownCount = followCount;
  // A tab that was frozen has heard nothing from the others.
  app.catchUp();

  const updates = await app.follow(path, query);
  let hasEnded = false;
  while (!hasEnded) {
    /** @type {News} */
    const news = JSON.parse(await updates.next());
    if (ownCount !== followCount) {
      break;
    }
    postMessage({ news });
    hasEnded = news.ended ?? false;
  }
  updates.free();
}

/**
 * Does `task`.
 * @param {Task} task
 */
async function perform(task) {
  if (task.kind === "start") {
    started = start(task);
  }
  const app = await started;
  switch (task.kind) {
    case "start":
      changes.onmessage = (event) => app.catchUp(event.data);
      break;
    case "request":
      await answerRequest(app, task);
      break;
    case "follow":
      await follow(app, task);
      break;
    case "answer":
      answerHandlers.get(task.id)?.(task.answer);
      answerHandlers.delete(task.id);
      break;
  }
}

// A rejected promise does not reach the page by itself, but a reported error does.
onmessage = (event) => perform(event.data).catch(reportError);
