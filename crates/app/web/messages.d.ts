// The messages between a page (link.js) and the worker that stands in for the server (worker.js).

/** What a page asks the worker to do. */
export type Task =
  | { kind: "start"; module: WebAssembly.Module; languages: string; address: string }
  | ({ kind: "request"; id: number } & Request)
  | { kind: "follow"; path: string; query: string }
  | { kind: "answer"; id: number; answer: string | null };

export interface Request {
  method: string;
  /** The path after `base`, with any query. */
  path: string;
  body: ArrayBuffer;
  /** False only for the page itself, as it is opened. A refusal is then a page too. */
  fromScript: boolean;
}

/** The answer to the request with the same `id`. The worker posts it as `{ reply }`. */
export interface Reply {
  id: number;
  status: number;
  contentType: string;
  body: string;
  /** The name under which to save the body, if it is a download. */
  file?: string;
}

/** What is new at the followed table, which may be nothing. The worker posts it as `{ news }`. */
export interface News {
  /** The table's next message. */
  update?: string;
  /** Why the table stands still, as a sentence. It is empty once the table has gone on. */
  trouble?: string;
  /** Whether this is the last news. */
  ended?: boolean;
}

/** Analysis that a table wants. The worker posts it as `{ job }`, and waits for an `answer`. */
export interface Job {
  id: number;
  json: string;
}
