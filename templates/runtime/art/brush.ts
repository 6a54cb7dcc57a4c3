/** Turns a direction's layers into calls on a painter. */

import type { Pigment, Tile } from '../contract/look';
import type { Color, Paint, Painter, Point } from '../contract/painter';
import { copyWith } from '../kit/copy';
import { clamp } from '../kit/easing';
import type { Ink, Layer, Length, Stroke } from './data';
import { applies, type Cut, type Figure, Figures, type Inkwell, type Subject } from './figures';
import { APOTHEM, hullAround } from './outlines';

/** Where and how a list of layers is drawn. */
export interface Stamp extends Subject {
  readonly center: Point;
  /** The cell radius in pixels. */
  readonly unit: number;
  /** Turns each layer about its own centre. Offsets stay put, so that shadows keep falling downwards. */
  readonly rotation?: number;
  readonly alpha?: number;
}

/** The font size of a label, for each unit of a symbol's size. */
const LABEL_SIZE = 2.4;
const PLAIN_SYMBOL: Layer = { shape: 'symbol', size: 0.44, fill: 'mark', role: 'mark' };

export function cellRadius(tile: Tile): number {
  return tile.pitch / (2 * APOTHEM);
}

export function pixels(length: Length, unit: number): number {
  if (typeof length === 'number') return length * unit;
  return clamp(length.radii * unit, length.min ?? 0, length.max ?? Number.POSITIVE_INFINITY);
}

export class Brush {
  private readonly figures: Figures;

  constructor(inkwell: Inkwell) {
    this.figures = new Figures(inkwell);
  }

  ink(ink: Ink, pigment?: Pigment): Color {
    return this.figures.ink(ink, pigment);
  }

  layers(painter: Painter, layers: readonly Layer[] | undefined, stamp: Stamp): void {
    if (layers) for (const figure of this.figures.of(layers, stamp)) drawFigure(painter, figure, stamp);
  }

  /** `layers` at each of `centers`, in place of the stamp's own. */
  repeated(painter: Painter, layers: readonly Layer[], stamp: Stamp, centers: readonly Point[]): void {
    const figures = this.figures.of(layers, stamp);
    for (const center of centers) for (const figure of figures) drawFigure(painter, figure, stamp, center);
  }

  /** One layer on many cells, whose stamps have the same tile, and no pigment or mark. */
  onCells(painter: Painter, layer: Layer, stamps: readonly Stamp[]): void {
    let figure: Figure | undefined;
    for (const stamp of stamps) {
      if (!applies(layer, stamp)) continue;
      figure ??= this.figures.make(layer, stamp);
      drawFigure(painter, figure, stamp);
    }
  }

  /** Writes the stamp's label in the place and the ink of the symbol that `layers` would draw. */
  label(painter: Painter, layers: readonly Layer[], stamp: Stamp): void {
    const { tile, ordinal, mark, center, unit } = stamp;
    if (!mark || !('label' in mark)) return;
    const symbolic = { tile, ordinal, mark: { symbol: 0 } };
    const layer = layers.find((each) => each.shape === 'symbol' && applies(each, symbolic)) ?? PLAIN_SYMBOL;
    const { at: [dx, dy] = [0, 0], size = 1, grow = 0, alpha = 1 } = layer;
    const ink = layer.fill ?? layer.stroke;
    const paint = paintOf(ink && this.ink(ink, stamp.pigment), alpha, layer.role, stamp.alpha);
    const height = (typeof size === 'number' ? size : size[1]) * unit + pixels(grow, unit);
    // Whole sizes, because a canvas renders its glyphs anew for each.
    const fontSize = Math.round(LABEL_SIZE * height);
    const at = { x: center.x + dx * unit, y: center.y + dy * unit };
    if (paint && fontSize > 0) painter.text(mark.label, at, fontSize, paint);
  }

  /** One outline around all the cells at `centers`. */
  hull(painter: Painter, layer: Layer, stamp: Stamp, centers: readonly Point[]): void {
    if (!centers.length || !applies(layer, stamp)) return;
    const { unit } = stamp;
    const figure = this.figures.make(layer, stamp);
    const [dx, dy] = figure.at;
    const cut = cutOf(figure, unit, 0, stamp.alpha ?? 1, 1);
    const points = hullAround(centers, cut.width);
    drawOutline(painter, copyWith(cut, { points }), { x: dx * unit, y: dy * unit }, figure.isClosed);
  }

