/** Everything on the board that changes with time, and how it is drawn. */

import {
  distance,
  drawStill,
  easeOut,
  lerp,
  type Painter,
  type PieceArt,
  type Point,
  progressOf,
  swell,
  type ViewContext,
} from 'gspc';
import { Layout, spotOf } from './layout';
import { mostDistinct } from './pigments';
import { drawPopup, type Popup } from './popups';
import { type ShownTile, Tiles } from './tiles';
import { type Action, type BlastEvent, type ClearEvent, GAP, type State, type StuckEvent } from './types';

export type Context = ViewContext<State, Action, BlastEvent>;

interface Span {
  readonly start: number;
  readonly duration: number;
}

interface Burst extends Span {
  readonly tile: ShownTile;
}

interface Emphasis extends Span {
  readonly cells: readonly number[];
}

interface Appointment {
  readonly due: number;
  readonly run: () => void;
}

const PRESSED_SCALE = 0.88;
/** Tiles sit too close for a highlight to show, so a hint makes the others shrink back. */
const UNHINTED_SCALE = 0.68;
const HINTED_SCALE = 0.9;
const HINT_PULSES = 3;
/** How far a refused tile shakes, in cells, and how many times. */
const SHAKE_REACH = 0.1;
const SHAKES = 3;

/** One stretch of play, from a start or an undo to the next. */
export class Stage {
  private now = 0;
  private changed = true;
  private readonly tiles: Tiles;
  private bursts: Burst[] = [];
  private popups: Popup[] = [];
  private landing?: Appointment;
  /** What follows once the tiles rest: a reshuffle, or the finale of a win. */
  private sequel?: Appointment;
  private lockedUntil = 0;
  private entrance?: Span;
  private celebration?: Span;
  private shaking?: Emphasis;
  private hinted?: Emphasis;
  private pressed: readonly number[] = [];

  constructor(
    private readonly context: Context,
    state: State,
  ) {
    this.tiles = new Tiles(state);
  }

  get layout(): Layout {
    return new Layout(this.tiles.grid, this.context.size, this.context.look);
  }

  /** While this holds, the tiles on screen are not those of the state, so a tap could not mean anything. */
  get locked(): boolean {
    return this.sequel !== undefined || this.now < this.lockedUntil;
  }

  get busy(): boolean {
    return this.locked || this.bursts.length > 0 || this.now < this.tiles.restsAt;
  }

  /** The cell of the tile that is seen at `point`, wherever it is heading. */
  cellAt(point: Point): number | undefined {
    const { x, y } = this.layout.spotAt(point);
    const under = this.tiles
      .shown(this.now)
      .filter(({ spot, scale }) => Math.max(Math.abs(spot.x - x), Math.abs(spot.y - y)) <= scale / 2);
    return under.pop()?.cell;
  }

  /** Whether the board shown is, or is on its way to being, that of `state`. */
  shows(state: State): boolean {
    return this.tiles.grid.cells === state.cells;
  }

  enter(): void {
    this.entrance = this.span(this.context.look.number('motion.entrance'));
  }

  press(cells: readonly number[]): void {
    this.pressed = cells;
    this.changed = true;
  }

  hint(cells: readonly number[]): void {
    this.hinted = { cells, ...this.span(this.context.look.number('motion.hintPulse') * HINT_PULSES) };
    this.changed = true;
  }

  shake(cells: readonly number[]): void {
    this.shaking = { cells, ...this.span(this.context.look.number('motion.refuse')) };
  }

  /** Shows what a clear was worth, over the tile that was tapped. It stays, keeping still, under reduced motion. */
  announce({ group, points, multiplier }: ClearEvent): void {
    const { context } = this;
    const popup = {
      spot: spotOf(this.tiles.grid, group[0]),
      points: context.text('popup.points', { points }),
      multiplier: multiplier === 1 ? undefined : context.text('popup.multiplier', { count: group.length, multiplier }),
      start: this.now,
      duration: context.look.number('motion.popup'),
    };
    this.popups.push(popup);
    this.changed = true;
  }

  clear(event: ClearEvent, { params }: State): void {
    this.hinted = undefined;
    this.shaking = undefined;
    this.entrance = undefined;
    const cleared = event.group.map((cell) => this.tiles.tileAt(cell, this.now));
    const seen = cleared.filter((tile) => tile.scale > 0);
    const wait = this.burst(seen, cleared[0].spot, this.context.look.number('motion.burstSpread'));
    this.tiles.fall(event, params, this.now, wait, this.context.look);
    if (this.tiles.landsAt <= this.now) return;
    this.landing = { due: this.tiles.landsAt, run: () => this.context.cue('land') };
  }

  reshuffle(event: StuckEvent): void {
    const { look } = this.context;
    const start = Math.max(this.now, this.tiles.restsAt) + look.number('motion.reshuffleDelay');
    const run = (): void => {
      this.context.cue('reshuffle');
      this.tiles.reshuffle(event, this.now, look);
      this.lockedUntil = this.tiles.restsAt;
    };
    this.sequel = { due: start, run };
  }

