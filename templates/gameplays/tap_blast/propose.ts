/** Makes levels: candidates with a goal fitted to a win rate, and the specimen for previews. */

import { clamp, type Json } from 'gspc';
import { greedyBot, playMany } from './bots';
import { rules } from './rules';
import { pointsFor } from './scoring';
import type { Level, Params } from './types';

const FITTING_GAMES = 60;
const DEFAULT_WIN_RATE = 0.7;
const GOAL_STEP = 50;
const SETTINGS = ['cols', 'rows', 'colorCount', 'moves', 'board'];
const SPECIMEN_SIDE = 7;

/** `options` may hold `winRate`, the share of games that the greedy bot should win, and any of `SETTINGS`. */
export function propose(seed: number, params: Params, options: Readonly<Record<string, Json>>): Level {
  const { winRate = DEFAULT_WIN_RATE, ...settings } = options;
  const unknown = Object.keys(settings).find((name) => !SETTINGS.includes(name));
  if (unknown) throw new Error(`"${unknown}" is not an option of tap_blast; use winRate, ${SETTINGS.join(', ')}`);
  if (typeof winRate !== 'number' || winRate <= 0 || winRate > 1) {
    throw new Error(`"winRate" is ${JSON.stringify(winRate)}; it must be above 0 and at most 1`);
  }
  const level: Level = { id: `blast-${seed}`, seed: seed >>> 0, ...settings };
  const scores = playMany({ ...rules.start(level, params), goal: null }, greedyBot, FITTING_GAMES)
    .map((game) => game.end.score)
    .sort((one, other) => other - one);
  const reached = scores[clamp(Math.round(winRate * FITTING_GAMES) - 1, 0, FITTING_GAMES - 1)];
  const rounded = reached - (reached % GOAL_STEP);
  return { ...level, goalScore: rounded > params.score ? rounded : Math.max(reached, params.score + 1) };
}

/** Opens with a block of the first colour that earns the last tier, above pairs of every other colour. */
export function specimen(params: Params, colors: number): Level {
  const block = Math.max(params.smallestGroup, ...params.tiers.map((tier) => tier.count));
  const side = clamp(Math.ceil(Math.sqrt(block + 2 * colors)), SPECIMEN_SIDE, 20);
  const colorAt = (cell: number): number =>
    cell < block || colors < 2 ? 1 : 2 + (Math.floor((cell - block) / 2) % (colors - 1));
  const board = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, col) => colorAt(row * side + col)),
  );
  // Just out of the block's reach, so that play goes on after it, unless the rules leave nothing else to clear.
  const level = { id: 'specimen', seed: 1, colorCount: colors, moves: 12, board };
  const [{ end }] = playMany({ ...rules.start(level, params), goal: null }, greedyBot, 1);
  return { ...level, goalScore: Math.min(end.score, params.score + pointsFor(block, params) + 1) };
}
