/** Lets tiles fall, and fills the gaps that remain. */

import type { Random } from 'gspc';
import { type Arrangement, type Direction, GAP, type Grid, NOWHERE, type State } from './types';

/** The lines that tiles fall along: columns for `down` and `up`, rows for `left` and `right`. */
export interface Lanes {
  readonly count: number;
  readonly length: number;
  /** The cell at `height` above the side that tiles come to rest on. */
  cell(lane: number, height: number): number;
}

export function lanesOf({ cols, rows }: Grid, gravity: Direction): Lanes {
  const vertical = gravity === 'down' || gravity === 'up';
  const floor = { down: (rows - 1) * cols, up: 0, left: 0, right: cols - 1 }[gravity];
  const rise = { down: -cols, up: cols, left: 1, right: -1 }[gravity];
  const across = vertical ? 1 : cols;
  return {
    count: vertical ? cols : rows,
    length: vertical ? rows : cols,
    cell: (lane, height) => floor + lane * across + height * rise,
  };
}

/** Takes `group` off the board, drops the rest, and deals new tiles where the rules have a refill. */
export function collapse(state: State, group: readonly number[], random: Random): Arrangement {
  const cells = state.cells.slice();
  const sources = cells.map(() => NOWHERE);
  for (const cell of group) cells[cell] = GAP;
  const lanes = lanesOf(state, state.params.gravity);
  for (let lane = 0; lane < lanes.count; lane++) {
    let stacked = 0;
    for (let height = 0; height < lanes.length; height++) {
      const from = lanes.cell(lane, height);
      const color = cells[from];
      if (color === GAP) continue;
      const to = lanes.cell(lane, stacked++);
      cells[from] = GAP;
      cells[to] = color;
      sources[to] = from;
    }
  }
  if (state.params.refill) refill(state, cells, random);
  return { cells, sources };
}

/** Deals a column or a row at a time. The gap furthest from the edge that tiles enter by is filled first. */
function refill({ cols, rows, colors, params }: State, cells: number[], random: Random): void {
  const byColumn = params.sweep === 'columns';
  for (let line = 0; line < (byColumn ? cols : rows); line++) {
    for (let place = 0; place < (byColumn ? rows : cols); place++) {
      const col = byColumn ? line : place;
      const row = byColumn ? place : line;
      const cell =
        (params.refill === 'top' ? rows - 1 - row : row) * cols + (params.refill === 'left' ? cols - 1 - col : col);
      if (cells[cell] === GAP) cells[cell] = 1 + random.below(colors);
    }
  }
}
