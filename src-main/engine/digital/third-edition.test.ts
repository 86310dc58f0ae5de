import { describe, expect, test } from 'vitest';
import { isCataclysm } from '@shared/game/cards';
import { scene, THIRD_EDITION } from '../testing/scene';
import { deal } from './deal';
import { cardsInPlay, materialsOf } from './game';

describe('R3: a calm opening', () => {
  /** How many cards of the first pile come before its first cataclysm, at the least. */
  function calmest(deck, players, rules = {}) {
    const materials = materialsOf(deck, { ...THIRD_EDITION.rules, ...rules });
    const depths = Array.from({ length: 150 }, (_, seed) => {
      const { position, events } = deal(materials, players, seed);
      expect(new Set(cardsInPlay(position)).size).toBe(materials.cards.length);
      if (events.some(({ type }) => type === 'cataclysm')) return 0;
      const below = position.drawPile.toReversed().findIndex((card) => isCataclysm(materials.cards[card]));
      return materials.rules.draw + below;
    });
    return Math.min(...depths);
  }

  test.each([2, 3, 4, 5, 6])('with %d players, six cards each and no more are sure to be calm', (players) =>
    expect(calmest(THIRD_EDITION.deck, players)).toBe(6 * players),
  );

  test('it can be turned off', () => expect(calmest(THIRD_EDITION.deck, 2, { calmCards: 0 })).toBe(0));

  test('in a tiny deck, the cataclysms lie at the bottom', () => {
    const copies = { Red: 14, Drought: 2 };
    const cards = THIRD_EDITION.deck.cards.flatMap((card) =>
      card.name in copies ? { ...card, copies: copies[card.name] } : [],
    );
    expect(calmest({ ...THIRD_EDITION.deck, cards }, 2)).toBe(4);
  });
});

test.each([
  ['first', 'free', 0],
  ['third', 'play', 1],
])('R6: in the %s edition, a spell set to %s uses %d plays', (edition, spellPlay, plays) => {
  const table = scene([{ hand: ['Summon'] }, {}], { rules: { edition, spellPlay } });
  expect(table.play('cast', { card: 'Summon' }).position.playsUsed).toBe(plays);
});

test('Resurrection brings a banked action back, and banking it again gains no play', () => {
  const table = scene([{ hand: ['Resurrection', 'Bolt'] }, {}], THIRD_EDITION).play('bank', { card: 'Bolt' });
  table.play('cast', { card: 'Resurrection', picks: ['Bolt'] });
  expect(table.hand(0)).toEqual(['Bolt']);
  expect(table.play('bank', { card: 'Bolt' }).view(0).playsLeft).toBe(2);
});

test('R21: dusk goes to the best standing', () => {
  const table = scene([{ collection: ['Red'] }, { collection: ['White', 'White'] }], THIRD_EDITION);
  table.position.runOuts = 5;
  expect(table.play('endTurn').play('endTurn').position.result).toEqual({ reason: 'dusk', winners: [1] });
});
