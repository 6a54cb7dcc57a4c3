import fc from 'fast-check';
import { gridOf, stateOn } from '../../templates/gameplays/tap_blast/level';
import type { Level, Params, State } from '../../templates/gameplays/tap_blast/types';

export const SEEDED = { seed: 20, numRuns: 300 };

export const PARAMS: Params = {
  cols: 6,
  rows: 7,
  colors: 4,
  score: 0,
  moves: 10,
  goal: null,
  diagonal: false,
  smallestGroup: 2,
  rejectSmall: true,
  pointsPerTile: 30,
  tiers: [
    { count: 4, multiplier: 2 },
    { count: 7, multiplier: 3 },
  ],
  gravity: 'down',
  sweep: 'columns',
  refill: 'top',
};

/** `board` is rows of digits with spaces between them; 0 is a gap. */
export function position(board: string, params: Partial<Params> = {}, level: Level = {}): State {
  const rows = board.split(' ').map((row) => Array.from(row, Number));
  return stateOn(gridOf(rows), level, { ...PARAMS, ...params });
}

export function boardOf({ cols, cells }: Pick<State, 'cols' | 'cells'>): string {
  return cells.map((color, cell) => (cell > 0 && cell % cols === 0 ? ` ${color}` : color)).join('');
}

export const tap = (col: number, row: number) => ({ type: 'tap' as const, col, row });

/** Any rules that pass the checks, cramped and many-coloured boards included. */
export const anyParams: fc.Arbitrary<Params> = fc
  .record({
    cols: fc.integer({ min: 1, max: 7 }),
    rows: fc.integer({ min: 1, max: 7 }),
    colors: fc.integer({ min: 1, max: 12 }),
    diagonal: fc.boolean(),
    smallestGroup: fc.integer({ min: 1, max: 6 }),
    rejectSmall: fc.boolean(),
    gravity: fc.constantFrom('down', 'up', 'left', 'right'),
    sweep: fc.constantFrom('columns', 'rows'),
    refill: fc.constantFrom(null, null, 'top', 'bottom', 'left', 'right'),
  })
  .filter(({ cols, rows, smallestGroup }) => smallestGroup <= cols * rows)
  .map((chosen) => ({ ...PARAMS, ...chosen }));
