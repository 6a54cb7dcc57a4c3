/** The tool behind compiler/gspc/check/rehearsal.py: plays a level through the view, in the shell's own session. */

import { rules } from 'gameplay/rules';
import { tools } from 'gameplay/tools';
import { createView } from 'gameplay/view';
import { centerOf, type Json, type Look, type Painter } from 'gspc';
import { type Gameplay, Session } from 'gspc/shell/session';
import { answering, Breach, copy, type Declared, seal } from './breach';
import { Referee } from './referee';
import { pack } from './replay';

interface Job {
  readonly declared: Declared;
  readonly params: Json;
  readonly reducedMotion: boolean;
  /** Without a level, the gameplay's specimen is played. */
  readonly level?: { readonly packed: Json; readonly solution: readonly Json[] };
}

const BOARD = { width: 343, height: 420 };
const COLORS = 7;
const FRAME_MS = 50;
const LONGEST_WAIT_MS = 60_000;
const MOST_TAPS = 6;
/** Of a long solution, only the first and last actions are drawn frame by frame. */
const ACTIONS_WATCHED = 4;

/** A position that is not a number draws nothing on a canvas, silently, so it is caught here. */
function drawing(name: string): (...values: unknown[]) => void {
  const check = (key: string, value: unknown) => {
    if (typeof value !== 'number' || Number.isFinite(value)) return value;
    const values = { name, key, value: String(value) };
    throw new Breach('view.draw', '{name} was given {value} as "{key}"', 'look for a division by zero', values);
  };
  return (...values) => void JSON.stringify(values, check);
}

const painter: Painter = {
  polygon: drawing('polygon'),
  line: drawing('line'),
  circle: drawing('circle'),
  sprite: drawing('sprite'),
  text: drawing('text'),
};

/** Rules are proved before any design is baked. The contrast audit draws the view again, in each real direction. */
const look: Look = {
  color: () => '#000000',
  number: () => 100,
  palette: (atLeast = 0) =>
    Array.from({ length: Math.max(COLORS, atLeast) }, (_, index) => ({ index, face: '#000000', arrow: '#FFFFFF' })),
  art: {
    margin: 0.5,
    board: drawing('art.board'),
    piece: drawing('art.piece'),
    highlight: drawing('art.highlight'),
    vanish: drawing('art.vanish'),
    impact: drawing('art.impact'),
    entranceScale: () => 1,
  },
};

function open({ declared, params, reducedMotion }: Job, packed: Json): Session {
  const referee = new Referee(declared);
  const refereed: typeof rules = {
    unpack: rules.unpack?.bind(rules),
    start: (level) => referee.start(level, params),
    step: (state, action) => referee.step(state, action),
    outcome: (state) => referee.outcome(state),
    stars: (state) => rules.stars(state),
    facts: (state) => rules.facts(state),
  };
  const session = new Session({ rules: refereed, createView } as Gameplay, { band: 0, data: copy(packed) }, params, {
    look: () => look,
    reducedMotion: () => reducedMotion,
    boardSize: () => BOARD,
    say: (key) => key,
    notice() {},
    stepped() {},
    cue: (event) => event.startsWith('level.') || referee.checkEvent(event, 'view.cue'),
  });
  session.view.reset('start');
  settle(session, true);
  return session;
}

function settle(session: Session, watched: boolean): void {
  const frameMs = watched ? FRAME_MS : 10 * FRAME_MS;
  for (let waited = 0; waited < LONGEST_WAIT_MS; waited += frameMs) {
    if (watched) session.view.draw(painter);
    session.update(frameMs);
    if (!session.view.busy()) return void session.view.draw(painter);
  }
  const help = 'let update bring every animation to its end: undo, hints and the result wait for that';
  throw new Breach('view.busy', 'the view is still busy after a minute without input', help);
}

function explore(session: Session, { actions }: Declared): void {
  const { view } = session;
  session.hint();
  settle(session, true);
  const corners = [
    { x: 0, y: 0 },
    { x: BOARD.width, y: BOARD.height },
  ];
  const points = view.targets().map((target) => centerOf(target.rect));
  for (const point of [...corners, ...points.slice(0, MOST_TAPS)]) {
    for (const phase of ['down', 'cancel', 'down', 'move', 'up'] as const) session.touch({ ...point, phase, id: 0 });
    settle(session, true);
    session.undo();
  }
  for (const name of actions) {
    const help = 'add the method to the view, or remove the action';
    if (!view.command) throw new Breach('view.createView', 'the view has no command() for "{name}"', help, { name });
    view.command(name);
    settle(session, true);
  }
}

function specimen(params: Json): NonNullable<Job['level']> {
  const level = seal(tools.specimen(params, COLORS), 'tools.specimen');
  const { status, solution } = tools.analyze(copy(level), params);
  if (status === 'solved') return { packed: pack(level) ?? level, solution };
  const help = 'return a level that can be won: previews and the contrast audit play it';
  throw new Breach('tools.specimen', 'the specimen is {status}', help, { status });
}

export default answering((job: Job) => {
  seal(job, 'tools.params');
  const { packed, solution } = job.level ?? specimen(job.params);
  explore(open(job, packed), job.declared);
  const session = open(job, packed);
  solution.forEach((action, index) => {
    session.act(action);
    settle(session, index < ACTIONS_WATCHED || index >= solution.length - ACTIONS_WATCHED);
    session.view.targets();
  });
  return {};
});
