/** The little of WeChat's API that the engine does not wrap. */

import type { Vibration } from '../../runtime/data';

interface WeChat {
  getLaunchOptionsSync(): { query?: Record<string, string> };
  getMenuButtonBoundingClientRect(): { bottom: number };
  vibrateShort(options: { type: Vibration; fail(): void }): void;
}

declare const wx: WeChat | undefined;

/** Null elsewhere, including in a web page that has WeChat's JS-SDK, whose global has the same name. */
export function weChat(): WeChat | null {
  return typeof wx !== 'undefined' && typeof wx.getLaunchOptionsSync === 'function' ? wx : null;
}
