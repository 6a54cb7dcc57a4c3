/**
 * Builds a level backwards: the piece that leaves last is placed first. Each new piece is free, in the orientation
 * where it is to leave, of all those placed before it, so every candidate can be solved.
 */

import { type Json, Random } from 'gspc';
import { byPosition, type Cell, type Level, turnCells } from './board';
import { DIRECTIONS, type Hex, keyOf, ringOf, sixth } from './hex';
import { usualId } from './packing';
import { bendsOf, sweptKeys, traceRoute } from './route';
import { type Params, rules } from './rules';
import { blockerTables, shortestPlan, TURNS } from './solver';
import { weave } from './weave';

const BOARD_SIZES = [19, 37, 61, 91, 127];
const MAX_TURNS = 12;
const ATTEMPTS = 40;
/** What makes a place good for the next piece. */
const WORTH = { bendAmiss: -0.9, noBend: -4, inwardRing: 0.6, stuckElsewhere: 1.5, chance: 3 };
/** The worth of standing in another piece's way, at each setting of `tangle`. */
const BLOCKING_WORTH = [-12, -1.5, 2.5];

interface Recipe {
  readonly radius: number;
  readonly pieces: number;
  readonly turns: number;
  /** How many bends a route should have. */
  readonly bends: number;
  /** From 0, where pieces keep out of each other's way, to 2, where they seek it. */
  readonly tangle: number;
  readonly symmetry: number;
}

/** A position and direction, with its route in each of the six orientations. */
interface Spot extends Hex {
  readonly dir: number;
  readonly routes: readonly { readonly bends: number; readonly swept: ReadonlySet<number> }[];
}

interface Placed {
  readonly spot: Spot;
  readonly orientation: number;
}

/** Of several candidates, the first with exactly the pieces and turns asked for, or else the nearest. */
export function propose(seed: number, params: Params, options: Readonly<Record<string, Json>>): Level {
  const recipe = readRecipe(options, params);
  const random = new Random(seed);
  let best: { level: Level; miss: number } | undefined;
  for (let attempt = 0; attempt < ATTEMPTS && best?.miss !== 0; attempt++) {
    const level = { version: 1, id: `seed-${seed}`, ...build(random, recipe) };
    const plan = shortestPlan(blockerTables(rules.start(level, params)), params.stateLimit);
    const miss = recipe.pieces - level.tiles.length + 2 * (plan ? recipe.turns + 1 - plan.length : MAX_TURNS);
    if (!best || miss < best.miss) best = { level, miss };
  }
  return (best as { level: Level }).level;
}

function readRecipe(options: Readonly<Record<string, Json>>, params: Params): Recipe {
  const known = ['cells', 'pieces', 'turns', 'bends', 'tangle', 'symmetry'];
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown) throw new Error(`"${unknown}" is not an option; the options are ${known.join(', ')}`);
  const whole = (name: string, usual: number, least: number, most: number): number => {
    const value = options[name] ?? usual;
    if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most) return value;
    throw new Error(`"${name}" is ${JSON.stringify(value)}; it must be a whole number from ${least} to ${most}`);
  };
  const cells = (options.cells ?? 37) as number;
  if (!BOARD_SIZES.includes(cells)) {
    throw new Error(`"cells" is ${JSON.stringify(cells)}; it must be one of ${BOARD_SIZES.join(', ')}`);
  }
  const pieces = whole('pieces', Math.round(cells / 4), 1, cells);
  const mostTurns = params.rotationEnabled ? MAX_TURNS : 0;
  return {
    radius: BOARD_SIZES.indexOf(cells) + 2,
    pieces,
    turns: whole('turns', Math.min(1, mostTurns), 0, mostTurns),
    bends: whole('bends', 6, 1, 30),
    tangle: whole('tangle', 2, 0, 2),
    symmetry: whole('symmetry', 1, 1, 3),
  };
}

function build(random: Random, recipe: Recipe): Level {
  const cells = weave(random, recipe.radius, recipe.symmetry);
  const spots = spotsOn(cells);
  const orientations = itinerary(random, recipe.turns);
  const placed: Placed[] = [];
  for (let count = 0; count < recipe.pieces; count++) {
    const orientation = orientations[recipe.turns - Math.floor((count * orientations.length) / recipe.pieces)];
    const spot = bestSpot(random, spots, placed, orientation, recipe);
    if (spot) placed.push({ spot, orientation });
  }
  // Shuffled, or the colours would give away the order of the solution.
  const tiles = random
    .shuffled(placed)
    .map(({ spot: { q, r, dir } }, index) => ({ id: usualId(index), q, r, dir, color: index % 12 }));
  return { rotationEnabled: true, moveLimit: tiles.length, cells, tiles };
}

/** The orientations of the solution in order. It seldom turns back, since that rarely forces a turn. */
function itinerary(random: Random, turns: number): number[] {
  const orientations = [0];
  let direction: number = random.pick(TURNS);
  while (orientations.length <= turns) {
    orientations.push(sixth(orientations[orientations.length - 1] + direction));
    if (random.below(5) === 0) direction = -direction;
  }
  return orientations;
}

function spotsOn(cells: readonly Cell[]): Spot[] {
  const boards = DIRECTIONS.map((turns) => byPosition(turnCells(cells, turns)));
  const spots: Spot[] = [];
  for (const { q, r } of cells) {
    for (const dir of DIRECTIONS) {
      const routes = boards.map((board) => traceRoute(board, { q, r }, dir));
      spots.push({
        q,
        r,
        dir,
        routes: routes.map((route) => ({ bends: bendsOf(route), swept: new Set(sweptKeys(route)) })),
      });
    }
  }
  return spots;
}

function bestSpot(
  random: Random,
  spots: readonly Spot[],
  placed: readonly Placed[],
  orientation: number,
  recipe: Recipe,
): Spot | undefined {
  const taken = placed.map((other) => keyOf(other.spot));
  const isFree = (spot: Spot, turns: number): boolean => !taken.some((key) => spot.routes[turns].swept.has(key));
  // Routes that some placed piece could take now. Standing on one makes that piece wait for this one.
  const open: ReadonlySet<number>[] = [];
  for (const other of placed) {
    for (const turns of recipe.turns > 0 ? DIRECTIONS : [0]) {
      if (isFree(other.spot, turns)) open.push(other.spot.routes[turns].swept);
    }
  }
  const room = 1 - placed.length / recipe.pieces;
  let best: { spot: Spot; worth: number } | undefined;
  for (const spot of spots) {
    if (taken.includes(keyOf(spot)) || !isFree(spot, orientation)) continue;
    const { bends } = spot.routes[orientation];
    const stuck = recipe.turns > 0 ? DIRECTIONS.filter((turns) => !isFree(spot, turns)).length : 0;
    const worth =
      WORTH.bendAmiss * Math.abs(bends - recipe.bends) +
      (bends === 0 ? WORTH.noBend : 0) +
      WORTH.inwardRing * room * (recipe.radius - ringOf(spot)) +
      WORTH.stuckElsewhere * stuck +
      BLOCKING_WORTH[recipe.tangle] * Math.sqrt(open.filter((swept) => swept.has(keyOf(spot))).length) +
      WORTH.chance * random.next();
    if (!best || worth > best.worth) best = { spot, worth };
  }
  return best?.spot;
}
