// The worker that does a table's analysis, so that no tap waits for it. Its first message is the
// compiled WebAssembly. The rest are jobs, which it answers in order.

import load, { Solver } from "./dicecup.js";

/** @type {Solver} */
let solver;

/** Settles when every message so far has been handled. After a failure, no more are. */
let queue = Promise.resolve();

/**
 * Handles one message.
 * @param {WebAssembly.Module | string} message
 */
async function handle(message) {
  if (typeof message === "string") {
    const answer = await solver.work(message);
    postMessage(answer);
  } else {
    await load({ module_or_path: message });
    solver = new Solver();
  }
}

onmessage = (event) => {
  queue = queue.then(() => handle(event.data));
  // A rejected promise does not reach the page by itself, but a reported error does.
  queue.catch(reportError);
};
