/** A run of shapes in one Graphics. Tessellating is the dearest part of a frame, so a run that is unchanged is kept. */

import { _decorator, Component, Graphics } from 'cc';
import type { Color } from '../../runtime/contract/painter';
import { engineColor } from './nodes';

const { ccclass } = _decorator;

export interface Shape {
  readonly kind: 'polygon' | 'line' | 'loop' | 'circle';
  /** x and y in turn, in design units. */
  readonly path: readonly number[];
  /** A stroke's width, or a circle's radius. */
  readonly size: number;
  readonly color: Color;
  readonly alpha: number;
}

/** Graphics opens a new buffer when one is full, but a single fill or stroke has to fit in one. */
const VERTICES_PER_SHAPE = 43000;
/** The error, in design units, that the engine allows itself on a round cap or join. */
const CURVE_TOLERANCE = 0.25;

@ccclass('ShapeRun')
export class ShapeRun extends Component {
  private graphics!: Graphics;
  private shown: readonly Shape[] = [];

  protected override onLoad(): void {
    this.graphics = this.node.addComponent(Graphics);
    this.graphics.lineCap = Graphics.LineCap.ROUND;
    this.graphics.lineJoin = Graphics.LineJoin.ROUND;
  }

  /** In a native build, a Graphics that has been hidden has lost its vertices. */
  protected override onDisable(): void {
    this.shown = [];
  }

  show(shapes: readonly Shape[]): void {
    if (shapes.length === this.shown.length && shapes.every((shape, index) => isSame(shape, this.shown[index]))) return;
    this.shown = shapes;
    this.graphics.clear();
    for (const shape of shapes) {
      if (shape.kind === 'line' || shape.kind === 'loop') this.stroke(shape);
      else this.fill(shape);
    }
  }

  private fill({ kind, path, size, color, alpha }: Shape): void {
    const { graphics } = this;
    if (kind === 'circle') {
      graphics.circle(path[0], path[1], size);
    } else {
      this.trace(path, Math.ceil(path.length / 2 / VERTICES_PER_SHAPE));
      graphics.close();
    }
    graphics.fillColor = engineColor(color, alpha);
    graphics.fill();
  }

  /** A stroke too long for a buffer is drawn in stretches, whose round caps hide the seams. */
  private stroke({ kind, path, size, color, alpha }: Shape): void {
    const { graphics } = this;
    graphics.lineWidth = size;
    graphics.strokeColor = engineColor(color, alpha);
    const most = 2 * mostPointsInStroke(size);
    const fits = path.length <= most;
    const whole = kind === 'loop' && !fits ? path.concat(path.slice(0, 2)) : path;
    for (let start = 0; start < whole.length - 2; start += most - 2) {
      this.trace(whole.slice(start, start + most), 1);
      if (kind === 'loop' && fits) graphics.close();
      graphics.stroke();
    }
  }

  private trace(path: readonly number[], stride: number): void {
    this.graphics.moveTo(path[0], path[1]);
    for (let at = 2 * stride; at < path.length; at += 2 * stride) this.graphics.lineTo(path[at], path[at + 1]);
  }
}

function isSame(first: Shape, second: Shape): boolean {
  return (
    first.kind === second.kind &&
    first.size === second.size &&
    first.color === second.color &&
    first.alpha === second.alpha &&
    first.path.length === second.path.length &&
    first.path.every((value, index) => value === second.path[index])
  );
}

/** The engine reserves half a circle of vertices for every round join, and twice that for the caps. */
function mostPointsInStroke(lineWidth: number): number {
  const radius = lineWidth / 2;
  const steps = Math.max(2, Math.ceil(Math.PI / (2 * Math.acos(radius / (radius + CURVE_TOLERANCE)))));
  return Math.max(2, Math.floor(VERTICES_PER_SHAPE / (2 * (steps + 3))) - 3);
}
