/** The whole game as a host sees it: input and time go in, a scene and the board's drawing come out. */

import type { Look } from '../contract/look';
import type { Painter, Point, Rect } from '../contract/painter';
import type { BoardTarget, Touch } from '../contract/view';
import type { GameData } from '../data';
import type { Host, Viewport } from '../host';
import { centerOf } from '../kit/geometry';
import { composePage } from '../ui/compose';
import { Gestures } from '../ui/gestures';
import { Motions } from '../ui/motions';
import { resolvePage, type Surroundings } from '../ui/resolve';
import { type Box, type Layer, pathTo, type Scene } from '../ui/scene';
import { Scrolling } from '../ui/scrolling';
import { type FieldValue, fillIn } from '../ui/text';
import { type Argument, perform } from './actions';
import { Game } from './game';
import type { Gameplay } from './session';
import type { Appearance } from './settings';
import { fieldOf, LISTS } from './view-model';

export type { Gameplay } from './session';

/** After a stall, or time in the background, animations go on from where they were. */
const LONGEST_FRAME_MS = 100;
/** Not the id of any real finger. */
const SYNTHETIC_TOUCH = -1;

export class Shell {
  private readonly game: Game;
  private readonly host: Host;
  private readonly motions = new Motions();
  private readonly scrolling = new Scrolling();
  private readonly gestures: Gestures;
  private viewport: Viewport;
  private composed: Scene | null = null;
  private needsDrawing = true;
  private boardRect: Rect;
  /** Changes whenever other content comes under the player's finger. */
  private content = '';

  constructor(data: GameData, gameplay: Gameplay, host: Host, viewport: Viewport) {
    this.host = host;
    this.viewport = viewport;
    this.boardRect = { x: 0, y: 0, width: viewport.width, height: viewport.height };
    this.gestures = new Gestures(
      {
        click: (key) => host.nativeButtons || this.activate(key),
        touchBoard: (touch) => this.game.session?.touch(touch),
        tapBesideDialog: () => this.back(),
      },
      this.motions,
      this.scrolling,
    );
    this.game = new Game(data, gameplay, host, {
      boardSize: () => this.placedBoard(),
      say: (key, values) => fillIn(data.strings[key] ?? key, (name) => values?.[name] ?? this.field(name)),
      move: (unit, motion) => this.motions.play(unit, motion),
      interrupt: (page) => this.gestures.strayTaps.surprisedBy(page),
      changed: () => this.invalidate(),
    });
    this.game.launch();
  }

  /** The gameplay's logical state; null until a level has loaded. */
  get state(): unknown {
    return this.game.session?.state ?? null;
  }

  get look(): Look {
    return this.game.look();
  }

  /** A field of the view-model, such as `level.number`. */
  field(name: string): FieldValue {
    return fieldOf(name, this.game, this.viewport);
  }

  dispatch(action: string, argument?: Argument): void {
    perform(action, argument, this.game);
    this.invalidate();
  }

  open(page: string): void {
    this.dispatch('page.open', page);
  }

  /** Closes the top page if it allows that, as Escape does. */
  back(): void {
    if (this.game.data.pages[this.game.navigation.top()].dismissible) this.dispatch('page.close');
  }

  /** Shows another direction, theme or colour count without saving the choice. */
  preview(appearance: Appearance): void {
    this.game.settings.preview(appearance);
    this.invalidate();
  }

  resize(viewport: Viewport): void {
    this.viewport = viewport;
    this.invalidate();
  }

  touch(touch: Touch): void {
    this.gestures.touch(touch, this.topLayer());
    this.invalidate();
  }

  /** Drops every touch in progress, for when the game is hidden. */
  cancelTouches(): void {
    this.gestures.cancel();
    this.invalidate();
  }

  wheel(at: Point, distance: number): void {
    this.gestures.wheel(at, distance, this.topLayer());
    this.invalidate();
  }

