/** The tool behind compiler/gspc/check/fit.py: finds widgets that do not fit, on each page and screen. */

import type { Rect, Size } from 'gspc';
import type { Box } from 'gspc/ui/scene';
import { openedOn, type Showing } from './settled-scene';

interface Job extends Omit<Showing, 'size' | 'launch'> {
  readonly screens: readonly Size[];
  readonly launches: readonly NonNullable<Showing['launch']>[];
}

interface Misfit {
  readonly page: string;
  readonly widget: string;
  readonly screen: Size;
  readonly fault: 'overflow' | 'small-control' | 'small-board';
}

const TOLERANCE = 1;
const SMALLEST_BOARD = 160;

export default function findMisfits({ screens, launches, ...game }: Job): Misfit[] {
  const misfits: Misfit[] = [];
  for (const page of Object.keys(game.data.pages)) {
    for (const [screen, launch] of screens.flatMap((size) => launches.map((query) => [size, query] as const))) {
      const shell = openedOn({ ...game, size: screen, launch }, page);
      const touch = shell.look.number('size.touch');
      const visit = (box: Box, frame: Rect): void => {
        const fault = faultOf(box, frame, touch);
        if (fault) misfits.push({ page, widget: box.widget.name, screen, fault });
        const room = box.overflow ? { ...box.rect, y: -Number.MAX_SAFE_INTEGER / 2, height: Infinity } : box.rect;
        // What is anchored may hang over its parent.
        for (const child of box.children) {
          visit(child, child.widget.style.anchor ? child.rect : room);
        }
      };
      const { root } = shell.scene().layers.slice(-1)[0];
      visit(root, root.rect);
    }
  }
  return misfits;
}

function faultOf({ rect, control, widget }: Box, frame: Rect, touch: number): Misfit['fault'] | null {
  const beyond = Math.max(
    frame.x - rect.x,
    frame.y - rect.y,
    rect.x + rect.width - frame.x - frame.width,
    rect.y + rect.height - frame.y - frame.height,
  );
  const shorterSide = Math.min(rect.width, rect.height);
  if (beyond > TOLERANCE) return 'overflow';
  if (control && shorterSide < touch - TOLERANCE) return 'small-control';
  return widget.kind === 'board' && shorterSide < SMALLEST_BOARD ? 'small-board' : null;
}
