import { SOUNDS, type SoundName, TUNES } from './sounds.ts';
import { render, SAMPLE_RATE } from './synth.ts';

export interface Volumes {
  muted: boolean;
  music: number;
  effects: number;
}

/** The loudest sum of sounds that the limiter rounds off. Beyond it the output stays flat, under 1. */
const HEADROOM = 4;
const GLIDE_SECONDS = 0.03;

/** A sound that runs round and round, and is silent until it is given a level. */
export type Loop = (level: number, rate?: number, pan?: number) => void;

/** Plays the sounds through their volumes and a soft limiter. */
export class Mixer {
  readonly #context: BaseAudioContext;
  readonly #music: GainNode;
  readonly #effects: GainNode;
  readonly #buffers = new Map<SoundName, AudioBuffer>();
  readonly #playing = new Map<SoundName, AudioBufferSourceNode>();

  constructor(context: BaseAudioContext) {
    this.#context = context;
    const curve = Float32Array.from(
      { length: 1025 },
      (_, step) => 0.95 * Math.tanh((step / 512 - 1) * HEADROOM),
    );
    const limiter = new WaveShaperNode(context, { curve });
    limiter.connect(context.destination);
    this.#music = new GainNode(context);
    this.#effects = new GainNode(context);
    this.#music.connect(limiter);
    this.#effects.connect(limiter);
    for (const name of Object.keys(SOUNDS) as SoundName[]) {
      const samples = render(SOUNDS[name]);
      const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
      buffer.copyToChannel(samples, 0);
      this.#buffers.set(name, buffer);
    }
  }

  setVolumes({ muted, music, effects }: Volumes): void {
    // Squared, because that is how ears hear a slider.
    this.#music.gain.value = muted ? 0 : music ** 2 / HEADROOM;
    this.#effects.gain.value = muted ? 0 : effects ** 2 / HEADROOM;
  }

  /** A sound that is still playing starts over, so that a fast game piles nothing up. */
  play(name: SoundName): void {
    this.#playing.get(name)?.stop();
    const source = new AudioBufferSourceNode(this.#context, { buffer: this.#buffers.get(name) });
    source.connect(name in TUNES ? this.#music : this.#effects);
    source.start();
    this.#playing.set(name, source);
  }

  stopAll(): void {
    for (const source of this.#playing.values()) source.stop();
    this.#playing.clear();
  }

  loop(name: SoundName): Loop {
    const source = new AudioBufferSourceNode(this.#context, { buffer: this.#buffers.get(name), loop: true });
    const gain = new GainNode(this.#context, { gain: 0 });
    const panner = new StereoPannerNode(this.#context);
    source
      .connect(gain)
      .connect(panner)
      .connect(name === 'ghost' ? this.#effects : this.#music);
    source.start();
    const [setLevel, setRate, setPan] = [gain.gain, source.playbackRate, panner.pan].map((param) => {
      let target = param.value;
      return (value: number): void => {
        if (Math.abs(value - target) < 0.02 && (value !== 0 || target === 0)) return;
        target = value;
        param.setTargetAtTime(value, this.#context.currentTime, GLIDE_SECONDS);
      };
    });
    return (level, rate = 1, pan = 0) => {
      setLevel(level);
      if (level === 0) return;
      setRate(rate);
      setPan(pan);
    };
  }
}
