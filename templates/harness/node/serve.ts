/** Answers jobs until its input ends, under the eye of the watchdog. */

import { isMainThread, Worker, workerData } from 'node:worker_threads';
import { type Failure, type Request, readLines, readRequest, SCRIPT_NAME, toFrames, writeLine } from './protocol';
import { Scope, show, type Tool } from './scope';
import { Phase, type Watch, watch } from './watchdog';

const LONGEST_MESSAGE = 500;
/** Past this share of the memory limit it makes way for a fresh process, so that no job pays for earlier ones. */
const MOST_MEMORY_KEPT = 0.3;

function serve({ code, sourceMap, limits }: Request): void {
  const [started, phase, condemned] = [sharedNumber(), sharedNumber(), sharedNumber()];
  new Worker(__filename, { workerData: { started, phase, condemned, limits, sourceMap } satisfies Watch }).unref();
  const scope = new Scope(code);
  const restartClock = () => void Atomics.add(started, 0, 1);
  const enter = (next: Phase) => {
    restartClock();
    Atomics.store(phase, 0, next);
  };
  // Python tells a failure by its first key.
  const answer = (content: object) => {
    Atomics.wait(condemned, 0, 1);
    writeLine(JSON.stringify(content));
  };
  const fail = (thrown: unknown, loading: boolean) =>
    answer({ failure: failureOf(thrown, sourceMap, loading), logs: scope.takeLogs() });

  for (const line of readLines()) {
    const [name, ...jobs] = line.split('\t');
    let tool: Tool;
    try {
      enter(Phase.loading);
      tool = scope.load(name);
    } catch (thrown) {
      fail(thrown, true);
      break;
    }
    for (const job of jobs) {
      try {
        enter(Phase.working);
        const result = scope.run(tool, job, restartClock);
        answer({ logs: scope.takeLogs(), result });
      } catch (thrown) {
        fail(thrown, false);
      }
    }
    enter(Phase.idle);
    if (process.memoryUsage.rss() > MOST_MEMORY_KEPT * limits.megabytes * 2 ** 20) break;
    Atomics.wait(condemned, 0, 1);
    writeLine('');
  }
  process.exit(0);
}

function failureOf(thrown: unknown, sourceMap: string, loading: boolean): Failure {
  return {
    kind: 'exception',
    message: show(thrown).slice(0, LONGEST_MESSAGE),
    wording: (thrown as { wording?: unknown } | null)?.wording,
    frames: toFrames(sourceMap, positionsOf(thrown)),
    loading,
  };
}

function sharedNumber(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
}

function positionsOf(thrown: unknown) {
  const stack = String((thrown as Error | null)?.stack);
  const places = stack.matchAll(new RegExp(`${SCRIPT_NAME}:(\\d+):(\\d+)`, 'g'));
  return Array.from(places, ([, line, column]) => ({ line: Number(line) - 1, column: Number(column) - 1 }));
}

if (isMainThread) serve(readRequest());
else watch(workerData);
