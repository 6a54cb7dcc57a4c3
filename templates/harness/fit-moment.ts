/** Reads the view-model at the start of a level, so that pages can be laid out without a shell. */

import type { Item } from 'gspc/ui/resolve';
import type { FieldValue } from 'gspc/ui/text';
import { openedOn, type Showing } from './settled-scene';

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

export function momentOf(job: MomentJob): Moment {
  const shell = openedOn(job, job.data.entry);
  return {
    fields: Object.fromEntries(job.fields.map((name) => [name, shell.field(name)])),
    lists: Object.fromEntries(job.lists.map((name) => [name, shell.list(name)])),
  };
}
