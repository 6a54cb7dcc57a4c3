/** A phone's speaker, behind `createInnerAudioContext`. */

import { demand, strict } from './strict';
import type { Files } from './upload';

interface Voice {
  src: string;
  paused: boolean;
  loop: boolean;
}
type Failure = (error: { errCode: number; errMsg: string }) => void;

const MOST_VOICES = 10;

export class Audio {
  /** The path of each sound that was started, in order. Loops are not among them. */
  readonly heard: string[] = [];
  readonly #voices = new Set<Voice>();
  #silenced = false;

  constructor(private readonly files: Files) {}

  /** The path of the loop that is playing. */
  get music(): string | null {
    return [...this.#voices].find((voice) => voice.loop && !voice.paused)?.src ?? null;
  }

  /** The system pauses every sound for a call, or when the game is hidden. It starts none of them again. */
  silence(silenced: boolean): void {
    this.#silenced = silenced;
    if (silenced) for (const voice of this.#voices) voice.paused = true;
  }

  /** A sound never ends by itself here, and playing one that is still going does nothing. */
  createVoice({ useWebAudioImplement }: { useWebAudioImplement?: boolean } = {}): Voice {
    const failures: Failure[] = [];
    const pause = () => {
      voice.paused = true;
    };
    const voice: Voice = strict('InnerAudioContext', {
      src: '',
      paused: true,
      loop: false,
      onError: (listener: Failure) => void failures.push(listener),
      play: () => {
        demand(this.#voices.has(voice), 'an InnerAudioContext was played after it was destroyed');
        demand(!(voice.loop && useWebAudioImplement), 'music must be streamed, or it fills the memory');
        // Ogg uploads, but fails on iOS.
        if (!this.files.has(voice.src) || !/\.(mp3|m4a|aac|wav)$/.test(voice.src)) {
          for (const listener of failures) listener({ errCode: 10003, errMsg: `cannot play ${voice.src}` });
        } else if (voice.paused && !this.#silenced) {
          if (!voice.loop) this.heard.push(voice.src);
          voice.paused = false;
        }
      },
      pause,
      stop: pause,
      destroy: () => void this.#voices.delete(voice),
    });
    this.#voices.add(voice);
    demand(this.#voices.size <= MOST_VOICES, `Android plays no more than ${MOST_VOICES} sounds at once`);
    return voice;
  }
}
