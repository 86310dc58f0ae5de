import { expect, test } from 'vitest';
import { scene } from '../../engine/testing/scene';
import { chanceOf } from '../archmage/playout';
import { JUDGE } from '../levels';
import { playBotGame } from '../match';
import { Guess } from '../planner/guess';
import { STANDARD } from '../testing/positions';
import { FEATURES, Features } from './features';
import { WEIGHTS } from './judge';

test('the features fill their places exactly, and the trained weights fit them', () => {
  const guess = new Guess();
  guess.lookAt(scene([{}, {}, {}]).view(0));
  const features = new Features();
  features.values.fill(NaN);
  expect(features.read(guess.game, guess).some(Number.isNaN)).toBe(false);
  expect([features.next, JUDGE.weights.length]).toEqual([FEATURES, WEIGHTS]);
});

test('the judge foretells the winner far better than chance', () => {
  let given = 0;
  for (let seed = 0; seed < 40; seed++) {
    const { game, turnEnds } = playBotGame(STANDARD, Array(4).fill('apprentice'), seed, { events: [] });
    given += chanceOf(turnEnds.at(-4), game.result.winners[0]);
  }
  expect(given / 40).toBeGreaterThan(0.4);
});
