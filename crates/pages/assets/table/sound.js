// Sounds, made on the spot from noise and simple waves. Times are in seconds.

import { isSwitchOn } from "./switches.js";

/**
 * A few notes that are played one after another.
 * @typedef {object} Tune
 * @property {number[]} notes Each note's pitch, in semitones above the A of 440 Hz.
 * @property {number} interval The time from one note to the next.
 * @property {boolean} [isHarsh] Whether it buzzes.
 */

/**
 * The tunes, under the names that the felt's `data-sound` uses.
 * @type {Record<string, Tune>}
 */
const TUNES = {
  turn: { notes: [7, 12], interval: 0.09 },
  bank: { notes: [3, 7, 10], interval: 0.07 },
  cheer: { notes: [7, 10, 15, 19], interval: 0.08 },
  groan: { notes: [3, 2, 1, -4], interval: 0.15 },
  win: { notes: [3, 7, 10, 15, 10, 15, 19], interval: 0.12 },
  loss: { notes: [-5, -6, -7, -12], interval: 0.16, isHarsh: true },
};

const BOUNCES_PER_DIE = 3;
const NOISE_SAMPLES = 4096;
const KNOCK_LENGTH = 0.07;

/** The volume at which a sound has died away. An exponential fade cannot reach zero. */
const SILENT = 0.001;

/** @type {AudioContext | null} */
let context = null;

/** Starts the audio, which a browser allows only in answer to a touch or a key. */
function startAudio() {
  if (isSwitchOn("sound")) {
    context ??= new AudioContext();
    context.resume();
  }
}

/** The audio context, or null if nothing should be heard at the moment. */
function audibleContext() {
  return context && isSwitchOn("sound") && !document.hidden ? context : null;
}

/**
 * Plays `source`, starting at full volume and dying away.
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output The last node of the chain that begins with `source`.
 * @param {{ delay: number, length: number, volume: number }} envelope
 */
function play(source, output, { delay, length, volume }) {
  const audio = source.context;
  const start = audio.currentTime + delay;
  const fader = audio.createGain();
  fader.gain.setValueAtTime(volume, start);
  fader.gain.exponentialRampToValueAtTime(SILENT, start + length);
  output.connect(fader).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

/**
 * Plays a knock, which is a short burst of noise around `frequency`.
 * @param {{ frequency: number, delay: number, volume: number }} knock
 */
function playKnock({ frequency, delay, volume }) {
  const audio = audibleContext();
  if (!audio) {
    return;
  }
  const buffer = audio.createBuffer(1, NOISE_SAMPLES, audio.sampleRate);
  const noise = Array.from({ length: NOISE_SAMPLES }, () => 2 * Math.random() - 1);
  buffer.getChannelData(0).set(noise);
  const source = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 5 });
  source.connect(filter);
  play(source, filter, { delay, length: KNOCK_LENGTH, volume });
}

/**
 * Plays the clatter of `count` dice.
 * @param {number} count
 */
export function playDice(count) {
  for (let bounce = 0; bounce < BOUNCES_PER_DIE * count; bounce++) {
    const frequency = 900 + 1500 * Math.random();
    const delay = 0.15 + 0.5 * Math.random();
    playKnock({ frequency, delay, volume: 1.2 });
  }
}

/**
 * Plays the click of a chip after each of `delays`.
 * @param {number[]} delays
 */
export function playChips(delays) {
  for (const delay of delays) {
    playKnock({ frequency: 3800 + 900 * Math.random(), delay, volume: 1.4 });
  }
}

/**
 * Plays the tune with `name`, if there is one.
 * @param {string} [name]
 */
export function playTune(name = "") {
  const tune = TUNES[name];
  const audio = audibleContext();
  if (!tune || !audio) {
    return;
  }
  const type = tune.isHarsh ? "sawtooth" : "triangle";
  // A sawtooth sounds much louder than a triangle of the same height.
  const volume = tune.isHarsh ? 0.07 : 0.2;
  for (const [index, semitones] of tune.notes.entries()) {
    const source = new OscillatorNode(audio, { type, frequency: 440 * 2 ** (semitones / 12) });
    play(source, source, { delay: index * tune.interval, length: 3 * tune.interval, volume });
  }
}

addEventListener("pointerup", startAudio);
addEventListener("keydown", startAudio);
