/**
 * Plays an emitted Cocos project on the `cc` stand-in: node play.mjs COCOS_DIR < script.json > result.json
 *
 * The script has `width`, `height` and `steps`, and may have `pixelRatio`, `insets`, `storage`, `launch`, and
 * `capsuleBottom` for WeChat or `native` for an Android app. Each step is named by one of its keys; see `STEPS`.
 * Lengths are CSS pixels.
 */

import { readFileSync, writeFileSync } from 'node:fs';
import { commonSteps, FRAME_MS, runSteps } from '../steps.mjs';
import { playedClips } from './engine/cc.mjs';
import { apply, invert } from './engine/math.mjs';
import { instantiate, runningComponents, runUpdates, settleTree } from './engine/scene-graph.mjs';
import { writes } from './engine/strict.mjs';
import { Touches } from './engine/touches.mjs';
import { align, Camera, Widget } from './engine/ui.mjs';
import { measure } from './measure.mjs';
import { drawPicture } from './picture.mjs';
import { Project } from './project.mjs';

const script = JSON.parse(readFileSync(0, 'utf8'));
const project = await Project.open(process.argv[2], script);
const { device } = project;
const scene = project.startScene();
const touches = new Touches(scene);
settleTree(scene);
const game = runningComponents(scene).find((component) => 'shell' in component);
const camera = runningComponents(scene).find((component) => component instanceof Camera);
const { clips, frames } = game.setup();
const snapshots = {};

const keyOf = (record, value) => Object.keys(record).find((key) => record[key] === value);
const onScreen = () => measure(game, device, (spriteFrame) => keyOf(frames, spriteFrame.name));

function frame(ms = FRAME_MS) {
  device.runWaiting();
  runUpdates(scene, ms / 1000);
  for (const component of runningComponents(scene))
    if (component instanceof Widget) align(component, device.visibleSize);
}

function inDesignUnits(at) {
  const [x, y] = apply(invert(device.toScreen), ...at);
  return { x, y };
}

const STEPS = {
  ...commonSteps({
    shell: game.shell,
    send: (type, at, id) => touches.send(`touch-${type}`, id, inDesignUnits(at)),
    frame,
    rects: () => onScreen().rects,
  }),
  wheel(deltaY, { at }) {
    touches.wheel(inDesignUnits(at), deltaY);
    frame();
  },
  key: (keyCode) => device.input.emit('keydown', { keyCode }),
  resize: ([width, height]) => device.resize(width, height),
  /** Replaces the board's drawing with these `[method, ...arguments]` calls of the painter. */
  paint(calls) {
    game.shell.drawBoard = (painter) => {
      for (const [method, ...values] of calls) painter[method](...values);
    };
    device.resize(device.size.width, device.size.height);
    frame();
  },
  /** `layout` is where the shell wants each box; `writes` counts changes to nodes since the snapshot before. */
  snapshot(name, { png }) {
    const boxes = game.shell.scene().layers.flatMap(({ root }) => flatten(root));
    const layout = boxes.map(({ key, rect }) => [key, [rect.x, rect.y, rect.width, rect.height]]);
    const targets = game.shell.boardTargets().map((target) => target.key);
    snapshots[name] = structuredClone({
      state: game.shell.state,
      ...onScreen(),
      layout: Object.fromEntries(layout),
      targets,
      writes: writes.count,
    });
    writes.count = 0;
    if (png) writeFileSync(png, drawPicture(scene, camera, device));
  },
  /** Draws a prefab as the editor shows it, with no script run. */
  prefab(path, { png }) {
    const page = instantiate(project.prefab(path));
    page.setPosition(device.visibleSize.width / 2, device.visibleSize.height / 2, 0);
    writeFileSync(png, drawPicture(page, camera, device));
  },
};

function flatten(box) {
  return [box, ...box.children.flatMap(flatten)];
}

// The first level arrives and the first picture is drawn before any time passes, as on the other hosts.
frame(0);
runSteps(script.steps, STEPS);
const result = {
  snapshots,
  storage: Object.fromEntries(device.storage),
  sounds: playedClips.map((clip) => keyOf(clips, clip)),
  vibrations: device.vibrations,
  warnings: device.warnings,
};
process.stdout.write(JSON.stringify(result));
