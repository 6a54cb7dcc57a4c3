/** Proves a solution by playing it on the rules, from the level in the form that players get. */

import { rules } from 'gameplay/rules';
import { tools } from 'gameplay/tools';
import type { Json } from 'gspc';
import { Breach, copy, seal } from './breach';
import type { Referee } from './referee';

/** Undefined where the gameplay ships its levels as they were written. */
export function pack(level: Json): Json | undefined {
  if (!tools.pack !== !rules.unpack) {
    const member = tools.pack ? 'tools.pack' : 'rules.unpack';
    const help = 'write both tools.pack and rules.unpack, or neither';
    throw new Breach(member, '{member} has no counterpart', help, { member });
  }
  return tools.pack && seal(tools.pack(level), 'tools.pack');
}

/** Without a referee, the level alone is on trial: the rules are trusted to keep their contract. */
export function openingOf(referee: Referee | null, shipped: Json, params: Json): Json {
  return referee ? referee.start(seal(unpack(shipped), 'rules.unpack'), params) : rules.start(unpack(shipped), params);
}

export function replay(
  referee: Referee | null,
  shipped: Json,
  params: Json,
  opening: Json,
  solution: readonly Json[],
): void {
  const player = referee ?? rules;
  let state = opening;
  let played = 0;
  while (played < solution.length && player.outcome(state) === 'playing') {
    state = player.step(state, solution[played++]).state;
  }
  const outcome = player.outcome(state);
  if (outcome !== 'won' || played < solution.length) {
    throw new Breach(
      'tools.analyze',
      'the solution does not replay: after {played} of its {count} actions the outcome is "{outcome}"',
      'return actions that win with the last of them; if levels are packed, check that unpack loses nothing',
      { played, count: solution.length, outcome },
    );
  }
  if (referee && JSON.stringify(playAgain(shipped, params, solution)) !== JSON.stringify(state)) {
    throw new Breach(
      'rules.step',
      'the same actions on the same level led to two different states',
      'keep all that changes inside the state, and compare its parts by value, not by identity',
    );
  }
}

function unpack(shipped: Json): Json {
  return rules.unpack ? rules.unpack(copy(shipped)) : copy(shipped);
}

/** Halfway, the state passes through JSON, which parts everything that was the same object. */
function playAgain(shipped: Json, params: Json, solution: readonly Json[]): Json {
  const halfway = solution.length >> 1;
  return solution.reduce<Json>(
    (state, action, index) => rules.step(index === halfway ? copy(state) : state, copy(action)).state,
    rules.start(unpack(shipped), params),
  );
}
