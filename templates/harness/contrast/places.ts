/** What a board lies on, as JSON. The survey of a board is given this and no page, so it outlasts most edits to one. */

import type { Point, Size } from 'gspc';
import type { Painted, Window } from './grounds';
import { Bounds, type Fade, type Recipe, type Stroke, shapeOf } from './strokes';

type Written =
  | (Omit<Stroke, 'shape'> & { readonly shape: Recipe })
  | { readonly corners?: readonly Point[]; readonly origin: Point; readonly within: readonly Written[] };

export interface Placement {
  /** These two are of the first place. */
  readonly size: Size;
  readonly fades: readonly Fade[];
  /** One window for each place where the board is seen. */
  readonly places: readonly Written[];
}

/** Leaves out what lies outside `seen`. */
export function written(painted: Painted, seen: Bounds): Written[] {
  return painted.flatMap((each): Written[] => {
    if ('shape' in each) return each.shape.bounds.meets(seen) ? [{ ...each, shape: each.shape.recipe }] : [];
    const { bounds, origin } = each;
    if (bounds && !bounds.meets(seen)) return [];
    const inner = new Bounds(seen.corners.map(({ x, y }) => ({ x: x - origin.x, y: y - origin.y })));
    return [{ corners: bounds?.corners, origin, within: written(each.through(), inner) }];
  });
}

export function read(each: Written): Stroke | Window {
  if ('shape' in each) return { ...each, shape: shapeOf(each.shape) };
  const within = each.within.map(read);
  return { bounds: each.corners && new Bounds(each.corners), origin: each.origin, through: () => within };
}
