// The names of things. Those that come with the app are in the catalog, and a user's own stay as they were typed.
import { isCollectable, type Card } from '../game/cards';
import type { CardKind, EffectType } from '../game/effects/effect';
import type { ColorOrWild } from '../play/companion/faces';
import NAMES from './en/names.json' with { type: 'json' };
import { mana } from './figures';
import { msg, type Key, type Message, type Phrase } from './phrase';

function builtIn(sort: 'card' | 'deck' | 'preset', name: string): Phrase {
  return `${sort}.${name}` in NAMES ? { key: `names.${sort}.${name}` as Key } : name;
}

export function cardName({ name }: Pick<Card, 'name'>): Phrase {
  const [, value] = /^Mana (\d+)$/.exec(name) ?? [];
  return value ? msg('names.manaCard', { value }) : builtIn('card', name);
}

export function deckName(name: string): Phrase {
  return builtIn('deck', name);
}

export function presetName(name: string): Phrase {
  return builtIn('preset', name);
}

export function colorName(color: ColorOrWild): Message {
  return msg(`names.color.${color}`);
}

export function kindName(kind: CardKind): Message {
  return msg(`names.kind.${kind}`);
}

export function effectName(type: EffectType): Message {
  return msg(`cards.${type}.name`);
}

/** A card by what it is worth in a pool: "◇3", "Red", "Steal (◇3)". */
export function cardInWords(card: Card): Phrase {
  if (card.effect.type === 'mana') return mana(card.value);
  const isPlain = isCollectable(card) || (card.effect.type === 'ward' && card.value === 0);
  return isPlain ? cardName(card) : msg('cards.valued', { card: cardName(card), value: card.value });
}
