// The worker that checks whether the browser calculates rightly. It is sent the compiled
// WebAssembly. It is a worker of its own, since a browser that does not may also crash.

import load, { calculatesRightly } from "./dicecup.js";

/**
 * Answers whether `module` finds its known answers.
 * @param {WebAssembly.Module} module
 */
async function check(module) {
  await load({ module_or_path: module });
  try {
    postMessage(calculatesRightly());
  } catch (error) {
    console.warn(error);
    postMessage(false);
  }
}

// A rejected promise does not reach the page by itself, but a reported error does.
onmessage = (event) => check(event.data).catch(reportError);
