/** The tool behind compiler/gspc/check/contrast/jobs.py: finds which inks lie on which, on one page or its board. */

import { centerOf, type Json, type Look, type Rect, type Size } from 'gspc';
import type { GameData } from 'gspc/data';
import { fieldOf as viewModelField } from 'gspc/shell/view-model';
import { composePage } from 'gspc/ui/compose';
import { Motions } from 'gspc/ui/motions';
import { type Item, resolvePage } from 'gspc/ui/resolve';
import { Scrolling } from 'gspc/ui/scrolling';
import type { FieldValue } from 'gspc/ui/text';
import type { Widget } from 'gspc/ui/widget';
import { NO_INSETS } from '../settled-scene';
import { Board } from './board';
import { casesOf, Grounds, type Meeting, type Painted, type Window } from './grounds';
import { Inks, type Outfit } from './inks';
import { paintPage, type Studio, type Subject } from './page';
import { strokeOf } from './recording';
import { fieldOf, fractionsOf, type State, statesOf, TooManyFields } from './states';
import { type Coat, type Fade, roundedRect } from './strokes';

interface Sheet {
  readonly id: string;
  readonly root: Widget;
  readonly dialog: boolean;
  readonly decorative: readonly string[];
  readonly strings: GameData['strings'];
  /** For the fields that hold text. */
  readonly texts: Readonly<Record<string, string>>;
}

interface Job extends Outfit {
  readonly subject: 'page' | 'board';
  readonly page: Sheet;
  /** The pages that a dialog may lie over, if an earlier answer wanted them. */
  readonly beneath?: readonly Sheet[];
  readonly fonts: GameData['fonts'];
  readonly slices: Studio['slices'];
  readonly params?: Json;
  readonly screens: readonly Size[];
  readonly rareScreens: readonly Size[];
  readonly rings: boolean;
  /** Whether it shows a picture of the author's, on which every screen and every item of a list has a place of its own. */
  readonly hasPicture: boolean;
}

interface Answer {
  readonly meetings?: readonly Meeting[];
  readonly wants?: readonly string[];
  /** A widget with more looks than can be tried. */
  readonly tooMany?: TooManyFields;
}

const ORIGIN = { x: 0, y: 0 };
const SOME_NUMBER = 88;
const FEW_ITEMS = 2;
const MANY_ITEMS = 50;

export default function survey(job: Job): Answer {
  try {
    const surveyor = new Surveyor(job);
    const meetings = job.subject === 'page' ? surveyor.page() : surveyor.board();
    const wants = Array.from(surveyor.inks.wants);
    return { meetings: Array.from(new Map(meetings.map((each) => [JSON.stringify(each), each])).values()), wants };
  } catch (error) {
    if (error instanceof TooManyFields) return { tooMany: error };
    throw error;
  }
}

class Surveyor {
  readonly inks: Inks;
  private readonly look: Look;
  private boardSeen?: Board;
  private isCrowded = false;
  private readonly boards = new Map<string, Board>();

  constructor(private readonly job: Job) {
    this.inks = new Inks(job);
    this.look = this.inks.look();
  }

  page(): Meeting[] {
    const found = new Map<string, { facts: Omit<Meeting, 'cases'>; coat: Coat; grounds: Grounds }>();
    const see = ({ coat, points, least, below, ...facts }: Subject): void => {
      const key = JSON.stringify([facts, coat]);
      const known = found.get(key) ?? { facts, coat, grounds: new Grounds() };
      found.set(key, known);
      known.grounds.add(points, below, least);
    };
    for (const state of this.states()) {
      this.boardSeen = undefined;
      for (this.isCrowded of [false, true]) {
        if (this.isCrowded && !this.boardSeen) continue;
        for (const below of this.beneath(state)) this.paint(this.job.page, state, below, { see });
      }
    }
    return Array.from(found.values(), ({ facts, coat, grounds }) => ({ ...facts, cases: casesOf(coat, grounds) }));
  }

  /** Marks and outlines are judged at the size that they have on the first screen. */
  board(): Meeting[] {
    const states = this.states();
    const places: Window[] = [];
    let first: { board: Board; rect: Rect } | undefined;
    const placed: Studio['placed'] = (rect, fades, below) => {
      first ??= { board: this.boardIn(rect, fades), rect };
      const [center, { width, height }] = [centerOf(rect), first.rect];
      places.push({ origin: { x: width / 2 - center.x, y: height / 2 - center.y }, through: () => below });
    };
    for (const state of states) {
      if (state.screen !== states[0].screen && first) continue;
      for (const below of this.beneath(state)) this.paint(this.job.page, state, below, { placed });
    }
    if (!first) return [];
    const atRest = first.board.meetingsAtRest(places);
    // A theme changes colours, not what is drawn: if play shows nothing new with some, it shows nothing with others.
    const inPlay =
      !this.job.wanted.length || this.job.wanted.includes('play') ? first.board.meetingsInPlay(places[0]) : [];
    if (inPlay.length && this.inks.wants.size) this.inks.wants.add('play');
    return atRest.concat(inPlay);
  }

