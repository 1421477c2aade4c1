// The one way from a page to its tables: here, a worker. In the app this takes the place of the network's module.

import { base, on, one, recall, remember, save, toast, word } from "./helpers/dom.js";

const [, path = "/", query = ""] = /^\?(\/[^?]*)(.*)/.exec(location.search) ?? [];

/** This page's path after `base`, and its query. */
export const here = { path, query };

/** @param {string} name @returns {URL} */
const beside = (name) => new URL(name, import.meta.url);

/** Compiled once, for both workers. */
const module = WebAssembly.compileStreaming(fetch(beside("dicecup.wasm")));
const worker = new Worker(beside("worker.js"), { type: "module" });
const languages = [recall("language", ""), ...navigator.languages].join();
const started = module.then((compiled) =>
  worker.postMessage(["start", compiled, languages, new URL(".", location.href).href]),
);

/** @param {unknown[]} task */
const ask = (...task) => started.then(() => worker.postMessage(task));

/** @type {Promise<never>} */
const broken = new Promise((_, reject) => worker.addEventListener("error", reject));

/** What to do with the reply to each request, by its number. @type {((response: Response) => void)[]} */
const awaiting = [];

worker.addEventListener("message", ({ data: { reply } }) => {
  if (!reply) return;
  const headers = new Headers(reply.file ? { file: reply.file } : {});
  awaiting[reply.id](new Response(reply.body, { status: reply.status, headers }));
  delete awaiting[reply.id];
});

/** @param {string} method @param {string} path @param {Blob | string} [body] @returns {Promise<Response>} */
export function send(method, path, body) {
  /** @type {Promise<Response>} */
  const reply = new Promise((resolve, reject) =>
    ask("request", awaiting.push(resolve) - 1, method, path, body).catch(reject),
  );
  return Promise.race([reply, broken]);
}

/** @param {string} code */
export function setLanguage(code) {
  remember("language", code);
}

/** @typedef {{ worker: Worker, waiting: ((answer?: string) => void)[], retired?: boolean }} Solver */

/** The one that does the table's jobs. @type {Solver | undefined} */
let solver;

/** @param {WebAssembly.Module} compiled @returns {Solver} */
function hire(compiled) {
  /** @type {Solver} */
  const hired = { worker: new Worker(beside("solver.js"), { type: "module" }), waiting: [] };
  hired.worker.postMessage(compiled);
  hired.worker.onmessage = ({ data }) => {
    hired.waiting.shift()?.(data);
    if (hired.retired) retire(hired);
  };
  // Short of memory, say. Play goes on without its answers, and the next job gets a new one.
  hired.worker.onerror = () => {
    hired.worker.terminate();
    if (solver === hired) solver = undefined;
    for (const lost of hired.waiting.splice(0)) lost();
  };
  return hired;
}

/** Lets a solver go, once it has answered what it was asked. @param {Solver} old */
function retire(old) {
  old.retired = true;
  if (!old.waiting.length) old.worker.terminate();
}

/**
 * A long job gets a solver of its own, which then takes over with all that it has solved.
 * @param {string} job @returns {Promise<string | undefined>}
 */
async function solve(job) {
  const [compiled, long] = [await module, JSON.parse(job).ask === "Deepen"];
  const own = long ? hire(compiled) : (solver ??= hire(compiled));
  own.worker.postMessage(job);
  /** @type {string | undefined} */
  const answer = await new Promise((resolve) => own.waiting.push(resolve));
  if (long && answer) {
    if (solver) retire(solver);
    solver = own;
  }
  return answer;
}

/**
 * Whether a closer answer can be had by loading the page again, once a long job is done.
 * @param {string} job @returns {Promise<boolean>}
 */
export async function deepened(job) {
  // What could not be kept the first time would be solved again for ever.
  if (sessionStorage.getItem("deepened") === job || !(await solve(job))) return false;
  sessionStorage.setItem("deepened", job);
  return true;
}

/**
 * Follows this page's table.
 * @param {(message: string) => void} receive @returns {() => void} follows it afresh
 */
export function follow(receive) {
  /** @param {string} text */
  const say = (text) =>
    one("#connection")?.textContent === text ||
    one("#connection")?.replaceChildren(...(text ? [text] : []));
  worker.addEventListener("message", ({ data: { news } }) => {
    if (!news) return;
    say(news.trouble);
    if (news.update) receive(news.update);
    for (const job of news.jobs)
      solve(job).then((answer) => (answer ? ask("finish", answer) : ask("giveUp", job)));
  });
  broken.catch(() => say(word("offline")));
  // A browser may clear what it has not been asked to keep.
  navigator.storage?.persist?.();
  // A tab that was frozen has heard nothing from the others.
  const open = () => void ask("follow", path, query);
  document.addEventListener("visibilitychange", () => document.hidden || open());
  open();
  return open;
}

// What a browser does by itself for a server: sending a form, and downloading a file.
on("submit", "form[action]:not([data-call])", (form, event) => {
  event.preventDefault();
  const fields = new FormData(/** @type {HTMLFormElement} */ (form));
  const button = /** @type {HTMLButtonElement | null} */ (
    /** @type {SubmitEvent} */ (event).submitter
  );
  if (button?.name) fields.append(button.name, button.value);
  location.href = `${form.getAttribute("action")}?${new URLSearchParams(/** @type {any} */ (fields))}`;
});
on("click", `a[download][href^="${base}"]`, async (link, event) => {
  event.preventDefault();
  const response = await send("GET", link.getAttribute("href")?.slice(base.length) ?? "");
  if (response.ok) save(await response.blob(), response.headers.get("file") ?? "");
  else toast((await response.json()).detail);
});
// A page that comes back from the history shows the store as it was.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
