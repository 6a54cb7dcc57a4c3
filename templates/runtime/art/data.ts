/** A direction as the compiler ships it. */

export type Tokens = Readonly<Record<string, string | number>>;

export interface ThemeData {
  readonly id: string;
  readonly name: string;
  /** Only the tokens that differ from the direction's. */
  readonly tokens: Tokens;
  /** All twelve pigments in the theme's order. A palette is the first 4, 7, 9 or 12. */
  readonly palette: readonly number[];
}

export interface DesignData {
  readonly id: string;
  readonly name: string;
  readonly tokens: Tokens;
  readonly themes: readonly ThemeData[];
  /** Whether the theme follows a level's difficulty band, or the themes are spread evenly along a campaign. */
  readonly progression: 'band' | 'spread';
}
