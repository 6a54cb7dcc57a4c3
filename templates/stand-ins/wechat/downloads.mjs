/** Subpackages. Their files do not exist until a download has succeeded. */

import { demand, strict } from './strict.mjs';

const STEPS = 4;
const STEP_MS = 250;

export class Downloads {
  /** `up`, `down` (a download fails at its next step) or `silent` (it never calls back). */
  network;
  /** The name of each subpackage that was asked for, in order, with repeats. */
  requested = [];
  /** What the game can open, by path. */
  files = new Map();
  #uploaded;
  #roots;
  #clock;
  #runScript;

  constructor(uploaded, key, { network = 'up', clock, runScript }) {
    const declared = JSON.parse(uploaded.get('game.json'))[key] ?? [];
    this.#roots = new Map(declared.map(({ name, root }) => [name, root]));
    this.#uploaded = uploaded;
    this.network = network;
    this.#clock = clock;
    this.#runScript = runScript;
    this.#unpack((path) => !declared.some(({ root }) => path.startsWith(root)));
  }

  load({ name, success, fail, complete }) {
    const root = this.#roots.get(name);
    demand(root, `game.json has no subpackage "${name}"`);
    this.requested.push(name);
    const listeners = [];
    const step = (done) => {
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
        if (done < STEPS) return void this.#clock.setTimeout(() => step(done + 1), STEP_MS);
        this.#unpack((path) => path.startsWith(root));
        this.#runScript(`${root}game.js`);
        success({ errMsg: 'loadSubpackage:ok' });
      }
      complete?.({});
    };
    this.#clock.setTimeout(() => step(1), STEP_MS);
    return strict('LoadSubpackageTask', { onProgressUpdate: (listener) => void listeners.push(listener) });
  }

  #unpack(holds) {
    for (const [path, content] of this.#uploaded) if (holds(path)) this.files.set(path, content);
  }
}
