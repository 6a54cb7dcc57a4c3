/** Records what is drawn on a 2D canvas, in Node or in a browser, while still drawing it. */

const INITIAL_STYLE = { fillStyle: '#000000', strokeStyle: '#000000', globalAlpha: 1, lineWidth: 1, font: '' };

/**
 * A picture is a tree of groups, one for each `save`. A group has `marks` (what was painted or clipped directly in it),
 * `groups`, `all` (the marks at any depth, in order) and `matrix` (the transform in force when it was last used).
 */
export class Recorder {
  picture = emptyGroup();
  /** How many pictures were begun. Setting the transform outside any group begins one. */
  pictures = 0;
  #open = [];
  #style = { ...INITIAL_STYLE };
  #path = emptyPath();
  #real;

  constructor(real) {
    this.#real = real;
    this.context = new Proxy(real, {
      get: (_, name) => (typeof real[name] === 'function' ? (...values) => this.#call(name, values) : real[name]),
      set: (_, name, value) => {
        this.#style[name] = value;
        real[name] = value;
        return true;
      },
    });
  }

  #call(name, values) {
    this.#notes[name]?.(...values);
    return this.#real[name](...values);
  }

  #notes = {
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
      if (!this.#open.length) throw new Error('restore has no save to match it');
      this.#group().matrix = this.#matrix();
      this.#style = this.#open.pop().style;
    },
    beginPath: () => {
      this.#path = emptyPath();
    },
    closePath: () => {
      this.#path.closed = true;
    },
    moveTo: (x, y) => this.#path.points.push([x, y]),
    lineTo: (x, y) => this.#path.points.push([x, y]),
    rect: (x, y, width, height) => this.#path.points.push([x, y], [x + width, y + height]),
    arc: (x, y, radius) => this.#path.arcs.push({ x, y, radius }),
    fill: () => this.#mark('fill', this.#path),
    stroke: () => this.#mark('stroke', this.#path),
    clip: () => this.#mark('clip', this.#path),
    fillRect: (...rect) => this.#mark('fillRect', { rect }),
    clearRect: (...rect) => this.#mark('clearRect', { rect }),
    fillText: (text, x, y) => this.#mark('text', { text, x, y }),
    drawImage: (image, ...values) => this.#mark('image', { image, from: values.slice(0, -4), rect: values.slice(-4) }),
  };

  #group() {
    return this.#open.at(-1)?.group ?? this.picture;
  }

  #matrix() {
    const { a, b, c, d, e, f } = this.#real.getTransform();
    return [a, b, c, d, e, f];
  }

  #mark(kind, details) {
    const mark = { kind, ...details, style: { ...this.#style }, matrix: this.#matrix() };
    this.#group().marks.push(mark);
    this.picture.all.push(mark);
    for (const { group } of this.#open) group.all.push(mark);
  }
}

function emptyGroup() {
  return { marks: [], groups: [], all: [], matrix: null };
}

function emptyPath() {
  return { points: [], arcs: [], closed: false };
}
