import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { balanceLines, breakLines, fillIn, textWidth } from '../../templates/runtime/ui/text';
import type { Style } from '../../templates/runtime/ui/widget';
import { box, label, launch } from './fixtures';

const fixed = (name: string, width: number, height: number, more: Style = {}) => box(name, { width, height, ...more });
const font = { family: 'Test', advances: { a: 500, b: 500, ' ': 500 } };

describe('layout', () => {
  it('keeps the gradients of a page, and of nothing inside it, to their reach', () => {
    const lit: Style = { axis: 'column', fill: 'color.background', sheen: 'color.ink', shade: 'color.focus' };
    const game = launch({ root: box('root', lit, [fixed('card', 100, 40, lit)]) });
    game.tap();
    const { sheen, shade } = game.find('root').surfaces ?? {};
    expect(sheen && 200 + sheen.drop + sheen.height / 2).toBeCloseTo(100);
    expect(shade && 200 + shade.drop - shade.height / 2).toBeCloseTo(300);
    expect(game.find('card').surfaces?.shade).toMatchObject({ height: 40, drop: 0 });
  });

  it('gives spare room to what grows, inside padding and the safe area', () => {
    const children = [fixed('head', 100, 40), box('body', { grow: 1 }), box('foot', { height: 30 })];
    const game = launch({ root: box('root', { axis: 'column', gap: 10, padding: [5, 20, 5, 20] }, children) });
    game.shell.resize({ width: 300, height: 400, insets: { top: 40, right: 0, bottom: 20, left: 0 } });
    expect(['root', 'head', 'body', 'foot'].map(game.rect)).toEqual([
      [0, 0, 300, 400],
      [100, 45, 100, 40],
      [20, 95, 260, 240],
      [20, 345, 260, 30],
    ]);
  });

  it('keeps a stated size in a cell, and stretches the rest', () => {
    const children = [
      fixed('a', 40, 40),
      box('b', {}),
      fixed('c', 40, 20, { alignSelf: 'end' }),
      box('d', { height: 20 }),
    ];
    const game = launch({ root: box('root', { axis: 'grid', columns: 2 }, children) });
    expect(['a', 'b', 'c', 'd'].map(game.rect)).toEqual([
      [55, 0, 40, 40],
      [150, 0, 150, 40],
      [110, 60, 40, 20],
      [150, 50, 150, 20],
    ]);
  });

  it.each(['row', 'column', 'stack'] as const)('keeps the stated size of what grows by its kind, in a %s', (axis) => {
    const game = launch({ root: box('root', { axis, align: 'stretch' }, [fixed('a', 40, 30, { fills: 1 })]) });
    expect(game.rect('a').slice(2)).toEqual([40, 30]);
  });

  it.each([
    ['start', [0, 50]],
    ['center', [100, 150]],
    ['end', [200, 250]],
    ['between', [0, 250]],
    ['around', [50, 200]],
  ] as const)('justifies a row: %s', (justify, starts) => {
    const game = launch({ root: box('root', { axis: 'row', justify }, [fixed('a', 50, 20), fixed('b', 50, 20)]) });
    expect([game.rect('a')[0], game.rect('b')[0]]).toEqual(starts);
  });

  it('shrinks a fixed size only to its stated minimum', () => {
    const game = launch({
      root: box('root', { axis: 'row' }, [fixed('a', 200, 20), fixed('b', 200, 20, { minWidth: 50 })]),
    });
    expect([game.rect('a')[2], game.rect('b')[2]]).toEqual([200, 100]);
  });

  it('fits as many grid cells as are wide enough', () => {
    const cells = ['a', 'b', 'c', 'd'].map((name) => box(name, { height: 20 }));
    const game = launch({ root: box('root', { axis: 'grid', cellWidth: 80, gap: 15 }, cells) });
    expect([game.rect('c'), game.rect('d')]).toEqual([
      [210, 0, 90, 20],
      [0, 35, 90, 20],
    ]);
  });

  it('lets an anchored child hang over its stack without enlarging it', () => {
    const stack = box('stack', { axis: 'stack' }, [fixed('a', 20, 20), fixed('glow', 60, 60, { anchor: [0.5, 0.5] })]);
    const game = launch({ root: box('root', { axis: 'row', align: 'start' }, [stack]) });
    expect([game.rect('stack'), game.rect('glow')]).toEqual([
      [0, 0, 20, 20],
      [-20, -20, 60, 60],
    ]);
  });

  it.each(['row', 'column', 'stack'] as const)('gives a fraction its share of a %s', (axis) => {
    const bars = ['level.number', 'result.stars'].map((fraction) => box('bar', { fraction, minWidth: 6 }));
    const widths = bars.map((bar) => launch({ root: box('root', { axis }, [bar]) }).rect('bar')[2]);
    expect(widths).toEqual([300, 6]);
  });

  it('follows a layout switch of the theme', () => {
    const variants = [{ when: ['layout.atNight'], style: { width: 70 } }];
    const game = launch({ root: box('root', { axis: 'row' }, [box('a', { width: 20 }, [], { variants })]) });
    expect(game.rect('a')[2]).toBe(20);
    game.shell.preview({ theme: 'night' });
    expect(game.rect('a')[2]).toBe(70);
  });

  it('wraps a label and makes room for its lines', () => {
    const children = [label('words', 'long'), box('next', { height: 1 })];
    const game = launch({ root: box('root', { axis: 'column' }, children), strings: { long: '字'.repeat(31) } });
    expect(game.find('words').text?.lines.map((line) => line.length)).toEqual([16, 15]);
    expect(game.rect('next')[1]).toBe(30);
  });

  it('applies the last variant that holds, and drops what is hidden', () => {
    const variants = [
      { when: ['screen.narrow'], style: { width: 1 } },
      { when: ['screen.narrow', '!screen.wide'], style: { width: 2 } },
      { when: ['screen.wide'], style: { width: 3 } },
    ];
    const children = [box('hidden', { width: 9 }, [], { visible: ['result.won'] }), box('a', {}, [], { variants })];
    expect(launch({ root: box('root', { axis: 'row' }, children) }).rect('a')).toEqual([0, 200, 2, 0]);
  });
});

