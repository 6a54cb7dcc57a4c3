/** Chooses the pigments of a level. A theme's first few go well together, but can be too alike to play with. */

import type { Color, Pigment } from 'gspc';

/** In Oklab, where equal distances look about equally different. */
function appearanceOf(color: Color): number[] {
  const [red, green, blue] = [1, 3, 5].map((at) => (Number.parseInt(color.slice(at, at + 2), 16) / 255) ** 2.2);
  const long = Math.cbrt(0.4122 * red + 0.5363 * green + 0.0514 * blue);
  const medium = Math.cbrt(0.2119 * red + 0.6807 * green + 0.1074 * blue);
  const short = Math.cbrt(0.0883 * red + 0.2817 * green + 0.63 * blue);
  return [
    0.2105 * long + 0.7936 * medium - 0.0041 * short,
    1.978 * long - 2.4286 * medium + 0.4506 * short,
    0.0259 * long + 0.7828 * medium - 0.8087 * short,
  ];
}

/** Drops the later of the two most alike until `count` are left, so the theme's leading pigments tend to stay. */
export function mostDistinct(palette: readonly Pigment[], count: number): Pigment[] {
  const kept = palette.map((pigment) => ({ pigment, appearance: appearanceOf(pigment.face) }));
  while (kept.length > count) {
    let closest = { later: kept.length - 1, apart: Number.POSITIVE_INFINITY };
    kept.forEach(({ appearance }, later) => {
      for (const earlier of kept.slice(0, later)) {
        const apart = Math.hypot(...appearance.map((value, axis) => value - earlier.appearance[axis]));
        if (apart < closest.apart) closest = { later, apart };
      }
    });
    kept.splice(closest.later, 1);
  }
  return kept.map(({ pigment }) => pigment);
}
