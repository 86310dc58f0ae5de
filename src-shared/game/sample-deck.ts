import type { Deck, DeckEntry } from './cards';
import type { BuiltKind } from './effects/grammar';
import type { Part } from './effects/parts';
import { entry } from './first-edition-deck';
import { STANDARD_DECK } from './standard-deck';

function built(name: string, copies: number, value: number, kind: BuiltKind, ...parts: Part[]): DeckEntry {
  return entry(name, copies, value, { type: 'built', kind, steps: parts });
}

const YOUR_PICK = { which: 'yourChoice', amount: 1 } as const;

export const SAMPLE_CARDS: DeckEntry[] = [
  built('Siphon', 2, 1, 'trick', { does: 'take', who: 'opponent', what: 'pool', ...YOUR_PICK }),
  built('Tithe', 2, 2, 'trick', { does: 'pay', who: 'opponents', toYou: true, amount: 2 }),
  built('Inquest', 2, 1, 'spell', { does: 'discard', who: 'opponent', what: 'hand', ...YOUR_PICK }),
  built('Carousel', 1, 1, 'spell', { does: 'pass', who: 'everyone' }),
  built('Envy', 2, 1, 'deck', { does: 'draw', who: 'you', amount: 1, per: 'opponentsSets' }),
  built(
    'Riposte',
    2,
    1,
    'reaction',
    { does: 'stop', who: 'you', kinds: ['trick'] },
    { does: 'draw', who: 'you', amount: 1 },
  ),
  built('Beckon', 2, 2, 'trick', { does: 'take', who: 'you', what: 'zone', ...YOUR_PICK }),
  built('Haste', 2, 1, 'spell', { does: 'gainPlays', who: 'you', amount: 2 }),
  built('Reckoning', 1, 0, 'cataclysm', { does: 'pay', who: 'richest', amount: 1, per: 'halfMana' }),
  built('Slumber', 1, 3, 'trick', { does: 'skip', who: 'opponent' }),
];

/** The standard deck with ten cards built from parts, to show what they can do. */
export const SAMPLE_DECK: Deck = {
  ...STANDARD_DECK,
  name: 'Built cards',
  cards: [...SAMPLE_CARDS, ...STANDARD_DECK.cards],
};
