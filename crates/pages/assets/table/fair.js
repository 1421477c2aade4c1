// This device's part in dice that can be checked, as docs/fair-dice.md describes them. Before a
// round it notes the hash of the seed and adds randomness. Afterwards it checks every roll.

import { tryCall } from "../helpers/api.js";
import { sha256 } from "../helpers/sha256.js";
import { recallCommit, rememberCommit } from "../memory/commits.js";

/**
 * What the table reveals about the dice of a finished round.
 * @typedef {object} Proof
 * @property {string} code The table's code.
 * @property {number} round
 * @property {string} commit The hash that the table published before the round.
 * @property {string} seed
 * @property {string} entropy The randomness from each device, joined by commas.
 * @property {string[]} rolls The faces of each roll as digits, or `-` for one that was imported.
 * @property {number} importedMoves The number of moves at the start that came from a file.
 */

const ENTROPY_BYTES = 16;
const IMPORTED_ROLL = "-";

/** The largest multiple of six that fits in a byte. Using higher bytes would favour low faces. */
const UNBIASED_LIMIT = 252;

function randomHex() {
  const bytes = crypto.getRandomValues(new Uint8Array(ENTROPY_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Notes the hash of a round that has not started, and adds randomness to it if the device is a
 * member of the table. The first hash that was seen stays, so that a table cannot swap its seed.
 * @param {{ code: string, round: number, commit: string, isMember: boolean }} comingRound
 */
export async function prepareRound({ code, round, commit, isMember }) {
  const known = recallCommit(code, round);
  const note = known ?? { code, round, commit, entropy: randomHex(), given: false };
  rememberCommit(note);
  if (!isMember || note.given) {
    return;
  }
  const body = { commit: note.commit, entropy: note.entropy };
  const outcome = await tryCall("POST", `tables/${code}/entropy`, body);
  // A failure is not shown. Play goes on, and the review does not say that this device contributed.
  if (outcome.ok) {
    rememberCommit({ ...note, given: true });
  }
}

/**
 * Tells whether this device saw another hash than `commit` before the round.
 * @param {string} code
 * @param {number} round
 * @param {string} commit
 */
export function contradictsMemory(code, round, commit) {
  const note = recallCommit(code, round);
  return note !== undefined && note.commit !== commit;
}

/**
 * Computes the faces of a roll, as digits.
 * @param {string} key The hash of the round's seed and entropy.
 * @param {number} number The roll's number in its round, from 1.
 * @param {number} count The number of dice.
 */
function computeRoll(key, number, count) {
  let faces = "";
  for (let block = 0; faces.length < count; block++) {
    const hash = sha256(`${key}:${number}:${block}`);
    for (let index = 0; index < hash.length; index += 2) {
      const byte = parseInt(hash.slice(index, index + 2), 16);
      if (byte < UNBIASED_LIMIT) {
        faces += String((byte % 6) + 1);
      }
    }
  }
  return faces.slice(0, count);
}

/**
 * Tells whether the hash and every roll in `proof` follow from its seed.
 * @param {Proof} proof
 */
function isConsistent({ commit, seed, entropy, rolls, importedMoves }) {
  // The hash covers the number of imported moves, so altered dice cannot be passed off as imported.
  const committed = importedMoves === 0 ? seed : `${seed}:${importedMoves}`;
  if (sha256(committed) !== commit) {
    return false;
  }
  if (importedMoves === 0 && rolls.includes(IMPORTED_ROLL)) {
    return false;
  }
  const key = sha256(`${seed}:${entropy}`);
  return rolls.every(
    (faces, index) =>
      faces === IMPORTED_ROLL || faces === computeRoll(key, index + 1, faces.length),
  );
}

/**
 * Checks a finished round by this device's own arithmetic and its own memory.
 * @param {Proof} proof
 * @returns {string[]} The verdicts that hold, as the review page names them.
 */
export function checkRound(proof) {
  if (!isConsistent(proof)) {
    return ["disagrees"];
  }
  if (proof.importedMoves > 0) {
    // It came from a file or a copy, with a seed whose hash no device saw before its first move.
    return ["late"];
  }
  if (contradictsMemory(proof.code, proof.round, proof.commit)) {
    return ["disagrees"];
  }
  const note = recallCommit(proof.code, proof.round);
  if (!note) {
    // The device came too late to see the hash before the round.
    return ["late"];
  }
  if (!note.given) {
    return ["agrees"];
  }
  const wasEntropyUsed = proof.entropy.split(",").includes(note.entropy);
  return wasEntropyUsed ? ["agrees", "contributed"] : ["disagrees"];
}
