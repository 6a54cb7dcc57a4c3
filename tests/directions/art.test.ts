import type { BoardArt, PieceArt } from 'gspc';
import { expect, test } from 'vitest';
import type { ArtData, DesignData, Layer } from '../../templates/runtime/art/data';
import { createLook } from '../../templates/runtime/art/look';
import { hullAround } from '../../templates/runtime/art/outlines';
import { record } from './recorder';

/** Makes a cell radius 10 pixels. */
const pitch = 10 * Math.sqrt(3);
const at = (x: number, y = 0) => ({ x, y });
const dot = (fill: string): Layer => ({ shape: 'circle', fill });

function design(art: Partial<ArtData> = {}): DesignData {
  const palette = [3, 0, 1, 2, 4, 5, 6, 7, 8, 9, 10, 11];
  const tokens: Record<string, string | number> = { black: '#000000', red: '#FF0000', off: '#00000000', wait: 5 };
  for (const index of palette) {
    tokens[`pigment.${index}.face`] = '#2040C0';
    tokens[`pigment.${index}.mark`] = '#FFFFFF';
  }
  const route = { cell: [dot('face')], line: [{ stroke: 'mark', width: 0.3 }] };
  return {
    id: 'plain',
    name: 'Plain',
    progression: 'band',
    tokens,
    themes: [{ id: 'day', name: 'Day', tokens: { wait: 0 }, palette }],
    art: {
      margin: 0,
      cell: [dot('black'), dot('red')],
      track: { inset: 0.2, line: [{ stroke: 'black', width: { radii: 0.1, min: 2 }, role: 'track' }] },
      route: { open: route, blocked: { ...route, end: [dot('red')] } },
      piece: [{ shape: 'tile', fill: 'face', role: 'piece' }],
      hint: [],
      queued: [],
      impact: [],
      effects: {
        vanish: { effect: 'shatter', count: 6, reach: 2, fragment: [dot('face')] },
        entrance: { effect: 'wave', spread: 0.5 },
        celebrate: { effect: 'ripple', swell: 0.1, glow: [] },
      },
      ...art,
    },
  };
}

const look = createLook(design(), 'day', 4);
const piece: PieceArt = { shape: 'hexagon', pitch, center: at(0), pigment: look.palette()[0] };
const cells = [0, 1].map((ring) => ({ center: at(20 * ring), ring }));
const board: BoardArt = { shape: 'hexagon', pitch, cells };

function pieceOps(layers: Layer[], changes: Partial<PieceArt> = {}) {
  return record((on) => createLook(design({ piece: layers }), 'day', 4).art.piece(on, { ...piece, ...changes }));
}

test('a theme overrides a token, even with 0, and unknown names throw', () => {
  expect(look.number('wait')).toBe(0);
  expect(() => look.color('blue')).toThrow('"blue"');
  expect(() => look.color('wait')).toThrow('"wait"');
  expect(() => look.number('constructor')).toThrow();
  expect(() => createLook(design(), 'night', 4)).toThrow('"night"');
});

test('a palette follows the theme and grows when the rules need more', () => {
  expect(look.palette().map(({ index }) => index)).toEqual([3, 0, 1, 2]);
  expect([2, 6, 20].map((atLeast) => look.palette(atLeast).length)).toEqual([4, 6, 12]);
});

test('a board goes layer by layer, then lit cells, tracks and routes', () => {
  const points = [at(-10), at(10)];
  const route = { ...piece, points, cells: [at(0)], blocked: true };
  const ops = record((on) => look.art.board(on, { ...board, tracks: [points] }, [route]));
  expect(ops.map(({ color }) => color).join(' ')).toBe(
    '#000000 #000000 #FF0000 #FF0000 #2040C0 #000000 #FFFFFF #FF0000',
  );
});

test('tracks meet exactly, keep their least width, and stop short only at the rim', () => {
  const tracks = [-10, 10].map((x) => [at(x), at(x + 20)]);
  const lines = record((on) => look.art.board(on, { ...board, tracks })).filter(({ role }) => role === 'track');
  expect(lines.map(({ points }) => points.map(({ x }) => x).sort((a, b) => a - b))).toEqual([
    [-8, 10],
    [10, 28],
  ]);
  expect(lines[0].size).toBe(2);
});

test('layers mix colours, mirror, tint sprites and skip what is transparent', () => {
  const ops = pieceOps([
    { shape: 'circle', at: [0.5, 0], mirror: true, fill: { from: 'face', to: 'black', by: 0.5 } },
    dot('off'),
    { shape: 'sprite', sprite: 'stud', size: 0.5, fill: 'face' },
  ]);
  expect(ops).toMatchObject([
    { color: '#102060', points: [at(5)] },
    { color: '#102060', points: [at(-5)] },
    { kind: 'sprite', color: '#2040C0', size: 10 },
  ]);
});

test('a layer is drawn only when its tile, mark and number fit', () => {
  const layers: Layer[] = [{ ...dot('red'), when: { tile: ['square'], mark: ['none'], nth: [1, 2] } }];
  expect(pieceOps(layers, { shape: 'square' })).toHaveLength(1);
  expect(pieceOps(layers)).toEqual([]);
  expect(pieceOps(layers, { shape: 'square', mark: { symbol: 0 } })).toEqual([]);
  expect(pieceOps(layers, { shape: 'square', pigment: look.palette()[1] })).toEqual([]);
});

