/** The tool behind compiler/gspc/check/contrast/vision.py: finds which pigments a player sees on one board. */

import { rules } from 'gameplay/rules';
import type { Json, Look, Painter, PieceArt } from 'gspc';
import { COLOR_COUNTS } from 'gspc/shell/settings';
import { Inks, type Outfit } from './inks';
import { silentSession } from './silent-session';

interface Job {
  readonly outfits: readonly Outfit[];
  readonly params: Json;
  readonly levels: readonly { readonly packed: Json; readonly solution: readonly Json[] }[];
}

/** The lower pigment comes first. */
type Meeting = readonly [first: number, second: number, sameMark: boolean];

const BOARD = { width: 360, height: 420 };
const ignore = (): void => {};
const NOWHERE: Painter = { polygon: ignore, line: ignore, circle: ignore, sprite: ignore, text: ignore };

/** For each outfit: the meetings at the start and in the middle of each level, under every colour setting. */
export default function company({ outfits, params, levels }: Job): { meetings: Meeting[]; wants: string[] }[] {
  const marks = new Map<number, Set<string>>();
  const piece = (_: Painter, { pigment, mark }: PieceArt): void => {
    const name = JSON.stringify(mark ?? null);
    marks.set(pigment.index, (marks.get(pigment.index) ?? new Set()).add(name));
  };
  const worn = outfits.map((outfit) => {
    const inks = new Inks(outfit);
    const looks = COLOR_COUNTS.map((colors) => onlyPieces(inks.look(colors), piece));
    return { inks, looks, meetings: new Map<string, Meeting>() };
  });
  let look = worn[0].looks[0];
  const seen = new Set<string>();
  for (const { packed, solution } of levels) {
    const session = worn[0].inks.watching(() => silentSession(packed, params, BOARD, () => look, true));
    const drawn = ({ inks, looks }: (typeof worn)[number]): Meeting[][] =>
      looks.map((chosen) => {
        look = chosen;
        marks.clear();
        inks.watching(() => session.view.draw(NOWHERE));
        return meetingsOf(marks);
      });
    for (const actions of [[], solution.slice(0, solution.length >> 1)]) {
      for (const action of actions) session.state = rules.step(session.state as Json, action).state;
      session.view.reset('undo');
      // Boards that use the same pigments in one theme do so in the others, and most levels are alike in this.
      const kind = JSON.stringify(drawn(worn[0]));
      if (seen.has(kind)) continue;
      seen.add(kind);
      for (const each of worn) for (const meeting of drawn(each).flat()) each.meetings.set(meeting.join(), meeting);
    }
  }
  return worn.map(({ inks, meetings }) => ({ meetings: Array.from(meetings.values()), wants: Array.from(inks.wants) }));
}

function onlyPieces(look: Look, piece: Look['art']['piece']): Look {
  return { ...look, art: Object.assign(Object.create(look.art), { piece, board: ignore }) };
}

function meetingsOf(marks: ReadonlyMap<number, ReadonlySet<unknown>>): Meeting[] {
  const pigments = Array.from(marks).sort(([one], [other]) => one - other);
  return pigments.flatMap(([first, its], index) =>
    pigments
      .slice(index + 1)
      .map(([second, theirs]): Meeting => [first, second, Array.from(its).some((mark) => theirs.has(mark))]),
  );
}
