/** A direction as the compiler ships it. docs/directions.md explains each field of the art. */

import type { Shape } from '../contract/look';

export type Tokens = Readonly<Record<string, string | number>>;

export interface ThemeData {
  readonly id: string;
  readonly name: string;
  /** Only the tokens that differ from the direction's. */
  readonly tokens: Tokens;
  /** All twelve pigments in the theme's order. A palette is the first 4, 7, 9 or 12. */
  readonly palette: readonly number[];
}

export interface DesignData {
  readonly id: string;
  readonly name: string;
  readonly tokens: Tokens;
  readonly themes: readonly ThemeData[];
  /** Whether the theme follows a level's difficulty band, or the themes are spread evenly along a campaign. */
  readonly progression: 'band' | 'spread';
  readonly art: ArtData;
}

/** `face` or `mark` of the piece's pigment, a token's name, or a mix of two of those. */
export type Ink = string | { readonly from: string; readonly to: string; readonly by: number };

/** In cell radii, optionally kept between two sizes in pixels. A cell radius is the pitch over √3 for every tile. */
export type Length = number | { readonly radii: number; readonly min?: number; readonly max?: number };

export type Pair = readonly number[];

export interface Stroke {
  readonly stroke: Ink;
  readonly width: Length;
  readonly alpha?: number;
  readonly role?: string;
}

export interface Layer extends Partial<Stroke> {
  readonly shape: 'tile' | 'hull' | 'circle' | 'polygon' | 'line' | 'arrow' | 'symbol' | 'sprite';
  /** One factor, or one for x and one for y. */
  readonly size?: number | Pair;
  /** Added to the size. */
  readonly grow?: Length;
  readonly at?: Pair;
  /** Clockwise, in degrees. */
  readonly angle?: number;
  /** Draws it a second time, reflected left to right. */
  readonly mirror?: boolean;
  readonly round?: number;
  readonly points?: readonly Pair[];
  /** The part of a circle to draw: from and to, in degrees. */
  readonly arc?: Pair;
  readonly sprite?: string;
  readonly fill?: Ink;
  readonly when?: {
    readonly tile?: readonly Shape[];
    readonly mark?: readonly ('arrow' | 'symbol' | 'none')[];
    /** `[n, count]`: only where the pigment's index, the cell's ring or the fragment's number is n modulo count. */
    readonly nth?: Pair;
  };
}

export interface RouteStyle {
  readonly cell?: readonly Layer[];
  readonly line: readonly Stroke[];
  readonly end?: readonly Layer[];
}

export interface Shatter {
  readonly effect: 'shatter';
  readonly count: number;
  readonly reach: number;
  /** How far each fragment turns, in degrees. */
  readonly spin?: number;
  /** How far each fragment drops. */
  readonly fall?: number;
  readonly fragment: readonly Layer[];
}

export interface Dissolve {
  readonly effect: 'dissolve';
  readonly reach: number;
  readonly spacing: number;
  readonly dot: number;
  readonly fadeTo: Ink;
}

export interface Wave {
  readonly effect: 'wave';
  readonly spread: number;
}

export interface Ripple {
  readonly effect: 'ripple';
  readonly swell: number;
  readonly glow: readonly Layer[];
}

export interface ArtData {
  /** In cell radii. */
  readonly margin: number;
  readonly tray?: readonly Layer[];
  readonly cell: readonly Layer[];
  readonly track: { readonly inset?: Length; readonly line: readonly Stroke[] };
  readonly route: { readonly open: RouteStyle; readonly blocked: RouteStyle };
  readonly pieceScale?: Readonly<Partial<Record<Shape, number>>>;
  readonly piece: readonly Layer[];
  readonly hint: readonly Layer[];
  readonly queued: readonly Layer[];
  readonly impact: readonly Layer[];
  readonly effects: { readonly vanish: Shatter | Dissolve; readonly entrance?: Wave; readonly celebrate?: Ripple };
}
