/** A browser, a phone running WeChat or an Android app, as the engine and the scripts see it. */

import { Emitter, strict } from './engine/strict.mjs';
import { WeChat } from './wechat.mjs';

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };
const DOWNLOAD_FRAMES = 60;

export class Device {
  game = new Emitter();
  input = new Emitter();
  warnings = [];
  vibrations = [];
  log = [];
  downloads = [];
  online = true;
  #resizes = new Emitter();
  #waiting = [];

  constructor(script, designResolution) {
    const { native: isNative = false } = script;
    const isWeChat = script.capsuleBottom !== undefined;
    const isBrowser = !isWeChat && !isNative;
    this.isWeChat = isWeChat;
    this.weChat = new WeChat(script, this);
    this.size = { width: script.width, height: script.height };
    // On the web the engine draws no more than two pixels for each CSS pixel.
    this.pixelRatio = Math.min(script.pixelRatio ?? 2, isBrowser ? 2 : Infinity);
    this.insets = { ...NO_INSETS, ...script.insets };
    this.storage = new Map(Object.entries(script.storage ?? {}));
    this.design = designResolution;
    this.globals = isNative ? {} : isBrowser ? this.#browser(script) : { wx: this.weChat.api };
    const pixels = () => this.#scaled(this.pixelRatio);
    this.screen = strict('screen', {
      devicePixelRatio: isNative ? 1 : this.pixelRatio,
      get windowSize() {
        return pixels();
      },
    });
    this.view = strict('view', {
      getVisibleSize: () => this.visibleSize,
      getScaleX: () => this.pixelRatio / this.unit,
      on: (...listener) => this.#resizes.on(...listener),
      off: (...listener) => this.#resizes.off(...listener),
    });
    const localStorage = strict('localStorage', {
      getItem: (key) => this.storage.get(key) ?? (isWeChat ? '' : null),
      setItem: (key, value) => this.storage.set(key, String(value)),
    });
    this.sys = strict('sys', {
      isBrowser,
      isNative,
      isMobile: !isBrowser,
      languageCode: script.language ?? 'zh-cn',
      localStorage,
      getSafeAreaRect: (symmetric) => this.#safeArea(symmetric),
    });
  }

  /** Design units for each CSS pixel. */
  get unit() {
    return this.design.fitWidth ? this.design.width / this.size.width : this.design.height / this.size.height;
  }

  get visibleSize() {
    return this.#scaled(this.unit);
  }

  /** From world space to CSS pixels from the top left. */
  get toScreen() {
    return [1 / this.unit, 0, 0, -1 / this.unit, 0, this.size.height];
  }

  resize(width, height) {
    this.size = { width, height };
    this.#resizes.emit('canvas-resize');
  }

  /** Loading never answers at once: `task` runs before the next frame. */
  later(task) {
    this.#waiting.push(task);
  }

  /** A subpackage takes a second. The engine hands on WeChat's own report of the progress. */
  download(name, progress, done, framesLeft = DOWNLOAD_FRAMES) {
    if (framesLeft === DOWNLOAD_FRAMES) this.downloads.push(name);
    if (!this.online) return done(new Error(`Failed to load subpackage ${name}`));
    if (framesLeft === 0) return done(null);
    progress?.({ totalBytesWritten: DOWNLOAD_FRAMES - framesLeft, totalBytesExpectedToWrite: DOWNLOAD_FRAMES });
    this.later(() => this.download(name, progress, done, framesLeft - 1));
  }

  runWaiting() {
    for (const task of this.#waiting.splice(0)) task();
  }

  #scaled(factor) {
    return { width: this.size.width * factor, height: this.size.height * factor };
  }

  #safeArea(symmetric = true) {
    let { top, right, bottom, left } = this.insets;
    if (symmetric) top = bottom = Math.max(top, bottom);
    const { unit, size } = this;
    const [width, height] = [size.width - left - right, size.height - top - bottom];
    return { x: left * unit, y: bottom * unit, width: width * unit, height: height * unit };
  }

  #browser({ launch = {} }) {
    return {
      URLSearchParams,
      location: { search: `?${new URLSearchParams(launch)}` },
      navigator: { vibrate: (length) => this.vibrations.push(length) },
      window: { matchMedia: () => ({ matches: false }) },
    };
  }
}
