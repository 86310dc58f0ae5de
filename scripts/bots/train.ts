import { Judge, WEIGHTS } from '../../src-main/bots/judge/judge';
import { below, seededRandom } from '../../src-main/engine/random';
import { Learner } from './learner';
import { SelfPlay, type Lesson } from './self-play';

/** Lessons wait in a heap and are taken at random, since those of one game are too alike to learn from together. */
const HEAP = 30_000;
const RATE = Number(process.env.RATE ?? 0.002);

/** Starts from random weights, and learns from its own games. The seed decides everything. */
export function train(games: number, seed: number, report: (played: number, judge: Judge) => void): number[] {
  const random = seededRandom(seed);
  const judge = new Judge(Float64Array.from({ length: WEIGHTS }, () => (below(random, 2001) - 1000) / 8000));
  const selfPlay = new SelfPlay(judge, random);
  const learner = new Learner(judge);
  const heap: Lesson[] = [];
  while (heap.length < HEAP) heap.push(...selfPlay.lessons());
  for (let played = 0; played < games; played++) {
    const rate = RATE * (1 - played / games);
    for (const lesson of selfPlay.lessons()) {
      const at = below(random, heap.length);
      learner.learn(heap[at], rate);
      heap[at] = lesson;
    }
    report(played + 1, judge);
  }
  return [...judge.weights].map((weight) => Number(weight.toFixed(4)));
}
