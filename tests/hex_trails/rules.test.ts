import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PAIRINGS, turnCell } from '../../templates/gameplays/hex_trails/board';
import { ringOf, spiral } from '../../templates/gameplays/hex_trails/hex';
import { rules } from '../../templates/gameplays/hex_trails/rules';
import { tools } from '../../templates/gameplays/hex_trails/tools';
import { anyLevel, levelOf, PARAMS, piece, play, readJson, SEEDED, tap, turn } from './fixtures';

describe.each(['games/hex-trails', 'templates/gameplays/hex_trails'])('the PGS cases of %s', (folder) => {
  const pgs = readJson(`${folder}/rules.pgs.json`);
  for (const testCase of pgs.testCases) {
    it(testCase.id, () => {
      const params = tools.params(pgs);
      expect(tools.cases.check?.(testCase, params)).toEqual([]);
      const before = tools.cases.state(testCase.initialState, params);
      const action = tools.cases.action(testCase.action);
      expect(tools.cases.observe(before, action, rules.step(before, action))).toMatchObject(testCase.expectedState);
    });
  }
});

describe('the grid', () => {
  it('has the usual board sizes, each cell once', () => {
    expect([2, 3, 4, 5, 6].map((radius) => spiral(radius).length)).toEqual([19, 37, 61, 91, 127]);
    expect(new Set(spiral(6).map(({ q, r }) => `${q},${r}`)).size).toBe(127);
    expect(Math.max(...spiral(6).map(ringOf))).toBe(6);
  });

  it('has 15 different pairings', () => {
    expect(new Set(PAIRINGS.map(String)).size).toBe(15);
    expect(PAIRINGS.every((tracks) => tracks.every((to, port) => to !== port && tracks[to] === port))).toBe(true);
  });

  it('turns right by mapping (q, r) to (-r, q + r) and adding 1 to every port', () => {
    const turned = turnCell({ q: 2, r: -1, tracks: [1, 0, 4, 5, 2, 3] }, 1);
    expect(turned).toEqual({ q: 1, r: 1, tracks: [4, 2, 1, 5, 0, 3] });
  });
});

describe('a step', () => {
  it('leaves pieces where they are as the board turns, and comes round again', () => {
    fc.assert(
      fc.property(anyLevel(2, 6), (level) => {
        const { cells, pieces } = play(level, []);
        expect(play(level, [turn(1)]).pieces).toEqual(pieces);
        expect(play(level, [turn(1), turn(-1)]).cells).toEqual(cells);
        expect(play(level, Array(6).fill(turn(-1)))).toMatchObject({ cells, orientation: 0, turns: 6 });
      }),
      SEEDED,
    );
  });

  it('returns the very same state where nothing changed', () => {
    const level = { ...levelOf(2, [piece('a', 0, 1, 0), piece('b', 0, -1, 0)]), rotationEnabled: false };
    const state = play(level, []);
    for (const action of [tap('a'), tap('nobody'), turn(1)]) expect(rules.step(state, action).state).toBe(state);
    const lost = play({ ...level, moveLimit: 1 }, [tap('b')]);
    expect(rules.step(lost, tap('a')).state).toBe(lost);
  });

  it('reports the facts, and three stars however many turns were taken', () => {
    const level = levelOf(2, [piece('a', 0, 1, 0), piece('b', 0, -1, 0)]);
    const actions = [turn(1), tap('a'), turn(1), tap('b')];
    expect(rules.facts(play(level, actions))).toEqual({ left: 1, total: 2, turns: 2, rotationEnabled: true });
    expect(rules.stars(play(level, [...actions, tap('a')]))).toBe(3);
  });

  it('cannot turn where the rules file forbids it', () => {
    const level = levelOf(1, [piece('a', 0, 0, 0)]);
    expect(rules.start(level, PARAMS).rotationEnabled).toBe(true);
    expect(rules.start(level, tools.params({ rules: { turn: { enabled: false } } })).rotationEnabled).toBe(false);
  });
});
