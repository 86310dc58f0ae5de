import { framesOf, type Frame, type FrameAt } from '@shared/library/film';
import { hasRounds } from '@shared/library/games';
import type { Replay } from '@shared/library/replay';
import { BEAT_MS, pauseAfter } from '@shared/play/pacing';
import { keepSame } from '../game/keep-same';

const SPEEDS = [1, 2, 4, 0.5];
const SETTLE_MS = 200;

/** Where a replay stands, and the ways to move through it. */
export class Playback {
  frame: Frame;
  playing = $state(false);
  speed = $state(SPEEDS[0]);
  /** The last seek skipped steps, as a drag does. Until it settles, cards do not fly and less story is drawn. */
  leaping = $state(false);
  readonly hasRounds: boolean;
  private readonly frameAt: FrameAt;

  constructor(
    readonly replay: Replay,
    step = 0,
    showHands = false,
  ) {
    this.hasRounds = replay.turns.some(({ round }) => hasRounds({ mode: replay.mode, round }));
    this.frameAt = framesOf(replay.film);
    this.frame = $state.raw(this.frameAt(step, showHands));
    $effect(() => {
      void this.frame;
      const timer = setTimeout(() => (this.leaping = false), SETTLE_MS);
      return () => clearTimeout(timer);
    });
    $effect(() => {
      if (!this.playing) return;
      const next = this.step + 1;
      const timer = setTimeout(() => this.show(next), pauseAfter(this.frame.events, 'steady') / this.speed);
      return () => clearTimeout(timer);
    });
  }

  get step(): number {
    return this.frame.step;
  }

  get showHands(): boolean {
    return this.frame.hands !== null;
  }

  get beatMs(): number {
    return BEAT_MS.steady / this.speed;
  }

  seek(step: number): void {
    this.playing = false;
    this.show(step);
  }

  /** To the nearest of these marks before or after this step, or else to that end of the game. */
  jump(marks: readonly { step: number }[], way: -1 | 1): void {
    const mark =
      way < 0 ? marks.findLast(({ step }) => step < this.step) : marks.find(({ step }) => step > this.step);
    this.seek(mark?.step ?? way * Infinity);
  }

  togglePlaying(): void {
    if (!this.playing && this.step === this.replay.steps) this.show(0);
    this.playing = !this.playing && this.replay.steps > 0;
  }

  toggleHands(): void {
    this.show(this.step, !this.showHands);
  }

  changeSpeed(): void {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
  }

  private show(wanted: number, showHands = this.showHands): void {
    const step = Math.max(0, Math.min(wanted, this.replay.steps));
    if (step === this.replay.steps) this.playing = false;
    if (step === this.step && showHands === this.showHands) return;
    const frame = this.frameAt(step, showHands);
    this.leaping = Math.abs(step - this.step) > 1;
    this.frame = { ...frame, view: keepSame(this.frame.view, frame.view) };
  }
}
