// Quiet sounds, made with Web Audio: cards are bursts of filtered noise, and chimes are sine waves.

/** @typedef {import("./sound.js").Sound} Sound */

/** A sound that could not start in this time is dropped, since it would come with no move. */
const LATE_MS = 250;
const HISS_SECONDS = 0.2;

/** @type {Record<Sound, (audio: AudioContext) => void>} */
const SOUNDS = {
  turn: (audio) => hiss(audio, 2600, 0.1, 0.1),
  place(audio) {
    hiss(audio, 1100, 0.06, 0.14);
    tone(audio, 190, 0.07, 0.07);
  },
  home(audio) {
    hiss(audio, 1500, 0.05, 0.08);
    tone(audio, 784, 0.3, 0.04);
  },
  refuse: (audio) => [262, 220].forEach((pitch, at) => tone(audio, pitch, 0.1, 0.05, at * 0.09)),
  deal(audio) {
    for (let card = 0; card < 12; card++) hiss(audio, 2000 + 150 * (card % 3), 0.05, 0.07, card * 0.055);
  },
  win: (audio) => [523, 659, 784, 1047].forEach((pitch, at) => tone(audio, pitch, 0.7, 0.05, at * 0.13)),
};

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer | undefined} */
let noise;

/** @param {Sound} sound */
export async function play(sound) {
  // A browser allows no sound before the first gesture.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const asked = performance.now();
  const audio = (context ??= new AudioContext());
  await audio.resume().catch(() => {});
  if (performance.now() - asked < LATE_MS) SOUNDS[sound](audio);
}

// Safari starts sound only within a gesture, and a move's reply comes after its gesture has ended.
for (const type of ["pointerup", "keyup"]) {
  const wake = () => {
    const isOn = document.documentElement.dataset.kdSound === "on";
    if (!isOn || context?.state === "interrupted") discard();
    if (isOn) (context ??= new AudioContext()).resume().catch(() => {});
  };
  addEventListener(type, wake, { capture: true });
}

// Once the screen has locked, iOS may leave a context silent for good, whatever its state says.
document.addEventListener("visibilitychange", discard);

function discard() {
  context?.close().catch(() => {});
  context = undefined;
}

/**
 * @param {AudioContext} audio
 * @param {number} frequency
 * @param {number} seconds
 * @param {number} volume
 */
function tone(audio, frequency, seconds, volume, delay = 0) {
  const source = new OscillatorNode(audio, { frequency });
  strike(source, source, seconds, volume, delay);
}

/**
 * @param {AudioContext} audio
 * @param {number} frequency
 * @param {number} seconds
 * @param {number} volume
 */
function hiss(audio, frequency, seconds, volume, delay = 0) {
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate * HISS_SECONDS, audio.sampleRate);
    noise.copyToChannel(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1), 0);
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency });
  strike(source, source.connect(filter), seconds, volume, delay);
}

/**
 * Sound a source, with a quick rise and a slow fall so that it does not click.
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output the end of its chain
 * @param {number} seconds
 * @param {number} volume
 * @param {number} delay
 */
function strike(source, output, seconds, volume, delay) {
  const { context: audio } = source;
  const start = audio.currentTime + delay;
  const loudness = new GainNode(audio, { gain: 0 });
  loudness.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + 0.008)
    .exponentialRampToValueAtTime(volume / 100, start + seconds);
  output.connect(loudness).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}
