/** The runtime of a WeChat build. It holds nothing of any one game, and also serves as the gameplay's 'gspc'. */

import type { Touch } from '../../runtime/contract/view';
import { type Gameplay, Shell } from '../../runtime/shell/shell';
import type { GamePackage } from '../canvas/package';
import { Renderer } from '../canvas/renderer';
import { Sprites } from '../canvas/sprites';
import { wechatHost } from './host';
import { readScreen } from './screen';

export * from '../../runtime/index';

export function start(game: GamePackage, gameplay: Gameplay): Shell {
  // The first canvas is the screen, so it must be made before any tinted sprite.
  const canvas = wx.createCanvas();
  const sprites = new Sprites(game.frames, () => wx.createCanvas());
  const renderer = new Renderer(canvas, sprites, {
    regular: family(game.fonts.regular),
    bold: family(game.fonts.bold),
  });
  const host = wechatHost(game);
  let screen = readScreen();
  const shell = new Shell(game.data, gameplay, host, screen);
  const refresh = (): void => {
    screen = readScreen();
    shell.resize(screen);
  };

  game.atlasPages.forEach((path, index) => {
    const image = wx.createImage();
    image.onload = () => {
      sprites.setPage(index, image);
      refresh();
    };
    image.onerror = () => host.warn(`${path} could not be loaded`);
    image.src = path;
  });
  forwardTouches(shell);
  wx.onWindowResize(refresh);
  // A phone may discard the canvas's content while the game is hidden.
  wx.onShow(refresh);
  wx.onHide(() => shell.cancelTouches());

  let before = Date.now();
  const frame = (): void => {
    requestAnimationFrame(frame);
    // The argument of a frame callback differs in unit between WeChat's platforms, so the clock is read instead.
    const now = Date.now();
    if (shell.update(now - before)) renderer.draw(shell, screen, screen.pixelRatio);
    before = now;
  };
  frame();
  return shell;
}

/** `loadFont` gives null when it fails. */
function family(path: string): string {
  const loaded: string | null = wx.loadFont(path);
  return loaded ? `${loaded}, sans-serif` : 'sans-serif';
}

function forwardTouches(shell: Shell): void {
  const forward = (phase: Touch['phase']) => (event: WechatMinigame.OnTouchStartListenerResult) => {
    for (const touch of Array.from(event.changedTouches)) {
      shell.touch({ phase, id: touch.identifier, x: touch.clientX, y: touch.clientY });
    }
  };
  wx.onTouchStart(forward('down'));
  wx.onTouchMove(forward('move'));
  wx.onTouchEnd(forward('up'));
  wx.onTouchCancel(forward('cancel'));
}
