import type { Definition } from '../definition';

export const drought: Definition<'drought'> = {
  kind: 'cataclysm',
  value: 0,
  sample: { type: 'drought', mana: 3 },
  amount: { key: 'mana', min: 1, max: 99 },
  parts: (effect) => [{ does: 'pay', who: 'everyone', amount: effect.mana }],
};
