// Playing a deck without the texts that only people at a table can carry out.
import { isCataclysm, type Deck, type DeckEntry } from '../game/cards';
import { list, msg, sentences, type Phrase } from '../text/phrase';

const MOST_NAMED = 5;

export function tableOnlyNames({ cards }: Deck): string[] {
  return cards.filter(({ effect }) => effect.type === 'tableOnly').map(({ name }) => name);
}

/** “A”, “B” and 7 more. */
export function someNames(names: readonly Phrase[]): Phrase {
  const quoted = names.map((text) => msg('common.quoted', { text }));
  const count = names.length - MOST_NAMED;
  return list(count > 1 ? [...quoted.slice(0, MOST_NAMED), msg('workshop.more', { count })] : quoted);
}

/** Each table-only card becomes mana of its own name and value. A cataclysm has no value, and is left out. */
export function asManaOnly(deck: Deck): Deck {
  const manaOnly = tableOnlyNames(deck);
  if (manaOnly.length === 0) return deck;
  const cards = deck.cards.flatMap((card): DeckEntry[] => {
    if (card.effect.type !== 'tableOnly') return [card];
    return isCataclysm(card) ? [] : [{ ...card, effect: { type: 'mana' } }];
  });
  return { ...deck, cards, manaOnly };
}

/** What `asManaOnly` did to this deck, if anything. */
export function manaOnlyNote({ cards, manaOnly = [] }: Deck): Phrase | null {
  if (manaOnly.length === 0) return null;
  const kept = manaOnly.filter((name) => cards.some((card) => card.name === name));
  const out = manaOnly.filter((name) => !kept.includes(name));
  return sentences([
    kept.length > 0 && msg('workshop.manaOnly.kept', { names: someNames(kept), count: kept.length }),
    out.length > 0 && msg('workshop.manaOnly.leftOut', { names: someNames(out), count: out.length }),
  ]);
}
