/** A level as a player is dealt it: the opening state, which holds all that the rules will ever know of it. */

import type { Json } from 'gspc';
import { copy } from './breach';
import { hashOf, type Level } from './identity';
import { openingOf, pack } from './replay';
import { isMapping } from './shapes';

const WORDS = ['id', 'name', 'lesson'];

/** Locks keep these, so the method must never change. A state that only repeats the level's words may have others. */
export function hashOfDeal(shipped: Json, state: Json): string {
  const level = fieldsOf(shipped);
  if (!WORDS.some((word) => word in level)) return hashOf({ state });
  const withoutWords = (key: string, value: Json) => (WORDS.includes(key) && value === level[key] ? undefined : value);
  return hashOf({ state: JSON.parse(JSON.stringify(state, withoutWords)) });
}

/** How a level is dealt under an id that it had, and the fields, if any do, that get it dealt so under today's. */
export function underFormerId(level: Level, id: string, params: Json) {
  const ship = (one: Level): Json => pack(copy(one)) ?? one;
  const [before, now] = [ship({ ...level, id }), fieldsOf(ship(level))];
  const deal = (shipped: Json): string => hashOfDeal(shipped, openingOf(null, shipped, params));
  const dealt = deal(before);
  const fields: Record<string, Json> = {};
  for (const [key, value] of Object.entries(fieldsOf(before))) {
    if (key !== 'id' && JSON.stringify(value) !== JSON.stringify(now[key])) fields[key] = value;
  }
  return { id, dealt, fields: deal(ship({ ...level, ...fields })) === dealt ? fields : null };
}

function fieldsOf(shipped: Json): Level {
  return isMapping(shipped) ? (shipped as Level) : {};
}
