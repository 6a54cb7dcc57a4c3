import fc from 'fast-check';
import { centerOf } from 'gspc';
import { describe, expect, it } from 'vitest';
import { mostDistinct } from '../../templates/gameplays/tap_blast/pigments';
import { rules } from '../../templates/gameplays/tap_blast/rules';
import type { Params } from '../../templates/gameplays/tap_blast/types';
import { anyParams, position, SEEDED } from './fixtures';
import { FRAME, PITCH, Table } from './table';

const BOARD = '22343 34124 31112 24133 42324';

describe('touch', () => {
  it('presses the whole group, and clears it on release', () => {
    const table = new Table(position(BOARD));
    table.touch('down', 2, 1);
    expect(table.draw().pieces.filter(({ scale = 1 }) => scale < 1)).toHaveLength(5);
    table.touch('up', 3, 2);
    expect(table.state.score).toBe(300);
  });

  it('takes a tap back when the finger leaves the group, is cancelled, or is not the one that pressed', () => {
    const table = new Table(position(BOARD));
    for (const [phase, col, row, id] of [
      ['up', 2, 1, 1],
      ['up', 0, 0, 0],
      ['cancel', 2, 1, 0],
    ] as const) {
      table.touch('down', 2, 1);
      table.touch(phase, col, row, id);
    }
    expect(table.state.movesLeft).toBe(10);
    expect(table.seenCells()).toEqual(table.state.cells);
  });

  it('spends one move on a double tap', () => {
    const table = new Table(position('111 111', { colors: 1 }));
    table.tap(1, 1);
    table.session.update(80);
    table.tap(1, 1);
    expect(table.state.movesLeft).toBe(9);
  });

  it('hits a tile where it is seen, before it has fallen', () => {
    const table = new Table(position('223 114 343', { refill: null }));
    table.tap(0, 1);
    table.tap(0, 0);
    expect(table.state).toMatchObject({ score: 120, movesLeft: 8 });
  });

  it('shakes a lone tile and says why', () => {
    const table = new Table(position(BOARD));
    table.tap(2, 0);
    expect(table.notices).toEqual(['notice.tooSmall 2']);
    expect(new Set(table.settle().map(({ pieces }) => pieces[2].center.x)).size).toBeGreaterThan(5);
  });
});

describe('a clear', () => {
  it('bursts its tiles, shows points and multiplier, and cues one landing', () => {
    const table = new Table(position(BOARD));
    table.tap(2, 2);
    const frames = table.settle();
    expect(Math.max(...frames.map(({ vanishing }) => vanishing.length))).toBe(5);
    expect(frames[20].texts).toMatchObject([
      { text: 'popup.multiplier 5 2', role: 'score' },
      { text: 'popup.points 300', role: 'score' },
    ]);
    expect(table.draw().texts).toEqual([]);
    expect(table.cues).toEqual(['clear', 'multiply', 'land']);
  });

  it.each<[Params['gravity'], Params['refill'], 'x' | 'y', number]>([
    ['down', 'top', 'y', 0],
    ['up', 'bottom', 'y', 5],
    ['left', 'right', 'x', 5],
    ['right', 'left', 'x', 0],
    ['up', 'top', 'y', 0],
  ])('under gravity %s brings new tiles in at the %s', (gravity, refill, axis, edge) => {
    const table = new Table(position(BOARD, { gravity, refill }));
    table.tap(2, 2);
    const entering = table.settle().flatMap(({ pieces }) => pieces.filter(({ scale = 1 }) => scale < 0.5));
    expect(entering).not.toEqual([]);
    for (const { center } of entering) expect(Math.abs(center[axis] / PITCH - edge)).toBeLessThan(0.25);
  });

  it('that leaves no move is followed by a reshuffle, during which taps do nothing', () => {
    const table = new Table(position('110 232 323', { refill: null }));
    table.tap(0, 0);
    while (table.session.view.busy()) {
      table.tap(0, 2);
      table.session.update(FRAME);
    }
    expect(table.cues).toEqual(['clear', 'stuck', 'reshuffle']);
    expect(table.notices).toEqual(['notice.reshuffled']);
    expect(table.seenCells()).toEqual(table.state.cells);
  });

  it('that wins bursts the whole board before the result, and undo brings it back', () => {
    const opening = position(BOARD, {}, { goalScore: 300 });
    const table = new Table(opening);
    table.tap(2, 2);
    table.settle();
    expect(table.draw().pieces).toEqual([]);
    expect(table.cues.pop()).toBe('level.won');
    table.session.undo();
    expect(table.seenCells()).toEqual(opening.cells);
  });

  it('under reduced motion is shown at once, and its words stay still for a while', () => {
    const table = new Table(position(BOARD), { reducedMotion: true });
    table.tap(2, 2);
    expect(table.session.view.busy()).toBe(false);
    expect(table.seenCells()).toEqual(table.state.cells);
    expect(table.settle().map(({ texts }) => texts.length)).toEqual([2]);
    expect(table.session.update(1000)).toBe(true);
    expect(table.draw().texts).toEqual([]);
  });

  it('ends properly when every duration is 0', () => {
    const table = new Table(position(BOARD), { speed: Number.POSITIVE_INFINITY });
    table.tap(2, 2);
    expect(table.settle()).toHaveLength(1);
    expect(table.seenCells()).toEqual(table.state.cells);
  });
});

