/** Prints a project's metas and compiled scripts as one script for boot.js. It takes the project's folder and a cache's. */

import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { compile, resolve, scriptId } from '../../../templates/stand-ins/cocos/scripts.ts';

const text = (path) => readFileSync(join(process.argv[2], path), 'utf8');
const metas = readdirSync(join(process.argv[2], 'assets'), { recursive: true })
  .filter((name) => name.endsWith('.meta'))
  .map((name) => `assets/${name.replaceAll(sep, '/')}`)
  .map((name) => ({ ...JSON.parse(text(name)), path: name.slice(0, -'.meta'.length) }));
const sources = new Map(metas.filter(({ importer }) => importer === 'typescript').map((meta) => [meta.path, meta]));
const scripts = Array.from(sources.values(), ({ path, uuid }) => {
  const linked = (whole, name) => (name === 'cc' ? whole : `require("${resolve(path, name, sources)}")`);
  const code = compile(text(path), process.argv[3]).replace(/require\("([^"]+)"\)/g, linked);
  return `"${path}": { id: "${scriptId(uuid)}", run(exports, require) {${code}\n} }`;
});
const { general } = JSON.parse(text('settings/v2/packages/project.json'));
const { startScene } = JSON.parse(text('build-configs/web-mobile.json'));
const settings = JSON.stringify({ metas, startScene, design: general.designResolution });
process.stdout.write(`window.packed = { ...${settings}, scripts: {${scripts.join(',\n')}} };`);
