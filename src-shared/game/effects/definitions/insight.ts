import type { Definition } from '../definition';

export const insight: Definition<'insight'> = {
  kind: 'deck',
  value: 1,
  sample: { type: 'insight', draw: 2 },
  amount: { key: 'draw', min: 1, max: 10 },
  parts: ({ draw }) => [{ does: 'draw', who: 'you', amount: draw }],
};
