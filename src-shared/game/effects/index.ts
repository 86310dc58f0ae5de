import { EFFECTS, type Amount, type Definition } from './definitions';
import type { CardKind, Effect, EffectOf, EffectType } from './effect';
import { targetsOfPart, type Part, type Target } from './parts';

export { EFFECTS };

export const EFFECT_TYPES = Object.keys(EFFECTS) as EffectType[];

export function definitionOf(effect: Effect): Definition {
  return EFFECTS[effect.type];
}

export function partsOf(effect: Effect): Part[] {
  return definitionOf(effect).parts?.(effect) ?? [];
}

/** What it does when it is cast or drawn or, for an attack, once it has been answered. */
export function stepsOf(effect: Effect): Part[] {
  return effect.type === 'attack' ? (effect.steps ?? []) : partsOf(effect);
}

export function withSteps({ steps: _old, ...attack }: EffectOf<'attack'>, steps: Part[]): EffectOf<'attack'> {
  return steps.length > 0 ? { ...attack, steps } : attack;
}

/** In the order in which they are chosen. */
export function targetsOf(effect: Effect): Target[] {
  const [first] = partsOf(effect);
  return first && !(effect.type === 'built' && effect.kind === 'cataclysm') ? targetsOfPart(first) : [];
}

/** Whether casting it takes choosing one opponent. */
export function isAimed(effect: Effect): boolean {
  return partsOf(effect).some(({ who }) => who === 'opponent');
}

/** Whether carrying it out asks which face-up cards go, beyond those that it is pointed at and any payment. */
export function asksWhichCards(effect: Effect): boolean {
  const pointed = targetsOf(effect).length;
  return stepsOf(effect).some(
    (part, at) =>
      part.does === 'unveil' ||
      (part.does === 'recover' && part.into !== 'hand') ||
      ('what' in part &&
        part.what !== 'hand' &&
        part.which !== 'all' &&
        part.amount > (at === 0 ? pointed : 0)),
  );
}

/** Whether it is a reaction that answers a card of that kind (R30). */
export function stops(effect: Effect, kind: CardKind): boolean {
  return partsOf(effect).some((part) => part.does === 'stop' && part.kinds.some((its) => its === kind));
}

export function amountOf(effect: Effect): number | undefined {
  const key = EFFECTS[effect.type].amount?.key;
  return key && (effect as Partial<Record<Amount['key'], number>>)[key];
}

export function withAmount(effect: Effect, value: number): Effect {
  const key = EFFECTS[effect.type].amount?.key;
  if (!key) return effect;
  const { [key]: _old, ...rest } = effect as Effect & Record<Amount['key'], number>;
  // An optional amount is left out when it is 0, so that one card has one spelling.
  return (
    value === 0 && EFFECTS[effect.type].amount?.optional ? rest : { ...effect, [key]: value }
  ) as Effect;
}
