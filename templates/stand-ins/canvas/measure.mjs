/**
 * Reads what is on the screen from the canvas calls last made. The shell's scene says which key each group of calls
 * stands for, and gives the rectangle of a box that paints no shape of its own, such as a row or a label.
 */

/** In em. The canvas hosts centre text this far above its baseline. */
const CENTER_ABOVE_BASELINE = 0.365;

/**
 * `screen` has the recorded `picture`, the `game` package, `size` in CSS pixels, `pixels` (the canvas's own size), and
 * `pictureOf(image)`, which gives the recording of an offscreen canvas.
 */
export function measure(shell, screen) {
  const found = { rects: {}, texts: {}, colors: {}, fonts: {}, board: [] };
  const [across, down] = [screen.size[0] / screen.pixels[0], screen.size[1] / screen.pixels[1]];
  const inCss = (matrix) => matrix.map((value, index) => value * (index % 2 ? down : across));
  const visit = (boxes, groups) => {
    const shown = boxes.filter(({ pose }) => pose.opacity > 0 && pose.scale > 0);
    if (shown.length !== groups.length) throw new Error(`${groups.length} groups were drawn for ${shown.length} boxes`);
    shown.forEach(({ key, widget, rect, surfaces, children }, index) => {
      const group = groups[index];
      const isBoard = widget.kind === 'board';
      const own = isBoard ? group.marks.slice(0, afterClip(group.marks)) : group.marks;
      // A page's gradients may cover only its ends, so they say nothing of its place.
      const gradients = [surfaces?.sheen, surfaces?.shade].filter((one) => one && one.drop !== 0).length;
      const outlined = own.slice(surfaces?.softShadow ? 1 : 0, own.length - gradients);
      found.rects[key] = placeOf(outlined, rect, group.matrix, inCss);
      describe(found, key, own);
      if (isBoard) found.board = operations(group.all.slice(own.length), inCss, screen);
      else visit(children, group.groups);
    });
  };
  visit(
    shell.scene().layers.map((layer) => layer.root),
    screen.picture.groups,
  );
  const targets = shell.boardTargets().map((target) => target.key);
  const targetRects = Object.fromEntries(targets.map((key) => [key, targetRect(shell, key)]));
  return { state: shell.state, ...found, targets, targetRects, pixels: screen.pixels };
}

/** Where a finger should land to choose this target of the board. */
export function targetRect(shell, key) {
  const rect = shell.boardTargets().find((target) => target.key === key)?.rect;
  return rect && [rect.x, rect.y, rect.width, rect.height];
}

function afterClip(marks) {
  return marks.findIndex((mark) => mark.kind === 'clip') + 1;
}

function describe(found, key, marks) {
  const lines = marks.filter((mark) => mark.kind === 'text');
  const colored = lines[0] ?? marks.findLast((mark) => mark.kind === 'fill');
  if (colored) found.colors[key] = hex(colored.style.fillStyle);
  if (!lines.length) return;
  found.texts[key] = lines.map((line) => line.text).join('\n');
  found.fonts[key] = lines[0].style.font;
}

/** A plate is a shadow, a border and a fill, each where wanted. The last of the widest has the box's own outline. */
function placeOf(marks, { x, y, width, height }, matrix, inCss) {
  const shapes = marks.filter((mark) => mark.kind !== 'text').map((mark) => ({ mark, rect: extent(mark) }));
  const widest = Math.max(...shapes.map(({ rect }) => rect[2]));
  const outline = shapes.findLast(({ rect }) => rect[2] > widest - 1e-6);
  return bounds(outline?.rect ?? [x, y, width, height], inCss(outline?.mark.matrix ?? matrix));
}

function extent({ rect, points, arcs }) {
  const corners = (arc) => [-1, 1].map((side) => [arc.x + side * arc.radius, arc.y + side * arc.radius]);
  return rect ?? around([...points, ...arcs.flatMap(corners)]);
}

function bounds([x, y, width, height], matrix) {
  return around([x, x + width].flatMap((across) => [y, y + height].map((down) => apply(matrix, [across, down]))));
}

