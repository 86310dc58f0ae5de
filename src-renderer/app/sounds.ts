import { preferences } from './preferences.svelte';

interface Sound {
  wave: OscillatorType;
  /** In hertz, played one after another. */
  notes: number[];
  /** Seconds between notes, and how long each rings. */
  gap: number;
  ring: number;
}

const SOUNDS = {
  card: { wave: 'triangle', notes: [330], gap: 0, ring: 0.09 },
  mana: { wave: 'sine', notes: [880, 1175], gap: 0.05, ring: 0.18 },
  capture: { wave: 'sine', notes: [523, 784], gap: 0.08, ring: 0.35 },
  attack: { wave: 'triangle', notes: [220, 147], gap: 0.07, ring: 0.25 },
  turn: { wave: 'sine', notes: [659], gap: 0, ring: 0.5 },
  set: { wave: 'sine', notes: [523, 659, 784], gap: 0.09, ring: 0.6 },
  cataclysm: { wave: 'triangle', notes: [110, 104, 73], gap: 0.18, ring: 1.2 },
  win: { wave: 'sine', notes: [392, 523, 659, 784, 1047], gap: 0.13, ring: 1.1 },
} satisfies Record<string, Sound>;

export type SoundName = keyof typeof SOUNDS;

const VOLUME = 0.06;
const QUIET_MS = 3000;

let audio: AudioContext | undefined;
let quietTimer: ReturnType<typeof setTimeout> | undefined;

export function playSound(name: SoundName): void {
  if (!preferences.sound) return;
  const context = (audio ??= new AudioContext());
  const { wave, notes, gap, ring } = SOUNDS[name];
  void context.resume();
  notes.forEach((frequency, index) => {
    const start = context.currentTime + index * gap;
    const tone = new OscillatorNode(context, { type: wave, frequency });
    const level = new GainNode(context, { gain: 0 });
    level.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME, start + 0.01)
      .exponentialRampToValueAtTime(0.0001, start + ring);
    tone.connect(level).connect(context.destination);
    tone.start(start);
    tone.stop(start + ring);
  });
  // A running context keeps the processor awake even in silence.
  clearTimeout(quietTimer);
  quietTimer = setTimeout(() => void context.suspend(), QUIET_MS);
}
