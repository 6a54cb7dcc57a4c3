/** Draws triangles as a device does: with four samples to a pixel, each shaded at the pixel's centre. */

import { createCanvas } from '@napi-rs/canvas';
import { apply } from './math.mjs';

const SAMPLES = [
  [0.375, 0.125],
  [0.875, 0.375],
  [0.125, 0.625],
  [0.625, 0.875],
];
const VERTEX_BYTES = 20;

/** `matrix` leads from the mesh to the pixels of the context's canvas. */
export function drawMesh(context, { texture, vertices, indices }, matrix) {
  const floats = new Float32Array(vertices.buffer);
  const corners = Array.from({ length: vertices.length / VERTEX_BYTES }, (_, index) => {
    const [x, y] = apply(matrix, floats[5 * index], floats[5 * index + 1]);
    if (!Number.isFinite(x + y)) throw new Error('a vertex lies nowhere');
    const color = vertices.subarray(VERTEX_BYTES * index + 16, VERTEX_BYTES * (index + 1));
    return { x, y, u: floats[5 * index + 2] * texture.width, v: floats[5 * index + 3] * texture.height, color };
  });
  const extent = (axis, side) => {
    const edge = (pick, start) => corners.reduce((found, corner) => pick(found, corner[axis]), start);
    const from = Math.max(Math.floor(edge(Math.min, Infinity)), 0);
    return [from, Math.min(Math.ceil(edge(Math.max, -Infinity)), side) - from];
  };
  const [[left, width], [top, height]] = [extent('x', context.canvas.width), extent('y', context.canvas.height)];
  if (width <= 0 || height <= 0) return;

  const layer = { left, top, width, height, pixels: new Uint8ClampedArray(4 * width * height) };
  const source = { pixels: texture.pixels(), width: texture.width };
  const sums = new Uint16Array(layer.pixels.length);
  for (const sample of SAMPLES) {
    layer.pixels.fill(0);
    for (let at = 0; at < indices.length; at += 3) {
      fill(layer, source, sample, corners[indices[at]], corners[indices[at + 1]], corners[indices[at + 2]]);
    }
    for (let at = 0; at < sums.length; at++) sums[at] += layer.pixels[at];
  }
  const result = createCanvas(width, height).getContext('2d');
  const image = result.createImageData(width, height);
  const { data } = image;
  for (let at = 0; at < sums.length; at += 4) {
    for (let channel = 0; channel < 3; channel++) data[at + channel] = (255 * sums[at + channel]) / sums[at + 3];
    data[at + 3] = sums[at + 3] / SAMPLES.length;
  }
  result.putImageData(image, 0, 0);
  context.save();
  context.resetTransform();
  context.drawImage(result.canvas, left, top);
  context.restore();
}

/** Where an edge crosses a row, worked out alike for both triangles that share it. NaN if it does not. */
function crossing(one, other, y) {
  if (one.y > other.y) return crossing(other, one, y);
  return y >= one.y && y < other.y ? one.x + ((y - one.y) * (other.x - one.x)) / (other.y - one.y) : Number.NaN;
}

const texel = new Float64Array(4);

function filter({ pixels, width }, u, v) {
  const x = Math.floor(u - 0.5);
  const y = Math.floor(v - 0.5);
  const across = u - 0.5 - x;
  const down = v - 0.5 - y;
  for (let channel = 0, at = 4 * (y * width + x); channel < 4; channel++, at++) {
    const upper = pixels[at] * (1 - across) + pixels[at + 4] * across;
    const lower = pixels[at + 4 * width] * (1 - across) + pixels[at + 4 * width + 4] * across;
    texel[channel] = (upper * (1 - down) + lower * down) / 255;
  }
}

/** The layer is premultiplied. */
function fill({ left, top, width, height, pixels }, source, [sampleX, sampleY], a, b, c) {
  const area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  if (area === 0) return;
  const slopeX = (toB, toC) => (toB * (c.y - a.y) - toC * (b.y - a.y)) / area;
  const slopeY = (toB, toC) => (toC * (b.x - a.x) - toB * (c.x - a.x)) / area;
  const [uX, uY] = [slopeX(b.u - a.u, c.u - a.u), slopeY(b.u - a.u, c.u - a.u)];
  const [vX, vY] = [slopeX(b.v - a.v, c.v - a.v), slopeY(b.v - a.v, c.v - a.v)];
  const isPlain = !(uX || uY || vX || vY);
  if (isPlain) filter(source, a.u, a.v);
  const { color } = a;
  const end = Math.min(Math.ceil(Math.max(a.y, b.y, c.y) - sampleY), top + height);
  for (let y = Math.max(Math.ceil(Math.min(a.y, b.y, c.y) - sampleY), top); y < end; y++) {
    const ab = crossing(a, b, y + sampleY);
    const bc = crossing(b, c, y + sampleY);
    const one = Number.isNaN(ab) ? bc : ab;
    const other = Number.isNaN(ab + bc) ? crossing(c, a, y + sampleY) : bc;
    const stop = Math.min(Math.ceil(Math.max(one, other) - sampleX), left + width);
    for (let x = Math.max(Math.ceil(Math.min(one, other) - sampleX), left); x < stop; x++) {
      const dx = x + 0.5 - a.x;
      const dy = y + 0.5 - a.y;
      if (!isPlain) filter(source, a.u + uX * dx + uY * dy, a.v + vX * dx + vY * dy);
      const alpha = (texel[3] * color[3]) / 255;
      const at = 4 * ((y - top) * width + x - left);
      for (let channel = 0; channel < 3; channel++) {
        pixels[at + channel] += (texel[channel] * color[channel] - pixels[at + channel]) * alpha;
      }
      pixels[at + 3] += (255 - pixels[at + 3]) * alpha;
    }
  }
}
