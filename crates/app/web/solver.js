// The worker that does a table's analysis, so that no tap waits for it.

import load, { Solver } from "./dicecup.js";

/** @type {Promise<Solver>} */
let ready;

// The first message is the compiled module, and the rest are jobs.
onmessage = ({ data }) => {
  if (typeof data !== "string") ready = load({ module_or_path: data }).then(() => new Solver());
  else ready = ready.then(async (solver) => (postMessage(await solver.work(data)), solver));
  ready.catch(reportError);
};
