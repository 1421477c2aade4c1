// Sounds, made on the spot from noise and sine waves.

import { isOn } from "./switches.js";

/** @type {AudioContext | undefined} */
let audio;

const wanted = () => isOn("sound");

// A browser allows sound only after a touch or a key.
for (const type of ["pointerup", "keydown"])
  addEventListener(type, () => wanted() && (audio ??= new AudioContext()).resume());

/**
 * @param {(audio: AudioContext) => [AudioScheduledSourceNode, AudioNode]} build the source, and the end of its chain
 * @param {number} delay @param {number} length both in seconds @param {number} volume
 */
function play(build, delay, length, volume) {
  if (!audio || !wanted() || document.hidden) return;
  const [[source, end], gain, start] = [
    build(audio),
    audio.createGain(),
    audio.currentTime + delay,
  ];
  gain.gain.setValueAtTime(volume, start);
  gain.gain.exponentialRampToValueAtTime(0.001, start + length);
  end.connect(gain).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

/** @param {number} pitch @param {number} delay @param {number} volume */
function knock(pitch, delay, volume) {
  play(
    (audio) => {
      const buffer = audio.createBuffer(1, 4096, audio.sampleRate);
      buffer.getChannelData(0).set(Array.from({ length: 4096 }, () => 2 * Math.random() - 1));
      const source = new AudioBufferSourceNode(audio, { buffer });
      return [
        source,
        source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch, Q: 5 })),
      ];
    },
    delay,
    0.07,
    volume,
  );
}

/** @param {number[]} semitones above the A of 440 Hz @param {number} step seconds between notes @param {OscillatorType} type */
function tune(semitones, step, type = "triangle") {
  for (const [place, semitone] of semitones.entries()) {
    /** @param {AudioContext} audio @returns {[OscillatorNode, AudioNode]} */
    const build = (audio) => {
      const source = new OscillatorNode(audio, { type, frequency: 440 * 2 ** (semitone / 12) });
      return [source, source];
    };
    play(build, place * step, 3 * step, type === "triangle" ? 0.2 : 0.07);
  }
}

/** @type {Record<string, (count?: number) => void>} */
export const sounds = {
  dice(count = 3) {
    for (let bounce = 0; bounce < 3 * count; bounce++)
      knock(900 + 1500 * Math.random(), 0.15 + 0.5 * Math.random(), 1.2);
  },
  chips(count = 1) {
    for (let chip = 0; chip < count; chip++)
      knock(3800 + 900 * Math.random(), 0.52 + 0.09 * chip, 1.4);
  },
  turn: () => tune([7, 12], 0.09),
  bank: () => tune([3, 7, 10], 0.07),
  cheer: () => tune([7, 10, 15, 19], 0.08),
  groan: () => tune([3, 2, 1, -4], 0.15),
  win: () => tune([3, 7, 10, 15, 10, 15, 19], 0.12),
  loss: () => tune([-5, -6, -7, -12], 0.16, "sawtooth"),
};
