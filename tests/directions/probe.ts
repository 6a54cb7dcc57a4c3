/** Draws everything in each of the designs it is given, and returns the ops for test_drawing.py to judge. */

import type { BoardArt, Look, Mark, Shape } from 'gspc';
import type { DesignData } from '../../templates/runtime/art/data';
import { createLook } from '../../templates/runtime/art/look';
import { record } from './recorder';

const SHAPES: readonly Shape[] = ['hexagon', 'square', 'circle'];
const center = { x: 0, y: 0 };

function drawings(look: Look, shape: Shape) {
  const { art } = look;
  const tile = { shape, pitch: 60 };
  const pigments = look.palette(12);
  const piece = { ...tile, center, pigment: pigments[0] };
  const marked = (mark: Mark, pigment = piece.pigment) => record((on) => art.piece(on, { ...piece, pigment, mark }));
  const points = [-30, 0, 30].map((y) => ({ x: 0, y }));
  const board: BoardArt = { ...tile, cells: [{ center, ring: 0 }], tracks: [points] };
  const routes = [true, false].map((blocked) => ({ ...piece, points, cells: [center], blocked }));
  return {
    arrows: pigments.map((pigment) => marked({ arrow: 1 }, pigment)),
    symbols: pigments.map((_, symbol) => marked({ symbol })),
    boards: [record((on) => art.board(on, board))],
    others: [
      record((on) => art.piece(on, piece)),
      record((on) => art.board(on, { ...board, entrance: 0.2, celebration: 0.2, rotation: 1 }, routes)),
      record((on) => art.highlight(on, piece, 'hint')),
      record((on) => art.highlight(on, piece, 'queued')),
      record((on) => art.vanish(on, piece, 0.4, 1)),
      record((on) => art.impact(on, tile, center, 1)),
    ],
  };
}

export function probe(designs: readonly DesignData[]): unknown {
  return designs.map((design) =>
    SHAPES.map((shape) => drawings(createLook(design, design.themes[design.themes.length - 1].id, 7), shape)),
  );
}
