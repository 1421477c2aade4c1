// The worker that stands in for the server. It does one thing at a time, and after each tells the page what is new.

import load, { App, Solver } from "./dicecup.js";
import { changes } from "./store.js";

/** @type {App} */
let app;
let [queue, timer, followed] = [Promise.resolve(), 0, ""];

/** @param {() => unknown} task @param {boolean} behind whether another tab may have changed the table */
function enqueue(task, behind = false) {
  queue = queue.then(async () => {
    await task();
    const news = await app.poll(behind);
    postMessage({ news: { update: news.update, trouble: news.trouble, jobs: news.jobs } });
    clearTimeout(timer);
    if (news.wait !== undefined) timer = setTimeout(() => enqueue(() => {}), news.wait);
    news.free();
  });
  queue.catch(reportError);
}

/** What the page can ask. @type {Record<string, (...args: any[]) => unknown>} */
const tasks = {
  /** @param {WebAssembly.Module} module @param {string} languages @param {string} address */
  async start(module, languages, address) {
    await load({ module_or_path: module });
    app = new App(languages, address, new URL(".", import.meta.url).href);
  },
  /** @param {number} id @param {string} method @param {string} url @param {Blob | string} [body] */
  async request(id, method, url, body = "") {
    const reply = await app.request(
      method,
      url,
      new Uint8Array(await new Blob([body]).arrayBuffer()),
    );
    postMessage({ reply: { id, status: reply.status, body: reply.body, file: reply.file } });
    reply.free();
  },
  /** @param {string} path @param {string} query */
  follow(path, query) {
    followed = path;
    app.follow(path, query);
  },
  /** @param {string} answer */
  finish: (answer) => app.finish(answer),
  /** @param {string} job */
  giveUp: (job) => app.finish(Solver.giveUp(job)),
};

onmessage = ({ data: [task, ...args] }) => enqueue(() => tasks[task](...args), task === "follow");
changes.onmessage = ({ data: code }) =>
  followed.toUpperCase().endsWith(code) && enqueue(() => {}, true);
