/** The components that size nodes and take touches. */

import { apply, Color, invert } from './math.mjs';
import { Component, Node, worldMatrix } from './scene-graph.mjs';
import { accessors, finite, writes } from './strict.mjs';

const { TOUCH_START, TOUCH_MOVE, TOUCH_END, TOUCH_CANCEL, MOUSE_WHEEL } = Node.EventType;
const BLOCKED = [TOUCH_START, TOUCH_MOVE, TOUCH_END, MOUSE_WHEEL];
const TOUCHES = [TOUCH_START, TOUCH_MOVE, TOUCH_END, TOUCH_CANCEL];

export class UITransform extends Component {
  _contentSize = { width: 100, height: 100 };
  _anchorPoint = { x: 0.5, y: 0.5 };

  get width() {
    return this._contentSize.width;
  }

  get height() {
    return this._contentSize.height;
  }

  get anchorX() {
    return this._anchorPoint.x;
  }

  set anchorX(x) {
    writes.count += 1;
    this._anchorPoint = { ...this._anchorPoint, x };
  }

  /** The stand-in's touches are on the screen where they are in the world. */
  hitTest(point) {
    return covers(this.node, point);
  }

  setContentSize(width, height) {
    finite(width, height);
    writes.count += 1;
    this._contentSize = { width, height };
  }
}

/** In the node's own space, from its bottom left. */
export function localRect(node) {
  const { width, height, _anchorPoint: anchor } = node.getComponent(UITransform);
  return { x: -anchor.x * width, y: -anchor.y * height, width, height };
}

export function covers(node, point) {
  const [x, y] = apply(invert(worldMatrix(node)), point.x, point.y);
  const rect = localRect(node);
  return x >= rect.x && x <= rect.x + rect.width && y >= rect.y && y <= rect.y + rect.height;
}

export class Widget extends Component {
  _alignFlags = 0;
  _target = null;
  _left = 0;
  _right = 0;
  _top = 0;
  _bottom = 0;
  _horizontalCenter = 0;
  _verticalCenter = 0;
  _isAbsLeft = true;
  _isAbsRight = true;
  _isAbsTop = true;
  _isAbsBottom = true;
  _isAbsHorizontalCenter = true;
  _isAbsVerticalCenter = true;
  _originalWidth = 0;
  _originalHeight = 0;
  _alignMode = 2;
  _lockFlags = 0;
}

/** A node directly under the scene is aligned to the visible area. */
export function align(widget, visible) {
  const { node, _left: left, _right: right, _top: top, _bottom: bottom } = widget;
  if (widget._alignFlags !== 45 || widget._alignMode !== 2 || widget._target) {
    throw new Error('the cc stand-in aligns only a Widget that holds all four edges of its parent');
  }
  const around = node._parent.getComponent(UITransform) ? localRect(node._parent) : { x: 0, y: 0, ...visible };
  const transform = node.getComponent(UITransform);
  const [width, height] = [around.width - left - right, around.height - top - bottom];
  transform._contentSize = { width: width / node._lscale.x, height: height / node._lscale.y };
  const anchor = transform._anchorPoint;
  node._lpos = { x: around.x + left + anchor.x * width, y: around.y + bottom + anchor.y * height, z: 0 };
}

export class UIOpacity extends Component {
  _opacity = 255;
}
accessors(UIOpacity, ['opacity']);

export class Canvas extends Component {
  _cameraComponent = null;
  _alignCanvasWithScreen = true;
}

export class Camera extends Component {
  _projection = 1;
  _priority = 0;
  _fov = 45;
  _fovAxis = 0;
  _orthoHeight = 10;
  _near = 1;
  _far = 1000;
  _color = new Color(51, 51, 51);
  _depth = 1;
  _stencil = 0;
  _clearFlags = 7;
  _rect = null;
  _aperture = 19;
  _shutter = 7;
  _iso = 0;
  _screenScale = 1;
  _visibility = 0;
  _targetTexture = null;
  _postProcess = null;
  _usePostProcess = false;
  _cameraType = -1;
  _trackingType = 0;
}

const stop = (event) => {
  event.propagationStopped = true;
};

export class BlockInputEvents extends Component {
  onEnable() {
    for (const type of BLOCKED) this.node.on(type, stop, this);
  }

  onDisable() {
    for (const type of BLOCKED) this.node.off(type, stop, this);
  }
}

/** The class of each script, by the id under which it is serialised. */
export const scriptsById = new Map();

export class ClickEvent {
  target = null;
  component = '';
  _componentId = '';
  handler = '';
  customEventData = '';
}

export class Button extends Component {
  clickEvents = [];
  _interactable = true;
  _transition = 0;
  _normalColor = null;
  _hoverColor = null;
  _pressedColor = null;
  _disabledColor = null;
  _normalSprite = null;
  _hoverSprite = null;
  _pressedSprite = null;
  _disabledSprite = null;
  _duration = 0.1;
  _zoomScale = 1.2;
  _target = null;
  pressed = false;

  onEnable() {
    for (const type of TOUCHES) this.node.on(type, this.#touch, this);
    this.node.on('mouse-enter', this.#hover, this);
  }

  onDisable() {
    this.pressed = false;
    for (const type of TOUCHES) this.node.off(type, this.#touch, this);
    this.node.off('mouse-enter', this.#hover, this);
  }

  /** Listening for it makes the Button the target of every mouse event, the wheel's too. */
  #hover() {}

  #touch(event) {
    if (!this._interactable) return;
    if (event.type === TOUCH_END && this.pressed) {
      for (const { target, _componentId, handler } of this.clickEvents) {
        target.getComponent(scriptsById.get(_componentId))[handler](event);
      }
    }
    if (event.type !== TOUCH_MOVE) this.pressed = event.type === TOUCH_START;
    if (event.type !== TOUCH_CANCEL) stop(event);
  }
}
accessors(Button, ['interactable']);
