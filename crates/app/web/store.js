// The app's store, in IndexedDB. It is a released format, which docs/app.md describes.
//
// Rust calls the exported functions. They answer with JSON, and fail with the name of the
// browser's exception.

/**
 * One entry of a table's log.
 * @typedef {object} Row
 * @property {number} version The table's version after this entry. The first is 1.
 * @property {number} [round] The number of the round that this entry starts, if it starts one.
 * @property {number} at The time at which it was made.
 * @property {string} entry
 */

/**
 * What is stored in one transaction.
 * @typedef {object} Write
 * @property {Row | null} row The next row of the table's log, or its first.
 * @property {string | null} facts What that row adds to the record book.
 * @property {{ hash: string, turns: string }[]} turns The turns of the rounds among those.
 */

/** The object stores that hold a table. */
const TABLE_STORES = ["tables", "entries", "facts", "turns"];

/** The first releases gave the database this name, wherever on its host the app was. */
const RELEASED_NAME = "dicecup";

/** This has the app's path, since a host may have several. The scripts are one folder below it. */
const OWN_NAME = `dicecup ${new URL("..", import.meta.url).pathname}`;

const DATABASE_VERSION = 2;

/** Solutions are only a cache, and can be megabytes each. */
const SOLUTIONS_KEPT = 4;

/**
 * The exceptions of a connection that has been closed, as WebKit does to a page in the background.
 * A transaction that it cuts off may have no exception at all.
 */
const CONNECTION_LOST = ["InvalidStateError", "UnknownError", "AbortError", ""];

/** The wait before each further try after that. WebKit may have to start its database first. */
const RETRY_WAITS_MS = [0, 100, 500];

/** Tells the other tabs the code of each table that changes. */
export const changes = new BroadcastChannel("dicecup");

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/**
 * Waits for the result of `request`.
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Waits until `transaction` has been committed.
 * @param {IDBTransaction} transaction
 */
