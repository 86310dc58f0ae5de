import type { SeenEvent } from '@shared/play/events';
import { QUIET_BEATS } from '@shared/play/pacing';
import type { Mark } from './marks';
import type { TimedScene } from './scenes';

/** The latest step, as a table is told of it. */
export interface Told {
  step: number;
  events: readonly SeenEvent[];
}

/** In beats. Marks stay a little after the step's pause, since they hold nothing up. */
const MARKS_LINGER = 1.6;

/** Runs one step's scenes in turn. A new step, or a press, cuts them short. Once they end, no timer is left. */
export class Director {
  scenes = $state.raw<TimedScene[]>([]);
  marks = $state.raw<Mark[]>([]);
  private timers: ReturnType<typeof setTimeout>[] = [];

  run(scenes: TimedScene[], marks: Mark[], beatMs: number): void {
    this.cut();
    if (beatMs === 0) return;
    const after = (beats: number, act: () => void): void =>
      void this.timers.push(setTimeout(act, beats * beatMs));
    let beats = 0;
    scenes.forEach((scene, index) => {
      beats += scene.beats;
      after(beats, () => (this.scenes = scenes.slice(index + 1)));
    });
    if (scenes.length > 0) this.scenes = scenes;
    if (marks.length === 0) return;
    this.marks = marks;
    after(Math.max(beats, QUIET_BEATS) + MARKS_LINGER, () => (this.marks = []));
  }

  cut(): void {
    this.timers.splice(0).forEach(clearTimeout);
    if (this.scenes.length > 0) this.scenes = [];
    if (this.marks.length > 0) this.marks = [];
  }
}
