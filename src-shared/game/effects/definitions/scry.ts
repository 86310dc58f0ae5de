import type { Definition } from '../definition';

export const scry: Definition<'scry'> = {
  kind: 'deck',
  value: 1,
  sample: { type: 'scry', look: 3 },
  amount: { key: 'look', min: 1, max: 10 },
  parts: ({ look }) => [{ does: 'scry', who: 'you', amount: look }],
};
