import { expect, test } from 'vitest';
import { DEFAULT_RULES } from '@shared/game/house-rules';
import { SAMPLE_DECK } from '@shared/game/sample-deck';
import { newGame } from '../engine/digital/deal';
import { materialsOf, waitingOn } from '../engine/digital/game';
import { applyListed } from '../engine/digital/step';
import { builtCard } from '../engine/testing/built-cards';
import { scene } from '../engine/testing/scene';
import { ADEPT, APPRENTICE, moveIn } from './levels';
import { winRate } from './simulation';

/** The quickest bot against one who never plays a built card for its action, in each seat by turns. */
function againstBanker(materials, games) {
  let wins = 0;
  for (let seed = 0; seed < games; seed++) {
    const game = newGame(materials, 2, seed);
    const banker = seed % 2;
    const isBuilt = (card) => game.cards[card]?.effect.type === 'built';
    const plays = (move) => (move.type === 'cast' && isBuilt(move.card)) || isBuilt(move.reaction);
    for (let seat = waitingOn(game); seat !== null; seat = waitingOn(game)) {
      applyListed(game, moveIn(game, seat, APPRENTICE, seat === banker ? { refuses: plays } : {}));
    }
    if (!game.result.winners.includes(banker)) wins++;
  }
  return winRate(wins, games);
}

test('a bot that plays the sample cards beats one who only banks them', () => {
  expect(againstBanker(materialsOf(SAMPLE_DECK, DEFAULT_RULES), 200).low).toBeGreaterThan(0.5);
});

test.each([
  ['You lose 5 mana', false],
  ['Each opponent draws 3 cards', false],
  ['Give an opponent a loose color', false],
  ['Skip your next turn', false],
  ['Each opponent discards every loose color', true],
  ['Take every mana card from an opponent’s pool', true],
])('Adept tells whether “%s” is worth playing', (text, isWorthIt) => {
  const deck = {
    ...SAMPLE_DECK,
    cards: [...SAMPLE_DECK.cards, { ...builtCard('It', 'trick', text), copies: 1 }],
  };
  const laid = { pool: ['Mana 3', 'Mana 4'], collection: ['Black', 'Black'] };
  const { game } = scene([{ hand: ['It'], ...laid }, laid], { deck, rules: DEFAULT_RULES });
  expect(moveIn(game, 0, ADEPT).type === 'cast').toBe(isWorthIt);
});
