import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Level, turnCells } from '../../templates/gameplays/hex_trails/board';
import { fingerprint, freeze, thaw } from '../../templates/gameplays/hex_trails/freezing';
import { turned } from '../../templates/gameplays/hex_trails/hex';
import { pack, unpack } from '../../templates/gameplays/hex_trails/packing';
import { freePieces } from '../../templates/gameplays/hex_trails/route';
import { tools } from '../../templates/gameplays/hex_trails/tools';
import {
  anyLevel,
  campaign,
  levelOf,
  NEEDS_RIGHT_TURN,
  PARAMS,
  piece,
  play,
  SEEDED,
  STRAIGHT,
  tap,
  turn,
} from './fixtures';

const faultPaths = (level: Level) => tools.checkLevel?.(level, PARAMS).map((fault) => fault.path.join('.'));

describe('checkLevel', () => {
  const { cells, tiles } = levelOf(1, [piece('a', 0, 0, 0)]);
  const cell = (q: number, r: number, tracks = STRAIGHT) => ({ q, r, tracks });

  it.each([
    ['nothing', [], [], []],
    ['a port joined to itself', [cell(2, 0, [3, 4, 2, 0, 1, 5])], [], ['cells.7.tracks.2']],
    ['a track that runs one way', [cell(2, 0, [3, 5, 5, 0, 1, 2])], [], ['cells.7.tracks.1']],
    ['a cell listed twice', [cell(1, 0)], [], ['cells.7']],
    ['a cell beyond radius 6', [cell(3, 3), cell(4, 3)], [], ['cells.8']],
    ['an id used twice', [], [piece('a', 1, 0, 0)], ['tiles.1.id']],
    ['two pieces on one cell', [], [piece('b', 0, 0, 1)], ['tiles.1']],
    ['a piece off the board', [], [piece('b', 2, 0, 1)], ['tiles.1']],
  ])('finds %s', (_, moreCells, moreTiles, paths) => {
    expect(faultPaths({ moveLimit: 9, cells: [...cells, ...moreCells], tiles: [...tiles, ...moreTiles] })).toEqual(
      paths,
    );
  });

  it('has a counterpart for test cases', () => {
    const testCase = { initialState: { radius: 1, tiles: [{ ...piece('a', 2, 0, 0) }] }, action: tap('b') };
    const paths = tools.cases.check?.(testCase, PARAMS).map((fault) => fault.path.join('.'));
    expect(paths).toEqual(['initialState.tiles.0', 'action.tile']);
  });
});

it('pictures a board as text', () => {
  expect(tools.cases.picture(play(levelOf(1, [piece('a', 1, -1, 4)]), []))).toEqual([
    '        .',
    '.               a:SW',
    '        .',
    '.               .',
    '        .',
  ]);
});

describe('packing', () => {
  it('loses nothing that play uses, with holes in the board and any ids', () => {
    const extras = fc.record({
      kept: fc.integer({ min: 1, max: 3 }),
      prefix: fc.oneof(fc.constant(''), fc.string()),
      moveLimit: fc.integer({ min: 1, max: 999 }),
      rotationEnabled: fc.constantFrom(true, false, undefined),
    });
    fc.assert(
      fc.property(anyLevel(6, 127), extras, (whole, { kept, prefix, ...settings }) => {
        const cells = whole.cells.filter((_, index) => index % kept === 0).reverse();
        const level = { ...settings, cells, tiles: whole.tiles.map((tile) => ({ ...tile, id: prefix + tile.id })) };
        expect(play(unpack(JSON.parse(JSON.stringify(pack(level)))), [])).toEqual(play(level, []));
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });

  it('keeps its stored form', () => {
    expect(pack(levelOf(1, [piece('t0', 0, 0, 2), piece('t1', -1, 0, 5)]))).toEqual(['7777777', '0215', 2, 1]);
  });
});

describe('freezing', () => {
  const { id: _id, ...proposed } = tools.specimen(PARAMS, 7);

  it('is short for a proposed level, and whole for any other', () => {
    expect(freeze(proposed)).toEqual(pack(proposed));
    const recoloured = { ...proposed, tiles: proposed.tiles.map((tile) => ({ ...tile, color: 3 })) };
    for (const level of [proposed, recoloured, NEEDS_RIGHT_TURN]) {
      expect(thaw(JSON.parse(JSON.stringify(freeze({ ...level, id: 'x', name: 'y' }))))).toEqual(level);
    }
  });
});

describe('a fingerprint', () => {
  const flip = (port: number) => (6 - port) % 6;
  const mirror = ({ cells, tiles, ...rest }: Level): Level => ({
    ...rest,
    cells: cells.map(({ q, r, tracks }) => ({
      q: -q,
      r: q + r,
      tracks: tracks.map((_, port) => flip(tracks[flip(port)])),
    })),
    tiles: tiles.map(({ id, q, r, dir }) => piece(id, -q, q + r, flip(dir))),
  });
  const rotate = ({ cells, tiles, ...rest }: Level, turns: number): Level => ({
    ...rest,
    cells: turnCells(cells, turns),
    tiles: tiles.map((tile) => ({ ...tile, ...turned(tile, turns), dir: (tile.dir + turns) % 6 })).reverse(),
  });

  it('is shared by turned and mirrored scenes, which play alike, and by no others', () => {
    fc.assert(
      fc.property(anyLevel(2, 5), fc.nat(5), fc.boolean(), (level, turns, mirrored) => {
        const other = rotate(mirrored ? mirror(level) : level, turns);
        expect(fingerprint(other)).toBe(fingerprint(level));
        expect(tools.analyze(other, PARAMS).metrics.minRotations).toBe(
          tools.analyze(level, PARAMS).metrics.minRotations,
        );
        expect(fingerprint({ ...level, cells: turnCells(level.cells, 1) })).not.toBe(fingerprint(level));
        const [first, ...others] = level.tiles;
        const redirected = { ...level, tiles: [{ ...first, dir: (first.dir + 1) % 6 }, ...others] };
        expect(fingerprint(redirected)).not.toBe(fingerprint(level));
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });
});

describe('the written levels', () => {
  const [curve, blocker, turning] = campaign('tutorial');

  it('teach a curve, then a blocker, then one turn either way', () => {
    expect(
      campaign('tutorial').map((level) => [level.cells.length, level.tiles.length, level.rotationEnabled]),
    ).toEqual([
      [19, 1, false],
      [19, 2, false],
      [19, 2, true],
    ]);
    expect(tools.analyze(curve, PARAMS).metrics.openingBends).toBeGreaterThan(0);
    expect(tools.analyze(blocker, PARAMS).metrics).toMatchObject({ freeAtStart: 1, grazedAtStart: 0, waves: 2 });
    const free = [[], [turn(1)], [turn(-1)]].map((actions) => {
      const { cells, pieces } = play(turning, actions);
      return freePieces(cells, pieces).length;
    });
    expect(free).toEqual([0, 2, 2]);
  });

  it('can all be solved, in every band and with up to three turns', () => {
    const analyses = campaign('starter').map((level) => tools.analyze(level, PARAMS));
    expect(new Set(analyses.map((analysis) => analysis.band))).toEqual(new Set([0, 1, 2, 3]));
    expect(new Set(analyses.map((analysis) => analysis.metrics.minRotations))).toEqual(new Set([0, 1, 2, 3]));
  });
});
