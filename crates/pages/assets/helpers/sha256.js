// SHA-256, as FIPS 180-4 defines it and with its names. The browser's own needs https, which a
// home network does not have.

const BLOCK_BYTES = 64;
const ROUNDS = 64;

/**
 * Lists the first `count` primes.
 * @param {number} count
 */
function firstPrimes(count) {
  /** @type {number[]} */
  const primes = [];
  for (let candidate = 2; primes.length < count; candidate++) {
    if (primes.every((prime) => candidate % prime !== 0)) {
      primes.push(candidate);
    }
  }
  return primes;
}

/**
 * The first 32 bits of the fractional part of `number`.
 * @param {number} number
 */
function fractionBits(number) {
  return ((number % 1) * 2 ** 32) | 0;
}

const INITIAL_HASH = firstPrimes(8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUND_CONSTANTS = firstPrimes(ROUNDS).map((prime) => fractionBits(Math.cbrt(prime)));

/**
 * Rotates a 32-bit word to the right.
 * @param {number} word
 * @param {number} bits
 */
function rotate(word, bits) {
  return (word >>> bits) | (word << (32 - bits));
}

/**
 * Pads `message` to whole blocks: a one bit, then zeros, then its length in bits in eight bytes.
 * @param {Uint8Array} message
 */
function pad(message) {
  const blocks = Math.ceil((message.length + 1 + 8) / BLOCK_BYTES);
  const padded = new Uint8Array(blocks * BLOCK_BYTES);
  padded.set(message);
  padded[message.length] = 0x80;
  const view = new DataView(padded.buffer);
  view.setUint32(padded.length - 4, 8 * message.length);
  return view;
}

/**
 * Expands the block at `offset` into one word for each round.
 * @param {DataView} padded
 * @param {number} offset
 */
function messageSchedule(padded, offset) {
  const words = [];
  for (let t = 0; t < 16; t++) {
    words.push(padded.getInt32(offset + 4 * t));
  }
  for (let t = 16; t < ROUNDS; t++) {
    /** @type {number} */
    const early = words[t - 15];
    /** @type {number} */
    const late = words[t - 2];
    const sigma0 = rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3);
    const sigma1 = rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10);
    words.push((words[t - 16] + sigma0 + words[t - 7] + sigma1) | 0);
  }
  return words;
}

/**
 * Mixes one block's `words` into `hash`, and returns the new hash.
 * @param {number[]} hash
 * @param {number[]} words
 */
function compress(hash, words) {
  let state = hash;
  for (let t = 0; t < ROUNDS; t++) {
    const [a, b, c, d, e, f, g, h] = state;
    const sum0 = rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22);
    const sum1 = rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25);
    const choice = (e & f) ^ (~e & g);
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const t1 = h + sum1 + choice + ROUND_CONSTANTS[t] + words[t];
    const t2 = sum0 + majority;
    state = [(t1 + t2) | 0, a, b, c, (d + t1) | 0, e, f, g];
  }
  return state.map((word, index) => (hash[index] + word) | 0);
}

/**
 * Hashes `text`, and returns 64 hex digits.
 * @param {string} text
 */
export function sha256(text) {
  const padded = pad(new TextEncoder().encode(text));
  let hash = INITIAL_HASH;
  for (let offset = 0; offset < padded.byteLength; offset += BLOCK_BYTES) {
    hash = compress(hash, messageSchedule(padded, offset));
  }
  return hash.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}
