/** Players that measure a level. They play the level itself, through the rules, and cannot see the tiles to come. */

import { Random } from 'gspc';
import { clearableGroups } from './groups';
import { rules, tapOn } from './rules';
import type { Action, State } from './types';

export type Bot = (groups: readonly number[][], random: Random) => readonly number[];

export interface Playout {
  readonly end: State;
  readonly actions: readonly Action[];
}

/** A level's tiles are fixed by its seed, so a bot that never slipped would play one game over and over. */
const GREEDY_SLIP = 0.15;

export const randomBot: Bot = (groups, random) => random.pick(groups);

export const greedyBot: Bot = (groups, random) => {
  if (random.next() < GREEDY_SLIP) return random.pick(groups);
  const largest = groups.reduce((size, group) => Math.max(size, group.length), 0);
  return random.pick(groups.filter((group) => group.length === largest));
};

function playOut(opening: State, bot: Bot, random: Random): Playout {
  const actions: Action[] = [];
  let state = opening;
  while (rules.outcome(state) === 'playing') {
    const action = tapOn(state, bot(clearableGroups(state, state.params), random)[0]);
    actions.push(action);
    state = rules.step(state, action).state;
  }
  return { end: state, actions };
}

export function playMany(opening: State, bot: Bot, games: number): Playout[] {
  // Not the opening's own seed, or the bot's choices would follow the tiles that are dealt.
  const random = new Random(~opening.seed);
  return Array.from({ length: games }, () => playOut(opening, bot, random));
}
