/** Reads what is on the screen from the nodes themselves. The shell only says which key each node stands for. */

import type { Shell } from '../../runtime/shell/shell';
import type { Box } from '../../runtime/ui/scene';
import { apply, bounds, type Measured, type Operation } from '../measured';
import type { Device } from './device';
import {
  type Class,
  Graphics,
  hex,
  Label,
  localRect,
  multiply,
  type Node,
  rasterSize,
  Sprite,
  type SpriteFrame,
  scaleOf,
  worldMatrix,
} from './engine.mjs';

/** Of hosts/cocos/game-root.ts, which has the real engine's types. */
export interface GameRoot {
  readonly shell: Shell;
  readonly pageLayer: Node;
  readonly showsDialogsOnly: boolean;
  setup(): Readonly<Record<'frames' | 'clips', Record<string, unknown>>>;
}

/** `sharpness` is a label's texture pixels for each pixel of the screen. */
type Found = Measured & { readonly sharpness: Record<string, number> };
type SpriteOf = (frame: SpriteFrame) => string | undefined;

const isWidget = (node: Node) => node.active && /^[a-z]/.test(node.name);
const contentOf = (node: Node) => node.getChildByName('Clip') ?? node;

export function measure(game: GameRoot, device: Device, spriteOf: SpriteOf): Found {
  const found: Found = { rects: {}, texts: {}, colors: {}, sharpness: {}, board: [] };
  const matrixOf = (node: Node) => multiply(device.toScreen, worldMatrix(node));
  const visit = (boxes: readonly Box[], nodes: readonly Node[]): void => {
    const [wanted, shown] = [boxes.map((box) => box.widget.name), nodes.map((node) => node.name.split('#')[0])];
    if (`${wanted}` !== `${shown}`) throw new Error(`the scene has [${wanted}], but the active nodes are [${shown}]`);
    boxes.forEach(({ key, widget, children }, index) => {
      const node = nodes[index];
      const part = <Type>(name: string, type: Class<Type>) => {
        const child = node.getChildByName(name);
        return child?.active ? child.getComponent(type) : null;
      };
      const label = part('Text', Label);
      const colored = label ?? part('Fill', Sprite);
      const { x, y, width, height } = localRect(node);
      found.rects[key] = bounds([x, y, width, height], matrixOf(node));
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

function operations(node: Node, matrixOf: (node: Node) => readonly number[], spriteOf: SpriteOf): Operation[] {
  const matrix = matrixOf(node);
  const scale = scaleOf(matrix);
  const centre = [apply(matrix, [0, 0])];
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
    points: points.map((point) => apply(matrix, point)),
    ...(op === 'line' && { width: width * scale }),
    ...(op === 'circle' && { radius: radius * scale }),
    color: hex(color),
  }));
}
