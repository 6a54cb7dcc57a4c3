/** Lays one page out in one language, on each screen and in each state, and gathers what does not fit. */

import type { Look, Size } from 'gspc';
import type { Viewport } from 'gspc/host';
import { FIELDS } from 'gspc/shell/view-model';
import { type Element, type Item, resolveAnew, resolvePage, type Surroundings } from 'gspc/ui/resolve';
import type { Widget } from 'gspc/ui/widget';
import { type Finding, Inspection } from './fit-faults';
import type { Moment } from './fit-moment';
import { assuming, type Sample, trialsOf } from './fit-trials';

export interface PageJob extends Pick<Surroundings, 'fonts' | 'strings'> {
  readonly kind: 'page';
  readonly root: Widget;
  /** For each layout, the sizes and switches that the page reads. */
  readonly layouts: readonly Readonly<Record<string, number>>[];
  /** The first is seen most thoroughly. */
  readonly moments: readonly Moment[];
  /** Each gives a demanding text to every field that holds one. */
  readonly samples: readonly Sample[];
  readonly venues: readonly Venue[];
}

/** A screen, as one host shows it. */
interface Venue extends Size {
  /** What the capsule button takes. */
  readonly top: number;
  /** The `host.` fields that hold. */
  readonly host: readonly string[];
  /** Whether the other moments, and text that comes later in play, are tried here. */
  readonly tight: boolean;
}

/** Its numbers are indices into the job's lists. */
interface Misfit extends Finding {
  readonly layout: number;
  readonly venue: number;
  readonly sample: number;
}

interface Survey {
  readonly misfits: Misfit[];
  /** For each layout, the board's size at the start of a level, on each tight screen. */
  readonly boards: { venue: number; size: Size }[][];
}

/** In a trial. The last have the widest numbers. */
const ITEMS_TRIED = 2;

export function surveyPage({ root, fonts, strings, layouts, moments, samples, venues }: PageJob): Survey {
  const survey: Survey = { misfits: [], boards: layouts.map(() => []) };
  const trials = trialsOf(root);
  const said = (item: Item): Item => (item.title ? { ...item, title: strings[String(item.title)] } : item);
  layouts.forEach((sizes, layout) => {
    const look = { number: (token: string) => sizes[token] } as Look;
    let page: Element | undefined;
    venues.forEach(({ width, height, top, host, tight }, venue) => {
      const viewport: Viewport = { width, height, insets: { top, right: 0, bottom: 0, left: 0 } };
      const inspection = new Inspection(viewport, look);
      const see = (around: Surroundings, sample: number, widgets?: ReadonlySet<string>): void => {
        page = page ? resolveAnew(page, around) : resolvePage('', root, around);
        for (const finding of inspection.of(page)) {
          // In a trial, the rest of the page may be in a state that play never reaches.
          if (!widgets || widgets.has(finding.widget)) survey.misfits.push({ ...finding, layout, venue, sample });
        }
      };
      const [first, ...others] = moments.map(({ fields, lists }): Surroundings => {
        const field = (name: string) =>
          name.startsWith('screen.') ? FIELDS[name](undefined as never, viewport) : host.includes(name) || fields[name];
        return { look, fonts, strings, field, list: (name) => lists[name].map(said) };
      });
      see(assuming(first, [], samples[0]), 0);
      if (!tight) return;
      if (inspection.board) survey.boards[layout].push({ venue, size: inspection.board });
      for (const other of others) see(assuming(other, [], samples[0]), 0);
      const brief = { ...first, list: (name: string) => first.list(name).slice(-ITEMS_TRIED) };
      samples.forEach((texts, sample) => {
        for (const { assumed, widgets } of trials) see(assuming(brief, assumed, texts), sample, widgets);
      });
    });
  });
  return survey;
}
