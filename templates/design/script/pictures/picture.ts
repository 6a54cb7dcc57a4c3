import type { Color, Look, Size } from 'gspc';
import { createLook } from 'gspc/art/look';
import type { loadAssets } from 'gspc-hosts/browser/mount';
import type { Choice } from '../choice';
import { designOf } from '../data';

export type Assets = Awaited<ReturnType<typeof loadAssets>>;

/** Moves a demonstration on, and says whether it is still running. */
export type Advance = (elapsedMs: number) => boolean;

export interface Picture {
  /** In CSS pixels. */
  readonly size: Size;
  /** The colour at its edges, which the page continues around it. */
  readonly background?: Color;
  draw(canvas: HTMLCanvasElement, pixelRatio: number): void;
  /** Set on a demonstration, which until then draws a still. */
  start?(): Advance;
}

/** How long a demonstration rests before and after its motion, so that the eye can find it. */
export const PAUSE_MS = 450;

export function lookOf({ design, theme, colors }: Choice): Look {
  return createLook(designOf(design), theme, colors);
}

/** Takes and runs the first of `steps`, and says whether there was one. */
export function stepThrough(steps: (() => void)[]): boolean {
  const step = steps.shift();
  step?.();
  return step !== undefined;
}