  lines(painter: Painter, lines: readonly (readonly Point[])[], stroke: Stroke, stamp: Stamp): void {
    let paint: Paint | undefined;
    const width = pixels(stroke.width, stamp.unit);
    for (const points of lines) {
      paint ??= paintOf(this.ink(stroke.stroke, stamp.pigment), stroke.alpha ?? 1, stroke.role, stamp.alpha);
      if (paint && points.length > 1) painter.line(points, width, paint);
    }
  }
}

function drawFigure(painter: Painter, figure: Figure, stamp: Stamp, center = stamp.center): void {
  if (stamp.unit <= 0) return;
  drawSide(painter, figure, stamp, center, 1);
  if (figure.mirror) drawSide(painter, figure, stamp, center, -1);
}

function drawSide(painter: Painter, figure: Figure, stamp: Stamp, center: Point, side: number): void {
  const { unit, mark } = stamp;
  const at = { x: center.x + side * figure.at[0] * unit, y: center.y + figure.at[1] * unit };
  const heading = figure.followsArrow && mark && 'arrow' in mark ? mark.arrow : 0;
  const angle = side * figure.angle + heading + (stamp.rotation ?? 0);
  const fade = stamp.alpha ?? 1;
  const slot = side > 0 ? 0 : 1;
  let cut = figure.cuts[slot];
  if (!cut || cut.unit !== unit || cut.angle !== angle || cut.fade !== fade) {
    cut = cutOf(figure, unit, angle, fade, side);
    figure.cuts[slot] = cut;
  }

  if (figure.sprite) {
    const paint = { tint: figure.fill, alpha: figure.alpha * fade, angle, role: roleWhile(fade, figure.role) };
    painter.sprite(figure.sprite, at, { width: 2 * cut.width, height: 2 * cut.height }, paint);
  } else if (!figure.disc) {
    drawOutline(painter, cut, at, figure.isClosed);
  } else if (cut.fill) {
    painter.circle(at, figure.disc * cut.width, cut.fill);
  }
}

function cutOf(figure: Figure, unit: number, angle: number, fade: number, side: number): Cut {
  const grown = pixels(figure.grow, unit);
  const width = figure.width * unit + grown;
  const height = figure.height * unit + grown;
  const points: Point[] = [];
  if (!figure.sprite && !figure.disc) {
    const { outline } = figure;
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    const stride = figure.isRing ? strideRound(Math.max(width, height)) : 1;
    for (let index = 0; index < outline.length; index += stride) {
      const across = side * outline[index].x * width;
      const down = outline[index].y * height;
      points.push({ x: across * cos - down * sin, y: across * sin + down * cos });
    }
  }
  const fill = paintOf(figure.fill, figure.alpha, figure.role, fade);
  const edge = paintOf(figure.stroke, figure.alpha, figure.strokeRole, fade);
  return { unit, angle, fade, width, height, points, fill, edge, edgeWidth: pixels(figure.strokeWidth, unit) };
}

/** A small ring needs fewer of its points: these steps keep each side within a fifth of a pixel of the curve. */
function strideRound(radius: number): number {
  return radius < 2.5 ? 3 : radius < 5.5 ? 2 : 1;
}

function drawOutline(painter: Painter, cut: Cut, at: Point, closed: boolean): void {
  const { points, fill, edgeWidth } = cut;
  const edge = points.length > 1 ? cut.edge : undefined;
  if (painter.outline) {
    painter.outline(points, at, closed, fill, edge, edgeWidth);
    return;
  }
  const moved = points.map(({ x, y }) => ({ x: at.x + x, y: at.y + y }));
  if (fill) painter.polygon(moved, fill);
  if (edge) painter.line(moved, edgeWidth, edge, closed);
}

/** Nothing where the paint would not show, which is how a transparent token switches a layer off. */
function paintOf(color: Color | undefined, alpha: number, role: string | undefined, fade = 1): Paint | undefined {
  if (!color || alpha * fade <= 0 || (color.length > 7 && color.endsWith('00'))) return undefined;
  return { color, alpha: alpha * fade, role: roleWhile(fade, role) };
}

/** What is fading in or out need not be legible. */
function roleWhile(fade: number, role: string | undefined): string | undefined {
  return fade < 1 ? undefined : role;
}
