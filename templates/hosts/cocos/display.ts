/** Converts between the engine's design units and the CSS pixels in which the game is laid out on every host. */

import { type EventTouch, screen, sys, view } from 'cc';
import type { Point } from '../../runtime/contract/painter';
import type { Insets, Viewport } from '../../runtime/host';
import type { Density } from './placement';
import { weChat } from './wechat';

/** How far below the notch the capsule is taken to end, where WeChat does not say. */
const USUAL_CAPSULE_DEPTH = 40;

export interface Display {
  readonly viewport: Viewport;
  readonly density: Density;
}

export function measureDisplay(): Display {
  const { windowSize, devicePixelRatio } = screen;
  const width = tidy(windowSize.width / devicePixelRatio);
  const height = tidy(windowSize.height / devicePixelRatio);
  const visible = view.getVisibleSize();
  const unit = visible.width / width;
  // Without `false` the engine widens the smaller of two opposite insets to match the larger.
  const safe = sys.getSafeAreaRect(false);
  const inset = (units: number): number => Math.max(tidy(units / unit), 0);
  const insets = {
    top: inset(visible.height - safe.y - safe.height),
    right: inset(visible.width - safe.x - safe.width),
    bottom: inset(safe.y),
    left: inset(safe.x),
  };
  return {
    viewport: { width, height, insets: clearOfCapsule(insets) },
    density: { unitsPerCssPixel: unit, devicePixelsPerUnit: view.getScaleX() },
  };
}

export function touchPoint(event: EventTouch, display: Display): Point {
  const { x, y } = event.getUILocation();
  const unit = display.density.unitsPerCssPixel;
  return { x: tidy(x / unit), y: tidy(display.viewport.height - y / unit) };
}

/** On WeChat the controls also keep clear of the capsule button, by the same rules as in the WeChat target. */
function clearOfCapsule(safe: Insets): Insets {
  const wx = weChat();
  if (!wx) return safe;
  let bottom = 0;
  try {
    bottom = wx.getMenuButtonBoundingClientRect().bottom;
  } catch {
    // Some phones throw while the game is starting, and others report zeros.
  }
  const side = Math.max(safe.left, safe.right);
  return { ...safe, top: Math.max(safe.top, bottom || safe.top + USUAL_CAPSULE_DEPTH), left: side, right: side };
}

/** Drops the rounding error of the trip through design units, which could otherwise tip a layout another way. */
function tidy(value: number): number {
  return Math.round(value * 1e6) / 1e6;
}
