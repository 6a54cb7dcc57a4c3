/** Makes a balloon of the direction's round piece: bent into an egg, with a knot, a string and a shine. */

import { clamp, type Look, type Painter, type PieceArt, type Pigment, type Point, swell, towards } from 'gspc';
import type { Layout } from './layout';
import { radiusOf } from './physics';
import type { Shown } from './playback';
import type { Context } from './types';

/** Directions leave a margin around a piece, but balloons should touch. */
const PITCH_PER_RADIUS = 2.04;
/** How much narrower a balloon is than it is tall, and how much its lower half tapers. */
const SLIMNESS = 0.035;
const TAPER = 0.09;
/** In radians. */
const MOST_TILT = 0.2;
const PIGMENTS = 12;
const RING = arc({ x: 0, y: 0 }, 1, 0, 1, 33).slice(1);

/** `count` points evenly along an arc, whose angles are in turns. */
export function arc(center: Point, radius: number, from: number, to: number, count: number): Point[] {
  return Array.from({ length: count }, (_, index) =>
    towards(center, 2 * Math.PI * (from + ((to - from) * index) / (count - 1)), radius),
  );
}

export function pigmentOf(value: number, look: Look): Pigment {
  return look.palette(PIGMENTS)[(value - 1) % PIGMENTS];
}

type Bend = (x: number, y: number) => Point;

/** A painter that moves every point through `bend`. */
function bent(painter: Painter, bend: Bend): Painter {
  const moved = ({ x, y }: Point): Point => bend(x, y);
  return {
    polygon: (points, paint) => painter.polygon(points.map(moved), paint),
    line: (points, width, paint, closed) => painter.line(points.map(moved), width, paint, closed),
    outline(points, { x, y }, closed, fill, edge, width = 0) {
      const path = points.map((point) => bend(x + point.x, y + point.y));
      if (fill) painter.polygon(path, fill);
      if (edge) painter.line(path, width, edge, closed);
    },
    circle(center, radius, paint) {
      const onRim = ({ x, y }: Point): Point => bend(center.x + x * radius, center.y + y * radius);
      if (radius < 6) painter.circle(moved(center), radius, paint);
      else painter.polygon(RING.map(onRim), paint);
    },
    sprite: (name, center, size, paint) => painter.sprite(name, moved(center), size, paint),
    text: (text, center, fontSize, paint) => painter.text(text, moved(center), fontSize, paint),
  };
}

/** It leans by its id, and is squashed onto its foot. This runs for every point of every balloon, often with no JIT. */
function bendOf({ x: middleX, y: middleY }: Point, radius: number, { id, squash }: Shown): Bend {
  const tilt = MOST_TILT * (((id * 7) % 11) / 5 - 1);
  const [wide, flat, foot] = [1 + squash, 1 - squash, middleY + radius * squash];
  return (x, y) => {
    const down = y - middleY;
    const depth = Math.min(down / (radius || 1), 1);
    const across = (x - middleX) * (1 - SLIMNESS - TAPER * Math.max(depth, -0.3));
    return { x: middleX + (across - tilt * down) * wide, y: foot + (down + tilt * across) * flat };
  };
}

export class Figure {
  readonly center: Point;
  readonly radius: number;
  readonly piece: PieceArt;
  private readonly look: Look;
  private readonly bend: Bend;

  constructor(
    readonly shown: Shown,
    context: Context,
    private readonly layout: Layout,
  ) {
    const { look } = context;
    const full = radiusOf(shown.value, context.state.params) * layout.scale;
    this.look = look;
    this.center = layout.pointAt(shown);
    // A balloon swells as it comes in under the top edge, and shrinks as it leaves.
    this.radius = full * Math.max(0, shown.scale) * clamp((this.center.y - layout.vessel.y) / full, 0, 1);
    this.bend = bendOf(this.center, this.radius, shown);
    this.piece = {
      shape: 'circle',
      pitch: PITCH_PER_RADIUS * this.radius,
      center: this.center,
      pigment: pigmentOf(shown.value, look),
      mark: { label: context.text('board.number', { value: shown.value }) },
    };
  }

  drawString(painter: Painter): void {
    const floor = this.layout.within(0, 1).y - 1;
    const curl = this.shown.id % 2 ? 0.1 : -0.1;
    const points = [0, 1, 2, 3, 4, 5, 6].map((step) => this.at(curl * swell(step / 3), 1 + step * 0.13));
    const paint = { color: this.look.color('color.balloonString') };
    const above = points.map(({ x, y }) => this.bend(x, y)).filter(({ y }) => y < floor);
    if (above.length > 1) painter.line(above, this.radius * 0.045, paint);
  }

  draw(plain: Painter): void {
    const { look, radius, piece } = this;
    if (radius < 1) return;
    const painter = bent(plain, this.bend);
    const knot = [this.at(0, 0.86), this.at(0.13, 1.11), this.at(-0.13, 1.11)];
    painter.polygon(knot, { color: piece.pigment.face });
    painter.line(knot, radius * 0.08, { color: piece.pigment.face }, true);
    look.art.piece(painter, piece);
    const shine = { color: look.color('color.balloonShine') };
    painter.line(arc(this.center, radius * 0.74, 0.575, 0.665, 5), radius * 0.13, shine);
  }

  highlight(painter: Painter, reason: 'hint' | 'queued'): void {
    this.look.art.highlight(bent(painter, this.bend), this.piece, reason);
  }

  label(painter: Painter, alpha = 1): void {
    if (this.radius > 4) this.look.art.label(bent(painter, this.bend), { ...this.piece, alpha });
  }

  /** In radii from the centre. */
  private at(x: number, y: number): Point {
    return { x: this.center.x + x * this.radius, y: this.center.y + y * this.radius };
  }
}
