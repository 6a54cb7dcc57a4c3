/** Finds the strings that a view paints on its board, and that the board's sides cut off. */

import type { Painter, Size } from 'gspc';
import type { GameData } from 'gspc/data';
import type { Shell } from 'gspc/shell/shell';
import type { Surroundings } from 'gspc/ui/resolve';
import { fillIn, textWidth } from 'gspc/ui/text';
import { FRAME_MS, NO_INSETS, openedOn, type Showing } from './settled-scene';

/** Each page is a bare board here, so the screen is given the sizes of the real one. */
export interface BoardJob extends Showing {
  readonly kind: 'board';
  readonly sizes: readonly Size[];
}

interface CutText {
  readonly string: string;
  /** Pixels. Text is centred, so it has twice the distance to the nearer side. */
  readonly needs: number;
  readonly has: number;
}

const TOLERANCE = 1;
const PLACE = '\0';

export function cutText(job: BoardJob): CutText[][] {
  const shell = openedOn(job, job.data.entry);
  return job.sizes.map((size) => cutAt(size, shell, job.data));
}

function cutAt(size: Size, shell: Shell, { fonts, strings }: GameData): CutText[] {
  shell.resize({ ...size, insets: NO_INSETS });
  // Every duration is pinned to one frame, so this ends an entrance.
  shell.update(FRAME_MS);
  const found: CutText[] = [];
  const text: Painter['text'] = (words, { x }, fontSize, { alpha }) => {
    const needs = textWidth(words, fonts.bold, fontSize);
    const has = 2 * Math.min(x, size.width - x);
    // Text whose middle is off the board waits to come in, or lies on a part that the player scrolls to.
    if (alpha === 0 || has <= 0 || needs <= has + TOLERANCE) return;
    const string = sourceOf(words, strings);
    if (string) found.push({ string, needs, has });
  };
  const ignore = (): void => {};
  shell.drawBoard({ polygon: ignore, line: ignore, circle: ignore, sprite: ignore, text });
  return found;
}

/** The string that accounts for most of these words. One that is nothing but places accounts for none. */
function sourceOf(words: string, strings: Surroundings['strings']): string | undefined {
  let best = { key: undefined as string | undefined, length: 0 };
  for (const [key, template] of Object.entries(strings)) {
    const parts = fillIn(template, () => PLACE).split(PLACE);
    const pattern = parts.map((part) => part.replace(/[^\w\s]/g, '\\$&')).join('.*');
    const { length } = parts.join('');
    if (length > best.length && new RegExp(`^${pattern}$`).test(words)) best = { key, length };
  }
  return best.key;
}
