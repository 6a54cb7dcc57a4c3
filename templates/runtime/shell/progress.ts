/** The campaigns, and how far the player has come in each. */

import type { Campaign, GameData } from '../data';
import type { Host } from '../host';
import { SaveSlot } from './saves';

export class Progress {
  readonly campaign: Campaign;
  /** Level ids in playing order. Saves hold ids, so adding or reordering levels loses nothing. */
  readonly levels: readonly string[];
  private readonly slot: SaveSlot;

  constructor(game: GameData, campaign: Campaign, host: Host) {
    this.campaign = campaign;
    this.levels = campaign.chapters.reduce<string[]>((ids, chapter) => ids.concat(chapter.levels), []);
    this.slot = new SaveSlot(host, `${game.id}:progress:${campaign.id}`);
  }

  /** The level to resume at. */
  current(): number {
    const saved = this.levels.indexOf(String(this.slot.get('current')));
    return saved >= 0
      ? saved
      : Math.max(
          0,
          this.levels.findIndex((_, index) => this.starsOf(index) === 0),
        );
  }

  setCurrent(index: number): void {
    this.slot.set({ current: this.levels[index] });
  }

  starsOf(index: number): number {
    const stars = this.allStars()[this.levels[index]];
    return typeof stars === 'number' ? stars : 0;
  }

  recordWin(index: number, stars: number): void {
    this.slot.set({ stars: { ...this.allStars(), [this.levels[index]]: Math.max(stars, this.starsOf(index)) } });
  }

  chapterOf(index: number): number {
    return this.campaign.chapters.findIndex((_, chapter) => index < this.firstOf(chapter + 1));
  }

  firstOf(chapter: number): number {
    return this.campaign.chapters.slice(0, chapter).reduce((count, earlier) => count + earlier.levels.length, 0);
  }

  private allStars(): Readonly<Record<string, unknown>> {
    const stars = this.slot.get('stars');
    return stars && typeof stars === 'object' ? (stars as Record<string, unknown>) : {};
  }
}

export interface Place {
  readonly progress: Progress;
  readonly index: number;
}

/** The level after `place`, which at the end of a campaign is the first of the next. */
export function placeAfter(place: Place, all: readonly Progress[]): Place | null {
  if (place.index + 1 < place.progress.levels.length) return { progress: place.progress, index: place.index + 1 };
  const progress = all[all.indexOf(place.progress) + 1];
  return progress ? { progress, index: progress.current() } : null;
}
