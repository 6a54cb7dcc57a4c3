/** The game apart from its pixels: which level is played, which pages are open, and what events set off. */

import type { Look } from '../contract/look';
import type { Size } from '../contract/painter';
import type { TextValues } from '../contract/view';
import type { Feedback, GameData, PackedLevel } from '../data';
import type { Host } from '../host';
import type { Motion } from '../ui/widget';
import { readLaunch } from './launch';
import { LevelList } from './level-list';
import { Navigation } from './navigation';
import { type Place, Progress, placeAfter } from './progress';
import { type Gameplay, Session, type SessionOwner } from './session';
import { Settings, type Stage } from './settings';

/** What the game needs from whatever shows it. */
export interface Display {
  boardSize(): Size;
  /** Fills in a string from `values`, and else from the view-model. */
  say(key: string, values?: TextValues): string;
  move(unit: string, motion: Motion): void;
  /** This page is making its entrance without the player having asked for it. */
  interrupt(page: string): void;
  changed(): void;
}

export class Game implements SessionOwner {
  readonly data: GameData;
  readonly settings: Settings;
  readonly campaigns: readonly Progress[];
  readonly navigation: Navigation;
  readonly levelList: LevelList;
  place: Place;
  /** Null until the first pack of levels has loaded. */
  session: Session | null = null;
  noticeText = '';
  private noticeLeftMs = 0;
  private wanted: Place | null = null;
  private readonly packs = new Map<string, readonly PackedLevel[]>();
  private readonly gameplay: Gameplay;
  private readonly host: Host;
  private readonly display: Display;

  constructor(data: GameData, gameplay: Gameplay, host: Host, display: Display) {
    this.data = data;
    this.gameplay = gameplay;
    this.host = host;
    this.display = display;
    this.settings = new Settings(data, host);
    this.navigation = new Navigation(data);
    this.campaigns = data.campaigns.map((campaign) => new Progress(data, campaign, host));
    const saved = this.campaigns.find(({ campaign }) => campaign.id === this.settings.slot.get('campaign'));
    const progress = saved ?? this.campaigns[0];
    this.place = { progress, index: progress.current() };
    this.levelList = new LevelList(progress);
  }

  launch(): void {
    const { appearance, place, faults } = readLaunch(this.host.launch, this.data, this.campaigns);
    this.settings.preview(appearance);
    for (const fault of faults) this.host.warn(fault);
    if (place) this.navigation.returnToBoard();
    this.load(place ?? this.place, () => {
      if (faults.length) this.notice('notice.badLink');
    });
  }

  play(place: Place | null): void {
    if (!place) return;
    this.navigation.returnToBoard();
    this.load(place, () => this.remember(place));
  }

  nextPlace(): Place | null {
    return placeAfter(this.place, this.campaigns);
  }

  open(page: string): void {
    const showedBoard = this.navigation.showsBoard();
    if (showedBoard && this.navigation.visible().length === 1) this.levelList.show(this.place);
    this.levelList.typed = '';
    this.navigation.open(page);
    if (!showedBoard && this.navigation.boardIsOnTop()) this.leaveFinishedLevel();
  }

  /** Says whether the board changed. */
  update(elapsedMs: number): boolean {
    this.noticeLeftMs -= elapsedMs;
    if (this.noticeText && this.noticeLeftMs <= 0) this.showNotice('', 0);
    return this.navigation.showsBoard() && (this.session?.update(elapsedMs, this.navigation.boardIsOnTop()) ?? false);
  }

  stage(): Stage {
    return { band: this.session?.level.band ?? 0, position: this.place.index / this.place.progress.levels.length };
  }

  look(): Look {
    return this.settings.look(this.stage());
  }

  reducedMotion(): boolean {
    return this.settings.isOn('reducedMotion');
  }

  boardSize(): Size {
    return this.display.boardSize();
  }

  say(key: string, values?: TextValues): string {
    return this.display.say(key, values);
  }

  notice(key: string, values?: TextValues): void {
    this.showNotice(this.say(key, values), this.look().number('motion.notice'));
  }

  cue(event: string): void {
    for (const feedback of this.data.feedback) if (feedback.event === event) this.give(feedback);
    this.display.changed();
  }

  stepped(): void {
    this.showNotice('', 0);
    const stars = this.session?.stars();
    if (!stars) return;
    // Saved now, not when the result appears: the player may leave during the last animation.
    this.place.progress.recordWin(this.place.index, stars);
    this.remember(this.nextPlace() ?? this.place);
  }

  private give({ sound, vibration, notice, motion, open }: Feedback): void {
    if (sound && this.settings.isOn('sound')) this.host.playSound(sound);
    if (vibration && this.settings.isOn('vibration')) this.host.vibrate(vibration);
    if (notice) this.notice(notice);
    if (motion) this.display.move(motion.target, motion);
    if (open) this.open(open);
    if (open && !this.reducedMotion()) this.display.interrupt(open);
  }

  /** Its result is gone, so a player who came back from another page would face a board with nothing to do. */
  private leaveFinishedLevel(): void {
    const outcome = this.session?.shownOutcome;
    if (outcome === 'won') this.play(this.nextPlace() ?? this.place);
    else if (outcome === 'lost') this.play(this.place);
  }

  private showNotice(text: string, durationMs: number): void {
    this.noticeText = text;
    this.noticeLeftMs = durationMs;
    this.display.changed();
  }

  private remember({ progress, index }: Place): void {
    progress.setCurrent(index);
    this.settings.slot.set({ campaign: progress.campaign.id });
  }

  private load(place: Place, started: () => void): void {
    const { progress, index } = place;
    const chapter = progress.chapterOf(index);
    const name = progress.campaign.chapters[chapter].pack;
    const arrive = (levels: readonly PackedLevel[] | null): void => {
      if (levels) this.packs.set(name, levels);
      // While this pack was on its way, the player may have chosen another level.
      if (this.wanted !== place) return;
      if (levels) {
        this.start(place, levels[index - progress.firstOf(chapter)]);
        started();
      } else {
        this.host.warn(`the level pack ${name} could not be loaded`);
        this.notice('notice.loadFailed');
      }
    };
    this.wanted = place;
    const loaded = this.packs.get(name);
    if (loaded) arrive(loaded);
    else this.host.loadPack(name, arrive);
  }

  private start(place: Place, level: PackedLevel): void {
    this.place = place;
    this.levelList.show(place);
    this.session = new Session(this.gameplay, level, this.data.params, this);
    // A lesson stays until the player's first move.
    this.showNotice(level.lesson ?? '', Infinity);
    this.session.view.reset('start');
    this.cue('level.start');
  }
}
