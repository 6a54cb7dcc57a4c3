/**
 * Plays an emitted minigame on the `wx` stand-in: node play.mjs WECHAT_DIR < script.json > result.json
 *
 * The script has `width`, `height` and `steps`, and may have `pixelRatio`, `insets`, `capsuleBottom`, `storage`, `launch`
 * and `quirks` (see phone.mjs). Each step is named by one of its keys; see `STEPS`. Lengths are CSS pixels.
 */

import { readFileSync, writeFileSync } from 'node:fs';
import { measure } from '../canvas/measure.mjs';
import { commonSteps, FRAME_MS, runSteps } from '../steps.mjs';
import { Phone } from './phone.mjs';
import { Scope } from './scope.mjs';
import { upload } from './upload.mjs';

const script = JSON.parse(readFileSync(0, 'utf8'));
const files = upload(process.argv[2]);
const phone = new Phone(script, files);
const scope = new Scope(files, phone.globals, () => phone.now);
scope.load('game.js');
const shell = scope.globals.gspc;
const game = scope.load('package.js');
const { graphics } = phone;
const snapshots = {};

function onScreen() {
  const { real, recorder } = graphics.screen;
  return measure(shell, {
    game,
    picture: recorder.picture,
    size: [phone.size.width, phone.size.height],
    pixels: [real.width, real.height],
    pictureOf: (canvas) => graphics.pictureOf(canvas),
  });
}

const STEPS = {
  ...commonSteps({
    shell,
    send: (type, at, id) => phone.touch(type, at, id),
    frame: () => phone.frame(FRAME_MS),
    rects: () => onScreen().rects,
  }),
  resize([width, height]) {
    phone.size = { width, height };
    phone.emit('WindowResize', { windowWidth: width, windowHeight: height });
  },
  /** A hidden game loses what its screen held. */
  hidden(hidden) {
    phone.hidden = hidden;
    if (hidden) graphics.screen.real.getContext('2d').clearRect(0, 0, phone.size.width, phone.size.height);
    phone.emit(hidden ? 'Hide' : 'Show', { query: {} });
  },
  /** `draws` counts the pictures drawn since the start. */
  snapshot(name, { png }) {
    const { real, recorder } = graphics.screen;
    snapshots[name] = structuredClone({ ...onScreen(), draws: recorder.pictures });
    if (png) writeFileSync(png, real.toBuffer('image/png'));
  },
};

// The game has already drawn once without its atlas. That arrives before any time passes, as on the other hosts.
await graphics.deliverImages();
phone.frame(0);
runSteps(script.steps, STEPS);
const result = {
  snapshots,
  storage: Object.fromEntries(phone.storage),
  sounds: phone.sounds.map((path) => Object.keys(game.sounds).find((name) => game.sounds[name] === path)),
  vibrations: phone.vibrations,
  warnings: phone.warnings,
};
process.stdout.write(JSON.stringify(result));
