import { expect, test } from 'vitest';
import { seededRandom } from '../../engine/random';
import { scene, times, TWO_SETS } from '../../engine/testing/scene';
import { quickMove } from '../testing/positions';
import { positions, STANDARD } from '../testing/positions';
import { candidatesFor } from './candidates';
import { FEATURES, Features } from './features';
import { Judge } from './judge';
import WEIGHTS from './judge-weights.json' with { type: 'json' };
import { search } from './search';

/** One Bolt would empty seat 2's pool, and the other would then take its Red. */
const twoBolts = scene([
  { hand: times(2, 'Bolt'), collection: [...TWO_SETS, 'Red', 'Red'] },
  { pool: ['Mana 5', 'Mana 4', 'Mana 4'], collection: [...times(3, 'Blue'), ...times(3, 'Cyan')] },
  { pool: ['Mana 5'], collection: ['Red'] },
]).view(0);
const adeptsMove = quickMove(twoBolts);

test('the search finds a win that Adept misses', () => {
  expect(adeptsMove).toMatchObject({ type: 'attack', target: 1 });
  expect(search(twoBolts, seededRandom(1), { playouts: 300 })).toMatchObject({ type: 'attack', target: 2 });
});

test('with no time, the search gives Adept’s move', () => {
  expect(search(twoBolts, seededRandom(1), { playouts: Infinity, timeUsed: () => 1 })).toEqual(adeptsMove);
});

test('copies of a card make one candidate', () => {
  const view = scene([{ hand: times(3, 'Mana 1') }, {}]).view(0);
  expect(candidatesFor(view).map(({ type }) => type)).toEqual(['bank', 'discard', 'endTurn']);
});

test('a free draw is not weighed against moves that can wait for it', () => {
  const table = scene([{ hand: ['Summon', 'Mana 3', 'Prism', 'Insight'] }, {}]);
  expect(candidatesFor(table.view(0))).toEqual([table.move('cast', { card: 'Insight' })]);
});

test('every seat gets exactly its share of features', () => {
  const values = new Float64Array(3 * FEATURES).fill(NaN);
  new Features().read(scene([{}, {}]).game, values);
  expect(values.findIndex(Number.isNaN)).toBe(2 * FEATURES);
});

test('the judge foretells the winner far better than chance', () => {
  const judge = new Judge(Float64Array.from(WEIGHTS));
  let given = 0;
  for (let seed = 0; seed < 60; seed++) {
    const chances = [];
    let played;
    for (const { game } of positions(4, seed, STANDARD, 2000)) {
      if (game.active !== chances.at(-1)?.active)
        chances.push({ active: game.active, of: [...judge.chancesIn(game)] });
      played = game;
    }
    given += chances.at(-5).of[played.result.winners[0]] ?? 0;
  }
  expect(given / 60).toBeGreaterThan(0.45);
});
