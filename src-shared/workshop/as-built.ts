import type { Refusal } from '../data/refusal';
import { kindOf, type Card } from '../game/cards';
import type { EffectOf } from '../game/effects/effect';
import { partsOf } from '../game/effects';
import { BUILT_KINDS, whyUnbuildable } from '../game/effects/grammar';
import { kindName } from '../text/names';
import { readParts, unreadInWords } from '../text/parts/read-parts';
import { msg } from '../text/phrase';

/** The card as a built one, if it is made of parts or its own words read as parts. Otherwise, why it cannot be. */
export function asBuilt(card: Card): EffectOf<'built'> | Refusal {
  const kind = BUILT_KINDS.find((its) => its === kindOf(card));
  if (!kind) return { message: msg('workshop.card.takesNoParts', { kind: kindName(kindOf(card)) }) };
  const parts = card.effect.type === 'tableOnly' ? readParts(card.effect.text) : partsOf(card.effect);
  if (!Array.isArray(parts)) return { message: unreadInWords(parts) };
  const message = whyUnbuildable({ kind, steps: parts });
  return message ? { message } : { type: 'built', kind, steps: parts };
}
