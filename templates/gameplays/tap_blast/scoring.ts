/** Points and stars. */

import type { Params, StarMoves } from './types';

/** The shares of a level's moves to leave over, where it sets no `stars` of its own. */
const SPARE_FOR_TWO_STARS = 0.1;
const SPARE_FOR_THREE_STARS = 0.25;

/** That of the last tier reached; 1 below the first. */
export function multiplierFor(count: number, params: Params): number {
  let multiplier = 1;
  for (const tier of params.tiers) if (count >= tier.count) multiplier = tier.multiplier;
  return multiplier;
}

export function pointsFor(count: number, params: Params): number {
  return Math.round(count * params.pointsPerTile * multiplierFor(count, params));
}

export function isHighestMultiplier(multiplier: number, params: Params): boolean {
  return multiplier > 1 && params.tiers.every((tier) => tier.multiplier <= multiplier);
}

/** A win takes at least one move, so no threshold is set beyond the rest. */
export function defaultStarMoves(moves: number): StarMoves {
  const spare = (share: number): number => Math.min(Math.ceil(moves * share), Math.max(moves - 1, 0));
  return { two: spare(SPARE_FOR_TWO_STARS), three: spare(SPARE_FOR_THREE_STARS) };
}

/** Reaching the goal wins at once, so every winner has about the same score. Stars count the moves left over. */
export function starsFor(movesLeft: number, needed: StarMoves): number {
  if (movesLeft >= needed.three) return 3;
  return movesLeft >= needed.two ? 2 : 1;
}