  /** Bursts the whole board, outwards from the winning tap. */
  celebrate(from: number): void {
    const { look } = this.context;
    const run = (): void => {
      this.celebration = this.span(look.number('motion.celebrate'));
      this.lockedUntil = this.now + this.celebration.duration;
      const { grid } = this.tiles;
      this.burst(this.tiles.shown(this.now), spotOf(grid, from), look.number('motion.finaleSpread'));
      this.tiles.grid = { ...grid, cells: grid.cells.map(() => GAP) };
    };
    this.sequel = { due: this.tiles.restsAt, run };
  }

  update(elapsedMs: number): boolean {
    const popups = this.popups.length;
    const spans = [this.entrance, this.shaking, this.hinted];
    const moving =
      this.busy || spans.some((span) => this.progress(span) < 1) || (popups > 0 && !this.context.reducedMotion);
    this.now += elapsedMs;
    this.landing = this.keep(this.landing);
    this.sequel = this.keep(this.sequel);
    this.bursts = this.bursts.filter((burst) => this.progress(burst) < 1);
    this.popups = this.popups.filter((popup) => this.progress(popup) < 1);
    const changed = this.changed || moving || this.popups.length < popups;
    this.changed = false;
    return changed;
  }

  draw(painter: Painter): void {
    const { look, reducedMotion, state } = this.context;
    const { art } = look;
    const { layout } = this;
    const palette = mostDistinct(look.palette(state.colors), state.colors);
    const board = {
      shape: 'square' as const,
      pitch: layout.pitch,
      cells: layout.cells(),
      entrance: this.progress(this.entrance),
      celebration: this.progress(this.celebration) % 1,
    };
    const pieceOf = ({ color, spot, scale }: ShownTile): PieceArt => {
      const center = layout.pointAt(spot);
      return {
        shape: board.shape,
        pitch: board.pitch,
        center,
        pigment: palette[color - 1],
        mark: { symbol: color - 1 },
        scale: scale * art.entranceScale(board, center),
      };
    };

    if (board.entrance < 1 || board.celebration > 0) art.board(painter, board);
    else drawStill(painter, [look, this, layout.size.width, layout.size.height], (still) => art.board(still, board));
    const tiles = this.tiles.shown(this.now).map((tile) => this.emphasised(tile));
    for (const tile of tiles) if (this.hinted?.cells.includes(tile.cell)) art.highlight(painter, pieceOf(tile), 'hint');
    for (const tile of tiles) art.piece(painter, pieceOf(tile));
    for (const burst of this.bursts) {
      if (this.now <= burst.start) art.piece(painter, pieceOf(burst.tile));
      else art.vanish(painter, pieceOf(burst.tile), this.progress(burst));
    }
    for (const popup of this.popups) drawPopup(painter, popup, layout, look, reducedMotion ? undefined : this.now);
  }

  private emphasised(tile: ShownTile): ShownTile {
    let { spot, scale } = tile;
    if (this.pressed.includes(tile.cell)) scale *= PRESSED_SCALE;
    if (this.hinted?.cells.includes(tile.cell)) {
      scale *= lerp(HINTED_SCALE, 1, swell((this.progress(this.hinted) * HINT_PULSES) % 1));
    } else if (this.hinted) {
      scale *= lerp(1, UNHINTED_SCALE, easeOut(Math.min(this.progress(this.hinted) * HINT_PULSES * 2, 1)));
    }
    if (this.shaking?.cells.includes(tile.cell)) {
      const progress = this.progress(this.shaking);
      spot = { x: spot.x + SHAKE_REACH * (1 - progress) * swell(2 * SHAKES * progress), y: spot.y };
    }
    return { ...tile, spot, scale };
  }

  /** Sets tiles off one after another, `spread` apart for each cell from `origin`. Returns the longest wait. */
  private burst(tiles: readonly ShownTile[], origin: Point, spread: number): number {
    const { look } = this.context;
    const duration = Math.max(look.number('motion.vanish'), look.number('motion.burst'));
    const waits = tiles.map((tile) => spread * distance(origin, tile.spot));
    this.bursts.push(...tiles.map((tile, index) => ({ tile, start: this.now + waits[index], duration })));
    return Math.max(0, ...waits);
  }

  /** Runs an appointment that is due, and returns one that is not. */
  private keep(appointment: Appointment | undefined): Appointment | undefined {
    if (!appointment || this.now < appointment.due) return appointment;
    appointment.run();
    return undefined;
  }

  private span(duration: number): Span {
    return { start: this.now, duration: this.context.reducedMotion ? 0 : duration };
  }

  private progress(span: Span | undefined): number {
    return span ? progressOf(this.now - span.start, span.duration) : 1;
  }
}
