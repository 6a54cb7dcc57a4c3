/** Nodes, components and their life cycle. */

import { Color, IDENTITY, localMatrix, multiply } from './math.mjs';
import { accessors, Emitter, finite, strictInstances, writes } from './strict.mjs';

/** For each class of a project's scripts: its `@property` fields and their types. */
export const scriptProperties = new Map();
const lives = new WeakMap();

/** A function, as the engine's own classes are once built: a script compiled to ES5 cannot extend a real class. */
export function Component() {
  Object.defineProperties(this, {
    node: { value: null, writable: true, enumerable: true },
    _enabled: { value: true, writable: true, enumerable: true },
  });
  lives.set(this, { loaded: false, running: false, started: false });
}
Component.prototype.getComponent = function (type) {
  return this.node.getComponent(type);
};
Object.defineProperty(Component.prototype, 'enabled', {
  get() {
    return this._enabled;
  },
  set(value) {
    this._enabled = value;
    settle([this]);
  },
});
strictInstances(
  Component,
  (object) => Object.hasOwn(object, 'constructor') || scriptProperties.has(object.constructor),
);

export const isLoaded = (component) => lives.get(component).loaded;

function call(component, hook, ...values) {
  if (hook in component) component[hook](...values);
}

/** Every `onLoad` comes before any `onEnable`, and neither while the node is inactive. */
function settle(components) {
  for (const component of components) {
    if (!component.node.activeInHierarchy || isLoaded(component)) continue;
    lives.get(component).loaded = true;
    call(component, 'onLoad');
  }
  for (const component of components) {
    const life = lives.get(component);
    const running = component._enabled && component.node.activeInHierarchy;
    if (running === life.running) continue;
    life.running = running;
    call(component, running ? 'onEnable' : 'onDisable');
  }
}

export function settleTree(root) {
  settle(descendants(root).flatMap((node) => node._components));
}

const destroyed = new WeakSet();

export const isValid = (object) => !destroyed.has(object);

/** As when another scene is loaded. */
export function destroyScene(scene) {
  for (const child of scene._children) child.active = false;
  for (const component of descendants(scene).flatMap((node) => node._components)) {
    if (isLoaded(component)) call(component, 'onDestroy');
    destroyed.add(component);
  }
}

export function descendants(root, found = []) {
  found.push(root);
  for (const child of root._children) descendants(child, found);
  return found;
}

export function runningComponents(root, found = []) {
  if (!root._active) return found;
  found.push(...root._components.filter((component) => lives.get(component).running));
  for (const child of root._children) runningComponents(child, found);
  return found;
}

export function runUpdates(root, seconds) {
  const components = runningComponents(root);
  for (const component of components.filter((candidate) => !lives.get(candidate).started)) {
    lives.get(component).started = true;
    call(component, 'start');
  }
  for (const component of components) if (lives.get(component).running) call(component, 'update', seconds);
}

export class Node {
  static EventType = {
    TOUCH_START: 'touch-start',
    TOUCH_MOVE: 'touch-move',
    TOUCH_END: 'touch-end',
    TOUCH_CANCEL: 'touch-cancel',
    MOUSE_WHEEL: 'mouse-wheel',
  };

  _name = '';
  _parent = null;
  _children = [];
  _active = true;
  _components = [];
  _prefab = null;
  _lpos = { x: 0, y: 0, z: 0 };
  _lrot = null;
  _lscale = { x: 1, y: 1, z: 1 };
  _euler = { x: 0, y: 0, z: 0 };
  _mobility = 0;
  _layer = 1 << 30;
  capturing = new Emitter();
  bubbling = new Emitter();

  constructor(name = 'New Node') {
    this._name = name;
  }

  get active() {
    return this._active;
  }

  set active(value) {
    writes.count += 1;
    this._active = value;
    settleTree(this);
  }

  get activeInHierarchy() {
    return this._active && (this._parent?.activeInHierarchy ?? false);
  }

  get parent() {
    return this._parent;
  }

  set parent(parent) {
    this._parent?._children.splice(this.getSiblingIndex(), 1);
    this._parent = null;
    parent.addChild(this);
  }

  get scene() {
    return this instanceof Scene ? this : (this._parent?.scene ?? null);
  }

  get position() {
    return Object.freeze({ ...this._lpos });
  }