it('a hint marks the best-paid group until the next move', () => {
  const table = new Table(position(BOARD));
  table.session.hint();
  table.settle();
  expect(table.draw().hinted.map(({ pigment }) => pigment.index)).toEqual([0, 0, 0, 0, 0]);
  expect(table.notices).toEqual(['notice.hint 5 300']);
  table.tap(0, 0);
  expect(table.draw().hinted).toEqual([]);
});

it('of two pigments that look alike, the later one is left out', () => {
  const palette = ['#D94A30', '#C93A50', '#2060C0', '#3070C8', '#F0C020'].map((face, index) => ({
    index,
    face,
    mark: '',
    arrow: '',
  }));
  expect(mostDistinct(palette, 3).map(({ index }) => index)).toEqual([0, 2, 4]);
  expect(mostDistinct(palette, 5)).toEqual(palette);
});

it('each group is one target, which clears it', () => {
  const table = new Table(position('112 322'));
  const targets = table.session.view.targets();
  expect(targets.map(({ label }) => label)).toEqual(['spoken.group 1 1 1 2 60', 'spoken.group 1 3 2 3 90']);
  for (const phase of ['down', 'up'] as const) table.session.touch({ phase, id: 0, ...centerOf(targets[1].rect) });
  expect(table.state.score).toBe(90);
});

it('under quick taps tiles stay on the board, each change is reported, and the picture ends as the state', () => {
  const taps = fc.array(fc.tuple(fc.nat(6), fc.nat(6), fc.nat(25)), { minLength: 4, maxLength: 12 });
  const property = fc.property(anyParams, fc.nat(), taps, fc.boolean(), (params, seed, moves, reducedMotion) => {
    const table = new Table(rules.start({ seed, colorCount: 3 }, params), { reducedMotion });
    const inside = (value: number, most: number) => value >= 0 && value <= most;
    let drawn = JSON.stringify(table.draw());
    for (const [col, row, frames] of moves) {
      table.tap(col % params.cols, row % params.rows);
      for (let frame = 0; frame < frames; frame++) {
        const changed = table.session.update(3 * FRAME);
        const picture = table.draw();
        if (!changed) expect(JSON.stringify(picture)).toBe(drawn);
        drawn = JSON.stringify(picture);
        const { width, height } = table.size;
        expect(picture.pieces.every(({ center }) => inside(center.x, width) && inside(center.y, height))).toBe(true);
      }
    }
    table.settle();
    expect(table.session.view.busy()).toBe(false);
    expect(table.seenCells()).toEqual(table.state.cells);
  });
  fc.assert(property, { ...SEEDED, numRuns: 100 });
});
