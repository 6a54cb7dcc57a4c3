/** Hands touches to nodes as the engine's pointer dispatcher does. */

import { Mask } from './renderers.mjs';
import { descendants, Node } from './scene-graph.mjs';
import { strict } from './strict.mjs';
import { covers } from './ui.mjs';

const { TOUCH_START, TOUCH_END, TOUCH_CANCEL } = Node.EventType;

export class Touches {
  #owners = new Map();

  constructor(scene) {
    this.scene = scene;
  }

  /** `point` is in design units from the bottom left. The topmost listener under a new touch keeps it to the end. */
  send(code, id, point) {
    if (code === TOUCH_START) {
      const listens = (node) => node.capturing.hears('touch-') || node.bubbling.hears('touch-');
      const owner = descendants(this.scene).findLast(
        (node) => node.activeInHierarchy && listens(node) && isHit(node, point),
      );
      this.#owners.set(id, owner);
    }
    const target = this.#owners.get(id);
    if (!target?.activeInHierarchy) return;
    const event = strict('EventTouch', {
      type: code === TOUCH_END && !isHit(target, point) ? TOUCH_CANCEL : code,
      target,
      currentTarget: null,
      propagationStopped: false,
      getEventCode: () => code,
      getID: () => id,
      getUILocation: () => ({ ...point }),
    });
    const upwards = ancestry(target);
    const stops = [
      ...upwards.toReversed().map((node) => [node, node.capturing]),
      ...upwards.map((node) => [node, node.bubbling]),
    ];
    for (const [node, listeners] of stops) {
      event.currentTarget = node;
      listeners.emit(event.type, event);
      if (event.propagationStopped) return;
    }
  }
}

function ancestry(node) {
  return node ? [node, ...ancestry(node._parent)] : [];
}

function isHit(node, point) {
  return (
    covers(node, point) && ancestry(node).every((above) => !above.getComponent(Mask)?.enabled || covers(above, point))
  );
}
