import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { clearableGroups, groupAt, hasMove } from '../../templates/gameplays/tap_blast/groups';
import { rules, tapOn } from '../../templates/gameplays/tap_blast/rules';
import type { Params, State } from '../../templates/gameplays/tap_blast/types';
import { anyParams, boardOf, PARAMS, position, SEEDED, tap } from './fixtures';

const sorted = (numbers: readonly number[]) => numbers.slice().sort((one, other) => one - other);
const tilesOf = (cells: readonly number[]) => sorted(cells.filter(Boolean));
const eventsOf = (state: State, col: number, row: number) =>
  rules.step(state, tap(col, row)).events.map(({ type }) => type);

/** Grows a group until nothing touches it: slow, and unlike the search that ships. */
function groupByClosure({ cols, cells, params }: State, start: number): number[] {
  const touches = (one: number, other: number) => {
    const apart = [(one % cols) - (other % cols), Math.floor(one / cols) - Math.floor(other / cols)].map(Math.abs);
    return (params.diagonal ? Math.max(...apart) : apart[0] + apart[1]) === 1;
  };
  const group = new Set([start]);
  for (const member of group) {
    for (const [cell, color] of cells.entries()) if (color === cells[start] && touches(member, cell)) group.add(cell);
  }
  return sorted([...group]);
}

/** Plays any rules to the end, and shows each move to `inspect`. */
function forEveryMove(inspect: (before: State, step: ReturnType<typeof rules.step>) => void) {
  const property = fc.property(anyParams, fc.nat(), fc.infiniteStream(fc.nat()), (params, seed, choices) => {
    let state = rules.start({ seed }, params);
    while (rules.outcome(state) === 'playing') {
      const groups = clearableGroups(state, params);
      expect(groups).not.toEqual([]);
      const step = rules.step(state, tapOn(state, groups[choices.next().value % groups.length][0]));
      inspect(state, step);
      state = step.state;
    }
  });
  fc.assert(property, SEEDED);
}

describe('a tap', () => {
  it('takes exactly the connected tiles of its colour', () => {
    const property = fc.property(anyParams, fc.nat(), fc.nat(), (params, seed, place) => {
      const state = rules.start({ seed }, { ...params, colors: Math.min(params.colors, 3) });
      const cell = place % state.cells.length;
      expect(sorted(groupAt(state, cell, params))).toEqual(groupByClosure(state, cell));
    });
    fc.assert(property, SEEDED);
  });

  it.each([
    [-1, 0],
    [3, 0],
    [0, 2],
    [0.5, 0],
    [2, 0],
  ])('does nothing off the board or on a gap (%d, %d)', (col, row) => {
    const state = position('110 112');
    expect(rules.step(state, tap(col, row))).toEqual({ state, events: [] });
  });

  it('on too small a group is free, or costs a move where the rules say so', () => {
    const free = position('112');
    expect(rules.step(free, tap(2, 0)).state).toBe(free);
    const costly = rules.step(position('112', { rejectSmall: false }), tap(2, 0)).state;
    expect(costly).toMatchObject({ movesLeft: 9, score: 0, cells: [1, 1, 2] });
  });

  it('tells a multiplier from the highest one, and warns once of low moves', () => {
    const plain = { colors: 1 };
    expect(eventsOf(position('111', plain), 0, 0)).toEqual(['clear']);
    expect(eventsOf(position('1111', plain), 0, 0)).toEqual(['clear', 'multiply']);
    expect(eventsOf(position('1111111', plain), 0, 0)).toEqual(['clear', 'jackpot']);
    expect(eventsOf(position('11', plain, { moves: 4 }), 0, 0)).toEqual(['clear', 'lowMoves']);
    expect(eventsOf(position('11', plain, { moves: 3 }), 0, 0)).toEqual(['clear']);
  });
});

