import { cardText } from '@shared/text/card-text';
import { kindOf, type Card } from '@shared/game/cards';
import type { SetSizes } from '@shared/game/colors';
import { cardName, kindName } from '@shared/text/names';
import { msg, type Phrase } from '@shared/text/phrase';
import { aloud } from '../ui/aloud';

/** The `data-hue` that gives an element a card's `--hue` and `--on-hue`. */
export function tintOf(card: Card): string {
  return card.effect.type === 'color' ? card.effect.color : kindOf(card);
}

export const MANA_ONLY_TEXT = msg('cardFace.manaOnlyText');

export function shortLabel(card: Card): Phrase {
  const name = cardName(card);
  return card.effect.type === 'mana' ? name : msg('cardFace.worth', { name, value: card.value });
}

/** A whole card, read aloud. */
export function cardLabel(card: Card, setSizes: SetSizes, manaOnly = false): string {
  const text = manaOnly ? MANA_ONLY_TEXT : cardText(card, setSizes);
  return aloud(msg('cardFace.aloud', { card: shortLabel(card), kind: kindName(kindOf(card)), text }));
}
