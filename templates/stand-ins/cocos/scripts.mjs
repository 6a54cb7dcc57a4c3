/** Compiles a project's scripts as a Creator build does, and runs them in a scope with none of Node's globals. */

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import vm from 'node:vm';

const require = createRequire(import.meta.url);
const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const CACHE = fileURLToPath(new URL('../../../node_modules/.cache/cocos-babel/', import.meta.url));
const PRESETS = [
  ['@babel/preset-env', { loose: true, modules: 'commonjs' }],
  ['@cocos/creator-programming-babel-preset-cc', { allowDeclareFields: true, useDefineForClassFields: true }],
];

/** `sources` maps each script's path to its text and uuid. Creator runs every script, imported or not. */
export function runScripts(sources, { cc, registry, globals }) {
  const scope = vm.createContext(globals);
  const modules = new Map();
  const load = (path) => {
    if (modules.has(path)) return modules.get(path);
    const exports = {};
    modules.set(path, exports);
    const { text, uuid } = sources.get(path);
    const run = vm.runInContext(`(function (exports, require) {${compile(text)}\n})`, scope, { filename: path });
    registry.running.push(scriptId(uuid));
    run(exports, (name) => (name === 'cc' ? cc : load(resolve(path, name, sources))));
    registry.running.pop();
    return exports;
  };
  for (const path of sources.keys()) load(path);
  return modules;
}

function resolve(importer, name, sources) {
  const stem = posix.join(posix.dirname(importer), name);
  const path = name.startsWith('.') && [`${stem}.ts`, `${stem}/index.ts`].find((candidate) => sources.has(candidate));
  if (!path) throw new Error(`${importer} imports ${name}, which Creator cannot find`);
  return path;
}

function scriptId(uuid) {
  const digits = uuid.replaceAll('-', '');
  const pairs = digits.slice(5).replace(/.../g, (three) => {
    const value = Number.parseInt(three, 16);
    return BASE64[value >> 6] + BASE64[value & 63];
  });
  return digits.slice(0, 5) + pairs;
}

/** Babel takes seconds over a project, and most scripts are the same in every test. */
function compile(text) {
  const versions = PRESETS.map(([name]) => require(`${name}/package.json`).version);
  const file =
    CACHE +
    createHash('sha256')
      .update(JSON.stringify([versions, PRESETS, text]))
      .digest('hex');
  if (existsSync(file)) return readFileSync(file, 'utf8');
  const presets = PRESETS.map(([name, options]) => [require(name).default, options]);
  const options = { presets, filename: 'script.ts', babelrc: false, configFile: false, browserslistConfigFile: false };
  const { code } = require('@babel/core').transformSync(text, options);
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(`${file}.${process.pid}`, code);
  renameSync(`${file}.${process.pid}`, file);
  return code;
}
