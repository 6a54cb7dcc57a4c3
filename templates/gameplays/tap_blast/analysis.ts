/** Measures a level by letting the bots play it. */

import type { Analysis, Fault } from 'gspc';
import { greedyBot, type Playout, playMany, randomBot } from './bots';
import { clearableGroups } from './groups';
import { rules } from './rules';
import { pointsFor } from './scoring';
import type { Action, Level, Params, State } from './types';

const GREEDY_GAMES = 100;
const RANDOM_GAMES = 50;
/** A level drops a band for each of these greedy win rates that it falls short of. */
const BAND_FLOORS = [0.85, 0.7, 0.55];

function wins(games: readonly Playout[]): Playout[] {
  return games.filter((game) => rules.outcome(game.end) === 'won');
}

/** No play beats this: each move clears the best-paid group possible, and without refill a tile goes only once. */
function scoreCeiling({ cells, params, movesLeft, score }: State): number {
  const payouts = cells.map((_, index) => pointsFor(index + 1, params));
  const byMoves = movesLeft * Math.max(...payouts);
  const byTiles = Math.ceil(cells.length * Math.max(...payouts.map((points, index) => points / (index + 1))));
  return score + (params.refill ? byMoves : Math.min(byMoves, byTiles));
}

/** Bots that lose prove nothing, so only arithmetic may call a level unsolvable. */
function verdict(level: Level, opening: State, bestScore: number): Pick<Analysis<Action>, 'status' | 'obstacle'> {
  const { goal, movesLeft: moves } = opening;
  const path: Fault['path'] = level.goalScore === undefined ? [] : ['goalScore'];
  if (goal === null) {
    const message = 'the level has no goal, so it cannot be won';
    const help = 'give it a "goalScore", or give "entities.goalScore" an "initial" in the rules';
    return { status: 'unsolvable', obstacle: { path, message, help } };
  }
  const help = 'lower "goalScore" to {bestScore} or less, or allow more moves or fewer colours';
  const values = { goal, moves, bestScore, ceiling: scoreCeiling(opening), games: GREEDY_GAMES + RANDOM_GAMES };
  if (goal > values.ceiling) {
    const message = 'the goal is {goal}, but {moves} moves on this board cannot score more than {ceiling}';
    return { status: 'unsolvable', obstacle: { path, message, help, values } };
  }
  const message = 'no bot reached the goal of {goal} in {games} games; the best scored {bestScore}';
  return { status: 'undetermined', obstacle: { path, message, help, values } };
}

export function analyze(level: Level, params: Params): Analysis<Action> {
  const opening = rules.start(level, params);
  const greedy = playMany(opening, greedyBot, GREEDY_GAMES);
  const random = playMany(opening, randomBot, RANDOM_GAMES);
  const games = greedy.concat(random);
  const won = wins(games);
  const fewestMoves = Math.min(...won.map((game) => game.actions.length));
  const best = won.find((game) => game.actions.length === fewestMoves);
  const greedyWinRate = wins(greedy).length / GREEDY_GAMES;
  const metrics = {
    goalScore: opening.goal,
    moves: opening.movesLeft,
    colorCount: opening.colors,
    openingGroups: clearableGroups(opening, params).length,
    greedyWinRate,
    randomWinRate: wins(random).length / RANDOM_GAMES,
    threeStarRate: wins(greedy).filter((game) => rules.stars(game.end) === 3).length / GREEDY_GAMES,
    bestScore: Math.max(...games.map((game) => game.end.score)),
    bestStars: best ? rules.stars(best.end) : 0,
    fewestMoves: best ? fewestMoves : null,
  };
  const band = BAND_FLOORS.filter((floor) => greedyWinRate < floor).length;
  if (best) return { status: 'solved', metrics, solution: best.actions, band };
  return { ...verdict(level, opening, metrics.bestScore), metrics, solution: [], band };
}
