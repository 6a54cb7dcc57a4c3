import type { Look } from 'gspc';

export type Timing = ReturnType<typeof timingOf>;

/** Reduced motion makes every movement instant, so the same code runs and the same events fire. */
export function timingOf(look: Look, reducedMotion: boolean) {
  const pace = reducedMotion ? 0 : 1;
  return {
    turn: pace * look.number('motion.turn'),
    turnHint: pace * look.number('motion.turnHint'),
    collision: pace * look.number('motion.collision'),
    glide: pace * look.number('motion.glide'),
    glideRamp: pace * look.number('motion.glideRamp'),
    vanish: pace * look.number('motion.vanish'),
    entrance: pace * look.number('motion.entrance'),
    celebrate: pace * look.number('motion.celebrate'),
    routeFade: pace * look.number('motion.routeFade'),
    // A wait, not a movement.
    routeHold: look.number('motion.routeHold'),
  };
}
