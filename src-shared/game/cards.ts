import { isSame } from '../data/changes';
import { COLORS, type Color, type SetSizes } from './colors';
import { EFFECTS } from './effects';
import type { CardKind, Effect } from './effects/effect';

/** A card's index in its game's list of cards. It says nothing about the shuffle. */
export type CardId = number;

export interface Card {
  /** Empty for a card that a table played without saying which it was. */
  name: string;
  /** The mana value in the corner. A color's activation cost is separate, in its effect. */
  value: number;
  effect: Effect;
  /** The id of the designer's own picture. If this computer lacks it, the card has the app's art. */
  picture?: string;
}

/** A card by its id or, if it is not on the companion's table, by what is printed on it. */
export type AnyCard = CardId | Card;

export interface DeckEntry extends Card {
  copies: number;
}

export interface Deck {
  name: string;
  setSizes: SetSizes;
  cards: DeckEntry[];
  /** Only in the copy that a game or a lab run plays: the names of the table-only cards that it turned into mana. */
  manaOnly?: string[];
}

export const DECK_LIMITS = {
  cards: 1000,
  name: 40,
  text: 300,
  number: 99,
  setSize: 10,
} as const;

export function kindOf({ effect }: Card): CardKind {
  return effect.type === 'tableOnly' || effect.type === 'built' ? effect.kind : EFFECTS[effect.type].kind;
}

export function isCataclysm(card: Card): boolean {
  return kindOf(card) === 'cataclysm';
}

/** Color and wild cards: the ones that lie in a collection. */
export function isCollectable({ effect }: Card): boolean {
  return effect.type === 'color' || effect.type === 'wild';
}

/** R10: the colors that it can lie as in a collection. */
export function colorsOf({ effect }: Card): readonly Color[] {
  return effect.type === 'color' ? [effect.color] : effect.type === 'wild' ? (effect.colors ?? COLORS) : [];
}

/** Played by itself, for what it says. */
export function isCast(card: Card): boolean {
  const kind = kindOf(card);
  return kind === 'trick' || kind === 'spell' || kind === 'deck';
}

/** R6 */
export function isAction(card: Card): boolean {
  return card.effect.type !== 'mana' && isBankable(card);
}

/** R6 */
export function isBankable(card: Card): boolean {
  return !isCollectable(card) && !isCataclysm(card);
}

/** The activation cost (O14), or 0 for a card that is never captured. */
export function costOf({ effect }: Card): number {
  return effect.type === 'color' || effect.type === 'wild' ? effect.cost : 0;
}

/** Every copy in the deck, indexed by CardId. Copies of one entry are the same object. */
export function cardsOf(deck: Deck): Card[] {
  return deck.cards.flatMap(({ name, value, effect, picture, copies }) =>
    Array<Card>(copies).fill(picture ? { name, value, effect, picture } : { name, value, effect }),
  );
}

/** What is printed on cards, by their ids: a game's whole list, or only those that are spoken of. */
export type Faces = Readonly<Record<CardId, Card>>;

export function faceOf({ cards }: { cards: Faces }, card: AnyCard): Card {
  return typeof card === 'number' ? cards[card] : card;
}

export function worthOf({ cards }: { cards: Faces }, some: readonly CardId[]): number {
  return some.reduce((sum, card) => sum + cards[card].value, 0);
}

/** Copies of one card: everything printed on them is the same. */
export function isSameFace(a: Card, b: Card): boolean {
  return a.name === b.name && a.value === b.value && isSame(a.effect, b.effect);
}
