/** Reads the view-model at the start of a level, so that pages can be laid out without a shell. */

import { rules } from 'gameplay/rules';
import type { GameData } from 'gspc/data';
import type { Item } from 'gspc/ui/resolve';
import type { FieldValue } from 'gspc/ui/text';
import { openedOn, type Showing } from './settled-scene';
import { specimenOf } from './specimen';

export interface MomentJob extends Showing {
  readonly kind: 'moment';
  readonly fields: readonly string[];
  readonly lists: readonly string[];
}

/** The game has no strings here, so a field that shows one holds its key. */
export interface Moment {
  readonly fields: Readonly<Record<string, FieldValue>>;
  readonly lists: Readonly<Record<string, readonly Item[]>>;
}

/** A real game outlasts the specimen. */
const GROWTH = 10;

/** The start, and the same with the numbers that play makes longer. */
export function momentsOf(job: MomentJob): Moment[] {
  const shell = openedOn(job, job.data.entry);
  const fields = Object.fromEntries(job.fields.map((name) => [name, shell.field(name)]));
  const lists = Object.fromEntries(job.lists.map((name) => [name, shell.list(name)]));
  return [fields, { ...fields, ...grownNumbers(job.data) }].map((each) => ({ fields: each, lists }));
}

function grownNumbers({ params, records = {} }: GameData): Record<string, number> {
  const { packed, solution } = specimenOf(params, 4);
  const start = rules.start(rules.unpack ? rules.unpack(packed) : packed, params);
  const [before, after] = [start, solution.reduce((state, action) => rules.step(state, action).state, start)].map(
    (state) => rules.facts(state),
  );
  const grown: Record<string, number> = {};
  for (const [fact, value] of Object.entries(after)) {
    if (typeof value !== 'number' || !Number.isInteger(value) || value <= Number(before[fact])) continue;
    grown[`play.${fact}`] = value * GROWTH;
    for (const record in records) if (records[record] === fact) grown[`record.${record}`] = value * GROWTH;
  }
  return grown;
}
