// SHA-256 (FIPS 180-4). The browser's own needs https, which a home network does not have.

/** @type {number[]} */
const primes = [];
for (let number = 2; primes.length < 64; number++)
  if (primes.every((prime) => number % prime)) primes.push(number);

/** @param {number} number @returns {number} the first 32 bits of its fraction */
const fraction = (number) => ((number % 1) * 2 ** 32) | 0;

/** @param {number} word @param {number} bits @returns {number} */
const turn = (word, bits) => (word >>> bits) | (word << (32 - bits));

const ROUND_CONSTANTS = primes.map((prime) => fraction(Math.cbrt(prime)));

/** @param {string} text @returns {string} 64 hex digits */
export function sha256(text) {
  const message = new TextEncoder().encode(text);
  const padded = new Uint8Array(64 * Math.ceil((message.length + 9) / 64));
  padded.set([...message, 0x80]);
  const view = new DataView(padded.buffer);
  view.setUint32(padded.length - 4, 8 * message.length);

  let hash = primes.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
  for (let block = 0; block < padded.length; block += 64) {
    const words = Array.from({ length: 16 }, (_, place) => view.getInt32(block + 4 * place));
    let [a, b, c, d, e, f, g, h] = hash;
    for (const [round, constant] of ROUND_CONSTANTS.entries()) {
      const [early, late] = [words[round + 1], words[round + 14]];
      const [low, high] = [
        turn(early, 7) ^ turn(early, 18) ^ (early >>> 3),
        turn(late, 17) ^ turn(late, 19) ^ (late >>> 10),
      ];
      words.push((words[round] + low + words[round + 9] + high) | 0);
      const first =
        h +
        (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) +
        ((e & f) ^ (~e & g)) +
        constant +
        words[round];
      const second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    }
    const before = hash;
    hash = [a, b, c, d, e, f, g, h].map((word, place) => (before[place] + word) | 0);
  }
  return hash.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}
