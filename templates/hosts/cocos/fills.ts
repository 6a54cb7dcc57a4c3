/** Cuts a polygon into triangles. It has no holes, and does not cross itself. */

import type { Point } from '../../runtime/contract/painter';
import type { Triangles } from './triangles';

/** Takes one vertex more than there are points. `u` and `v` are those of an opaque texel. */
export function fillPolygon(out: Triangles, points: readonly Point[], at: Point, u: number, v: number): void {
  const count = points.length;
  const first = out.vertexCount;
  let sumX = 0;
  let sumY = 0;
  for (let index = 0; index < count; index++) {
    const { x, y } = points[index];
    out.vertex(at.x + x, at.y + y, u, v);
    sumX += x;
    sumY += y;
  }
  const middle = { x: sumX / count, y: sumY / count };
  let area = 0;
  let swept = 0;
  for (let index = 0, before = count - 1; index < count; before = index++) {
    const wedge = turn(middle, points[before], points[index]);
    area += wedge;
    swept += Math.abs(wedge);
  }
  // Nearly every shape can be seen whole from its middle, and then no wedge runs against the others.
  if (swept > Math.abs(area) * (1 + 1e-9)) {
    clipEars(out, points, first, Math.sign(area));
    return;
  }
  const hub = out.vertex(at.x + middle.x, at.y + middle.y, u, v);
  for (let index = 0, before = count - 1; index < count; before = index++) {
    out.triangle(hub, first + before, first + index);
  }
}

/** Twice the signed area of a triangle. */
function turn(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

function clipEars(out: Triangles, points: readonly Point[], first: number, winding: number): void {
  const count = points.length;
  const next = points.map((_, index) => (index + 1) % count);
  const previous = points.map((_, index) => (index + count - 1) % count);
  const bend = (index: number): number => winding * turn(points[previous[index]], points[index], points[next[index]]);
  // Only a corner that bends inwards can lie in the way of a cut.
  const hollows = next.filter((index) => bend(index) < 0);
  const isEar = (index: number): boolean => {
    const own = bend(index);
    if (own <= 0) return own === 0;
    const a = points[previous[index]];
    const b = points[index];
    const c = points[next[index]];
    for (let each = 0; each < hollows.length; each++) {
      const other = points[hollows[each]];
      if (winding * turn(a, b, other) <= 0 || winding * turn(b, c, other) <= 0) continue;
      if (winding * turn(c, a, other) >= 0 && bend(hollows[each]) < 0) return false;
    }
    return true;
  };
  // A polygon that crosses itself after all may have no ear, so after a whole round any corner goes.
  for (let left = count, corner = 0, tried = 0; left > 2; corner = next[corner]) {
    if (tried++ < left && !isEar(corner)) continue;
    out.triangle(first + previous[corner], first + corner, first + next[corner]);
    next[previous[corner]] = next[corner];
    previous[next[corner]] = previous[corner];
    left -= 1;
    tried = 0;
  }
}
