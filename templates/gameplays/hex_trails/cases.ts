/** PGS test cases: a board in shorthand, one action, and what can be seen afterwards. */

import type { Cases, Fault, Json } from 'gspc';
import { byPosition, type Cell, type Level, type Piece } from './board';
import { cellFaults, tileFaults } from './faults';
import { DIRECTIONS, keyOf, opposite, spiral } from './hex';
import { bendsOf, freePieces, judge } from './route';
import { type Action, type Params, rules, type State } from './rules';

interface InitialState {
  /** Fills the board to this radius with straight tracks, wherever `cells` gives none. */
  readonly radius?: number;
  readonly cells?: readonly Cell[];
  readonly tiles: readonly Piece[];
  readonly moveLimit?: number;
  readonly rotationEnabled?: boolean;
}

const ARROWS = ['N', 'NE', 'SE', 'S', 'SW', 'NW'];
const COLUMN_WIDTH = 8;

function levelOf(initial: InitialState): Level {
  const given = initial.cells ?? [];
  const taken = byPosition(given);
  const filling = (initial.radius === undefined ? [] : spiral(initial.radius))
    .filter((hex) => !taken.has(keyOf(hex)))
    .map((hex) => ({ ...hex, tracks: DIRECTIONS.map(opposite) }));
  return { ...initial, cells: given.concat(filling), moveLimit: initial.moveLimit ?? initial.tiles.length };
}

function check(testCase: Json): Fault[] {
  const { initialState, action } = testCase as unknown as { initialState: InitialState; action: Action };
  const { cells, tiles } = levelOf(initialState);
  const faults: Fault[] = [...cellFaults(initialState.cells ?? []), ...tileFaults(tiles, cells)].map((fault) => ({
    ...fault,
    path: ['initialState', ...fault.path],
  }));
  if (action.type === 'tap' && !tiles.some((tile) => tile.id === action.tile)) {
    faults.push({
      path: ['action', 'tile'],
      message: 'there is no piece "{id}" to tap',
      help: 'use one of: {ids}',
      values: { id: action.tile, ids: tiles.map((tile) => tile.id).join(', ') },
    });
  }
  return faults;
}

/** Columns are half a line apart, as on the screen. */
function picture(state: State): string[] {
  const standing = byPosition(state.pieces);
  const left = Math.min(...state.cells.map((cell) => cell.q));
  const top = Math.min(...state.cells.map((cell) => 2 * cell.r + cell.q));
  const lines: string[] = [];
  for (const cell of state.cells) {
    const piece = standing.get(keyOf(cell));
    const line = 2 * cell.r + cell.q - top;
    lines[line] =
      (lines[line] ?? '').padEnd((cell.q - left) * COLUMN_WIDTH) + (piece ? `${piece.id}:${ARROWS[piece.dir]}` : '.');
  }
  return Array.from(lines, (line) => line ?? '');
}

export const cases: Cases<Params, State, Action> = {
  check,
  state: (initialState, params) => rules.start(levelOf(initialState as unknown as InitialState), params),
  action: (action) => action as unknown as Action,
  observe(before, action, { state, events }) {
    const tapped = before.pieces.find((piece) => action.type === 'tap' && piece.id === action.tile);
    const verdict = tapped && judge(before.cells, before.pieces, tapped);
    return {
      removed: state.pieces.length < before.pieces.length,
      obstruction: verdict?.obstruction ?? 'none',
      blockers: verdict ? verdict.blockers.map((piece) => piece.id) : [],
      routeCells: verdict ? verdict.route.legs.length + 1 : 0,
      routeBends: verdict ? bendsOf(verdict.route) : 0,
      freePieces: freePieces(state.cells, state.pieces).map((piece) => piece.id),
      piecesLeft: state.pieces.length,
      movesLeft: state.movesLeft,
      turns: state.turns,
      orientation: state.orientation,
      outcome: rules.outcome(state),
      events: events.map((event) => event.type),
    };
  },
  picture,
};
