// Merging a list that this device keeps with the same list from a copy. Of two versions of an item,
// the later edit wins. An item that was forgotten stays in its list, marked, so that no older copy
// brings it back.

/**
 * One version of an item.
 * @typedef {object} Version
 * @property {number} [at] When it was edited, in milliseconds. The first releases kept no time.
 * @property {boolean} [forgotten]
 */

/**
 * What came of merging a list.
 * @typedef {object} ListMerge
 * @property {number} added
 * @property {number} changed The items that were changed or forgotten.
 * @property {number} unreadable The copy's items that have the wrong form, and were left out.
 * @property {boolean} isKept Whether the browser has stored what is new.
 */

/**
 * Tells whether `item`, which is from a file, is an object whose time is missing or a number.
 * @param {any} item
 */
export function isVersion(item) {
  const isObject = typeof item === "object" && item !== null;
  return isObject && (item.at === undefined || Number.isFinite(item.at));
}

/**
 * Gives `version` the time `now`, if its own is in the future.
 * @template {Version} T
 * @param {T} version
 * @param {number} now
 * @returns {T}
 */
export function notAfter(version, now) {
  return (version.at ?? 0) > now ? { ...version, at: now } : version;
}

/**
 * Orders versions by their times. One that has none is the oldest.
 * @param {Version} one
 * @param {Version} other
 */
export function byTime(one, other) {
  return (one.at ?? 0) - (other.at ?? 0);
}

/**
 * Writes all of `version` but its time, in the same way whatever the order of its keys.
 * @param {Version} version
 */
function contentOf(version) {
  return JSON.stringify({ ...version, at: undefined }, (_key, value) => {
    if (typeof value !== "object" || value === null) {
      return value;
    }
    const keys = Object.keys(value).sort();
    return Object.fromEntries(keys.map((key) => [key, value[key]]));
  });
}

/**
 * Tells whether `version` wins over `other`. At equal times every device picks the same.
 * @param {Version} version
 * @param {Version} other
 */
function winsOver(version, other) {
  const lead = byTime(version, other);
  if (lead !== 0) {
    return lead > 0;
  }
  if (Boolean(version.forgotten) !== Boolean(other.forgotten)) {
    return Boolean(version.forgotten);
  }
  return contentOf(version) > contentOf(other);
}

/**
 * Merges the `copied` versions with the device's `own`, and lists the winners, the oldest first.
 * @template {Version} T
 * @param {T[]} own
 * @param {T[]} copied
 * @param {(version: T) => string} keyOf Is the same for all the versions of one item.
 * @returns {T[]}
 */
export function latestVersions(own, copied, keyOf) {
  const now = Date.now();
  /** @type {Map<string, T>} */
  const winners = new Map();
  for (const written of [...own, ...copied]) {
    const version = notAfter(written, now);
    const rival = winners.get(keyOf(version));
    if (!rival || winsOver(version, rival)) {
      winners.set(keyOf(version), version);
    }
  }
  return [...winners.values()].sort(byTime);
}

/**
 * Counts what a player would see as added and as changed, in a list that was as `before`.
 * @template {Version} T
 * @param {T[]} before
 * @param {T[]} after
 * @param {(version: T) => string} keyOf
 */
export function countChanges(before, after, keyOf) {
  const inUse = before.filter((version) => !version.forgotten);
  const oldContents = new Map(inUse.map((version) => [keyOf(version), contentOf(version)]));
  let added = 0;
  let changed = 0;
  for (const version of after) {
    const oldContent = oldContents.get(keyOf(version));
    if (oldContent === undefined && !version.forgotten) {
      added += 1;
    } else if (oldContent !== undefined && oldContent !== contentOf(version)) {
      changed += 1;
    }
  }
  return { added, changed };
}
