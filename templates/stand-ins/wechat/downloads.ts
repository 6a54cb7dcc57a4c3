/** Subpackages. Their files do not exist until a download has succeeded. */

import type { Clock } from './clock';
import { demand, strict } from './strict';
import type { Files } from './upload';

/** While it is `down` a download fails at its next step, and while it is `silent` one never calls back. */
export type Network = 'instant' | 'up' | 'down' | 'silent';

export interface Download {
  readonly name: string;
  success(result: object): void;
  fail(error: object): void;
  complete?(result: object): void;
}

const STEPS = 4;
const STEP_MS = 250;

export class Downloads {
  /** The name of each subpackage that was asked for, in order, with repeats. */
  readonly requested: string[] = [];
  /** What the game can open, by path. */
  readonly files: Files = new Map();
  readonly #roots: ReadonlyMap<string, string>;

  /** `key` is where game.json lists them. `runScript` runs the entry of one that has arrived. */
  constructor(
    private readonly uploaded: Files,
    key: string,
    public network: Network,
    private readonly clock: Clock,
    private readonly runScript: (path: string) => void,
  ) {
    const declared: { name: string; root: string }[] = JSON.parse(String(uploaded.get('game.json')))[key] ?? [];
    this.#roots = new Map(declared.map(({ name, root }) => [name, root]));
    this.#unpack((path) => !declared.some(({ root }) => path.startsWith(root)));
  }

  load({ name, success, fail, complete }: Download) {
    const root = this.#roots.get(name);
    demand(root, `game.json has no subpackage "${name}"`);
    this.requested.push(name);
    const listeners: ((update: object) => void)[] = [];
    const step = (done: number): void => {
      if (this.network === 'silent') return;
      if (this.network === 'down') {
        fail({ errMsg: 'loadSubpackage:fail network error' });
      } else {
        // `progress` counts to 1 here, as it does on some phones.
        const update = {
          progress: done / STEPS,
          totalBytesWritten: 1000 * done,
          totalBytesExpectedToWrite: 1000 * STEPS,
        };
        for (const listener of listeners) listener(update);
        if (done < STEPS) return void this.clock.setTimeout(() => step(done + 1), STEP_MS);
        this.#unpack((path) => path.startsWith(root));
        this.runScript(`${root}game.js`);
        success({ errMsg: 'loadSubpackage:ok' });
      }
      complete?.({});
    };
    if (this.network === 'instant') this.clock.setTimeout(() => step(STEPS));
    else this.clock.setTimeout(() => step(1), STEP_MS);
    return strict('LoadSubpackageTask', {
      onProgressUpdate: (listener: (update: object) => void) => void listeners.push(listener),
    });
  }

  #unpack(holds: (path: string) => boolean): void {
    for (const [path, content] of this.uploaded) if (holds(path)) this.files.set(path, content);
  }
}
