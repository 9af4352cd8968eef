// The speaker. A browser allows sound only after the first key or touch.

/** A running context keeps the processor busy, so it is suspended in a silence. */
const SILENCE_MILLISECONDS = 3000;
/** How quickly the music's volume follows a change. */
const FADE_SECONDS = 0.15;

/** @type {AudioContext | undefined} */
let context;
let silence = 0;
/** @type {AudioBuffer | undefined} */
let music;
let musicVolume = 0;
/** @type {{source: AudioBufferSourceNode, gain: GainNode} | undefined} */
let playing;

/** @returns {number} */
function audibleVolume() {
  return document.hidden ? 0 : musicVolume;
}

/** @returns {AudioContext | undefined} Running, unless the browser does not allow it yet. */
function wake() {
  if (navigator.userActivation?.hasBeenActive === false) {
    return undefined;
  }
  const speaker = (context ??= new AudioContext());
  speaker.resume();
  clearTimeout(silence);
  silence = setTimeout(() => audibleVolume() === 0 && speaker.suspend(), SILENCE_MILLISECONDS);
  return speaker;
}

/**
 * @param {Float32Array} samples
 * @param {number} sampleRate
 * @returns {AudioBuffer}
 */
function bufferOf(samples, sampleRate) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  return buffer;
}

/** @returns {void} */
function followMusic() {
  const speaker = playing || audibleVolume() > 0 ? wake() : undefined;
  if (!speaker || !music) {
    return;
  }
  if (playing?.source.buffer !== music) {
    playing?.gain.gain.setTargetAtTime(0, speaker.currentTime, FADE_SECONDS);
    playing?.source.stop(speaker.currentTime + 6 * FADE_SECONDS);
    const source = new AudioBufferSourceNode(speaker, { buffer: music, loop: true });
    playing = { source, gain: new GainNode(speaker, { gain: 0 }) };
    source.connect(playing.gain).connect(speaker.destination);
    source.start();
  }
  playing.gain.gain.setTargetAtTime(audibleVolume(), speaker.currentTime, FADE_SECONDS);
}

/**
 * @param {Float32Array} samples
 * @param {number} rate
 * @returns {void}
 */
export function playSound(samples, rate) {
  const speaker = wake();
  if (speaker) {
    const source = new AudioBufferSourceNode(speaker, { buffer: bufferOf(samples, rate) });
    source.connect(speaker.destination);
    source.start();
  }
}

/**
 * @param {Float32Array} samples
 * @param {number} rate
 * @returns {void}
 */
export function setMusic(samples, rate) {
  music = bufferOf(samples, rate);
  followMusic();
}

/**
 * @param {number} volume
 * @returns {void}
 */
export function setMusicVolume(volume) {
  musicVolume = volume;
  followMusic();
}

document.addEventListener("visibilitychange", followMusic);
// Music that was asked for too early begins at the first touch or key.
for (const event of ["pointerup", "keyup"]) {
  addEventListener(event, () => audibleVolume() > 0 && followMusic(), { capture: true });
}
