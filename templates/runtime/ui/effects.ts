/** The named motions of widgets. Each maps a progress from 0 to 1 to a change of pose. */

import type { Look } from '../contract/look';
import { clamp, easeIn, easeOut, easeOutBack, lerp, swell } from '../kit/easing';
import { Random } from '../kit/random';
import type { Pose } from './scene';

const SHAKES = 3;
const SPIN_ANGLE = Math.PI / 3;

/** How far a scattered widget is thrown and how far it then falls, in pixels, and how far it turns, in radians. */
const SCATTER = { reach: 300, fall: 380, spin: 16 };

/** `key` is the widget's, for effects in which each widget moves differently. */
type Effect = (progress: number, look: Look, key: string) => Partial<Pose>;

/** A widget that enters with one of these is seen only while it plays. */
export const FLEETING: readonly string[] = ['scatter'];

export const EFFECTS: Readonly<Record<string, Effect>> = {
  fade: (progress) => ({ opacity: progress }),
  drop: (progress, look) => ({
    opacity: easeOut(Math.min(1, progress * 2)),
    scale: lerp(look.number('motion.dropScale'), 1, easeOut(progress)),
    shiftY: -look.number('motion.dropDistance') * (1 - easeOutBack(progress, 1)),
  }),
  pop: (progress) => ({ opacity: Math.min(1, progress * 3), scale: easeOutBack(progress) }),
  spin: (progress) => ({ opacity: easeOut(progress), angle: SPIN_ANGLE * (easeOut(progress) - 1) }),
  pulse: (progress, look) => ({ scale: lerp(1, look.number('motion.pulseScale'), swell(progress)) }),
  shake: (progress, look) => ({
    shiftX: look.number('motion.shakeDistance') * swell(progress * 2 * SHAKES) * (1 - progress),
  }),
  scatter,
};

/** Thrown out of its place, mostly upwards, to tumble down and fade. */
function scatter(progress: number, _: Look, key: string): Partial<Pose> {
  const random = new Random(Array.from(key).reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) >>> 0, 0));
  const between = (from: number, to: number): number => lerp(from, to, random.next());
  const heading = between(-1.2, 0.2) * Math.PI;
  const flown = SCATTER.reach * between(0.3, 1) * easeOut(Math.min(1, progress * 2.5));
  return {
    opacity: clamp(Math.min(progress * 30, (1 - progress) * 4), 0, 1),
    scale: between(0.7, 1.2),
    angle: SCATTER.spin * between(-1, 1) * progress,
    shiftX: 0.75 * flown * Math.cos(heading),
    shiftY: flown * Math.sin(heading) + SCATTER.fall * between(0.6, 1.4) * easeIn(progress),
  };
}
