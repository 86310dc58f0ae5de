import type { Definition } from '../definition';

export const rift: Definition<'rift'> = {
  kind: 'cataclysm',
  value: 0,
  sample: { type: 'rift' },
  parts: () => [{ does: 'discard', who: 'everyone', what: 'ward', which: 'all' }],
};
