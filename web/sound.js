// Sound, through Web Audio. A browser keeps it suspended until the first gesture.

import { decodeInWorker } from "./searches.js";

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, Promise<AudioBuffer>>} */
const decoded = new Map();
/** @type {{name: string, level: GainNode, fadeOut?: () => void} | undefined} */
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
 * @param {AudioBuffer} buffer
 * @param {AudioNode} destination
 * @param {AudioBufferSourceOptions} options
 */
function play(buffer, destination, options) {
  const source = new AudioBufferSourceNode(output(), { buffer, ...options });
  source.connect(destination);
  source.start();
  return source;
}

/**
 * Safari decodes Ogg Vorbis only from version 18.4.
 * @param {Uint8Array} file
 */
async function decode(file) {
  try {
    return await output().decodeAudioData(file.slice().buffer);
  } catch {
    const [sampleRate, ...channels] = await decodeInWorker(file);
    const buffer = new AudioBuffer({ sampleRate, numberOfChannels: channels.length, length: channels[0].length });
    channels.forEach((samples, channel) => buffer.getChannelData(channel).set(samples));
    return buffer;
  }
}

/** @param {number} gain */
function toSpeakers(gain) {
  const node = new GainNode(output(), { gain });
  node.connect(output().destination);
  return node;
}

/**
 * @param {string} name
 * @param {Uint8Array} file It is a view of the game's memory, and good only during the call.
 * @param {number} volume
 * @param {number} playbackRate
 * @param {number} pan
 */
export function playSound(name, file, volume, playbackRate, pan) {
  // Effects from before the first gesture would otherwise all sound at once, when it comes.
  if (output().state !== "running") {
    if (navigator.userActivation?.hasBeenActive) resume();
    return;
  }
  const buffer = decoded.get(name) ?? decode(file.slice());
  decoded.set(name, buffer);
  const level = toSpeakers(volume);
  const side = pan === 0 ? undefined : new StereoPannerNode(output(), { pan });
  side?.connect(level);
  buffer.then((buffer) => play(buffer, side ?? level, { playbackRate }), console.warn);
}

/**
 * Fades into that tune, or changes its volume. A decoded tune takes 25 MB, so none is kept.
 * @param {string} name
 * @param {Uint8Array} file
 * @param {number} volume
 * @param {number} fadeSeconds
 */
export function playMusic(name, file, volume, fadeSeconds) {
  if (music?.name === name) {
    music.level.gain.value = volume;
    return;
  }
  const audio = output();
  const tune = (music = { ...music, name, level: toSpeakers(volume) });
  decode(file.slice()).then((buffer) => {
    if (music !== tune) return;
    const fader = new GainNode(audio, { gain: 0 });
    fader.connect(tune.level);
    const source = play(buffer, fader, { loop: true });
    // One rises just as the other falls, and neither can jump if it is cut short.
    fader.gain.setTargetAtTime(1, audio.currentTime, fadeSeconds / 3);
    tune.fadeOut?.();
    tune.fadeOut = () => {
      fader.gain.setTargetAtTime(0, audio.currentTime, fadeSeconds / 3);
      source.stop(audio.currentTime + 3 * fadeSeconds);
    };
  }, console.warn);
}
