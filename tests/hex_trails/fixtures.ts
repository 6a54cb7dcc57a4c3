import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { type Cell, type Level, PAIRINGS, type Piece } from '../../templates/gameplays/hex_trails/board';
import { spiral } from '../../templates/gameplays/hex_trails/hex';
import { type Action, rules, type State, type Turn } from '../../templates/gameplays/hex_trails/rules';
import { tools } from '../../templates/gameplays/hex_trails/tools';

const ROOT = new URL('../../', import.meta.url);

export const PARAMS = tools.params({});
export const STRAIGHT = [3, 4, 5, 0, 1, 2];
export const SEEDED = { seed: 6, numRuns: 200 };

export function readJson(path: string) {
  return JSON.parse(readFileSync(new URL(path, ROOT), 'utf8'));
}

const FOLDERS = { tutorial: 'games/hex-trails/levels/tutorial/', starter: 'tests/hex_trails/levels/' };

export function campaign(id: keyof typeof FOLDERS): Level[] {
  const folder = FOLDERS[id];
  return readdirSync(new URL(folder, ROOT))
    .sort()
    .map((name) => readJson(folder + name));
}

export const piece = (id: string, q: number, r: number, dir: number): Piece => ({ id, q, r, dir });
export const tap = (tile: string): Action => ({ type: 'tap', tile });
export const turn = (direction: Turn): Action => ({ type: 'turn', direction });

/** Straight tracks everywhere but in `curved`. */
export function levelOf(radius: number, tiles: Piece[], curved: Cell[] = []): Level {
  const cells = spiral(radius).map(
    (hex) => curved.find((cell) => cell.q === hex.q && cell.r === hex.r) ?? { ...hex, tracks: STRAIGHT },
  );
  return { moveLimit: tiles.length, cells, tiles };
}

/** Three tight curves round one corner, on which a piece at (0, 0) pointing up goes in a circle. */
export const LOOP: Cell[] = [
  { q: 0, r: 0 },
  { q: 0, r: -1 },
  { q: 1, r: -1 },
].map((hex) => ({ ...hex, tracks: [1, 0, 3, 2, 5, 4] }));

/** "a" and "b" face each other until one right turn frees "a". */
export const NEEDS_RIGHT_TURN = levelOf(
  3,
  [piece('a', 0, 0, 0), piece('b', 0, -3, 3)],
  [{ q: -1, r: 0, tracks: [2, 4, 0, 5, 1, 3] }],
);

export function play(level: Level, actions: readonly Action[]): State {
  return actions.reduce((state, action) => rules.step(state, action).state, rules.start(level, PARAMS));
}

export function anyLevel(radius: number, mostPieces: number): fc.Arbitrary<Level> {
  const hexes = spiral(radius);
  const each = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { minLength: hexes.length, maxLength: hexes.length });
  return fc
    .record({
      tracks: each(fc.noBias(fc.constantFrom(...PAIRINGS))),
      dirs: each(fc.noBias(fc.nat(5))),
      places: fc.shuffledSubarray(hexes, { minLength: 1, maxLength: mostPieces }),
    })
    .map(({ tracks, dirs, places }) => ({
      moveLimit: places.length,
      cells: hexes.map((hex, index) => ({ ...hex, tracks: tracks[index] })),
      tiles: places.map((hex, index) => piece(`t${index}`, hex.q, hex.r, dirs[index])),
    }));
}
