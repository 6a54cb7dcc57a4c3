import type { Look, Pigment } from '../contract/look';
import { mixColors } from '../kit/color';
import { createArt } from './art';
import type { ArtData, DesignData } from './data';
import type { Inkwell } from './figures';

/** One theme of a direction, for a player who chose `colors` colours. An unknown theme or token throws. */
export function createLook(design: DesignData, themeId: string, colors: number): Look {
  const theme = design.themes.find((candidate) => candidate.id === themeId);
  if (!theme) throw new Error(`The direction "${design.id}" has no theme "${themeId}"`);

  const read = (token: string, type: 'string' | 'number'): string | number => {
    const value = theme.tokens[token] ?? design.tokens[token];
    if (typeof value === type) return value;
    throw new Error(`The direction "${design.id}" has no ${type === 'string' ? 'colour' : 'number'} "${token}"`);
  };
  const inkwell = { color: (token: string) => read(token, 'string') as string, mix: mixColors };
  return lookOf(design.art, inkwell, (token) => read(token, 'number') as number, theme.palette, colors);
}

export function lookOf(
  art: ArtData,
  inkwell: Inkwell,
  number: Look['number'],
  palette: readonly number[],
  colors: number,
): Look {
  const { color } = inkwell;
  const pigments = palette.map((index) => {
    const mark = color(`pigment.${index}.mark`);
    // Hidden from a spread, so that a copy with another `mark` does not keep the old one.
    return Object.defineProperty({ index, face: color(`pigment.${index}.face`), mark }, 'arrow', {
      value: mark,
    }) as Pigment;
  });
  return {
    color,
    number,
    palette: (atLeast = 0) => pigments.slice(0, Math.max(colors, atLeast)),
    art: createArt(art, inkwell),
  };
}
