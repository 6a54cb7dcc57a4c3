/** Reads the parameters out of a PGS file that has passed rules.schema.json. */

import type { Fault, Json } from 'gspc';
import type { Direction, Edge, Params, Tier } from './types';

interface Refill {
  readonly from?: Edge | 'none';
  readonly distribution?: 'uniform' | 'none';
  readonly enabled?: boolean;
}

interface Pgs {
  readonly entities: {
    readonly board: { readonly cols: number; readonly rows: number };
    readonly tile: { readonly colorCount: number };
    readonly score?: { readonly initial?: number };
    readonly moves: { readonly initial: number };
    readonly goalScore?: { readonly initial?: number; readonly value?: number };
  };
  readonly rules: {
    readonly tap_connected_region: {
      readonly connectivity?: 'orthogonal' | 'diagonal';
      readonly minConnectedCount: number;
      readonly rejectIfTooSmall?: boolean;
    };
    readonly score_multiplier: { readonly baseScorePerTile: number; readonly multiplierThresholds?: readonly Tier[] };
    readonly gravity: { readonly direction: Direction; readonly mode?: 'column_by_column' | 'row_by_row' };
    readonly refill?: Refill | 'none' | false | null;
  };
}

const UPSTREAM: Readonly<Record<Direction, Edge>> = { down: 'top', up: 'bottom', left: 'right', right: 'left' };

function refillEdge({ refill, gravity }: Pgs['rules']): Edge | null {
  if (!refill || refill === 'none') return null;
  if (refill.enabled === false || refill.from === 'none' || refill.distribution === 'none') return null;
  return refill.from ?? UPSTREAM[gravity.direction];
}

export function paramsOf(file: Json): Params {
  const { entities, rules } = file as unknown as Pgs;
  const { direction, mode } = rules.gravity;
  const sideways = direction === 'left' || direction === 'right';
  return {
    cols: entities.board.cols,
    rows: entities.board.rows,
    colors: entities.tile.colorCount,
    score: entities.score?.initial ?? 0,
    moves: entities.moves.initial,
    goal: entities.goalScore?.initial ?? entities.goalScore?.value ?? null,
    diagonal: rules.tap_connected_region.connectivity === 'diagonal',
    smallestGroup: rules.tap_connected_region.minConnectedCount,
    rejectSmall: rules.tap_connected_region.rejectIfTooSmall ?? true,
    pointsPerTile: rules.score_multiplier.baseScorePerTile,
    tiers: (rules.score_multiplier.multiplierThresholds ?? [])
      .map(({ count, multiplier }) => ({ count, multiplier }))
      .sort((one, other) => one.count - other.count),
    gravity: direction,
    sweep: (mode ? mode === 'row_by_row' : sideways) ? 'rows' : 'columns',
    refill: refillEdge(rules),
  };
}

export function groupCannotFit(path: Fault['path'], cols: number, rows: number, params: Params): Fault[] {
  if (params.smallestGroup <= cols * rows) return [];
  return [
    {
      path,
      message: 'a group needs {smallest} tiles, but a board of {cols} by {rows} holds only {cells}',
      help: 'lower "minConnectedCount", or make the board larger',
      values: { smallest: params.smallestGroup, cols, rows, cells: cols * rows },
    },
  ];
}

export function goalAlreadyMet(path: Fault['path'], goal: number | null, params: Params): Fault[] {
  if (goal === null || goal > params.score) return [];
  return [
    {
      path,
      message: 'the goal of {goal} is met before the first move, because the score starts at {score}',
      help: 'raise the goal, or lower "entities.score.initial"',
      values: { goal, score: params.score },
    },
  ];
}

export function checkRules(file: Json): Fault[] {
  const { entities, rules } = file as unknown as Pgs;
  const params = paramsOf(file);
  const faults = [
    ...groupCannotFit(['rules', 'tap_connected_region', 'minConnectedCount'], params.cols, params.rows, params),
    ...goalAlreadyMet(['entities', 'goalScore'], params.goal, params),
  ];
  if (entities.goalScore?.initial !== undefined && entities.goalScore.value !== undefined) {
    faults.push({
      path: ['entities', 'goalScore', 'value'],
      message: 'the goal is given twice, as "initial" and as "value"',
      help: 'keep one of them',
    });
  }
  const counts = (rules.score_multiplier.multiplierThresholds ?? []).map((tier) => tier.count);
  counts.forEach((count, index) => {
    if (counts.indexOf(count) === index) return;
    faults.push({
      path: ['rules', 'score_multiplier', 'multiplierThresholds', index, 'count'],
      message: 'two entries of "multiplierThresholds" start at {count} tiles',
      help: 'give each tier a count of its own',
      values: { count },
    });
  });
  return faults;
}
