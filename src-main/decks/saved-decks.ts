import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { DECK_LIMITS, type Deck } from '@shared/game/cards';
import { deckSchema } from '@shared/game/deck-schema';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import { BUILT_IN_DECKS } from '@shared/workshop/built-ins';
import { tidied } from '@shared/workshop/card-edits';
import { besideBuiltIns, freeName, sameName, tidyName } from '@shared/workshop/names';
import { MOST_SAVED_DECKS, type SavedDeck } from '@shared/workshop/saved-deck';
import type { Store } from '../store/store';

const KIND = 'deck';
const storedSchema = z.object({ version: z.literal(1), deck: deckSchema });

export function savedDecks({ documents }: Store): SavedDeck[] {
  const saved = documents.list(KIND, storedSchema).map(({ id, value }) => ({ id, deck: value.deck }));
  const [builtIn, own] = [BUILT_IN_DECKS, saved].map((decks) => decks.map(({ deck }) => deck.name));
  return saved.map(({ id, deck }) => ({
    id,
    deck: { ...deck, name: besideBuiltIns(deck.name, builtIn, own, DECK_LIMITS.name) },
  }));
}

/** Games show a deck by its name alone, so no two may share one, and none may pass for a built-in one. */
function namesBesides(store: Store, id: string): string[] {
  const others = savedDecks(store).filter((saved) => saved.id !== id);
  return [...BUILT_IN_DECKS, ...others].map(({ deck }) => deck.name);
}

export function saveDeck(store: Store, { id, deck }: SavedDeck): void {
  const name = tidyName(deck.name);
  const taken = namesBesides(store, id);
  if (!name) throw new Refused(msg('decks.saved.needsName'));
  if (taken.some((other) => sameName(other, name))) throw new Refused(msg('decks.saved.nameTaken', { name }));
  if (taken.length - BUILT_IN_DECKS.length >= MOST_SAVED_DECKS)
    throw new Refused(msg('decks.saved.most', { most: MOST_SAVED_DECKS }));
  store.documents.put(KIND, id, { version: 1, deck: { ...deck, name } });
}

export function addDeck(store: Store, deck: Deck): SavedDeck {
  const id = randomUUID();
  const name = freeName(deck.name, namesBesides(store, id), DECK_LIMITS.name);
  const saved = { id, deck: { ...deck, name, cards: deck.cards.map(tidied) } };
  saveDeck(store, saved);
  return saved;
}

export function deleteDeck({ documents }: Store, id: string): void {
  documents.remove(KIND, id);
}
