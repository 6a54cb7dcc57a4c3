/** Hands touches and the wheel to nodes as the engine's pointer dispatcher does. */

import { Mask } from './renderers.mjs';
import { descendants, Node } from './scene-graph.mjs';
import { strict } from './strict.mjs';
import { covers } from './ui.mjs';

const { TOUCH_START, TOUCH_END, TOUCH_CANCEL, MOUSE_WHEEL } = Node.EventType;

/** Points are in design units from the bottom left. */
export class Touches {
  #owners = new Map();

  constructor(scene) {
    this.scene = scene;
  }

  /** The topmost listener under a new touch keeps it to the end. */
  send(code, id, point) {
    if (code === TOUCH_START) this.#owners.set(id, this.#listenerAt(point, 'touch-'));
    const target = this.#owners.get(id);
    if (!target?.activeInHierarchy) return;
    const type = code === TOUCH_END && !isHit(target, point) ? TOUCH_CANCEL : code;
    dispatch(target, point, { type, getID: () => id, getLocation: () => ({ ...point }) });
  }

  /** `deltaY` is the browser's. */
  wheel(point, deltaY) {
    const target = this.#listenerAt(point, 'mouse-');
    if (target) dispatch(target, point, { type: MOUSE_WHEEL, getScrollY: () => -5 * deltaY });
  }

  #listenerAt(point, family) {
    const listens = (node) => node.capturing.hears(family) || node.bubbling.hears(family);
    return descendants(this.scene).findLast((node) => node.activeInHierarchy && listens(node) && isHit(node, point));
  }
}

function dispatch(target, point, members) {
  const event = strict('Event', {
    ...members,
    target,
    currentTarget: null,
    propagationStopped: false,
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

function ancestry(node) {
  return node ? [node, ...ancestry(node._parent)] : [];
}

function isHit(node, point) {
  return (
    covers(node, point) && ancestry(node).every((above) => !above.getComponent(Mask)?.enabled || covers(above, point))
  );
}
