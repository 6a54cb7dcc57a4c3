/** A look whose colours are only names, so that what is found with it holds whatever their values are. */

import type { Color, Look } from 'gspc';
import type { ArtData } from 'gspc/art/data';
import { lookOf } from 'gspc/art/look';

/** A token, a colour that a view wrote or worked out, or a mix. */
export type Ink = string | readonly [from: Ink, to: Ink, by: number];

/** All that some themes have in common. compiler/gspc/check/contrast/jobs.py makes it. */
export interface Outfit {
  readonly numbers: Readonly<Record<string, number>>;
  /** The colours that are not opaque. One that is clear switches a part off. */
  readonly veils: Readonly<Record<string, 'clear' | 'translucent'>>;
  readonly art?: ArtData;
  /** What earlier answers wanted. Two such things follow: the values of some colours, and the pigments' order. */
  readonly wanted: readonly string[];
  readonly values?: Readonly<Record<string, Color>>;
  readonly palette?: readonly number[];
}

export const PIGMENTS = 12;

const CLEAR = '#00000000';
const STAND_IN = '#808080';
/** For pages without a board. */
const NO_ART = { margin: 0, route: { open: {}, blocked: {} } } as ArtData;

export class Inks {
  /** What the job has to hold. The answer counts only if it did. */
  readonly wants = new Set<string>();
  private readonly byToken = new Map<string, Color>();
  private readonly known = new Map<Color, { readonly ink: Ink; readonly opaque: boolean }>();

  constructor(private readonly outfit: Outfit) {}

  look(colors = PIGMENTS): Look {
    const { art = NO_ART, numbers, palette = Array.from({ length: PIGMENTS }, (_, index) => index) } = this.outfit;
    const mix = (from: Color, to: Color, by: number): Color =>
      this.named([this.inkOf(from), this.inkOf(to), by], this.isOpaque(from) && this.isOpaque(to), STAND_IN);
    return lookOf(art, { color: (token) => this.color(token), mix }, (token) => numbers[token], palette, colors);
  }

  inkOf(color: Color): Ink {
    return this.known.get(color)?.ink ?? color.toUpperCase();
  }

  isOpaque(color: Color): boolean {
    return this.known.get(color)?.opaque ?? /^#.{6}(FF)?$/i.test(color);
  }

  /** Runs a view's code. From the colours whose digits it reads it may work out anything, so it needs the true ones. */
  watching<Result>(run: () => Result): Result {
    this.isWatching = true;
    const result = run();
    this.isWatching = false;
    return result;
  }

  private isWatching = false;

  private color(token: string): Color {
    const { veils, values } = this.outfit;
    if (veils[token] === 'clear') return CLEAR;
    const color = this.byToken.get(token) ?? this.named(token, !veils[token], values?.[token]);
    this.byToken.set(token, color);
    return color;
  }

  /** It does all that a string does, and can be told from another of the same value. */
  private named(ink: Ink, opaque: boolean, value?: Color): Color {
    const digits = value ?? STAND_IN;
    const get = (_: object, key: string | symbol): unknown => {
      if (this.isWatching && !value && key !== 'length') this.wants.add(ink as string);
      const member = key === 'toJSON' ? digits.toString : Reflect.get(Object(digits), key);
      return typeof member === 'function' ? member.bind(digits) : member;
    };
    const color = new Proxy({}, { get }) as Color;
    this.known.set(color, { ink, opaque });
    return color;
  }
}
