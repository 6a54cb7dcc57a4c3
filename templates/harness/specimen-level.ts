/** Runs under Node at build time, so that the design pages get a level and its solution without carrying the solver. */

import type { Json } from 'gspc';
import { specimenOf } from './specimen';

export default function specimen({ params, colors }: { params: Json; colors: number }) {
  const { packed, solution } = specimenOf(params, colors);
  return { data: packed, solution };
}
