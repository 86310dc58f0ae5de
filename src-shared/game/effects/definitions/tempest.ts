import type { Definition } from '../definition';

export const tempest: Definition<'tempest'> = {
  kind: 'cataclysm',
  value: 0,
  sample: { type: 'tempest', keep: 3 },
  amount: { key: 'keep', min: 0, max: 99 },
  parts: ({ keep }) => [{ does: 'discardDown', who: 'everyone', amount: keep }],
};
