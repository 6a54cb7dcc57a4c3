/** The engine's stand-in is JavaScript: like the engine, it gives its classes their members as it runs. */

import type { Painter, Point, Rect, Size } from '../../runtime/contract/painter';
import type { Operation } from '../measured';
import type { Device } from './device';

type Matrix = readonly number[];
export type Class<Instance = object> = new () => Instance;

export class Color {
  constructor(red: number, green: number, blue: number, alpha: number);
}
export function hex(color: Color): string;
export function invert(matrix: Matrix): Matrix;
export function multiply(outer: Matrix, inner: Matrix): Matrix;
export function scaleOf(matrix: Matrix): number;

export function strict<Members extends object>(name: string, members: Members): Members;
export const writes: { count: number };
export class Emitter {
  on(type: string, callback: (...values: never[]) => void, target?: object): void;
  off(type: string, callback: (...values: never[]) => void, target?: object): void;
  emit(type: string, ...values: unknown[]): void;
}

export interface Node {
  readonly name: string;
  readonly active: boolean;
  readonly activeInHierarchy: boolean;
  readonly _children: readonly Node[];
  getChildByName(name: string): Node | null;
  getComponent<Type>(type: Class<Type>): Type | null;
}
declare class Component {
  readonly node: Node;
}
export const scriptsById: Map<string, Class>;
export const scriptProperties: ReadonlyMap<unknown, ReadonlyMap<string, Class | [Class]>>;
export function serialisedFields(object: object): string[];
export function descendants(root: Node): Node[];
export function runningComponents(root: Node): Component[];
export function settleTree(root: Node): void;
export function runUpdates(root: Node, seconds: number): void;
export function destroyScene(scene: Node): void;
export function expandInstances(root: unknown): Node;
export function worldMatrix(node: Node): Matrix;
export function localRect(node: Node): Rect;

export class AudioClip {}
export class BitmapFont {}
export class JsonAsset {}
export class TTFFont {}
export class SpriteFrame {
  readonly name: string;
}
export class SpriteAtlas {
  readonly frames: Map<string, SpriteFrame>;
}
export const playedClips: AudioClip[];
export const loopedClips: (AudioClip | null)[];

export class Camera extends Component {}
export class Widget extends Component {}
export function align(widget: Widget, visible: Size): void;
export class Sprite extends Component {
  readonly color: Color;
  readonly spriteFrame: SpriteFrame;
}
export class Label extends Component {
  readonly color: Color;
  readonly string: string;
  readonly fontSize: number;
}
export function rasterSize(label: Label, viewScale: number): number;
export function boardOperations(draw: (painter: Painter) => void, node: Node, matrix: Matrix): Operation[];
export function render(scene: Node, viewScale: number): void;
export function takeCosts(): Record<'drawCalls' | 'bytes' | 'uploads', number>;

export class Touches {
  constructor(scene: Node);
  send(code: string, id: number, point: Point): void;
  wheel(point: Point, deltaY: number): void;
}

export class Registry {
  readonly running: string[];
}
export function createEngine(parts: {
  device: Device;
  modules: readonly string[];
  registry: Registry;
  loadBundle(name: string, options: never, done: never): void;
}): Record<string, Class>;
export function drawPicture(root: Node, camera: Camera, device: Device): Buffer;
