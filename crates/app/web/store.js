// The app's store, in IndexedDB. docs/app.md describes it: it is a released format.
// Rust calls these. They answer with JSON, and fail with the name of the exception.

/** @typedef {{ version: number, round?: number, at: number, entry: string }} Row */

/** Solved tables are only a cache, and can be megabytes each. */
const SOLUTIONS_KEPT = 4;

/** Tells the other tabs which table has changed. */
export const changes = new BroadcastChannel("dicecup");

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  const request = indexedDB.open("dicecup", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("tables", { keyPath: "code" });
    const entries = request.result.createObjectStore("entries", { keyPath: ["code", "version"] });
    entries.createIndex("rounds", ["code", "round"]);
    request.result.createObjectStore("solutions", { keyPath: "key" }).createIndex("at", "at");
  };
  const opened = await result(request);
  // A newer release in another tab must be able to upgrade.
  opened.onversionchange = () => opened.close();
  return opened;
}

/**
 * Does `work` in one transaction, and gives its result once that has reached the disk.
 * @template T
 * @param {IDBTransactionMode} mode @param {string[]} names @param {(...stores: IDBObjectStore[]) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function transact(mode, names, work) {
  try {
    const transaction = (await (database ??= open())).transaction(names, mode, {
      durability: "strict",
    });
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return (
      await Promise.all([work(...names.map((name) => transaction.objectStore(name))), done])
    )[0];
  } catch (error) {
    // A phone may close the connection while the app sleeps, so the next call opens another.
    database?.then((opened) => opened.close()).catch(() => {});
    database = undefined;
    throw error instanceof Error ? error.name : "";
  }
}

/** @param {string} code @param {number} from @param {number} before @returns {IDBKeyRange} */
const range = (code, from = 0, before = Infinity) =>
  IDBKeyRange.bound([code, from], [code, before], false, true);

/** @param {IDBObjectStore} entries @param {IDBKeyRange} rounds @returns {Promise<number | undefined>} */
async function lastStart(entries, rounds) {
  return (await result(entries.index("rounds").openCursor(rounds, "prev")))?.value.version;
}

/** @returns {Promise<string>} every table's code, the latest changed first */
export function codes() {
  return transact("readonly", ["tables"], async (tables) =>
    JSON.stringify(
      (await result(tables.getAll())).sort((a, b) => b.at - a.at).map(({ code }) => code),
    ),
  );
}

/** @param {string} code @returns {Promise<string>} the entries that start its rounds */
export function starts(code) {
  return transact("readonly", ["entries"], async (entries) =>
    JSON.stringify(await result(entries.index("rounds").getAll(range(code, 1)))),
  );
}

/**
 * @param {string} code @param {number} [from] by default, the start of the latest round @param {number} [before]
 * @returns {Promise<string>}
 */
export function rows(code, from, before) {
  return transact("readonly", ["entries"], async (entries) =>
    JSON.stringify(
      await result(
        entries.getAll(range(code, from ?? (await lastStart(entries, range(code))), before)),
      ),
    ),
  );
}

/** @param {string} code @param {number} round @returns {Promise<string>} */
export function rowsOfRound(code, round) {
  return transact("readonly", ["entries"], async (entries) => {
    const [from, before] = await Promise.all(
      [round, round + 1].map((number) => lastStart(entries, IDBKeyRange.only([code, number]))),
    );
    return JSON.stringify(from ? await result(entries.getAll(range(code, from, before))) : []);
  });
}

/** @param {string} code @param {string} json rows that follow the table's last, or open it */
export async function add(code, json) {
  /** @type {Row[]} */
  const added = JSON.parse(json);
  const write = () =>
    transact("readwrite", ["tables", "entries"], async (tables, entries) => {
      if (added[0].version > 1 && !(await result(tables.count(code))))
        throw new DOMException("", "ConstraintError");
      for (const row of added) entries.add({ code, ...row });
      tables.put({ code, at: added[added.length - 1].at });
    });
  await write().catch(async (name) => {
    if (name !== "QuotaExceededError") throw name;
    // A move matters more than what can be solved again.
    await transact("readwrite", ["solutions"], (solutions) => result(solutions.clear()));
    await write();
  });
  changes.postMessage(code);
}

/** @param {string} code */
export async function remove(code) {
  await transact("readwrite", ["tables", "entries"], async (tables, entries) => {
    tables.delete(code);
    entries.delete(range(code));
  });
  changes.postMessage(code);
}

/** @param {string} key @returns {Promise<Uint8Array | undefined>} */
export function solution(key) {
  const read = transact(
    "readonly",
    ["solutions"],
    async (solutions) => (await result(solutions.get(key)))?.bytes,
  );
  return read.catch(() => undefined);
}

/** Where it cannot be kept, it is solved again next time. @param {string} key @param {Uint8Array} bytes */
export async function keepSolution(key, bytes) {
  await transact("readwrite", ["solutions"], async (solutions) => {
    solutions.put({ key, bytes, at: Date.now() });
    for (const old of (await result(solutions.index("at").getAllKeys())).slice(0, -SOLUTIONS_KEPT))
      solutions.delete(old);
  }).catch(() => {});
}
