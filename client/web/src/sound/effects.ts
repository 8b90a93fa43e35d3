import { settings } from "../settings/settings";
import { audio } from "./context";

/** The ZzFX parameters that our effects use. Times are in seconds. */
export interface Effect {
  hertz: number;
  release: number;
  volume?: number;
  attack?: number;
  sustain?: number;
  /** 0 is a sine, 1 a triangle and 2 a saw. */
  shape?: number;
  slide?: number;
  /** The pitch jumps by this many hertz after `jumpAfter`. */
  jump?: number;
  jumpAfter?: number;
  noise?: number;
}

let synth: typeof import("zzfx").ZZFX | undefined;
const buffers = new WeakMap<Effect, AudioBuffer>();

audio.subscribe((context) => {
  if (!context) return;
  import("zzfx").then(
    ({ ZZFX }) => {
      // ZzFX makes a context as it loads, which is too late for iOS. We play its samples through ours.
      void ZZFX.audioContext.close();
      synth = ZZFX;
    },
    () => undefined,
  );
});

function bufferOf(effect: Effect): AudioBuffer | undefined {
  if (!synth || buffers.has(effect)) return buffers.get(effect);
  const { hertz, release, volume = 1, attack = 0.002, sustain = 0, shape = 0 } = effect;
  const { slide = 0, jump = 0, jumpAfter = 0, noise = 0 } = effect;
  const envelope = [attack, sustain, release];
  const samples = synth.buildSamples(volume, 0, hertz, ...envelope, shape, 1, slide, 0, jump, jumpAfter, 0, noise);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: synth.sampleRate });
  buffer.getChannelData(0).set(samples);
  buffers.set(effect, buffer);
  return buffer;
}

export function playEffect(effect: Effect, { semitones = 0, afterMs = 0, evenIfHidden = false } = {}): void {
  const context = audio.peek();
  const { muted, effects } = settings.peek();
  if (context?.state !== "running" || muted || effects === 0 || (document.hidden && !evenIfHidden)) return;
  const buffer = bufferOf(effect);
  if (!buffer) return;
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate: 2 ** (semitones / 12) });
  source.connect(new GainNode(context, { gain: (effects / 100) ** 2 })).connect(context.destination);
  source.start(context.currentTime + afterMs / 1000);
}

const BELL: Effect = { hertz: 523.25, release: 0.35, sustain: 0.03, shape: 1, volume: 0.8 };

/** Bell notes, given in semitones above C5. */
export function playChime(notes: readonly number[], gapMs = 90): void {
  notes.forEach((semitones, index) => playEffect(BELL, { semitones, afterMs: index * gapMs }));
}
