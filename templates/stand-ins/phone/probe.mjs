/** Runs in the page before the game does: takes over its frames, and records what it draws, plays and shakes. */

import { measure, targetRect } from '../canvas/measure.mjs';
import { Recorder } from '../canvas/recorder.mjs';

/** Of 255. Skia smooths an edge a little differently where a clip cuts its path. */
const SMOOTHING = 48;

const recorders = new Map();
const frameCallbacks = [];
const decoded = new Map();
const heard = [];
const vibrations = [];
let now = 1000;
let game;

const requestRealFrame = window.requestAnimationFrame.bind(window);
window.requestAnimationFrame = (callback) => frameCallbacks.push(callback);
performance.now = () => now;
Date.now = () => Date.UTC(2025, 0, 1) + now;
navigator.vibrate = (length) => vibrations.push(length) > 0;

const { getContext } = HTMLCanvasElement.prototype;
HTMLCanvasElement.prototype.getContext = function (...values) {
  if (!recorders.has(this)) recorders.set(this, new Recorder(getContext.apply(this, values)));
  return recorders.get(this).context;
};

// A sound is known by the bytes that it was decoded from.
const { decodeAudioData } = BaseAudioContext.prototype;
const decoding = [];
BaseAudioContext.prototype.decodeAudioData = function (bytes, done, failed) {
  const encoded = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(''));
  const name = Object.keys(gamePackage().sounds).find((sound) => gamePackage().sounds[sound].endsWith(`,${encoded}`));
  const note = (samples) => {
    decoded.set(samples, name);
    done(samples);
  };
  decoding.push(decodeAudioData.call(this, bytes, note, failed));
  return decoding.at(-1);
};
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (...values) {
  heard.push(decoded.get(this.buffer));
  start.apply(this, values);
};

function gamePackage() {
  game ??= window.gspcResources?.package;
  game ??= JSON.parse(document.querySelector('script[data-gspc-resource="package"]').textContent);
  return game;
}

function pixelsOf(canvas) {
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', { willReadFrequently: true });
  copy.drawImage(canvas, 0, 0);
  return new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
}

function areAlike(one, other) {
  return [0, 8, 16, 24].every((shift) => Math.abs(((one >> shift) & 255) - ((other >> shift) & 255)) <= SMOOTHING);
}

/**
 * A frame repaints only what has changed, so its calls are not the whole screen. This has the game draw the same
 * moment whole, as it does on a canvas that was lost, and fails unless that gives the picture that was there.
 */
function drawWhole(canvas) {
  const repainted = pixelsOf(canvas);
  canvas.dispatchEvent(new Event('contextrestored'));
  window.probe.frames(1, 0);
  const whole = pixelsOf(canvas);
  for (let index = 0; index < whole.length; index++) {
    if (whole[index] === repainted[index] || areAlike(whole[index], repainted[index])) continue;
    throw new Error(`repainting left a wrong pixel at ${index % canvas.width}, ${Math.floor(index / canvas.width)}`);
  }
}

window.probe = {
  realFrame: () => new Promise((resolve) => requestRealFrame(resolve)),
  frames(count, ms) {
    for (let frame = 0; frame < count; frame++) {
      now += ms;
      for (const callback of frameCallbacks.splice(0)) callback(now);
    }
  },
  onScreen() {
    const canvas = document.querySelector('#gspc-game > canvas');
    drawWhole(canvas);
    const { picture } = recorders.get(canvas);
    return measure(window.gspc, {
      game: gamePackage(),
      picture,
      size: [canvas.clientWidth, canvas.clientHeight],
      pixels: [canvas.width, canvas.height],
      pictureOf: (image) => recorders.get(image)?.picture,
    });
  },
  targetRect: (key) => targetRect(window.gspc, key),
  png: () => document.querySelector('#gspc-game > canvas').toDataURL(),
  async outcome() {
    await Promise.all(decoding);
    await new Promise((resolve) => setTimeout(resolve));
    return { storage: { ...localStorage }, sounds: heard, vibrations };
  },
};
