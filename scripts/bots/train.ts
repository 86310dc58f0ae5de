import { Judge, WEIGHTS } from '../../src-main/bots/judge/judge';
import { below, seededRandom, type Random } from '../../src-main/engine/random';
import { Learner, type Lesson } from './learner';
import { SelfPlay } from './self-play';

const RATE = 0.002;
/** A fork's lessons take long to make and matter most, so each counts for more and is gone over several times. */
const FORK_WEIGHT = 4;
const FORK_REPEATS = 4;
const HEAP = 30_000;

/** Recent lessons. They are taken at random, since those of one game are too alike to learn from together. */
class Heap {
  private readonly lessons: Lesson[] = [];

  constructor(private readonly random: Random) {}

  add(lesson: Lesson): void {
    this.lessons[this.lessons.length < HEAP ? this.lessons.length : below(this.random, HEAP)] = lesson;
  }

  any(): Lesson {
    return this.lessons[below(this.random, this.lessons.length)];
  }
}

/** Starts from random weights, and learns from its own games. The seed decides everything. */
export function train(games: number, seed: number, report: (played: number, judge: Judge) => void): number[] {
  const random = seededRandom(seed);
  const judge = new Judge(Float64Array.from({ length: WEIGHTS }, () => (below(random, 2001) - 1000) / 8000));
  const selfPlay = new SelfPlay(judge, random);
  const learner = new Learner(judge);
  const [positions, forks] = [new Heap(random), new Heap(random)];
  for (let played = 0; played < games; played++) {
    const rate = RATE * (1 - played / games);
    const { ofPositions, ofForks } = selfPlay.lessons();
    for (const lesson of ofPositions) positions.add(lesson);
    for (const lesson of ofForks) forks.add(lesson);
    for (let left = ofPositions.length; left > 0; left--) learner.learn(positions.any(), 1, rate);
    for (let left = ofForks.length * FORK_REPEATS; left > 0; left--)
      learner.learn(forks.any(), FORK_WEIGHT, rate);
    report(played + 1, judge);
  }
  return [...judge.weights].map((weight) => Number(weight.toFixed(4)));
}
