import type { Art, PieceArt } from '../contract/look';
import { drawBoard } from './board';
import { Brush, cellRadius, type Stamp } from './brush';
import type { ArtData } from './data';
import { dissolve, shatter, wave } from './effects';
import type { Inkwell } from './figures';

export function createArt(art: ArtData, inkwell: Inkwell): Art {
  const brush = new Brush(inkwell);
  const stampOf = (piece: PieceArt): Stamp => ({
    tile: piece.shape,
    center: piece.center,
    unit: cellRadius(piece) * (piece.scale ?? 1) * (art.pieceScale?.[piece.shape] ?? 1),
    alpha: piece.alpha,
    pigment: piece.pigment,
    mark: piece.mark,
    ordinal: piece.pigment.index,
  });

  return {
    margin: art.margin / Math.sqrt(3),
    lightsCells: !!(art.route.open.cell?.length || art.route.blocked.cell?.length),
    board: (painter, board, routes = []) => drawBoard(painter, brush, art, board, routes),
    piece: (painter, piece) => brush.layers(painter, art.piece, stampOf(piece)),
    label: (painter, piece) => brush.label(painter, art.piece, stampOf(piece)),
    highlight: (painter, piece, reason) => brush.layers(painter, art[reason], stampOf(piece)),
    vanish(painter, piece, progress, heading) {
      if (progress >= 1) return;
      const effect = art.effects.vanish;
      const vanishing = { painter, brush, piece: art.piece, stamp: stampOf(piece), progress, heading };
      if (effect.effect === 'dissolve') dissolve(effect, vanishing);
      else shatter(effect, vanishing);
    },
    impact(painter, tile, center, strength) {
      const unit = cellRadius(tile) * (0.6 + 0.4 * strength);
      brush.layers(painter, art.impact, { tile: tile.shape, center, unit, alpha: Math.min(1, 2 * strength) });
    },
    entranceScale: (board, center) => wave(art.effects.entrance, board)?.(center) ?? 1,
  };
}