function commitOf(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * Adds the object stores that a database of `oldVersion` lacks. The browser does all of this or
 * none, and nothing that is stored changes.
 * @param {IDBDatabase} database
 * @param {number} oldVersion It is 0 for a new database.
 */
function upgrade(database, oldVersion) {
  if (!database.objectStoreNames.contains("tables")) {
    createFirstStores(database);
  }
  if (oldVersion < 2) {
    database.createObjectStore("facts", { keyPath: ["code", "version"] });
    database.createObjectStore("turns", { keyPath: ["code", "hash"] });
  }
}

/**
 * Creates the object stores of version 1.
 * @param {IDBDatabase} database
 */
function createFirstStores(database) {
  database.createObjectStore("tables", { keyPath: "code" });

  const entries = database.createObjectStore("entries", { keyPath: ["code", "version"] });
  // An index leaves out the rows that lack its key, so this holds only the starts of rounds.
  entries.createIndex("rounds", ["code", "round"]);

  const solutions = database.createObjectStore("solutions", { keyPath: "key" });
  solutions.createIndex("at", "at");
}

/**
 * Tells whether the database with `name` has been made. Not every browser can list them.
 * @param {string} name
 */
async function isMade(name) {
  const request = indexedDB.open(name);
  let isNew = false;
  request.onupgradeneeded = () => {
    isNew = true;
    request.transaction?.abort();
  };
  try {
    const database = await resultOf(request);
    database.close();
    return database.objectStoreNames.contains("tables");
  } catch (error) {
    if (isNew) {
      return false;
    }
    throw error;
  }
}

/** The name of this app's database. A device that has a released one goes on with that. */
async function chooseName() {
  if (await isMade(OWN_NAME)) {
    return OWN_NAME;
  }
  return (await isMade(RELEASED_NAME)) ? RELEASED_NAME : OWN_NAME;
}

async function connect() {
  const request = indexedDB.open(await chooseName(), DATABASE_VERSION);
  request.onupgradeneeded = (event) => upgrade(request.result, event.oldVersion);
  const database = await resultOf(request);
  // A newer release in another tab must be able to upgrade the database.
  database.onversionchange = () => database.close();
  return database;
}

function disconnect() {
  connection?.then(
    (database) => database.close(),
    () => {
      // It never opened, and the call that was waiting for it reports that.
    },
  );
  connection = null;
}

/**
 * Does `work` in one transaction, and returns its result once that has reached the disk. If the
 * connection is lost, this opens another and does it again.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {string[]} storeNames
 * @param {(...stores: IDBObjectStore[]) => Promise<T>} work Is given the stores, in that order.
 * @returns {Promise<T>}
 */
async function transact(mode, storeNames, work) {
  for (const wait of RETRY_WAITS_MS) {
    try {
      return await transactOnce(mode, storeNames, work);
    } catch (errorName) {
      if (!CONNECTION_LOST.includes(String(errorName))) {
        throw errorName;
      }
    }
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
  return transactOnce(mode, storeNames, work);
}

/**
 * Tries `work` in one transaction.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {string[]} storeNames
 * @param {(...stores: IDBObjectStore[]) => Promise<T>} work Is given the stores, in that order.
 * @returns {Promise<T>}
 */
async function transactOnce(mode, storeNames, work) {
  try {
    connection ??= connect();
    const database = await connection;
    const transaction = database.transaction(storeNames, mode, { durability: "strict" });
    const committed = commitOf(transaction);
    const stores = storeNames.map((name) => transaction.objectStore(name));
    // Both are awaited together, because either can fail first.
    const [result] = await Promise.all([work(...stores), committed]);
    return result;
  } catch (error) {
    // The connection may be at fault, so the next try opens another.
    disconnect();
    throw error instanceof Error ? error.name : "";
  }
}

/**
 * The keys of the table with `code` whose second part is at least `from` and less than `before`.
 * @param {string} code
 * @param {number} from
 * @param {number} before
 */
function keyRange(code, from = 0, before = Infinity) {
  const excludesLower = false;
  const excludesUpper = true;
  return IDBKeyRange.bound([code, from], [code, before], excludesLower, excludesUpper);
}

/**
 * Lists every table, with its code and the time of its last change.
 * @returns {Promise<string>}
 */
export function tables() {
  return transact("readonly", ["tables"], async (tableList) => {
    return JSON.stringify(await resultOf(tableList.getAll()));
  });
}

/**
 * Lists the first rows of the table with `code`, between two versions.
 * @param {string} code
 * @param {number} from The first version.
 * @param {number} before The version after the last.
 * @param {number} limit The most rows to list.
 * @returns {Promise<string>}
 */
export function rows(code, from, before, limit) {
  return transact("readonly", ["entries"], async (entries) => {
    return JSON.stringify(await resultOf(entries.getAll(keyRange(code, from, before), limit)));
  });
}

/**
 * Lists the first rows of facts of the table with `code`, between two versions.
 * @param {string} code
 * @param {number} from The first version.
 * @param {number} before The version after the last.
 * @param {number} limit The most rows to list.
 * @returns {Promise<string>}
 */
export function facts(code, from, before, limit) {
  return transact("readonly", ["facts"], async (allFacts) => {
    return JSON.stringify(await resultOf(allFacts.getAll(keyRange(code, from, before), limit)));
  });
}

/**
 * Lists the turns that the table with `code` has under some hashes.
 * @param {string} code
 * @param {string} json The list of hashes.
 * @returns {Promise<string>}
 */
export function turns(code, json) {
  /** @type {string[]} */
  const hashes = JSON.parse(json);
  return transact("readonly", ["turns"], async (allTurns) => {
    const found = await Promise.all(hashes.map((hash) => resultOf(allTurns.get([code, hash]))));
    return JSON.stringify(found.filter(Boolean));
  });
}

/**
 * Finds the version at which the table with `code` last started a round, or else was opened.
 * @param {string} code
 * @returns {Promise<string>} The version, or null if there is no such table.
 */
export function latestStart(code) {
  return transact("readonly", ["entries"], async (entries) => {
    const cursor = await resultOf(entries.index("rounds").openCursor(keyRange(code), "prev"));
    return JSON.stringify(cursor?.value.version ?? null);
  });
}

/**
 * Stores `write` for the table with `code`. This fails with `ConstraintError` if another tab has
 * written its version first, or has deleted the table.
 * @param {string} code
 * @param {Write} write
 */
function store(code, write) {
  const { row } = write;
  let wasTried = false;
  return transact("readwrite", TABLE_STORES, async (tableList, entries, allFacts, allTurns) => {
    if (row && wasTried) {
      // The connection may have been lost just after the last try had reached the disk.
      const stored = await resultOf(entries.get([code, row.version]));
      if (stored?.entry === row.entry) {
        return;
      }
    }
    wasTried = true;
    const opensTable = row?.version === 1;
    if (!opensTable && (await resultOf(tableList.count(code))) === 0) {
      throw new DOMException("", "ConstraintError");
    }
    try {
      if (row) {
        entries.add({ code, ...row });
        tableList.put({ code, at: row.at });
      }
      if (row && write.facts) {
        allFacts.add({ code, version: row.version, facts: write.facts });
      }
      for (const ofRound of write.turns) {
        allTurns.put({ code, ...ofRound });
      }
    } catch (error) {
      // A request that throws does not end its transaction, which would store those before it.
      entries.transaction.abort();
      throw error;
    }
  });
}

/**
 * Adds to the table with `code`.
 * @param {string} code
 * @param {string} json What is to be stored, as a `Write`.
 */
export async function add(code, json) {
  /** @type {Write} */
  const write = JSON.parse(json);
  try {
    await store(code, write);
  } catch (errorName) {
    if (errorName !== "QuotaExceededError") {
      throw errorName;
    }
    // A move matters more than what can be solved again.
    await transact("readwrite", ["solutions"], (solutions) => resultOf(solutions.clear()));
    await store(code, write);
  }
  changes.postMessage(code);
}

/**
 * Deletes the table with `code`.
 * @param {string} code
 */
export async function remove(code) {
  await transact("readwrite", TABLE_STORES, async (tableList, ...parts) => {
    tableList.delete(code);
    // An array is greater than any number or string, so this range has all of the table's keys.
    const allKeys = IDBKeyRange.bound([code], [code, []]);
    for (const part of parts) {
      part.delete(allKeys);
    }
  });
  changes.postMessage(code);
}

/**
 * Reads the solution that is kept under `key`.
 * @param {string} key
 * @returns {Promise<Uint8Array | undefined>}
 */
export async function solution(key) {
  try {
    const kept = await transact("readonly", ["solutions"], (solutions) =>
      resultOf(solutions.get(key)),
    );
    return kept?.bytes;
  } catch {
    // What cannot be read is solved again.
    return undefined;
  }
}

/**
 * Keeps a solution under `key`, and deletes the oldest ones beyond the limit.
 * @param {string} key
 * @param {Uint8Array} bytes
 */
export async function keepSolution(key, bytes) {
  try {
    await transact("readwrite", ["solutions"], async (solutions) => {
      solutions.put({ key, bytes, at: Date.now() });
      const oldestFirst = await resultOf(solutions.index("at").getAllKeys());
      for (const oldKey of oldestFirst.slice(0, -SOLUTIONS_KEPT)) {
        solutions.delete(oldKey);
      }
    });
  } catch {
    // What cannot be kept is solved again next time.
  }
}
