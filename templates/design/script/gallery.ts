/** Draws the canvases of a page: those nearest the screen first, a few at a time, and again when the choice changes. */

import { type Choice, chosen, follow, keyOf } from './choice';
import { all, onClick } from './dom';
import type { Assets, Picture } from './pictures/picture';
import { pictureOf, type Subject } from './pictures/subjects';

const SLICE_MS = 12;
/** A picture is never drawn coarser than this, so that it also prints sharply. */
const LEAST_PIXEL_RATIO = 2;

export class Gallery {
  private readonly canvases = all<HTMLCanvasElement>('canvas[data-picture]');
  /** The pending frame of each demonstration that is running. */
  private readonly running = new Map<HTMLCanvasElement, number>();
  private readonly assets: Assets;
  private timer = 0;

  constructor(assets: Assets) {
    this.assets = assets;
    follow(() => this.schedule());
    addEventListener('beforeprint', () => {
      for (const canvas of this.waiting()) this.drawStill(canvas);
    });
    onClick('[data-demo]', (button) => this.play(button));
    if (!matchMedia('(prefers-reduced-motion: reduce)').matches) this.playOnFirstSight();
  }

  private schedule(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const until = performance.now() + SLICE_MS;
      const waiting = this.waiting();
      if (waiting.length) this.schedule();
      for (const canvas of waiting) {
        this.drawStill(canvas);
        if (performance.now() > until) break;
      }
    });
  }

  private waiting(): HTMLCanvasElement[] {
    return this.canvases
      .filter((canvas) => canvas.dataset.drawn !== keyOf(choiceFor(canvas)) && !canvas.closest('[hidden]'))
      .map((canvas) => ({ canvas, away: Math.abs(canvas.getBoundingClientRect().top - innerHeight / 3) }))
      .sort((first, second) => first.away - second.away)
      .map(({ canvas }) => canvas);
  }

  private drawStill(canvas: HTMLCanvasElement): void {
    this.stop(canvas);
    this.draw(canvas, this.open(canvas));
  }

  private open(canvas: HTMLCanvasElement): Picture {
    const choice = choiceFor(canvas);
    // Marked first, so that a picture that throws is not tried again for ever.
    canvas.dataset.drawn = keyOf(choice);
    return pictureOf(subjectOf(canvas), choice, this.assets);
  }

  private draw(canvas: HTMLCanvasElement, picture: Picture): void {
    const { size, background } = picture;
    canvas.style.setProperty('--natural-width', `${size.width}px`);
    if (background) canvas.parentElement?.style.setProperty('--backdrop', background);
    const shown = (canvas.clientWidth || size.width) / size.width;
    picture.draw(canvas, shown * Math.max(devicePixelRatio, LEAST_PIXEL_RATIO));
  }

  private play(button: Element): void {
    const canvas = button.querySelector('canvas');
    if (!canvas) return;
    this.stop(canvas);
    const picture = this.open(canvas);
    const advance = picture.start?.();
    let before = 0;
    const frame = (now: number): void => {
      if (!advance?.(before ? now - before : 0) || !onScreen(canvas)) return void this.drawStill(canvas);
      before = now;
      this.draw(canvas, picture);
      this.running.set(canvas, requestAnimationFrame(frame));
    };
    button.classList.add('playing');
    this.running.set(canvas, requestAnimationFrame(frame));
  }

  private stop(canvas: HTMLCanvasElement): void {
    cancelAnimationFrame(this.running.get(canvas) ?? 0);
    canvas.closest('[data-demo]')?.classList.remove('playing');
  }

  private playOnFirstSight(): void {
    const observer = new IntersectionObserver(
      (entries) => {
        for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
          observer.unobserve(target);
          this.play(target);
        }
      },
      { threshold: 0.9 },
    );
    for (const button of all('[data-demo]')) observer.observe(button);
  }
}

/** Draws one canvas that was not on the page as it loaded. */
export function drawOnce(canvas: HTMLCanvasElement, subject: Subject, choice: Choice, assets: Assets): void {
  const picture = pictureOf(subject, choice, assets);
  picture.draw(canvas, (canvas.width * LEAST_PIXEL_RATIO) / picture.size.width);
}

function subjectOf(canvas: HTMLCanvasElement): Subject {
  return JSON.parse(canvas.dataset.picture ?? '');
}

function choiceFor(canvas: HTMLCanvasElement): Choice {
  return chosen(JSON.parse(canvas.dataset.fixed ?? '{}'));
}

function onScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}
