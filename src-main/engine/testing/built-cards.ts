import fc from 'fast-check';
import { COLORS } from '@shared/game/colors';
import {
  BUILT_KINDS,
  everyForm,
  MOST_PARTS,
  rangeOf,
  VERBS,
  whyUnbuildable,
} from '@shared/game/effects/grammar';
import { ATTACK_CONDITIONS, CONDITIONS, THEIR_CONDITIONS, YOUR_CONDITIONS } from '@shared/game/effects/parts';
import { readParts } from '@shared/text/parts/read-parts';
import { partsAs } from '@shared/game/effects/part-edits';
import { STANDARD_DECK } from '@shared/game/standard-deck';

/** Each verb is as likely as any other, however many forms it has. */
const anyStep = fc
  .tuple(fc.constantFrom(...Object.keys(VERBS)), fc.nat(9999), fc.nat(3))
  .map(([verb, index, more]) => {
    const forms = everyForm().filter(({ does }) => does === verb);
    const form = forms[index % forms.length];
    const range = rangeOf(form);
    return range ? { ...form, amount: Math.min(range[1], range[0] + more) } : form;
  });

/** About one step in three has a condition. */
const anyStepIf = (conditions) =>
  fc
    .tuple(anyStep, fc.nat(2), fc.constantFrom(...conditions))
    .map(([step, roll, onlyIf]) => (roll === 1 ? { ...step, onlyIf } : step));

export const anyBuilt = fc
  .record({
    kind: fc.constantFrom(...BUILT_KINDS),
    steps: fc.array(anyStepIf([...THEIR_CONDITIONS, ...YOUR_CONDITIONS]), {
      minLength: 1,
      maxLength: MOST_PARTS,
    }),
  })
  .map(({ kind, steps }) => ({ type: 'built', kind, steps: partsAs(kind, steps) }))
  .filter((effect) => !whyUnbuildable(effect));

const anyAttackWithSteps = fc
  .record({
    type: fc.constant('attack'),
    power: fc.integer({ min: 1, max: 3 }),
    targets: fc.constantFrom('one', 'all'),
    steps: fc.array(anyStepIf([...ATTACK_CONDITIONS, ...CONDITIONS]), { minLength: 1, maxLength: 2 }),
  })
  .filter(({ steps }) => !whyUnbuildable({ kind: 'attack', steps }))
  .map((effect) => ({ ...effect }));

const anyTwoColorWild = fc
  .shuffledSubarray([...COLORS], { minLength: 2, maxLength: 2 })
  .map((colors) => ({ type: 'wild', cost: 1, colors }));

const several = (effect, count) => fc.array(effect, { minLength: count, maxLength: count });

/** The standard deck with random cards of a designer's added. */
export const anyBuiltDeck = fc
  .tuple(several(anyBuilt, 20), several(anyAttackWithSteps, 4), several(anyTwoColorWild, 3))
  .map((effects) => ({
    ...STANDARD_DECK,
    cards: [
      ...STANDARD_DECK.cards,
      ...effects.flat().map((effect, index) => {
        const strikes = effect.kind === 'cataclysm';
        return { name: `Built ${index}`, value: strikes ? 0 : 2, copies: strikes ? 1 : 2, effect };
      }),
    ],
  }));

export function attackCard(name, power, targets, text) {
  return { name, value: 1, effect: { type: 'attack', power, targets, steps: readParts(text, true) } };
}

export function builtCard(name, kind, text) {
  return {
    name,
    value: kind === 'cataclysm' ? 0 : 1,
    effect: { type: 'built', kind, steps: readParts(text) },
  };
}
