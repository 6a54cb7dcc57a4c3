/** Forwards pointers, the wheel and Escape to the shell. */

import type { Point } from '../../runtime/contract/painter';
import type { Touch } from '../../runtime/contract/view';
import type { Shell } from '../../runtime/shell/shell';

const PHASES = { pointerdown: 'down', pointermove: 'move', pointerup: 'up', pointercancel: 'cancel' } as const;

/** `wake` runs inside each gesture, which is when a browser lets sound start. */
export function forwardInput(root: HTMLElement, shell: Shell, wake: () => void): void {
  const held = new Set<number>();
  const pointOf = (event: MouseEvent): Point => {
    // A design page may show the game scaled down.
    const { left, top, width } = root.getBoundingClientRect();
    const scale = root.clientWidth / width;
    return { x: (event.clientX - left) * scale, y: (event.clientY - top) * scale };
  };
  const forward = (phase: Touch['phase'], event: PointerEvent): void => {
    if (phase === 'down' && event.button === 0) {
      held.add(event.pointerId);
      if (event.isTrusted) root.setPointerCapture(event.pointerId);
    }
    if (!held.has(event.pointerId)) return;
    if (phase === 'up' || phase === 'cancel') held.delete(event.pointerId);
    if (phase === 'up') wake();
    shell.touch({ ...pointOf(event), phase, id: event.pointerId });
  };
  for (const type of Object.keys(PHASES) as (keyof typeof PHASES)[]) {
    root.addEventListener(type, (event) => forward(PHASES[type], event));
  }
  root.addEventListener('wheel', (event) => shell.wheel(pointOf(event), event.deltaY), { passive: true });
  root.addEventListener('contextmenu', (event) => event.preventDefault());
  root.addEventListener('keydown', wake);
  document.addEventListener('keydown', (event) => event.key === 'Escape' && shell.back());
  document.addEventListener('visibilitychange', () => shell.cancelTouches());
}
