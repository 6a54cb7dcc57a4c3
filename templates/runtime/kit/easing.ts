/** Arithmetic for animations. Each curve takes a progress from 0 to 1. */

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function lerp(from: number, to: number, progress: number): number {
  return from + (to - from) * progress;
}

/** A duration of 0, which is how a token switches an animation off, is over as soon as it starts. */
export function progressOf(elapsedMs: number, durationMs: number): number {
  if (elapsedMs < 0) return 0;
  return elapsedMs >= durationMs ? 1 : elapsedMs / durationMs;
}

export function easeIn(progress: number): number {
  return progress * progress;
}

export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}

export function easeInOut(progress: number): number {
  return progress * progress * (3 - 2 * progress);
}

/** Passes 1 and settles back. A `tension` of 1.7 overshoots by a tenth. */
export function easeOutBack(progress: number, tension = 1.7): number {
  const left = progress - 1;
  return 1 + left * left * ((tension + 1) * left + tension);
}

/** Rises from 0 to 1 and returns. */
export function swell(progress: number): number {
  return Math.sin(Math.PI * progress);
}
