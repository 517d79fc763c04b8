// Sound, through Web Audio. A browser keeps it suspended until the first gesture.

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, Promise<AudioBuffer>>} */
const decoded = new Map();
/** @type {GainNode | undefined} */
let music;

function output() {
  if (!context) {
    context = new AudioContext();
    for (const gesture of ["pointerup", "touchend", "keydown"]) addEventListener(gesture, resume, true);
    document.addEventListener("visibilitychange", () => (document.hidden ? context?.suspend() : resume()));
  }
  return context;
}

function resume() {
  if (context?.state !== "running" && !document.hidden) context?.resume().catch(() => {});
}

/**
 * @param {string} name
 * @param {Uint8Array} file It is a view of the game's memory, and good only during the call.
 * @param {number} volume
 * @param {AudioBufferSourceOptions} options
 */
function play(name, file, volume, options) {
  const audio = output();
  const gain = new GainNode(audio, { gain: volume });
  const buffer = decoded.get(name) ?? audio.decodeAudioData(file.slice().buffer);
  decoded.set(name, buffer);
  buffer.then((buffer) => {
    const source = new AudioBufferSourceNode(audio, { buffer, ...options });
    source.connect(gain).connect(audio.destination);
    source.start();
  }, console.warn);
  return gain;
}

/**
 * @param {string} name
 * @param {Uint8Array} file
 * @param {number} volume
 * @param {number} playbackRate
 */
export function playSound(name, file, volume, playbackRate) {
  // Effects from before the first gesture would otherwise all sound at once, when it comes.
  if (output().state === "running") play(name, file, volume, { playbackRate });
  else if (navigator.userActivation?.hasBeenActive) resume();
}

/**
 * Starts the music, or changes its volume.
 * @param {string} name
 * @param {Uint8Array} file
 * @param {number} volume
 */
export function playMusic(name, file, volume) {
  music ??= play(name, file, volume, { loop: true });
  music.gain.value = volume;
}
