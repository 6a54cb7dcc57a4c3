/** What `rules.ts` of a gameplay exports as `rules`. Every function is pure: no clock, no `Math.random`, no mutation. */

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

export type Outcome = 'playing' | 'won' | 'lost';

/** `type` is one of the `events` in gameplay.yaml. Feedback units attach to it. */
export interface GameEvent {
  readonly type: string;
}

export interface Step<State, Event extends GameEvent = GameEvent> {
  /** The very object that came in where the action changed nothing: only other steps can be undone. */
  readonly state: State;
  readonly events: readonly Event[];
}

/** The `facts` of gameplay.yaml. Pages read each as `play.<name>`. */
export type Facts = Readonly<Record<string, number | boolean>>;

/** `Params`, `State` and `Action` are plain JSON data. A state carries its own random generator, if it needs one. */
export interface Rules<Level, Params, State, Action, Event extends GameEvent = GameEvent> {
  /** Reverses `Tools.pack`. Leave both out to ship levels as they were written. */
  unpack?(packed: Json): Level;
  start(level: Level, params: Params): State;
  step(state: State, action: Action): Step<State, Event>;
  outcome(state: State): Outcome;
  /** From 1 to 3. Asked only of a state that is won. */
  stars(state: State): number;
  facts(state: State): Facts;
}
