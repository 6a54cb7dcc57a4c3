/** Runs under Node at build time, so that the pages get a level and its solution without carrying the solver. */

import { tools } from 'gameplay/tools';
import type { Json } from 'gspc';

export default function specimen({ params, colors }: { params: Json; colors: number }) {
  const level = tools.specimen(params, colors);
  return { data: tools.pack ? tools.pack(level) : level, solution: tools.analyze(level, params).solution };
}
