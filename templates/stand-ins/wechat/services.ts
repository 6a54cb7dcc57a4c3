/** What the app shows on a game's behalf: dialogs, the share menu, ads and updates. */

import type { RewardedAd } from './rewarded-ad';
import { demand, strict } from './strict';
import type { Files } from './upload';

interface Modal {
  readonly title?: string;
  readonly content: string;
  readonly showCancel?: boolean;
  success(answer: { confirm: boolean; cancel: boolean }): void;
}

interface Card {
  readonly imageUrl?: string;
}

export class Services {
  readonly shares: Card[] = [];
  restarts = 0;
  /** The title of the spinner that is showing. */
  #loading: string | null = null;
  #modal: Modal | null = null;
  #menuShown = false;
  #adUnit: string | null = null;
  #cardForMenu = (): Card => ({});
  readonly #updateListeners: (() => void)[] = [];

  constructor(
    private readonly files: Files,
    readonly ad: RewardedAd,
  ) {}

  readonly api = {
    showLoading: ({ title }: { title: string }) => {
      demand(typeof title === 'string', 'showLoading needs a title');
      this.#loading = title;
    },
    hideLoading: () => {
      this.#loading = null;
    },
    showModal: (modal: Modal) => {
      this.#modal = modal;
    },
    showShareMenu: () => {
      this.#menuShown = true;
    },
    onShareAppMessage: (listener: () => Card) => {
      this.#cardForMenu = listener;
    },
    shareAppMessage: (card: Card) => this.#send(card),
    getUpdateManager: () =>
      strict('UpdateManager', {
        onUpdateReady: (listener: () => void) => void this.#updateListeners.push(listener),
        applyUpdate: () => void this.restarts++,
      }),
    createRewardedVideoAd: ({ adUnitId }: { adUnitId: string }) => {
      this.#adUnit = adUnitId;
      return this.ad.api;
    },
  };

  /** Touches do not reach a game that lies under one of these. */
  get covering(): boolean {
    return Boolean(this.#loading || this.#modal || this.ad.showing);
  }

  shown() {
    const { title, content, showCancel } = this.#modal ?? {};
    const modal = this.#modal && { title, content, showCancel };
    return { loading: this.#loading, modal, ad: this.ad.showing ? this.#adUnit : null, shareMenu: this.#menuShown };
  }

  answerModal(confirm: boolean): void {
    const modal = this.#modal;
    demand(modal && (confirm || modal.showCancel !== false), 'there is no such button on the screen');
    this.#modal = null;
    modal.success({ confirm, cancel: !confirm });
  }

  shareFromMenu(): void {
    demand(this.#menuShown, 'the menu offers no sharing');
    this.#send(this.#cardForMenu());
  }

  announceUpdate(): void {
    for (const listener of this.#updateListeners) listener();
  }

  #send(card: Card): void {
    demand(!card.imageUrl || this.files.has(card.imageUrl), `a share card cannot show ${card.imageUrl}`);
    demand(!('success' in card), 'shareAppMessage tells nothing of its result');
    this.shares.push({ ...card });
  }
}
