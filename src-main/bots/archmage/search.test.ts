import { expect, test } from 'vitest';
import { seededRandom } from '../../engine/random';
import { scene, THIRD_EDITION, times, TWO_SETS } from '../../engine/testing/scene';
import { candidatesFor } from './candidates';
import { playOut } from './playout';
import { search } from './search';

/** One Bolt would empty seat 2's pool, and the other would then take its Red. */
const twoBolts = scene([
  { hand: times(2, 'Bolt'), collection: [...TWO_SETS, 'Red', 'Red'] },
  { pool: ['Mana 5', 'Mana 4', 'Mana 4'], collection: [...times(3, 'Blue'), ...times(3, 'Cyan')] },
  { pool: ['Mana 5'], collection: ['Red'] },
]).view(0);

test('the search finds a win that takes two attacks', () => {
  expect(search(twoBolts, seededRandom(1), { playouts: 100 })).toMatchObject({ type: 'attack', target: 2 });
});

test('with no time, the search follows the best plan', () => {
  const view = scene([{ hand: ['Mana 3', 'Red', 'Bolt', 'Blue'] }, { pool: ['Mana 2'] }], THIRD_EDITION).view(
    0,
  );
  const [best, ...others] = candidatesFor(view);
  expect(others.length).toBeGreaterThan(0);
  expect(search(view, seededRandom(1), { playouts: Infinity, timeUsed: () => 1 })).toEqual(best.moves[0]);
});

test('a free draw is not weighed against moves that can wait for it', () => {
  const table = scene([{ hand: ['Summon', 'Mana 3', 'Prism', 'Insight'] }, {}]);
  expect(candidatesFor(table.view(0)).map(({ moves }) => moves)).toEqual([
    [table.move('cast', { card: 'Insight' })],
  ]);
});

test('a playout follows a plan through a rival’s answer, and drops it where it no longer fits', () => {
  const table = scene(
    [{ hand: ['Steal', 'Red', 'Mana 1', 'Mana 2'] }, { hand: ['Mana 3'], collection: ['Blue'] }],
    THIRD_EDITION,
  );
  const plan = [
    table.move('cast', { card: 'Steal', picks: ['Blue'] }),
    table.move('discard', { card: 'Red' }),
    table.move('bank', { card: 'Mana 1' }),
  ];
  const game = Object.assign(table.game, { events: [] });
  playOut(game, plan, 0);
  const types = game.events.map(({ type }) => type);
  expect(types.slice(0, 4)).toEqual(['cast', 'took', 'discarded', 'turnEnded']);
});
