/** WeChat's canvases, images and fonts, drawn by Skia. Only what phones are known to draw correctly is allowed. */

import { createCanvas, GlobalFonts, loadImage } from '@napi-rs/canvas';
import { Recorder } from '../canvas/recorder.mjs';
import { demand, strict } from './strict.mjs';

const CALLS = `save restore setTransform translate scale rotate beginPath closePath moveTo lineTo rect arc
  bezierCurveTo quadraticCurveTo fill stroke clip fillRect clearRect fillText drawImage`.split(/\s+/);
const PAINTING = ['fill', 'stroke', 'fillRect', 'clearRect', 'fillText', 'drawImage'];
const COLOR = /^(#[\da-f]{6}|rgba\(\d+,\d+,\d+,[\d.]+\))$/i;
const STYLES = {
  fillStyle: (value) => COLOR.test(value),
  strokeStyle: (value) => COLOR.test(value),
  globalAlpha: (value) => value >= 0 && value <= 1,
  // `source-in`, `source-out`, `destination-atop`, `lighter` and `copy` draw wrongly.
  globalCompositeOperation: (value) => /^(source-(over|atop)|destination-(over|in|out)|xor)$/.test(value),
  lineWidth: (value) => value > 0,
  lineCap: (value) => /^(butt|round|square)$/.test(value),
  lineJoin: (value) => /^(bevel|round|miter)$/.test(value),
  // No weight, and no family with a space unless it is in quotes.
  font: (value) => /^[\d.]+px ([\w-]+|"[\w -]+")(, [\w-]+)*$/.test(value),
  textAlign: (value) => /^(left|center|right)$/.test(value),
  textBaseline: (value) => value === 'alphabetic',
};
const TRUETYPE = 0x00010000;

export class Graphics {
  /** The first canvas that was made: `{ real, recorder }`. */
  screen = null;
  #recorders = new Map();
  #sources = new Map();
  #loading = [];
  #files;
  #familyStart;
  #paints;

  /** Unless it `paints`, calls are only checked and recorded, which takes half the time. */
  constructor(files, spacedFamilies, paints) {
    this.#paints = paints;
    this.#files = files;
    this.#familyStart = spacedFamilies ? 'wx ' : 'wx-';
  }

  /** Each starts at the window's logical size, where it looks blurred. */
  createCanvas({ width, height }) {
    const real = createCanvas(width, height);
    const recorder = new Recorder(this.#adapted(real.getContext('2d')));
    const context = guarded(recorder.context);
    const canvas = strict('Canvas', {
      getContext: (kind) => (kind === '2d' ? context : null),
      width,
      height,
    });
    const sized = new Proxy(canvas, {
      set(_, side, length) {
        demand(Number.isInteger(length) && length > 0, `a canvas cannot have the ${side} ${length}`);
        canvas[side] = real[side] = length;
        return true;
      },
    });
    this.screen ??= { real, recorder };
    this.#recorders.set(sized, recorder);
    this.#sources.set(sized, real);
    return sized;
  }

  pictureOf(canvas) {
    return this.#recorders.get(canvas)?.picture;
  }

  createImage() {
    const image = strict('Image', { src: '', width: 0, height: 0, onload: null, onerror: null });
    this.#loading.push(image);
    return image;
  }

  /** No image arrives before this is called. Says whether any was waiting. */
  async deliverImages() {
    const waiting = this.#loading.splice(0);
    for (const image of waiting) {
      const content = /\.(png|jpe?g)$/.test(image.src) && this.#files.get(image.src);
      if (content) {
        const real = await loadImage(content);
        this.#sources.set(image, real);
        Object.assign(image, { width: real.width, height: real.height });
      }
      (content ? image.onload : image.onerror)?.();
    }
    return waiting.length > 0;
  }

  /** The family is not the file's own, so that a game must use the name that it is given. */
  loadFont(path) {
    const content = this.#files.get(path);
    const family = this.#familyStart + path.replace(/\W/g, '-');
    return content?.readUInt32BE(0) === TRUETYPE && GlobalFonts.register(content, family) ? family : null;
  }

  /** Lets Skia's context take the stand-in's images and canvases. */
  #adapted(context) {
    if (!this.#paints) for (const name of PAINTING) context[name] = () => {};
    const draw = context.drawImage.bind(context);
    context.drawImage = (image, ...values) => {
      demand(this.#sources.has(image), 'drawImage was given neither a canvas nor a loaded image');
      draw(this.#sources.get(image), ...values);
    };
    return context;
  }
}

function guarded(context) {
  const members = {};
  for (const name of CALLS) {
    const firstNumber = name === 'fillText' || name === 'drawImage' ? 1 : 0;
    members[name] = (...values) => {
      demand(values.slice(firstNumber).every(Number.isFinite), `${name} was given what is not a finite number`);
      demand(name !== 'arc' || values[2] >= 0, 'arc was given a negative radius');
      context[name](...values);
    };
  }
  for (const [name, allows] of Object.entries(STYLES)) {
    Object.defineProperty(members, name, {
      get: () => context[name],
      set(value) {
        demand(allows(value), `the wx stand-in takes no ${name} of ${value}`);
        context[name] = value;
      },
    });
  }
  return strict('context', members);
}
