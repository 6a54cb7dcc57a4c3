/** What compiler/gspc/targets/design/pages.py hands to the pages. */

import { rules } from 'gameplay/rules';
import { createView } from 'gameplay/view';
import type { Json } from 'gspc';
import type { DesignData } from 'gspc/art/data';
import type { Gameplay } from 'gspc/shell/shell';
import type { GamePackage } from 'gspc-hosts/canvas/package';

export type ShownToken = readonly [value: string, alias: string, description: string];

/** By direction. A theme holds what it changes, and null for a token that it lacks. */
export type TokenTables = Record<
  string,
  { readonly common: Record<string, ShownToken>; readonly themes: Record<string, Record<string, ShownToken | null>> }
>;

export interface PageData {
  readonly game: GamePackage;
  /** By colour count. */
  readonly specimens: Record<number, { readonly data: Json; readonly solution: readonly Json[] }>;
  readonly tokens: TokenTables;
  readonly words: Record<string, string>;
}

export const page = window.gspcResources?.design as PageData;
export const gameplay = { rules, createView } as Gameplay;

export function designOf(id: string | undefined): DesignData {
  const { designs } = page.game.data;
  return designs.find((design) => design.id === id) ?? designs[0];
}