  /** Works the control with this key, if the player could. */
  activate(key: string): void {
    const box = this.pathInTopLayer(key).pop();
    if (!box?.control?.enabled || !box.widget.control || (this.host.nativeButtons && !this.gestures.mayClick())) return;
    this.dispatch(box.widget.control.action, box.control.argument);
    // After the action, so that switching the sound off is silent and switching it on is heard.
    this.game.cue('ui.press');
  }

  /** Scrolls the box with this key into view. */
  reveal(key: string): void {
    const path = this.pathInTopLayer(key);
    const scroller = path.find((box) => box.overflow > 0);
    if (scroller) this.scrolling.reveal(scroller.key, scroller.rect, path[path.length - 1].rect);
    this.invalidate();
  }

  /** What can be chosen on the board, in screen coordinates. */
  boardTargets(): BoardTarget[] {
    const board = boardIn(this.topLayer())?.rect;
    if (!board || !this.game.session) return [];
    return this.game.session.view.targets().map((target) => ({
      ...target,
      rect: { ...target.rect, x: target.rect.x + board.x, y: target.rect.y + board.y },
    }));
  }

  tapBoardTarget(key: string): void {
    const target = this.boardTargets().find((candidate) => candidate.key === key);
    if (!target) return;
    this.touch({ ...centerOf(target.rect), phase: 'down', id: SYNTHETIC_TOUCH });
    this.touch({ ...centerOf(target.rect), phase: 'up', id: SYNTHETIC_TOUCH });
  }

  /** Advances time, and says whether the picture must be drawn again. An idle game draws nothing. */
  update(elapsedMs: number): boolean {
    const step = Math.min(Math.max(elapsedMs, 0), LONGEST_FRAME_MS);
    // Composing before time moves starts each entrance at the same moment, whenever the host chooses to draw.
    this.scene();
    this.motions.advance(step);
    this.gestures.advance(step);
    if (this.scrolling.advance(step) || this.motions.running) this.invalidate();
    const changed = this.game.update(step) || this.needsDrawing;
    this.needsDrawing = false;
    return changed;
  }

  scene(): Scene {
    if (!this.composed) {
      const scene = this.compose();
      this.composed = scene;
      this.boardRect = scene.layers.map(boardIn).find(Boolean)?.rect ?? this.boardRect;
      return scene;
    }
    return this.composed;
  }

  /** Draws in coordinates from the top left of the board's box. */
  drawBoard(painter: Painter): void {
    this.game.session?.view.draw(painter);
  }

  private compose(): Scene {
    const { game, motions, scrolling, look } = this;
    const { pages, fonts, strings, title } = game.data;
    const field = (name: string): FieldValue => this.field(name);
    const around: Surroundings = { look, fonts, strings, field, list: (name) => LISTS[name](game) };
    const composition = { look, motions, scrolling, reducedMotion: game.reducedMotion() };
    motions.beginFrame();
    const layers = game.navigation.visible().map((page) => {
      const { root, dialog, label } = pages[page];
      const box = composePage(resolvePage(page, root, around), this.viewport, composition);
      return { page, dialog, label: label ? game.say(label) : title, root: box };
    });
    return { background: look.color('color.background'), layers };
  }

  private invalidate(): void {
    this.composed = null;
    this.needsDrawing = true;
    const { navigation, levelList } = this.game;
    const content = `${navigation.top()} ${levelList.progress.campaign.id} ${levelList.chapter}`;
    if (content === this.content) return;
    this.content = content;
    this.scrolling.forget();
    this.gestures.cancel();
  }

  private placedBoard(): Rect {
    this.scene();
    return this.boardRect;
  }

  private topLayer(): Layer {
    const { layers } = this.scene();
    return layers[layers.length - 1];
  }

  private pathInTopLayer(key: string): Box[] {
    return pathTo(this.topLayer().root, (box) => box.key === key);
  }
}

function boardIn(layer: Layer): Box | undefined {
  return pathTo(layer.root, (box) => box.widget.kind === 'board').pop();
}
