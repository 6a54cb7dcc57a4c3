/** Finds connected tiles of one colour. */

import { GAP, type Grid, type Params } from './types';

/** Column and row steps: the four sides, then the four corners. */
const STEP_COLS = [1, 0, -1, 0, 1, -1, 1, -1];
const STEP_ROWS = [0, 1, 0, -1, 1, 1, -1, -1];

/** Takes a group out of `unvisited`, nearest first, so that any leading part of the result is connected too. */
function takeGroup(grid: Grid, unvisited: number[], start: number, diagonal: boolean): number[] {
  const { cols, rows } = grid;
  const color = unvisited[start];
  const group = [start];
  unvisited[start] = GAP;
  for (let next = 0; next < group.length; next++) {
    const fromCol = group[next] % cols;
    const fromRow = (group[next] - fromCol) / cols;
    for (let way = 0; way < (diagonal ? 8 : 4); way++) {
      const col = fromCol + STEP_COLS[way];
      const row = fromRow + STEP_ROWS[way];
      if (col < 0 || col >= cols || row < 0 || row >= rows || unvisited[row * cols + col] !== color) continue;
      unvisited[row * cols + col] = GAP;
      group.push(row * cols + col);
    }
  }
  return group;
}

/** The group that holds `cell`, starting with it. A gap has none. */
export function groupAt(grid: Grid, cell: number, params: Params): number[] {
  return grid.cells[cell] === GAP ? [] : takeGroup(grid, grid.cells.slice(), cell, params.diagonal);
}

/** The groups that are large enough to clear, in reading order, stopping after `most` of them. */
export function clearableGroups(grid: Grid, params: Params, most = Number.POSITIVE_INFINITY): number[][] {
  const unvisited = grid.cells.slice();
  const groups: number[][] = [];
  for (let cell = 0; cell < unvisited.length && groups.length < most; cell++) {
    if (unvisited[cell] === GAP) continue;
    const group = takeGroup(grid, unvisited, cell, params.diagonal);
    if (group.length >= params.smallestGroup) groups.push(group);
  }
  return groups;
}

export function hasMove(grid: Grid, params: Params): boolean {
  return clearableGroups(grid, params, 1).length > 0;
}
