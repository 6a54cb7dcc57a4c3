/** What pages can read. templates/vocabulary.json lists the same names for the compiler. */

import type { Size } from '../contract/painter';
import type { Item } from '../ui/resolve';
import type { FieldValue } from '../ui/text';
import type { Game } from './game';

const NARROW_BELOW = 360;
const SHORT_UP_TO = 600;
const WIDE_FROM = 600;
const FACT_PREFIX = 'play.';

export const FIELDS: Readonly<Record<string, (game: Game, screen: Size) => FieldValue>> = {
  'screen.narrow': (_, screen) => screen.width < NARROW_BELOW,
  'screen.wide': (_, screen) => screen.width >= WIDE_FROM,
  'screen.short': (_, screen) => screen.height <= SHORT_UP_TO,
  'screen.landscape': (_, screen) => screen.width > screen.height,
  'game.title': (game) => game.data.title,
  'campaign.title': (game) => game.say(game.place.progress.campaign.title),
  'level.number': (game) => game.place.index + 1,
  'level.count': (game) => game.place.progress.levels.length,
  'level.name': (game) => game.session?.level.name,
  'level.playing': (game) => game.session?.outcome() === 'playing',
  'level.canUndo': (game) => game.session?.canUndo(),
  'level.hasNext': (game) => game.nextPlace() !== null,
  'notice.text': (game) => game.noticeText,
  'notice.shown': (game) => game.noticeText !== '',
  'result.won': (game) => game.session?.shownOutcome === 'won',
  'result.lost': (game) => game.session?.shownOutcome === 'lost',
  'result.stars': starsOf,
  'result.star1': (game) => starsOf(game) >= 1,
  'result.star2': (game) => starsOf(game) >= 2,
  'result.star3': (game) => starsOf(game) >= 3,
  'settings.sound': (game) => game.settings.isOn('sound'),
  'settings.vibration': (game) => game.settings.isOn('vibration'),
  'settings.reducedMotion': (game) => game.settings.isOn('reducedMotion'),
  'settings.design': (game) => game.settings.design().name,
  'settings.manyDesigns': (game) => game.data.designs.length > 1,
  'settings.theme': (game) => game.settings.theme(game.stage()).name,
  'settings.autoTheme': (game) => !game.settings.chosenTheme(),
  'settings.colors': (game) => game.settings.colors(),
  'browse.manyCampaigns': (game) => game.campaigns.length > 1,
  'browse.count': (game) => game.levelList.progress.levels.length,
  'browse.done': (game) => game.levelList.done(),
  'browse.chapter': (game) => game.levelList.chapter + 1,
  'browse.chapters': (game) => game.levelList.chapters(),
  'browse.manyChapters': (game) => game.levelList.chapters() > 1,
  'browse.hasPrevious': (game) => game.levelList.chapter > 0,
  'browse.hasNext': (game) => game.levelList.chapter + 1 < game.levelList.chapters(),
  'jump.number': (game) => Number(game.levelList.typed),
  'jump.typed': (game) => game.levelList.typed !== '',
};

export const LISTS: Readonly<Record<string, (game: Game) => readonly Item[]>> = {
  campaigns: (game) =>
    game.campaigns.map((progress) => ({
      value: progress.campaign.id,
      title: game.say(progress.campaign.title),
      selected: progress === game.levelList.progress,
    })),
  levels: (game) => game.levelList.items(game.place),
};

export function fieldOf(name: string, game: Game, screen: Size): FieldValue {
  if (name.startsWith(FACT_PREFIX)) return game.session?.facts()[name.slice(FACT_PREFIX.length)];
  return FIELDS[name]?.(game, screen);
}

function starsOf(game: Game): number {
  return game.session?.stars() ?? 0;
}
