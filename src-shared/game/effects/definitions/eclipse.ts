import type { Definition } from '../definition';

export const eclipse: Definition<'eclipse'> = {
  kind: 'cataclysm',
  value: 0,
  sample: { type: 'eclipse' },
  parts: () => [{ does: 'conjure', who: 'everyone', what: 'loose', which: 'theirChoice', amount: 1 }],
};
