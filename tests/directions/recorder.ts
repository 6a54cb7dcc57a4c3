import type { Paint, Painter, Point } from 'gspc';

export interface Op extends Partial<Paint> {
  readonly kind: keyof Painter;
  readonly points: readonly Point[];
  /** A line's width, a circle's radius or a sprite's width. */
  readonly size?: number;
}

export function record(draw: (painter: Painter) => void): Op[] {
  const ops: Op[] = [];
  draw({
    polygon: (points, paint) => ops.push({ kind: 'polygon', points, ...paint }),
    line: (points, size, paint) => ops.push({ kind: 'line', points, size, ...paint }),
    circle: (center, size, paint) => ops.push({ kind: 'circle', points: [center], size, ...paint }),
    sprite: (_, center, { width }, { tint }) =>
      ops.push({ kind: 'sprite', points: [center], size: width, color: tint }),
    text: (_, center, size, paint) => ops.push({ kind: 'text', points: [center], size, ...paint }),
  });
  return ops;
}
