// What a deck has, so that a screen or a rulebook can leave out the rest. A table's own cards (null) may have anything.
import { kindOf, type Deck } from './cards';
import type { Color } from './colors';
import type { CardKind } from './effects/effect';

export function hasKind(deck: Deck | null, ...kinds: CardKind[]): boolean {
  return deck?.cards.some((card) => kinds.includes(kindOf(card))) ?? true;
}

export function hasColor(deck: Deck | null, color: Color): boolean {
  return deck?.cards.some(({ effect }) => effect.type === 'color' && effect.color === color) ?? true;
}
