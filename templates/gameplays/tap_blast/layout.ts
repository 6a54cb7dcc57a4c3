/** Fits the board into its widget. A spot is a position in cells: x counts columns and y rows, fractions included. */

import { type CellArt, clamp, type Look, type Point, type Rect, type Size } from 'gspc';
import type { Grid } from './types';

export function spotOf(grid: Grid, cell: number): Point {
  return { x: cell % grid.cols, y: Math.floor(cell / grid.cols) };
}

export class Layout {
  readonly pitch: number;
  private readonly origin: Point;

  constructor(
    private readonly grid: Grid,
    readonly size: Size,
    look: Look,
  ) {
    const { cols, rows } = grid;
    const rim = 2 * look.art.margin;
    const inset = 2 * look.number('size.boardInset');
    const fitted = Math.min((size.width - inset) / (cols + rim), (size.height - inset) / (rows + rim));
    this.pitch = clamp(fitted, 1, look.number('size.largestTile'));
    this.origin = { x: (size.width - (cols - 1) * this.pitch) / 2, y: (size.height - (rows - 1) * this.pitch) / 2 };
  }

  pointAt(spot: Point): Point {
    return { x: this.origin.x + spot.x * this.pitch, y: this.origin.y + spot.y * this.pitch };
  }

  spotAt(point: Point): Point {
    return { x: (point.x - this.origin.x) / this.pitch, y: (point.y - this.origin.y) / this.pitch };
  }

  rectOf(cell: number): Rect {
    const { x, y } = this.pointAt(spotOf(this.grid, cell));
    return { x: x - this.pitch / 2, y: y - this.pitch / 2, width: this.pitch, height: this.pitch };
  }

  cells(): CellArt[] {
    const { cols, rows } = this.grid;
    return this.grid.cells.map((_, cell) => {
      const spot = spotOf(this.grid, cell);
      const ring = Math.floor(Math.max(Math.abs(spot.x - (cols - 1) / 2), Math.abs(spot.y - (rows - 1) / 2)));
      return { center: this.pointAt(spot), ring };
    });
  }
}
