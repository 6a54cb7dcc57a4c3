/**
 * What passes between compiler/gspc/node/pool.py and Node. The request is in a file. Each line of standard input is a
 * tool's name and its jobs, with tabs between. The reply is a line of JSON for each job, and then an empty line.
 */

import { readFileSync, readSync, writeSync } from 'node:fs';
import { SourceMap } from 'node:module';

/** The name under which the bundled tool appears in stack traces. */
export const SCRIPT_NAME = 'gspc-tool.js';

export interface Limits {
  readonly seconds: number;
  readonly megabytes: number;
}

export interface Request {
  readonly code: string;
  readonly sourceMap: string;
  readonly limits: Limits;
}

/** A place in the bundle, counted from 0. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** A place in a source, counted from 1. */
export interface Frame extends Position {
  readonly source: string;
}

export interface Failure {
  readonly kind: 'exception' | 'timeout' | 'memory';
  readonly message?: string;
  /** The message, help and values of a `Refusal`. */
  readonly wording?: unknown;
  readonly limit?: number;
  /** Innermost first. */
  readonly frames: readonly Frame[];
  /** It happened as the modules were loaded, before the job. */
  readonly loading: boolean;
}

export function readRequest<Content>(): Content {
  return JSON.parse(readFileSync(process.argv[2], 'utf8'));
}

/** Writes at once, because the process may be killed during the next job. */
export function writeLine(line: string): void {
  const bytes = Buffer.from(`${line}\n`);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(1, bytes, written);
    } catch (error) {
      // A full pipe refuses rather than waits, once Node has made it non-blocking.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
    }
  }
}

/** The lines are ASCII, so a read never ends inside a character. */
export function* readLines(): Generator<string> {
  const bytes = Buffer.alloc(1 << 16);
  let unfinished = '';
  for (let count = readInput(bytes); count > 0; count = readInput(bytes)) {
    const lines = bytes.toString('latin1', 0, count).split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    yield* lines;
  }
}

function readInput(bytes: Buffer): number {
  try {
    return readSync(0, bytes);
  } catch (error) {
    // Windows reports the end of a pipe as an error.
    if ((error as NodeJS.ErrnoException).code === 'EOF') return 0;
    throw error;
  }
}

export function toFrames(sourceMap: string, positions: readonly Position[]): Frame[] {
  const map = new SourceMap(JSON.parse(sourceMap));
  return positions.flatMap(({ line, column }) => {
    const entry = map.findEntry(line, column);
    if (!('originalSource' in entry)) return [];
    return [{ source: entry.originalSource, line: entry.originalLine + 1, column: entry.originalColumn + 1 }];
  });
}
