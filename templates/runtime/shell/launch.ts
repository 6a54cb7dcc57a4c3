/** Reads the query that a game was opened with. */

import type { GameData } from '../data';
import type { Place, Progress } from './progress';
import { type Appearance, COLOR_COUNTS } from './settings';

export interface Launch {
  readonly appearance: Appearance;
  readonly place?: Place;
  /** A line for each value that names nothing in this game. */
  readonly faults: readonly string[];
}

type Query = Readonly<Record<string, string | undefined>>;

export function readLaunch(query: Query, game: GameData, campaigns: readonly Progress[]): Launch {
  const faults: string[] = [];
  const known = (name: string, choices: readonly string[]): string | undefined => {
    const value = query[name];
    if (value === undefined || choices.indexOf(value) >= 0) return value;
    faults.push(`${name}=${value} is unknown; this build has ${choices.join(', ')}`);
    return undefined;
  };
  const design = known('design', game.designs.map(idOf));
  const themes = (game.designs.find((candidate) => candidate.id === design) ?? game.designs[0]).themes;
  const theme = known('theme', themes.map(idOf));
  const colors = Number(known('colors', COLOR_COUNTS.map(String))) || undefined;
  const campaign = known('campaign', game.campaigns.map(idOf));
  return { appearance: { design, theme, colors }, place: placeIn(query, campaign, campaigns, faults), faults };
}

/** `tutorial=2` is short for `campaign=tutorial&level=2`, and a bare `level` means the longest campaign. */
function placeIn(query: Query, id: string | undefined, all: readonly Progress[], faults: string[]): Place | undefined {
  const named = all.find(({ campaign }) => (id ? campaign.id === id : typeof query[campaign.id] === 'string'));
  const level = query.level ?? (named && query[named.campaign.id]);
  if (!level) return named && { progress: named, index: named.current() };
  const progress = named ?? all.reduce((best, other) => (other.levels.length > best.levels.length ? other : best));
  const index = /^\d+$/.test(level) ? Number(level) - 1 : progress.levels.indexOf(level);
  if (index >= 0 && index < progress.levels.length) return { progress, index };
  faults.push(`level=${level} is unknown; ${progress.campaign.id} has levels 1 to ${progress.levels.length}`);
  return undefined;
}

function idOf(item: { readonly id: string }): string {
  return item.id;
}
