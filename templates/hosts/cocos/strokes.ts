/**
 * Cuts strokes and discs into triangles. Their edges are soft: the texture runs across a stroke from a clear texel,
 * over one opaque texel for each device pixel of its width, to a clear one.
 */

import type { Point } from '../../runtime/contract/painter';
import { type Ramps, WIDEST_RAMP } from './sheet';
import type { Triangles } from './triangles';

/** In device pixels: how far an edge may lie from the true curve. */
const TOLERANCE = 0.25;
const MOST_STEPS_IN_HALF_A_TURN = 48;
/** A join or a cap takes no more vertices, and a disc no more than two of them. */
export const VERTICES_PER_JOIN = MOST_STEPS_IN_HALF_A_TURN + 5;
/** Points nearer than this, in CSS pixels, give a stroke no direction. */
const SAME_POINT = 0.001;

export class Pen {
  /** Device pixels for each CSS pixel. */
  ratio = 1;
  /** An opaque texel. */
  readonly solidU: number;
  readonly solidV: number;
  /** Half the width that is drawn, the soft edge included. */
  private half = 0;
  private leftU = 0;
  private middleU = 0;
  private rightU = 0;
  private v = 0;
  /** The pair of vertices at which the stroke stands, and the pair that a loop returns to. */
  private left = -1;
  private right = -1;
  private firstLeft = -1;
  private firstRight = -1;
  private readonly xs: number[] = [];
  private readonly ys: number[] = [];

  constructor(
    private readonly out: Triangles,
    private readonly ramps: Ramps,
  ) {
    this.solidU = ramps.left + (ramps.texel * WIDEST_RAMP) / 2;
    this.solidV = ramps.rows[WIDEST_RAMP];
  }

  /** A stroke thinner than a device pixel is drawn that wide, and so much fainter. */
  faintness(width: number): number {
    return Math.min(width * this.ratio, 1);
  }

  disc(x: number, y: number, radius: number): void {
    const { left, texel } = this.ramps;
    const reach = radius * this.ratio + 0.5;
    const isSoft = reach <= WIDEST_RAMP;
    // The chords lie inside the circle, so their ends go a little outside it.
    this.half = radius + ((isSoft ? 0.5 : 0) + TOLERANCE / 2) / this.ratio;
    this.v = this.solidV;
    const u = isSoft ? left : this.solidU;
    const hub = this.out.vertex(x, y, isSoft ? left + reach * texel : u, this.v);
    const rim = this.out.vertex(x + this.half, y, u, this.v);
    this.fan(hub, rim, rim, x, y, 1, 0, 2 * Math.PI, u);
  }

  /** With round caps and joins. */
  stroke(points: readonly Point[], at: Point, width: number, closed: boolean): void {
    const { xs, ys, out } = this;
    const count = this.trace(points, at, closed);
    this.dip(width);
    if (count === 1) {
      this.cap(xs[0], ys[0], 1, 0, -1);
      this.cap(xs[0], ys[0], 1, 0, 1);
      return;
    }
    const isLoop = closed && count > 2;
    const from = isLoop ? count - 1 : 0;
    let dx = xs[isLoop ? 0 : 1] - xs[from];
    let dy = ys[isLoop ? 0 : 1] - ys[from];
    let length = Math.sqrt(dx * dx + dy * dy);
    dx /= length;
    dy /= length;
    if (!isLoop) this.cap(xs[0], ys[0], dx, dy, -1);
    for (let index = isLoop ? 0 : 1; index < (isLoop ? count : count - 1); index++) {
      const next = index + 1 < count ? index + 1 : 0;
      const spanX = xs[next] - xs[index];
      const spanY = ys[next] - ys[index];
      const span = Math.sqrt(spanX * spanX + spanY * spanY);
      this.join(xs[index], ys[index], dx, dy, spanX / span, spanY / span, Math.min(length, span));
      dx = spanX / span;
      dy = spanY / span;
      length = span;
    }
    if (isLoop) out.quad(this.left, this.right, this.firstLeft, this.firstRight);
    else this.cap(xs[count - 1], ys[count - 1], dx, dy, 1);
  }

  /** Fills `xs` and `ys`, with no point twice in a row. Returns how many there are. */
  private trace(points: readonly Point[], at: Point, closed: boolean): number {
    const { xs, ys } = this;
    let count = 0;
    for (let index = 0; index < points.length; index++) {
      xs[count] = at.x + points[index].x;
      ys[count] = at.y + points[index].y;
      if (count === 0 || !this.coincide(count, count - 1)) count += 1;
    }
    return closed && count > 1 && this.coincide(0, count - 1) ? count - 1 : count;
  }

  private coincide(one: number, other: number): boolean {
    return Math.abs(this.xs[one] - this.xs[other]) + Math.abs(this.ys[one] - this.ys[other]) < SAME_POINT;
  }

