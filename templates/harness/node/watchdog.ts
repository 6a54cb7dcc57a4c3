/** Runs in a thread of its own, ends a job that takes too much time or memory, and finds out where it was. */

import type { Debugger, Session } from 'node:inspector';
import { type Failure, type Limits, type Position, SCRIPT_NAME, toFrames, writeLine } from './protocol';

export enum Phase {
  idle,
  loading,
  working,
}

export interface Watch {
  /** One number, which goes up whenever the clock is to start again. */
  readonly started: Int32Array;
  /** One `Phase`. */
  readonly phase: Int32Array;
  /** One number, which turns to 1 when the job is condemned: from then on only the watchdog may write. */
  readonly condemned: Int32Array;
  readonly limits: Limits;
  readonly sourceMap: string;
}

const POLL_MS = 50;
const SAMPLES = 20;
/** A thread that is stuck in a regular expression never stops for the debugger. */
const PATIENCE_MS = 2000;

export function watch({ started, phase, condemned, limits, sourceMap }: Watch): void {
  let job = -1;
  let since = clocks();
  const timer = setInterval(() => {
    if (Atomics.load(phase, 0) === Phase.idle) return;
    const now = clocks();
    if (Atomics.load(started, 0) !== job) {
      job = Atomics.load(started, 0);
      since = now;
    }
    // Processor time, so that a busy machine fails no job; but never more than the clock's, as threads add up.
    const overTime = Math.min(now.processor - since.processor, now.wall - since.wall) > limits.seconds;
    if (!overTime && process.memoryUsage.rss() < limits.megabytes * 2 ** 20) return;
    clearInterval(timer);
    const loading = Atomics.load(phase, 0) === Phase.loading;
    Atomics.store(condemned, 0, 1);
    findLoop(overTime ? SAMPLES : 1, (positions) => {
      const failure: Failure = {
        kind: overTime ? 'timeout' : 'memory',
        limit: overTime ? limits.seconds : limits.megabytes,
        frames: toFrames(sourceMap, positions),
        loading,
      };
      writeLine(JSON.stringify({ failure }));
      process.kill(process.pid, 'SIGKILL');
    });
  }, POLL_MS);
}

function clocks(): { processor: number; wall: number } {
  const { user, system } = process.cpuUsage();
  return { processor: (user + system) / 1e6, wall: process.uptime() };
}

/** Stops the main thread several times. The calls that all its stacks share lead to the function with the loop. */
function findLoop(samples: number, done: (positions: Position[]) => void): void {
  const scripts = new Set<string>();
  const stacks: Debugger.CallFrame[][] = [];
  const finish = () => {
    const shared = sharedCalls(stacks).filter((call) => scripts.has(call.location.scriptId));
    done(shared.reverse().map(({ location }) => ({ line: location.lineNumber, column: location.columnNumber ?? 0 })));
  };
  setTimeout(finish, PATIENCE_MS);
  const session = connect();
  if (!session) return;
  session.on('Debugger.scriptParsed', ({ params }) => params.url === SCRIPT_NAME && scripts.add(params.scriptId));
  session.on('Debugger.paused', ({ params }) => {
    stacks.push(params.callFrames.slice().reverse());
    if (stacks.length === samples) finish();
    session.post('Debugger.resume', () => setTimeout(() => session.post('Debugger.pause'), 2));
  });
  session.post('Debugger.enable');
  session.post('Debugger.pause');
}

/** A session inside this process, which opens no port. Node can be built without the inspector. */
function connect(): Session | undefined {
  try {
    const inspector: typeof import('node:inspector') = require('node:inspector');
    const session = new inspector.Session();
    session.connectToMainThread();
    return session;
  } catch {
    return undefined;
  }
}

function sharedCalls([first = [], ...others]: readonly Debugger.CallFrame[][]): Debugger.CallFrame[] {
  const identity = (call?: Debugger.CallFrame) => JSON.stringify(call?.functionLocation);
  const parting = first.findIndex((call, depth) => others.some((stack) => identity(stack[depth]) !== identity(call)));
  return parting < 0 ? first : first.slice(0, parting);
}
