/** The window, less the notch, the home bar and the capsule button. */

import type { Viewport } from '../../runtime/host';

export interface Screen extends Viewport {
  readonly pixelRatio: number;
}

/** What is assumed of the capsule's lower edge, below the notch, where WeChat reports none. */
const USUAL_CAPSULE_DEPTH = 40;

export function readScreen(): Screen {
  // `getWindowInfo` came with base library 2.25.3.
  const info = wx.getWindowInfo ? wx.getWindowInfo() : wx.getSystemInfoSync();
  const { windowWidth: width, windowHeight: height, safeArea } = info;
  const landscape = width > height;
  // The safe area may be absent, and may describe the phone held upright even while it lies on its side.
  const notch = safeArea ? (landscape ? Math.max(safeArea.top, safeArea.left) : safeArea.top) : 0;
  const side = landscape ? notch : 0;
  const belowNotch = landscape ? 0 : notch;
  const top = Math.max(belowNotch, capsuleBottom() || belowNotch + USUAL_CAPSULE_DEPTH);
  const bottom = safeArea ? Math.max(0, height - safeArea.bottom) : 0;
  return { width, height, pixelRatio: info.pixelRatio, insets: { top, right: side, bottom, left: side } };
}

function capsuleBottom(): number {
  try {
    return wx.getMenuButtonBoundingClientRect().bottom;
  } catch {
    return 0;
  }
}
