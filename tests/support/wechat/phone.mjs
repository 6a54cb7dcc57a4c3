/** A phone running WeChat, as a minigame sees it. play.mjs describes the script. */

import { Graphics } from './graphics.mjs';
import { demand, strict } from './strict.mjs';

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };
const EVENTS = ['TouchStart', 'TouchMove', 'TouchEnd', 'TouchCancel', 'Show', 'Hide', 'WindowResize'];
const CAPSULE = { width: 87, height: 32, margin: 7 };
const MOST_VOICES = 10;
const MOST_BYTES_IN_A_KEY = 1024 * 1024;
const QUIRKS = new Set([
  'oldLibrary', // 2.21, which has no `getWindowInfo`
  'noSafeArea',
  'uprightSafeArea', // it describes the phone held upright even while it lies on its side
  'capsuleThrows',
  'fontsFail',
  'storageFails',
  'noMotor',
]);

export class Phone {
  now = Date.UTC(2025, 0, 1);
  hidden = false;
  sounds = [];
  vibrations = [];
  warnings = [];
  #listeners = new Map(EVENTS.map((event) => [event, []]));
  #frameCallbacks = [];
  #fingers = new Map();
  #voices = new Set();
  #script;
  #files;

  constructor(script, files) {
    for (const quirk of script.quirks ?? []) demand(QUIRKS.has(quirk), `unknown quirk ${quirk}`);
    this.#script = script;
    this.#files = files;
    this.size = { width: script.width, height: script.height };
    this.storage = new Map(Object.entries(script.storage ?? {}));
    this.graphics = new Graphics(files);
    this.globals = {
      wx: this.#wx(),
      requestAnimationFrame: (callback) => this.#frameCallbacks.push(callback),
      console: strict('console', { warn: (message) => this.warnings.push(message) }),
    };
  }

  /** Time passes in the background too, but no frame is drawn there. */
  frame(ms) {
    this.now += ms;
    // Some platforms count this argument in microseconds.
    if (!this.hidden) for (const callback of this.#frameCallbacks.splice(0)) callback(this.now * 1000);
  }

  emit(event, details) {
    for (const listener of this.#listeners.get(event)) listener(details);
  }

  touch(type, [clientX, clientY], identifier) {
    const touch = strict('Touch', { identifier, clientX, clientY });
    if (type === 'start' || type === 'move') this.#fingers.set(identifier, touch);
    else this.#fingers.delete(identifier);
    const event = strict('TouchEvent', { touches: [...this.#fingers.values()], changedTouches: [touch] });
    this.emit(`Touch${type[0].toUpperCase()}${type.slice(1)}`, event);
  }

  #has(quirk) {
    return this.#script.quirks?.includes(quirk) ?? false;
  }

  #wx() {
    const { graphics } = this;
    const listen = (event) => [`on${event}`, (listener) => void this.#listeners.get(event).push(listener)];
    return strict('wx', {
      ...Object.fromEntries(EVENTS.map(listen)),
      createCanvas: () => graphics.createCanvas(this.size),
      createImage: () => graphics.createImage(),
      loadFont: (path) => (this.#has('fontsFail') ? null : graphics.loadFont(path)),
      getWindowInfo: this.#has('oldLibrary') ? undefined : () => this.#windowInfo(),
      // On a library that has its successor, this deprecated call can give nothing.
      getSystemInfoSync: () => (this.#has('oldLibrary') ? this.#windowInfo() : {}),
      getMenuButtonBoundingClientRect: () => this.#capsule(),
      getLaunchOptionsSync: () => ({ query: this.#script.launch ?? {} }),
      getFileSystemManager: () => strict('FileSystemManager', { readFileSync: (...values) => this.#read(...values) }),
      getStorageSync: (key) => {
        demand(!this.#has('storageFails'), 'getStorageSync:fail');
        return this.storage.get(key) ?? '';
      },
      setStorageSync: (key, value) => {
        const fits = Buffer.byteLength(JSON.stringify(value)) <= MOST_BYTES_IN_A_KEY;
        demand(fits && !this.#has('storageFails'), 'setStorageSync:fail exceed storage max size');
        this.storage.set(key, value);
      },
      createInnerAudioContext: () => this.#voice(),
      vibrateShort: (options) => this.#vibrate(options),
    });
  }

  #windowInfo() {
    const { width, height } = this.size;
    const info = { windowWidth: width, windowHeight: height, pixelRatio: this.#script.pixelRatio ?? 2 };
    if (this.#has('noSafeArea')) return info;
    // With this quirk the script's insets, too, are those of the phone held upright.
    const [across, down] = this.#has('uprightSafeArea') ? [width, height].sort((a, b) => a - b) : [width, height];
    const { top, right, bottom, left } = { ...NO_INSETS, ...this.#script.insets };
    const extent = { width: across - left - right, height: down - top - bottom };
    return { ...info, safeArea: { top, left, right: across - right, bottom: down - bottom, ...extent } };
  }

  #capsule() {
    demand(!this.#has('capsuleThrows'), 'getMenuButtonBoundingClientRect:fail');
    const { width, height, margin } = CAPSULE;
    const bottom = this.#script.capsuleBottom ?? 0;
    if (!bottom) return { ...NO_INSETS, width: 0, height: 0 };
    const right = this.size.width - margin;
    return { top: bottom - height, right, bottom, left: right - width, width, height };
  }

  #read(path, encoding) {
    demand(this.#files.has(path) && !path.endsWith('.js'), `readFileSync:fail no such file or directory ${path}`);
    const content = this.#files.get(path);
    return encoding ? content.toString(encoding) : Uint8Array.from(content).buffer;
  }

  /** A sound never ends by itself here, and playing one that is still going does nothing. */
  #voice() {
    const failures = [];
    const voice = strict('InnerAudioContext', {
      src: '',
      paused: true,
      onError: (listener) => void failures.push(listener),
      play: () => {
        demand(this.#voices.has(voice), 'an InnerAudioContext was played after it was destroyed');
        // Ogg uploads, but fails on iOS.
        if (!this.#files.has(voice.src) || !/\.(mp3|m4a|aac|wav)$/.test(voice.src)) {
          for (const listener of failures) listener({ errCode: 10003, errMsg: `cannot play ${voice.src}` });
        } else if (voice.paused) {
          this.sounds.push(voice.src);
          voice.paused = false;
        }
      },
      stop: () => {
        voice.paused = true;
      },
      destroy: () => void this.#voices.delete(voice),
    });
    this.#voices.add(voice);
    demand(this.#voices.size <= MOST_VOICES, `Android plays no more than ${MOST_VOICES} sounds at once`);
    return voice;
  }

  #vibrate({ type, success, fail, complete }) {
    demand(['light', 'medium', 'heavy'].includes(type), `vibrateShort has no type ${type}`);
    if (!this.#has('noMotor')) this.vibrations.push(type);
    // With no callback the call returns a promise, whose rejection nobody handles.
    else if (success || fail || complete) fail?.({ errMsg: 'vibrateShort:fail' });
    else throw new Error('unhandled rejection: vibrateShort:fail');
  }
}
