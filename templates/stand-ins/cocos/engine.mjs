/** What the Cocos host uses of the engine's stand-in. engine.d.mts has its types. */

export { render, takeCosts } from './engine/batches.mjs';
export { boardOperations } from './engine/board.mjs';
export { AudioClip, createEngine, JsonAsset, loopedClips, playedClips, Registry } from './engine/cc.mjs';
export { Color, hex, invert, multiply, scaleOf } from './engine/math.mjs';
export {
  BitmapFont,
  Label,
  rasterSize,
  Sprite,
  SpriteAtlas,
  SpriteFrame,
  TTFFont,
} from './engine/renderers.mjs';
export {
  descendants,
  destroyScene,
  expandInstances,
  runningComponents,
  runUpdates,
  scriptProperties,
  serialisedFields,
  settleTree,
  worldMatrix,
} from './engine/scene-graph.mjs';
export { Emitter, strict, writes } from './engine/strict.mjs';
export { Touches } from './engine/touches.mjs';
export { align, Camera, localRect, scriptsById, Widget } from './engine/ui.mjs';
export { drawPicture } from './picture.mjs';
