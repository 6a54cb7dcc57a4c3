/** How a board is drawn on every host. Units are CSS pixels from the board's top left, with y down. */

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

/** `#RRGGBB` or `#RRGGBBAA`. */
export type Color = string;

export interface Paint {
  readonly color: Color;
  readonly alpha?: number;
  /**
   * Marks what a player has to make out (`piece`, `mark`, `score`, or any other word). The contrast audit
   * measures it against whatever lies beneath it. Decoration has no role.
   */
  readonly role?: string;
}

/** Everything that a drawing depends on, the `Look` and the board's size included. Parts are compared with `===`. */
export type StillKey = readonly unknown[];

export interface Painter {
  /** Fills a polygon that has no holes and does not cross itself, which is all that Cocos can fill. */
  polygon(points: readonly Point[], paint: Paint): void;
  /** Strokes with round caps and joins. */
  line(points: readonly Point[], width: number, paint: Paint, closed?: boolean): void;
  circle(center: Point, radius: number, paint: Paint): void;
  /** `tint` colours a white sprite; without it the sprite keeps its own colours. `angle` is clockwise, in radians. */
  sprite(name: string, center: Point, size: Size, paint: SpritePaint): void;
  /** One centred line in the bold font. */
  text(text: string, center: Point, fontSize: number, paint: Paint): void;
  /**
   * Shows what `draw` paints, and may keep that instead of calling it again while `key` stays the same. Layers are
   * told apart by their order in the frame, and do not nest. Call it through `drawStill`.
   */
  still?(key: StillKey, draw: (painter: Painter) => void): void;
  /** `still` for a layer that is each of `parts` in turn, compared with `===`. Call it through `drawStillParts`. */
  stillParts?<Part>(key: StillKey, parts: readonly Part[], draw: (painter: Painter, part: Part) => void): void;
  /**
   * `polygon` and then `line`, each where it has a paint, with all points moved by `at`. The art calls this where a
   * painter has it, and never changes `points`.
   */
  outline?(points: readonly Point[], at: Point, closed: boolean, fill?: Paint, edge?: Paint, width?: number): void;
}

export interface SpritePaint {
  readonly tint?: Color;
  readonly alpha?: number;
  readonly angle?: number;
  readonly role?: string;
}
