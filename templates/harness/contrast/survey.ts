/** The tool behind compiler/gspc/check/contrast/board.py: draws the gameplay's specimen with the shipped code. */

import type { Json, Look, Painter, PieceArt } from 'gspc';
import { createLook } from 'gspc/art/look';
import { type Specimen, specimenOf } from '../specimen';
import { type Meeting, meetingsIn } from './meetings';
import { Recording } from './recording';
import { silentSession } from './silent-session';

interface Job {
  readonly designs: readonly Parameters<typeof createLook>[0][];
  readonly params: Json;
}

interface Survey {
  readonly meetings: readonly Meeting[];
  readonly metInPlay: boolean;
}

const BOARD = { width: 360, height: 420 };
const COLORS = 12;
const FRAME_MS = 150;
const LONGEST_ANIMATION_MS = 10_000;
/** Enough of the solution to bring up whatever appears only in play, such as a score's pop-up. */
const ACTIONS_WATCHED = 3;

/** By parameters. Making one takes longer than drawing it. */
const specimens = new Map<string, string>();

export default survey;

function specimenFor(params: Json): Specimen {
  const key = JSON.stringify(params);
  const made = specimens.get(key) ?? JSON.stringify(specimenOf(params, COLORS));
  specimens.set(key, made);
  return JSON.parse(made);
}

function survey({ designs: [design], params }: Job): Survey[] {
  const { packed: data, solution } = specimenFor(params);
  const actions = solution.slice(0, ACTIONS_WATCHED);
  let worthPlaying = true;
  return design.themes.map((theme) => {
    const found = surveyTheme(createLook(design, theme.id, COLORS), data, params, worthPlaying ? actions : []);
    // A theme changes colours, not what is drawn: if play shows nothing new in one, it shows nothing new in the rest.
    worthPlaying = found.metInPlay;
    return found;
  });
}

function surveyTheme(plain: Look, data: Json, params: Json, actions: readonly Json[]): Survey {
  const labelled: PieceArt[] = [];
  const look = watchingPieces(plain, labelled);
  const session = silentSession(data, params, BOARD, () => look, false);
  const picture = (): Recording => {
    const recording = new Recording();
    session.view.draw(recording);
    return recording;
  };
  const animate = (eachFrame?: () => void): void => {
    for (let ms = 0; ms < LONGEST_ANIMATION_MS && session.update(FRAME_MS); ms += FRAME_MS) eachFrame?.();
  };

  session.view.reset('start');
  animate();
  const meetings = meetingsIn(picture().strokes, () => true);
  if (labelled.length) meetings.push(...labelsOnEveryPigment(look, labelled[labelled.length - 1]));
  const roles = new Set(meetings.map(({ role }) => role));
  for (const action of actions) {
    session.act(action);
    // What is fading in or out is not yet, or no longer, meant to be read.
    animate(() => {
      const found = meetingsIn(
        picture().strokes,
        ({ paint }) => !roles.has(paint.role ?? '') && (paint.alpha ?? 1) >= 1,
      );
      meetings.push(...found);
    });
  }
  return { meetings, metInPlay: meetings.some(({ role }) => !roles.has(role)) };
}

/** The numbers of a merge game reach most pigments only late in a run. */
function labelsOnEveryPigment(look: Look, piece: PieceArt): Meeting[] {
  return look.palette(COLORS).flatMap((pigment) => {
    const recording = new Recording();
    look.art.piece(recording, { ...piece, pigment });
    recording.piece = { pigment: pigment.index };
    look.art.label(recording, { ...piece, pigment });
    return meetingsIn(recording.strokes, ({ fontSize }) => fontSize !== undefined);
  });
}

/** The same look, but a recording learns which of its strokes make up which piece. Those with labels are collected. */
function watchingPieces(look: Look, labelled: PieceArt[]): Look {
  const art = Object.create(look.art);
  art.label = (painter: Painter, piece: PieceArt): void => {
    labelled.push(piece);
    look.art.label(painter, piece);
  };
  art.piece = (painter: Painter, piece: PieceArt): void => {
    if (painter instanceof Recording) painter.piece = { pigment: piece.pigment.index };
    look.art.piece(painter, piece);
    if (painter instanceof Recording) painter.piece = undefined;
  };
  return Object.create(look, { art: { value: art } });
}
