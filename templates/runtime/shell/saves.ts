/** The player's stored records. Each is a JSON object with a `version`; docs/runtime.md gives the format. */

import type { Host } from '../host';

export const SAVE_VERSION = 1;

export class SaveSlot {
  private readonly host: Host;
  private readonly key: string;
  private record: Record<string, unknown> = {};
  private writable = true;

  constructor(host: Host, key: string) {
    this.host = host;
    this.key = key;
    this.guarded(() => this.open(host.load(key)));
  }

  /** Whatever is stored under `name`: the caller checks its type, since players and old builds can leave anything. */
  get(name: string): unknown {
    return this.record[name];
  }

  /** Fields that this build does not know are kept. */
  set(changes: Readonly<Record<string, unknown>>): void {
    this.record = { ...this.record, ...changes, version: SAVE_VERSION };
    if (this.writable) this.guarded(() => this.host.save(this.key, JSON.stringify(this.record)));
  }

  private open(stored: string | null): void {
    if (!stored) return;
    const record = parseObject(stored);
    const version = record?.version;
    if (record && version === SAVE_VERSION) {
      this.record = record;
    } else if (typeof version === 'number' && version > SAVE_VERSION) {
      this.writable = false;
      this.host.warn(`${this.key} was saved by a newer build, and is left as it is`);
    } else {
      this.host.save(`${this.key}:unreadable`, stored);
      this.host.warn(`${this.key} cannot be read; it is kept as ${this.key}:unreadable`);
    }
  }

  private guarded(use: () => void): void {
    try {
      use();
    } catch (error) {
      this.host.warn(`storage failed for ${this.key}: ${String(error)}`);
    }
  }
}

function parseObject(stored: string): Record<string, unknown> | null {
  try {
    const value: unknown = JSON.parse(stored);
    return typeof value === 'object' ? (value as Record<string, unknown> | null) : null;
  } catch {
    return null;
  }
}
