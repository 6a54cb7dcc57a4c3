/** The view in a real session, on a look that draws nothing but notes each piece it is asked for. */

import { readFileSync } from 'node:fs';
import type { Look, Painter, PieceArt, Point, Size, Touch } from 'gspc';
import { rules } from '../../templates/gameplays/tap_blast/rules';
import type { State } from '../../templates/gameplays/tap_blast/types';
import { createView } from '../../templates/gameplays/tap_blast/view';
import { type Gameplay, Session } from '../../templates/runtime/shell/session';

export const PITCH = 40;
export const FRAME = 16;

const OWN_TOKENS = JSON.parse(
  readFileSync(new URL('../../templates/gameplays/tap_blast/tokens.json', import.meta.url), 'utf8'),
);
const SET_TOKENS: Record<string, number> = {
  'size.boardInset': 0,
  'motion.entrance': 300,
  'motion.vanish': 180,
  'motion.celebrate': 400,
};

function ownToken(name: string) {
  const [group, token] = name.split('.');
  return OWN_TOKENS[group][token].$value;
}

interface Picture {
  pieces: PieceArt[];
  vanishing: PieceArt[];
  hinted: PieceArt[];
  texts: { text: string; center: Point; role?: string }[];
}

export class Table {
  readonly session: Session;
  readonly size: Size;
  readonly notices: string[] = [];
  readonly cues: string[] = [];
  private picture: Picture = { pieces: [], vanishing: [], hinted: [], texts: [] };

  constructor(opening: State, { reducedMotion = false, speed = 1 } = {}) {
    this.size = { width: opening.cols * PITCH, height: opening.rows * PITCH };
    const look: Look = {
      color: ownToken,
      number: (name) => (SET_TOKENS[name] ?? ownToken(name).value) / (name.startsWith('motion.') ? speed : 1),
      palette: (count = 0) => Array.from({ length: count }, (_, index) => ({ index, face: '', mark: '', arrow: '' })),
      art: {
        margin: 0,
        board: () => {},
        impact: () => {},
        label: () => {},
        entranceScale: () => 1,
        piece: (_, piece) => this.picture.pieces.push(piece),
        vanish: (_, piece) => this.picture.vanishing.push(piece),
        highlight: (_, piece) => this.picture.hinted.push(piece),
      },
    };
    const say = (key: string, values = {}) => [key, ...Object.values(values)].join(' ');
    const gameplay = { rules: { ...rules, start: () => opening }, createView } as Gameplay;
    this.session = new Session(gameplay, { band: 0, data: {} }, null, {
      look: () => look,
      reducedMotion: () => reducedMotion,
      boardSize: () => this.size,
      say,
      notice: (key, values) => this.notices.push(say(key, values)),
      cue: (event) => this.cues.push(event),
      stepped: () => {},
    });
    this.session.view.reset('start');
    this.settle();
  }

  get state(): State {
    return this.session.state as State;
  }

  touch(phase: Touch['phase'], col: number, row: number, id = 0): void {
    this.session.touch({ phase, id, x: (col + 0.5) * PITCH, y: (row + 0.5) * PITCH });
  }

  tap(col: number, row: number): void {
    this.touch('down', col, row);
    this.touch('up', col, row);
  }

  draw(): Picture {
    this.picture = { pieces: [], vanishing: [], hinted: [], texts: [] };
    const ignore = () => {};
    const painter: Painter = {
      polygon: ignore,
      line: ignore,
      circle: ignore,
      sprite: ignore,
      text: (text, center, _, { role }) => this.picture.texts.push({ text, center, role }),
    };
    this.session.view.draw(painter);
    return this.picture;
  }

  /** Runs until the view reports no change, and returns each frame before that. */
  settle(): Picture[] {
    const frames: Picture[] = [];
    while (this.session.update(FRAME)) {
      if (frames.push(this.draw()) > 500) throw new Error('the view never went idle');
    }
    return frames;
  }

  /** The colours drawn at full size in the middle of each cell. */
  seenCells(): number[] {
    const cells = this.state.cells.map(() => 0);
    for (const { center, pigment, scale } of this.draw().pieces) {
      const cell = (center.y / PITCH - 0.5) * this.state.cols + center.x / PITCH - 0.5;
      cells[cell] = scale === 1 ? pigment.index + 1 : Number.NaN;
    }
    return cells;
  }
}
