import type { Deck, DeckEntry } from './cards';
import { entry } from './first-edition-deck';
import { SECOND_EDITION_DECK } from './second-edition-deck';

/** The cards that differ from the second edition's. */
const REVISED: DeckEntry[] = [entry('Resurrection', 4, 1, { type: 'resurrection' })];

/** This project's own card list, in its third edition. The game's authors have published none. */
export const STANDARD_DECK: Deck = {
  ...SECOND_EDITION_DECK,
  name: 'Standard deck',
  cards: SECOND_EDITION_DECK.cards.map((card) => REVISED.find(({ name }) => name === card.name) ?? card),
};
