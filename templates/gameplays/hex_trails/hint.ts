import { sixth } from './hex';
import type { Action, State } from './rules';
import { type BlockerTable, blockerTables, shortestPlan, TURNS } from './solver';

/** Far fewer than a build may visit, since a phone has to answer within a frame or two. */
const STATE_LIMIT = 2000;

/** The free piece that stands in the way of the most others, or else the turn that starts a shortest solution. */
export function suggest(state: State, stateLimit = STATE_LIMIT): Action | undefined {
  const tables = blockerTables(state);
  const piece = mostUsefulFreePiece(tables[0]);
  if (piece !== undefined) return { type: 'tap', tile: state.pieces[piece].id };
  if (!state.rotationEnabled) return undefined;
  const planned = shortestPlan(tables, stateLimit)?.[1]?.turn;
  if (planned) return { type: 'turn', direction: planned };
  for (const count of [1, 2, 3]) {
    const direction = TURNS.find((turn) => tables[sixth(turn * count)].some((blockers) => blockers.length === 0));
    if (direction) return { type: 'turn', direction };
  }
  return undefined;
}

function mostUsefulFreePiece(table: BlockerTable): number | undefined {
  let best: number | undefined;
  let mostHeld = -1;
  table.forEach((blockers, piece) => {
    if (blockers.length > 0) return;
    const held = table.filter((others) => others.includes(piece)).length;
    if (held > mostHeld) [best, mostHeld] = [piece, held];
  });
  return best;
}
