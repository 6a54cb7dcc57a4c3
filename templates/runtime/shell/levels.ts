/** The course of a game with campaigns: which level is played, and the loading of the pack that holds it. */

import type { PackedLevel, Packs } from '../data';
import { clamp } from '../kit/easing';
import type { Course, CourseOwner } from './course';
import type { Playing } from './events';
import { linkedPlace, type Query } from './launch';
import { LevelList } from './level-list';
import { type Place, Progress, placeAfter } from './progress';

/** A level that the player waits for. */
export interface Loading {
  readonly place: Place;
  /** By the player, rather than at the launch. */
  readonly chosen: boolean;
  fraction: number;
  failed: boolean;
  waitedMs: number;
  shown: boolean;
}

/** Of the eye rather than the design: a pack that comes sooner would only make the loading page flash. */
const PATIENCE_MS = 200;

export class Levels implements Course {
  readonly campaigns: readonly Progress[];
  readonly list: LevelList;
  place: Place;
  loading: Loading | null = null;
  private readonly packs = new Map<string, readonly PackedLevel[]>();
  private readonly game: CourseOwner;

  constructor(game: CourseOwner) {
    const { data, saves, settings } = game;
    this.game = game;
    this.campaigns = data.campaigns.map((campaign) => new Progress(campaign, saves, data.formerly));
    const saved = this.campaigns.find(({ ids }) => ids.indexOf(settings.slot.get('campaign') as string) >= 0);
    const progress = saved ?? this.campaigns[0];
    this.place = { progress, index: progress.current() };
    this.list = new LevelList(progress);
  }

  launch(query: Query, faults: string[]): void {
    const linked = linkedPlace(query, this.campaigns, faults);
    if (linked) this.game.navigation.returnToBoard();
    this.place = linked ?? this.place;
    this.list.show(this.place);
    this.load(this.place, false);
  }

  follow(query: Query): void {
    const linked = linkedPlace(query, this.campaigns, []);
    if (linked && (linked.progress !== this.place.progress || linked.index !== this.place.index)) this.play(linked);
  }

  /** The level in play is one of those held here, so it gets its new name and lesson too. */
  reword(packs: Packs): void {
    for (const [pack, levels] of Object.entries(packs)) {
      const held = this.packs.get(pack) ?? levels;
      this.packs.set(pack, held);
      levels.forEach(({ name, lesson }, index) => void Object.assign(held[index], { name, lesson }));
    }
  }

  play(place: Place | null): void {
    if (!place) return;
    const { navigation, data, session } = this.game;
    // Under a loading page the open pages stay, for a player who gives up waiting.
    if (!data.loadingPage || !session) navigation.returnToBoard();
    this.load(place, true);
  }

  restart(): void {
    this.play(this.place);
  }

  advance(): void {
    this.play(this.next() ?? this.place);
  }

  next(): Place | null {
    return placeAfter(this.place, this.campaigns);
  }

  won(stars: number): void {
    this.place.progress.recordWin(this.place.index, stars);
    this.remember(this.next() ?? this.place);
  }

  playing(): Playing {
    const { progress, index } = this.place;
    return { campaign: progress.campaign.id, level: progress.levels[index], number: index + 1 };
  }

  link(): string {
    const { campaign, number } = this.playing();
    return `campaign=${campaign}&level=${number}`;
  }

  retry(): void {
    const { loading } = this;
    if (loading?.failed) this.request({ ...loading, fraction: 0, failed: false });
  }

  /** Brings up the loading page once the wait is felt. Before the first level, only over the empty board. */
  update(elapsedMs: number): void {
    const { loading, game } = this;
    const page = game.data.loadingPage;
    if (!page || !this.isAwaited(loading) || game.navigation.isOpen(page)) return;
    loading.waitedMs += elapsedMs;
    const patient = !loading.failed && loading.waitedMs < PATIENCE_MS;
    if (patient || (!game.session && !game.navigation.boardIsOnTop())) return;
    loading.shown = true;
    game.navigation.open(page);
    game.changed();
  }

  /** The player may have chosen another level since, or closed the loading page to go back to the last one. */
  private isAwaited(loading: Loading | null): loading is Loading {
    const { session, navigation, data } = this.game;
    if (this.loading?.shown && session && !navigation.isOpen(data.loadingPage ?? '')) this.loading = null;
    return loading !== null && loading === this.loading;
  }

  private remember({ progress, index }: Place): void {
    progress.setCurrent(index);
    this.game.settings.slot.set({ campaign: progress.campaign.id });
  }

  private load(place: Place, chosen: boolean): void {
    this.request({ place, chosen, fraction: 0, failed: false, waitedMs: 0, shown: false });
  }

  private request(loading: Loading): void {
    const { game } = this;
    const { progress, index } = loading.place;
    const chapter = progress.chapterOf(index);
    const name = progress.campaign.chapters[chapter].pack;
    const arrive = (levels: readonly PackedLevel[] | null): void => {
      if (levels) this.packs.set(name, levels);
      if (!this.isAwaited(loading)) return;
      if (levels) this.start(loading, levels[index - progress.firstOf(chapter)]);
      else this.fail(loading, name);
    };
    this.loading = loading;
    const loaded = this.packs.get(name);
    if (loaded) {
      arrive(loaded);
      return;
    }
    game.host.loadPack(name, arrive, (fraction) => {
      loading.fraction = clamp(fraction || 0, loading.fraction, 1);
      game.changed();
    });
  }

  private start({ place, chosen }: Loading, level: PackedLevel): void {
    this.loading = null;
    this.place = place;
    this.list.show(place);
    const { navigation, data } = this.game;
    navigation.drop(data.loadingPage);
    if (chosen && data.loadingPage) navigation.returnToBoard();
    if (chosen) this.remember(place);
    this.game.start(level);
  }

  private fail(loading: Loading, pack: string): void {
    const { game } = this;
    loading.failed = true;
    game.host.warn(`the level pack ${pack} could not be loaded`);
    if (!game.data.loadingPage) game.notice('notice.loadFailed');
    game.changed();
  }
}
