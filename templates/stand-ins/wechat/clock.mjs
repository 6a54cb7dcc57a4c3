/** Time, which passes only when a script says so. */

export class Clock {
  now = Date.UTC(2025, 0, 1);
  #timers = new Map();
  #lastId = 0;

  setTimeout(callback, ms = 0) {
    this.#timers.set(++this.#lastId, { callback, due: this.now + ms });
    return this.#lastId;
  }

  clearTimeout(id) {
    this.#timers.delete(id);
  }

  advance(ms) {
    this.now += ms;
    for (const [id, { callback, due }] of [...this.#timers]) if (due <= this.now && this.#timers.delete(id)) callback();
  }
}
