import { type AudioClip, type AudioSource, JsonAsset, resources, sys, warn } from 'cc';
import type { PackedLevel, Vibration } from '../../runtime/data';
import type { Host } from '../../runtime/host';
import { weChat } from './wechat';

/** A browser's motor has no strengths, only lengths, in milliseconds. */
const PULSES: Readonly<Record<Vibration, number>> = { light: 10, medium: 20, heavy: 40 };

export type Clips = Readonly<Record<string, AudioClip | null>>;

export class CocosHost implements Host {
  readonly launch = launchQuery();
  readonly prefersReducedMotion = sys.isBrowser && window.matchMedia('(prefers-reduced-motion: reduce)').matches;
  readonly nativeButtons = true;

  constructor(
    private readonly speaker: AudioSource | null,
    private readonly clips: Clips,
  ) {}

  load(key: string): string | null {
    return sys.localStorage.getItem(key);
  }

  save(key: string, value: string): void {
    sys.localStorage.setItem(key, value);
  }

  loadPack(name: string, done: (levels: readonly PackedLevel[] | null) => void): void {
    resources.load(`levels/${name}`, JsonAsset, (error, asset) => {
      if (error) warn(error.message);
      done(error ? null : (asset.json as PackedLevel[]));
    });
  }

  playSound(name: string): void {
    const clip = this.clips[name];
    if (clip) this.speaker?.playOneShot(clip);
  }

  vibrate(strength: Vibration): void {
    const wx = weChat();
    if (wx) wx.vibrateShort({ type: strength, fail: () => {} });
    else if (sys.isBrowser) navigator.vibrate?.(PULSES[strength]);
  }

  warn(message: string): void {
    warn(message);
  }
}

function launchQuery(): Record<string, string> {
  const query: Record<string, string> = { ...weChat()?.getLaunchOptionsSync().query };
  if (sys.isBrowser) {
    new URLSearchParams(location.search).forEach((value, key) => {
      query[key] = value;
    });
  }
  return query;
}
