// What the companion makes of a card that comes out of a hand: it learns it, or checks it against the deck.
import { costOf, type Card, type CardId } from '@shared/cards';
import { hueOf } from '@shared/companion/faces';
import { count } from '@shared/words';
import { facesOf, type Game } from './game';
import { cardsOnTable } from './places';

function learn({ ourCards }: Game, card: Card): void {
  const hue = hueOf(card);
  // Only the first of a color teaches its values. One that differs later is a single card.
  if (hue) ourCards.colors[hue] ??= { cost: costOf(card), value: card.value };
  if (card.effect.type === 'mana' && !ourCards.mana.includes(card.value))
    ourCards.mana = [...ourCards.mana, card.value].sort((a, b) => a - b);
}

/** Notes cards that are shown together. With a known deck, no more of one can be seen than it has. */
export function notice(game: Game, ...shown: (Card | null)[]): void {
  const { deck } = game;
  const seen = [...facesOf(game, cardsOnTable(game)).map(({ name }) => name), ...game.struck];
  for (const card of shown) {
    if (!card) continue;
    if (!deck) {
      learn(game, card);
      continue;
    }
    const copies = deck.cards.reduce((sum, entry) => sum + (entry.name === card.name ? entry.copies : 0), 0);
    if (seen.filter((name) => name === card.name).length >= copies) {
      const have = `“${deck.name}” has ${count(copies, `${card.name} card`)}`;
      game.warnings.push({
        ground: card.effect.type === 'wild' && copies === 2 ? 'O3' : 'deck',
        message:
          copies === 0
            ? `“${deck.name}” has no ${card.name}.`
            : `${have}, and ${copies === 1 ? 'it is' : 'they are all'} already ${game.struck.includes(card.name) ? 'out of the game' : 'on the table'}.`,
      });
    }
    seen.push(card.name);
  }
}

/** Gives an id to a card that is about to lie on the table. */
export function admit(game: Game, card: Card): CardId {
  notice(game, card);
  return game.cards.push(card) - 1;
}