describe('gravity', () => {
  it.each<[Params['gravity'], string]>([
    ['down', '2004 3234 3423'],
    ['up', '2234 3424 3003'],
    ['left', '2234 3400 3423'],
    ['right', '2234 0034 3423'],
  ])('pulls %s', (gravity, expected) => {
    expect(boardOf(rules.step(position('2234 3114 3423', { gravity, refill: null }), tap(1, 1)).state)).toBe(expected);
  });

  it('deals the same tiles into other gaps when the edge or the sweep changes', () => {
    const dealt = (params: Partial<Params>) =>
      rules.step(position('111 111', { colors: 9, smallestGroup: 1, ...params }), tap(0, 0)).state.cells;
    const [a, b, c, d, e, f] = dealt({ refill: 'bottom', sweep: 'rows' });
    expect(new Set([a, b, c, d, e, f]).size).toBeGreaterThan(3);
    expect(dealt({ refill: 'top', sweep: 'rows' })).toEqual([d, e, f, a, b, c]);
    expect(dealt({ refill: 'bottom', sweep: 'columns' })).toEqual([a, c, e, b, d, f]);
    expect(dealt({ refill: 'left', sweep: 'rows' })).toEqual([c, b, a, f, e, d]);
  });

  it('deals every colour about equally often', () => {
    const { cells } = rules.step(position(Array(20).fill('1'.repeat(20)).join(' ')), tap(0, 0)).state;
    for (const color of [1, 2, 3, 4]) expect(cells.filter((dealt) => dealt === color).length).toBeCloseTo(100, -1.7);
  });
});

describe('under any rules', () => {
  it('a move costs one, keeps the tiles it does not clear, and leaves the old state alone', () => {
    forEveryMove((before, { state, events: [clear] }) => {
      if (clear.type !== 'clear') throw new Error('a clearable group was not cleared');
      expect(state.movesLeft).toBe(before.movesLeft - 1);
      const kept = before.cells
        .map((_, cell) => cell)
        .filter((cell) => before.cells[cell] && !clear.group.includes(cell));
      expect(sorted(clear.sources.filter((source) => source >= 0))).toEqual(kept);
      expect(clear.sources.every((source, cell) => source < 0 || clear.cells[cell] === before.cells[source])).toBe(
        true,
      );
      if (before.params.refill) expect(state.cells.every((color) => color >= 1 && color <= state.colors)).toBe(true);
      else expect(tilesOf(state.cells)).toEqual(tilesOf(kept.map((cell) => before.cells[cell])));
    });
  });

  it('a state that went through JSON plays the same', () => {
    forEveryMove((before, step) => {
      const [clear] = step.events;
      const action = tapOn(before, clear.type === 'clear' ? clear.group[0] : -1);
      expect(rules.step(JSON.parse(JSON.stringify(before)), action)).toEqual(step);
    });
  });

  it('a board is reshuffled only when it is stuck, and then has a move', () => {
    let reshuffles = 0;
    forEveryMove((before, { state, events }) => {
      const [clear] = events;
      if (clear.type !== 'clear' || !events.some(({ type }) => type === 'stuck')) return;
      reshuffles++;
      expect(hasMove({ ...before, cells: clear.cells }, before.params)).toBe(false);
      expect(hasMove(state, state.params)).toBe(true);
    });
    expect(reshuffles).toBeGreaterThan(100);
  });
});

describe('without refill', () => {
  it('stranded tiles of one colour are gathered', () => {
    const { state } = rules.step(position('21112', { refill: null }), tap(2, 0));
    expect(boardOf(state)).toBe('22000');
    expect(rules.outcome(state)).toBe('playing');
  });

  it('the level is lost once no colour has enough tiles, unless that move won it', () => {
    const endWith = (goalScore: number) =>
      rules.step(position('21113', { refill: null }, { goalScore }), tap(2, 0)).state;
    expect(rules.outcome(endWith(91))).toBe('lost');
    expect(rules.facts(endWith(91))).toMatchObject({ exhausted: true, movesLeft: 9, shortfall: 1 });
    expect(rules.outcome(endWith(90))).toBe('won');
  });
});

describe('a level', () => {
  it('keeps what its board fixes, and deals the dots', () => {
    const state = rules.start({ id: 'a', colorCount: 12, board: ['11.', [2, 3, 4], 'A.C'] }, PARAMS);
    expect(boardOf(state)).toMatch(/^11[1-9]\d? 234 10[1-9]\d?12$/);
  });

  it('without a seed opens by its id', () => {
    const opening = (id: string) => rules.start({ id }, PARAMS).cells;
    expect(opening('a')).toEqual(opening('a'));
    expect(opening('a')).not.toEqual(opening('b'));
  });

  it.each([
    [6, 3],
    [5, 2],
    [3, 2],
    [2, 1],
  ])('of 20 moves, won with %d in hand, earns %d stars', (movesLeft, stars) => {
    const state = { ...position('11', {}, { moves: 20, goalScore: 60 }), movesLeft };
    expect(rules.facts(state)).toMatchObject({ twoStarsInReach: stars >= 2, threeStarsInReach: stars >= 3 });
    expect(rules.stars(rules.step(state, tap(0, 0)).state)).toBe(stars);
  });
});
