/** Reads what is on the screen from the nodes themselves. The shell only says which key each node stands for. */

import { apply, hex, multiply, scaleOf } from './engine/math.mjs';
import { Graphics, Label, rasterSize, Sprite } from './engine/renderers.mjs';
import { worldMatrix } from './engine/scene-graph.mjs';
import { localRect } from './engine/ui.mjs';

const isWidget = (node) => node.active && /^[a-z]/.test(node.name);
const contentOf = (node) => node.getChildByName('Clip') ?? node;

/** `sharpness` is a label's texture pixels for each pixel of the screen; `spriteOf` names a frame. */
export function measure(game, device, spriteOf) {
  const found = { rects: {}, texts: {}, colors: {}, sharpness: {}, board: [] };
  const matrixOf = (node) => multiply(device.toScreen, worldMatrix(node));
  const visit = (boxes, nodes) => {
    const [wanted, shown] = [boxes.map((box) => box.widget.name), nodes.map((node) => node.name.split('#')[0])];
    if (`${wanted}` !== `${shown}`) throw new Error(`the scene has [${wanted}], but the active nodes are [${shown}]`);
    boxes.forEach(({ key, widget, children }, index) => {
      const node = nodes[index];
      const part = (name, type) =>
        node.getChildByName(name)?.active ? node.getChildByName(name).getComponent(type) : null;
      const label = part('Text', Label);
      const colored = label ?? part('Fill', Sprite);
      found.rects[key] = bounds(node, matrixOf(node));
      if (colored) found.colors[key] = hex(colored.color);
      if (label) {
        const onScreen = label.fontSize * scaleOf(matrixOf(label.node)) * device.pixelRatio;
        found.texts[key] = label.string;
        found.sharpness[key] = rasterSize(label, device.view.getScaleX()) / onScreen;
      }
      const inside = contentOf(node)._children.filter((child) => child.active);
      if (widget.kind === 'board') found.board = inside.flatMap((child) => operations(child, matrixOf, spriteOf));
      visit(children, inside.filter(isWidget));
    });
  };
  const pages = game.pageLayer._children.filter((page) => page.activeInHierarchy);
  const roots = game.shell
    .scene()
    .layers.filter(({ dialog }) => dialog || !game.showsDialogsOnly)
    .map((layer) => layer.root);
  visit(
    roots,
    pages.flatMap((page) => page._children.filter(isWidget)),
  );
  return found;
}

function bounds(node, matrix) {
  const { x, y, width, height } = localRect(node);
  const corners = [x, x + width].flatMap((across) => [y, y + height].map((up) => apply(matrix, across, up)));
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
}

function operations(node, matrixOf, spriteOf) {
  const matrix = matrixOf(node);
  const scale = scaleOf(matrix);
  const centre = [apply(matrix, 0, 0)];
  const [sprite, label] = [node.getComponent(Sprite), node.getComponent(Label)];
  if (sprite) {
    const { width, height } = localRect(node);
    const size = [width * scale, height * scale];
    return [{ op: 'sprite', points: centre, sprite: spriteOf(sprite.spriteFrame), size, color: hex(sprite.color) }];
  }
  if (node.name === 'Still')
    return node._children.filter((child) => child.active).flatMap((child) => operations(child, matrixOf, spriteOf));
  if (label) return [{ op: 'text', points: centre, text: label.string, color: hex(label.color) }];
  return (node.getComponent(Graphics)?.shapes ?? []).map(({ op, points, color, width, radius }) => ({
    op,
    points: points.map((point) => apply(matrix, ...point)),
    ...(op === 'line' && { width: width * scale }),
    ...(op === 'circle' && { radius: radius * scale }),
    color: hex(color),
  }));
}