  private states(): State[] {
    const { page, screens, rareScreens, hasPicture } = this.job;
    const usual = hasPicture || !page.dialog ? screens : screens.slice(0, 1);
    const others = [...screens.slice(usual.length), ...rareScreens];
    return statesOf(page.root, usual, others, (name, screen) => this.given(name, screen));
  }

  private given(name: string, screen: Size): boolean | undefined {
    if (name.startsWith('layout.')) return Boolean(this.look.number(name));
    return name.startsWith('screen.') ? Boolean(viewModelField(name, undefined as never, screen)) : undefined;
  }

  /** Each thing that the page may lie on. */
  private beneath({ screen, assumed }: State): Painted[] {
    const { inks, job } = this;
    const all = roundedRect({ x: -screen.width, y: -screen.height, width: 3 * screen.width, height: 9e9 }, 0);
    const background = strokeOf(all, { inks, fades: [] }, this.look.color('color.background'));
    if (!job.page.dialog) return [[background]];
    if (job.beneath) return job.beneath.map((sheet) => this.paint(sheet, { screen, assumed }, [background], {}));
    const through = (): Painted => {
      inks.wants.add('beneath');
      return [background];
    };
    return [[{ origin: ORIGIN, through }]];
  }

  private paint(sheet: Sheet, state: State, below: Painted, watch: Partial<Pick<Studio, 'see' | 'placed'>>): Painted {
    const { look, inks, job } = this;
    const { fonts, slices } = job;
    const field = this.fieldsIn(sheet, state);
    const item = new Proxy({}, { get: (_, name: string) => field(`item.${name}`) }) as Item;
    const list = () => Array<Item>(job.hasPicture ? MANY_ITEMS : FEW_ITEMS).fill(item);
    const element = resolvePage(sheet.id, sheet.root, { look, fonts, strings: sheet.strings, field, list });
    const still = { look, motions: new Motions(), scrolling: new Scrolling(), reducedMotion: true };
    const root = composePage(element, { ...state.screen, insets: NO_INSETS }, still);
    return paintPage(sheet.id, element, root, below, {
      ...{ inks, fonts, slices, ...watch },
      decorative: new Set(sheet.decorative),
      ringWidth: job.rings ? look.number('size.focusRing') : 0,
      board: (rect, fades) => {
        this.boardSeen = this.boardIn(rect, fades);
        return this.isCrowded ? this.boardSeen.crowded() : this.boardSeen.atRest.strokes;
      },
    });
  }

  /** A view-model in which the state holds, and no other condition does. */
  private fieldsIn({ root, texts }: Sheet, { screen, assumed }: State): (name: string) => FieldValue {
    const { tested, fractions } = fieldsOf(root);
    return (name) => {
      const holds = this.given(name, screen) ?? assumed[name] ?? !tested.has(name);
      return holds ? (texts[name] ?? (fractions.has(name) ? 1 : SOME_NUMBER)) : 0;
    };
  }

  private boardIn({ width, height }: Rect, fades: readonly Fade[]): Board {
    const { inks, job } = this;
    const key = JSON.stringify([width, height, fades]);
    const setting = { inks, fades, bold: job.fonts.bold };
    const board = this.boards.get(key) ?? new Board(setting, job.params ?? null, { width, height });
    this.boards.set(key, board);
    return board;
  }
}

const fieldsByPage = new WeakMap<Widget, { tested: Set<string>; fractions: Set<string> }>();

function fieldsOf(root: Widget): { tested: Set<string>; fractions: Set<string> } {
  const known = fieldsByPage.get(root);
  if (known) return known;
  const all = (widget: Widget): Widget[] => [widget, ...(widget.children ?? []).flatMap(all)];
  const terms = ({ visible = [], variants = [] }: Widget) => [...visible, ...variants.flatMap(({ when }) => when)];
  const widgets = all(root);
  const found = {
    tested: new Set(widgets.flatMap(terms).map(fieldOf)),
    fractions: new Set(widgets.flatMap(fractionsOf)),
  };
  fieldsByPage.set(root, found);
  return found;
}
