import type { Card } from '../game/cards';
import type { SetSizes } from '../game/colors';
import type { EffectType } from '../game/effects/effect';
import { colorName } from './names';
import { attackStepsText, builtText } from './parts/part-text';
import { msg, sentences, type Key, type Message, type Phrase } from './phrase';

/** A card's text comes from its effect, so the two cannot disagree. The effect's fields are the text's facts. */
export function cardText({ effect, value }: Card, setSizes: SetSizes): Phrase {
  if (effect.type === 'tableOnly') return effect.text;
  if (effect.type === 'built') return builtText(effect);
  if (effect.type === 'wild' && effect.colors) {
    const [one, other] = effect.colors.map(colorName);
    return msg('cards.wild.twoColors', { cost: effect.cost, one, other });
  }
  if (effect.type === 'attack' && effect.steps) {
    const { power, targets, steps } = effect;
    const text = attackStepsText(steps, targets === 'all');
    return sentences([
      msg('cards.attack.text', { power, targets }),
      targets === 'all' ? msg('parts.afterEachAnswer', { text }) : text,
    ]);
  }
  const { type, ...fields } = effect;
  const colored = 'color' in effect && { color: colorName(effect.color), setSize: setSizes[effect.color] };
  return { key: `cards.${type}.text`, facts: { value, plays: 0, ...fields, ...colored } as Message['facts'] };
}

/** What the one number that tunes an effect is called. Only for an effect whose definition has an `amount`. */
export function amountName(type: EffectType): Phrase {
  return { key: `cards.${type}.amount` as Key };
}
