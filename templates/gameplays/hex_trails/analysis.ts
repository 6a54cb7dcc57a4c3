/** Proves a level and measures it. The estimates come from structure alone, and were never calibrated on players. */

import type { Analysis, Fault, Json } from 'gspc';
import { byPosition, type Level, turnCells } from './board';
import { bendsOf, judge, traceRoute } from './route';
import { type Action, type Params, rules, type State } from './rules';
import { blockerTables, type Stage, shortestPlan, trappedPieces } from './solver';

/** The difficulty at which each band after the first begins. */
const BAND_STARTS = [30, 50, 70];

type Opening = ReturnType<typeof measureOpening>;

export function analyze(level: Level, params: Params): Analysis<Action> {
  const state = rules.start(level, params);
  const opening = measureOpening(state);
  const tables = blockerTables(state);
  const obstacle = tooFewMoves(state) ?? trapped(state, trappedPieces(tables));
  if (obstacle) return { status: 'unsolvable', metrics: opening, solution: [], obstacle };
  const plan = shortestPlan(tables, params.stateLimit);
  if (!plan) return { status: 'undetermined', metrics: opening, solution: [], obstacle: searchTooLong(params) };

  const { solution, routes } = play(state, plan);
  const minRotations = plan.length - 1;
  const waves = sum(plan.map((stage) => stage.waves.length));
  const difficulty = difficultyOf(opening, waves, minRotations);
  const metrics = {
    ...opening,
    minRotations,
    minimumActions: opening.pieces + minRotations,
    waves,
    estimatedSeconds: Math.round(3 * opening.pieces + 0.75 * opening.openingBends + 4 * minRotations),
    difficulty,
    routes,
  };
  return { status: 'solved', metrics, solution, band: bandOf(difficulty) };
}

export function bandOf(difficulty: number): number {
  return BAND_STARTS.filter((start) => difficulty >= start).length;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function measureOpening(state: State) {
  const verdicts = state.pieces.map((piece) => judge(state.cells, state.pieces, piece));
  const bends = verdicts.map((verdict) => bendsOf(verdict.route));
  return {
    cells: state.cells.length,
    pieces: state.pieces.length,
    freeAtStart: verdicts.filter((verdict) => !verdict.obstruction).length,
    grazedAtStart: verdicts.filter((verdict) => verdict.obstruction === 'graze').length,
    openingBends: sum(bends),
    mostOpeningBends: Math.max(0, ...bends),
  };
}

function difficultyOf(opening: Opening, waves: number, minRotations: number): number {
  const { pieces } = opening;
  const depth = pieces > 1 ? Math.max(0, waves - 1) / (pieces - 1) : 0;
  return Math.round(
    22 * Math.min(1, opening.openingBends / pieces / 4) +
      12 * Math.min(1, opening.mostOpeningBends / 8) +
      18 * Math.min(1, depth) +
      28 * (1 - opening.freeAtStart / pieces) +
      (12 * opening.grazedAtStart) / pieces +
      8 * Math.min(1, minRotations / 3),
  );
}

/** The plan as actions, and the route that each piece takes in the orientation where it leaves. */
function play(state: State, plan: readonly Stage[]): { solution: Action[]; routes: Json[] } {
  const solution: Action[] = [];
  const routes: Json[] = [];
  for (const stage of plan) {
    if (stage.turn) solution.push({ type: 'turn', direction: stage.turn });
    const cells = byPosition(turnCells(state.cells, stage.orientation));
    for (const wave of stage.waves) {
      for (const piece of wave.map((index) => state.pieces[index])) {
        const route = traceRoute(cells, piece, piece.dir);
        solution.push({ type: 'tap', tile: piece.id });
        routes.push({ tile: piece.id, bends: bendsOf(route), cells: route.legs.length + 1 });
      }
    }
  }
  return { solution, routes };
}

function tooFewMoves(state: State): Fault | undefined {
  if (state.movesLeft >= state.total) return undefined;
  return {
    path: ['moveLimit'],
    message: 'moveLimit is {limit}, but each of the {pieces} pieces takes a move',
    help: 'raise moveLimit to {pieces}, or remove pieces',
    values: { limit: state.movesLeft, pieces: state.total },
  };
}

function trapped(state: State, indexes: readonly number[]): Fault | undefined {
  if (indexes.length === 0) return undefined;
  const pieces = indexes.map((index) => state.pieces[index]);
  const looping = pieces.find((piece) => judge(state.cells, pieces, piece).route.loops);
  const piece = looping ?? pieces[0];
  const path = ['tiles', piece.index];
  if (looping) {
    return {
      path,
      message: 'piece "{id}" can never leave: its route is a loop, and no allowed turn frees it',
      help: 'change its "dir", or the tracks of a cell on the loop',
      values: { id: piece.id },
    };
  }
  return {
    path,
    message: 'piece "{id}" can never leave: "{blocker}" blocks it, and no allowed turn frees either',
    help: 'move or redirect one of the {count} pieces that stay on the board',
    values: { id: piece.id, blocker: judge(state.cells, pieces, piece).blockers[0].id, count: pieces.length },
  };
}

function searchTooLong(params: Params): Fault {
  return {
    path: ['tiles'],
    message: 'the search for the fewest turns stopped after {limit} states',
    help: 'simplify the level, or raise rules.solver.stateLimit in the rules file',
    values: { limit: params.stateLimit },
  };
}
