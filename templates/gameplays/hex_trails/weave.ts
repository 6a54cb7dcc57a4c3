/** Lays random tracks that wind, and that never close into a loop. */

import type { Random } from 'gspc';
import { byPosition, type Cell, PAIRINGS, turnCell } from './board';
import { DIRECTIONS, type Hex, keyOf, sixth, spiral } from './hex';
import { traceRoute } from './route';

/** How much a track is wanted, by how many ports apart its ends are. Wide curves are the easiest to follow by eye. */
const APPEAL = [0, 2, 3, 1, 3, 2];

/** Each pairing, as many times as it is wanted. */
const BAG = PAIRINGS.reduce<(readonly number[])[]>((bag, pairing) => {
  const tracks = DIRECTIONS.filter((port) => port < pairing[port]);
  const copies = tracks.reduce((product, port) => product * APPEAL[sixth(pairing[port] - port)], 1);
  return bag.concat(Array.from({ length: copies }, () => pairing));
}, []);

/** `symmetry` is 1, 2 or 3: how many times the pattern repeats around the middle. */
export function weave(random: Random, radius: number, symmetry: number): Cell[] {
  const positions = spiral(radius);
  const cells = new Map<number, Cell>();
  const repeat = 6 / symmetry;
  const lay = (hex: Hex): void => {
    const cell = { q: hex.q, r: hex.r, tracks: random.pick(BAG) };
    const isMiddle = hex.q === 0 && hex.r === 0;
    if (isMiddle && turnCell(cell, repeat).tracks.join() !== cell.tracks.join()) {
      lay(hex);
      return;
    }
    for (let turns = 0; turns < 6; turns += repeat) {
      const copy = turnCell(cell, turns);
      cells.set(keyOf(copy), copy);
    }
  };
  positions.forEach(lay);
  const laid = (): Cell[] => positions.map((hex) => cells.get(keyOf(hex)) as Cell);
  for (let loop = findLoop(laid()); loop; loop = findLoop(laid())) lay(random.pick(loop));
  return laid();
}

export function findLoop(cells: readonly Cell[]): readonly Hex[] | undefined {
  const board = byPosition(cells);
  for (const cell of cells) {
    for (const port of DIRECTIONS.filter((candidate) => candidate < cell.tracks[candidate])) {
      const route = traceRoute(board, cell, port);
      if (route.loops) return route.legs;
    }
  }
  return undefined;
}
