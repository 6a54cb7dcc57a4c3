/** The part of `wx` that a Cocos build calls itself, and what WeChat and its user can do to that. */

import { Emitter, strict } from './engine/strict.mjs';

export class WeChat {
  /** What the game asked WeChat to show or do, as `[name, argument]`. */
  calls = [];
  #events = new Emitter();
  #hasAds = true;

  constructor({ launch = {}, capsuleBottom }, device) {
    const on = (type) => (listener) => this.#events.on(type, listener);
    const record = (name) => (value) => this.calls.push([name, value]);
    const withAd = (then) => async () => {
      if (this.#hasAds) return then();
      this.#events.emit('adError', { errMsg: 'no advertisement' });
      throw { errMsg: 'no advertisement' };
    };
    const ad = strict('RewardedVideoAd', {
      load: withAd(() => {}),
      show: withAd(record('showAd')),
      onClose: on('adClose'),
      offClose: (listener) => this.#events.off('adClose', listener),
      onError: on('adError'),
    });
    this.api = strict('wx', {
      getLaunchOptionsSync: () => ({ query: launch }),
      getMenuButtonBoundingClientRect: () => ({ bottom: capsuleBottom }),
      vibrateShort: ({ type }) => device.vibrations.push(type),
      createRewardedVideoAd: ({ adUnitId }) => record('createAd')(adUnitId) && ad,
      showShareMenu: () => {},
      onShareAppMessage: (listener) => this.#events.on('menu', () => record('shareFromMenu')(listener())),
      shareAppMessage: record('share'),
      getUpdateManager: () =>
        strict('UpdateManager', { onUpdateReady: on('update'), applyUpdate: record('applyUpdate') }),
      showModal: ({ content, success }) => record('modal')(content) && success({ confirm: true }),
      onAudioInterruptionBegin: on('interruption'),
      onAudioInterruptionEnd: on('interruptionEnd'),
    });
  }

  emit(type, value) {
    this.#events.emit(type, value);
  }

  runOutOfAds() {
    this.#hasAds = false;
  }
}
