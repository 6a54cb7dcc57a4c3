/** The shell's private members. Reaching for them here keeps every shipped game free of code that only a play needs. */

import type { Viewport } from '../runtime/host';
import type { Shell } from '../runtime/shell/shell';

export interface OpenShell {
  readonly game: Shell['game'];
  readonly motions: Shell['motions'];
  readonly viewport: Viewport;
  work: Shell['work'];
}

export function opened(shell: Shell): OpenShell {
  return shell as unknown as OpenShell;
}

/** Tells `hear` the answer and the arguments, after each call of a method. */
export function observe<Name extends string, Holder extends Record<Name, (...values: never[]) => unknown>>(
  holder: Holder,
  name: Name,
  hear: (answer: ReturnType<Holder[Name]>, ...values: Parameters<Holder[Name]>) => void,
): void {
  const method = holder[name];
  Reflect.set(holder, name, (...values: Parameters<Holder[Name]>) => {
    const answer = Reflect.apply(method, holder, values);
    hear(answer, ...values);
    return answer;
  });
}
