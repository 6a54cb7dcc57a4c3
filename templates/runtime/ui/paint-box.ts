/** The order in which the parts of one box are painted. The canvas renderer and the contrast audit both follow it. */

import type { Color, Rect } from '../contract/painter';
import { copyWith } from '../kit/copy';
import type { Box, TextBlock } from './scene';
import type { Sliced } from './surfaces';

export interface BoxPainter {
  /** The rounded rectangle that lies `inset` inside the one given. */
  rounded(rect: Rect, radius: number, inset: number, color: Color): void;
  sliced(sliced: Sliced, box: Rect): void;
  image(sprite: string, rect: Rect, tint?: Color): void;
  text(text: TextBlock, rect: Rect): void;
}

export function paintBox({ rect, plate, surfaces, image, text }: Box, painter: BoxPainter): void {
  if (surfaces?.softShadow) painter.sliced(surfaces.softShadow, rect);
  if (plate) {
    const { radius, fill, border, shadow } = plate;
    if (shadow) painter.rounded(copyWith(rect, { y: rect.y + shadow.offset }), radius, 0, shadow.color);
    if (border) painter.rounded(rect, radius, 0, border.color);
    if (fill) painter.rounded(rect, radius, border?.width ?? 0, fill);
  }
  if (surfaces?.skin) painter.sliced(surfaces.skin, rect);
  if (surfaces?.sheen) painter.sliced(surfaces.sheen, rect);
  if (surfaces?.shade) painter.sliced(surfaces.shade, rect);
  if (image) painter.image(image.sprite, rect, image.tint);
  if (text) painter.text(text, rect);
}
