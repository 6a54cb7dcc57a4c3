/** Storage, files, sound and vibration in a WeChat minigame. */

import type { PackedLevel } from '../../runtime/data';
import type { Host } from '../../runtime/host';
import type { GamePackage } from '../canvas/package';

/** Android plays ten sounds at once, and fails beyond that. */
const MOST_VOICES = 8;

export function wechatHost(game: GamePackage): Host {
  const warn = (message: string): void => console.warn(`gspc: ${message}`);
  return {
    launch: wx.getLaunchOptionsSync().query ?? {},
    prefersReducedMotion: false,
    nativeButtons: false,
    load: (key) => String(wx.getStorageSync(key) ?? ''),
    save: (key, value) => wx.setStorageSync(key, value),
    loadPack: (name, done) => done(readPack(name)),
    playSound: speaker(game.sounds, warn),
    // With a `fail` callback, a phone that cannot vibrate raises no unhandled rejection.
    vibrate: (type) => wx.vibrateShort({ type, fail: () => undefined }),
    warn,
  };
}

/** `require` cannot load JSON, and a file that is read costs nothing at start-up. */
function readPack(name: string): PackedLevel[] | null {
  try {
    return JSON.parse(wx.getFileSystemManager().readFileSync(`levels/${name}.json`, 'utf8') as string);
  } catch {
    return null;
  }
}

function speaker(sounds: GamePackage['sounds'], warn: (message: string) => void): (name: string) => void {
  const voices: { readonly name: string; readonly audio: WechatMinigame.InnerAudioContext }[] = [];
  const createVoice = (name: string): (typeof voices)[number] => {
    if (voices.length >= MOST_VOICES) voices.shift()?.audio.destroy();
    const audio = wx.createInnerAudioContext({ useWebAudioImplement: true });
    audio.onError((error) => warn(`the sound ${name} failed: ${error.errMsg}`));
    audio.src = sounds[name];
    voices.push({ name, audio });
    return { name, audio };
  };
  return (name) => {
    const { audio } = voices.find((voice) => voice.name === name) ?? createVoice(name);
    if (!audio.paused) audio.stop();
    audio.play();
  };
}
