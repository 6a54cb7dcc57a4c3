/** Plays scenes on a WeChat build for jitless.py. Its `wx` does nothing, since a strict stand-in would be timed too. */

const { readFileSync } = require('node:fs');
const { Session } = require('node:inspector/promises');
const { join } = require('node:path');

const { folder, query, scenes, profile } = JSON.parse(process.argv[2]);
const ROUNDS = 3;
const nothing = () => {};
const lenient = (members) => new Proxy(members, { get: (all, name) => all[name] ?? nothing });
const METHODS = `save restore setTransform translate scale rotate beginPath closePath moveTo lineTo rect arc fill stroke
  clip fillRect clearRect fillText drawImage`;
const context = () => Object.fromEntries(METHODS.split(/\s+/).map((name) => [name, nothing]));

let now = 0;
let marks = [];
Date.now = () => now;
console.timeStamp = () => marks.push(process.cpuUsage());
Object.assign(globalThis, {
  window: globalThis,
  GameGlobal: globalThis,
  meter: { uploads: 0, bytes: () => 0 },
  wx: lenient({
    getAppBaseInfo: () => ({ language: 'zh_CN' }),
    getWindowInfo: () => ({ windowWidth: 375, windowHeight: 812, pixelRatio: 3 }),
    getLaunchOptionsSync: () => ({ query: Object.fromEntries(new URLSearchParams(query)) }),
    getFileSystemManager: () => ({ readFileSync: (path) => readFileSync(join(folder, path), 'utf8') }),
    getUpdateManager: () => lenient({}),
    createInnerAudioContext: () => lenient({}),
    createCanvas() {
      const own = context();
      return { width: 375, height: 812, getContext: () => own };
    },
    createImage() {
      const image = {};
      setTimeout(() => image.onload());
      return image;
    },
    loadSubpackage({ success, complete }) {
      for (const callback of [success, complete]) setTimeout(callback);
      return lenient({});
    },
  }),
});
require('../tests/support/engine/scenes.js');
const request = globalThis.requestAnimationFrame;
globalThis.requestAnimationFrame = (callback) =>
  request((time) => {
    now = time;
    callback();
  });
require(join(folder, 'game.js'));

function frameTimes([design, scene]) {
  stage.direction(design);
  stage.play(scene);
  marks = [];
  for (let round = 0; round < ROUNDS; round++) stage.play(scene);
  const times = marks.map(({ user, system }) => (user + system) / 1000);
  return times.flatMap((end, index) => (index % 2 ? [end - times[index - 1]] : []));
}

/** The dearest functions within the scene's frames. Most names are minified, so each comes with its start. */
async function shares(scene) {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.start');
  frameTimes(scene);
  const { nodes } = (await session.post('Profiler.stop')).profile;
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const hits = new Map();
  const count = ({ callFrame: { functionName, url, lineNumber, columnNumber }, hitCount, children = [] }) => {
    if (functionName === 'settle') return;
    const line = url.startsWith('file:') ? readFileSync(new URL(url), 'utf8').split('\n')[lineNumber] : '';
    const name = `${functionName}${line.slice(columnNumber, columnNumber + 90)}`;
    hits.set(name, (hits.get(name) ?? 0) + hitCount);
    for (const id of children) count(byId.get(id));
  };
  count(nodes[0]);
  const total = Array.from(hits.values()).reduce((sum, each) => sum + each);
  return Array.from(hits, ([name, each]) => [name, each / total])
    .sort((one, other) => other[1] - one[1])
    .slice(0, 12);
}

stage.begin().then(async () => console.log(JSON.stringify(profile ? await shares(scenes[0]) : scenes.map(frameTimes))));
