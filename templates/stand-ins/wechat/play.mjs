/**
 * Plays an emitted minigame on the `wx` stand-in: node play.mjs WECHAT_DIR < script.json > result.json
 *
 * The script has `width`, `height` and `steps`, and may have `pixelRatio`, `insets`, `capsuleBottom`, `storage`, `launch`,
 * `language`, `platform` (`douyin`), `network` (see downloads.mjs) and `quirks` (see phone.mjs).
 * Each step is named by one of its keys; see `STEPS`. Lengths are CSS pixels.
 */

import { readFileSync, writeFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { measure } from '../canvas/measure.mjs';
import { commonSteps, FRAME_MS, runSteps } from '../steps.mjs';
import { Phone } from './phone.mjs';
import { Scope } from './scope.mjs';
import { upload } from './upload.mjs';

const script = JSON.parse(readFileSync(0, 'utf8'));
const phone = new Phone(script, upload(process.argv[2]), (path) => scope.load(path));
const scope = new Scope(phone.downloads.files, phone.globals, () => phone.clock.now);
scope.load('game.js');
const shell = scope.globals.gspc;
const game = scope.load('package.js');
const { graphics, audio, services, downloads } = phone;
const snapshots = {};
const soundAt = (path) => Object.keys(game.sounds).find((name) => game.sounds[name] === path) ?? null;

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

/** What the app itself shows and plays. */
function native() {
  return { ...services.shown(), music: soundAt(audio.music), downloads: [...downloads.requested] };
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
  /** A hidden game loses what its screen held. It comes back with its first query, unless a card gives another. */
  hidden(hidden, { query = script.launch ?? {} }) {
    phone.hidden = hidden;
    audio.silence(hidden);
    if (hidden) graphics.screen.real.getContext('2d').clearRect(0, 0, phone.size.width, phone.size.height);
    phone.emit(hidden ? 'Hide' : 'Show', { query });
  },
  /** A call or an alarm: `begin`, `end`, or `unreported` for an end that the game is not told of. */
  interruption(phase) {
    audio.silence(phase === 'begin');
    if (phase !== 'unreported') phone.emit(phase === 'begin' ? 'AudioInterruptionBegin' : 'AudioInterruptionEnd');
  },
  network(state) {
    downloads.network = state;
  },
  freeStorage() {
    phone.storedByOthers = 0;
  },
  adsInStock(inStock) {
    services.adsInStock = inStock;
  },
  closeAd: (how) => services.closeAd(how),
  confirm: (confirm) => services.answerModal(confirm),
  shareFromMenu: () => services.shareFromMenu(),
  updateReady: () => services.announceUpdate(),
  dispatch: (action, { argument }) => shell.dispatch(action, argument),
  /** For when the game has drawn nothing yet. */
  native(name) {
    snapshots[name] = { ...native(), draws: graphics.screen.recorder.pictures };
  },
  /** `draws` counts the pictures drawn since the start. */
  snapshot(name, { png }) {
    const { real, recorder } = graphics.screen;
    snapshots[name] = structuredClone({ ...onScreen(), ...native(), draws: recorder.pictures });
    if (png) writeFileSync(png, real.toBuffer('image/png'));
  },
};

// Images arrive and promises settle between steps, before any time passes, as on the other hosts.
async function settle() {
  await setImmediate();
  if (await graphics.deliverImages()) phone.frame(0);
}

for (const step of script.steps) {
  await settle();
  runSteps([step], STEPS);
}
await settle();
const result = {
  snapshots,
  storage: Object.fromEntries(phone.storage),
  sounds: audio.heard.map(soundAt),
  shares: services.shares,
  restarts: services.restarts,
  sidebarVisits: phone.sidebarVisits,
  vibrations: phone.vibrations,
  warnings: phone.warnings,
};
process.stdout.write(JSON.stringify(result));
