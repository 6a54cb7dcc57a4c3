/** Finds what lies beneath each stroke that has a role. */

import type { Color, Point } from 'gspc';
import { colorOf, type Stroke } from './recording';

export interface Meeting {
  readonly role: string;
  readonly color: Color;
  /** From the bottom up. Where none of them is opaque, the page shows through. */
  readonly beneath: readonly Color[];
  readonly pigment?: number;
  readonly fontSize?: number;
}

/** A background under less than this share of a colour's strokes is a crossing or an edge, not what it is read on. */
const SIGNIFICANT_SHARE = 0.15;

export function meetingsIn(strokes: readonly Stroke[], wanted: (stroke: Stroke) => boolean): Meeting[] {
  const tallies = new Map<string, Map<string, { meeting: Meeting; count: number }>>();
  strokes.forEach((stroke, index) => {
    const { role } = stroke.paint;
    if (!role || !wanted(stroke)) return;
    const own = { role, color: colorOf(stroke.paint), pigment: stroke.piece?.pigment, fontSize: stroke.fontSize };
    const tally = tallies.get(JSON.stringify(own)) ?? new Map();
    tallies.set(JSON.stringify(own), tally);
    for (const point of stroke.samples()) {
      const beneath = colorsBeneath(strokes, index, point);
      const entry = tally.get(beneath.join()) ?? { meeting: { ...own, beneath }, count: 0 };
      tally.set(beneath.join(), { ...entry, count: entry.count + 1 });
    }
  });
  return Array.from(tallies.values()).flatMap((tally) => {
    const entries = Array.from(tally.values());
    const most = Math.max(...entries.map(({ count }) => count));
    return entries.filter(({ count }) => count >= most * SIGNIFICANT_SHARE).map(({ meeting }) => meeting);
  });
}

/** A piece is told from the board, not from its own shadow; and two tracks that cross need not differ. */
function isBackgroundOf(stroke: Stroke, earlier: Stroke): boolean {
  if (stroke.paint.role === 'piece') return !earlier.piece && !earlier.paint.role;
  return earlier.paint.role !== stroke.paint.role;
}

function colorsBeneath(strokes: readonly Stroke[], index: number, point: Point): Color[] {
  const colors: Color[] = [];
  for (let earlier = index - 1; earlier >= 0 && colors[0]?.length !== '#RRGGBB'.length; earlier--) {
    const other = strokes[earlier];
    if (isBackgroundOf(strokes[index], other) && other.covers(point)) colors.unshift(colorOf(other.paint));
  }
  return colors;
}
