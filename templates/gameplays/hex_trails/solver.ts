/**
 * Finds the fewest turns that clear a board. Removing a piece never hurts, so the only choices are the turns: after
 * each, everything that can leave does. Pieces are named by their place in `state.pieces`.
 */

import { turnCells } from './board';
import { DIRECTIONS, sixth } from './hex';
import { judge } from './route';
import type { State, Turn } from './rules';

/** For one orientation, the blockers of each piece. A piece on a loop blocks itself, and so never leaves. */
export type BlockerTable = readonly (readonly number[])[];

export interface Clearing {
  /** Each wave holds the pieces that are free once the earlier waves have gone. */
  readonly waves: readonly (readonly number[])[];
  readonly left: readonly number[];
}

/** What happens in one orientation. The first stage has no turn before it. */
export interface Stage extends Clearing {
  readonly turn?: Turn;
  readonly orientation: number;
  readonly previous?: Stage;
}

export const TURNS: readonly Turn[] = [1, -1];

/** One table per orientation that can be reached, counted in right turns from the state's own. */
export function blockerTables(state: State): BlockerTable[] {
  const ids = state.pieces.map((piece) => piece.id);
  return (state.rotationEnabled ? DIRECTIONS : [0]).map((turns) => {
    const cells = turnCells(state.cells, turns);
    return state.pieces.map((piece, index) => {
      const { route, blockers } = judge(cells, state.pieces, piece);
      return route.loops ? [index] : blockers.map((blocker) => ids.indexOf(blocker.id));
    });
  });
}

export function clear(table: BlockerTable, pieces: readonly number[]): Clearing {
  const standing = table.map(() => false);
  for (const piece of pieces) standing[piece] = true;
  const waves: number[][] = [];
  for (let left = pieces; ; left = left.filter((piece) => standing[piece])) {
    const wave = left.filter((piece) => !table[piece].some((blocker) => standing[blocker]));
    if (wave.length === 0) return { waves, left };
    for (const piece of wave) standing[piece] = false;
    waves.push(wave);
  }
}

/** The pieces that no amount of turning frees. This is exact and needs no search, because turns cost nothing. */
export function trappedPieces(tables: readonly BlockerTable[]): readonly number[] {
  let left: readonly number[] = tables[0].map((_, index) => index);
  for (let before = -1; before !== left.length; ) {
    before = left.length;
    for (const table of tables) left = clear(table, left).left;
  }
  return left;
}

/** Breadth first, right turns before left. Undefined where there is no plan within `stateLimit` states. */
export function shortestPlan(tables: readonly BlockerTable[], stateLimit: number): Stage[] | undefined {
  const nameOf = (stage: Stage): string => `${stage.orientation}:${stage.left.join()}`;
  const everyPiece = tables[0].map((_, index) => index);
  const queue: Stage[] = [{ ...clear(tables[0], everyPiece), orientation: 0 }];
  if (queue[0].left.length === 0) return queue;
  if (tables.length === 1) return undefined;
  const seen = new Set<string>().add(nameOf(queue[0]));
  for (let next = 0; next < queue.length; next++) {
    const previous = queue[next];
    for (const turn of TURNS) {
      const orientation = sixth(previous.orientation + turn);
      const stage: Stage = { ...clear(tables[orientation], previous.left), orientation, turn, previous };
      if (seen.has(nameOf(stage))) continue;
      if (seen.size >= stateLimit) return undefined;
      if (stage.left.length === 0) return stagesTo(stage);
      seen.add(nameOf(stage));
      queue.push(stage);
    }
  }
  return undefined;
}

function stagesTo(last: Stage): Stage[] {
  const stages: Stage[] = [];
  for (let stage: Stage | undefined = last; stage; stage = stage.previous) stages.unshift(stage);
  return stages;
}
