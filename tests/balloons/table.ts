/** The view in a real session, on a look that draws nothing but notes each piece it is asked for. */

import { centerOf, type Look, type Painter, type PieceArt, type Point, type Touch } from 'gspc';
import { rules } from '../../templates/gameplays/balloon_merge/rules';
import pgs from '../../templates/gameplays/balloon_merge/rules.pgs.json';
import tokens from '../../templates/gameplays/balloon_merge/tokens.json';
import { tools } from '../../templates/gameplays/balloon_merge/tools';
import type { State } from '../../templates/gameplays/balloon_merge/types';
import { createView } from '../../templates/gameplays/balloon_merge/view';
import { type Gameplay, Session } from '../../templates/runtime/shell/session';

export const PARAMS = tools.params(pgs);
/** What the smallest screen leaves for the board. */
const BOARD = { width: 320, height: 390 };
const SHARED_NUMBERS: Record<string, number> = { 'font.label': 12, 'motion.vanish': 180 };

/** A position as a PGS case gives it. Its balloons' ids count from 0 in reading order. */
export function laidOut(rows: number[][], more = {}): State {
  return tools.cases.state({ rows, ...more }, PARAMS);
}

function numberOf(name: string): number {
  const [group, token] = name.split('.');
  const own = tokens as unknown as Record<string, Record<string, { $value: { value: number } }>>;
  return SHARED_NUMBERS[name] ?? own[group][token].$value.value;
}

export class Table {
  readonly session: Session;
  readonly notices: string[] = [];
  readonly cues: string[] = [];
  private pieces: PieceArt[] = [];

  constructor(opening: State, reducedMotion = false) {
    const ignore = () => {};
    const look: Look = {
      color: () => '#808080',
      number: numberOf,
      palette: (count = 0) => Array.from({ length: count }, (_, index) => ({ index, face: '', mark: '', arrow: '' })),
      art: {
        margin: 0.25,
        board: ignore,
        impact: ignore,
        vanish: ignore,
        highlight: ignore,
        label: ignore,
        entranceScale: () => 1,
        // Those without a mark are the preview's.
        piece: (_, piece) => piece.mark && this.pieces.push(piece),
      },
    };
    const say = (key: string, values = {}) => [key, ...Object.values(values)].join(' ');
    const gameplay = { rules: { ...rules, start: () => opening }, createView } as Gameplay;
    this.session = new Session(gameplay, { band: 0, data: {} }, null, {
      look: () => look,
      reducedMotion: () => reducedMotion,
      boardSize: () => BOARD,
      say,
      notice: (key, values) => this.notices.push(say(key, values)),
      cue: (event) => this.cues.push(event),
      stepped: ignore,
    });
  }

  get state(): State {
    return this.session.state as State;
  }

  /** The middle of each balloon on the screen. */
  pointsOf(ids: readonly number[]): Point[] {
    const targets = this.session.view.targets();
    return ids.map((id) => centerOf(targets.filter(({ key }) => key === `${id}`)[0].rect));
  }

  /** The ids of the chain that is picked or hinted at, as a screen reader is told them. */
  linked(): number[] {
    const ids: number[] = [];
    for (const { key, label } of this.session.view.targets()) {
      const [kind, , place] = label.split(' ');
      if (kind === 'spoken.linked') ids[Number(place) - 1] = Number(key);
    }
    return ids;
  }

  touch(phase: Touch['phase'], point: Point, id = 0): void {
    this.session.touch({ ...point, phase, id });
  }

  /** Leaves the finger down unless there is an `end`. */
  trace(points: readonly Point[], end?: 'up' | 'cancel'): void {
    for (const [index, point] of points.entries()) this.touch(index ? 'move' : 'down', point);
    if (end) this.touch(end, points[points.length - 1]);
  }

  drag(ids: readonly number[], end?: 'up' | 'cancel'): void {
    this.trace(this.pointsOf(ids), end);
  }

  draw(): { pieces: PieceArt[]; texts: string[] } {
    const texts: string[] = [];
    const ignore = () => {};
    const painter: Painter = {
      polygon: ignore,
      line: ignore,
      circle: ignore,
      sprite: ignore,
      text: (text) => texts.push(text),
    };
    this.pieces = [];
    this.session.view.draw(painter);
    return { pieces: this.pieces, texts };
  }

  /** Runs until the view reports no change, and returns how long that took. */
  settle(frameMs = 16, eachFrame?: () => void): number {
    for (let ms = 0; ms < 20_000; ms += frameMs) {
      if (!this.session.update(frameMs)) return ms;
      eachFrame?.();
    }
    throw new Error('the view never went idle');
  }
}
