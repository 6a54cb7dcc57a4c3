/** What a host really drew, in CSS pixels, in a form by which gspc's own tests compare the hosts. */

import type { Rect } from './host';
import type { At } from './job';

export interface Operation {
  readonly op: string;
  readonly points: readonly At[];
  readonly color: string;
  readonly [detail: string]: unknown;
}

/** By the key of each box. */
export interface Measured {
  readonly rects: Record<string, Rect>;
  readonly texts: Record<string, string>;
  readonly colors: Record<string, string>;
  board: Operation[];
}

export function around(points: readonly At[]): Rect {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
}

export function apply([a, b, c, d, e, f]: readonly number[], [x, y]: At): At {
  return [a * x + c * y + e, b * x + d * y + f];
}

export function bounds([x, y, width, height]: Rect, matrix: readonly number[]): Rect {
  return around([x, x + width].flatMap((across) => [y, y + height].map((down) => apply(matrix, [across, down]))));
}
