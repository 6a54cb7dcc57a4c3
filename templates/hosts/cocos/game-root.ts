import {
  _decorator,
  AudioSource,
  Camera,
  Component,
  type EventKeyboard,
  type EventMouse,
  type EventTouch,
  Font,
  Game,
  game,
  Input,
  input,
  KeyCode,
  Node,
  SpriteAtlas,
  type SpriteFrame,
  view,
} from 'cc';
import type { Touch } from '../../runtime/contract/view';
import type { Host, Viewport } from '../../runtime/host';
import type { Shell } from '../../runtime/shell/shell';
import { type Clips, CocosHost } from './cocos-host';
import { type Display, measureDisplay, pointOf } from './display';
import { engineColor } from './nodes';
import { type Prefabs, SceneView } from './scene-view';

const { ccclass, property } = _decorator;

const { TOUCH_START, TOUCH_MOVE, TOUCH_END, TOUCH_CANCEL, MOUSE_WHEEL } = Node.EventType;
const PHASES: Readonly<Record<string, Touch['phase']>> = {
  [TOUCH_START]: 'down',
  [TOUCH_MOVE]: 'move',
  [TOUCH_END]: 'up',
  [TOUCH_CANCEL]: 'cancel',
};
const RESIZE_EVENTS = ['canvas-resize', 'design-resolution-changed'];
/** The engine's scroll for each CSS pixel that a browser would scroll down. */
const WHEEL_FACTOR = -5;

/** What the start scene's generated component knows about its game. */
export interface GameSetup {
  readonly prefabs: Prefabs;
  readonly clips: Clips;
  /** The name of each sprite's frame in the atlases. */
  readonly frames: Readonly<Record<string, string>>;
  createShell(host: Host, viewport: Viewport): Shell;
}

/** Sits on the Canvas. It gives the shell touches and time, and shows what the shell answers. */
@ccclass('GameRoot')
export abstract class GameRoot extends Component {
  @property(Camera) camera: Camera | null = null;
  @property(AudioSource) speaker: AudioSource | null = null;
  @property(Node) pageLayer: Node | null = null;
  @property(Font) regularFont: Font | null = null;
  @property(Font) boldFont: Font | null = null;
  @property([SpriteAtlas]) atlases: SpriteAtlas[] = [];

  /** Both are set from `onLoad` on. */
  shell!: Shell;
  pages!: SceneView;
  private display!: Display;
  private resized = false;
  private background = '';

  protected abstract setup(): GameSetup;

  protected override onLoad(): void {
    const { prefabs, clips, frames, createShell } = this.setup();
    this.display = measureDisplay();
    this.shell = createShell(new CocosHost(this.speaker, clips), this.display.viewport);
    const currentDensity = () => this.display.density;
    const stage = {
      get density() {
        return currentDensity();
      },
      fonts: { regular: this.regularFont, bold: this.boldFont },
      frame: (sprite: string) => this.frame(frames[sprite]),
    };
    this.pages = new SceneView(this.pageLayer ?? this.node, prefabs, stage, this.shell);
  }

  /** Touches and the wheel are captured, because a Button or a dialog stops them from bubbling. */
  protected override onEnable(): void {
    for (const type of Object.keys(PHASES)) this.node.on(type, this.onTouch, this, true);
    this.node.on(MOUSE_WHEEL, this.onWheel, this, true);
    for (const type of RESIZE_EVENTS) view.on(type, this.onResize, this);
    game.on(Game.EVENT_HIDE, this.onHide, this);
    input.on(Input.EventType.KEY_DOWN, this.onKey, this);
    this.resized = true;
  }

  protected override onDisable(): void {
    for (const type of Object.keys(PHASES)) this.node.off(type, this.onTouch, this, true);
    this.node.off(MOUSE_WHEEL, this.onWheel, this, true);
    for (const type of RESIZE_EVENTS) view.off(type, this.onResize, this);
    game.off(Game.EVENT_HIDE, this.onHide, this);
    input.off(Input.EventType.KEY_DOWN, this.onKey, this);
  }

  /** Nodes change only here, never while the engine is handing a touch round. */
  protected override update(seconds: number): void {
    const resized = this.resized;
    this.resized = false;
    if (resized) {
      this.display = measureDisplay();
      this.shell.resize(this.display.viewport);
    }
    if (!this.shell.update(seconds * 1000) && !resized) return;
    const scene = this.shell.scene();
    if (this.camera && scene.background !== this.background) this.camera.clearColor = engineColor(scene.background);
    this.background = scene.background;
    this.pages.show(scene, this.display.viewport);
  }

  private onResize(): void {
    this.resized = true;
  }

  private onHide(): void {
    this.shell.cancelTouches();
  }

  private onKey({ keyCode }: EventKeyboard): void {
    if (keyCode === KeyCode.ESCAPE || keyCode === KeyCode.MOBILE_BACK) this.shell.back();
  }

  /** A finger lifted beside the node it landed on has the type "cancel", but its code is still "end". */
  private onTouch(event: EventTouch): void {
    const phase = PHASES[event.getEventCode()] ?? PHASES[event.type];
    const point = pointOf(event, this.display);
    // A pressed button shrinks, and may leave the finger outside. Its Button must still take that for a click.
    if (phase === 'up' && this.pages.isButtonAt(event.target, point)) event.type = TOUCH_END;
    this.shell.touch({ ...point, phase, id: event.getID() ?? 0 });
  }

  private onWheel(event: EventMouse): void {
    this.shell.wheel(pointOf(event, this.display), event.getScrollY() / WHEEL_FACTOR);
  }

  private frame(name: string): SpriteFrame | null {
    for (const atlas of this.atlases) {
      const frame = atlas.getSpriteFrame(name);
      if (frame) return frame;
    }
    return null;
  }
}
