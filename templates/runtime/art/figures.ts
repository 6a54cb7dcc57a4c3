/** A direction's layers with all worked out that is the same in every frame: which apply, their colours and outlines. */

import type { Label, Mark, Pigment, Shape } from '../contract/look';
import type { Color, Paint, Point } from '../contract/painter';
import type { Ink, Layer, Length, Pair } from './data';
import { APOTHEM, DEGREE, isClosed, outlineOf } from './outlines';

/** What layers are drawn for. */
export interface Subject {
  readonly tile: Shape;
  readonly pigment?: Pigment;
  readonly mark?: Mark | Label;
  /** What `when.nth` counts. */
  readonly ordinal?: number;
}

/** Unlike layers, all figures have the same fields, which engines read several times faster. */
export interface Figure {
  readonly width: number;
  readonly height: number;
  readonly grow: Length;
  readonly at: Pair;
  /** In radians. */
  readonly angle: number;
  readonly followsArrow: boolean;
  readonly mirror: boolean;
  readonly sprite: string | undefined;
  /** Its radius for each unit of width, if it can be drawn as a plain circle, and else 0. */
  readonly disc: number;
  readonly outline: readonly Point[];
  readonly isRing: boolean;
  readonly isClosed: boolean;
  readonly fill: Color | undefined;
  readonly stroke: Color | undefined;
  readonly strokeWidth: Length;
  readonly alpha: number;
  readonly role: string | undefined;
  readonly strokeRole: string | undefined;
  /** As it was last drawn, and its mirror image. A piece that moves and the cells of a board repeat one cut. */
  readonly cuts: (Cut | undefined)[];
}

/** A figure at one size, angle and fade, about its own centre. */
export interface Cut {
  readonly unit: number;
  readonly angle: number;
  readonly fade: number;
  readonly width: number;
  readonly height: number;
  readonly points: readonly Point[];
  readonly fill: Paint | undefined;
  readonly edge: Paint | undefined;
  readonly edgeWidth: number;
}

/** Where a direction's colours come from. */
export interface Inkwell {
  color(token: string): Color;
  mix(from: Color, to: Color, by: number): Color;
}

/** What is known of one pigment. */
interface Known {
  readonly inks: Map<Ink, Color>;
  readonly figures: Map<readonly Layer[], Map<string, readonly Figure[]>>;
}

const NO_PIGMENT = {};
const CENTERED: Pair = [0, 0];

export function applies(layer: Layer, subject: Subject): boolean {
  const mark = !subject.mark ? 'none' : 'arrow' in subject.mark ? 'arrow' : 'symbol';
  if ((layer.shape === 'arrow' || layer.shape === 'symbol') && layer.shape !== mark) return false;
  if (layer.shape === 'symbol' && subject.mark && 'label' in subject.mark) return false;
  const when = layer.when;
  if (!when) return true;
  if (when.nth && (subject.ordinal ?? 0) % when.nth[1] !== when.nth[0]) return false;
  return (!when.tile || when.tile.includes(subject.tile)) && (!when.mark || when.mark.includes(mark));
}

export class Figures {
  private readonly inkwell: Inkwell;
  private readonly known = new WeakMap<object, Known>();

  constructor(inkwell: Inkwell) {
    this.inkwell = inkwell;
  }

  ink(ink: Ink, pigment?: Pigment): Color {
    if (pigment && ink === 'face') return pigment.face;
    // A direction, or a view that makes its own pigment, may know the mark by its former name.
    if (pigment && (ink === 'mark' || ink === 'arrow')) return pigment.arrow ?? pigment.mark;
    const { inks } = this.knownOf(pigment);
    let color = inks.get(ink);
    if (!color) {
      color =
        typeof ink === 'string'
          ? this.inkwell.color(ink)
          : this.inkwell.mix(this.ink(ink.from, pigment), this.ink(ink.to, pigment), ink.by);
      inks.set(ink, color);
    }
    return color;
  }

  /** The figures of those layers that apply. */
  of(layers: readonly Layer[], subject: Subject): readonly Figure[] {
    const { figures } = this.knownOf(subject.pigment);
    let bySubject = figures.get(layers);
    if (!bySubject) {
      bySubject = new Map();
      figures.set(layers, bySubject);
    }
    const key = keyOf(subject);
    let found = bySubject.get(key);
    if (!found) {
      found = layers.filter((layer) => applies(layer, subject)).map((layer) => this.make(layer, subject));
      bySubject.set(key, found);
    }
    return found;
  }

  make(layer: Layer, { tile, pigment, mark }: Subject): Figure {
    const { shape, size = 1 } = layer;
    const [width, height] = typeof size === 'number' ? [size, size] : size;
    const roundness = shape === 'circle' ? 1 : shape === 'tile' && tile === 'circle' ? APOTHEM : 0;
    return {
      width,
      height,
      grow: layer.grow ?? 0,
      at: layer.at ?? CENTERED,
      angle: (layer.angle ?? 0) * DEGREE,
      followsArrow: shape === 'arrow',
      mirror: layer.mirror ?? false,
      sprite: layer.sprite,
      disc: width === height && !layer.stroke && !layer.arc ? roundness : 0,
      outline: outlineOf(layer, tile, mark && 'symbol' in mark ? mark.symbol : 0),
      isRing: shape === 'circle' && !layer.arc,
      isClosed: isClosed(layer),
      fill: layer.fill && this.ink(layer.fill, pigment),
      stroke: layer.stroke && this.ink(layer.stroke, pigment),
      strokeWidth: layer.width ?? 0,
      alpha: layer.alpha ?? 1,
      role: layer.role,
      // The role belongs to the fill: an edge would be measured against its own shape.
      strokeRole: layer.fill ? undefined : layer.role,
      cuts: [undefined, undefined],
    };
  }

  private knownOf(pigment: object = NO_PIGMENT): Known {
    let known = this.known.get(pigment);
    if (!known) {
      known = { inks: new Map(), figures: new Map() };
      this.known.set(pigment, known);
    }
    return known;
  }
}

function keyOf({ tile, mark, ordinal = 0 }: Subject): string {
  const kind = !mark ? 'none' : 'arrow' in mark ? 'arrow' : 'label' in mark ? 'label' : mark.symbol;
  return `${tile} ${kind} ${ordinal}`;
}