  private dip(width: number): void {
    const { left, texel, rows } = this.ramps;
    const pixels = Math.max(width * this.ratio, 1);
    const texels = Math.round(pixels);
    const isSoft = texels <= WIDEST_RAMP;
    this.half = isSoft ? (pixels * (texels + 1)) / (2 * texels * this.ratio) : width / 2;
    this.leftU = isSoft ? left : this.solidU;
    this.rightU = isSoft ? left + (texels + 1) * texel : this.solidU;
    this.middleU = (this.leftU + this.rightU) / 2;
    this.v = isSoft ? rows[texels] : this.solidV;
    this.left = -1;
  }

  /** Draws the stroke on to this pair of vertices. */
  private reach(left: number, right: number): void {
    if (this.left >= 0) {
      this.out.quad(this.left, this.right, left, right);
    } else {
      this.firstLeft = left;
      this.firstRight = right;
    }
    this.left = left;
    this.right = right;
  }

  /** `end` is -1 at the start of a stroke that heads along `dx`, `dy`, and 1 at its end. */
  private cap(x: number, y: number, dx: number, dy: number, end: number): void {
    const { out, half, v, leftU } = this;
    const left = out.vertex(x + dy * half, y - dx * half, leftU, v);
    this.reach(left, out.vertex(x - dy * half, y + dx * half, this.rightU, v));
    const opposite = out.vertex(x - dy * half, y + dx * half, leftU, v);
    this.fan(out.vertex(x, y, this.middleU, v), left, opposite, x, y, dy, -dx, end * Math.PI, leftU);
  }

  /** From one heading to the next. `room` is the length of the shorter side. */
  private join(x: number, y: number, inX: number, inY: number, outX: number, outY: number, room: number): void {
    const { out, half, v, leftU, rightU } = this;
    const cos = inX * outX + inY * outY;
    const sin = inX * outY - inY * outX;
    // From the point to where the two left edges meet.
    const mitreX = (half * (inY + outY)) / (1 + cos);
    const mitreY = (-half * (inX + outX)) / (1 + cos);
    const longest = half + TOLERANCE / this.ratio;
    if (2 * half * half <= longest * longest * (1 + cos)) {
      this.reach(out.vertex(x + mitreX, y + mitreY, leftU, v), out.vertex(x - mitreX, y - mitreY, rightU, v));
      return;
    }
    // 1 where the left edge is the outer one.
    const side = sin >= 0 ? 1 : -1;
    const outerU = side > 0 ? leftU : rightU;
    const innerU = side > 0 ? rightU : leftU;
    const reach = side * half;
    const hub = out.vertex(x, y, this.middleU, v);
    const outerFrom = out.vertex(x + inY * reach, y - inX * reach, outerU, v);
    const outerTo = out.vertex(x + outY * reach, y - outX * reach, outerU, v);
    // Inner edges that meet within both sides end there, so that a translucent stroke does not cover itself.
    const meet = 2 * half * Math.abs(sin) < room * (1 + cos);
    const innerFrom = meet
      ? out.vertex(x - side * mitreX, y - side * mitreY, innerU, v)
      : out.vertex(x - inY * reach, y + inX * reach, innerU, v);
    const innerTo = meet ? innerFrom : out.vertex(x - outY * reach, y + outX * reach, innerU, v);
    if (meet) out.quad(outerFrom, hub, innerFrom, outerTo);
    if (side > 0) this.reach(outerFrom, innerFrom);
    else this.reach(innerFrom, outerFrom);
    this.left = side > 0 ? outerTo : innerTo;
    this.right = side > 0 ? innerTo : outerTo;
    this.fan(hub, outerFrom, outerTo, x, y, side * inY, -side * inX, side * Math.abs(Math.atan2(sin, cos)), outerU);
  }

  /** An arc about `hub` from one vertex, which lies towards `dx`, `dy`, through `angle` to another. */
  private fan(
    hub: number,
    from: number,
    to: number,
    x: number,
    y: number,
    dx: number,
    dy: number,
    angle: number,
    u: number,
  ): void {
    const { out, half, v } = this;
    const widest = Math.max(Math.sqrt((8 * TOLERANCE) / (half * this.ratio)), Math.PI / MOST_STEPS_IN_HALF_A_TURN);
    const steps = Math.ceil(Math.abs(angle) / Math.min(widest, Math.PI / 3));
    const cos = Math.cos(angle / steps);
    const sin = Math.sin(angle / steps);
    let last = from;
    for (let step = 1, across = dx * half, down = dy * half; step < steps; step++) {
      const turned = across * cos - down * sin;
      down = across * sin + down * cos;
      across = turned;
      const next = out.vertex(x + across, y + down, u, v);
      out.triangle(hub, last, next);
      last = next;
    }
    out.triangle(hub, last, to);
  }
}
