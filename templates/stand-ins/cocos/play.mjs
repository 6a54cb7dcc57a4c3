/**
 * Plays an emitted Cocos project on the `cc` stand-in: node play.mjs COCOS_DIR < script.json > result.json
 *
 * The script has `width`, `height` and `steps`, and may have `pixelRatio`, `insets`, `storage`, `launch`, `language`,
 * a `scene` to start in, and `capsuleBottom` for WeChat or `native` for an Android app.
 * Each step is named by one of its keys; see `STEPS`. Lengths are CSS pixels.
 */

import { readFileSync, writeFileSync } from 'node:fs';
import { commonSteps, FRAME_MS, runSteps } from '../steps.mjs';
import { loopedClips, playedClips } from './engine/cc.mjs';
import { apply, invert } from './engine/math.mjs';
import { Graphics } from './engine/renderers.mjs';
import {
  descendants,
  destroyScene,
  instantiate,
  runningComponents,
  runUpdates,
  settleTree,
} from './engine/scene-graph.mjs';
import { writes } from './engine/strict.mjs';
import { Touches } from './engine/touches.mjs';
import { align, Camera, Widget } from './engine/ui.mjs';
import { measure } from './measure.mjs';
import { drawPicture } from './picture.mjs';
import { Project } from './project.mjs';

const script = JSON.parse(readFileSync(0, 'utf8'));
const project = await Project.open(process.argv[2], script);
const { device } = project;
let scene;
let touches;
let camera;
let game;
const snapshots = {};

const keyOf = (record, value) => Object.keys(record).find((key) => record[key] === value);
const onScreen = () => measure(game, device, (spriteFrame) => keyOf(game.setup().frames, spriteFrame.name));

/** A page with no game beside it brings one, which takes a frame more. */
function enter(path) {
  if (scene) destroyScene(scene);
  scene = project.scene(path);
  touches = new Touches(scene);
  settleTree(scene);
  const find = (test) => runningComponents(scene).find(test);
  camera = find((component) => component instanceof Camera);
  if (!find((component) => 'shell' in component)) for (const _ of [1, 2]) frame(0);
  game = find((component) => 'shell' in component);
  // The first level arrives and the first picture is drawn before any time passes, as on the other hosts.
  frame(0);
}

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
    shell: new Proxy({}, { get: (_, name) => game.shell[name].bind(game.shell) }),
    send: (type, at, id) => touches.send(`touch-${type}`, id, inDesignUnits(at)),
    frame,
    rects: () => onScreen().rects,
  }),
  wheel(deltaY, { at }) {
    touches.wheel(inDesignUnits(at), deltaY);
    frame();
  },
  key: (keyCode) => device.input.emit('keydown', { keyCode }),
  load: enter,
  hide: (hidden) => device.game.emit(hidden ? 'game_on_hide' : 'game_on_show'),
  online(value) {
    device.online = value;
  },
  /** Something that WeChat or its user does: a method of `WeChat` in wechat.mjs, and its arguments. */
  wx: ([method, ...values]) => device.weChat[method](...values),
  /** Calls a method of the `gspc` that a team's scripts import, and logs any answer. */
  api([method, ...values]) {
    const answer = project.modules.get('assets/gspc/api.ts').gspc[method](...values);
    if (answer !== undefined) device.log.push(answer);
  },
  resize: ([width, height]) => device.resize(width, height),
  /** Replaces the board's drawing with these `[method, ...arguments]` calls. `still` takes a key and calls. */
  paint(calls) {
    const replay = (list) => (painter) => {
      for (const [method, ...values] of list) {
        if (method === 'still') painter.still(values[0], replay(values[1]));
        else painter[method](...values);
      }
    };
    game.shell.drawBoard = replay(calls);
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
      graphics: runningComponents(scene).filter((one) => one instanceof Graphics && one.shapes.length > 0).length,
      nodes: descendants(scene)
        .filter((node) => node.activeInHierarchy && /^[A-Z].*(Page|Badge)$/.test(node.name))
        .map((node) => node.name),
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

enter(script.scene);
for (const step of script.steps) {
  runSteps([step], STEPS);
  // Lets the promises of an ad settle.
  await new Promise(setImmediate);
}
const { clips } = game.setup();
const result = {
  snapshots,
  storage: Object.fromEntries(device.storage),
  sounds: playedClips.map((clip) => keyOf(clips, clip)),
  music: loopedClips.map((clip) => clip && keyOf(clips, clip)),
  log: device.log,
  downloads: device.downloads,
  wx: device.weChat.calls,
  vibrations: device.vibrations,
  warnings: device.warnings,
};
process.stdout.write(JSON.stringify(result));
