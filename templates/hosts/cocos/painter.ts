/**
 * Draws the board as triangles. Shapes, sprites and text share the atlas's texture, so all that lies between two still
 * layers is one draw call, and so is each of those.
 */

import { type Node, type SpriteFrame, UIMeshRenderer } from 'cc';
import type { Color, Paint, Painter, Point, Rect, Size, SpritePaint, StillKey } from '../../runtime/contract/painter';
import { channels } from '../../runtime/kit/color';
import { clamp } from '../../runtime/kit/easing';
import { sameKey } from '../../runtime/kit/still';
import { fillPolygon } from './fills';
import { BASELINE_BELOW_CENTER } from './glyphs';
import { Mesh } from './mesh';
import { createChild, type Stage, setActive, setOrder } from './nodes';
import { WHITE } from './placement';
import { Pen, VERTICES_PER_JOIN } from './strokes';
import { MOST_VERTICES, type Stretch, Triangles } from './triangles';

const ORIGIN: Point = { x: 0, y: 0 };
/** A longer stroke is cut into stretches, whose round caps hide the seams. */
const MOST_STROKE_POINTS = 500;
/** Fading and mixing make new colours all the time. */
const MOST_KNOWN_COLORS = 2000;

/** The meshes of one still layer, and what they were drawn for. */
interface Still {
  key: StillKey | null;
  readonly meshes: Mesh[];
  count: number;
}

/** An outline that has been cut into triangles, which the same one in another place can copy. */
interface Drawn extends Stretch {
  readonly at: Point;
  readonly closed: boolean;
  readonly fill: Paint | undefined;
  readonly edge: Paint | undefined;
  readonly width: number;
}

export class MeshPainter implements Painter {
  private readonly node: Node;
  private readonly triangles = new Triangles();
  private readonly pen: Pen;
  private readonly drawn = new Map<readonly Point[], Drawn>();
  private readonly colors = new Map<Color, number>();
  private readonly moving: Still = { key: null, meshes: [], count: 0 };
  private readonly stills: Still[] = [];
  private stillCount = 0;
  private target = this.moving;
  /** Stands for the texture of the triangles so far. */
  private frame: SpriteFrame;
  private order = 0;
  private opacity = 1;
  /** Of the board, on the screen. */
  private top = 0;

  constructor(
    parent: Node,
    private readonly stage: Stage,
  ) {
    this.node = createChild(parent, 'Drawing');
    this.frame = stage.glyphs.sheet.frame;
    this.pen = new Pen(this.triangles, stage.glyphs.sheet.ramps);
  }

  /** Replaces the picture. A mesh takes no opacity from its nodes, so `opacity` goes into the colours. */
  paint(board: Rect, opacity: number, draw: (painter: Painter) => void): void {
    const { node, moving } = this;
    const { unitsPerCssPixel: unit, devicePixelsPerUnit } = this.stage.density;
    const [x, y] = [(-board.width / 2) * unit, (board.height / 2) * unit];
    if (node.position.x !== x || node.position.y !== y) node.setPosition(x, y, 0);
    if (node.scale.x !== unit || node.scale.y !== -unit) node.setScale(unit, -unit, 1);
    this.pen.ratio = unit * devicePixelsPerUnit;
    this.opacity = opacity;
    this.top = board.y;
    this.order = this.stillCount = moving.count = 0;
    try {
      draw(this);
    } finally {
      this.flush();
      hideFrom(moving, moving.count);
      for (const still of this.stills.slice(this.stillCount)) hideFrom(still, 0);
    }
  }

  polygon(points: readonly Point[], paint: Paint): void {
    this.fill(points, ORIGIN, paint);
  }

  line(points: readonly Point[], width: number, paint: Paint, closed = false): void {
    this.stroke(points, ORIGIN, width, paint, closed);
  }

  outline(points: readonly Point[], at: Point, closed: boolean, fill?: Paint, edge?: Paint, width = 0): void {
    const { triangles } = this;
    const isSmall = points.length <= MOST_STROKE_POINTS;
    // With room for all of it, no flush comes between its parts.
    if (isSmall) this.prepare(this.stage.glyphs.sheet.frame, (points.length + 1) * (VERTICES_PER_JOIN + 1));
    const twin = this.drawn.get(points);
    if (twin && twin.fill === fill && twin.edge === edge && twin.width === width && twin.closed === closed) {
      triangles.repeat(twin, at.x - twin.at.x, at.y - twin.at.y);
      return;
    }
    const { vertexCount: firstVertex, indexCount: firstIndex } = triangles;
    if (fill) this.fill(points, at, fill);
    if (edge) this.stroke(points, at, width, edge, closed);
    const vertexCount = triangles.vertexCount - firstVertex;
    const indexCount = triangles.indexCount - firstIndex;
    if (isSmall)
      this.drawn.set(points, { firstVertex, firstIndex, vertexCount, indexCount, at, closed, fill, edge, width });
  }

  circle({ x, y }: Point, radius: number, { color, alpha = 1 }: Paint): void {
    if (!(radius > 0)) return;
    this.prepare(this.stage.glyphs.sheet.frame, 2 * VERTICES_PER_JOIN);
    this.dye(color, alpha * this.pen.faintness(2 * radius));
    this.pen.disc(x, y, radius);
  }

  sprite(
    name: string,
    { x, y }: Point,
    { width, height }: Size,
    { tint = WHITE, alpha = 1, angle = 0 }: SpritePaint,
  ): void {
    const frame = this.stage.frame(name);
    if (!frame) return;
    this.prepare(frame, 4);
    this.dye(tint, alpha);
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    const first = this.triangles.vertexCount;
    // A frame lists its corners from the bottom left, row by row.
    for (let corner = 0; corner < 4; corner++) {
      const across = ((corner & 1) - 0.5) * width;
      const down = (0.5 - (corner >> 1)) * height;
      const [u, v] = [frame.uv[2 * corner], frame.uv[2 * corner + 1]];
      this.triangles.vertex(x + across * cos - down * sin, y + across * sin + down * cos, u, v);
    }
    this.triangles.quad(first, first + 1, first + 2, first + 3);
  }

