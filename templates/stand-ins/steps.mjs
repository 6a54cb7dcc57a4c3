/** The steps of a script that mean the same on every stand-in. */

import { targetRect } from './canvas/measure.mjs';

export const FRAME_MS = 16;

/** `send(type, at, id)` delivers a touch, `frame()` runs one frame, and `rects()` measures what is on the screen. */
export function commonSteps({ shell, send, frame, rects }) {
  function touch(type, at, id = 0) {
    send(type, at, id);
    frame();
  }

  function tap(at) {
    touch('start', at);
    touch('end', at);
  }

  function tapMiddle(name, rect) {
    if (!rect) throw new Error(`"${name}" is not on the screen`);
    const [x, y, width, height] = rect;
    tap([x + width / 2, y + height / 2]);
  }

  return {
    tap,
    press: (key) => tapMiddle(key, rects()[key]),
    piece: (key) => tapMiddle(key, targetRect(shell, key)),
    /** `type` is start, move, end or cancel. */
    touch: (type, { at, id }) => touch(type, at, id),
    wait(ms) {
      for (let left = ms; left > 0; left -= FRAME_MS) frame();
    },
    open: (page) => shell.open(page),
  };
}

/** Each step is named by one of its keys. */
export function runSteps(steps, known) {
  for (const step of steps) {
    const name = Object.keys(step).find((key) => key in known);
    if (!name) throw new Error(`unknown step ${JSON.stringify(step)}`);
    known[name](step[name], step);
  }
}
