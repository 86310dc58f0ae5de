import type { Deck, DeckEntry } from './cards';
import { entry } from './first-edition-deck';
import { SECOND_EDITION_DECK } from './second-edition-deck';

/** The cards that differ from the second edition's. */
const REVISED: DeckEntry[] = [
  // With two plays, it could return a card only to bank it again, and be a play ahead.
  entry('Resurrection', 3, 1, { type: 'resurrection', plays: 1 }),
  // With two plays, it made many of the wins that nobody saw coming.
  entry('Swap', 2, 1, { type: 'swap', plays: 1 }),
  // With seven copies, it was in too many winning sets.
  entry('Black', 6, 1, { type: 'color', color: 'black', cost: 1 }),
];

/** This project's own card list, in its third edition. The game's authors have published none. */
export const STANDARD_DECK: Deck = {
  ...SECOND_EDITION_DECK,
  name: 'Standard deck',
  cards: SECOND_EDITION_DECK.cards.map((card) => REVISED.find(({ name }) => name === card.name) ?? card),
};
