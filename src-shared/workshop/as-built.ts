import { kindOf, type Card, type EffectOf } from '../cards';
import { partsOf } from '../effects';
import { BUILT_KINDS, whyUnbuildable } from '../effects/grammar';
import { readSteps } from '../effects/read-steps';

/** The card as steps, if it is made of parts, or if its own words read as steps. */
export function asBuilt(card: Card): EffectOf<'built'> | null {
  const kind = BUILT_KINDS.find((its) => its === kindOf(card));
  const steps = card.effect.type === 'tableOnly' ? readSteps(card.effect.text) : partsOf(card.effect);
  return kind && Array.isArray(steps) && !whyUnbuildable({ kind, steps })
    ? { type: 'built', kind, steps }
    : null;
}
