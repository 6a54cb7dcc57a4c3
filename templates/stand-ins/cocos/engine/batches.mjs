/** What a frame costs on the real engine, by rules that were measured there. */

import { load, meshesOf } from './gfx.mjs';
import { BitmapFont, Graphics, Label, Mask, rasterSize, Sprite, UIRenderer } from './renderers.mjs';
import { UIOpacity } from './ui.mjs';

const GRAPHICS_BYTES = 65535 * (32 + 4);
const DYNAMIC_ATLAS = { bytes: 4 * 2048 * 2048, largestPicture: 512 };
const SPRITE_VERTEX_BYTES = 36;

/** In kilobytes: the size of each vertex buffer that sprites and labels share. */
export const macro = Object.seal({ BATCHER2D_MEM_INCREMENT: 144 });

const drawnLabels = new WeakMap();
const peak = { drawCalls: 0, bytes: 0 };

/** Called after each frame's updates. */
export function render(scene, viewScale) {
  let drawCalls = 0;
  let open = null;
  let vertices = 0;
  /** A batch goes on, in the order of the tree, for as long as the texture and the vertex buffer stay the same. */
  const batch = (texture, count = 0) => {
    const buffers = () => Math.floor((vertices * SPRITE_VERTEX_BYTES) / (1024 * macro.BATCHER2D_MEM_INCREMENT));
    const before = buffers();
    vertices += count;
    if (texture === null || texture !== open || buffers() > before) drawCalls += 1;
    open = texture;
  };
  const batchFrame = ({ texture, packable }, count) => {
    const isPacked = packable && Math.max(texture.width, texture.height) <= DYNAMIC_ATLAS.largestPicture;
    if (isPacked) load.held.set(DYNAMIC_ATLAS, DYNAMIC_ATLAS.bytes);
    batch(isPacked ? DYNAMIC_ATLAS : texture, count);
  };
  const batchLabel = (label) => {
    const { font, string } = label;
    if (font instanceof BitmapFont) return batchFrame(font.spriteFrame, 4 * font.lettersOf(string).length);
    // Any other label is a texture of its own, which is drawn again for each change.
    const size = rasterSize(label, viewScale);
    const looks = JSON.stringify([string, size, label.color, font?.family]);
    if (drawnLabels.get(label) !== looks) load.uploads += 1;
    drawnLabels.set(label, looks);
    load.held.set(label, 4 * 1.26 * size * size * string.length);
    batch(label, 4);
  };
  const visit = (node) => {
    if (!node._active || node.getComponent(UIOpacity)?.opacity === 0) return;
    const renderer = node.getComponent(UIRenderer);
    const clips = node.getComponent(Mask)?.enabled;
    // A Mask clears the stencil, and then draws it.
    if (clips) batch(null);
    if (renderer?.enabled && renderer.color.a > 0) {
      if (renderer instanceof Sprite) batchFrame(renderer.spriteFrame, renderer.type === Sprite.Type.SLICED ? 16 : 4);
      if (renderer instanceof Label && renderer.string) batchLabel(renderer);
      if (renderer instanceof Graphics && (clips || renderer.shapes.length > 0)) {
        load.held.set(renderer, GRAPHICS_BYTES);
        batch(null);
      }
    }
    for (const _ of meshesOf(node)) batch(null);
    if (clips) open = null;
    node._children.forEach(visit);
    if (clips) open = null;
  };
  visit(scene);
  let bytes = vertices * SPRITE_VERTEX_BYTES;
  for (const held of load.held.values()) bytes += held;
  peak.drawCalls = Math.max(peak.drawCalls, drawCalls);
  peak.bytes = Math.max(peak.bytes, Math.round(bytes));
}

/** The most draw calls and bytes of any frame since the last call, and the texture uploads of all. */
export function takeCosts() {
  const costs = { ...peak, uploads: load.uploads };
  peak.drawCalls = peak.bytes = load.uploads = 0;
  return costs;
}
