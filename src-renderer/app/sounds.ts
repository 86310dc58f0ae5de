// Every sound is made here from tones and filtered noise: the app ships no recordings.
import { preferences } from './preferences.svelte';

interface Voice {
  /** `bell` is a sine with overtones. `noise` is heard through a band around the pitch. */
  wave: 'sine' | 'triangle' | 'sawtooth' | 'bell' | 'noise';
  /** In hertz, and where it slides to. */
  pitch: number;
  slide?: number;
  /** Seconds until it starts, and how long it rings. */
  at?: number;
  ring: number;
  level?: number;
}

const chime = (pitches: number[], gap: number, ring: number, from = 0): Voice[] =>
  pitches.map((pitch, index) => ({ wave: 'bell', pitch, at: from + index * gap, ring, level: 0.7 }));
const FLICK: Voice = { wave: 'noise', pitch: 2600, slide: 1100, ring: 0.09, level: 1.6 };
const THUD: Voice = { wave: 'sine', pitch: 150, slide: 45, ring: 0.3, level: 2 };

const SOUNDS = {
  card: [FLICK, { wave: 'sine', pitch: 190, slide: 120, at: 0.03, ring: 0.07 }],
  mana: [FLICK, ...chime([1568, 2093], 0.06, 0.2)],
  claim: [FLICK, { wave: 'triangle', pitch: 392, slide: 523, ring: 0.3 }],
  capture: [FLICK, ...chime([523, 784], 0.08, 0.5)],
  spell: [{ wave: 'noise', pitch: 700, slide: 5000, ring: 0.45 }, ...chime([880, 1109, 1319], 0.06, 0.4)],
  attack: [
    { wave: 'noise', pitch: 400, slide: 3200, ring: 0.4, level: 2.4 },
    { wave: 'sawtooth', pitch: 110, slide: 330, ring: 0.4, level: 0.5 },
  ],
  hit: [THUD, { wave: 'noise', pitch: 900, slide: 200, ring: 0.25, level: 3 }],
  ward: [THUD, ...chime([622, 932, 1397], 0, 0.9)],
  theft: [
    { wave: 'noise', pitch: 4000, slide: 600, ring: 0.3, level: 2 },
    ...chime([740, 587, 415], 0.08, 0.25),
  ],
  turn: chime([659, 988], 0.12, 0.7),
  set: [...chime([523, 659, 784, 1047], 0.09, 0.8), { wave: 'triangle', pitch: 131, ring: 1 }],
  threat: [THUD, { ...THUD, at: 0.22 }, ...chime([466, 494], 0.22, 0.9)],
  cataclysm: [
    { wave: 'noise', pitch: 320, slide: 60, ring: 2, level: 6 },
    { wave: 'sawtooth', pitch: 73, slide: 49, ring: 1.8, level: 0.7 },
    ...chime([147, 156], 0.25, 1.8),
  ],
  win: [
    ...chime([392, 523, 659, 784], 0.13, 0.6),
    ...chime([523, 659, 784, 1047], 0, 1.8, 0.6),
    { wave: 'triangle', pitch: 131, at: 0.6, ring: 1.8 },
  ],
} satisfies Record<string, Voice[]>;

export type SoundName = keyof typeof SOUNDS;

/** The gain of one voice at full volume. The loudest sound stays well under clipping. */
const LOUDEST = 0.14;
const QUIET_MS = 3000;
const LATE_MS = 800;

let audio: { context: AudioContext; hiss: AudioBuffer; bell: PeriodicWave } | undefined;
let quietTimer: ReturnType<typeof setTimeout> | undefined;

function openAudio(): NonNullable<typeof audio> {
  const context = new AudioContext();
  const hiss = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  hiss.copyToChannel(
    Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { context, hiss, bell: new PeriodicWave(context, { imag: [0, 1, 0.35, 0.08, 0.18, 0, 0.05] }) };
}

function sound({ wave, pitch, slide = pitch, at = 0, ring, level = 1 }: Voice, volume: number): void {
  const { context, hiss, bell } = (audio ??= openAudio());
  const start = context.currentTime + at;
  const source =
    wave === 'noise'
      ? new AudioBufferSourceNode(context, { buffer: hiss, loop: true })
      : new OscillatorNode(context, wave === 'bell' ? { periodicWave: bell } : { type: wave });
  const pitched =
    source instanceof OscillatorNode ? source : new BiquadFilterNode(context, { type: 'bandpass' });
  if (pitched !== source) source.connect(pitched);
  pitched.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(slide, start + ring);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume * level, start + 0.01)
    .exponentialRampToValueAtTime(0.0001, start + ring);
  pitched.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(start + ring);
}

/** Settles once sound can be heard, which on a phone may be long after. */
function resume(): Promise<void> {
  const { context } = (audio ??= openAudio());
  // A running context keeps the processor awake even in silence.
  clearTimeout(quietTimer);
  quietTimer = setTimeout(() => void context.suspend(), QUIET_MS);
  return context.resume();
}

/** Call it while a touch is being handled. A phone's browser starts sound only then, and again after a lock or a call. */
export function wakeSound(): void {
  if (preferences.sound) void resume();
}

export function playSound(name: SoundName, volume = preferences.volume): void {
  if (!preferences.sound || volume === 0) return;
  // In a task of its own, so that the page is not kept waiting for it.
  setTimeout(async () => {
    const resumed = resume();
    const askedAt = performance.now();
    await resumed;
    // A late sound is dropped, or all that a phone's browser held back would play at the next touch.
    if (performance.now() - askedAt > LATE_MS) return;
    // Squared, since the ear hears ratios.
    for (const voice of SOUNDS[name]) sound(voice, LOUDEST * (volume / 100) ** 2);
  });
}