  text(text: string, center: Point, fontSize: number, { color, alpha = 1 }: Paint): void {
    if (!(fontSize > 0)) return;
    const { triangles, stage } = this;
    const { frame } = stage.glyphs.sheet;
    const size = stage.glyphs.sizeOnBoard(text, fontSize * this.pen.ratio);
    const glyphs = stage.glyphs.line(text, size);
    const scale = fontSize / size;
    const { width, height } = frame.texture;
    let left = center.x - (scale * glyphs.reduce((sum, glyph) => sum + glyph.xAdvance, 0)) / 2;
    // As on a canvas, the baseline lies between two rows of pixels.
    const baseline = (this.top + center.y + BASELINE_BELOW_CENTER * fontSize) * this.pen.ratio;
    const top = center.y - fontSize / 2 + (Math.round(baseline) - baseline) / this.pen.ratio;
    this.dye(color, alpha);
    for (let index = 0; index < glyphs.length; index++) {
      const { rect, xOffset, yOffset, xAdvance } = glyphs[index];
      this.prepare(frame, 4);
      const first = triangles.vertexCount;
      for (let corner = 0; corner < 4; corner++) {
        const across = (corner & 1) * rect.width;
        const down = (corner >> 1) * rect.height;
        const y = top + (yOffset + down) * scale;
        triangles.vertex(left + (xOffset + across) * scale, y, (rect.x + across) / width, (rect.y + down) / height);
      }
      triangles.quad(first, first + 1, first + 2, first + 3);
      left += xAdvance * scale;
    }
  }

  still(key: StillKey, draw: (painter: Painter) => void): void {
    if (this.target !== this.moving) {
      draw(this);
      return;
    }
    this.flush();
    this.stills[this.stillCount] ??= { key: null, meshes: [], count: 0 };
    const still = this.stills[this.stillCount++];
    const whole = key.concat([this.opacity, this.stage.edition]);
    if (still.key && sameKey(still.key, whole)) {
      for (let index = 0; index < still.count; index++) this.putNext(still.meshes[index]);
      return;
    }
    this.target = still;
    still.key = null;
    still.count = 0;
    try {
      draw(this);
      still.key = whole;
    } finally {
      this.flush();
      this.target = this.moving;
      hideFrom(still, still.count);
    }
  }

  private fill(points: readonly Point[], at: Point, { color, alpha = 1 }: Paint): void {
    if (points.length < 3) return;
    const stride = Math.ceil(points.length / (MOST_VERTICES - 1));
    const kept = stride > 1 ? points.filter((_, index) => index % stride === 0) : points;
    this.prepare(this.stage.glyphs.sheet.frame, kept.length + 1);
    this.dye(color, alpha);
    fillPolygon(this.triangles, kept, at, this.pen.solidU, this.pen.solidV);
  }

  private stroke(points: readonly Point[], at: Point, width: number, paint: Paint, closed: boolean): void {
    if (points.length === 0 || !(width > 0)) return;
    if (points.length > MOST_STROKE_POINTS) {
      const whole = closed ? points.concat(points[0]) : points;
      for (let start = 0; start < whole.length - 1; start += MOST_STROKE_POINTS - 1) {
        this.stroke(whole.slice(start, start + MOST_STROKE_POINTS), at, width, paint, false);
      }
      return;
    }
    this.prepare(this.stage.glyphs.sheet.frame, (points.length + 1) * VERTICES_PER_JOIN);
    this.dye(paint.color, (paint.alpha ?? 1) * this.pen.faintness(width));
    this.pen.stroke(points, at, width, closed);
  }

  private dye(color: Color, alpha: number): void {
    let word = this.colors.get(color);
    if (word === undefined) {
      const [red, green, blue, own] = channels(color);
      word = red | (green << 8) | (blue << 16) | (own << 24);
      if (this.colors.size === MOST_KNOWN_COLORS) this.colors.clear();
      this.colors.set(color, word);
    }
    this.triangles.color = (word & 0xffffff) | (Math.round((word >>> 24) * clamp(alpha, 0, 1) * this.opacity) << 24);
  }

  /** Begins another mesh if this one has another texture, or no room for so many vertices. */
  private prepare(frame: SpriteFrame, vertices: number): void {
    const isSame = frame === this.frame || frame.texture === this.frame.texture;
    if (isSame && this.triangles.reserve(vertices)) return;
    this.flush();
    this.frame = frame;
    this.triangles.reserve(vertices);
  }

  private flush(): void {
    const { triangles, target } = this;
    if (triangles.indexCount > 0) {
      target.meshes[target.count] ??= this.createMesh();
      const mesh = target.meshes[target.count++];
      mesh.show(triangles, this.frame);
      this.putNext(mesh);
    }
    triangles.clear();
    this.drawn.clear();
  }

  private createMesh(): Mesh {
    const node = createChild(this.node, this.target === this.moving ? 'Moving' : 'Still');
    const mesh = node.addComponent(Mesh);
    node.addComponent(UIMeshRenderer);
    return mesh;
  }

  /** The order among siblings is the order of drawing. */
  private putNext({ node }: Mesh): void {
    setActive(node, true);
    setOrder(node, this.order++);
  }
}

function hideFrom({ meshes }: Still, first: number): void {
  for (let index = first; index < meshes.length; index++) setActive(meshes[index].node, false);
}
