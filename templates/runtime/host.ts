/** What the shell needs from a platform. */

import type { Size } from './contract/painter';
import type { PackedLevel, Vibration } from './data';

export interface Insets {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

/** In CSS pixels. `insets` keep controls clear of the notch, the home bar and WeChat's capsule. */
export interface Viewport extends Size {
  readonly insets: Insets;
}

export interface Host {
  /** What the game was opened with: a page's query string, or WeChat's launch query. */
  readonly launch: Readonly<Record<string, string>>;
  readonly prefersReducedMotion: boolean;
  /** Set where the host's own buttons detect clicks and call `Shell.activate`, as `cc.Button` does. */
  readonly nativeButtons: boolean;
  /** Null or '' for a missing key. `load` and `save` may throw: the game then plays on without saving. */
  load(key: string): string | null;
  save(key: string, value: string): void;
  /** Calls back at once or later; with null where the pack cannot be loaded. */
  loadPack(name: string, done: (levels: readonly PackedLevel[] | null) => void): void;
  playSound(name: string): void;
  vibrate(strength: Vibration): void;
  /** Tells the developer, not the player, of something that went wrong. */
  warn(message: string): void;
}
