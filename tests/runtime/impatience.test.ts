import { describe, expect, it } from 'vitest';
import { ANIMATION_MS, box, button, launch } from './fixtures';

describe.each([false, true])('with native buttons: %s', (nativeButtons) => {
  function start(query = {}) {
    const game = launch({ nativeButtons, launch: query });
    const press = (key: string, x = 150, y = 200): void => {
      game.tap(x, y);
      if (nativeButtons) game.shell.activate(key);
    };
    return { ...game, press };
  }

  it('a tap that lands as the result opens presses nothing', () => {
    const game = start();
    game.tap(10, 10);
    game.tap(10, 10);
    game.wait(ANIMATION_MS + 100);
    game.press('result/card');
    expect(game.pages()).toEqual(['play', 'result']);
    game.wait(300);
    game.press('result/card');
    expect(game.pages()).toEqual(['play']);
  });

  it('the second half of a double tap makes no move on the board behind a button', () => {
    const game = start();
    game.shell.open('result');
    game.press('result/card');
    game.wait(100);
    game.tap();
    expect([game.pages(), game.shell.state]).toEqual([['play'], 2]);
    game.tap();
    expect(game.shell.state).toBe(1);
  });

  it('a tap on a coasting list stops it and chooses nothing', () => {
    const game = start({ campaign: 'main' });
    game.shell.open('levels');
    game.shell.touch({ phase: 'down', id: 1, x: 150, y: 240 });
    game.shell.touch({ phase: 'move', id: 1, x: 150, y: 220 });
    game.wait(10);
    game.shell.touch({ phase: 'up', id: 1, x: 150, y: 220 });
    game.wait(10);
    game.press('levels/level#1');
    const stoppedAt = game.rect('level#1');
    game.wait(100);
    expect([game.pages(), game.rect('level#1')]).toEqual([['play', 'levels'], stoppedAt]);
    game.press('levels/level#1');
    expect(game.shell.field('level.number')).toBe(2);
  });
});

it('a double tap does not close the dialog that it opened', () => {
  const control = { role: 'button', action: 'page.open', argument: 'levels' } as const;
  const opener = box('opener', { width: 50, height: 50 }, [], { control });
  const game = launch({ root: box('root', { axis: 'row', align: 'start' }, [opener]) });
  game.tap(25, 25);
  game.wait(150);
  game.tap(27, 24);
  expect(game.pages()).toEqual(['play', 'levels']);
});

it('the result waits for a dialog that was opened just before it', () => {
  const game = launch();
  game.tap();
  game.tap();
  game.shell.open('levels');
  game.wait(2 * ANIMATION_MS);
  expect(game.pages()).toEqual(['play', 'levels']);
  game.shell.back();
  game.wait(10);
  expect(game.pages()).toEqual(['play', 'result']);
});

it('coming back from another page to a level that was won starts the next', () => {
  const game = launch();
  game.tap();
  game.tap();
  game.wait(ANIMATION_MS);
  game.shell.open('home');
  game.shell.open('play');
  expect([game.shell.field('campaign.title'), game.shell.field('level.playing')]).toEqual(['main', true]);
});

it('nothing shows through the fill of a disabled control', () => {
  const edges = { border: 2, borderColor: 'color.ink', shadow: 'color.ink', shadowOffset: 2 };
  const disc = box('disc', { width: 40, height: 40, fill: 'color.ink', ...edges });
  const control = { role: 'button', action: 'level.undo', enabled: ['level.canUndo'] } as const;
  const undo = { ...button('undo', 'level.undo'), control, children: [disc] };
  const board = { name: 'board', kind: 'board', style: { grow: 1 } } as const;
  const game = launch({ root: box('root', { axis: 'column' }, [undo, board]) });
  expect(game.find('disc').plate).toEqual({ radius: 0, fill: '#102030' });
  game.tap();
  expect(game.find('disc').plate).toMatchObject({ border: { width: 2 }, shadow: { offset: 2 } });
});
