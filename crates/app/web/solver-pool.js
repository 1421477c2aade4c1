// The workers that do analysis for a page. One does the quick jobs, in order. Each long job gets
// one of its own, so that the quick ones do not wait for it.

/** One worker that runs solver.js. */
class SolverWorker {
  /**
   * Starts a worker.
   * @param {WebAssembly.Module} module
   */
  constructor(module) {
    /**
     * What to do with each answer that is still to come, in order.
     * @type {((answer: string | null) => void)[]}
     */
    this.answerHandlers = [];
    this.hasFailed = false;
    this.shouldStop = false;

    this.worker = new Worker(new URL("solver.js", import.meta.url), { type: "module" });
    this.worker.onmessage = (event) => this.handleAnswer(event.data);
    this.worker.onerror = () => this.handleFailure();
    this.worker.postMessage(module);
  }

  /**
   * Does `job`, after those that were given before it.
   * @param {string} job
   * @returns {Promise<string | null>} The answer, or null if the worker failed.
   */
  solve(job) {
    this.worker.postMessage(job);
    return new Promise((resolve) => this.answerHandlers.push(resolve));
  }

  /** Ends the worker as soon as it has answered every job that it was given. */
  stopWhenIdle() {
    this.shouldStop = true;
    if (this.answerHandlers.length === 0) {
      this.worker.terminate();
    }
  }

  /**
   * Passes on the answer to the oldest job.
   * @private
   * @param {string} answer
   */
  handleAnswer(answer) {
    const handle = this.answerHandlers.shift();
    handle?.(answer);
    if (this.shouldStop) {
      this.stopWhenIdle();
    }
  }

  /**
   * Gives up on every job, as when the worker has run out of memory. Play goes on without them.
   * @private
   */
  handleFailure() {
    this.hasFailed = true;
    this.worker.terminate();
    for (const handle of this.answerHandlers) {
      handle(null);
    }
    this.answerHandlers = [];
  }
}

export class SolverPool {
  /**
   * Makes a pool that starts no worker until there is a job.
   * @param {Promise<WebAssembly.Module>} compiled
   */
  constructor(compiled) {
    this.compiled = compiled;
    /**
     * The worker that does the quick jobs.
     * @type {SolverWorker | null}
     */
    this.current = null;
  }

  /**
   * Does `job`.
   * @param {string} job
   * @returns {Promise<string | null>} The answer, or null if the worker failed.
   */
  async solve(job) {
    const module = await this.compiled;
    const isLong = JSON.parse(job).ask === "Deepen";
    if (isLong) {
      return this.solveLongJob(job, module);
    }
    if (!this.current || this.current.hasFailed) {
      this.current = new SolverWorker(module);
    }
    return this.current.solve(job);
  }

  /**
   * Does `job` in a new worker. That one holds the solution afterwards, so it takes over the quick
   * jobs.
   * @private
   * @param {string} job
   * @param {WebAssembly.Module} module
   */
  async solveLongJob(job, module) {
    const worker = new SolverWorker(module);
    const answer = await worker.solve(job);
    if (answer) {
      this.current?.stopWhenIdle();
      this.current = worker;
    }
    return answer;
  }
}
