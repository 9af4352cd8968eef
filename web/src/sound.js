// The speaker. A browser allows sound only after the first key or touch.

/** A running context keeps the processor busy, so it is suspended in a silence. */
const SILENCE_MILLISECONDS = 3000;

/** @type {AudioContext | undefined} */
let context;
let silence = 0;

/**
 * @param {Float32Array} samples
 * @param {number} rate
 * @returns {void}
 */
export function playSound(samples, rate) {
  if (navigator.userActivation?.hasBeenActive === false) {
    return;
  }
  const speaker = (context ??= new AudioContext());
  speaker.resume();
  const buffer = speaker.createBuffer(1, samples.length, rate);
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(speaker, { buffer });
  source.connect(speaker.destination);
  source.start();
  clearTimeout(silence);
  silence = setTimeout(() => speaker.suspend(), SILENCE_MILLISECONDS);
}
