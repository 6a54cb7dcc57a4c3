/** A painter that keeps what was painted on the board. */

import { type Color, clamp, type Paint, type Painter, type Point, type Size, type SpritePaint } from 'gspc';
import type { FontMetrics } from 'gspc/data';
import { textWidth } from 'gspc/ui/text';
import type { Inks } from './inks';
import { circle, type Fade, lettering, line, picture, polygon, type Shape, type Stroke } from './strokes';

/** What paint is made of in one place. */
export interface Setting {
  readonly inks: Inks;
  readonly fades: readonly Fade[];
  readonly bold: FontMetrics;
}

export function strokeOf(
  shape: Shape,
  { inks, fades }: Pick<Setting, 'inks' | 'fades'>,
  color: Color | undefined,
  alpha = 1,
  sprite?: string,
): Stroke {
  const coat = {
    ink: color && inks.inkOf(color),
    alpha: alpha < 1 ? clamp(alpha, 0, 1) : undefined,
    fades: fades.length ? fades : undefined,
    picture: sprite,
  };
  return { shape, coat, opaque: !sprite && alpha >= 1 && !fades.length && !!color && inks.isOpaque(color) };
}

export class Recording implements Painter {
  readonly strokes: Stroke[] = [];
  /** Set while the direction's art draws. */
  of: Stroke['of'];

  constructor(
    private readonly setting: Setting,
    private readonly keepsOnlyRoles = false,
  ) {}

  polygon(points: readonly Point[], paint: Paint): void {
    this.keep(() => polygon(points), paint);
  }

  line(points: readonly Point[], lineWidth: number, paint: Paint, closed = false): void {
    this.keep(() => line(points, lineWidth, closed), paint, { lineWidth });
  }

  circle(center: Point, radius: number, paint: Paint): void {
    this.keep(() => circle(center, radius), paint);
  }

  sprite(name: string, center: Point, { width, height }: Size, { tint, alpha, angle, role }: SpritePaint): void {
    this.keep(() => picture(center, width, height, angle), { color: tint, alpha, role }, {}, name);
  }

  text(text: string, center: Point, fontSize: number, paint: Paint): void {
    this.keep(() => lettering(center, textWidth(text, this.setting.bold, fontSize), fontSize), paint, { fontSize });
  }

  private keep(
    outline: () => Shape,
    { color, alpha, role }: Partial<Paint>,
    more?: Partial<Stroke>,
    sprite?: string,
  ): void {
    if ((alpha !== undefined && alpha <= 0) || (this.keepsOnlyRoles && !role)) return;
    const shape = outline();
    const { coat, opaque } = strokeOf(shape, this.setting, color, alpha, sprite);
    const { of } = this;
    this.strokes.push({ shape, coat, opaque, role, of, fontSize: more?.fontSize, lineWidth: more?.lineWidth });
  }
}
