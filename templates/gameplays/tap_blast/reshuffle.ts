/** Rearranges a board that has no move. It builds a group instead of shuffling until one appears, so it always ends. */

import type { Random } from 'gspc';
import { lanesOf } from './gravity';
import { clearableGroups, groupAt, hasMove } from './groups';
import { type Arrangement, GAP, type Grid, NOWHERE, type Params } from './types';

function occupied(grid: Grid): number[] {
  return grid.cells.map((_, cell) => cell).filter((cell) => grid.cells[cell] !== GAP);
}

function commonestColor(grid: Grid): { color: number; count: number } {
  const counts: number[] = [];
  let best = { color: GAP, count: 0 };
  for (const color of grid.cells) {
    counts[color] = (counts[color] ?? 0) + 1;
    if (color !== GAP && counts[color] > best.count) best = { color, count: counts[color] };
  }
  return best;
}

/** No arrangement of these tiles has a group, and no new ones will come. */
export function isExhausted(grid: Grid, params: Params): boolean {
  return params.refill === null && commonestColor(grid).count < params.smallestGroup;
}

/** The board with one colour on all of `places`, so that its groups are their connected stretches. */
function footprint(grid: Grid, places: readonly number[]): Grid {
  const cells = grid.cells.map(() => GAP);
  for (const place of places) cells[place] = 1;
  return { cols: grid.cols, rows: grid.rows, cells };
}

/** `count` cells in level layers on the floor, which are always connected. */
function heap(grid: Grid, count: number, params: Params): number[] {
  const lanes = lanesOf(grid, params.gravity);
  return Array.from({ length: count }, (_, index) => lanes.cell(index % lanes.count, Math.floor(index / lanes.count)));
}

/**
 * The same tiles in the same cells, with at least one group. Two cases need more: tiles stranded in stacks too small
 * for a group are gathered, and a refilling board with too few of any one colour has some repainted.
 * The board must not be exhausted, and must hold at least a group's worth of tiles.
 */
export function reshuffle(grid: Grid, params: Params, random: Random): Arrangement {
  const tiles = occupied(grid);
  const places = hasMove(footprint(grid, tiles), params) ? tiles : heap(grid, tiles.length, params);
  const room = footprint(grid, places);
  const middle = random.pick(random.pick(clearableGroups(room, params)));
  const patch = groupAt(room, middle, params).slice(0, params.smallestGroup);
  const { color } = commonestColor(grid);
  const mixed = random.shuffled(tiles);
  const queue = mixed
    .filter((tile) => grid.cells[tile] === color)
    .concat(mixed.filter((tile) => grid.cells[tile] !== color));
  const destinations = patch.concat(random.shuffled(places.filter((place) => !patch.includes(place))));

  const cells = grid.cells.map(() => GAP);
  const sources = grid.cells.map(() => NOWHERE);
  destinations.forEach((place, index) => {
    cells[place] = index < patch.length ? color : grid.cells[queue[index]];
    sources[place] = queue[index];
  });
  return { cells, sources };
}
