import type { Definition } from '../definition';

export const steal: Definition<'steal'> = {
  kind: 'trick',
  value: 3,
  sample: { type: 'steal' },
  parts: () => [{ does: 'take', who: 'opponent', what: 'loose', which: 'yourChoice', amount: 1 }],
};
