import type { Card } from '../game/cards';
import type { SetSizes } from '../game/colors';
import type { EffectOf, EffectType } from '../game/effects/effect';
import { stepsInWords } from '../game/effects/step-words';
import { colorName } from './names';
import type { Key, Phrase } from './phrase';

function builtText({ kind, steps }: EffectOf<'built'>): Phrase {
  const text = stepsInWords(steps);
  if (kind === 'cataclysm') return `When drawn: ${text[0].toLowerCase()}${text.slice(1)}`;
  return kind === 'deck' || kind === 'reaction' ? `${text} Uses no play.` : text;
}

/** A card's text comes from its effect, so the two cannot disagree. The effect's fields are the text's facts. */
export function cardText({ effect, value }: Card, setSizes: SetSizes): Phrase {
  if (effect.type === 'tableOnly') return effect.text;
  if (effect.type === 'built') return builtText(effect);
  const { type, ...fields } = effect;
  const colored = 'color' in effect && { color: colorName(effect.color), setSize: setSizes[effect.color] };
  return { key: `cards.${type}.text`, facts: { value, plays: 0, ...fields, ...colored } };
}

/** What the one number that tunes an effect is called. Only for an effect whose definition has an `amount`. */
export function amountName(type: EffectType): Phrase {
  return { key: `cards.${type}.amount` as Key };
}

/** TEMPORARY: use kindName. */
export const KIND_NAMES = Object.fromEntries(
  'mana color wild attack enhancement defense trick spell reaction deck cataclysm'
    .split(' ')
    .map((kind) => [kind, kind[0].toUpperCase() + kind.slice(1)]),
);
