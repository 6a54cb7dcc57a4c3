/** A phone running WeChat or Douyin, as a minigame sees it. play.mjs describes the script. */

import { Audio } from './audio.mjs';
import { Clock } from './clock.mjs';
import { Downloads } from './downloads.mjs';
import { Graphics } from './graphics.mjs';
import { Services } from './services.mjs';
import { demand, strict } from './strict.mjs';

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };
const EVENTS = ['TouchStart', 'TouchMove', 'TouchEnd', 'TouchCancel', 'Show', 'Hide'];
const WECHAT_EVENTS = ['WindowResize', 'AudioInterruptionBegin', 'AudioInterruptionEnd'];
const CAPSULE = { width: 87, height: 32, margin: 7 };
const MOST_BYTES_IN_A_KEY = 1024 * 1024;
const MOST_BYTES_STORED = 10 * MOST_BYTES_IN_A_KEY;
const SLOW_WINDOW_MS = 100;
const QUIRKS = new Set([
  'oldLibrary', // WeChat's 2.21 has no `getWindowInfo`; Douyin's 2.91 has no sidebar
  'slowWindow', // the window's description is `{}` at first
  'noSafeArea',
  'uprightSafeArea', // it describes the phone held upright even while it lies on its side
  'capsuleThrows',
  'fontsFail',
  'spacedFamilies', // `loadFont` gives a name with a space
  'storageFails',
  'storageFull', // other keys have used up the 10 MB
  'noMotor',
]);

export class Phone {
  hidden = false;
  vibrations = [];
  warnings = [];
  sidebarVisits = 0;
  clock = new Clock();
  #started = this.clock.now;
  #listeners = new Map([...EVENTS, ...WECHAT_EVENTS].map((event) => [event, []]));
  #frameCallbacks = [];
  #fingers = new Map();
  #script;
  #files;

