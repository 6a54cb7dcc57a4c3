/** What pages can do. templates/vocabulary.json lists the same names for the compiler. */

import type { Game } from './game';

export type Argument = string | number | undefined;

const COMMAND_PREFIX = 'play.';

export const ACTIONS: Readonly<Record<string, (game: Game, argument: Argument) => void>> = {
  'page.open': (game, page) => game.open(String(page)),
  'page.close': (game) => game.navigation.close(),
  'level.undo': (game) => {
    game.navigation.returnToBoard();
    game.session?.undo();
  },
  'level.hint': (game) => {
    game.navigation.returnToBoard();
    game.session?.hint();
  },
  'level.restart': (game) => game.play(game.place),
  'level.next': (game) => game.play(game.nextPlace()),
  'level.select': (game, number) => game.play(game.levelList.placeOf(Number(number))),
  'settings.toggleSound': (game) => game.settings.toggle('sound'),
  'settings.toggleVibration': (game) => game.settings.toggle('vibration'),
  'settings.toggleReducedMotion': (game) => game.settings.toggle('reducedMotion'),
  'settings.nextDesign': (game) => game.settings.nextDesign(),
  'settings.nextTheme': (game) => game.settings.nextTheme(),
  'settings.nextColors': (game) => game.settings.nextColors(),
  'browse.campaign': (game, id) => {
    const progress = game.campaigns.find(({ campaign }) => campaign.id === id);
    if (progress) game.levelList.show({ progress, index: progress.current() });
  },
  'browse.previousChapter': (game) => game.levelList.turn(-1),
  'browse.nextChapter': (game) => game.levelList.turn(1),
  'jump.digit': (game, digit) => game.levelList.type(Number(digit)),
  'jump.erase': (game) => game.levelList.erase(),
  'jump.go': (game) => game.play(game.levelList.placeOf(Number(game.levelList.typed))),
};

export function perform(action: string, argument: Argument, game: Game): void {
  if (action.startsWith(COMMAND_PREFIX)) game.session?.view.command?.(action.slice(COMMAND_PREFIX.length));
  else if (ACTIONS[action]) ACTIONS[action](game, argument);
  else throw new Error(`unknown action "${action}"`);
}
