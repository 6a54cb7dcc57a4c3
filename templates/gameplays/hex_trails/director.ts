/** Decides what moves when: starts animations, holds actions back until the board is ready, and speaks on time. */

import type { Step, ViewContext } from 'gspc';
import { SIXTH_TURN } from './curves';
import { type Flight, launch, travelled } from './flight';
import { suggest } from './hint';
import { freePieces, passesThrough } from './route';
import { type Action, type NumberedPiece, rules, type State, type Turn } from './rules';
import { Stage } from './stage';
import { type Timing, timingOf } from './timing';
import { planTrip, type Trip } from './trip';

/** How far the board leans to hint at a turn. */
const LEAN = SIXTH_TURN / 6;
/** More presses than this are impatience, and would keep the board spinning long after the last. */
const MOST_WAITING_TURNS = 6;

export class Director {
  readonly stage = new Stage();
  /** Flights whose arrival has yet to be cued. */
  private underway: Flight[] = [];
  /** Set by a step that changed the board, so that a dead end is mentioned once, when all has come to rest. */
  private mayBeStuck = false;
  private dispatching = false;

  constructor(private readonly context: ViewContext<State, Action>) {}

  enter(): void {
    this.stage.entrance = this.stage.span(this.timing().entrance);
  }

  /** Stops at each moment where something is due, so one long frame does exactly what many short ones do. */
  advance(elapsedMs: number): void {
    const { stage } = this;
    const target = stage.now + elapsedMs;
    do {
      const moments = [target, stage.spin?.end ?? target];
      for (const flight of stage.flights) moments.push(flight.arrival, flight.end);
      stage.now = Math.min(target, ...moments.filter((moment) => moment > stage.now));
      this.dispatch();
    } while (stage.now < target);
  }

  request(action: Action): void {
    const { queue } = this.stage;
    const redundant =
      action.type === 'tap'
        ? this.isWaitingSinceLastTurn(action.tile)
        : !this.context.state.rotationEnabled ||
          queue.filter((waiting) => waiting.type === 'turn').length >= MOST_WAITING_TURNS;
    if (!redundant) queue.push(action);
    this.dispatch();
  }

  animate(before: State, action: Action, step: Step<State>): void {
    if (step.events.length === 0) return;
    const { stage } = this;
    if (action.type === 'turn') this.startSpin(action.direction);
    stage.hint = stage.preview = stage.lean = undefined;
    if (action.type === 'tap') {
      this.startFlight(this.tripOf(before, before.pieces.find((piece) => piece.id === action.tile) as NumberedPiece));
    }
    if (step.state !== before) this.mayBeStuck = true;
    if (rules.outcome(step.state) === 'won') {
      const lastGone = Math.max(stage.now, ...stage.flights.map((flight) => flight.end));
      stage.celebration = stage.span(this.timing().celebrate, lastGone);
    }
    this.dispatch();
  }

  press(piece?: NumberedPiece): void {
    const { stage } = this;
    const { routeFade, routeHold } = this.timing();
    stage.pressed = this.context.reducedMotion ? undefined : piece;
    stage.preview = piece && {
      ...stage.span(routeFade, stage.now + routeHold),
      trip: this.tripOf(this.context.state, piece),
    };
  }

  /** The board follows the finger only once the tracks are clear. The turn itself is never lost: see `release`. */
  twist(angle: number): void {
    const { stage } = this;
    if (stage.twist !== undefined || (!stage.hasTraffic() && stage.queue.length === 0)) stage.twist = angle;
  }

  release(turns: number): void {
    const { stage } = this;
    const held = stage.twist !== undefined;
    const action: Action = { type: 'turn', direction: turns > 0 ? 1 : -1 };
    if (held) stage.spin = { ...stage.span(this.timing().turn), angle: stage.angle(), thrown: true };
    stage.twist = undefined;
    for (let left = Math.abs(turns) % 6; left > 0; left--) {
      if (held) this.context.act(action);
      else this.request(action);
    }
    // Whole circles that the finger made are not unwound.
    if (held && stage.spin) stage.spin = { ...stage.spin, angle: shortWayRound(stage.spin.angle) };
    this.dispatch();
  }

