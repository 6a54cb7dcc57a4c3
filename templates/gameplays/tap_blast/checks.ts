/** Faults in boards and levels that their schemas cannot see. */

import type { Fault } from 'gspc';
import { layoutOf, readRow } from './level';
import { goalAlreadyMet, groupCannotFit } from './pgs';
import type { Level, Params } from './types';

type Board = NonNullable<Level['board']>;

export function checkBoard(path: Fault['path'], board: Board, colors: number): Fault[] {
  const faults: Fault[] = [];
  board.forEach((written, row) => {
    if (written.length !== board[0].length) {
      faults.push({
        path: [...path, row],
        message: 'row {row} of the board has {count} cells, but row 0 has {expected}',
        help: 'make every row the same length',
        values: { row, count: written.length, expected: board[0].length },
      });
    }
    const tiles = readRow(written);
    const col = tiles.findIndex((color) => color > colors);
    if (col < 0) return;
    faults.push({
      path: typeof written === 'string' ? [...path, row] : [...path, row, col],
      message: 'the board uses colour {color}, but "colorCount" is {colors}',
      help: 'use colours from 1 to {colors}, or raise "colorCount"',
      values: { color: tiles[col], colors },
    });
  });
  return faults;
}

function checkSize(level: Level, params: Params): Fault[] {
  const layout = layoutOf(level, params);
  const faults = groupCannotFit([], layout.cols, layout.rows, params);
  for (const side of ['cols', 'rows'] as const) {
    const stated = level[side] ?? layout[side];
    if (stated === layout[side]) continue;
    faults.push({
      path: [side],
      message: '"{side}" is {stated}, but the board has {actual}',
      help: 'remove "{side}": a level with a board takes its size from it',
      values: { side, stated, actual: layout[side] },
    });
  }
  return faults;
}

function checkStars({ stars, moves }: Level, params: Params): Fault[] {
  const most = (moves ?? params.moves) - 1;
  if (!stars || (stars.two <= stars.three && stars.three <= most)) return [];
  return [
    {
      path: ['stars'],
      message: 'two stars need {two} moves left over and three need {three}, where a win leaves at most {most}',
      help: 'keep "two" no higher than "three", and "three" no higher than {most}',
      values: { two: stars.two, three: stars.three, most },
    },
  ];
}

export function checkLevel(level: Level, params: Params): Fault[] {
  return [
    ...checkBoard(['board'], level.board ?? [], level.colorCount ?? params.colors),
    ...checkSize(level, params),
    ...checkStars(level, params),
    ...goalAlreadyMet(['goalScore'], level.goalScore ?? null, params),
  ];
}
