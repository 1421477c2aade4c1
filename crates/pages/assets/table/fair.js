// This device's part in dice that can be checked: it remembers the hash, adds randomness, and checks afterwards.

import { call } from "../helpers/api.js";
import { recall, remember } from "../helpers/dom.js";
import { sha256 } from "../helpers/sha256.js";

/** @typedef {{ code: string, round: number, commit: string, entropy: string, given: boolean }} Note */

const NOTES_KEPT = 300;

/** @returns {Note[]} */
const notes = () => recall("commits", []);

/** @param {string} code @param {number} round @returns {Note | undefined} */
const noteOn = (code, round) => notes().find((note) => note.code === code && note.round === round);

/** @param {Note} note */
function keep(note) {
  const others = notes().filter(({ code, round }) => code !== note.code || round !== note.round);
  remember("commits", [...others, note].slice(-NOTES_KEPT));
}

/**
 * Notes the hash of a round that has not started, unless one was seen before: a later one must not replace it.
 * @param {string} code @param {number} round @param {string} commit @param {boolean} member only members add randomness
 */
export async function contribute(code, round, commit, member) {
  const random = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) =>
    byte.toString(16).padStart(2, "0"),
  );
  const note = noteOn(code, round) ?? {
    code,
    round,
    commit,
    entropy: random.join(""),
    given: false,
  };
  keep(note);
  if (!member || note.given) return;
  const given = await call(
    "POST",
    `tables/${code}/entropy`,
    { commit: note.commit, entropy: note.entropy },
    () => {},
  );
  if (given) keep({ ...note, given: true });
}

/** @param {string} code @param {number} round @param {string} commit @returns {boolean} */
export const contradicts = (code, round, commit) =>
  (noteOn(code, round)?.commit ?? commit) !== commit;

/** @param {string} key @param {number} number @param {number} count @returns {string} the faces, as digits */
function roll(key, number, count) {
  let faces = "";
  for (let block = 0; faces.length < count; block++) {
    const bytes = (sha256(`${key}:${number}:${block}`).match(/../g) ?? []).map((byte) =>
      parseInt(byte, 16),
    );
    faces += bytes
      .filter((byte) => byte < 252)
      .map((byte) => (byte % 6) + 1)
      .join("");
  }
  return faces.slice(0, count);
}

/**
 * Checks a finished round by this device's own sums and its own memory.
 * @param {DOMStringMap} round its code, number, commit, seed, entropy and rolls; an imported roll is `-`
 * @returns {string[]} the verdicts that hold
 */
export function check({
  code = "",
  round,
  commit = "",
  seed = "",
  entropy = "",
  rolls = "",
  unchecked = "0",
}) {
  const [key, note] = [sha256(`${seed}:${entropy}`), noteOn(code, Number(round))];
  const follows =
    (unchecked !== "0" || !rolls.includes("-")) &&
    rolls
      .split(" ")
      .filter(Boolean)
      .every((faces, index) => faces === "-" || faces === roll(key, index + 1, faces.length));
  const dropped = note?.given && !entropy.split(",").includes(note.entropy);
  const hash = sha256(unchecked === "0" ? seed : `${seed}:${unchecked}`);
  if (hash !== commit || !follows || contradicts(code, Number(round), commit) || dropped)
    return ["disagrees"];
  if (!note) return ["late"];
  return note.given ? ["agrees", "contributed"] : ["agrees"];
}