test('the ink of a mark is known by both its names, also in a pigment that a view has changed', () => {
  const [plain] = look.palette();
  const inks = [plain, { ...plain, mark: '#111111' }, { ...plain, arrow: '#222222' }].map((pigment) =>
    pieceOps([dot('mark'), dot('arrow')], { pigment }).map(({ color }) => color),
  );
  expect(inks).toEqual(['#FFFFFF', '#111111', '#222222'].map((ink) => [ink, ink]));
  expect(plain.arrow).toBe(plain.mark);
});

test('an arrow turns about its own centre', () => {
  const arrow: Layer = { shape: 'arrow', at: [0, 1], stroke: 'arrow', width: 0.1, points: [0, 1].map((x) => [x, 0]) };
  const [tail, tip] = pieceOps([arrow], { mark: { arrow: Math.PI / 2 } })[0].points;
  expect([tail.x, tail.y, Math.round(tip.x), tip.y]).toEqual([0, 10, 0, 20]);
});

test('a fading piece is not offered to the contrast audit', () => {
  const roles = [1, 0.5].map((alpha) => record((on) => look.art.piece(on, { ...piece, alpha }))[0].role);
  expect(roles).toEqual(['piece', undefined]);
});

test('a piece shatters into its fragments and leaves nothing', () => {
  expect([0.5, 1].map((progress) => record((on) => look.art.vanish(on, piece, progress)).length)).toEqual([7, 0]);
});

test('a piece dissolves further along its heading, into ever fewer dots', () => {
  const vanish = { effect: 'dissolve', reach: 1, spacing: 0.2, dot: 0.1, fadeTo: 'red' } as const;
  const { art } = createLook(design({ effects: { vanish } }), 'day', 4);
  const [early, late] = [0.45, 0.8].map((progress) => record((on) => art.vanish(on, piece, progress, 0)));
  expect(early.length).toBeGreaterThan(late.length);
  expect(Math.min(...early.map(({ points }) => points[0].x))).toBeGreaterThan(0);
});

test('the entrance runs from the top left, and the ripple from the middle', () => {
  const scales = (entrance: number) =>
    cells.map(({ center }) => look.art.entranceScale({ ...board, entrance }, center));
  expect([0, 0.5, 1].map((entrance) => scales(entrance).join())).toEqual(['0,0', '1,0', '1,1']);
  const radii = (celebration: number) => record((on) => look.art.board(on, { ...board, celebration }));
  expect(radii(0.05)[0].size).toBeGreaterThan(10);
  expect(radii(0.05)[1].size).toBe(10);
  expect(radii(1)).toEqual(radii(0));
});

test.each([1, 2, 3, 9])('a hull keeps its distance from %i cells at any angle', (count) => {
  for (let angle = 0; angle < 6.3; angle += Math.PI / 36) {
    const centers = Array.from({ length: count }, (_, index) => {
      const [x, y] = [(index % 3) * 20, Math.floor(index / 3) * 20];
      return at(x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle));
    });
    const hull = hullAround(centers, 10);
    for (const { x, y } of hull) {
      expect(Math.min(...centers.map((center) => Math.hypot(center.x - x, center.y - y)))).toBeCloseTo(10);
    }
    expect(Math.max(...hull.map(({ x }) => x))).toBeCloseTo(Math.max(...centers.map(({ x }) => x)) + 10, 0);
  }
});

test('the hull of a hexagon has the same number of points at any angle', () => {
  const counts = Array.from({ length: 50 }, (_, turn) => {
    const angles = [0, 1, 2, 3, 4, 5].map((corner) => (corner * Math.PI) / 3 + turn / 10);
    const centers = angles.map((angle) => at(100 * Math.cos(angle), 100 * Math.sin(angle)));
    return hullAround(centers, 10).length;
  });
  expect(new Set(counts).size).toBe(1);
});

test('a label takes the place and the ink of the symbol, and is written apart from its piece', () => {
  const symbol: Layer = { shape: 'symbol', size: 0.5, at: [0, 0.4], stroke: 'red', width: 0.1, role: 'mark' };
  const layers = [{ ...dot('black'), when: { mark: ['symbol' as const] } }, symbol];
  const mark = { label: '7' };
  const written = (own: Layer[]) =>
    record((on) => createLook(design({ piece: own }), 'day', 4).art.label(on, { ...piece, mark }));
  expect(pieceOps(layers, { mark }).map(({ kind }) => kind)).toEqual(['circle']);
  expect(written(layers)).toMatchObject([
    { kind: 'text', points: [at(0, 4)], size: 12, color: '#FF0000', role: 'mark' },
  ]);
  expect(written([])).toMatchObject([{ kind: 'text', points: [at(0)], color: '#FFFFFF' }]);
});

test('a tray of squares is joined along its rim, and not across a gap', () => {
  const look = createLook(design({ tray: [dot('red')], cell: [] }), 'day', 4);
  const between = (spots: number[][]) => {
    const cells = spots.map(([x, y]) => ({ center: at(10 * x, 10 * y), ring: 0 }));
    const ops = record((painter) => look.art.board(painter, { shape: 'square', pitch: 10, cells }));
    return ops.slice(cells.length).map(({ points }) => points[0]);
  };
  const column = (...rows: number[]) => rows.map((row) => [0, row]);
  expect(between(column(0, 1, 3))).toEqual([at(0, 5)]);
  expect(between([0, 1, 2, 3, 4, 5, 6, 7, 8].map((cell) => [cell % 3, Math.floor(cell / 3)]))).toHaveLength(8);
});