  hint(): void {
    const { context, stage } = this;
    const { state } = context;
    const action = rules.outcome(state) === 'playing' ? suggest(state) : undefined;
    if (!action) {
      context.notice('notice.hint.none');
    } else if (action.type === 'tap') {
      const piece = state.pieces.find((candidate) => candidate.id === action.tile) as NumberedPiece;
      stage.hint = { ...stage.span(this.timing().routeFade), trip: this.tripOf(state, piece) };
      stage.preview = undefined;
      context.notice('notice.hint.tap');
    } else {
      stage.lean = { ...stage.span(this.timing().turnHint), angle: LEAN * action.direction };
      if (action.direction === 1) context.notice('notice.hint.turnRight');
      else context.notice('notice.hint.turnLeft');
    }
  }

  private timing(): Timing {
    return timingOf(this.context.look, this.context.reducedMotion);
  }

  private tripOf(state: State, piece: NumberedPiece): Trip {
    return planTrip(state, piece, this.context.look.number('trails.bodyRadius'));
  }

  private isWaitingSinceLastTurn(tile: string): boolean {
    const { queue } = this.stage;
    const lastTurn = queue.map((action) => action.type).lastIndexOf('turn');
    return queue.slice(lastTurn + 1).some((action) => action.type === 'tap' && action.tile === tile);
  }

  private startSpin(direction: Turn): void {
    const { stage } = this;
    const angle = stage.angle() - direction * SIXTH_TURN;
    stage.spin = { ...stage.span(this.timing().turn), angle, thrown: stage.isTurning() };
  }

  private startFlight(trip: Trip): void {
    const { stage, context } = this;
    const earlier = stage.flights.find((flight) => flight.trip.piece.id === trip.piece.id);
    const from = earlier ? Math.min(travelled(earlier, stage.now), trip.reach) : 0;
    const flight = launch(trip, from, Math.max(stage.now, stage.spin?.end ?? 0), this.timing());
    stage.flights = stage.flights.filter((other) => other !== earlier).concat(flight);
    this.underway = this.underway.filter((other) => other !== earlier).concat(flight);
    if (trip.free) return;
    if (context.reducedMotion) stage.preview = { ...stage.span(0), trip };
    if (trip.route.loops) context.notice('notice.loop');
    else if (trip.contact && passesThrough(trip.route, trip.contact.blocker)) context.notice('notice.blocked');
    else context.notice('notice.grazed');
  }

  /** Does whatever is due now. Acting comes back here through `animate`, which must not start the next action. */
  private dispatch(): void {
    if (this.dispatching) return;
    this.dispatching = true;
    try {
      this.land();
      while (this.stage.queue.length > 0 && this.isReadyFor(this.stage.queue[0])) {
        this.context.act(this.stage.queue.shift() as Action);
        this.land();
      }
      this.mentionDeadEnd();
    } finally {
      this.dispatching = false;
    }
  }

  private isReadyFor(action: Action): boolean {
    return !this.stage.isTurning() && (action.type === 'tap' || !this.stage.hasTraffic());
  }

  private land(): void {
    const { stage, context } = this;
    const arrived = this.underway.filter((flight) => flight.arrival <= stage.now);
    this.underway = this.underway.filter((flight) => flight.arrival > stage.now);
    stage.flights = stage.flights.filter((flight) => flight.end > stage.now);
    for (const { trip } of arrived) {
      if (trip.free) context.cue('exit');
      else if (trip.contact) context.cue('collision');
    }
  }

  private mentionDeadEnd(): void {
    if (!this.mayBeStuck || this.stage.isBusy()) return;
    this.mayBeStuck = false;
    const { state } = this.context;
    if (!state.rotationEnabled || rules.outcome(state) !== 'playing') return;
    if (freePieces(state.cells, state.pieces).length === 0) this.context.notice('notice.stuck');
  }
}

function shortWayRound(angle: number): number {
  return angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));
}
