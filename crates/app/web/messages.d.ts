// The messages between a page (link.js) and the worker that stands in for the server (worker.js).

/** What a page asks the worker to do. */
export type Task =
  | { kind: "start"; module: WebAssembly.Module; languages: string; address: string }
  | { kind: "request"; id: number; method: string; path: string; body: Blob | string }
  | { kind: "follow"; path: string; query: string }
  | { kind: "finish"; answer: string }
  | { kind: "giveUp"; job: string };

/** The answer to the request with the same `id`. The worker posts it as `{ reply }`. */
export interface Reply {
  id: number;
  status: number;
  contentType: string;
  body: string;
  /** The name under which to save the body, if it is a download. */
  file?: string;
}

/** What is new at the followed table. The worker posts it as `{ news }` after every task. */
export interface News {
  /** The table's next message, if its drawing has changed. */
  update?: string;
  /** What is wrong with the store, as a sentence. It is empty if nothing is. */
  trouble: string;
  /** The analysis that the table wants done. */
  jobs: string[];
}