function around(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
}

function apply([a, b, c, d, e, f], [x, y]) {
  return [a * x + c * y + e, b * x + d * y + f];
}

/** A still layer is a copy of an offscreen canvas, and counts as what was drawn there. */
function operations(marks, inCss, screen) {
  return marks.flatMap((mark) => {
    const inner = mark.kind === 'image' ? screen.pictureOf(mark.image)?.all : undefined;
    if (!inner || inner[1]?.kind === 'fillRect') return operation(mark, inCss(mark.matrix), screen);
    // The copy is pixel for pixel, so it only shifts.
    const [left, top] = apply(mark.matrix, mark.rect);
    return mended(inner, ([a, b, c, d, e, f]) => inCss([a, b, c, d, e + left, f + top]), screen);
  });
}

/** The operations of a still layer. Each clip begins a repair, which clears an area and draws in it what stays. */
function mended(marks, inCss, screen) {
  const starts = marks.flatMap((mark, index) => (mark.kind === 'clip' ? [index] : []));
  let shown = operations(marks.slice(0, starts[0]), inCss, screen);
  starts.forEach((start, index) => {
    const [, cleared, ...drawn] = marks.slice(start, starts[index + 1]);
    const [left, top, width, height] = bounds(cleared.rect, inCss(cleared.matrix));
    const isCleared = ([x, y]) => x >= left && x <= left + width && y >= top && y <= top + height;
    const again = new Set(operations(drawn, inCss, screen).map((each) => JSON.stringify(each)));
    shown = shown.filter((each) => again.has(JSON.stringify(each)) || !each.points.every(isCleared));
  });
  return shown;
}

function operation(mark, matrix, screen) {
  const { kind, style } = mark;
  const scale = Math.hypot(matrix[0], matrix[1]);
  const at = (...points) => points.map((point) => apply(matrix, point));
  const color = hex(kind === 'stroke' ? style.strokeStyle : style.fillStyle, style.globalAlpha);
  if (kind === 'image') {
    const [x, y, width, height] = mark.rect;
    const { sprite, tint } = spriteOf(mark, screen);
    const [points, size] = [at([x + width / 2, y + height / 2]), [width * scale, height * scale]];
    return { op: 'sprite', points, sprite, size, color: hex(tint, style.globalAlpha) };
  }
  if (kind === 'text') {
    const middle = mark.y - Number.parseFloat(style.font) * CENTER_ABOVE_BASELINE;
    return { op: 'text', points: at([mark.x, middle]), text: mark.text, color };
  }
  if (kind === 'stroke') return { op: 'line', points: at(...mark.points), width: style.lineWidth * scale, color };
  const [arc] = mark.arcs;
  if (arc) return { op: 'circle', points: at([arc.x, arc.y]), radius: arc.radius * scale, color };
  return { op: 'polygon', points: at(...mark.points), color };
}

/** A tinted sprite comes from an offscreen canvas, on which a frame of the atlas was drawn and then filled. */
function spriteOf(mark, { game, pictureOf }) {
  const [{ image, from }, filled] = pictureOf(mark.image)?.all ?? [mark];
  const frame = `${[game.atlasPages.findIndex((page) => image.src.endsWith(page)), ...from]}`;
  const sprite = Object.keys(game.frames).find((name) => `${game.frames[name]}` === frame);
  return { sprite, tint: filled?.style.fillStyle ?? '#FFFFFF' };
}

/** `#RRGGBB`, with two more digits where it is not opaque. */
function hex(color, opacity = 1) {
  const [red, green, blue, alpha = 1] = color.startsWith('#')
    ? color.match(/\w\w/g).map((pair, index) => Number.parseInt(pair, 16) / (index < 3 ? 1 : 255))
    : color.match(/[\d.]+/g).map(Number);
  const bytes = [red, green, blue, Math.round(alpha * opacity * 255)];
  const digits = bytes.map((byte) => byte.toString(16).padStart(2, '0').toUpperCase()).join('');
  return `#${bytes[3] === 255 ? digits.slice(0, 6) : digits}`;
}
