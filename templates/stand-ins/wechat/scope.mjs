/** A minigame's JavaScript scope: ES2017, CommonJS, and nothing of a browser or of Node. */

import { posix } from 'node:path';
import { compileFunction, createContext, runInContext } from 'node:vm';
import { transformSync } from 'esbuild';
import { demand } from './strict.mjs';

/** V8 offers these everywhere, but not every phone does. */
const UNRELIABLE = ['Intl', 'Proxy', 'WebAssembly', 'BigInt', 'WeakRef', 'SharedArrayBuffer', 'Atomics', 'globalThis'];

export class Scope {
  #modules = new Map();
  #files;

  /** `now` stands behind `Date.now`. */
  constructor(files, globals, now) {
    this.#files = files;
    this.globals = createContext({ ...globals }, { codeGeneration: { strings: false, wasm: false } });
    const global = runInContext('this', this.globals);
    global.GameGlobal = global;
    global.Date.now = now;
    for (const name of UNRELIABLE) delete global[name];
  }

  /** `path` starts at the root of the package. */
  load(path) {
    if (this.#modules.has(path)) return this.#modules.get(path).exports;
    demand(this.#files.has(path), `module "${path}" is not defined`);
    const code = this.#files.get(path).toString();
    const [lowered, untouched] = ['es2017', 'esnext'].map((target) => transformSync(code, { target }).code);
    demand(lowered === untouched, `${path} has syntax newer than ES2017`);
    const module = { exports: {} };
    this.#modules.set(path, module);
    // WeChat appends `.js` to any other name, which is why it cannot load JSON.
    const require = (name) => this.load(posix.join(posix.dirname(path), name.endsWith('.js') ? name : `${name}.js`));
    const options = { parsingContext: this.globals, filename: path };
    compileFunction(code, ['require', 'module', 'exports'], options)(require, module, module.exports);
    return module.exports;
  }
}
