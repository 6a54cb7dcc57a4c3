/** The named motions of widgets. Each maps a progress from 0 to 1 to a change of pose. */

import type { Look } from '../contract/look';
import { easeOut, easeOutBack, lerp, swell } from '../kit/easing';
import type { Pose } from './scene';

const SHAKES = 3;
const SPIN_ANGLE = Math.PI / 3;

export const EFFECTS: Readonly<Record<string, (progress: number, look: Look) => Partial<Pose>>> = {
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
};