  get scale() {
    return Object.freeze({ ...this._lscale });
  }

  get angle() {
    return this._euler.z;
  }

  set angle(z) {
    this.#write('_euler', 0, 0, z);
  }

  setPosition(x, y, z) {
    this.#write('_lpos', x, y, z);
  }

  setScale(x, y, z) {
    this.#write('_lscale', x, y, z);
  }

  #write(field, x, y, z) {
    finite(x, y, z);
    writes.count += 1;
    this[field] = { x, y, z };
  }

  addChild(child) {
    if (child._parent) throw new Error(`${child.name} already has a parent`);
    child._parent = this;
    this._children.push(child);
    settleTree(child);
  }

  insertChild(child, index) {
    this.addChild(child);
    child.setSiblingIndex(index);
  }

  get children() {
    return this._children;
  }

  getChildByName(name) {
    return this._children.find((child) => child._name === name) ?? null;
  }

  getSiblingIndex() {
    return this._parent._children.indexOf(this);
  }

  setSiblingIndex(index) {
    writes.count += 1;
    this._parent._children.splice(this.getSiblingIndex(), 1);
    this._parent._children.splice(index, 0, this);
  }

  getComponent(type) {
    return this._components.find((component) => component instanceof type) ?? null;
  }

  getComponentsInChildren(type) {
    return descendants(this).flatMap((node) => node._components.filter((component) => component instanceof type));
  }

  addComponent(type) {
    const component = new type();
    component.node = this;
    this._components.push(component);
    settle([component]);
    return component;
  }

  on(type, callback, target, capture = false) {
    (capture ? this.capturing : this.bubbling).on(type, callback, target);
  }

  off(type, callback, target, capture = false) {
    (capture ? this.capturing : this.bubbling).off(type, callback, target);
  }
}
accessors(Node, ['name', 'layer']);
strictInstances(Node);

export class Scene extends Node {
  autoReleaseAssets = false;
  _globals = null;

  get activeInHierarchy() {
    return true;
  }
}

export function worldMatrix(node) {
  return node ? multiply(worldMatrix(node._parent), localMatrix(node._lpos, node._lscale, node.angle)) : IDENTITY;
}

export class Asset {
  name = '';
}

export class Prefab extends Asset {
  _native = '';
  data = null;
  optimizationPolicy = 0;
  persistent = false;
}

/** Copies serialised fields only. References to assets, and to nodes outside the original, stay as they are. */
export function instantiate(original) {
  const root = original instanceof Prefab ? original.data : original;
  const inside = new Set(descendants(root).flatMap((node) => [node, ...node._components]));
  const copies = new Map();
  const copy = (value) => {
    if (value === null || typeof value !== 'object' || value instanceof Asset) return value;
    if (Array.isArray(value)) return value.map(copy);
    if (value instanceof Color) return value.clone();
    if ((value instanceof Node || value instanceof Component) && !inside.has(value)) return value;
    if (!copies.has(value)) {
      const twin = new value.constructor();
      copies.set(value, twin);
      for (const field of serialisedFields(value)) twin[field] = copy(value[field]);
    }
    return copies.get(value);
  };
  const node = copy(root);
  node._parent = null;
  return node;
}

/** A scene or a prefab stores an instance of a prefab as an empty node. Only those that it lists are filled in. */
export function expandInstances(root) {
  for (const stub of root._prefab?.nestedPrefabInstanceRoots ?? []) {
    const { asset, instance } = stub._prefab;
    const node = instantiate(asset);
    for (const { targetInfo, propertyPath, value } of instance.propertyOverrides) {
      if (`${targetInfo.localID}` !== asset.data._prefab.fileId) throw new Error('an override misses the root');
      node[propertyPath[0]] = value;
    }
    node._parent = stub._parent;
    node._parent._children[stub.getSiblingIndex()] = node;
  }
  return root;
}

const LIVE_FIELDS = new Set(['_prefab', 'capturing', 'bubbling', 'shapes', 'path', 'pressed']);

export function serialisedFields(object) {
  const declared = scriptProperties.get(object.constructor);
  if (declared) return ['node', '_enabled', ...declared.keys()];
  return Object.keys(object).filter((field) => !LIVE_FIELDS.has(field));
}
