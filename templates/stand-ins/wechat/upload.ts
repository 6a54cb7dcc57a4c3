/** The files of a minigame as a phone has them after an upload. */

import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';

/** Part of the list that miniprogram-ci holds. Anything else, `.PNG` included, is dropped without a word. */
const KEPT = /\.(js|json|png|jpg|jpeg|gif|svg|ttf|fnt|mp3|m4a|aac|wav|ogg|txt|csv|xml|bin|dat|zip|wasm)$/;
/** On the safe side: how each phone treats spaces, URL syntax or Chinese in a path is not documented. */
const PLAIN = /^[\w./-]+$/;

/** By exact path, whatever the disk makes of case. */
export type Files = Map<string, Buffer>;

export function upload(folder: string): Files {
  const files: Files = new Map();
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const [path, source] = [name.split(sep).join('/'), join(folder, name)];
    const isKept = KEPT.test(path) && PLAIN.test(path) && path !== 'project.config.json';
    if (isKept && statSync(source).isFile()) files.set(path, readFileSync(source));
  }
  return files;
}
