import type { Point } from '../contract/painter';
import { lerp } from '../kit/easing';
import { distance } from '../kit/geometry';

type Track = readonly Point[];

function keyOf(point: Point): number {
  return Math.round(point.x * 64) * 0x1000000 + Math.round(point.y * 64);
}

function withoutStart(track: Track, length: number): Track {
  let left = length;
  for (let index = 1; index < track.length; index++) {
    const [from, to] = [track[index - 1], track[index]];
    const step = distance(from, to);
    if (step > left) {
      return [{ x: lerp(from.x, to.x, left / step), y: lerp(from.y, to.y, left / step) }].concat(track.slice(index));
    }
    left -= step;
  }
  return [];
}

/** Shortens by `inset` each end that meets no other, so that its round cap stays on the board. */
export function insetAtRim(tracks: readonly Track[], inset: number): readonly Track[] {
  if (inset <= 0) return tracks;
  const lines = tracks.filter((track) => track.length > 1);
  const shared = new Map<number, boolean>();
  for (const track of lines) {
    for (const end of [keyOf(track[0]), keyOf(track[track.length - 1])]) shared.set(end, shared.has(end));
  }
  return lines.map((track) => {
    const trimmed = shared.get(keyOf(track[0])) ? track : withoutStart(track, inset);
    if (shared.get(keyOf(track[track.length - 1]))) return trimmed;
    return withoutStart(trimmed.slice().reverse(), inset);
  });
}
