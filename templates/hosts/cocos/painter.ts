/** Draws the board with pooled nodes. A run of shapes shares one Graphics, and sibling order is drawing order. */

import { type Component, Graphics, Label, type Node, Sprite } from 'cc';
import type { Paint, Painter, Point, Size, SpritePaint } from '../../runtime/contract/painter';
import { createChild, engineColor, type Stage, setActive, setOrder, showLabel, showSprite } from './nodes';
import { placeLabel, toDegrees, WHITE } from './placement';

/** Graphics opens a new buffer when one is full, but a single fill or stroke has to fit in one. */
const VERTICES_PER_SHAPE = 43000;
/** The error, in design units, that the engine allows itself on a round cap or join. */
const CURVE_TOLERANCE = 0.25;
/** Points nearer than this, in CSS pixels, give a stroke no direction, and the engine draws a spike there. */
const SAME_POINT = 0.001;

class Pool<Item extends Component> {
  private readonly items: Item[] = [];
  private used = 0;

  constructor(private readonly create: () => Item) {}

  take(): Item {
    if (this.used === this.items.length) this.items.push(this.create());
    this.used += 1;
    return this.items[this.used - 1];
  }

  /** Hides the items that were not taken, and offers all of them again. */
  finish(): void {
    for (const item of this.items.slice(this.used)) setActive(item.node, false);
    this.used = 0;
  }
}

export class NodePainter implements Painter {
  private readonly shapePool: Pool<Graphics>;
  private readonly spritePool: Pool<Sprite>;
  private readonly labelPool: Pool<Label>;
  private openShapes: Graphics | null = null;
  private drawn = 0;
  private size: Size = { width: 0, height: 0 };
  private opacity = 1;

  constructor(
    parent: Node,
    private readonly stage: Stage,
  ) {
    this.shapePool = new Pool(() => {
      const graphics = createChild(parent, 'Shapes').addComponent(Graphics);
      graphics.lineCap = Graphics.LineCap.ROUND;
      graphics.lineJoin = Graphics.LineJoin.ROUND;
      return graphics;
    });
    this.spritePool = new Pool(() => {
      const sprite = createChild(parent, 'Sprite').addComponent(Sprite);
      sprite.sizeMode = Sprite.SizeMode.CUSTOM;
      return sprite;
    });
    this.labelPool = new Pool(() => createChild(parent, 'Label').addComponent(Label));
  }

  /** Replaces the picture. Graphics ignores UIOpacity, so `opacity` goes into the colours of shapes. */
  paint(size: Size, opacity: number, draw: (painter: Painter) => void): void {
    this.size = size;
    this.opacity = opacity;
    this.openShapes = null;
    this.drawn = 0;
    try {
      draw(this);
    } finally {
      for (const pool of [this.shapePool, this.spritePool, this.labelPool]) pool.finish();
    }
  }

  polygon(points: readonly Point[], paint: Paint): void {
    if (points.length < 3) return;
    const stride = Math.ceil(points.length / VERTICES_PER_SHAPE);
    const graphics = this.shapes();
    this.trace(graphics, stride > 1 ? points.filter((_, index) => index % stride === 0) : points, true);
    this.fill(graphics, paint);
  }

  line(points: readonly Point[], width: number, paint: Paint, closed = false): void {
    if (points.length === 0 || width <= 0) return;
    const path = points.filter((point, index) => index === 0 || !coincide(point, points[index - 1]));
    if (closed && path.length > 1 && coincide(path[0], path[path.length - 1])) path.pop();
    if (path.length === 1) {
      this.circle(path[0], width / 2, paint);
      return;
    }
    const graphics = this.shapes();
    graphics.lineWidth = width * this.unit;
    graphics.strokeColor = engineColor(paint.color, (paint.alpha ?? 1) * this.opacity);
    const most = mostPointsInStroke(graphics.lineWidth);
    const loops = closed && path.length > 2 && path.length <= most;
    if (closed && path.length > most) path.push(path[0]);
    for (let start = 0; start < path.length - 1; start += most - 1) {
      this.trace(graphics, path.slice(start, start + most), loops);
      graphics.stroke();
    }
  }

  circle(center: Point, radius: number, paint: Paint): void {
    if (radius <= 0) return;
    const graphics = this.shapes();
    graphics.circle(this.x(center), this.y(center), radius * this.unit);
    this.fill(graphics, paint);
  }

  sprite(name: string, center: Point, size: Size, paint: SpritePaint): void {
    const placement = {
      x: this.x(center),
      y: this.y(center),
      width: size.width * this.unit,
      height: size.height * this.unit,
      scale: 1,
      angle: toDegrees(paint.angle ?? 0),
      sprite: name,
      color: paint.tint ?? WHITE,
    };
    showSprite(this.next(this.spritePool), placement, this.stage, paint.alpha);
  }

  text(text: string, center: Point, fontSize: number, paint: Paint): void {
    const placement = placeLabel(
      { lines: [text], color: paint.color, fontSize, lineHeight: fontSize, weight: 'bold', align: 'center' },
      this.x(center),
      this.y(center),
      this.stage.density,
    );
    showLabel(this.next(this.labelPool), placement, this.stage, paint.alpha);
  }

  private get unit(): number {
    return this.stage.density.unitsPerCssPixel;
  }

  private x(point: Point): number {
    return (point.x - this.size.width / 2) * this.unit;
  }

  private y(point: Point): number {
    return (this.size.height / 2 - point.y) * this.unit;
  }

  private next<Item extends Component>(pool: Pool<Item>): Item {
    const item = pool.take();
    setActive(item.node, true);
    setOrder(item.node, this.drawn);
    this.drawn += 1;
    this.openShapes = null;
    return item;
  }

  private shapes(): Graphics {
    if (this.openShapes) return this.openShapes;
    const graphics = this.next(this.shapePool);
    graphics.clear();
    this.openShapes = graphics;
    return graphics;
  }

  private trace(graphics: Graphics, points: readonly Point[], closed: boolean): void {
    graphics.moveTo(this.x(points[0]), this.y(points[0]));
    for (let index = 1; index < points.length; index += 1)
      graphics.lineTo(this.x(points[index]), this.y(points[index]));
    if (closed) graphics.close();
  }

  private fill(graphics: Graphics, paint: Paint): void {
    graphics.fillColor = engineColor(paint.color, (paint.alpha ?? 1) * this.opacity);
    graphics.fill();
  }
}

function coincide(first: Point, second: Point): boolean {
  return Math.abs(first.x - second.x) < SAME_POINT && Math.abs(first.y - second.y) < SAME_POINT;
}

/** The engine reserves half a circle of vertices for every round join, and twice that for the caps. */
function mostPointsInStroke(lineWidth: number): number {
  const radius = lineWidth / 2;
  const steps = Math.max(2, Math.ceil(Math.PI / (2 * Math.acos(radius / (radius + CURVE_TOLERANCE)))));
  return Math.max(2, Math.floor(VERTICES_PER_SHAPE / (2 * (steps + 3))) - 3);
}
