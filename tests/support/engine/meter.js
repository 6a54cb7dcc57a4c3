/** Counts what a page asks of WebGL 1. Nothing is really drawn unless `meter.draws` is set, as there is no GPU. */

(() => {
  const sizes = new Map();
  const meter = {
    draws: false,
    drawCalls: 0,
    uploads: 0,
    bytes: () => Array.from(sizes.values()).reduce((sum, size) => sum + size, 0),
  };
  window.meter = meter;
  const bound = new Map();
  const unitOf = (target) => `${target} ${bound.get('unit')}`;
  const texture = (target) => bound.get(unitOf(target));
  const watch = (name, hear) => {
    const real = WebGLRenderingContext.prototype[name];
    WebGLRenderingContext.prototype[name] = function (...values) {
      return hear(...values) === false ? undefined : real.apply(this, values);
    };
  };
  watch('activeTexture', (chosen) => void bound.set('unit', chosen));
  watch('bindTexture', (target, object) => void bound.set(unitOf(target), object));
  watch('bindBuffer', (target, object) => void bound.set(target, object));
  watch('bufferData', (target, data) => void sizes.set(bound.get(target), data.byteLength ?? data));
  watch('texImage2D', (target, level, _, ...rest) => {
    const { width, height } = rest.length > 3 ? { width: rest[0], height: rest[1] } : rest[2];
    if (level === 0) sizes.set(texture(target), 4 * width * height);
    meter.uploads += 1;
  });
  watch('texSubImage2D', () => {
    meter.uploads += 1;
  });
  for (const name of ['deleteBuffer', 'deleteTexture']) watch(name, (object) => void sizes.delete(object));
  for (const name of ['drawElements', 'drawArrays']) {
    watch(name, () => {
      meter.drawCalls += 1;
      return meter.draws;
    });
  }
  watch('clear', () => meter.draws);
  // Minigames are built for WebGL 1.
  delete window.WebGL2RenderingContext;
})();
