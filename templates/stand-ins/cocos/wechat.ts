/** The part of `wx` that a Cocos build calls itself, and what WeChat and its user can do to that. */

import type { Opening } from '../host';
import { type AdEnding, RewardedAd } from '../wechat/rewarded-ad';
import { Emitter, strict } from './engine.mjs';

export class WeChat {
  /** What the game asked WeChat to show or do, as `[name, argument]`. */
  readonly calls: [string, unknown][] = [];
  readonly ad: RewardedAd;
  readonly api: object;
  readonly #events = new Emitter();

  constructor(opening: Opening, vibrations: unknown[]) {
    const on = (type: string) => (listener: () => void) => this.#events.on(type, listener);
    const record = (name: string) => (value?: unknown) => this.calls.push([name, value]);
    this.ad = new RewardedAd(opening);
    const ad = strict('RewardedVideoAd', { ...this.ad.api, show: () => this.ad.api.show().then(record('showAd')) });
    this.api = strict('wx', {
      getLaunchOptionsSync: () => ({ query: opening.launch }),
      getMenuButtonBoundingClientRect: () => ({ bottom: opening.play.capsuleBottom }),
      vibrateShort: ({ type }: { type: string }) => vibrations.push(type),
      createRewardedVideoAd: ({ adUnitId }: { adUnitId: string }) => record('createAd')(adUnitId) && ad,
      showShareMenu: () => {},
      onShareAppMessage: (card: () => object) => this.#events.on('menu', () => record('shareFromMenu')(card())),
      shareAppMessage: record('share'),
      getUpdateManager: () =>
        strict('UpdateManager', { onUpdateReady: on('update'), applyUpdate: record('applyUpdate') }),
      showModal: ({ content, success }: { content: string; success(answer: object): void }) =>
        record('modal')(content) && success({ confirm: true }),
      onAudioInterruptionBegin: on('interruption'),
      onAudioInterruptionEnd: on('interruptionEnd'),
    });
  }

  emit(type: string): void {
    this.#events.emit(type);
  }

  closeAd(how: AdEnding): void {
    this.ad.close(how);
  }

  runOutOfAds(): void {
    this.ad.inStock = false;
  }
}