  /** `runScript` runs the entry of a subpackage that has arrived. */
  constructor(script, uploaded, runScript) {
    for (const quirk of script.quirks ?? []) demand(QUIRKS.has(quirk), `unknown quirk ${quirk}`);
    const { clock } = this;
    this.#script = script;
    this.isDouyin = script.platform === 'douyin';
    const key = this.isDouyin ? 'subPackages' : 'subpackages';
    this.downloads = new Downloads(uploaded, key, { network: script.network, clock, runScript });
    this.#files = this.downloads.files;
    this.size = { width: script.width, height: script.height };
    this.storage = new Map(Object.entries(script.storage ?? {}));
    this.storedByOthers = this.#has('storageFull') ? MOST_BYTES_STORED - bytesOf(this.storage) : 0;
    const wantsPicture = script.steps.some((step) => step.png);
    this.graphics = new Graphics(this.#files, this.#has('spacedFamilies'), wantsPicture);
    this.audio = new Audio(this.#files);
    this.services = new Services(this.#files);
    this.globals = {
      ...(this.isDouyin ? { tt: strict('tt', this.#douyin()) } : { wx: strict('wx', this.#wechat()) }),
      requestAnimationFrame: (callback) => this.#frameCallbacks.push(callback),
      setTimeout: (callback, ms) => clock.setTimeout(callback, ms),
      clearTimeout: (id) => clock.clearTimeout(id),
      console: strict('console', { warn: (message) => this.warnings.push(message) }),
    };
  }

  /** Time passes in the background too, but no frame is drawn there. */
  frame(ms) {
    this.clock.advance(ms);
    // Some platforms count this argument in microseconds.
    if (!this.hidden) for (const callback of this.#frameCallbacks.splice(0)) callback(this.clock.now * 1000);
  }

  emit(event, details) {
    for (const listener of this.#listeners.get(event)) listener(details);
  }

  touch(type, [x, y], identifier) {
    demand(type !== 'start' || !this.services.covering, "the app's own dialog or ad covers the game");
    const touch = this.isDouyin
      ? { identifier, screenX: x, screenY: y }
      : strict('Touch', { identifier, clientX: x, clientY: y });
    if (type === 'start' || type === 'move') this.#fingers.set(identifier, touch);
    else this.#fingers.delete(identifier);
    const event = strict('TouchEvent', { touches: [...this.#fingers.values()], changedTouches: [touch] });
    this.emit(`Touch${type[0].toUpperCase()}${type.slice(1)}`, event);
  }

  #has(quirk) {
    return this.#script.quirks?.includes(quirk) ?? false;
  }

  #subscriptions(events) {
    const listen = (event) => [`on${event}`, (listener) => void this.#listeners.get(event).push(listener)];
    return Object.fromEntries(events.map(listen));
  }

  #wechat() {
    const isOld = this.#has('oldLibrary');
    const language = this.#script.language ?? 'zh_CN';
    return {
      ...this.#common(),
      ...this.#subscriptions(WECHAT_EVENTS),
      getWindowInfo: isOld ? undefined : () => this.#windowInfo(),
      getAppBaseInfo: isOld ? undefined : () => ({ language }),
      // On a library that has its successors, this deprecated call can give nothing.
      getSystemInfoSync: () => (isOld ? { ...this.#windowInfo(), language } : {}),
      getMenuButtonBoundingClientRect: () => this.#capsule(),
    };
  }

  #douyin() {
    const sidebar = {
      checkScene: ({ scene, success }) => void this.clock.setTimeout(() => success({ isExist: scene === 'sidebar' })),
      navigateToScene: ({ scene }) => {
        demand(scene === 'sidebar', `there is no scene ${scene}`);
        this.sidebarVisits++;
      },
    };
    return {
      ...this.#common(),
      ...Object.fromEntries(WECHAT_EVENTS.map((event) => [`on${event}`, undefined])),
      ...(this.#has('oldLibrary') ? { checkScene: undefined } : sidebar),
      getSystemInfoSync: () => ({ ...this.#windowInfo(), language: this.#script.language ?? 'zh' }),
      getMenuButtonLayout: () => this.#capsule(),
    };
  }

  #common() {
    const { graphics } = this;
    return {
      ...this.#subscriptions(EVENTS),
      ...this.services.api,
      createCanvas: () => graphics.createCanvas(this.size),
      createImage: () => graphics.createImage(),
      loadFont: (path) => (this.#has('fontsFail') ? null : graphics.loadFont(path)),
      loadSubpackage: (options) => this.downloads.load(options),
      getLaunchOptionsSync: () => ({ query: this.#script.launch ?? {} }),
      getFileSystemManager: () => strict('FileSystemManager', { readFileSync: (...values) => this.#read(...values) }),
      getStorageSync: (key) => {
        demand(!this.#has('storageFails'), 'getStorageSync:fail');
        return this.storage.get(key) ?? '';
      },
      setStorageSync: (key, value) => {
        const total = this.storedByOthers + bytesOf(new Map(this.storage).set(key, value));
        const fits = bytesOf([[key, value]]) <= MOST_BYTES_IN_A_KEY && total <= MOST_BYTES_STORED;
        demand(fits && !this.#has('storageFails'), 'setStorageSync:fail exceed storage max size');
        this.storage.set(key, value);
      },
      createInnerAudioContext: (options) => this.audio.createVoice(options),
      vibrateShort: (options) => this.#vibrate(options),
    };
  }

  #windowInfo() {
    if (this.#has('slowWindow') && this.clock.now - this.#started < SLOW_WINDOW_MS) return {};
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

  #vibrate({ type, success, fail, complete }) {
    demand(['light', 'medium', 'heavy'].includes(type), `vibrateShort has no type ${type}`);
    if (!this.#has('noMotor')) this.vibrations.push(type);
    // With no callback the call returns a promise, whose rejection nobody handles.
    else if (success || fail || complete) fail?.({ errMsg: 'vibrateShort:fail' });
    else throw new Error('unhandled rejection: vibrateShort:fail');
  }
}

function bytesOf(entries) {
  return Buffer.byteLength(JSON.stringify([...entries]));
}
