/** The game apart from its pixels: what is played, which pages are open, and what events set off. */

import type { Look } from '../contract/look';
import type { Size } from '../contract/painter';
import type { TextValues } from '../contract/view';
import type { Feedback, GameData, PackedLevel, Packs } from '../data';
import type { AdResult, Host } from '../host';
import type { Motion } from '../ui/widget';
import type { Course, CourseOwner } from './course';
import { Listeners } from './events';
import type { Wording } from './languages';
import { linkedAppearance } from './launch';
import { Levels } from './levels';
import { Navigation } from './navigation';
import { Records } from './records';
import { Runs } from './runs';
import { Saves } from './saves';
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

/** Only a game with ads has these strings (compiler/gspc/read/shell.py). */
const AD_NOTICES = { skipped: 'notice.adSkipped', failed: 'notice.adFailed' };
const NO_NOTICE = (): string => '';

export class Game implements CourseOwner, SessionOwner {
  data: GameData;
  readonly host: Host;
  readonly saves: Saves;
  readonly settings: Settings;
  readonly records: Records;
  readonly navigation: Navigation;
  readonly listeners = new Listeners();
  readonly course: Course;
  /** The course again, unless the game is endless. */
  readonly levels: Levels | null;
  /** Null until the first pack of levels has loaded. */
  session: Session | null = null;
  noticeText = '';
  /** Set while the game is hidden or interrupted. */
  suspended = false;
  /** Words the notice anew when the language changes. */
  private wordNotice = NO_NOTICE;
  private wording: Wording | null = null;
  private noticeLeftMs = 0;
  private badLink = false;
  /** A hint stays paid for until it has been shown. */
  private ad: 'due' | 'showing' | 'paid' = 'due';
  private music: string | null = null;
  private readonly gameplay: Gameplay;
  private readonly display: Display;

  constructor(data: GameData, gameplay: Gameplay, host: Host, display: Display) {
    this.data = data;
    this.gameplay = gameplay;
    this.host = host;
    this.display = display;
    this.saves = new Saves(host, [data.id].concat(data.formerly?.games ?? []));
    this.settings = new Settings(data, host, this.saves);
    this.records = new Records(this.saves, data.records);
    this.navigation = new Navigation(data);
    this.levels = data.campaigns.length ? new Levels(this) : null;
    this.course = this.levels ?? new Runs(this);
  }

  launch(): void {
    const { host, data } = this;
    const faults: string[] = [];
    this.settings.preview(linkedAppearance(host.launch, data, faults));
    this.course.launch(host.launch, faults);
    for (const fault of faults) host.warn(fault);
    this.badLink = faults.length > 0;
    this.tellOfBadLink();
    if (data.startScreen && (data.startScreen.everywhere || host.minigame)) this.navigation.open(data.startScreen.page);
    this.followSettings();
  }

  restyle(data: GameData, packs: Packs): void {
    this.data = data;
    this.settings.restyle(data);
    this.navigation.restyle(data);
    this.levels?.reword(packs);
    this.followSettings();
  }

  start(level: PackedLevel): void {
    this.session = new Session(this.gameplay, level, this.data.params, this);
    this.records.begin();
    // A lesson stays until the player's first move.
    this.showNotice(() => this.settings.wording().words(level.lesson), Infinity);
    this.session.view.reset('start');
    this.cue('level.start');
    this.tellOfBadLink();
  }

  open(page: string): void {
    const { navigation, levels } = this;
    const showedBoard = navigation.showsBoard();
    if (showedBoard && navigation.visible().length === 1) levels?.list.show(levels.place);
    if (levels) levels.list.typed = '';
    navigation.open(page);
    if (!showedBoard && navigation.boardIsOnTop()) this.leaveFinishedLevel();
  }

  hint(): void {
    this.session?.hint(() => {
      const allowed = !this.host.showAd || this.ad === 'paid';
      if (allowed) this.ad = 'due';
      else if (this.ad === 'due') this.showAd();
      return allowed;
    });
  }

  /** Says whether the board changed. */
  update(elapsedMs: number): boolean {
    const { navigation } = this;
    this.levels?.update(elapsedMs);
    if (navigation.top() !== this.data.startScreen?.page) this.noticeLeftMs -= elapsedMs;
    if (this.noticeText && this.noticeLeftMs <= 0) this.showNotice(NO_NOTICE, 0);
    return navigation.showsBoard() && (this.session?.update(elapsedMs, navigation.boardIsOnTop()) ?? false);
  }

  /** Brings the music and the notice into line with the switches and the language. */
  followSettings(): void {
    const music = (this.audible() && this.settings.isOn('music') && this.data.music) || null;
    if (music !== this.music) this.host.setMusic?.(music);
    this.music = music;
    const wording = this.settings.wording();
    if (wording !== this.wording) this.noticeText = this.wordNotice();
    this.wording = wording;
  }

  stage(): Stage {
    const place = this.levels?.place;
    return { band: this.session?.level.band ?? 0, position: place ? place.index / place.progress.levels.length : 0 };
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
    this.showNotice(() => this.say(key, values), this.look().number('motion.notice'));
  }

  cue(type: string, detail?: object): void {
    this.listeners.post({ ...(type.startsWith('level.') ? this.course.playing() : {}), ...detail, type });
    for (const feedback of this.data.feedback) if (feedback.event === type) this.give(feedback);
    this.changed();
  }

  stepped(): void {
    this.showNotice(NO_NOTICE, 0);
    if (!this.session) return;
    // Saved now, not when the result appears: the player may leave during the last animation.
    if (this.data.records) this.records.note(this.session.facts());
    const stars = this.session.stars();
    if (stars) this.course.won(stars);
  }

  changed(): void {
    this.display.changed();
  }

  private audible(): boolean {
    return !this.suspended && this.ad !== 'showing';
  }

  private showAd(): void {
    this.ad = 'showing';
    this.followSettings();
    let answered = false;
    const done = (result: AdResult): void => {
      // A platform may report both an error and the closing of one ad.
      if (answered) return;
      answered = true;
      this.ad = result === 'watched' ? 'paid' : 'due';
      this.followSettings();
      if (result === 'watched') this.hint();
      else if (this.data.strings[AD_NOTICES[result]]) this.notice(AD_NOTICES[result]);
    };
    this.host.showAd?.(done);
  }

  private give({ sound, vibration, notice, motion, open }: Feedback): void {
    if (sound && this.audible() && this.settings.isOn('sound')) this.host.playSound(sound);
    if (vibration && this.audible() && this.settings.isOn('vibration')) this.host.vibrate(vibration);
    if (notice) this.notice(notice);
    if (motion) this.display.move(motion.target, motion);
    if (open) this.open(open);
    if (open && !this.reducedMotion()) this.display.interrupt(open);
  }

  /** Its result is gone, so a player who came back from another page would face a board with nothing to do. */
  private leaveFinishedLevel(): void {
    const outcome = this.session?.shownOutcome;
    if (outcome === 'won') this.course.advance();
    else if (outcome === 'lost') this.course.restart();
  }

  /** Waits for a level, whose start would clear the notice. */
  private tellOfBadLink(): void {
    if (!this.badLink || !this.session) return;
    this.badLink = false;
    this.notice('notice.badLink');
  }

  private showNotice(word: () => string, durationMs: number): void {
    this.wordNotice = word;
    this.noticeText = word();
    this.noticeLeftMs = durationMs;
    this.changed();
  }
}
