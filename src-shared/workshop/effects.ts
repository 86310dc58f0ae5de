import { ACTION_KINDS, DECK_LIMITS, type Effect, type EffectOf, type EffectType } from '../cards';

/** The one number that tunes an effect. A spreadsheet calls it Amount. */
export interface Amount {
  key: 'power' | 'factor' | 'strength' | 'draw' | 'look' | 'mana' | 'keep';
  label: string;
  min: number;
  max: number;
}

interface About<T extends EffectType> {
  label: string;
  /** What a new card of this effect starts with. */
  sample: EffectOf<T>;
  value: number;
  amount?: Amount;
}

function amount(key: Amount['key'], label: string, min: number, max: number = DECK_LIMITS.number): Amount {
  return { key, label, min, max };
}

export const EFFECTS: { [T in EffectType]: About<T> } = {
  mana: { label: 'Mana', value: 1, sample: { type: 'mana' } },
  color: { label: 'Color', value: 2, sample: { type: 'color', color: 'red', cost: 2 } },
  wild: { label: 'Wild', value: 4, sample: { type: 'wild', cost: 4 } },
  attack: {
    label: 'Attack',
    value: 1,
    sample: { type: 'attack', power: 2, targets: 'one' },
    amount: amount('power', 'Base power', 1),
  },
  amplify: {
    label: 'Amplify',
    value: 1,
    sample: { type: 'amplify', power: 2 },
    amount: amount('power', 'Added power', 1),
  },
  echo: {
    label: 'Echo',
    value: 2,
    sample: { type: 'echo', factor: 2 },
    amount: amount('factor', 'Multiplier', 2, DECK_LIMITS.factor),
  },
  ward: {
    label: 'Ward',
    value: 2,
    sample: { type: 'ward', color: 'red', strength: 2 },
    amount: amount('strength', 'Base strength', 0),
  },
  steal: { label: 'Steal', value: 3, sample: { type: 'steal' } },
  swap: { label: 'Swap', value: 2, sample: { type: 'swap' } },
  usurp: { label: 'Usurp', value: 5, sample: { type: 'usurp' } },
  resurrection: { label: 'Resurrection', value: 2, sample: { type: 'resurrection' } },
  summon: { label: 'Summon', value: 3, sample: { type: 'summon' } },
  dispel: { label: 'Dispel', value: 2, sample: { type: 'dispel' } },
  insight: {
    label: 'Insight',
    value: 1,
    sample: { type: 'insight', draw: 2 },
    amount: amount('draw', 'Cards drawn', 1, DECK_LIMITS.draw),
  },
  scry: {
    label: 'Scry',
    value: 1,
    sample: { type: 'scry', look: 3 },
    amount: amount('look', 'Cards seen', 1, DECK_LIMITS.draw),
  },
  drought: {
    label: 'Drought',
    value: 0,
    sample: { type: 'drought', mana: 3 },
    amount: amount('mana', 'Mana lost', 1),
  },
  eclipse: { label: 'Eclipse', value: 0, sample: { type: 'eclipse' } },
  tempest: {
    label: 'Tempest',
    value: 0,
    sample: { type: 'tempest', keep: 3 },
    amount: amount('keep', 'Cards kept', 0),
  },
  rift: { label: 'Rift', value: 0, sample: { type: 'rift' } },
  tableOnly: { label: 'Table only', value: 1, sample: { type: 'tableOnly', kind: 'spell', text: '' } },
};

export const EFFECT_TYPES = Object.keys(EFFECTS) as EffectType[];

export function amountOf(effect: Effect): number | undefined {
  const key = EFFECTS[effect.type].amount?.key;
  return key && (effect as Partial<Record<Amount['key'], number>>)[key];
}

export function withAmount(effect: Effect, value: number): Effect {
  const key = EFFECTS[effect.type].amount?.key;
  return key ? { ...effect, [key]: value } : effect;
}

/** What a table-only card can be. */
export const TABLE_KINDS = [...ACTION_KINDS, 'cataclysm'] as const;
