/** The window, less the notch, the home bar and the capsule button. */

import type { Insets, Viewport } from '../../runtime/host';

export interface Screen extends Viewport {
  readonly pixelRatio: number;
}

/** What is assumed of the capsule's lower edge, below the notch, where WeChat reports none. */
const USUAL_CAPSULE_DEPTH = 40;
/** The home bar of a phone that lies on its side. */
const SIDEWAYS_HOME_BAR = 21;

export function readScreen(): Screen {
  // `getWindowInfo` came with base library 2.25.3.
  const info = wx.getWindowInfo ? wx.getWindowInfo() : wx.getSystemInfoSync();
  const { windowWidth: width, windowHeight: height, safeArea } = info;
  const safe = safeInsets(width, height, safeArea);
  const top = Math.max(safe.top, capsuleBottom() || safe.top + USUAL_CAPSULE_DEPTH);
  // A phone can be turned over without a resize, so both sides keep room for the notch.
  const side = Math.max(safe.left, safe.right);
  return { width, height, pixelRatio: info.pixelRatio, insets: { top, right: side, bottom: safe.bottom, left: side } };
}

/** The safe area may be absent, and may describe the phone held upright even while it lies on its side. */
function safeInsets(width: number, height: number, area: WechatMinigame.SafeArea | undefined): Insets {
  if (!area) return { top: 0, right: 0, bottom: 0, left: 0 };
  const { top, left } = area;
  if (width > height && area.height > area.width) {
    return { top: 0, right: top, bottom: area.bottom < width ? SIDEWAYS_HOME_BAR : 0, left: top };
  }
  return { top, right: Math.max(0, width - area.right), bottom: Math.max(0, height - area.bottom), left };
}

function capsuleBottom(): number {
  try {
    return wx.getMenuButtonBoundingClientRect().bottom;
  } catch {
    return 0;
  }
}
