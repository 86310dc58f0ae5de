import type { Definition } from '../definition';

export const usurp: Definition<'usurp'> = {
  kind: 'trick',
  value: 5,
  sample: { type: 'usurp' },
  parts: () => [{ does: 'take', who: 'opponent', what: 'set', which: 'yourChoice', amount: 1 }],
};
