/** The current direction and theme, as a view sees them. Pass token names as literals: the compiler checks those. */

import type { Color, Painter, Point } from './painter';

export interface Pigment {
  /** Its place among the direction's twelve. */
  readonly index: number;
  readonly face: Color;
  /** The ink that reads on `face`. */
  readonly mark: Color;
  /** @deprecated The former name of `mark`. */
  readonly arrow: Color;
}

export interface Look {
  color(token: string): Color;
  /** A dimension in pixels, a duration in milliseconds, or a plain number. */
  number(token: string): number;
  /** The player's 4, 7, 9 or 12 pigments, all different; more where the rules need `atLeast` that many (up to 12). */
  palette(atLeast?: number): readonly Pigment[];
  readonly art: Art;
}

/** A flat-topped hexagon, an upright square, or a disc. */
export type Shape = 'hexagon' | 'square' | 'circle';

export interface Tile {
  readonly shape: Shape;
  /** The distance between the centres of two neighbouring cells. Every proportion follows from it. */
  readonly pitch: number;
}

export interface CellArt {
  readonly center: Point;
  /** How many cells lie between this one and the middle of the board. */
  readonly ring: number;
}

export interface BoardArt extends Tile {
  readonly cells: readonly CellArt[];
  /** How far each cell is turned about its own centre while the board turns: clockwise, in radians. */
  readonly rotation?: number;
  /** Polylines. Those that meet share their end points exactly; an end that meets none lies on the rim. */
  readonly tracks?: readonly (readonly Point[])[];
  /** Progress from 0 to 1 through `motion.entrance`, as a level appears. */
  readonly entrance?: number;
  /** Progress from 0 to 1 through `motion.celebrate`, after the board is cleared. */
  readonly celebration?: number;
}

/** An arrow points clockwise from the x axis, in radians. Symbols 0 to 11 all differ in shape. */
export type Mark = { readonly arrow: number } | { readonly symbol: number };

/** One or two characters, which stand where a symbol would. `Art.piece` leaves room, and `Art.label` writes them. */
export type Label = { readonly label: string };

export interface PieceArt extends Tile {
  readonly center: Point;
  readonly pigment: Pigment;
  readonly mark?: Mark | Label;
  readonly scale?: number;
  readonly alpha?: number;
}

export interface RouteArt extends Tile {
  readonly points: readonly Point[];
  /** The centres of the cells it passes through. */
  readonly cells: readonly Point[];
  readonly pigment: Pigment;
  /** A blocked route ends at the point of contact. */
  readonly blocked: boolean;
  readonly alpha?: number;
}

/** Dresses a gameplay's geometry in the direction's own layers and effects, so any game works in any direction. */
export interface Art {
  /** The room that a board needs beyond its outermost cells, in pitches. */
  readonly margin: number;
  /** Whether a route lights its `cells`, which lie beneath the tracks. If not, all of it lies over the board. */
  readonly lightsCells: boolean;
  /** The tray, cells, grid lines and tracks, with `routes` lit on them. */
  board(painter: Painter, board: BoardArt, routes?: readonly RouteArt[]): void;
  piece(painter: Painter, piece: PieceArt): void;
  /** Writes the piece's `Label`. It is apart from `piece`, so that a view can draw between the two. */
  label(painter: Painter, piece: PieceArt): void;
  /** Goes beneath a piece that is hinted at, or whose tap is waiting. */
  highlight(painter: Painter, piece: PieceArt, reason: 'hint' | 'queued'): void;
  /** Draws a piece as it vanishes. `progress` runs through `motion.vanish`; `heading` is where it was going, if anywhere. */
  vanish(painter: Painter, piece: PieceArt, progress: number, heading?: number): void;
  /** The sign of a collision. `strength` runs from 0 to 1 and back. */
  impact(painter: Painter, tile: Tile, at: Point, strength: number): void;
  /** The scale of a piece standing at `center` during the board's entrance. */
  entranceScale(board: BoardArt, center: Point): number;
}
