import type { Color, SetSizes } from './colors';

/** A card's index in its game's list of cards. It says nothing about the shuffle. */
export type CardId = number;

export const ACTION_KINDS = ['attack', 'enhancement', 'defense', 'trick', 'spell', 'deck'] as const;
export type ActionKind = (typeof ACTION_KINDS)[number];
export type CardKind = 'mana' | 'color' | 'wild' | 'cataclysm' | ActionKind;

export type Effect =
  | { type: 'mana' }
  | { type: 'color'; color: Color; cost: number }
  | { type: 'wild'; cost: number }
  | { type: 'attack'; power: number; targets: 'one' | 'all' }
  | { type: 'amplify'; power: number }
  | { type: 'echo'; factor: number }
  | { type: 'ward'; color: Color; strength: number }
  | { type: 'steal' }
  | { type: 'swap' }
  | { type: 'usurp' }
  | { type: 'resurrection' }
  | { type: 'summon' }
  | { type: 'dispel' }
  | { type: 'insight'; draw: number }
  | { type: 'scry'; look: number }
  | { type: 'drought'; mana: number }
  | { type: 'eclipse' }
  | { type: 'tempest'; keep: number }
  | { type: 'rift' }
  /** Free text that only people at a table can carry out. */
  | { type: 'tableOnly'; kind: ActionKind | 'cataclysm'; text: string };

export type EffectType = Effect['type'];
export type EffectOf<T extends EffectType> = Extract<Effect, { type: T }>;

export interface Card {
  name: string;
  /** The mana value in the corner. A color's activation cost is separate, in its effect. */
  value: number;
  effect: Effect;
}

export interface DeckEntry extends Card {
  copies: number;
}

export interface Deck {
  name: string;
  setSizes: SetSizes;
  cards: DeckEntry[];
}

export const DECK_LIMITS = {
  cards: 1000,
  name: 40,
  text: 300,
  number: 99,
  setSize: 10,
  factor: 5,
  draw: 10,
} as const;

const KINDS: Record<Exclude<EffectType, 'tableOnly'>, CardKind> = {
  mana: 'mana',
  color: 'color',
  wild: 'wild',
  attack: 'attack',
  amplify: 'enhancement',
  echo: 'enhancement',
  ward: 'defense',
  steal: 'trick',
  swap: 'trick',
  usurp: 'trick',
  resurrection: 'spell',
  summon: 'spell',
  dispel: 'spell',
  insight: 'deck',
  scry: 'deck',
  drought: 'cataclysm',
  eclipse: 'cataclysm',
  tempest: 'cataclysm',
  rift: 'cataclysm',
};

export function kindOf({ effect }: Card): CardKind {
  return effect.type === 'tableOnly' ? effect.kind : KINDS[effect.type];
}

export function isCataclysm(card: Card): boolean {
  return kindOf(card) === 'cataclysm';
}

/** Color and wild cards: the ones that lie in a collection. */
export function isCollectable({ effect }: Card): boolean {
  return effect.type === 'color' || effect.type === 'wild';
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
  return deck.cards.flatMap(({ name, value, effect, copies }) =>
    Array<Card>(copies).fill({ name, value, effect }),
  );
}
