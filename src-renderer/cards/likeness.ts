import type { Effect, EffectType } from '@shared/game/effects/effect';
import type { CardMove, Part } from '@shared/game/effects/parts';

export type Drawn = Exclude<EffectType, 'built' | 'color'>;

const BY_VERB: Record<Part['does'], Drawn> = {
  take: 'steal',
  give: 'swap',
  swap: 'swap',
  swapHands: 'swap',
  pass: 'swap',
  recover: 'resurrection',
  return: 'resurrection',
  discard: 'dispel',
  conjure: 'eclipse',
  pay: 'drought',
  draw: 'insight',
  discardDown: 'tempest',
  scry: 'scry',
  look: 'scry',
  gainPlays: 'amplify',
  summon: 'summon',
  unveil: 'unveiling',
  skip: 'eclipse',
  stop: 'nullify',
};
const BY_CARDS: Partial<Record<CardMove['what'], Drawn>> = { set: 'usurp', zone: 'unveiling', hand: 'scry' };

/** Whose emblem and picture a card has. A built card borrows them by its first part. */
export function likenessOf(effect: Exclude<Effect, { type: 'color' }>): Drawn {
  if (effect.type !== 'built') return effect.type;
  const [part] = effect.steps;
  return 'toYou' in part ? 'tribute' : ('what' in part && BY_CARDS[part.what]) || BY_VERB[part.does];
}