describe('scatter', () => {
  const enter = { effect: 'scatter', duration: 'motion.notice' };
  const scraps = ['a', 'b'].map((name) => box(name, {}, [], { enter }));
  const root = box('root', { axis: 'stack' }, scraps);

  it('throws each widget its own way, and leaves nothing behind', () => {
    const game = launch({ root });
    game.wait(400);
    const [a, b] = [game.find('a').pose, game.find('b').pose];
    expect([a.opacity, b.opacity]).toEqual([1, 1]);
    expect(Math.hypot(a.shiftX - b.shiftX, a.shiftY - b.shiftY)).toBeGreaterThan(10);
    game.wait(700);
    expect([game.find('a').pose.opacity, game.shell.update(10)]).toEqual([0, false]);
  });

  it('shows nothing with reduced motion', () => {
    const game = launch({ root, prefersReducedMotion: true });
    game.wait(400);
    expect(game.find('a').pose.opacity).toBe(0);
  });
});

describe('text', () => {
  it('fills places once, and keeps doubled braces', () => {
    expect(fillIn('{{{a}}} {b}', (name) => (name === 'a' ? '{b}' : 0))).toBe('{{b}} 0');
  });

  it('keeps words whole, and closing punctuation off the start of a line', () => {
    expect(breakLines('aaa bbb\n好', font, 10, 25)).toEqual(['aaa', 'bbb', '好']);
    expect(breakLines('一二三，四', font, 10, 30)).toEqual(['一二', '三，四']);
  });

  it('balances lines by their clauses, or else by their length', () => {
    expect(balanceLines('一二三，四五六七八', font, 10, 80)).toEqual(['一二三，', '四五六七八']);
    expect(balanceLines('一，二三四五六七八九十', font, 10, 80)).toEqual(['一，二三四五', '六七八九十']);
    expect(balanceLines('aa bb aa b\naa', font, 10, 45)).toEqual(['aa bb', 'aa b', 'aa']);
    expect(balanceLines('aaaaaaaa b', font, 10, 45)).toEqual(['aaaaaaaa', 'b']);
  });

  it.each([breakLines, balanceLines])('loses no character, overruns no line and adds none', (linesOf) => {
    const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '字', '，', '（', '𠀀') });
    const property = fc.property(text, fc.integer({ min: 10, max: 80 }), (written, width) => {
      const lines = linesOf(written, font, 10, width);
      expect(lines.length).toBe(breakLines(written, font, 10, width).length);
      expect(lines.join('').replace(/ /g, '')).toBe(written.replace(/ /g, ''));
      for (const line of lines) expect(textWidth(line, font, 10)).toBeLessThanOrEqual(width);
    });
    fc.assert(property, { seed: 1 });
  });
});
