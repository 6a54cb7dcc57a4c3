/**
 * The clear room in the atlas, which is filled in play with glyphs and the soft edges of strokes. All that a screen
 * shows then has one texture, and the engine ends a batch only where the texture changes.
 */

import { director, gfx, SpriteFrame, Texture2D } from 'cc';
import type { Rect } from '../../runtime/contract/painter';

/** Strokes up to this many device pixels wide have soft edges. Wider ones rely on the device's anti-aliasing. */
export const WIDEST_RAMP = 32;
const RAMP_ROWS = 3;
/** Clear texels on each side of a ramp. */
const RAMP_MARGIN = 2;
/** Shelves come in steps of this height, so that glyphs of about one size share them. */
const SHELF_STEP = 8;
/** A shelf that is more than this many times too high is used only when no new one fits. */
const LOOSEST_FIT = 2;

interface Shelf {
  readonly y: number;
  readonly height: number;
  used: number;
}

/** Where `Triangles` finds its rows of opaque texels, in texture coordinates. */
export interface Ramps {
  /** The clear texel before each row. */
  readonly left: number;
  readonly texel: number;
  /** By the length of the row. */
  readonly rows: readonly number[];
}

export class Sheet {
  /** The whole texture. */
  readonly frame = new SpriteFrame();
  readonly ramps: Ramps;
  /** Whether anything has found no place since the room was last emptied. */
  isFull = false;
  private readonly room: Rect;
  private readonly own: Texture2D | null = null;
  private shelves: Shelf[] = [];

  constructor({ rect, texture }: SpriteFrame) {
    this.room = rect;
    // A team may have the atlas compressed, and nothing can be written into that.
    if (texture.getPixelFormat() !== Texture2D.PixelFormat.RGBA8888) {
      this.room = { x: 0, y: 0, width: rect.width, height: rect.height };
      this.own = new Texture2D();
      this.own.setWrapMode(Texture2D.WrapMode.CLAMP_TO_EDGE, Texture2D.WrapMode.CLAMP_TO_EDGE);
      this.own.reset({ width: rect.width, height: rect.height, format: Texture2D.PixelFormat.RGBA8888 });
    }
    this.frame.texture = this.own ?? texture;
    this.frame.packable = false;
    this.ramps = this.writeRamps();
  }

  /**
   * Finds a place for white pixels of the given opacity, within the upper `share` of the room. Null if there is none.
   */
  add(width: number, height: number, alphaAt: (x: number, y: number) => number, share = 1): Rect | null {
    const shelf = this.shelfFor(width, Math.ceil(height / SHELF_STEP) * SHELF_STEP, share);
    this.isFull ||= !shelf;
    if (!shelf) return null;
    const place = { x: this.room.x + shelf.used, y: this.room.y + shelf.y, width, height };
    shelf.used += width;
    const pixels = new Uint8Array(4 * width * height).fill(255);
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) pixels[4 * (y * width + x) + 3] = alphaAt(x, y);
    const region = new gfx.BufferTextureCopy();
    region.texOffset.x = place.x;
    region.texOffset.y = place.y;
    region.texExtent.width = width;
    region.texExtent.height = height;
    const texture = this.frame.getGFXTexture();
    if (texture) director.root?.device.copyBuffersToTexture([pixels], texture, [region]);
    return place;
  }

  /** Whatever was drawn from the room must then be drawn again. The ramps come first, so they return to their place. */
  empty(): void {
    this.shelves = [];
    this.isFull = false;
    this.writeRamps();
  }

  destroy(): void {
    this.own?.destroy();
  }

  private shelfFor(width: number, height: number, share: number): Shelf | undefined {
    const { shelves, room } = this;
    const [open] = shelves
      .filter((shelf) => shelf.height >= height && shelf.used + width <= room.width)
      .sort((one, other) => one.height - other.height);
    if (open && open.height <= height * LOOSEST_FIT) return open;
    const y = shelves.reduce((sum, shelf) => sum + shelf.height, 0);
    if (width > room.width || y + height > room.height * share) return open;
    shelves.push({ y, height, used: 0 });
    return shelves[shelves.length - 1];
  }

  private writeRamps(): Ramps {
    const isOpaque = (x: number, y: number): boolean => x >= RAMP_MARGIN && x - RAMP_MARGIN <= y / RAMP_ROWS;
    const size = [WIDEST_RAMP + 2 * RAMP_MARGIN, WIDEST_RAMP * RAMP_ROWS];
    const place = this.add(size[0], size[1], (x, y) => (isOpaque(x, y) ? 255 : 0)) as Rect;
    const { width, height } = this.frame.texture;
    const rows = Array.from({ length: WIDEST_RAMP + 1 }, (_, count) => (place.y + (count - 0.5) * RAMP_ROWS) / height);
    return { left: (place.x + RAMP_MARGIN - 0.5) / width, texel: 1 / width, rows };
  }
}
