import type { Definition } from '../definition';

export const dispel: Definition<'dispel'> = {
  kind: 'spell',
  value: 2,
  sample: { type: 'dispel' },
  parts: () => [{ does: 'discard', who: 'opponent', what: 'ward', which: 'yourChoice', amount: 1 }],
};
