/** Lists what a view draws, placed by the node that holds the board's meshes. Pictures test the triangles themselves. */

import { apply, Color, hex, scaleOf } from './math.mjs';
import { UIOpacity } from './ui.mjs';

const opacityOf = (node) =>
  node ? ((node.getComponent(UIOpacity)?.opacity ?? 255) / 255) * opacityOf(node._parent) : 1;

/** `matrix` leads from the node to CSS pixels. */
export function boardOperations(draw, node, matrix) {
  const found = [];
  const [scale, opacity] = [scaleOf(matrix), opacityOf(node)];
  const add = (op, points, color, alpha = 1, details = {}) => {
    const channels = `${color}FF`.match(/\w\w/g).map((digits) => Number.parseInt(digits, 16));
    const seen = hex(new Color(...channels), Math.min(Math.max(alpha, 0), 1) * opacity);
    found.push({ op, points: points.map(({ x, y }) => apply(matrix, x, y)), color: seen, ...details });
  };
  const painter = {
    polygon: (points, { color, alpha }) => points.length > 2 && add('polygon', points, color, alpha),
    line: (points, width, { color, alpha }) =>
      points.length > 0 && width > 0 && add('line', points, color, alpha, { width: width * scale }),
    circle: (center, radius, { color, alpha }) =>
      radius > 0 && add('circle', [center], color, alpha, { radius: radius * scale }),
    sprite: (sprite, center, { width, height }, { tint = '#FFFFFF', alpha }) =>
      add('sprite', [center], tint, alpha, { sprite, size: [width * scale, height * scale] }),
    text: (text, center, _size, { color, alpha }) => add('text', [center], color, alpha, { text }),
    still: (_key, drawStill) => drawStill(painter),
  };
  draw(painter);
  return found;
}
