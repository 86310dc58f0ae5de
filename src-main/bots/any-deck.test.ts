import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COLORS } from '@shared/game/colors';
import { deckProblems } from '@shared/game/deck-problems';
import { deckSchema } from '@shared/game/deck-schema';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import { english } from '@shared/text/english';
import { checkMove } from '../engine/digital/check';
import { materialsOf } from '../engine/digital/game';
import { seatView } from '../engine/digital/view';
import { seededRandom } from '../engine/random';
import { anyBuilt } from '../engine/testing/built-cards';
import { anyRules } from '../engine/testing/random-games';
import { botMove, playBotGame } from './match';
import { reasonFor } from './reason';
import { positions } from './testing/positions';

const amount = fc.oneof({ weight: 9, arbitrary: fc.nat(6) }, { weight: 1, arbitrary: fc.nat(99) });

/** The standard deck's cards with any copies, values, costs, powers and set sizes, and some built cards. */
const anyDeck = fc
  .record({
    sizes: fc.tuple(
      ...COLORS.map(() => fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 10 }))),
    ),
    built: fc.array(anyBuilt, { maxLength: 12 }),
    changes: fc.tuple(...STANDARD_DECK.cards.map(() => fc.tuple(fc.nat(6), amount, amount))),
  })
  .map(({ sizes, changes, built }) =>
    deckSchema.parse({
      name: 'Any deck',
      setSizes: Object.fromEntries(COLORS.map((color, index) => [color, sizes[index]])),
      cards: STANDARD_DECK.cards
        .flatMap(({ name, effect }, index) => {
          const [copies, value, number] = changes[index];
          const changed =
            'cost' in effect ? { cost: number } : 'power' in effect ? { power: number || 1 } : {};
          return copies === 0 ? [] : { name, copies, value, effect: { ...effect, ...changed } };
        })
        .concat(built.map((effect, index) => ({ name: `Built ${index}`, copies: 4, value: 1, effect }))),
    }),
  );

const anyGame = fc
  .record({ deck: anyDeck, rules: anyRules, players: fc.integer({ min: 2, max: 6 }), seed: fc.nat() })
  .filter(({ deck, rules, players }) => deckProblems(deck, rules, players, 'digital').length === 0);

test('every level makes legal moves with any deck and house rules, and each move has a reason', () => {
  const property = fc.property(anyGame, ({ deck, rules, players, seed }) => {
    for (const { game, seat, moves } of positions(players, seed, materialsOf(deck, rules), 150)) {
      for (const level of moves % 20 === 0 ? ['apprentice', 'adept', 'archmage'] : ['apprentice', 'adept']) {
        const move = botMove(level, game, seat, seededRandom(moves), 12);
        expect(checkMove(game, seat, move)).toBeNull();
        if (moves % 5 === 0)
          expect(english.say(reasonFor(seatView(game, seat), move))).toMatch(/^[A-Z][^\n]{10,120}\.$/);
      }
    }
  });
  fc.assert(property, { seed: 6, numRuns: 6, endOnFailure: true });
});

test('with dusk on, bots end their games with any deck and house rules', () => {
  const property = fc.property(anyGame, ({ deck, rules, players, seed }) => {
    const bots = Array.from({ length: players }, (_, seat) => (seat % 2 ? 'apprentice' : 'adept'));
    const { game } = playBotGame(materialsOf(deck, { ...rules, dusk: 'standing' }), bots, seed);
    expect(game.result?.winners.length).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 7, numRuns: 10, endOnFailure: true });
});
