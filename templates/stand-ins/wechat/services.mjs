/** What the app shows on a game's behalf: dialogs, the share menu, ads and updates. */

import { demand, strict } from './strict.mjs';

export class Services {
  /** The title of the spinner that is showing. */
  loading = null;
  modal = null;
  adShowing = false;
  /** Without it, loading an ad fails. */
  adsInStock = true;
  shares = [];
  restarts = 0;
  #menuShown = false;
  #adLoaded = false;
  #adUnit = null;
  #listeners = { share: [], update: [], adClose: [], adError: [] };
  #files;

  constructor(files) {
    this.#files = files;
    const on = (event) => (listener) => void this.#listeners[event].push(listener);
    const ad = strict('RewardedVideoAd', {
      onClose: on('adClose'),
      onError: on('adError'),
      load: async () => this.#loadAd(),
      show: async () => {
        demand(this.#adLoaded && !this.adShowing, 'no advertisement data available, please invoke load first');
        this.adShowing = true;
      },
    });
    const updates = strict('UpdateManager', { onUpdateReady: on('update'), applyUpdate: () => void this.restarts++ });
    this.api = {
      showLoading: ({ title }) => {
        demand(typeof title === 'string', 'showLoading needs a title');
        this.loading = title;
      },
      hideLoading: () => {
        this.loading = null;
      },
      showModal: (options) => {
        this.modal = options;
      },
      showShareMenu: () => {
        this.#menuShown = true;
      },
      onShareAppMessage: on('share'),
      shareAppMessage: (card) => this.#send(card),
      getUpdateManager: () => updates,
      // Every call gives the same ad, with all the listeners that it has gathered.
      createRewardedVideoAd: ({ adUnitId }) => {
        this.#adUnit = adUnitId;
        return ad;
      },
    };
  }

  /** Touches do not reach a game that lies under one of these. */
  get covering() {
    return Boolean(this.loading || this.modal || this.adShowing);
  }

  shown() {
    const { title, content, showCancel } = this.modal ?? {};
    const modal = this.modal && { title, content, showCancel };
    return { loading: this.loading, modal, ad: this.adShowing ? this.#adUnit : null, shareMenu: this.#menuShown };
  }

  answerModal(confirm) {
    const { modal } = this;
    demand(modal && (confirm || modal.showCancel !== false), 'there is no such button on the screen');
    this.modal = null;
    modal.success({ confirm, cancel: !confirm });
  }

  shareFromMenu() {
    demand(this.#menuShown, 'the menu offers no sharing');
    this.#send(this.#listeners.share.at(-1)?.() ?? {});
  }

  announceUpdate() {
    this.#emit('update');
  }

  /** `how` is `ended`, `early`, `error`, or `unknown` for a library that does not tell. */
  closeAd(how) {
    demand(this.adShowing, 'no ad is showing');
    this.adShowing = this.#adLoaded = false;
    if (how === 'error') this.#emit('adError', { errCode: 1003, errMsg: 'playback failed' });
    else this.#emit('adClose', how === 'unknown' ? undefined : { isEnded: how === 'ended' });
  }

  #loadAd() {
    this.#adLoaded = this.adsInStock;
    if (!this.adsInStock) this.#emit('adError', { errCode: 1004, errMsg: 'no advertisement' });
    demand(this.adsInStock, 'no advertisement');
  }

  #send(card) {
    demand(!card.imageUrl || this.#files.has(card.imageUrl), `a share card cannot show ${card.imageUrl}`);
    demand(!('success' in card), 'shareAppMessage tells nothing of its result');
    this.shares.push({ ...card });
  }

  #emit(event, details) {
    for (const listener of this.#listeners[event]) listener(details);
  }
}
