/** What is the same on every host, so that a script plays alike: the edges of the screen, the time, and chance. */

import type { Insets } from '../runtime/host';
import { Random } from '../runtime/kit/random';
import type { Screen } from './job';

const NO_INSETS: Insets = { top: 0, right: 0, bottom: 0, left: 0 };

/** A phone that is more than twice as long as it is wide has a notch and a home bar. */
export function phoneOf(width: number, height: number): Screen {
  if (width > height) {
    return { width, height, capsuleBottom: 40, insets: width > 2 * height ? { left: 44, right: 44, bottom: 21 } : {} };
  }
  return height > 2 * width
    ? { width, height, capsuleBottom: 83, insets: { top: 47, bottom: 34 } }
    : { width, height, capsuleBottom: 56, insets: { top: 20 } };
}

export function insetsOf({ insets }: Screen): Insets {
  return { ...NO_INSETS, ...insets };
}

/** A browser has no capsule button, so its notch is made as deep. */
export function browserInsetsOf(screen: Screen): Insets {
  const insets = insetsOf(screen);
  return { ...insets, top: Math.max(insets.top, screen.capsuleBottom ?? 0) };
}

export function setClock(global: typeof globalThis, now: () => number): void {
  const { Date: RealDate } = global;
  RealDate.now = now;
  global.Date = new Proxy(RealDate, {
    construct: (_, values, type) => Reflect.construct(RealDate, values.length ? values : [now()], type),
  });
}

/** An endless game takes the seed of each run from `Math.random`. */
export function fixChance(global: typeof globalThis, now: number): void {
  const random = new Random(Math.floor(now / 1000));
  global.Math.random = () => random.next();
}
