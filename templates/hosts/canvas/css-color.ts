import type { Color } from '../../runtime/contract/painter';
import { channels } from '../../runtime/kit/color';

/** Older WeChat canvases do not parse `#RRGGBBAA`. */
export function cssColor(color: Color): string {
  if (color.length <= 7) return color;
  const [red, green, blue, alpha] = channels(color);
  return `rgba(${red},${green},${blue},${(alpha / 255).toFixed(4)})`;
}
