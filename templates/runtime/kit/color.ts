import type { Color } from '../contract/painter';

/** Red, green, blue and alpha, each from 0 to 255. */
export function channels(color: Color): [number, number, number, number] {
  const at = (offset: number): number => Number.parseInt(color.slice(offset, offset + 2), 16);
  return [at(1), at(3), at(5), color.length > 7 ? at(7) : 255];
}
