/** Time, which passes only when a script says so. */

export class Clock {
  readonly #timers = new Map<number, { callback(): void; due: number }>();
  #lastId = 0;

  constructor(public now: number) {}

  setTimeout(callback: () => void, ms = 0): number {
    this.#timers.set(++this.#lastId, { callback, due: this.now + ms });
    return this.#lastId;
  }

  clearTimeout(id: number): void {
    this.#timers.delete(id);
  }

  advance(ms: number): void {
    this.now += ms;
    for (const [id, { callback, due }] of [...this.#timers]) if (due <= this.now && this.#timers.delete(id)) callback();
  }
}
