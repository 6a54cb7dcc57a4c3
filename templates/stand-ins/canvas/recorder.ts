/** Records what is drawn on a 2D canvas, in Node or in a browser, while still drawing it. */

import type { Rect } from '../host';
import type { At } from '../job';

export type Matrix = readonly number[];

interface Path {
  readonly points: At[];
  readonly arcs: { readonly x: number; readonly y: number; readonly radius: number }[];
}

/** What was painted or clipped. The fields that are not of its `kind` are empty. */
export interface Mark extends Path {
  readonly kind: 'fill' | 'stroke' | 'clip' | 'fillRect' | 'clearRect' | 'text' | 'image';
  readonly style: typeof INITIAL_STYLE;
  readonly matrix: Matrix;
  readonly rect?: Rect;
  readonly text?: string;
  readonly image?: { readonly src: string };
  /** The part of `image` that was drawn. */
  readonly from?: readonly number[];
}

/** A picture is a tree of these, one for each `save`. */
export interface Group {
  /** Those directly in it. */
  readonly marks: Mark[];
  readonly groups: Group[];
  /** The marks at any depth, in order. */
  readonly all: Mark[];
  /** The transform in force when it was last used. */
  matrix: Matrix;
}

interface Context {
  getTransform(): Record<'a' | 'b' | 'c' | 'd' | 'e' | 'f', number>;
}

const INITIAL_STYLE = { fillStyle: '#000000', strokeStyle: '#000000', globalAlpha: 1, lineWidth: 1, font: '' };

export class Recorder {
  picture = emptyGroup();
  /** How many pictures were begun. Setting the transform outside any group begins one. */
  pictures = 0;
  readonly context: object;
  readonly #open: { group: Group; style: Mark['style'] }[] = [];
  #style = { ...INITIAL_STYLE };
  #path = emptyPath();

  constructor(private readonly real: Context) {
    this.context = new Proxy(real, {
      get: (_, name: string) => {
        const member = Reflect.get(real, name);
        if (typeof member !== 'function') return member;
        return (...values: never[]) => {
          this.#notes[name]?.(...values);
          return member.apply(real, values);
        };
      },
      set: (_, name, value) => Reflect.set(this.#style, name, value) && Reflect.set(real, name, value),
    });
  }

  readonly #notes: Record<string, (...values: never[]) => void> = {
    setTransform: () => {
      if (this.#open.length) return;
      this.picture = emptyGroup();
      this.pictures += 1;
    },
    save: () => {
      const group = emptyGroup();
      this.#group().groups.push(group);
      this.#open.push({ group, style: { ...this.#style } });
    },
    restore: () => {
      const closed = this.#open.pop();
      if (!closed) throw new Error('restore has no save to match it');
      closed.group.matrix = this.#matrix();
      this.#style = closed.style;
    },
    beginPath: () => {
      this.#path = emptyPath();
    },
    moveTo: (x: number, y: number) => this.#path.points.push([x, y]),
    lineTo: (x: number, y: number) => this.#path.points.push([x, y]),
    rect: (...[x, y, width, height]: Rect) => this.#path.points.push([x, y], [x + width, y + height]),
    arc: (x: number, y: number, radius: number) => this.#path.arcs.push({ x, y, radius }),
    fill: () => this.#mark('fill', this.#path),
    stroke: () => this.#mark('stroke', this.#path),
    clip: () => this.#mark('clip', this.#path),
    fillRect: (...rect: Rect) => this.#mark('fillRect', { rect }),
    clearRect: (...rect: Rect) => this.#mark('clearRect', { rect }),
    fillText: (text: string, x: number, y: number) => this.#mark('text', { text, points: [[x, y]] }),
    drawImage: (image: Mark['image'], ...values: number[]) => {
      const [x, y, width, height] = values.slice(-4);
      this.#mark('image', { image, from: values.slice(0, -4), rect: [x, y, width, height] });
    },
  };

  #group(): Group {
    return this.#open.at(-1)?.group ?? this.picture;
  }

  #matrix(): Matrix {
    const { a, b, c, d, e, f } = this.real.getTransform();
    return [a, b, c, d, e, f];
  }

  #mark(kind: Mark['kind'], details: Partial<Mark>): void {
    const mark = { kind, ...emptyPath(), ...details, style: { ...this.#style }, matrix: this.#matrix() };
    this.#group().marks.push(mark);
    this.picture.all.push(mark);
    for (const { group } of this.#open) group.all.push(mark);
  }
}

function emptyGroup(): Group {
  return { marks: [], groups: [], all: [], matrix: [] };
}

function emptyPath(): Path {
  return { points: [], arcs: [] };
}
